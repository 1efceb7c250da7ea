//! A match on a board, as somebody sees it. A game, a puzzle, a lesson and a review each hold one session, so they all
//! take the same taps, keys and typed moves.

mod on_board;
mod replay;
mod timeline;
mod viewer;

pub use on_board::{Movers, Note, Pace, Session};
pub use replay::Replay;
pub use timeline::Timeline;
pub use viewer::{Company, Viewer, animal_name, colour_name, kin_number, level_name};
