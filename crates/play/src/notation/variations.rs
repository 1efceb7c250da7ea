//! A game with variations.

use tamarack_engine::{Move, Record};

use super::text::{self, GameFault};

pub const MOST_LINES: usize = 100;

/// How a line differs from the one before it: it has that one's first moves, and then these.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Branch {
    pub after: usize,
    pub moves: Vec<Move>,
}

/// Each line is a legal game from the same start, and none is the beginning of another. The first is the main line,
/// and those that begin alike stand together.
#[derive(Clone, Debug, PartialEq)]
pub struct Variations {
    /// It has no moves.
    start: Record,
    lines: Vec<Vec<Move>>,
}

fn common_length(one: &[Move], other: &[Move]) -> usize {
    one.iter().zip(other).take_while(|(ours, theirs)| ours == theirs).count()
}

impl Variations {
    /// `main` is legal.
    pub fn new(main: &Record) -> Self {
        Self { start: Record { moves: Vec::new(), ..*main }, lines: vec![main.moves.clone()] }
    }

    /// Checks every line.
    pub fn from_branches(main: &Record, branches: &[Branch]) -> Result<Self, GameFault> {
        text::check(main)?;
        if branches.len() >= MOST_LINES {
            return Err(GameFault::TooLong);
        }
        let mut variations = Self::new(main);
        let mut line = main.moves.clone();
        for branch in branches {
            line.truncate(branch.after);
            line.extend(&branch.moves);
            text::check(&variations.record(&line))?;
            variations.add(&line);
        }
        Ok(variations)
    }

    /// Those of every line but the main one.
    pub fn branches(&self) -> Vec<Branch> {
        let branch = |pair: &[Vec<Move>]| {
            let after = common_length(&pair[0], &pair[1]);
            Branch { after, moves: pair[1][after..].to_vec() }
        };
        self.lines.windows(2).map(branch).collect()
    }

    pub fn lines(&self) -> &[Vec<Move>] {
        &self.lines
    }

    /// The game that has these moves.
    pub fn record(&self, moves: &[Move]) -> Record {
        Record { moves: moves.to_vec(), ..self.start }
    }

    /// The first line that begins with these moves.
    pub fn find(&self, moves: &[Move]) -> Option<usize> {
        self.lines.iter().position(|line| line.starts_with(moves))
    }

    /// Sees to it that a line begins with these legal moves, and returns it. `None` if there are too many already.
    pub fn add(&mut self, moves: &[Move]) -> Option<usize> {
        if let Some(known) = self.find(moves) {
            return Some(known);
        }
        // Of equals, this is the last.
        let nearest = (0..self.lines.len()).max_by_key(|&line| common_length(&self.lines[line], moves))?;
        if moves.starts_with(&self.lines[nearest]) {
            self.lines[nearest] = moves.to_vec();
            return Some(nearest);
        }
        if self.lines.len() >= MOST_LINES {
            return None;
        }
        self.lines.insert(nearest + 1, moves.to_vec());
        Some(nearest + 1)
    }

    /// The main line stays.
    pub fn remove(&mut self, line: usize) {
        if line > 0 {
            self.lines.remove(line);
        }
    }

    /// How many moves a line shares with the one that it branches from.
    pub fn fork_of(&self, line: usize) -> usize {
        line.checked_sub(1).map_or(0, |before| common_length(&self.lines[before], &self.lines[line]))
    }
}
