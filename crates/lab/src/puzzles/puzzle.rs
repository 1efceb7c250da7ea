//! One puzzle, of any kind.

use std::fmt;

use tamarack_engine::{Move, Players, Position};

use super::board::{Board, Play};
use super::{block, chain, home, ladder};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Home,
    Chain,
    Ladder,
    Block,
}

impl Kind {
    /// Those of the packs and the calendar.
    pub const OF_PACKS: [Self; 3] = [Self::Home, Self::Chain, Self::Ladder];
    /// In the order in which the rated puzzles take turns.
    pub const ALL: [Self; 4] = [Self::Chain, Self::Ladder, Self::Block, Self::Home];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Home => "home",
            Self::Chain => "chain",
            Self::Ladder => "ladder",
            Self::Block => "block",
        })
    }
}

/// Displays as its kind, par, position and solution, separated by tabs.
pub struct Puzzle {
    pub kind: Kind,
    pub position: Position,
    pub solution: Vec<Play>,
}

impl Puzzle {
    /// The puzzle of this kind in `position`, if there is one.
    pub fn find(kind: Kind, position: Position) -> Option<Self> {
        let board = Board::of(&position);
        let solution = match kind {
            Kind::Home => home::solve(board),
            Kind::Chain => chain::solve(board),
            Kind::Ladder => ladder::solve(board),
            Kind::Block if position.players() == Players::Two => block::solve(board),
            Kind::Block => None,
        }?;
        // Only a home puzzle may end the game.
        let ends_home = solution.iter().fold(board, |board, &play| board.after(play)).outside() == 0;
        (ends_home == (kind == Kind::Home)).then_some(Self { kind, position, solution })
    }

    /// The steps that any solution gains. A full home has the least distance of all, so this judges every kind but
    /// a block.
    pub fn gain(&self) -> i32 {
        self.solution.iter().map(|play| play.gain()).sum()
    }

    pub fn par(&self) -> i32 {
        match self.kind {
            Kind::Home => self.solution.len() as i32,
            Kind::Chain | Kind::Ladder => self.gain(),
            Kind::Block => block::threat(Board::of(&self.position).after(self.solution[0])),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves: Vec<String> = self.solution.iter().map(|&play| Move::from(play).to_string()).collect();
        write!(f, "{}\t{}\t{}\t{}", self.kind, self.par(), self.position, moves.join(" "))
    }
}
