//! The solo crossing, and Hard's own attempt at it.

use tamarack_engine::{Level, Move, Players, Record, Seat};

use crate::table::history::History;
use crate::table::house::Variant;
use crate::table::question::{Question, Task};

/// The proven minimum with classic hops (Bell, 2009).
pub const FEWEST_MOVES: u32 = 27;

/// Ten marbles alone, with classic hops.
pub fn crossing() -> Record {
    Variant::default().opening(Players::Solo, Seat::default())
}

/// Hard's crossing, made on this device while the player makes theirs.
#[derive(Clone, Debug)]
pub struct Pacemaker {
    history: History,
    has_failed: bool,
}

impl Default for Pacemaker {
    fn default() -> Self {
        Self { history: History::replay(&crossing()), has_failed: false }
    }
}

impl Pacemaker {
    /// Its next move, until it is across.
    pub fn question(&self) -> Option<Question> {
        let is_under_way = !self.has_failed && self.moves().is_none();
        is_under_way.then(|| Question { game: self.history.record(), task: Task::Move(Level::Hard.into()), seed: 0 })
    }

    pub fn hear(&mut self, chosen: Option<Move>) {
        let is_made = chosen.is_some_and(|chosen| self.history.decide(chosen).is_ok());
        // A camper that went round in circles would otherwise keep the device busy for ever.
        self.has_failed = !is_made || self.history.turns().len() > 3 * FEWEST_MOVES as usize;
    }

    /// How many moves it took, once it is across.
    pub fn moves(&self) -> Option<u32> {
        self.history.decided().outcome().map(|_| self.history.turns().len() as u32)
    }
}
