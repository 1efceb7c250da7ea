//! What the campers are asked and what they answer, as it travels to their worker and back.

use serde::{Deserialize, Serialize};
use tamarack_engine::{Camper, Level, Move, Record};

/// An answer counts only while the very same thing is still being asked, so nothing ever needs cancelling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub game: Record,
    #[serde(flatten)]
    pub task: Task,
    pub seed: Seed,
}

impl Question {
    /// What Hard would play next.
    pub fn best_move(game: Record) -> Self {
        Self { game, task: Task::Move(Level::Hard.into()), seed: Seed::default() }
    }

    /// What `played` costs as the next move.
    pub fn cost_of(played: Move, game: Record) -> Self {
        Self { game, task: Task::Appraise(played), seed: Seed::default() }
    }

    /// The best next moves, after `answers` earlier answers about the same game.
    pub fn best_lines(game: Record, answers: u32) -> Self {
        Self { game, task: Task::Analyse(answers), seed: Seed::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Choose the next move.
    #[serde(rename = "level")]
    Move(Camper),
    /// Say what this next move costs.
    #[serde(rename = "played")]
    Appraise(Move),
    /// Think on about the best moves. The number only tells one such question from the last.
    #[serde(rename = "analyse")]
    Analyse(u32),
}

/// What the campers' randomness comes from. In JSON it is text, because numbers there do not hold 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub u64);

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).or(Err("a seed is a whole number of at most 64 bits"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The camper's move, or the one that it would have made.
    #[serde(rename = "move")]
    pub best: Move,
    /// How much worse an appraised move is, in hundredths of a move.
    #[serde(default)]
    pub cost: u32,
    /// The hundredths that each player needed before an appraised move, in the order of the seats.
    #[serde(default)]
    pub needs: Vec<u32>,
    /// Of an analysis, best first. Its `needs` are those of the first.
    #[serde(default)]
    pub lines: Vec<Line>,
    /// Whether the analysis has yet to reach its limit.
    #[serde(default)]
    pub can_think_on: bool,
}

/// How many moves an analysis shows.
pub const LINES: usize = 3;

/// A move with the likely replies, and how much worse it is than the best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub moves: Vec<Move>,
    pub cost: u32,
}

impl From<Move> for Answer {
    fn from(best: Move) -> Self {
        Self { best, cost: 0, needs: Vec::new(), lines: Vec::new(), can_think_on: false }
    }
}

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CamperFault {
    /// The worker or a net did not load, or the worker broke.
    Failed,
    Silent,
    Illegal(Move),
}

pub type Reply = Result<Answer, CamperFault>;
