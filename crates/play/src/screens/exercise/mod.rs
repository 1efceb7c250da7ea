//! A puzzle or a lesson on the board.

mod action;
mod distance;
mod screen;
mod solving;
mod state;
mod status;
mod view;

pub use action::{Action, View};
pub use solving::Material;
pub use state::Exercise;
pub use view::{Panel, preview};
