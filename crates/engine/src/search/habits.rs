//! How a camper falls short of Hard in the ways that people do: what it overlooks, and what tempts it.
//!
//! None of this knows who is ahead or how many play, so a camper takes the same care in every game.
//!
//! The campers without a net give the rivals no thought, and fill the home as it comes. In any game but teams and the
//! classic duel, they empty their start as soon as a rival's marble arrives there. The hasty ones with a net do so
//! once three have arrived. All with a net drop their habits when blocked, and for their last four marbles.

use alloc::vec::Vec;

use super::candidates::{Candidate, keep_lowest};
use super::style::{Style, helped};
use super::traps::Traps;
use crate::eval::distance::cost;
use crate::game::Game;
use crate::moves::Move;

/// With this many rivals in its start, even a beginner sees that the marbles left there will be shut in.
const INVADERS: usize = 3;

/// A chain that does not start forward is as hard to see as one with this many more hops.
const CROOKED_START: usize = 2;

/// To a camper that plans by the table, what it is worth to add a step to its partner's longest advance.
const PARTNERS_STEP: i32 = 40;

/// Amounts are in the net's units, 256 to a move, which are about the table's.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// The chance in a hundred of following a chain for each hop after its first.
    pub(crate) sight: u32,
    /// What each step gained now is worth on top of its merit, whatever it leaves behind or gives the rival.
    pub(crate) haste: i32,
    /// Forward moves that differ by less than this look alike.
    pub(crate) vagueness: i32,
    pub(crate) style: Style,
    /// What each hop or step that suits the style is worth.
    pub(crate) fondness: i32,
}

impl Habits {
    /// Narrows the candidates down to those that a beginner thinks of: moves that plainly bring it nearer home.
    pub(crate) fn keep_obvious(game: &Game, candidates: &mut Vec<Candidate>) {
        let (position, seat) = (game.position(), game.position().turn());
        keep_where(candidates, |candidate| candidate.play.advance(seat) >= 0);
        let traps = Traps::behind(game, 1);
        keep_lowest(candidates, &|candidate| traps.depth_after(game, candidate.play));
        if (position.start_of(seat) & (position.occupied() - position.marbles(seat))).len() >= INVADERS {
            keep_where(candidates, |Candidate { play, .. }| {
                matches!(play, Move::Marble { from, .. } if position.start_of(seat).contains(from))
                    && play.advance(seat) > 0
            });
        }
        let now = cost(position, seat);
        keep_where(candidates, |candidate| cost(game.after(candidate.play).position(), seat) < now);
    }

    /// Drops the moves that the camper overlooks or would not dream of, and sets its liking for the others.
    pub(crate) fn apply(&self, game: &Game, candidates: &mut Vec<Candidate>) {
        let seat = game.position().turn();
        keep_where(candidates, |candidate| candidate.play.advance(seat) >= 0);
        // Haste would leave its last marbles until they are shut in.
        if self.haste > 0 {
            let traps = Traps::behind(game, INVADERS);
            keep_lowest(candidates, &|candidate| traps.depth_after(game, candidate.play));
        }
        keep_where(candidates, |candidate| candidate.percentile() < self.chance_to_notice(game, candidate.play));
        let least_fit = candidates.iter().map(|candidate| self.style.fit(game, candidate.play)).min().unwrap_or(0);
        for candidate in candidates {
            // Only a forward move tempts, so no habit makes a camper shuffle.
            if let steps @ 1.. = candidate.play.advance(seat) {
                let fit = self.style.fit(game, candidate.play) - least_fit;
                candidate.liking = steps * self.haste + fit * self.fondness / 10 + candidate.whim(self.vagueness);
            }
        }
    }

    /// Makes a camper that gives the others no thought see the chains that it opens or spoils for its partner.
    pub(crate) fn mind_partner(game: &Game, candidates: &mut [Candidate]) {
        for candidate in candidates.iter_mut().filter(|candidate| candidate.play.advance(game.position().turn()) > 0) {
            candidate.liking += PARTNERS_STEP * helped(game, candidate.play);
        }
    }

    /// In a hundred. Nobody misses a step or a single hop.
    fn chance_to_notice(&self, game: &Game, play: Move) -> u32 {
        let route = game.route(play);
        let [from, to, _, ..] = route[..] else { return 100 };
        let starts_forward = Move::Marble { from, to }.advance(game.position().turn()) > 0;
        let hurdles = route.len() - 2 + if starts_forward { 0 } else { CROOKED_START };
        (0..hurdles).fold(100, |chance, _| chance * self.sight / 100)
    }
}

/// Keeps the candidates that pass, unless none does.
fn keep_where(candidates: &mut Vec<Candidate>, passes: impl Fn(Candidate) -> bool) {
    keep_lowest(candidates, &|candidate| usize::from(!passes(candidate)));
}
