//! Handling marbles by tap, drag, key or typing. Given a position, it yields a move, and it knows nothing of the match.

pub mod focus;
pub mod geometry;
pub mod hand;
mod handling;
mod input;
pub mod motion;
mod moving;
pub mod pointer;
mod pressing;
pub mod sound;
mod state;
pub mod typed;
pub mod zoom;

pub use input::{Handled, Input, Refusal, TapMeaning};
pub use state::Board;
