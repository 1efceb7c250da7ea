//! Keeping near repeats out of a set of puzzles.

use tamarack_engine::{Hole, HoleSet, Position};

use super::board::SOLVER;

/// A puzzle is a near repeat unless at least this many of the solver's marbles stand elsewhere.
const FEWEST_CHANGES: usize = 2;

/// The solver's marbles in each puzzle so far, and their mirror images.
#[derive(Default)]
pub struct Taken(Vec<HoleSet>);

impl Taken {
    pub fn is_new(&self, position: &Position) -> bool {
        self.0.iter().all(|&taken| (position.marbles(SOLVER) - taken).len() >= FEWEST_CHANGES)
    }

    pub fn add(&mut self, position: &Position) {
        let own = position.marbles(SOLVER);
        self.0.extend([own, own.iter().map(mirrored).collect()]);
    }
}

fn mirrored(hole: Hole) -> Hole {
    let (column, row) = hole.grid();
    Hole::all().find(|other| other.grid() == (-column, row)).expect("the board is symmetrical")
}
