//! What the server sends.

use serde::{Deserialize, Serialize};
use tamarack_engine::Seat;

use crate::cause::Cause;
use crate::id::TableId;
use crate::is_default;
use crate::table::Table;

/// The server sends it with a borrowed table, `News<&Table>`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum News<T = Table> {
    Welcome {
        version: u32,
        /// Those where the device has a seat, and that are under way or have a rematch on offer.
        tables: Vec<TableId>,
        /// Where others can reach the server's page. There is none while it listens on loopback alone.
        address: Option<String>,
        /// For a subscription to pushed messages.
        push_key: String,
    },
    /// It answers a ping, with the number of each table that is watched.
    Pong {
        now: u64,
        numbers: Vec<(TableId, u32)>,
    },
    Table(Snapshot<T>),
    /// A table that was being watched has been removed.
    Gone {
        table: TableId,
    },
    /// The request is carried out and stored.
    Done {
        id: u32,
        /// The tables where it has given the device a seat.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        tables: Vec<TableId>,
    },
    Refused {
        id: Option<u32>,
        cause: Cause,
        /// In English, for whoever writes a bot.
        #[serde(default)]
        message: String,
    },
    /// It is repeated while the device seeks.
    Seeking {
        /// How many other devices are connected.
        others: u32,
        /// Once an opponent is found.
        #[serde(skip_serializing_if = "Option::is_none")]
        table: Option<TableId>,
    },
    /// A later server has more to say.
    #[serde(other)]
    Other,
}

/// The whole of a table. It needs no earlier message, so one that is lost or late does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot<T = Table> {
    /// The server's time.
    pub now: u64,
    /// The receiver's seats.
    pub yours: Vec<Seat>,
    /// Whether the receiver is told of its turns by push.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_notified: bool,
    pub table: T,
}
