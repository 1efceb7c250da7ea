//! A game in progress: what it holds, which moves it allows, and how it ends.

mod end;
mod finishes;
mod play;
mod state;

pub use end::STALL_ROUNDS;
pub use play::IllegalMove;
pub use state::Game;
pub(crate) use state::Verdict;
