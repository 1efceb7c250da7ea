//! The real program is killed while real pages play through it.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use rustix::process::Signal;
use tamarack_play::app::Event;
use tamarack_play::context::Effect;
use tamarack_play::online::{SocketNews, SocketOrder};
use tamarack_protocol::{News, Table};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::browser::*;
use crate::support::{Database, PATIENCE, Program};

const KILLS: usize = 100;

struct Page {
    game: Game,
    socket: Option<WebSocket<TcpStream>>,
    /// The place among the servers of the one that it reaches next.
    next_server: usize,
}

struct Duel {
    /// As behind a balancer, each try reaches the next of them, dead or alive.
    servers: Vec<SocketAddr>,
    pages: Vec<Page>,
    /// The newest table that any page has been sent.
    confirmed: Option<Table>,
    moves: usize,
    dice: Dice,
}

impl Page {
    fn obey(&mut self, servers: &[SocketAddr]) {
        let orders: Vec<Effect> = self.game.effects.drain(..).collect();
        for order in orders {
            match order {
                Effect::Socket(SocketOrder::Open(_)) => {
                    self.socket = connect(servers[self.next_server % servers.len()]);
                    self.next_server += 1;
                    self.game.send(Event::Socket(if self.socket.is_some() {
                        SocketNews::Opened
                    } else {
                        SocketNews::Closed
                    }));
                }
                Effect::Socket(SocketOrder::Send(message)) => {
                    drop(self.socket.as_mut().map(|socket| socket.send(message.into())))
                }
                Effect::Socket(SocketOrder::Close) => self.socket = None,
                _ => {}
            }
        }
    }

    /// The next message, if one comes in a moment.
    fn hear(&mut self) -> Option<String> {
        let Some(socket) = &mut self.socket else {
            // Nobody has to sit through its wait for the next try.
            self.game.device.clock.set(self.game.view().wake_at?);
            self.game.wait(0.0);
            return None;
        };
        match socket.read() {
            Ok(Message::Text(message)) => {
                self.game.send(Event::Socket(SocketNews::Message(message.to_string())));
                return Some(message.to_string());
            }
            Ok(_) => {}
            Err(tungstenite::Error::Io(fault)) if fault.kind() == ErrorKind::WouldBlock => {}
            Err(_) => {
                self.socket = None;
                self.game.send(Event::Socket(SocketNews::Closed));
            }
        }
        None
    }
}

fn connect(server: SocketAddr) -> Option<WebSocket<TcpStream>> {
    let (socket, _) = tungstenite::client(format!("ws://{server}/play"), TcpStream::connect(server).ok()?).ok()?;
    socket.get_ref().set_read_timeout(Some(Duration::from_micros(200))).ok()?;
    socket.get_ref().set_nodelay(true).ok()?;
    Some(socket)
}

impl Duel {
    /// The maker is on the first of the servers, and the guest on the last.
    fn begin(servers: Vec<SocketAddr>) -> Self {
        let mut all = Self { servers, pages: Vec::new(), confirmed: None, moves: 0, dice: Dice::new(1) };
        all.open("", 0);
        all.pages[0].game.press(AtHome::Friends);
        all.pages[0].game.press(InFriends::Invite);
        all.run_until(|all| all.pages[0].game.followed().is_some());
        all.open(&all.pages[0].game.address(), all.servers.len() - 1);
        all.run_until(|all| all.pages[1].game.offers(AtTable::Join));
        all.pages[1].game.press(AtTable::Join);
        all
    }

    fn open(&mut self, address: &str, next_server: usize) {
        self.pages.push(Page { game: Tab::default().open_visit(&visit(address)), socket: None, next_server });
    }

