//! Chain puzzles: the move that gains most is a long chain with a detour.
//!
//! Every move is tried. Every route of every best move must have four or more hops, one of them sideways or backward.

use super::board::{Board, Play};

const FEWEST_HOPS: usize = 4;
/// A chain that gains less is no reward for finding it.
const LEAST_GAIN: i32 = 6;

/// A move that gains most, if every such move makes a puzzle.
pub fn solve(board: Board) -> Option<Vec<Play>> {
    // In the side points, a hop along a row may gain and a hop up the board may not. Neither counts as a detour.
    let is_forward = |hop: Play| hop.gain() > 0 || hop.rise() > 0;
    let is_hidden = |&play: &Play| {
        play.gain() >= LEAST_GAIN
            && board.hops(play, |_| true).is_some_and(|hops| hops >= FEWEST_HOPS)
            && board.hops(play, is_forward).is_none()
    };
    let best = board.greediest();
    let first = *best.iter().min()?;
    best.iter().all(is_hidden).then(|| vec![first])
}
