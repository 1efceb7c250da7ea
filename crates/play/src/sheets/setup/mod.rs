//! The one place where a game is set up, for campers and friends alike: which game, who sits where, and single rules.

mod action;
mod state;
mod view;

pub use action::Action;
pub use state::Setup;
pub use view::{SeatView, View};
