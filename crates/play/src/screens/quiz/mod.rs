//! Finding a better move: the mistakes of a game under review, or those that have come back as puzzles.

mod state;
mod view;

pub use state::{Action, Quiz, View};
