//! The scores of finished games, which lie beyond every evaluation.

use crate::game::Outcome;
use crate::seat::Seat;

/// The score of a win at the root. Each move that it takes costs a point, so the shortest win scores highest.
const WIN: i32 = 30_000;

/// Above every score.
pub(crate) const INFINITE: i32 = WIN + 1;

/// What `outcome`, reached `ply` moves from the root, is worth to `seat`.
#[inline]
pub(crate) fn of_outcome(outcome: Outcome, seat: Seat, ply: u32) -> i32 {
    match outcome {
        Outcome::Win(winner, _) if winner == seat => WIN - ply as i32,
        Outcome::Win(..) => ply as i32 - WIN,
        Outcome::Draw => 0,
    }
}

/// Whether the score is a win or a loss, and no estimate.
#[inline]
pub(crate) fn is_decided(score: i32) -> bool {
    score.abs() > WIN - 1000
}
