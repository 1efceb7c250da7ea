//! The scores of finished games, which lie beyond every evaluation.

use crate::game::Verdict;
use crate::seat::Seat;

/// The score of a win at the root. Each move that it takes costs a point, so the shortest win scores highest.
const WIN: i32 = 30_000;

/// Above every score.
pub(crate) const INFINITE: i32 = WIN + 1;

/// No estimate is further from zero.
const LARGEST_ESTIMATE: i32 = WIN - 1000;

/// The score of a win `ply` moves from the root.
#[inline]
pub(crate) fn win_in(ply: u32) -> i32 {
    WIN - ply as i32
}

/// How many moves from the root the win is, if the score is one.
pub(crate) fn moves_to_win(score: i32) -> Option<u32> {
    (score > LARGEST_ESTIMATE).then(|| (WIN - score) as u32)
}

/// What `verdict`, reached `ply` moves from the root, is worth to `seat`.
#[inline]
pub(crate) fn of_verdict(verdict: Verdict, seat: Seat, ply: u32) -> i32 {
    match verdict {
        Verdict::Win(winner, _) if winner == seat => win_in(ply),
        Verdict::Win(..) => -win_in(ply),
        Verdict::Draw => 0,
    }
}

/// Keeps an evaluation from passing for a finished game.
#[inline]
pub(crate) fn estimate(evaluation: i32) -> i32 {
    evaluation.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
}

/// Whether the score is a win or a loss, and no estimate.
#[inline]
pub(crate) fn is_decided(score: i32) -> bool {
    score.abs() > LARGEST_ESTIMATE
}
