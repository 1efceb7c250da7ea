//! Holes, moves, positions and options as text. Reading ignores letter case and extra spaces.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::hole::{Hole, ROW_LENGTHS};
use crate::holeset::HoleSet;
use crate::level::Level;
use crate::movegen::Move;
use crate::position::Position;
use crate::rules::{HomeRule, Hops};
use crate::seat::Seat;

/// Text that could not be read. Displays the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError(String);

impl NotationError {
    pub(crate) fn new(cause: fmt::Arguments) -> Self {
        Self(cause.to_string())
    }

    fn unexpected(text: &str, wanted: &str) -> Self {
        Self::new(format_args!("\"{}\" is not {wanted}", excerpt(text)))
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for NotationError {}

/// The start of somebody's text, short and printable enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut start: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        start.push('…');
    }
    start
}

/// The words of `text`. Spaces around `/` and `-` divide nothing, and a word processor's dashes are hyphens.
pub(crate) fn words(text: &str) -> Vec<String> {
    const JOINERS: [char; 2] = ['/', '-'];
    let mut words: Vec<String> = Vec::new();
    for piece in text.split(|c: char| c.is_whitespace() || c == '\u{feff}').filter(|piece| !piece.is_empty()) {
        let piece: String = piece.chars().map(|c| if ('‐'..='—').contains(&c) { '-' } else { c }).collect();
        match words.last_mut() {
            Some(word) if word.ends_with(JOINERS) || (piece.starts_with(JOINERS) && !is_negative(&piece)) => {
                word.push_str(&piece);
            }
            _ => words.push(piece),
        }
    }
    words
}

fn is_negative(word: &str) -> bool {
    matches!(word.as_bytes(), [b'-', b'0'..=b'9', ..])
}

fn row_letter(row: usize) -> char {
    char::from(b'A' + row as u8)
}

fn row_start(row: usize) -> usize {
    ROW_LENGTHS[..row].iter().map(|&length| usize::from(length)).sum()
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = (self.grid().1 + 8) as usize;
        write!(f, "{}{}", row_letter(row), self.index() - row_start(row) + 1)
    }
}

impl FromStr for Hole {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let read = || {
            let (letter, digits) = text.trim().split_at_checked(1)?;
            let row = usize::from(letter.as_bytes()[0].to_ascii_uppercase().checked_sub(b'A')?);
            let number = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            (1..=*ROW_LENGTHS.get(row)?).contains(&number).then(|| row_start(row) + usize::from(number) - 1)
        };
        read().map(Self::from_index).ok_or_else(|| NotationError::unexpected(text, "a hole of the board"))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Marble { from, to } => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match text.split_once('-') {
            Some((from, to)) if !from.is_empty() && !to.is_empty() && !to.contains('-') => {
                Ok(Self::Marble { from: from.parse()?, to: to.parse()? })
            }
            _ if text.trim().eq_ignore_ascii_case("pass") => Ok(Self::Pass),
            _ => Err(NotationError::unexpected(text, "a move such as N1-M5 or pass")),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut holes = Hole::all();
        for (row, length) in ROW_LENGTHS.into_iter().enumerate() {
            if row > 0 {
                f.write_char('/')?;
            }
            for hole in holes.by_ref().take(length.into()) {
                f.write_char(self.seat_at(hole).map_or('.', |seat| char::from(b'0' + seat.index() as u8)))?;
            }
        }
        write!(f, " {} {}", self.turn().index(), self.played())
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        position_from_words(&words(text))
    }
}

pub(crate) fn position_from_words(words: &[String]) -> Result<Position, NotationError> {
    let marbles = read_rows(words.first().map_or("", String::as_str))?;
    let [_, turn, played, rest @ ..] = words else {
        return Err(NotationError::new(format_args!(
            "the rows must be followed by the seat to move and the number of moves played"
        )));
    };
    let seat = turn.parse().ok().and_then(|index: usize| Seat::ALL.get(index));
    let seat = seat.ok_or_else(|| NotationError::unexpected(turn, "a seat from 0 to 5"))?;
    let played = played.parse().map_err(|_| NotationError::unexpected(played, "a move count from 0 to 4294967295"))?;
    if let Some(extra) = rest.first() {
        return Err(NotationError::unexpected(extra, "part of a position (moves go after a \";\")"));
    }
    Position::checked(marbles, *seat, played)
}

fn read_rows(text: &str) -> Result<[HoleSet; 6], NotationError> {
    let rows = text.split('/').count();
    if rows != ROW_LENGTHS.len() {
        return Err(NotationError::new(format_args!("a position has 17 rows joined by \"/\", but this has {rows}")));
    }
    let mut marbles = [HoleSet::EMPTY; 6];
    for (row, cells) in text.split('/').enumerate() {
        let (letter, length, found) = (row_letter(row), usize::from(ROW_LENGTHS[row]), cells.chars().count());
        if let Some(stray) = cells.matches(|c| !matches!(c, '.' | '0'..='5')).next() {
            let stray = excerpt(stray);
            return Err(NotationError::new(format_args!(
                "row {letter} has \"{stray}\", not \".\" or a seat from 0 to 5"
            )));
        }
        if found != length {
            return Err(NotationError::new(format_args!("row {letter} must be {length} long, not {found}")));
        }
        for (place, cell) in cells.bytes().enumerate().filter(|&(_, cell)| cell != b'.') {
            marbles[usize::from(cell - b'0')].insert(Hole::from_index(row_start(row) + place));
        }
    }
    Ok(marbles)
}

/// Reads and writes an option as one word for each value.
macro_rules! spelled {
    ($option:ty, $wanted:literal, $($value:ident = $word:literal),+) => {
        impl fmt::Display for $option {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(match self { $(Self::$value => $word),+ })
            }
        }

        impl FromStr for $option {
            type Err = NotationError;

            fn from_str(text: &str) -> Result<Self, NotationError> {
                $(if text.trim().eq_ignore_ascii_case($word) {
                    return Ok(Self::$value);
                })+
                Err(NotationError::unexpected(text, $wanted))
            }
        }
    };
}

spelled!(HomeRule, "thirty or all-ten", Thirty = "thirty", AllTen = "all-ten");
spelled!(Hops, "classic or long", Classic = "classic", Long = "long");
spelled!(Level, "easy, medium or hard", Easy = "easy", Medium = "medium", Hard = "hard");

macro_rules! debug_as_notation {
    ($($written:ty),+) => {
        $(impl fmt::Debug for $written {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        })+
    };
}

debug_as_notation!(Hole, Move, Position);
