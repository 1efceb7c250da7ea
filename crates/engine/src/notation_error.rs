//! Why a text could not be read: as data for the page to translate, and in English for everyone else.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use crate::marbles::Marbles;
use crate::rules::Conflict;
use crate::seat::Seat;

/// Text that could not be read. Displays the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError(pub(crate) Cause);

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A word is not what belongs in its place.
    Unexpected {
        /// An [`excerpt`] of the word.
        text: String,
        /// What belongs there.
        wanted: Wanted,
    },
    /// A position has this many rows instead of 17.
    RowCount(usize),
    /// A row has something that is neither a dot nor a seat.
    RowStray {
        /// The row's letter.
        row: char,
        /// The first such character, made printable.
        stray: String,
    },
    /// A row has too many or too few holes.
    RowLength {
        /// The row's letter.
        row: char,
        /// How many it must have.
        length: usize,
        /// How many it has.
        found: usize,
    },
    /// The rows are not followed by the seat to move and the number of moves played.
    NoTurn,
    /// The move with this number, from 1, could not be read.
    InMove(usize, Box<Cause>),
    /// A seat has the wrong number of marbles.
    MarbleCount {
        /// The seat.
        seat: Seat,
        /// How many it must have.
        expected: Marbles,
        /// How many it has.
        found: usize,
    },
    /// The seats that have marbles are not those of any game.
    Seating,
    /// This seat is to move, but has no marbles.
    EmptySeatToMove(Seat),
    /// The text is well formed, but its rules, marbles and players do not go together.
    Conflict(Conflict),
}

/// What a word should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// A hole of the board.
    Hole,
    /// A move or a pass.
    Move,
    /// A seat's number.
    Seat,
    /// The number of moves played.
    MoveCount,
    /// Nothing: the position was complete.
    PartOfPosition,
    /// A home rule.
    HomeRule,
    /// A kind of hop.
    Hops,
    /// A level.
    Level,
    /// A camper's number.
    Camper,
}

/// The start of somebody's text, short and printable enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut start: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        start.push('…');
    }
    start
}

impl NotationError {
    /// What is wrong, as data, for a program that words its own messages.
    pub fn cause(&self) -> &Cause {
        &self.0
    }

    pub(crate) fn unexpected(text: &str, wanted: Wanted) -> Self {
        Self(Cause::Unexpected { text: excerpt(text), wanted })
    }
}

impl From<Conflict> for NotationError {
    fn from(conflict: Conflict) -> Self {
        Self(Cause::Conflict(conflict))
    }
}

impl core::error::Error for NotationError {}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unexpected { text, wanted } => write!(f, "\"{text}\" is not {wanted}"),
            Self::RowCount(rows) => write!(f, "a position has 17 rows joined by \"/\", but this has {rows}"),
            Self::RowStray { row, stray } => write!(f, "row {row} has \"{stray}\", not \".\" or a seat from 0 to 5"),
            Self::RowLength { row, length, found } => write!(f, "row {row} must be {length} long, not {found}"),
            Self::NoTurn => f.write_str("the rows must be followed by the seat to move and the number of moves played"),
            Self::InMove(number, cause) => write!(f, "move {number}: {cause}"),
            Self::MarbleCount { seat, expected: Marbles::Ten, found } => {
                write!(f, "seat {} must have ten marbles, not {found}", seat.index())
            }
            Self::MarbleCount { seat, expected, found } => {
                write!(f, "seat {} must have {} marbles, not {found}", seat.index(), expected.count())
            }
            Self::Conflict(conflict) => conflict.fmt(f),
            Self::Seating => f.write_str("the seats must be 0, or 0 3, or 0 2 4, or 0 1 3 4, or all six"),
            Self::EmptySeatToMove(seat) => write!(f, "seat {} is to move but has no marbles", seat.index()),
        }
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Hole => "a hole of the board",
            Self::Move => "a move such as N1-M5 or pass",
            Self::Seat => "a seat from 0 to 5",
            Self::MoveCount => "a move count from 0 to 4294967295",
            Self::PartOfPosition => "part of a position (moves go after a \";\")",
            Self::HomeRule => "thirty or all-ten",
            Self::Hops => "classic or long",
            Self::Level => "easy, medium or hard",
            Self::Camper => "a camper's number from 1 to 12",
        })
    }
}
