//! A game on the board, of any kind, from its head start to its result.

mod action;
mod keeper;
mod ladder;
mod next_steps;
mod playing;
mod remarks;
mod result;
mod scoreboard;
mod screen;
mod state;
mod status;
mod tips;
mod update;
mod view;

pub use action::Action;
pub use next_steps::{Button, NextSteps, Step};
pub use result::ResultView;
pub use scoreboard::Scoreboard;
pub use state::Game;
pub use update::View;
pub use view::Phase;
