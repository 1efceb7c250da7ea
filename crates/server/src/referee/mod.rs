//! The rules of an online table. There is no socket, database or clock in here: time is an argument.
//!
//! A method that refuses may leave its [`Sitting`] half changed, so callers work on a copy.

mod absence;
mod attendance;
mod claim;
mod clocks;
mod game;
mod lease;
mod lobby;
mod notices;
mod rematch;
mod sitting;
mod strangers;
mod takeback;

pub use attendance::Audience;
pub use game::CampersTurn;
pub use notices::Subscriber;
pub use sitting::{Actor, Sitting};
