//! Hard with the board to itself: a beam search over its own moves, for the shortest way home.
//!
//! Each pass doubles the width.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;

use super::candidates::Candidate;
use super::limit::{Budget, Stopped};
use super::onward::for_each_planned_move;
use super::outlook::Outlook;
use super::table::Key;
use crate::eval::weights::MOVE;
use crate::moves::Move;

/// How many extensions are kept for each place in the beam, since many are the same moves in another order.
const SPARES: usize = 3;

const WHIM: i32 = MOVE / 16;

/// The last of these keeps 4096 plans, in a dozen megabytes.
const MOST_PASSES: u32 = 13;

/// The first move of the shortest win that it finds within the limit of depth, if the rivals stand still.
pub(crate) fn finish(start: &Outlook, candidates: &[Candidate], budget: &mut Budget) -> Option<Move> {
    let (mut chosen, mut horizon) = (None, budget.max_depth());
    for pass in 0..MOST_PASSES.min(budget.max_depth()) {
        match run(start, candidates, 1 << pass, horizon, budget) {
            // From here on, only a shorter plan can change the camper's mind.
            Ok(Some(Reach { first, moves, left: 0 })) => (chosen, horizon) = (Some(first), moves - 1),
            Ok(_) => {}
            Err(Stopped) => break,
        }
    }
    chosen
}

/// The moves that the camper needs by the best of `width` plans, each `horizon` moves long, that begin with one of
/// `candidates`. `None` if every plan ends the game without a win.
pub(crate) fn needed(
    start: &Outlook,
    candidates: &[Candidate],
    width: usize,
    horizon: u32,
    budget: &mut Budget,
) -> Result<Option<i32>, Stopped> {
    Ok(run(start, candidates, width, horizon, budget)?.map(|reach| reach.moves as i32 * MOVE + reach.left))
}

/// How far the best plan gets.
struct Reach {
    first: Move,
    moves: u32,
    /// What is needed after those moves. It is zero only for a win.
    left: i32,
}

/// Where some moves of the camper's have led.
struct Plan<'a> {
    outlook: Outlook<'a>,
    first: Option<Candidate>,
}

/// One more move for a plan. The better sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Extension {
    needed: i32,
    plan: u16,
    play: u16,
}

/// Keeps the best `width` plans, move by move, until one wins or the `horizon` is reached.
fn run(
    start: &Outlook,
    candidates: &[Candidate],
    width: usize,
    horizon: u32,
    budget: &mut Budget,
) -> Result<Option<Reach>, Stopped> {
    let mut plans = vec![Plan { outlook: start.clone(), first: None }];
    for moves in 1..=horizon {
        let (mut next, mut seen) = (Vec::new(), vec![0; 8 * width]);
        for extension in best_extensions(&plans, candidates, SPARES * width, budget)? {
            let (parent, play) = (&plans[usize::from(extension.plan)], Move::from_bits(extension.play));
            let key = Key::of(&parent.outlook.game.after(play));
            if core::mem::replace(&mut seen[key.slot(8 * width)], key.0) == key.0 {
                continue;
            }
            let first = parent.first.or_else(|| candidates.iter().copied().find(|first| first.play == play));
            let mut outlook = parent.outlook.clone();
            outlook.play_alone(play);
            budget.spend(1)?;
            if outlook.has_won() {
                return Ok(first.map(|first| Reach { first: first.play, moves, left: 0 }));
            }
            if !outlook.game.is_over() {
                next.push(Plan { outlook, first });
            }
            if next.len() == width {
                break;
            }
        }
        plans = next;
    }
    Ok(plans.first().and_then(|best| {
        Some(Reach { first: best.first?.play, moves: horizon, left: best.outlook.needed_after(Move::Pass).max(MOVE) })
    }))
}

/// The `count` best ways to go on from any of `plans`, best first.
fn best_extensions(
    plans: &[Plan],
    candidates: &[Candidate],
    count: usize,
    budget: &mut Budget,
) -> Result<Vec<Extension>, Stopped> {
    let mut kept = BinaryHeap::new();
    for (index, Plan { outlook, first }) in plans.iter().enumerate() {
        let (may_end, mut judged) = (outlook.game.may_end_next_move(), 0);
        let extend: &mut dyn FnMut(Move, Candidate) = &mut |play, first| {
            let wins = may_end && outlook.wins_by(play);
            let needed = if wins { i32::MIN } else { outlook.needed_after(play) - first.whim(WHIM) };
            let extension = Extension { needed, plan: index as u16, play: play.to_bits() };
            if kept.len() < count {
                kept.push(extension);
            } else if let Some(mut worst) = kept.peek_mut().filter(|worst| extension < **worst) {
                *worst = extension;
            }
            judged += 1;
        };
        match *first {
            None => candidates.iter().for_each(|&first| extend(first.play, first)),
            Some(first) => for_each_planned_move(&outlook.game, |play| extend(play, first)),
        }
        budget.spend(judged)?;
    }
    Ok(kept.into_sorted_vec())
}
