//! How a match ended, and who won by that.

use tamarack_engine::{Game, Outcome, Seat};

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// On the board, by the rules.
    Played(Outcome),
    /// This seat gave up.
    Resigned(Seat),
    /// This seat's time ran out.
    TimedOut(Seat),
    /// It has no result.
    CalledOff,
}

impl Ending {
    /// The seat that ended the match by dropping out.
    pub fn loser(self) -> Option<Seat> {
        match self {
            Self::Resigned(seat) | Self::TimedOut(seat) => Some(seat),
            Self::Played(_) | Self::CalledOff => None,
        }
    }

    /// Who has won a match that ended so, with `game` on its board. When somebody drops out, there is a winner only
    /// if one side is left, or if a game for places had been won before.
    pub fn winners(self, game: &Game) -> Vec<Seat> {
        if let Self::Played(outcome) = self {
            return outcome.winners().to_vec();
        }
        let Some(loser) = self.loser() else { return Vec::new() };
        let rules = game.rules();
        if let Some(first) = game.finished().next().filter(|_| rules.places) {
            return vec![first];
        }
        let seats = game.position().players().seats().iter().copied();
        let rivals: Vec<Seat> = seats.filter(|&seat| !rules.are_allies(seat, loser)).collect();
        let is_one_side = rivals.iter().all(|&seat| rules.are_allies(seat, rivals[0]));
        if is_one_side { rivals } else { Vec::new() }
    }
}
