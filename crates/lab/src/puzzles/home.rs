//! Home puzzles: the fewest moves that bring all ten marbles home are not the greedy ones.
//!
//! Every move can be taken back by a move, so a breadth-first search can start from the board and from the full home,
//! and meet in the middle. Its only pruning is that a move puts at most one more marble where it is wanted.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::iter::successors;

use tamarack_engine::HoleSet;

use super::board::{Board, Play, SOLVER};

const MOST_MOVES: usize = 6;

/// A shortest way home, if it makes a puzzle.
pub fn solve(board: Board) -> Option<Vec<Play>> {
    if !(board.rivals & SOLVER.home()).is_empty() || !(1..=MOST_MOVES).contains(&board.outside()) {
        return None;
    }
    // A single move home is always the greediest, so a puzzle takes at least two.
    shortest(board).filter(|line| !is_greed_enough(board, line.len()))
}

/// Whether always gaining most gets home within `moves`, with any choice among equal moves.
fn is_greed_enough(board: Board, moves: usize) -> bool {
    match board.outside() {
        0 => true,
        outside if outside > moves => false,
        _ => board.greediest().into_iter().any(|play| is_greed_enough(board.after(play), moves - 1)),
    }
}

fn shortest(board: Board) -> Option<Vec<Play>> {
    let full = Board { own: SOLVER.home(), ..board };
    let (mut forward, mut backward) = (Search::new(board, full.own), Search::new(full, board.own));
    for _ in 0..MOST_MOVES {
        if forward.frontier.len() < backward.frontier.len() {
            forward.deepen()
        } else {
            backward.deepen()
        }
        if let Some(&meeting) = forward.frontier.iter().find(|met| backward.undo.contains_key(&met.own)) {
            let mut line: Vec<Play> = forward.way_back(meeting).map(reversed).collect();
            line.reverse();
            line.extend(backward.way_back(meeting));
            return Some(line);
        }
    }
    None
}

fn reversed(Play { from, to }: Play) -> Play {
    Play { from: to, to: from }
}

/// One end of the search.
struct Search {
    target: HoleSet,
    moves_left: usize,
    frontier: Vec<Board>,
    /// For each placing of the marbles that was reached, the move that leads back towards the start.
    undo: HashMap<HoleSet, Option<Play>>,
}

impl Search {
    fn new(start: Board, target: HoleSet) -> Self {
        Self { target, moves_left: MOST_MOVES, frontier: vec![start], undo: HashMap::from([(start.own, None)]) }
    }

    fn deepen(&mut self) {
        self.moves_left -= 1;
        for board in std::mem::take(&mut self.frontier) {
            for play in board.plays() {
                let next = board.after(play);
                if (next.own - self.target).len() <= self.moves_left
                    && let Entry::Vacant(entry) = self.undo.entry(next.own)
                {
                    entry.insert(Some(reversed(play)));
                    self.frontier.push(next);
                }
            }
        }
    }

    fn way_back(&self, from: Board) -> impl Iterator<Item = Play> {
        let step = |board: Board| self.undo[&board.own].map(|play| (play, board.after(play)));
        successors(step(from), move |&(_, board)| step(board)).map(|(play, _)| play)
    }
}
