//! One match of Chinese checkers: who holds each seat, the rules, the moves and the result.
//!
//! A [`Match`] changes only by applying an [`Event`], or refuses it and stays as it was. There is no browser, storage
//! or clock in here, so a page and a server can referee with the same code.
//!
//! ```
//! use tamarack_engine::{Players, Seat};
//! use tamarack_table::{Event, Holder, Match, Refusal, Seating, Variant};
//!
//! let [red, blue] = [Seat::ALL[0], Seat::ALL[3]];
//! let seating = Seating::new(Players::Two, |_| Holder::Person);
//! let mut table = Match::new(Variant::default(), red, seating);
//! table.apply(Event::Move { seat: red, played: "N1-M5".parse()? })?;
//! assert_eq!(table.apply(Event::Move { seat: red, played: "N2-M6".parse()? }), Err(Refusal::NotOnTurn(red)));
//! table.apply(Event::Resign(blue))?;
//! assert_eq!(table.winners(), [red]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod badge;
mod colour;
mod ending;
mod event;
mod name;
mod referee;
mod resignation;
mod seating;
pub mod standings;
mod table;
mod turn;
mod variant;

pub use badge::Badge;
pub use colour::Colour;
pub use ending::Ending;
pub use event::{Event, LONGEST_HEAD_START, MOST_MOVES, Refusal};
pub use name::Name;
pub use resignation::{HandOver, Resignations};
pub use seating::{Holder, Player, Seating};
pub use table::{HeadStart, Match};
pub use turn::{Turn, TurnKind, hops_in, move_along};
pub use variant::Variant;
