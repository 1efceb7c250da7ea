//! Going through a game again, while Hard works out what the moves cost.

mod action;
pub mod findings;
pub mod moments;
mod picture;
mod screen;
mod state;
mod status;
mod story;
mod view;

pub use action::{Action, View};
pub use state::{Origin, Review};
pub use view::{Course, Lead};
