//! The heading over anything that is worked out on the board: a puzzle, a lesson, a head start or part of a review.

use crate::exercises::day::Day;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct TaskHeading {
    pub title: Message,
    pub note: Option<Message>,
    /// It is shown where there is no note.
    pub date: Option<Day>,
    pub grade: Option<u32>,
    pub beads: Option<Beads>,
    /// Whether it has been solved before.
    pub is_ticked: bool,
}

/// How many moves or stages are done.
#[derive(Clone, Debug, PartialEq)]
pub struct Beads {
    pub done: usize,
    pub all: usize,
    pub label: Message,
}

impl TaskHeading {
    pub fn new(title: Message, note: Option<Message>) -> Self {
        Self { title, note, date: None, grade: None, beads: None, is_ticked: false }
    }
}
