//! What the board shows of a puzzle that asks for distance: how far to go, the finish line, and how far each move got.

use crate::board::geometry::Point;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    /// For the sign beside the home, as in "8 rows".
    pub goal: Message,
    /// The lines between the rows that the marble of the last move must cross before the finish line.
    pub row_lines: Vec<Line>,
    pub finish_line: Option<Line>,
    pub gains: Vec<Gain>,
}

/// Its corners, from left to right.
pub type Line = Vec<Point>;

/// How many rows a move has gained, and where it has got to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    pub rows: i32,
    pub at: Point,
}
