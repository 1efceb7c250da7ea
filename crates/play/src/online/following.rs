//! Which tables the page follows, and keeping them in step with storage and with the other tabs.

use std::collections::{BTreeMap, BTreeSet};

use tamarack_protocol::{Act, Cause, Command, REMATCH_DAYS, TableId};

use super::client::Client;
use super::connection::SocketOrder;
use super::followed::Followed;
use super::watching::InView;
use crate::profile::{Host, Profile};

/// A table whose game is over is followed for this long, in case somebody wants a rematch.
const REMATCH_MS: u64 = REMATCH_DAYS * 24 * 60 * 60 * 1000;
/// And only the newest of them.
const MOST_FINISHED: usize = 20;

impl Client {
    pub(super) fn look_at(&mut self, in_view: Option<InView>) {
        let watching = &mut self.watching;
        // What was refused before was about something else.
        if in_view.is_some_and(|view| !watching.is_in_view(view.table)) {
            self.refusal = None;
        }
        if let Some(before) = std::mem::replace(&mut watching.in_view, in_view)
            && !watching.is_in_view(before.table)
        {
            watching.refused.remove(&before.table);
            self.tables.retain(|_, table| table.is_seated());
        }
    }

    /// Each with whether it is looked at.
    pub(super) fn wanted_tables(&self) -> BTreeMap<TableId, bool> {
        let own = self.tables.keys().chain(&self.watching.announced);
        let mut wanted: BTreeMap<TableId, bool> = own.map(|&id| (id, false)).collect();
        wanted.extend(self.watching.in_view.map(|view| (view.table, view.is_looking)));
        wanted.retain(|&id, _| self.watching.refusal(id) != Some(Cause::NoSuchTable));
        wanted
    }

    pub(super) fn ask_for_wanted_tables(&mut self) {
        let wanted = self.wanted_tables();
        let asked = std::mem::replace(&mut self.watching.asked, wanted.clone());
        let mut changes: Vec<TableId> = wanted.keys().chain(asked.keys()).copied().collect();
        changes.retain(|id| wanted.get(id) != asked.get(id));
        for table in changes {
            self.withdraw(|command| matches!(command, Command::Watch { table: other, .. } | Command::Unwatch { table: other } if *other == table));
            let have = self.tables.get(&table).map_or(0, |followed| followed.table().number);
            self.requests.add(match wanted.get(&table) {
                Some(&is_looking) => Command::Watch { table, have, aside: !is_looking },
                None => Command::Unwatch { table },
            });
        }
    }

    /// Asks for the table's pending move, or drops it once the table has gone past it.
    pub(super) fn follow_pending_move(&mut self, id: TableId, host: &dyn Host) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        let step = table.table().step;
        if table.pending.take_if(|pending| pending.step < step).is_some() {
            self.memory.store_pending_move(host, id, None);
        }
        let wanted = table.pending.clone().map(|pending| Act::Move { step: pending.step, path: pending.path });
        let is_other_move = |act: &Act| matches!(act, Act::Move { .. }) && Some(act) != wanted.as_ref();
        self.withdraw(|command| matches!(command, Command::Act { table, act } if *table == id && is_other_move(act)));
        if let Some(act) = wanted.filter(|wanted| !self.asked_at(id).any(|asked| asked == wanted)) {
            self.requests.add(Command::Act { table: id, act });
        }
    }

    pub(super) fn drop_pending_move(&mut self, id: TableId, host: &dyn Host) {
        if let Some(table) = self.tables.get_mut(&id) {
            table.pending = None;
        }
        self.memory.store_pending_move(host, id, None);
        self.follow_pending_move(id, host);
    }

    pub(super) fn drop_table(&mut self, id: TableId, host: &dyn Host) {
        self.drop_pending_move(id, host);
        self.tables.remove(&id);
        self.watching.announced.remove(&id);
        self.watching.unreadable.remove(&id);
        self.memory.store_table(host, id, None);
    }

    /// Catches up with the browser's keys that other tabs have changed or, with `None`, with all of them.
    pub fn read_storage(&mut self, keys: Option<&[String]>, host: &dyn Host) {
        if self.server().is_none() || keys.is_some_and(|keys| !keys.iter().any(|key| self.memory.has_key_of(key))) {
            return;
        }
        let key = self.memory.key(host);
        if key != self.key && (key.is_some() || self.is_key_stored) {
            self.begin_again_with(key);
        }
        let ids = self.memory.table_ids(host);
        self.tables.retain(|&id, table| ids.contains(&id) || !table.was_stored || self.watching.is_in_view(id));
        for id in ids {
            if !self.tables.contains_key(&id) {
                self.tables
                    .extend(self.memory.table(host, id).and_then(Followed::from_stored).map(|table| (id, table)));
            }
            if let (Some(table), Some(pending)) = (self.tables.get_mut(&id), self.memory.pending_move(host, id)) {
                table.pending = Some(pending);
                self.follow_pending_move(id, host);
            }
        }
    }

    /// The device has another key now, or none. What it knew was the old one's.
    pub(super) fn begin_again_with(&mut self, key: Option<String>) {
        if std::mem::replace(&mut self.key, key).is_some() {
            self.tables.clear();
            self.watching.announced.clear();
            self.withdraw(|command| matches!(command, Command::Act { .. }));
            self.connection.restart();
            self.orders.push(SocketOrder::Close);
        }
        self.is_key_stored = self.key.is_some();
    }

    /// Puts each game that has ended among the device's own, and lets go of tables that have long been over.
    pub fn keep_finished_games(&mut self, profile: &mut Profile) {
        for (&id, table) in
            self.tables.iter_mut().filter(|(_, table)| table.has_finished_game() && !table.stored.is_kept)
        {
            let save = table.save();
            if profile.games().finished_game(&save.id).is_none() {
                profile.keep_finished(save);
            }
            // Until storage has it, the next visit must try again.
            if profile.is_all_stored() {
                table.stored.is_kept = true;
                self.memory.store_table(profile.host(), id, Some(&table.stored));
            }
        }
        let is_done = |table: &&Followed| {
            table.is_seated() && !table.is_live() && (table.stored.is_kept || !table.has_finished_game())
        };
        let done: BTreeSet<(u64, TableId)> =
            self.tables.values().filter(is_done).map(|table| (table.changed_at(), table.table().id)).collect();
        for (newer, (changed_at, id)) in done.into_iter().rev().enumerate() {
            if (newer >= MOST_FINISHED || self.now > changed_at + REMATCH_MS) && !self.watching.is_in_view(id) {
                self.drop_table(id, profile.host());
            }
        }
    }
}
