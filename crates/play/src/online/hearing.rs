//! What the page makes of its socket's news.

use tamarack_protocol::{Act, Cause, Command, News, Snapshot, TableId, VERSION};

use super::client::{Client, ClientEvent, Welcome};
use super::connection::{SocketNews, SocketOrder};
use super::followed::{Followed, read_news, table_named_in};
use super::memory::StoredTable;
use super::requests::text_of;
use crate::profile::Host;

impl Client {
    pub fn hear(&mut self, news: SocketNews, host: &dyn Host) -> Option<ClientEvent> {
        match news {
            SocketNews::Opened => {
                let hello = Command::Hello { version: VERSION, key: self.key.clone()? };
                self.orders.push(SocketOrder::Send(text_of(None, hello)));
            }
            SocketNews::Closed => self.connection.lose(self.now, host.random()),
            SocketNews::Message(message) => return self.read(message, host),
        }
        None
    }

    fn read(&mut self, message: String, host: &dyn Host) -> Option<ClientEvent> {
        let Some(news) = read_news(&message) else {
            match table_named_in(&message) {
                Some(table) => self.hear_unreadable_table(table),
                None => self.give_up(),
            }
            return None;
        };
        self.connection.hear(self.now, matches!(news, News::Pong { .. }));
        match news {
            News::Welcome { tables, address, push_key, .. } => self.hear_welcome(tables, Welcome { address, push_key }),
            News::Pong { now, numbers } => self.hear_pong(now, &numbers),
            News::Table(snapshot) => self.hear_table(snapshot, message, host),
            News::Gone { table } => self.refuse_table(table, Cause::NoSuchTable, host),
            News::Done { id, tables } => return self.hear_done(id, tables, host),
            News::Refused { cause: Cause::OtherVersion, .. } => self.give_up(),
            News::Refused { id: Some(id), cause, .. } => self.hear_refusal(id, cause, host),
            News::Refused { cause, .. } if !self.is_connected() => {
                self.refusal = Some(cause);
                self.orders.push(SocketOrder::Close);
                self.connection.lose(self.now, host.random());
            }
            News::Seeking { others, table } => return self.hear_of_search(others, table),
            News::Refused { .. } | News::Other => {}
        }
        None
    }

    /// The page is too old. It keeps all that it has, and never reloads by itself.
    fn give_up(&mut self) {
        self.connection.give_up();
        self.orders.push(SocketOrder::Close);
    }

    /// The other tables go on, and this one keeps its last readable state.
    fn hear_unreadable_table(&mut self, id: TableId) {
        self.watching.unreadable.insert(id);
    }

    fn hear_welcome(&mut self, tables: Vec<TableId>, welcome: Welcome) {
        if self.is_connected() {
            return;
        }
        self.connection.welcome(self.now);
        self.welcome = Some(welcome);
        self.refusal
            .take_if(|cause| matches!(cause, Cause::Crowded | Cause::Storage | Cause::NoHello | Cause::TooFast));
        let is_being_left = |&id: &TableId| self.asked_at(id).any(|act| *act == Act::Leave);
        self.watching.announced = tables.into_iter().filter(|id| !is_being_left(id)).collect();
        self.watching.asked.clear();
        self.watching.arrived.clear();
        self.watching.refused.clear();
        self.withdraw(|command| {
            matches!(command, Command::Watch { .. } | Command::Unwatch { .. } | Command::StopSeeking)
        });
        self.requests.send_all_again();
        if self.search.is_some() {
            self.requests.add(Command::Seek);
        }
    }

    /// Asks again for each table of which something was missed.
    fn hear_pong(&mut self, server_now: u64, numbers: &[(TableId, u32)]) {
        self.server_time = Some((server_now, self.now));
        self.watching.asked.retain(|id, _| {
            let have = self.tables.get(id).map(|table| table.table().number);
            let is_current = numbers.iter().any(|&(table, number)| table == *id && Some(number) <= have);
            is_current || self.watching.unreadable.contains(id)
        });
    }

