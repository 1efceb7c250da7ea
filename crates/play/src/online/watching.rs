//! Which tables the page has asked the server for, and what has come of that.

use std::collections::{BTreeMap, BTreeSet};

use tamarack_protocol::{Cause, TableId};

/// The table that a screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InView {
    pub table: TableId,
    /// Whether the player can see it.
    pub is_looking: bool,
}

#[derive(Default)]
pub struct Watching {
    pub in_view: Option<InView>,
    /// Those where the server says that the device has a seat, until they have arrived.
    pub announced: BTreeSet<TableId>,
    /// What this connection has asked for: each table, and whether it is looked at.
    pub asked: BTreeMap<TableId, bool>,
    /// Those that have arrived on this connection.
    pub arrived: BTreeSet<TableId>,
    pub refused: BTreeMap<TableId, Cause>,
    /// Those whose latest state only a later release can understand.
    pub unreadable: BTreeSet<TableId>,
}

impl Watching {
    pub fn is_looking(&self) -> bool {
        self.in_view.is_some_and(|view| view.is_looking && self.refusal(view.table) != Some(Cause::NoSuchTable))
    }

    pub fn is_in_view(&self, id: TableId) -> bool {
        self.in_view.is_some_and(|view| view.table == id)
    }

    pub fn refusal(&self, id: TableId) -> Option<Cause> {
        if self.unreadable.contains(&id) { Some(Cause::OtherVersion) } else { self.refused.get(&id).copied() }
    }
}
