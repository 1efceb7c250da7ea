//! Hard's thinking, which every camper with a net has some of: which search suits the position.

use super::candidates::Candidate;
use super::limit::Budget;
use super::memory::Memory;
use super::outlook::Outlook;
use super::phase::Phase;
use super::{beam, crowd, duel, textbook};
use crate::eval::net::Net;
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::moves::Move;

/// The most that the camper gives up on each of its first moves, for the sake of variety.
const OPENING_WHIMS: [i32; 8] =
    [MOVE * 5 / 4, MOVE * 3 / 2, MOVE / 8, MOVE / 16, MOVE / 32, MOVE / 64, MOVE / 128, MOVE / 256];

pub(crate) fn choose(
    game: &Game,
    candidates: &mut [Candidate],
    net: &Net,
    memory: &mut Memory,
    budget: &mut Budget,
) -> Move {
    let found = match Phase::of(game) {
        Phase::Blocked => Some(textbook::choose(game, candidates, budget)),
        Phase::Duel => {
            let whim = OPENING_WHIMS.get(game.position().played() as usize / 2).copied().unwrap_or(0);
            candidates.iter_mut().for_each(|candidate| candidate.liking += candidate.whim(whim));
            Some(duel::choose(game, candidates, net, memory, budget).0)
        }
        Phase::Alone => beam::finish(&Outlook::new(game, net), candidates, budget),
        Phase::Crowd => None,
    };
    found.unwrap_or_else(|| crowd::choose(game, candidates, net, budget))
}
