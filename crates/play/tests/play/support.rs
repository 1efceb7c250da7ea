//! A device in memory, and shorthand for playing on it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tamarack_engine::{Hole, Move};
use tamarack_play::app::{App, Command, Visit};
use tamarack_play::host::{Area, Host, Unavailable};
use tamarack_play::json::Json;
use tamarack_play::session::{Answer, Intent};
use tamarack_play::text::review;
use tamarack_play::text::status::Status;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[derive(Default)]
pub struct Device {
    pub values: RefCell<BTreeMap<String, String>>,
    pub is_blocked: Cell<bool>,
    pub is_full: Cell<bool>,
    ticks: Cell<u64>,
}

#[derive(Clone, Default)]
pub struct Tab {
    pub device: Rc<Device>,
    pub values: Rc<RefCell<BTreeMap<String, String>>>,
}

impl Tab {
    pub fn another(&self) -> Self {
        Self { device: self.device.clone(), ..Self::default() }
    }

    pub fn set(&self, name: &str, text: &str) {
        self.device.values.borrow_mut().insert(format!("tamarack.{name}"), text.to_owned());
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.device.values.borrow().get(&format!("tamarack.{name}")).cloned()
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.device.values.borrow().clone()
    }

    /// Opens, or reloads, the page with a query such as `players=3&level=hard`.
    pub fn open(&self, query: &str) -> Game {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let parameters = pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        App::new(self.clone(), Visit { parameters, may_be_returning: true, reduced_motion: true, ..Visit::default() })
    }

    /// Continues an ordinary, counted game from `game`.
    pub fn continue_from(&self, id: &str, game: &str) -> Game {
        let save = serde_json::json!({ "version": 1, "value": {
            "id": id, "firstId": id, "savedAt": 0, "source": "menu", "game": game, "friends": [], "level": "easy",
            "seed": "1", "assisted": false, "counted": false,
        }});
        self.set(&format!("game.{id}"), &save.to_string());
        let mut app = self.open("");
        app.handle(Command::Continue(id.to_owned()));
        app
    }

    fn area(&self, area: Area) -> Result<&RefCell<BTreeMap<String, String>>, Unavailable> {
        let values = if area == Area::Tab { &self.values } else { &self.device.values };
        if self.device.is_blocked.get() { Err(Unavailable) } else { Ok(values) }
    }
}

fn json_of(value: Value) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Bool(value) => Json::Bool(value),
        Value::Number(number) => Json::Number(number.as_f64().unwrap()),
        Value::String(text) => Json::Text(text),
        Value::Array(items) => Json::List(items.into_iter().map(json_of).collect()),
        Value::Object(fields) => Json::Object(fields.into_iter().map(|(key, value)| (key, json_of(value))).collect()),
    }
}

impl Host for Tab {
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.area(area)?.borrow().get(key).cloned())
    }

    fn write(&self, area: Area, key: &str, value: Option<&str>) -> Result<(), Unavailable> {
        let mut values = self.area(area)?.borrow_mut();
        match value {
            Some(_) if self.device.is_full.get() => return Err(Unavailable),
            Some(value) => values.insert(key.to_owned(), value.to_owned()),
            None => values.remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        Ok(self.area(Area::Device)?.borrow().keys().cloned().collect())
    }

    fn parse_json(text: &str) -> Result<Json, String> {
        serde_json::from_str(text).map(json_of).map_err(|error| error.to_string())
    }

    fn to_json(value: &Json) -> String {
        serde_json::to_string(value).unwrap()
    }

    fn now(&self) -> f64 {
        self.random() as f64
    }

    fn random(&self) -> u64 {
        self.device.ticks.replace(self.device.ticks.get() + 1) + 1
    }
}

pub type Game = App<Tab>;

pub fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

/// A position with each seat's marbles on the named holes.
pub fn position(marbles: &[(char, &str)], turn: u8, played: u32) -> String {
    let mut text = String::new();
    for hole in Hole::all() {
        let name = hole.to_string();
        if hole.index() > 0 && &name[1..] == "1" {
            text.push('/');
        }
        text.push(marbles.iter().find(|(_, holes)| holes.split(' ').any(|h| h == name)).map_or('.', |&(seat, _)| seat));
    }
    format!("{text} {turn} {played}")
}

/// Red can hop from I1 to I3, I5 and I7, and from L1 to L3 alone.
pub fn ladder() -> String {
    position(&[('0', "I1 L1 N1 N2 O1 O2 O3 P1 P2 Q1"), ('3', "I2 I4 I6 L2 A1 B1 B2 C1 C2 C3")], 0, 20)
}

/// Red, to move, wins by E5-D1. Blue would then win by M5-N1.
pub fn last_moves() -> String {
    position(&[('0', "A1 B1 B2 C1 C2 C3 D2 D3 D4 E5"), ('3', "Q1 P1 P2 O1 O2 O3 N2 N3 N4 M5")], 0, 80)
}

pub fn playing(game: &str) -> Game {
    Tab::default().open(&format!("game={game}"))
}

pub trait Playing {
    fn intend(&mut self, intent: Intent);
    fn tap(&mut self, holes: &str);
    fn answer(&mut self, played: &str);
    /// Makes any legal move for whoever is on turn, until it is a person's again.
    fn round(&mut self);
    fn moves(&self) -> String;
    fn status(&self) -> String;
}

impl Playing for Game {
    fn intend(&mut self, intent: Intent) {
        self.handle(Command::Game(intent));
    }

    fn tap(&mut self, holes: &str) {
        holes.split(' ').for_each(|name| self.intend(Intent::Tap(hole(name))));
    }

    fn answer(&mut self, played: &str) {
        let question = self.question().expect("a camper is being asked");
        self.intend(Intent::Answer(Box::new(question), Ok(Answer::Move(played.parse().unwrap()))));
    }

    fn round(&mut self) {
        let first_move = |game: &Self| game.session().history().decided().moves()[0];
        if let (Move::Marble { from, to }, None) = (first_move(self), self.question()) {
            self.tap(&format!("{from} {to}"));
            self.intend(Intent::EndTurn);
        }
        while self.question().is_some() {
            self.answer(&first_move(self).to_string());
        }
    }

    fn moves(&self) -> String {
        self.session().history().record().moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    fn status(&self) -> String {
        let Status { headline, detail, spoken, .. } =
            self.review().map_or_else(|| Status::of(self.session()), review::status);
        format!("{headline} {detail} {spoken}").trim().to_owned()
    }
}
