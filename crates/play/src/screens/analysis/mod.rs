//! The analysis board: the player moves for every side and keeps variations, and Hard says what is best.

mod action;
mod screen;
mod state;
mod thought;
mod view;

pub use action::{Action, View};
pub use state::Analysis;
pub use view::{LineRow, Panel, Variation};
