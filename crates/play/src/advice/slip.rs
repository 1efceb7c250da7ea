//! How bad a move is, and in what way. Costs are in hundredths of a move.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use tamarack_engine::{Game, MISTAKE, Reason};
use tamarack_table::standings;

pub const MOVE: i32 = 100;
/// A move that costs less is not pointed out.
pub const SOUND: u32 = MISTAKE / 2;
/// A move that costs this much counts when slips are added up.
pub const SMALLEST_SLIP: u32 = MISTAKE / 4;

pub fn whole_moves(hundredths: i32) -> i32 {
    (hundredths.abs() + MOVE / 2) / MOVE
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum SlipKind {
    /// A chain or a longer move was there to be made.
    Chain,
    /// A ladder was spoiled, or not built.
    Ladder,
    /// A rival got a chain.
    Block,
    Rear,
    Edge,
    Home,
}

impl SlipKind {
    pub fn of(reason: &Reason) -> Self {
        match reason {
            Reason::Chain(_) | Reason::Ground(_) | Reason::Retreat => Self::Chain,
            Reason::Ladder { .. } | Reason::Plan(_) => Self::Ladder,
            Reason::RivalChain { .. } | Reason::RivalPlan(..) => Self::Block,
            Reason::Straggler(_) | Reason::Rear(_) => Self::Rear,
            Reason::Edge => Self::Edge,
            Reason::Home(_) | Reason::Finish => Self::Home,
        }
    }
}

/// A part of the game, by how far the mover has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Opening,
    Middle,
    Finish,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middle, Self::Finish];

    /// These bounds give each about a third of a game's moves.
    pub fn of(game: &Game) -> Self {
        match standings::progress(game, game.position().turn()) {
            ..30 => Self::Opening,
            30..75 => Self::Middle,
            _ => Self::Finish,
        }
    }
}
