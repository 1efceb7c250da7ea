//! What the page and the server say to each other. `docs/protocol.md` describes it for those who write a bot.
//!
//! Old pages stay in use for months, and the server stores a [`Table`] as it sends it. So these types grow only by
//! fields that have a default, and by kinds of message that the other side may ignore.
#![allow(missing_docs, reason = "docs/protocol.md describes every field")]

mod cause;
mod code;
mod house_rules;
mod id;
mod moves;
mod news;
mod phrase;
mod replay;
mod request;
mod table;

pub use cause::Cause;
pub use code::Code;
pub use house_rules::{Clock, HouseRules};
pub use id::{Id, PassId, TableId};
pub use moves::{Moves, Path};
pub use news::{News, Snapshot};
pub use phrase::Phrase;
pub use request::{Act, Command, Introduction, Occupant, Request, Subscription};
pub use table::{Chair, Departure, EndCause, GameResult, Person, Said, Table, Takeback};

/// It rises only for a change that an older page cannot live with.
pub const VERSION: u32 = 1;
/// The largest message that the server takes.
pub const MOST_BYTES: usize = 4096;
/// How many unfinished tables a device may sit at.
pub const MOST_TABLES: usize = 100;
/// How long somebody must have been away before the others may give their seat to a camper, or open it.
pub const AWAY_MS: u64 = 30_000;
/// How long a stranger has for their first move.
pub const FIRST_MOVE_MS: u64 = 30_000;
/// How long a pass to another device works.
pub const PASS_MINUTES: u64 = 10;
/// How long a wish for a rematch waits for the others.
pub const REMATCH_DAYS: u64 = 7;
/// How long the server keeps a table that none of its players watches. A page watches its tables on every visit.
pub const KEPT_DAYS: u64 = 180;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
