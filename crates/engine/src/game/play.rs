//! Which moves a game allows, and playing them.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::state::Game;
use crate::hole::Hole;
use crate::holeset::HoleSet;
use crate::movegen::{MoveGenerator, moves_within, perft_within};
use crate::moves::Move;
use crate::route::Routes;

/// A move that the rules do not allow here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// A pass by a player who can move.
    NeedlessPass,
    /// The origin holds no marble of the seat to move.
    NotOwnMarble,
    /// No step or chain leads to the destination.
    Unreachable,
    /// The marble could get there, but the keep-out rule does not let it stay.
    KeepOut,
    /// The seat to move has finished, and can only pass.
    Finished,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is already over",
            Self::NeedlessPass => "only a player with no move may pass",
            Self::NotOwnMarble => "the player to move has no marble there",
            Self::Unreachable => "no step or chain of hops leads there",
            Self::KeepOut => "under keep-out, a move may not end in that point",
            Self::Finished => "a player who has finished can only pass",
        })
    }
}

impl core::error::Error for IllegalMove {}

impl Game {
    /// The legal moves, sorted. A player who cannot move has [`Move::Pass`] alone; a finished game has none.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = if self.is_over() { Vec::new() } else { self.legal_moves() };
        moves.sort_unstable();
        moves
    }

    /// The holes that a legal move visits by a shortest route, from origin to destination. Empty for any other move,
    /// and for a pass.
    pub fn route(&self, candidate: Move) -> Vec<Hole> {
        match candidate {
            Move::Marble { from, to } if self.check(candidate).is_ok() => {
                Routes::continuing(&self.position, self.rules.hops, &[from]).to(to).unwrap_or_else(|| vec![from, to])
            }
            _ => Vec::new(),
        }
    }

    /// Plays a move, or says why not and changes nothing.
    pub fn play(&mut self, candidate: Move) -> Result<(), IllegalMove> {
        self.check(candidate)?;
        self.play_unchecked(candidate);
        Ok(())
    }

    /// The moves of the seat to move, in no useful order, whether or not the game has ended.
    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        moves_within(&self.position, self.rules.hops, self.open_holes())
    }

    /// Counts the leaves of the move tree at `depth`. It ignores the end of the game, and a pass is a move.
    /// Each level takes some 30 times as long as the one before.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            _ if !self.rules.plays_on() => perft_within(&self.position, self.rules, depth),
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => self.legal_moves().into_iter().map(|legal| self.after(legal).perft(depth - 1)).sum(),
        }
    }

    /// The holes where the seat to move may end a move. A finished seat has none.
    #[inline]
    pub(crate) fn open_holes(&self) -> &'static HoleSet {
        let seat = self.position.turn();
        if self.rules.plays_on() && self.has_finished(seat) { &HoleSet::EMPTY } else { self.rules.open_to(seat) }
    }

    /// The marbles of the seat to move that have somewhere to go, whether or not the game has ended.
    pub fn movable(&self) -> HoleSet {
        let generator = self.generator();
        let marbles = self.position.marbles(self.position.turn()).iter();
        marbles.filter(|&from| !(generator.destinations(from) & *self.open_holes()).is_empty()).collect()
    }

    /// The holes where keep-out does not let the seat to move end a move. A chain may pass through them.
    pub fn forbidden(&self) -> HoleSet {
        HoleSet::BOARD - *self.rules.open_to(self.position.turn())
    }

    /// Where any marble on this board can get to. That includes the holes that are [`forbidden`](Self::forbidden).
    #[inline]
    pub fn generator(&self) -> MoveGenerator {
        MoveGenerator::new(self.position.occupied(), self.rules.hops)
    }

    fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        match candidate {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            Move::Pass if !self.movable().is_empty() => Err(IllegalMove::NeedlessPass),
            Move::Marble { .. } if self.has_finished(self.position.turn()) => Err(IllegalMove::Finished),
            Move::Marble { from, .. } if self.position.seat_at(from) != Some(self.position.turn()) => {
                Err(IllegalMove::NotOwnMarble)
            }
            Move::Marble { from, to } if !self.generator().reaches(from, to) => Err(IllegalMove::Unreachable),
            Move::Marble { to, .. } if !self.open_holes().contains(to) => Err(IllegalMove::KeepOut),
            _ => Ok(()),
        }
    }

    /// The game after a move that is known to be legal.
    #[inline]
    pub(crate) fn after(&self, legal: Move) -> Self {
        let mut next = *self;
        next.play_unchecked(legal);
        next
    }

    /// The game after a legal move and a round in which the rivals stand still.
    #[inline]
    pub(crate) fn after_lone(&self, legal: Move) -> Self {
        let mut next = self.after(legal);
        for _ in 1..self.position.players().count() {
            if !next.is_over() {
                next.play_unchecked(Move::Pass);
            }
        }
        next
    }

    /// Plays a move that is known to be legal. A search may also let a player pass who could move.
    #[inline]
    pub(crate) fn play_unchecked(&mut self, legal: Move) {
        let mover = self.position.turn();
        self.position.apply(legal);
        self.passes = if legal == Move::Pass { self.passes + 1 } else { 0 };
        let distance = self.distance(mover).wrapping_add_signed(-legal.advance(mover)) as u8;
        let lowest = &mut self.lowest_distance[mover.index()];
        self.idle_moves = if distance < *lowest { 0 } else { self.idle_moves.saturating_add(1) };
        *lowest = distance.min(*lowest);
        self.distance[mover.index()] = distance;
        self.settle(mover);
    }
}
