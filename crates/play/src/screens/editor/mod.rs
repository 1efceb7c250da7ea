//! Setting up a position for the analysis board. Marbles only change places, so each player always has all of theirs.

mod faults;
mod state;

pub use state::{Action, Editor, View};
