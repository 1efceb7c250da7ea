//! Pages and a server in one thread, with a made-up clock, and a network that can do its worst.

use std::net::Ipv4Addr;
use std::ops::{Index, IndexMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tamarack_engine::Players;
use tamarack_play::app::Event;
use tamarack_play::context::Effect;
use tamarack_play::online::{SocketNews, SocketOrder};
use tamarack_play::profile::settings::Setting;
use tamarack_server::camp::{Camp, Config, Inbox, Visitor};
use tamarack_server::limits::{Limits, quota};
use tamarack_server::store::Location;
use tamarack_server::time::BEAT_MS;
use tempfile::TempDir;

use super::browser::*;

const START_MS: u64 = 1_800_000_000_000;

/// What the network does to each message. The chances are in hundredths.
#[derive(Clone, Copy, Default)]
pub struct Weather {
    pub dropped: usize,
    pub doubled: usize,
    pub longest_delay_ms: usize,
}

pub struct Page {
    pub tab: Tab,
    pub game: Game,
    /// Nothing gets through, but its socket still looks open.
    pub is_cut_off: bool,
    /// How far its device's clock is ahead.
    pub clock_error_ms: u64,
    wire: Option<Wire>,
}

struct Wire {
    /// There is none while the server is down.
    visitor: Option<(Visitor, Inbox)>,
    /// Each with the time of its arrival.
    up: Vec<(u64, String)>,
    down: Vec<(u64, SocketNews)>,
}

pub struct World {
    pub pages: Vec<Page>,
    pub weather: Weather,
    pub dice: Dice,
    pub camp: Option<Arc<Camp>>,
    clock: Arc<AtomicU64>,
    folder: TempDir,
}

impl Index<usize> for World {
    type Output = Game;

    fn index(&self, page: usize) -> &Game {
        &self.pages[page].game
    }
}

impl IndexMut<usize> for World {
    fn index_mut(&mut self, page: usize) -> &mut Game {
        &mut self.pages[page].game
    }
}

impl World {
    pub async fn new(seed: u64) -> Self {
        let mut world = Self {
            pages: Vec::new(),
            weather: Weather::default(),
            dice: Dice::new(seed),
            camp: None,
            clock: Arc::new(AtomicU64::new(START_MS)),
            folder: TempDir::new().unwrap(),
        };
        world.start_server().await;
        // Play time stands still for the first seconds.
        world.pass(5000).await;
        world
    }

    /// Pages 0 and 1 are Mia and Tom, in a duel that Mia opens.
    pub async fn duel() -> Self {
        Self::table_for(2, |_| {}).await
    }

    /// Each has a device of their own. `arrange` is given the maker's page, with the table's rules open.
    pub async fn table_for(people: usize, arrange: impl FnOnce(&mut Game)) -> Self {
        let mut world = Self::new(1).await;
        world.seat(people, arrange).await;
        world
    }

    pub async fn seat(&mut self, people: usize, arrange: impl FnOnce(&mut Game)) {
        let maker = self.invite("Mia").await;
        self[maker].press(AtTable::TableRules);
        self[maker].press(InTableRules::Choose(Setting::Players(Players::from_count(people).unwrap())));
        arrange(&mut self[maker]);
        self[maker].close_sheets();
        self.deliver().await;
        for name in ["Tom", "Ada", "Ben", "Eve", "Kim"].into_iter().take(people - 1) {
            self.join(maker, name).await;
        }
        self[maker].try_press(AtTable::Start);
        self.deliver().await;
    }

    pub async fn invite(&mut self, name: &str) -> usize {
        let page = self.open(Tab::default(), "");
        self[page].press(AtHome::Friends);
        self[page].press(InFriends::Rename(name.to_owned()));
        self[page].press(InFriends::Invite);
        self.deliver().await;
        page
    }

    /// A new device opens the link that `inviter` has in its address bar.
    pub async fn follow_link_of(&mut self, inviter: usize) -> usize {
        let page = self.open(Tab::default(), &self[inviter].address());
        self.deliver().await;
        page
    }

    pub async fn join(&mut self, inviter: usize, name: &str) -> usize {
        let page = self.follow_link_of(inviter).await;
        self[page].press(AtTable::Rename(name.to_owned()));
        self[page].press(AtTable::Join);
        self.deliver().await;
        page
    }

    /// Each is made by whichever page can.
    pub async fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            let page = self.pages.iter_mut().find(|page| page.game.can_move()).expect("somebody is on turn");
            page.game.make_good_move(&mut self.dice);
            self.deliver().await;
        }
    }

    // Pages.

    pub fn open(&mut self, tab: Tab, address: &str) -> usize {
        tab.device.clock.set(tab.device.clock.get().max(self.now()));
        let game = tab.open_visit(&visit(address));
        self.pages.push(Page { tab, game, is_cut_off: false, clock_error_ms: 0, wire: None });
        self.pages.len() - 1
    }

    pub fn reload(&mut self, page: usize) {
        self.go_to(page, &self[page].address());
    }

    /// Loads the page anew at this address.
    pub fn go_to(&mut self, page: usize, address: &str) {
        let page = &mut self.pages[page];
        page.wire = None;
        page.game = page.tab.open_visit(&visit(address));
    }

    /// Both sides notice at once.
    pub fn break_socket(&mut self, page: usize) {
        if self.pages[page].wire.take().is_some() {
            self[page].send(Event::Socket(SocketNews::Closed));
        }
    }

    // The server.

    pub fn database_file(&self) -> std::path::PathBuf {
        self.folder.path().join("tables.sqlite")
    }

    pub async fn start_server(&mut self) {
        let clock = self.clock.clone();
        let config = Config {
            database: Location::File(self.database_file()),
            address: Some(SITE.to_owned()),
            // These limits go by the real clock, and here minutes pass in a moment.
            limits: Limits { messages: quota(1_000_000, Duration::from_millis(1)), ..Limits::default() },
            clock: Arc::new(move || clock.load(Ordering::Relaxed)),
            http_sender: Arc::new(|_| None),
        };
        self.camp = Some(Camp::open(config).await.unwrap());
    }

    /// Whatever was on its way is lost, and nobody is marked as away.
    pub async fn kill_server(&mut self) {
        for page in 0..self.pages.len() {
            if let Some((visitor, _)) = self.pages[page].wire.as_mut().and_then(|wire| wire.visitor.take()) {
                visitor.leave_quietly();
            }
            self.break_socket(page);
        }
        if let Some(camp) = self.camp.take() {
            camp.settle().await;
            camp.close().await;
        }
    }

    // Time and the network.

    fn now(&self) -> u64 {
        self.clock.load(Ordering::Relaxed)
    }

    pub async fn pass(&mut self, ms: u64) {
        for _ in 0..ms.div_ceil(BEAT_MS) {
            let now = self.clock.fetch_add(BEAT_MS, Ordering::Relaxed) + BEAT_MS;
            if let Some(camp) = &self.camp {
                // With the database gone they fail, as they do in the real loop.
                camp.beat().await.ok();
                camp.enforce_deadlines().await.ok();
                camp.pair_seekers().await.ok();
                camp.look_for_changes().await.ok();
            }
            for page in &mut self.pages {
                let clock = &page.tab.device.clock;
                clock.set(clock.get().max(now + page.clock_error_ms));
                let view = page.game.view();
                if view.is_animating || view.wake_at.is_some_and(|at| at <= clock.get()) {
                    page.game.wait(BEAT_MS as f64);
                }
            }
            self.deliver().await;
        }
    }

    /// Carries every message that is due, and every answer to those, until all is quiet.
    pub async fn deliver(&mut self) {
        loop {
            let mut carried = 0;
            for page in 0..self.pages.len() {
                carried += self.carry_up(page).await;
            }
            if let Some(camp) = &self.camp {
                camp.settle().await;
            }
            for page in 0..self.pages.len() {
                carried += self.carry_down(page);
            }
            if carried == 0 {
                return;
            }
        }
    }

    /// When a message arrives: never, once or twice.
    fn arrivals(&mut self, page: usize) -> Vec<u64> {
        let Weather { dropped, doubled, longest_delay_ms } = self.weather;
        if self.pages[page].is_cut_off || self.dice.below(100) < dropped {
            return Vec::new();
        }
        let copies = if self.dice.below(100) < doubled { 2 } else { 1 };
        (0..copies).map(|_| self.now() + self.dice.below(longest_delay_ms + 1) as u64).collect()
    }

    async fn carry_up(&mut self, page: usize) -> usize {
        let orders =
            self[page].effects.extract_if(.., |effect| matches!(effect, Effect::Socket(_))).collect::<Vec<_>>();
        for order in &orders {
            match order {
                Effect::Socket(SocketOrder::Open(_)) => self.pages[page].wire = Some(self.dial(page)),
                Effect::Socket(SocketOrder::Send(message)) => {
                    let copies = self.arrivals(page).into_iter().map(|at| (at, message.clone()));
                    if let Some(wire) = &mut self.pages[page].wire {
                        wire.up.extend(copies);
                    }
                }
                _ => self.pages[page].wire = None,
            }
        }
        let now = self.now();
        let Some(Wire { visitor: Some((visitor, _)), up, .. }) = &mut self.pages[page].wire else {
            return orders.len();
        };
        let arrived: Vec<_> = up.extract_if(.., |(at, _)| *at <= now).collect();
        for (_, message) in &arrived {
            visitor.receive(message).await;
        }
        orders.len() + arrived.len()
    }

    fn dial(&self, page: usize) -> Wire {
        let camp = self.camp.clone().filter(|_| !self.pages[page].is_cut_off);
        let visitor = camp.map(|camp| Visitor::arrive(camp, Ipv4Addr::LOCALHOST.into(), None).unwrap());
        let answer = if visitor.is_some() { SocketNews::Opened } else { SocketNews::Closed };
        Wire { visitor, up: Vec::new(), down: vec![(0, answer)] }
    }

    fn carry_down(&mut self, page: usize) -> usize {
        let mut sent = Vec::new();
        if let Some(Wire { visitor: Some((_, inbox)), .. }) = &mut self.pages[page].wire {
            sent.extend(std::iter::from_fn(|| inbox.messages.try_recv().ok()));
        }
        let mut on_their_way = Vec::new();
        for message in sent {
            on_their_way.extend(self.arrivals(page).into_iter().map(|at| (at, SocketNews::Message(message.clone()))));
        }
        let now = self.now();
        let Some(wire) = &mut self.pages[page].wire else { return 0 };
        wire.down.extend(on_their_way);
        let arrived: Vec<_> = wire.down.extract_if(.., |(at, _)| *at <= now).collect();
        for (_, news) in &arrived {
            self[page].send(Event::Socket(news.clone()));
        }
        arrived.len()
    }
}
