//! What a game holds.

use super::finishes::Finishes;
use crate::outcome::EndReason;
use crate::position::Position;
use crate::rules::{Conflict, Rules};
use crate::seat::Seat;

/// A position under a set of rules, with what those rules must remember. To undo a move, keep a copy from before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) position: Position,
    pub(super) rules: Rules,
    pub(super) distance: [u8; 6],
    pub(super) lowest_distance: [u8; 6],
    pub(super) idle_moves: u8,
    pub(super) passes: u8,
    pub(super) finishes: Finishes,
    pub(super) verdict: Option<Verdict>,
}

/// The two bytes from which a game works out its [`Outcome`](crate::Outcome). A search copies the game at every node,
/// and needs no more than this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The winner, the first-placed, or the lower seat of a team, and why that seat is ahead.
    Win(Seat, EndReason),
    Draw,
}

impl Game {
    /// A game that starts at `position`. Wins are checked after moves, so it has no outcome yet.
    ///
    /// Options that do not suit the players are left out, as by [`Rules::suited_to`], and [`rules`](Self::rules) tells
    /// what is in force. To refuse them instead, use [`try_new`](Self::try_new).
    pub fn new(position: Position, rules: Rules) -> Self {
        let distance = Seat::ALL.map(|seat| position.distance(seat) as u8);
        Self {
            position,
            rules: rules.suited_to(position.players()),
            distance,
            lowest_distance: distance,
            idle_moves: 0,
            passes: 0,
            finishes: Finishes::default(),
            verdict: None,
        }
    }

    /// A game that starts at `position`, if all of the rules suit its players.
    pub fn try_new(position: Position, rules: Rules) -> Result<Self, Conflict> {
        rules.check(position.players())?;
        Ok(Self::new(position, rules))
    }

    /// The board as it stands.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seats that have met the home rule, in the order in which they did. Without places or teams, the first ends
    /// the game.
    pub fn finished(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        self.finishes.iter().map(|(seat, _)| seat)
    }

    /// Whether `seat` is among the [`finished`](Self::finished), so that it can only pass.
    #[inline]
    pub fn has_finished(&self, seat: Seat) -> bool {
        self.finishes.contains(seat)
    }

    /// The moves in a row that took nobody closer to home than they had been. The count stops at 255.
    #[inline]
    pub fn idle_moves(&self) -> u32 {
        self.idle_moves.into()
    }

    /// The finished seats, each with `AllHome` or `FullHome`.
    pub(crate) fn finishes(&self) -> impl ExactSizeIterator<Item = (Seat, EndReason)> + Clone + use<> {
        self.finishes.iter()
    }

    #[inline]
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    /// As [`Position::distance`], without adding it up.
    #[inline]
    pub(crate) fn distance(&self, seat: Seat) -> u32 {
        self.distance[seat.index()].into()
    }
}
