//! What a page or a bot sends. Every request but a phrase can be sent twice without harm.

use serde::{Deserialize, Serialize};
use tamarack_engine::{Camper, Seat};
use tamarack_table::Badge;

use crate::code::Code;
use crate::house_rules::HouseRules;
use crate::id::{PassId, TableId};
use crate::moves::Path;
use crate::phrase::Phrase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The sender's own number, which the answer repeats. Without one, only a refusal is answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    #[serde(flatten)]
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    Hello {
        version: u32,
        /// The device's secret.
        key: String,
    },
    Ping,
    /// Send the table now, and after every change.
    Watch {
        table: TableId,
        /// The last number that the sender has seen. It gets nothing older.
        #[serde(default)]
        have: u32,
        /// The table is not in view, so the sender counts as away.
        #[serde(default)]
        aside: bool,
    },
    Unwatch {
        table: TableId,
    },
    Invite {
        /// The same token makes the same table.
        token: String,
        #[serde(default)]
        rules: HouseRules,
        #[serde(flatten)]
        who: Introduction,
    },
    JoinByCode {
        code: Code,
        #[serde(flatten)]
        who: Introduction,
    },
    Act {
        table: TableId,
        #[serde(flatten)]
        act: Act,
    },
    /// Look for a stranger to play.
    Seek,
    StopSeeking,
    /// Let this secret carry the sender's seats to another device.
    MakePass {
        pass: PassId,
    },
    UsePass {
        pass: PassId,
    },
    /// Remove the sender's name and key.
    Forget,
}

/// Something that is done at a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Act {
    Join {
        #[serde(flatten)]
        who: Introduction,
    },
    Rename {
        seat: Seat,
        #[serde(flatten)]
        who: Introduction,
    },
    Leave,

    // The maker, until the first move.
    Arrange {
        rules: HouseRules,
    },
    Seat {
        /// Only the present one unseats a person, so that the maker has seen them.
        step: u32,
        seat: Seat,
        occupant: Occupant,
    },
    Start,

    // In the game.
    Move {
        step: u32,
        #[serde(rename = "move")]
        path: Path,
    },
    AskTakeback {
        step: u32,
    },
    AnswerTakeback {
        step: u32,
        agree: bool,
    },
    Resign {
        round: u32,
        seat: Seat,
    },
    CallOff {
        round: u32,
    },
    Rematch {
        round: u32,
    },
    Say {
        phrase: Phrase,
    },
    /// Ask to be told of one's turn or, without a subscription, not to be.
    Notify {
        subscription: Option<Subscription>,
    },

    // The seat of somebody who is away.
    GiveToCamper {
        seat: Seat,
    },
    Reopen {
        seat: Seat,
    },
    TakeSeatBack,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Introduction {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub badge: Option<Badge>,
}

/// Whom the maker gives a seat to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occupant {
    /// Whoever joins next.
    Open,
    /// A second person at the maker's device.
    Companion,
    Camper(Camper),
}

/// Where a browser receives pushed messages, as its `PushSubscription` says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    /// What the notice says, in the player's language.
    pub text: String,
}
