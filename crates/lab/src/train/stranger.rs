//! Ways of playing that are not the net's.
//!
//! Left to themselves, several copies of a net agree on one ladder for all to use, and are lost among players who do
//! not know the agreement.

use tamarack_engine::lab::{Dice, gain};
use tamarack_engine::{Hole, Move, Seat};

/// A player's leanings, for one game.
#[derive(Clone, Copy)]
pub struct Leanings {
    /// How far they trust the table of distances instead of the net, in percent.
    bookishness: i32,
    /// What each column to the right is worth to them.
    drift: i32,
}

impl Leanings {
    pub const PLAIN: Self = Self { bookishness: 0, drift: 0 };

    pub fn random(dice: &mut Dice) -> Self {
        Self { bookishness: 30 + dice.below(65) as i32, drift: dice.below(25) as i32 - 12 }
    }

    /// How bad a move seems, to which the net gives `cost`. The table's units happen to be about the net's.
    pub fn cost(self, seat: Seat, play: Move, cost: i32) -> i32 {
        let Move::Marble { from, to } = play else { return cost };
        if self.bookishness == 0 {
            return cost;
        }
        let column = |hole: Hole| i32::from(seat.view(hole).grid().0);
        cost - (cost + gain(seat, play)) * self.bookishness / 100 - self.drift * (column(to) - column(from))
    }
}
