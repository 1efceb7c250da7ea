//! Planning one's own next moves as if the rivals stood still, over the table of distances.

use super::candidates::Candidate;
use super::limit::{Budget, Stopped};
use super::onward::for_each_planned_move;
use super::score;
use super::verdict::verdict_for;
use crate::eval::distance::{cost, gain, is_finishing};
use crate::game::Game;
use crate::moves::Move;

/// A move's liking is added to its worth, unless the game is decided.
pub(crate) fn choose(game: &Game, candidates: &[Candidate], budget: &mut Budget) -> Move {
    let seat = game.position().turn();
    let mut chosen = candidates.iter().map(|candidate| candidate.play).max_by_key(|&play| gain(seat, play));
    for depth in 1..=budget.max_depth() {
        let mut best = (i32::MIN, Move::Pass);
        for candidate in candidates {
            let Ok(worth) = worth(game, candidate.play, depth, 1, budget) else { return chosen.unwrap_or(best.1) };
            best = best.max((worth + if score::is_decided(worth) { 0 } else { candidate.liking }, candidate.play));
        }
        if score::is_decided(best.0) {
            return if best.0 > 0 { best.1 } else { chosen.unwrap_or(best.1) };
        }
        chosen = Some(best.1);
    }
    chosen.unwrap_or(Move::Pass)
}

/// What the best plan of `depth` moves that starts with `play` gains. Later moves count for less, because the rivals
/// may have spoilt them by then.
fn worth(game: &Game, play: Move, depth: u32, ply: u32, budget: &mut Budget) -> Result<i32, Stopped> {
    let seat = game.position().turn();
    budget.spend(1)?;
    let next = game.after_lone(play);
    if let Some(verdict) = verdict_for(&next, seat) {
        return Ok(score::of_verdict(verdict, seat, ply));
    }
    let gained = if is_finishing(game.position(), seat) {
        cost(game.position(), seat) - cost(next.position(), seat)
    } else {
        gain(seat, play)
    };
    if depth == 1 {
        return Ok(gained);
    }
    let is_simple = depth == 2 && !is_finishing(next.position(), seat) && !next.may_end_next_move();
    let (mut best, mut tried) = (Ok(None), 0);
    for_each_planned_move(&next, |onward| {
        let Ok(so_far) = best else { return };
        if is_simple {
            best = Ok(so_far.max(Some(gain(seat, onward))));
            tried += 1;
        } else if depth > 2 || onward.advance(seat) >= 0 {
            best = worth(&next, onward, depth - 1, ply + 1, budget).map(|worth| so_far.max(Some(worth)));
        }
    });
    budget.spend(tried)?;
    Ok(match best?.unwrap_or(0) {
        decided if score::is_decided(decided) => decided,
        later => gained + later * 7 / 8,
    })
}
