//! Holes, moves, positions and options as text. Reading ignores letter case and extra spaces.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::camper::Camper;
use crate::hole::{Hole, ROW_LENGTHS};
use crate::holeset::HoleSet;
use crate::level::Level;
use crate::moves::Move;
use crate::notation_error::{Cause, NotationError, Wanted, excerpt};
use crate::position::Position;
use crate::rules::{HomeRule, Hops};
use crate::seat::Seat;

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
        read().map(Self::from_index).ok_or_else(|| NotationError::unexpected(text, Wanted::Hole))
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
            _ => Err(NotationError::unexpected(text, Wanted::Move)),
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
        return Err(NotationError(Cause::NoTurn));
    };
    let seat = turn.parse().ok().and_then(|index: usize| Seat::ALL.get(index));
    let seat = seat.ok_or_else(|| NotationError::unexpected(turn, Wanted::Seat))?;
    let played = played.parse().map_err(|_| NotationError::unexpected(played, Wanted::MoveCount))?;
    if let Some(extra) = rest.first() {
        return Err(NotationError::unexpected(extra, Wanted::PartOfPosition));
    }
    Position::checked(marbles, *seat, played)
}

fn read_rows(text: &str) -> Result<[HoleSet; 6], NotationError> {
    let rows = text.split('/').count();
    if rows != ROW_LENGTHS.len() {
        return Err(NotationError(Cause::RowCount(rows)));
    }
    let mut marbles = [HoleSet::EMPTY; 6];
    for (row, cells) in text.split('/').enumerate() {
        let (letter, length, found) = (row_letter(row), usize::from(ROW_LENGTHS[row]), cells.chars().count());
        if let Some(stray) = cells.matches(|c| !matches!(c, '.' | '0'..='5')).next() {
            let stray = excerpt(stray);
            return Err(NotationError(Cause::RowStray { row: letter, stray }));
        }
        if found != length {
            return Err(NotationError(Cause::RowLength { row: letter, length, found }));
        }
        for (place, cell) in cells.bytes().enumerate().filter(|&(_, cell)| cell != b'.') {
            marbles[usize::from(cell - b'0')].insert(Hole::from_index(row_start(row) + place));
        }
    }
    Ok(marbles)
}

impl fmt::Display for Camper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Camper {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let number = text.trim().parse().ok().filter(|_| !text.contains('+'));
        number.and_then(Self::from_number).ok_or_else(|| NotationError::unexpected(text, Wanted::Camper))
    }
}

/// Reads and writes an option as one word for each value.
macro_rules! spelled {
    ($option:ident, $($value:ident = $word:literal),+) => {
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
                Err(NotationError::unexpected(text, Wanted::$option))
            }
        }
    };
}

spelled!(HomeRule, Thirty = "thirty", AllTen = "all-ten");
spelled!(Hops, Classic = "classic", Long = "long");
spelled!(Level, Easy = "easy", Medium = "medium", Hard = "hard");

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
