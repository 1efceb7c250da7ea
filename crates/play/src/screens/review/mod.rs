//! Going through a game again, while Hard works out what each of one player's moves cost.

mod action;
mod explore;
pub mod findings;
mod picture;
mod quiz;
mod screen;
mod state;
mod status;
mod view;

pub use action::{Action, View};
pub use state::{Origin, Review};
pub use view::{Course, Panel, Person};
