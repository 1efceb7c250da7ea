//! Naming a puzzle or a lesson.

use std::fmt;

use super::day::Day;
use super::lessons::Lesson;
use super::puzzles::PuzzleId;
use crate::say;
use crate::words::Message;

/// What can be practised. It is written as `chain-7`, `day-20813` or `lesson-hop`, which names its progress in storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// One of a pack's.
    Puzzle(PuzzleId),
    Daily(Day),
    Lesson(&'static Lesson),
}

impl Subject {
    pub fn read(text: &str) -> Option<Self> {
        match text.split_once('-')? {
            ("day", number) => Some(Self::Daily(Day(number.parse().ok()?))),
            ("lesson", name) => Lesson::named(name).map(Self::Lesson),
            _ => PuzzleId::read(text).map(Self::Puzzle),
        }
    }

    pub fn puzzle(self) -> Option<PuzzleId> {
        match self {
            Self::Puzzle(id) => Some(id),
            Self::Daily(day) => Some(PuzzleId::of_day(day)),
            Self::Lesson(_) => None,
        }
    }

    pub fn day(self) -> Option<Day> {
        match self {
            Self::Daily(day) => Some(day),
            Self::Puzzle(_) | Self::Lesson(_) => None,
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Daily(_) => say!("daily-puzzle"),
            Self::Puzzle(id) => say!("puzzle-title", pack = <&str>::from(id.pack), number = id.number),
            Self::Lesson(lesson) => say!("lesson-title", lesson = lesson.name),
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Puzzle(id) => id.fmt(f),
            Self::Daily(day) => write!(f, "day-{}", day.0),
            Self::Lesson(lesson) => write!(f, "lesson-{}", lesson.name),
        }
    }
}
