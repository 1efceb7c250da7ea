//! Medium: a club player, who counts distance three moves ahead.

use super::candidates::Candidate;
use super::limit::Budget;
use super::{lookahead, plan};
use crate::eval::distance::STEP;
use crate::game::Game;
use crate::movegen::Move;
use crate::seat::Players;

pub(crate) const DEPTH: u32 = 3;

/// Just enough vagueness to vary the games.
const SHARP: i32 = STEP / 8;

/// A player must beat every camper at the table to win, so in a crowd each is a little less exact.
const IN_A_CROWD: i32 = 5 * STEP;

pub(crate) fn choose(game: &Game, candidates: &mut [Candidate], budget: &mut Budget) -> Move {
    if game.position().players() > Players::Two {
        plan::choose(game, candidates, IN_A_CROWD, budget)
    } else {
        search(game, candidates, budget)
    }
}

/// Medium's search at its sharpest, as deep as `budget` allows.
pub(crate) fn search(game: &Game, candidates: &mut [Candidate], budget: &mut Budget) -> Move {
    match game.position().players() {
        Players::Two => lookahead::choose(game, candidates, SHARP, budget),
        _ => plan::choose(game, candidates, SHARP, budget),
    }
}
