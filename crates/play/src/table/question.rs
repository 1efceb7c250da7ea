//! What the campers are asked and what they answer, as it travels to their worker and back.

use serde::{Deserialize, Serialize};
use tamarack_engine::{Camper, Move, Record};

use super::spelled;

/// An answer counts only while the very same thing is still being asked, so nothing ever needs cancelling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub game: Record,
    #[serde(flatten)]
    pub task: Task,
    #[serde(with = "spelled")]
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Choose the next move.
    #[serde(rename = "level")]
    Move(Camper),
    /// Say what this next move costs.
    #[serde(rename = "played")]
    Appraise(Move),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The camper's move, or the one that it would have made.
    #[serde(rename = "move")]
    pub best: Move,
    /// How much worse an appraised move is, in hundredths of a move.
    #[serde(default)]
    pub cost: u16,
    /// The hundredths that each player needed before an appraised move, in the order of the seats.
    #[serde(default)]
    pub needs: Vec<u16>,
}

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CamperFault {
    /// The worker or a net did not load, or the worker broke.
    Failed,
    Silent,
    Illegal(Move),
}
