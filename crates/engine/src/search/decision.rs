//! The ways into the search.

use alloc::vec::Vec;

use super::candidates::{Candidate, candidates};
use super::limit::{Budget, Limit};
use super::memory::Memory;
use super::{duel, score};
use crate::eval::net::Net;
use crate::game::Game;
use crate::moves::Move;

/// A move, and the work it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The move.
    pub best: Move,
    /// How many positions were evaluated.
    pub nodes: u64,
}

/// The classic design: a full-width search over a table of distances.
pub fn textbook(game: &Game, seed: u64, limit: Limit) -> Option<Decision> {
    decide(game, seed, Budget::new(limit), |candidates, budget| super::textbook::choose(game, candidates, budget))
}

/// The strongest camper, with any net.
pub fn hard(game: &Game, seed: u64, limit: Limit, net: &Net) -> Option<Decision> {
    hard_with(game, seed, limit, net, &mut Memory::default())
}

/// For the trainer: the best of `moves` in a duel, and how far the mover then leads, unless the end is in sight.
pub fn search_duel(game: &Game, moves: &[Move], depth: u32, net: &Net, memory: &mut Memory) -> (Move, Option<i32>) {
    let candidates: Vec<Candidate> = moves.iter().map(|&play| Candidate::plain(play)).collect();
    let (best, lead) = duel::choose(game, &candidates, net, memory, &mut Budget::new(Limit::Depth(depth)));
    (best, (!score::is_decided(lead)).then_some(lead))
}

pub(crate) fn hard_with(game: &Game, seed: u64, limit: Limit, net: &Net, memory: &mut Memory) -> Option<Decision> {
    decide(game, seed, Budget::new(limit), |candidates, budget| {
        super::hard::choose(game, candidates, net, memory, budget)
    })
}

/// Lets `search` pick among the moves that a camper may play, if there are several.
pub(super) fn decide(
    game: &Game,
    seed: u64,
    mut budget: Budget,
    search: impl FnOnce(&mut Vec<Candidate>, &mut Budget) -> Move,
) -> Option<Decision> {
    if game.is_over() {
        return None;
    }
    let mut candidates = candidates(game, seed);
    let best = if let [only] = candidates[..] { only.play } else { search(&mut candidates, &mut budget) };
    Some(Decision { best, nodes: budget.nodes() })
}
