//! Block puzzles: the rival is about to make a long chain, and few moves leave it nothing like that.
//!
//! Every move is tried against every reply.

use super::board::{Board, Play};

/// A chain that gains less is no threat.
const LEAST_THREAT: i32 = 8;
/// The steps that a block must take from the rival.
const LEAST_SAVING: i32 = 4;
const MOST_SOLUTIONS: usize = 2;

/// The most that the rival could gain, if it were to move.
pub fn threat(board: Board) -> i32 {
    board.for_rival().plays().map(Play::gain).max().unwrap_or(0)
}

/// A move that leaves the rival least, if that makes a puzzle.
pub fn solve(board: Board) -> Option<Vec<Play>> {
    let now = threat(board);
    if now < LEAST_THREAT {
        return None;
    }
    let mut blocks: Vec<(i32, Play)> = board.plays().map(|play| (threat(board.after(play)), play)).collect();
    let (least, _) = *blocks.iter().min()?;
    blocks.retain(|&(left, _)| left == least);
    let best = blocks.iter().map(|&(_, play)| play).max_by_key(|&play| (play.gain(), play))?;
    // Nobody should learn to block by going back.
    (now - least >= LEAST_SAVING && blocks.len() <= MOST_SOLUTIONS && best.gain() >= 0).then(|| vec![best])
}
