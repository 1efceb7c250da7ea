//! What a move cost, for the review of a game.

use alloc::vec::Vec;

use crate::eval::net::Net;
use crate::game::Game;
use crate::moves::Move;
use crate::search::{Budget, Limit, Memory, Method, hard_with};

/// The positions that the page lets [`appraise`] evaluate for each move.
pub const REVIEW_NODES: u64 = 200_000;

/// A move that [costs](Appraisal::cost) this much is a mistake, and one that costs less a slip at most.
pub const MISTAKE: u32 = 100;
/// How many mistakes a review picks out.
pub const MOST_MISTAKES: usize = 3;

/// A camper's view of one move. Estimates are in hundredths of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    /// The better of the move and Hard's choice.
    pub best: Move,
    /// How much worse the move is than that.
    pub cost: u32,
    /// The moves that each player needs before it, in the order of the seats. A finished seat needs none.
    pub needs: Vec<u32>,
}

/// Appraises `played` in about `nodes` positions, with [the game's](Net::name_for) `net`. `None` if it is not legal.
///
/// The strongest camper chooses a move, and both are then valued as an [`Analyst`](crate::Analyst) would, with equal
/// effort. The cost is the difference in the lead of the mover's side over its average rival. In a solo game, and in
/// the last moves of a crowd's, only the side's own moves count. The same arguments always give the same answer.
pub fn appraise(game: &Game, played: Move, nodes: u64, net: &Net) -> Option<Appraisal> {
    { *game }.play(played).ok()?;
    let (method, mut memory) = (Method::of(game), Memory::default());
    let choice = hard_with(game, 0, Limit::Nodes(nodes / 3), net, &mut memory)?;
    let mut value_both = |effort, budget: &mut Budget| {
        let of_choice = method.value(game, choice.best, effort, net, &mut memory, budget).ok()?;
        if choice.best == played {
            return Some((of_choice, of_choice));
        }
        Some((of_choice, method.value(game, played, effort, net, &mut memory, budget).ok()?))
    };
    let mut values = value_both(0, &mut Budget::new(Limit::Nodes(u64::MAX)))?;
    // Hard's own move costs nothing, so only the standing is left to find.
    let nodes_left = if choice.best == played { nodes / 4 } else { nodes.saturating_sub(choice.nodes) };
    let mut budget = Budget::new(Limit::Nodes(nodes_left));
    for effort in 1..=method.most_effort() {
        let Some(closer) = value_both(effort, &mut budget) else { break };
        values = closer;
    }

    let (of_choice, of_played) = values;
    let cost = of_played.cost_beside(of_choice, game);
    let (best, value) = if cost > 0 { (choice.best, of_choice) } else { (played, of_played) };
    Some(Appraisal { best, cost, needs: value.in_hundredths(game) })
}