    fn hear_table(&mut self, snapshot: Snapshot, message: String, host: &dyn Host) {
        let id = snapshot.table.id;
        if !self.watching.asked.contains_key(&id) {
            return;
        }
        // The first on a connection holds even if it is older, as it is after the server's host has restored a backup.
        let is_first = self.watching.arrived.insert(id);
        let before = self.tables.get(&id);
        let is_older = before.is_some_and(|before| snapshot.table.number < before.table().number);
        if is_older && !is_first {
            return;
        }
        self.server_time = Some((snapshot.now, self.now));
        let same_position = before.filter(|before| before.table().step == snapshot.table.step);
        let stored = StoredTable {
            message,
            changed_at: same_position.map_or(self.now, Followed::changed_at),
            is_kept: same_position.is_some_and(|before| before.stored.is_kept),
        };
        let Some(mut table) = Followed::new(snapshot, stored) else { return self.hear_unreadable_table(id) };
        self.watching.unreadable.remove(&id);
        if let Some(before) = before {
            table.pending = before.pending.clone();
            table.unheard = if table.table().said == before.table().said { before.unheard } else { table.table().said };
        }
        if table.is_seated() {
            self.memory.note_seat(host);
            table.was_stored = self.memory.store_table(host, id, Some(&table.stored));
        } else {
            self.drop_table(id, host);
            table.pending = None;
        }
        self.watching.announced.remove(&id);
        self.watching.refused.remove(&id);
        if table.is_seated() || self.watching.is_in_view(id) {
            self.tables.insert(id, table);
        }
        if is_older { self.drop_pending_move(id, host) } else { self.follow_pending_move(id, host) }
    }

    fn refuse_table(&mut self, id: TableId, cause: Cause, host: &dyn Host) {
        self.watching.refused.insert(id, cause);
        if cause == Cause::NoSuchTable {
            self.drop_table(id, host);
        }
    }

    fn hear_done(&mut self, id: u32, tables: Vec<TableId>, host: &dyn Host) -> Option<ClientEvent> {
        let command = self.requests.command_with(id)?.clone();
        if let Command::Act { table, act: Act::Move { .. } } = command {
            self.ask_again_for(table);
            return None;
        }
        self.requests.answer(id);
        self.watching.announced.extend(&tables);
        if command == Command::Forget {
            self.memory.erase(host);
            self.end_search();
            self.begin_again_with(None);
        }
        Some(ClientEvent::Granted(command, tables))
    }

    fn hear_refusal(&mut self, id: u32, cause: Cause, host: &dyn Host) {
        let Some(command) = self.requests.command_with(id).cloned() else { return };
        match (command, cause) {
            (Command::Act { table, act: Act::Move { .. } }, Cause::Stale) => return self.ask_again_for(table),
            (Command::Act { act: Act::Say { .. }, .. }, _) => self.refusal = Some(cause),
            // It stays, and is sent again in a moment.
            (_, Cause::TooFast) => return,
            (Command::Watch { table, .. }, _) => self.refuse_table(table, cause, host),
            (Command::Act { table, act: Act::Move { .. } }, _) => {
                self.refusal = Some(cause);
                self.drop_pending_move(table, host);
            }
            (Command::Seek, _) => {
                self.refusal = Some(cause);
                self.search = None;
            }
            _ => self.refusal = Some(cause),
        }
        self.requests.answer(id);
    }

    /// Only the table itself can settle what became of a move, and it has not come.
    fn ask_again_for(&mut self, id: TableId) {
        self.watching.asked.remove(&id);
    }

    fn hear_of_search(&mut self, others: u32, table: Option<TableId>) -> Option<ClientEvent> {
        self.search.as_mut()?.others = Some(others);
        let table = table?;
        self.end_search();
        self.watching.announced.insert(table);
        Some(ClientEvent::Paired(table))
    }
}
