//! Moves as text, with the holes that each marble visited.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};
use tamarack_engine::{Hole, Seat};
use tamarack_table::{Event, move_along};

const PASS: &str = "pass";

/// One move, as in `O1-M3-K5`. It is empty for a pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Path(pub Vec<Hole>);

impl Path {
    pub fn read(text: &str) -> Option<Self> {
        if text.trim().eq_ignore_ascii_case(PASS) {
            return Some(Self(Vec::new()));
        }
        let holes: Vec<Hole> = text.split('-').map(|hole| hole.trim().parse().ok()).collect::<Option<_>>()?;
        (holes.len() >= 2).then_some(Self(holes))
    }

    /// With only its two ends, the marble takes a shortest route.
    pub fn made_by(self, seat: Seat) -> Event {
        if self.0.len() > 2 {
            Event::MoveAlong { seat, route: self.0 }
        } else {
            Event::Move { seat, played: move_along(&self.0) }
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Some((first, others)) = self.0.split_first() else { return formatter.write_str(PASS) };
        write!(formatter, "{first}")?;
        for hole in others {
            write!(formatter, "-{hole}")?;
        }
        Ok(())
    }
}

impl From<Path> for String {
    fn from(path: Path) -> Self {
        path.to_string()
    }
}

impl TryFrom<String> for Path {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("a move is holes joined by hyphens, such as N1-M5")
    }
}

/// Every turn of a game, separated by spaces. It stays one text, which is the cheapest form to keep, store and send.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves(String);

impl Moves {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        if self.is_empty() { 0 } else { 1 + self.0.bytes().filter(|&byte| byte == b' ').count() }
    }

    /// `None` stands for one that cannot be read.
    pub fn paths(&self) -> impl Iterator<Item = Option<Path>> {
        self.0.split_ascii_whitespace().map(Path::read)
    }

    pub fn push(&mut self, path: &Path) {
        let space = if self.is_empty() { "" } else { " " };
        write!(self.0, "{space}{path}").expect("a string takes any text");
    }

    pub fn truncate(&mut self, turns: usize) {
        self.0 = self.0.split(' ').take(turns).collect::<Vec<_>>().join(" ");
    }
}
