//! The classic design: a full-width search over the table of distances. It is the lab's baseline, and what a camper
//! falls back on against a blocker.

use super::candidates::Candidate;
use super::limit::Budget;
use super::{lookahead, plan};
use crate::eval::distance::STEP;
use crate::game::Game;
use crate::moves::Move;
use crate::seat::Players;

/// Just enough vagueness to vary the games.
const VAGUENESS: i32 = STEP / 8;

pub(crate) fn choose(game: &Game, candidates: &mut [Candidate], budget: &mut Budget) -> Move {
    if game.position().players() == Players::Two {
        return lookahead::choose(game, candidates, VAGUENESS, budget);
    }
    for candidate in candidates.iter_mut() {
        candidate.liking =
            if candidate.play.advance(game.position().turn()) < 0 { 0 } else { candidate.whim(VAGUENESS) };
    }
    plan::choose(game, candidates, budget)
}
