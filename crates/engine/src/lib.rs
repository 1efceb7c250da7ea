//! The rules of Chinese checkers, their notation, and computer players. Needs `alloc`, but no `std`, clock or I/O.
//!
//! ```
//! use tamarack_engine::{Game, Players, Position, Rules};
//!
//! let mut game = Game::new(Position::start(Players::Two), Rules::default());
//! assert_eq!(game.moves().len(), 14);
//! game.play("N1-M5".parse()?)?;
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What these pages show stays compatible from release to release. Items hidden from them serve the project's own
//! crates and may change at any time.

#![no_std]

extern crate alloc;

mod appraisal;
mod eval;
mod game;
mod hole;
mod holeset;
mod level;
mod lines;
mod movegen;
mod notation;
mod position;
mod record;
mod route;
mod rules;
mod search;
mod seat;

pub use game::{Game, IllegalMove, Outcome, WinReason};
pub use hole::Hole;
pub use level::Level;
pub use movegen::Move;
pub use notation::NotationError;
pub use position::Position;
pub use record::{Record, ReplayError};
pub use rules::{HomeRule, Hops, Rules};
pub use search::{Limit, choose_move};
pub use seat::{Players, Seat};

/// For the project's own crates only: no promise of compatibility.
#[doc(hidden)]
pub mod internal {
    pub use crate::appraisal::{Appraisal, MISTAKE, MOST_MISTAKES, REVIEW_NODES, appraise};
    pub use crate::eval::distance::gain;
    pub use crate::eval::net::{Net, Role, View, inputs, mirrored};
    pub use crate::eval::weights::{Company, INPUTS, LARGEST_HEAD, MOVE, ONE, Weights};
    pub use crate::game::{HOME_RULE_ROUNDS, STALL_ROUNDS};
    pub use crate::hole::Direction;
    pub use crate::holeset::HoleSet;
    pub use crate::movegen::{MoveGenerator, legal_moves, perft};
    pub use crate::notation::excerpt;
    pub use crate::route::Routes;
    pub use crate::search::{Choice, Dice, Memory, THINKING_MS, choose_move_with, hard, textbook};
    pub use crate::seat::MARBLES;
}
