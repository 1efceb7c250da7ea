//! An online table: the wait for its players, the game, and its result. The server decides, and this shows.

mod action;
mod clocks;
mod screen;
mod state;
mod status;
mod update;
mod view;

pub use action::Action;
pub use clocks::ClockFace;
pub use state::Online;
pub use view::{Lobby, LobbySeat, Outcome, Phase, Race, Racer, View};