    /// Whether every page is connected, and has the newest table and no move on its way.
    fn is_settled(&self) -> bool {
        self.pages.iter().all(|page| {
            let is_current = page
                .game
                .followed()
                .is_some_and(|table| Some(table.table()) == self.confirmed.as_ref() && table.pending_path().is_none());
            is_current && page.game.app.context().online.is_connected()
        })
    }

    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "stuck: {:?}",
                self.pages.iter().map(|page| page.game.status()).collect::<Vec<_>>()
            );
            for page in 0..self.pages.len() {
                self.pages[page].obey(&self.servers);
                if let Some(News::Table(snapshot)) =
                    self.pages[page].hear().map(|message| serde_json::from_str(&message).unwrap())
                {
                    self.check(snapshot.table);
                }
            }
        }
    }

    /// Whatever the server says must agree with all that it has said before.
    fn check(&mut self, table: Table) {
        let before = self.confirmed.take().unwrap_or(table.clone());
        assert!(table.number != before.number || table == before, "{before:?} became {table:?}");
        let (older, newer) = if table.number < before.number { (table, before) } else { (before, table) };
        assert!(newer.round >= older.round);
        if newer.round == older.round {
            assert!(newer.moves.paths().take(older.moves.len()).eq(older.moves.paths()), "{older:?} became {newer:?}");
        }
        self.confirmed = Some(newer);
    }

    /// Makes the next move, with a rematch if need be, and sends it.
    fn send_move(&mut self) {
        let is_over = |all: &Self| all.pages.iter().all(|page| page.game.offers(AtTable::Rematch));
        self.run_until(|all| is_over(all) || all.pages.iter().any(|page| page.game.can_move()));
        if is_over(self) {
            for page in &mut self.pages {
                page.game.press(AtTable::Rematch);
            }
            return self.send_move();
        }
        let page = self.pages.iter_mut().find(|page| page.game.can_move()).unwrap();
        page.game.make_good_move(&mut self.dice);
        page.obey(&self.servers);
        self.moves += 1;
    }
}

#[test]
fn a_hundred_kills_lose_no_move_and_the_pages_carry_on_by_themselves() {
    let database = Database::sqlite();
    let mut program = Program::start(&database);
    let mut all = Duel::begin(vec![program.address]);

    for _ in 0..KILLS {
        for _ in 0..=all.dice.below(3) {
            all.send_move();
        }
        // So that the kill comes before, during or after the commit.
        let moment = Instant::now() + Duration::from_micros(all.dice.below(1500) as u64);
        if all.dice.one_in(3) {
            all.run_until(|_| Instant::now() >= moment)
        } else {
            while Instant::now() < moment {}
        }
        program.stop(Signal::KILL);
        program = Program::start(&database);
        all.servers = vec![program.address];
    }

    all.run_until(Duel::is_settled);
    let game = &all.pages[0].game;
    let finished: usize = game.profile().games().finished().iter().map(|save| save.game.moves.len()).sum();
    let under_way = if game.followed().unwrap().is_over() { 0 } else { game.record().moves.len() };
    assert_eq!(finished + under_way, all.moves);
}

#[tokio::test]
async fn the_page_of_a_process_that_is_killed_carries_on_through_the_other_within_five_seconds() {
    let database = Database::postgres().await;
    let [first, second] = [Program::start(&database), Program::start(&database)];
    let mut all = Duel::begin(vec![first.address, first.address, second.address]);
    for _ in 0..4 {
        all.send_move();
    }
    all.run_until(|all| all.pages[0].game.can_move());
    let server_of = |page: &Page| page.socket.as_ref().unwrap().get_ref().peer_addr().unwrap();
    assert_eq!([server_of(&all.pages[0]), server_of(&all.pages[1])], [first.address, second.address]);

    let killed_at = all.pages[0].game.device.clock.get();
    first.stop(Signal::KILL);
    all.send_move();
    all.run_until(Duel::is_settled);
    assert_eq!(server_of(&all.pages[0]), second.address);
    let waited = all.pages[0].game.device.clock.get() - killed_at;
    assert!((1..=5000).contains(&waited), "{waited} ms");
    assert_eq!(all.pages[1].game.record().moves.len(), 5);
}
