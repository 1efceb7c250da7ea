//! All that the page knows of its server, and what the screens ask of it.

use std::collections::BTreeMap;

use tamarack_protocol::{Act, Cause, Command, HouseRules, PassId, Path, Said, TableId};

use super::connection::{Connection, Due, Need, Reach, SocketOrder};
use super::followed::Followed;
use super::memory::{Memory, PendingMove};
use super::requests::{Requests, text_of};
use super::watching::{InView, Watching};
use crate::profile::Host;

pub struct Client {
    /// The address of the server's own page. Without one there is no online play, and all of this is idle.
    server: Option<String>,
    pub(super) memory: Memory,
    pub(super) key: Option<String>,
    pub(super) is_key_stored: bool,
    pub(super) connection: Connection,
    pub(super) requests: Requests,
    pub(super) watching: Watching,
    pub(super) tables: BTreeMap<TableId, Followed>,
    pub(super) welcome: Option<Welcome>,
    pub(super) search: Option<Search>,
    /// Why the player's last request was refused.
    pub(super) refusal: Option<Cause>,
    /// The device's time at this update.
    pub(super) now: u64,
    /// The server's time, and the device's when that was heard.
    pub(super) server_time: Option<(u64, u64)>,
    pub(super) orders: Vec<SocketOrder>,
}

pub(super) struct Welcome {
    pub address: Option<String>,
    pub push_key: String,
}

/// The search for an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    pub began_at: u64,
    /// How many others are connected, once the server has said so.
    pub others: Option<u32>,
    /// Whether it goes on while the player does something else.
    pub is_in_background: bool,
}

/// Something that the app must act on.
#[derive(Clone, Debug, PartialEq)]
pub enum ClientEvent {
    /// The server has granted this, and given the device a seat at these tables.
    Granted(Command, Vec<TableId>),
    Paired(TableId),
}

impl Client {
    pub fn new(server: Option<String>, host: &dyn Host) -> Self {
        let mut client = Self {
            memory: Memory::for_server(server.as_deref().unwrap_or_default()),
            server,
            key: None,
            is_key_stored: false,
            connection: Connection::new(),
            requests: Requests::default(),
            watching: Watching::default(),
            tables: BTreeMap::new(),
            welcome: None,
            search: None,
            refusal: None,
            now: 0,
            server_time: None,
            orders: Vec::new(),
        };
        client.read_storage(None, host);
        client
    }

    // What there is to know.

    pub fn server(&self) -> Option<&str> {
        self.server.as_deref()
    }

    pub fn reach(&self) -> Reach {
        self.connection.reach(self.now)
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_open()
    }

    /// Whether a seat would be lost with this tab, because storage has not taken the key.
    pub fn will_forget(&self) -> bool {
        self.key.is_some() && !self.is_key_stored
    }

    /// Whether the server may have anything of the player's.
    pub fn has_sat(&self, host: &dyn Host) -> bool {
        self.memory.has_sat(host) || !self.tables.is_empty()
    }

    /// Where the server says that others can reach it. `Some(None)` if only its own computer can.
    pub fn public_address(&self) -> Option<Option<&str>> {
        self.welcome.as_ref().map(|welcome| welcome.address.as_deref())
    }

    pub fn push_key(&self) -> Option<&str> {
        self.welcome.as_ref().map(|welcome| welcome.push_key.as_str())
    }

    pub fn table(&self, id: TableId) -> Option<&Followed> {
        self.tables.get(&id)
    }

    /// The table that a list of games knows by this id.
    pub fn listed_table(&self, id: &str) -> Option<TableId> {
        TableId::read(id).filter(|id| self.tables.contains_key(id))
    }

    /// Those that wait for the player come first, and then the newest.
    pub fn live_tables(&self) -> Vec<&Followed> {
        let mut live: Vec<&Followed> = self.tables.values().filter(|table| table.is_live()).collect();
        live.sort_by_key(|table| (!table.waits_for_player(), u64::MAX - table.changed_at()));
        live
    }

    /// How many tables wait for the player.
    pub fn waiting(&self) -> usize {
        self.tables.values().filter(|table| table.waits_for_player()).count()
    }

    /// Why a table cannot be shown, if the server has said.
    pub fn refusal_to_show(&self, id: TableId) -> Option<Cause> {
        self.watching.refusal(id)
    }

    pub fn refusal(&self) -> Option<Cause> {
        self.refusal
    }

