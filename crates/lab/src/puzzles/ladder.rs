//! Ladder puzzles: the two moves that gain most begin with one that looks poor. Every pair is tried.

use super::board::{Board, Play};

/// A first move looks poor if it gains no more than one hop does, and clearly less than another move.
const POOR_GAIN: i32 = 2;
/// The steps by which the best first move trails the greediest, and by which par then beats any greedy start.
const MARGIN: i32 = 2;

/// Two moves that gain most, if every such pair makes a puzzle.
pub fn solve(board: Board) -> Option<Vec<Play>> {
    let with_best_reply = |first| Some([first, board.after(first).plays().max_by_key(|&play| (play.gain(), play))?]);
    let pairs: Vec<[Play; 2]> = board.plays().filter_map(with_best_reply).collect();
    let total = |[first, second]: [Play; 2]| first.gain() + second.gain();
    // Of equal pairs, the one shown gives up least ground at first.
    let best = *pairs.iter().max_by_key(|&&pair| (total(pair), pair[0].gain(), pair))?;
    let greediest = pairs.iter().map(|[first, _]| first.gain()).max()?;
    let greedy_total = pairs.iter().copied().filter(|[first, _]| first.gain() == greediest).map(total).max()?;
    let looks_poor = best[0].gain() <= POOR_GAIN.min(greediest - MARGIN);
    (looks_poor && total(best) >= greedy_total + MARGIN).then(|| best.to_vec())
}
