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
//! | To | Use |
//! |---|---|
//! | Set up and referee a game | [`Position`], [`Rules`], [`Game`], [`Outcome`] |
//! | Read and write one | [`Record`], [`NotationError`] |
//! | Draw the board and the ways of a marble | [`Hole`], [`HoleSet`], [`Seat`], [`MoveGenerator`], [`Routes`] |
//! | Get a computer player's move | [`Camper::choose_move`], or a [`Thinker`] and a [`Net`] |
//! | Find the best moves, and who leads | [`Analyst`], [`Standing`] |
//! | Review a game | [`appraise`], [`reason()`], [`accuracy()`] |
//!
//! # The `serde` feature
//!
//! It is off by default, and needs no `std` either. It gives these types `Serialize` and `Deserialize`:
//!
//! | Types | Form | Examples in JSON |
//! |---|---|---|
//! | [`Seat`], [`Players`], [`Marbles`] | A number | `3`, `2`, `10` |
//! | [`Hole`], [`Move`], [`HomeRule`], [`Hops`], [`Record`] | Its notation | `"N1"`, `"N1-M5"`, `"all-ten"`, `"long"` |
//! | [`Camper`] | Its [`Level`] if it has one, or else its number, as text | `"easy"`, `"7"` |
//!
//! # Compatibility
//!
//! `CHANGELOG.md` lists each change to what these pages show, with the step to upgrade. Items hidden from them serve
//! the project's lab, and may change without notice.

#![no_std]

extern crate alloc;

mod camper;
mod eval;
mod game;
mod hole;
mod holeset;
#[doc(hidden)]
pub mod lab;
mod level;
mod lines;
mod marbles;
mod movegen;
mod moves;
mod notation;
mod notation_error;
mod outcome;
mod position;
mod record;
mod route;
mod rules;
mod search;
mod seat;
#[cfg(feature = "serde")]
mod serialize;
mod study;

pub use camper::Camper;
pub use eval::net::Net;
pub use game::{Game, IllegalMove, STALL_ROUNDS};
pub use hole::{Direction, Hole};
pub use holeset::{HoleSet, Holes};
pub use level::Level;
pub use marbles::Marbles;
pub use movegen::MoveGenerator;
pub use moves::Move;
pub use notation_error::{Cause, NotationError, Wanted, excerpt};
pub use outcome::{EndReason, Outcome};
pub use position::Position;
pub use record::{Record, ReplayError};
pub use route::Routes;
pub use rules::{Conflict, HomeRule, Hops, Rules};
pub use search::{Limit, THINKING_MS, Thinker};
pub use seat::{Players, Seat};
pub use study::{
    ANALYSIS_NODES, Analyst, Appraisal, Line, MISTAKE, MOST_MISTAKES, REVIEW_NODES, Reason, Standing, accuracy,
    appraise, reason,
};