    pub fn search(&self) -> Option<Search> {
        self.search
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    /// The server's time. Only the pace of the device's clock counts, so it does not matter if that is wrong.
    pub fn time_at(&self, table: &Followed) -> u64 {
        self.server_time.map_or(table.snapshot.now, |(server, heard_at)| server + self.now.saturating_sub(heard_at))
    }

    pub fn is_asking(&self, is_it: impl Fn(&Command) -> bool) -> bool {
        self.requests.commands().any(is_it)
    }

    /// The acts at this table that wait for an answer, the latest first.
    pub fn asked_at(&self, id: TableId) -> impl Iterator<Item = &Act> {
        self.requests.commands().rev().filter_map(move |command| match command {
            Command::Act { table, act } if *table == id => Some(act),
            _ => None,
        })
    }

    /// The table's rules, or those that the player has just chosen for it.
    pub fn rules_at(&self, table: &Followed) -> HouseRules {
        let asked = self
            .asked_at(table.table().id)
            .find_map(|act| if let Act::Arrange { rules } = act { Some(*rules) } else { None });
        asked.unwrap_or(table.table().rules)
    }

    // What the player asks for.

    /// Gives the device its key, unless it has one. The server has yet to hear of it.
    pub fn make_key(&mut self, host: &dyn Host) {
        if self.key.is_none() {
            self.key =
                Some(self.memory.key(host).unwrap_or_else(|| format!("{:016x}{:016x}", host.random(), host.random())));
        }
        if let Some(key) = self.key.as_ref().filter(|_| !self.is_key_stored) {
            self.is_key_stored = self.memory.store_key(host, key);
        }
    }

    pub fn new_pass(host: &dyn Host) -> PassId {
        let halves = [host.random().to_le_bytes(), host.random().to_le_bytes()];
        PassId::from_bytes(std::array::from_fn(|place| halves[place % 2][place / 2]))
    }

    pub fn ask(&mut self, command: Command) {
        self.refusal = None;
        self.requests.add(command);
    }

    pub fn act(&mut self, table: TableId, act: Act) {
        self.ask(Command::Act { table, act });
    }

    pub fn withdraw(&mut self, is_unwanted: impl Fn(&Command) -> bool) {
        self.requests.withdraw(is_unwanted);
    }

    pub fn dismiss_refusal(&mut self) {
        self.refusal = None;
    }

    /// It is stored first, so that it outlasts a reload, and then sent until it is answered.
    pub fn make_move(&mut self, id: TableId, step: u32, path: Path, host: &dyn Host) {
        let Some(table) = self.tables.get_mut(&id).filter(|table| table.pending.is_none()) else { return };
        let pending = PendingMove { step, path };
        self.memory.store_pending_move(host, id, Some(&pending));
        table.pending = Some(pending);
        self.refusal = None;
        self.follow_pending_move(id, host);
    }

    pub fn take_phrase(&mut self, id: TableId) -> Option<Said> {
        self.tables.get_mut(&id)?.unheard.take()
    }

    /// It goes from the list at once. If the server never hears of that, it lists the table again some day.
    pub fn leave(&mut self, id: TableId, host: &dyn Host) {
        self.act(id, Act::Leave);
        self.drop_table(id, host);
    }

    pub fn begin_search(&mut self, host: &dyn Host) {
        let began_at = self.search.map_or_else(|| host.now(), |search| search.began_at);
        self.search = Some(Search { began_at, others: None, is_in_background: false });
        self.withdraw(|command| *command == Command::StopSeeking);
        self.ask(Command::Seek);
    }

    pub fn search_in_background(&mut self) {
        if let Some(search) = &mut self.search {
            search.is_in_background = true;
        }
    }

    pub fn end_search(&mut self) {
        if self.search.take().is_some() {
            self.withdraw(|command| *command == Command::Seek);
            // A search ends with its connection anyway.
            if self.is_connected() {
                self.requests.add(Command::StopSeeking);
            }
        }
    }

    // Its part in an update.

    /// The page has become visible, or the network has changed.
    pub fn wake(&mut self, host: &dyn Host) {
        if self.server.is_some() && self.connection.wake(host.now()) {
            self.orders.push(SocketOrder::Send(text_of(None, Command::Ping)));
        }
    }

    pub fn read_clock(&mut self, host: &dyn Host) {
        if self.server.is_some() {
            self.now = host.now();
        }
    }

    fn need(&self) -> Need {
        let is_players = |command: &Command| !matches!(command, Command::Watch { .. } | Command::Unwatch { .. });
        if self.watching.is_looking() || self.search.is_some() || self.is_asking(is_players) {
            Need::Urgent
        } else if self.wanted_tables().is_empty() {
            Need::None
        } else {
            Need::Background
        }
    }

    /// Returns what to do with the socket.
    pub fn advance(&mut self, in_view: Option<InView>, host: &dyn Host) -> Vec<SocketOrder> {
        let Some(server) = self.server.clone() else { return Vec::new() };
        self.look_at(in_view);
        match self.connection.advance(self.need(), self.now) {
            Some(Due::Open) => {
                self.make_key(host);
                self.orders.push(SocketOrder::Open(format!("ws{}play", server.trim_start_matches("http"))));
            }
            Some(Due::Ping) => self.orders.push(SocketOrder::Send(text_of(None, Command::Ping))),
            Some(Due::Close) => self.orders.push(SocketOrder::Close),
            None => {}
        }
        if self.is_connected() {
            self.ask_for_wanted_tables();
            self.orders.extend(self.requests.take_due(self.now).into_iter().map(SocketOrder::Send));
        }
        std::mem::take(&mut self.orders)
    }

    /// When `advance` has something to do, by the device's clock.
    pub fn wake_at(&self) -> Option<u64> {
        let resend_at = self.requests.wake_at().filter(|_| self.is_connected());
        self.connection.wake_at(self.need(), self.now).into_iter().chain(resend_at).min()
    }
}
