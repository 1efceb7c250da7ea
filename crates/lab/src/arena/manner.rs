//! The figures that tell one style of play from another.

use std::fmt;
use std::ops::Add;

use tamarack_engine::lab::{gap, hops, prepared, spoiled};
use tamarack_engine::{Game, Move};

/// Sums over a player's moves.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    moves: i64,
    hops: i64,
    /// In tenths of a step.
    gap: i64,
    prepared: i64,
    /// The moves that shortened the next player's longest advance.
    spoiling: i64,
    /// The moves that took back the player's last one.
    reversing: i64,
}

impl Manner {
    /// Of one legal move, by a player whose `last` move it follows.
    pub fn of(game: &Game, play: Move, last: Move) -> Self {
        Self {
            moves: 1,
            hops: hops(game, play).into(),
            gap: gap(game, play).into(),
            prepared: prepared(game, play).into(),
            spoiling: (spoiled(game, play) > 0).into(),
            reversing: matches!(play, Move::Marble { from, to } if last == Move::Marble { from: to, to: from }).into(),
        }
    }
}

impl Add for Manner {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            moves: self.moves + other.moves,
            hops: self.hops + other.hops,
            gap: self.gap + other.gap,
            prepared: self.prepared + other.prepared,
            spoiling: self.spoiling + other.spoiling,
            reversing: self.reversing + other.reversing,
        }
    }
}

impl fmt::Display for Manner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mean = |sum: i64| sum as f64 / self.moves.max(1) as f64;
        write!(
            f,
            "{:.2} hops a move; last marble {:.2} steps behind; {:.2} steps prepared; {:.1}% spoil a chain; {:.2}% take a move back",
            mean(self.hops),
            mean(self.gap) / 10.0,
            mean(self.prepared),
            100.0 * mean(self.spoiling),
            100.0 * mean(self.reversing),
        )
    }
}
