//! The computer players.

mod beam;
mod candidates;
mod crowd;
mod decision;
mod dice;
mod duel;
mod habits;
mod hard;
mod limit;
mod lookahead;
mod memory;
mod onward;
mod order;
mod outlook;
mod phase;
mod plan;
mod playout;
mod score;
mod skill;
mod stakes;
pub(crate) mod style;
mod table;
mod textbook;
mod thinker;
mod traps;
mod valuation;

pub(crate) use decision::hard_with;
pub use decision::{Decision, hard, search_duel, textbook};
pub use dice::Dice;
pub(crate) use limit::Budget;
pub use limit::Limit;
pub use memory::Memory;
pub use skill::style;
pub use thinker::{THINKING_MS, Thinker};
pub(crate) use valuation::{Method, Valuation};
