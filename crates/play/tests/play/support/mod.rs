//! A device in memory, and a page on it that is driven and read just as the real one is.
//!
//! ```ignore
//! let tab = Tab::default();
//! let mut game = tab.open("");
//! game.press(AtHome::Play);
//! game.tap("N1 M5");
//! game.answer("D1-E5");
//! assert_eq!(tab.open("").moves(), "N1-M5 D1-E5");
//! ```

mod catalogue;
mod controls;
mod device;
mod dice;
mod errands;
mod game;
mod positions;
mod racing;
mod reading;
mod studying;
mod tab;

use proptest::test_runner::{Config, RngSeed};

pub use catalogue::{Catalogue, ENGLISH, english};
pub use controls::*;
pub use device::Device;
pub use dice::Dice;
pub use game::{Game, PUZZLES, puzzles_in};
pub use positions::{hole, ladder, last_moves, playing, position};
pub use racing::good_move;
pub(crate) use reading::{screen, sheet};
pub use studying::{SIX_ROUNDS, analysis_answer};
pub use tab::{Tab, visit};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
