//! One tab of a browser. It outlasts the pages that are loaded in it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use tamarack_engine::{Level, Players};
use tamarack_play::app::{App, Event};
use tamarack_play::context::{LinkTarget, Visit};
use tamarack_play::profile::settings::{Setting, Settings};
use tamarack_play::profile::statistics::Tally;
use tamarack_play::profile::{Area, Host, Profile, Unavailable};

use super::device::Device;
use super::game::Game;

#[derive(Clone, Default)]
pub struct Tab {
    pub device: Rc<Device>,
    /// Its `sessionStorage`.
    pub values: Rc<RefCell<BTreeMap<String, String>>>,
}

/// A visit to an address, given by what follows its `?`, such as `players=3&level=hard`. Moves take no time.
pub fn visit(address: &str) -> Visit {
    let (query, fragment) = address.split_once('#').unwrap_or((address, ""));
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    Visit {
        parameters: pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
        fragment: fragment.to_owned(),
        link_target: LinkTarget::Address("https://example.com/".to_owned()),
        may_be_returning: true,
        reduced_motion: true,
        languages: ["de", "en"].map(|code| (code.to_owned(), code.to_owned())).to_vec(),
        has_fullscreen: true,
        ..Visit::default()
    }
}

impl Tab {
    /// A new tab on the same device. A page hears of another tab's work only by `Event::StorageChanged`.
    pub fn another(&self) -> Self {
        Self { device: self.device.clone(), values: Rc::default() }
    }

    /// Opens the page, or reloads it.
    pub fn open(&self, address: &str) -> Game {
        self.open_visit(&visit(address))
    }

    pub fn open_visit(&self, visit: &Visit) -> Game {
        let app = App::new(Box::new(self.clone()), visit);
        let mut game = Game { app, device: self.device.clone(), effects: Vec::new() };
        game.send(Event::Visible(true));
        game
    }

    /// Stores a game, and continues it.
    pub fn continue_from(&self, id: &str, game: &str) -> Game {
        self.save(id, game);
        let mut game = self.open("");
        game.continue_game(id);
        game
    }

    // Preparing storage.

    pub fn set(&self, name: &str, text: &str) {
        self.device.values.borrow_mut().insert(format!("tamarack.{name}"), text.to_owned());
    }

    /// Stores an ordinary, counted game against Easy, in format 1.
    pub fn save(&self, id: &str, game: &str) {
        let save = serde_json::json!({ "version": 1, "value": {
            "id": id, "firstId": id, "savedAt": 0, "source": "menu", "game": game, "friends": [], "level": "easy",
            "seed": "1", "assisted": false, "counted": false,
        }});
        self.set(&format!("game.{id}"), &save.to_string());
    }

    /// Stores a setting, as if it had been chosen on an earlier visit.
    pub fn prefer(&self, setting: Setting) {
        self.profile().choose(setting);
    }

    /// Leaves room for only this many more bytes.
    pub fn fill(&self, spare: usize) {
        self.device.room.set(Some(self.device.bytes_used() + spare));
    }

    // Reading storage.

    pub fn get(&self, name: &str) -> Option<String> {
        self.device.values.borrow().get(&format!("tamarack.{name}")).cloned()
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.device.values.borrow().clone()
    }

    /// What a new tab would find.
    pub fn profile(&self) -> Profile {
        Profile::new(Box::new(self.another()), Settings::default())
    }

    /// The stored duels at this level.
    pub fn tally(&self, level: Level) -> Tally {
        self.profile().statistics().tally(Players::Two, level.into())
    }

    fn area(&self, area: Area) -> Result<&RefCell<BTreeMap<String, String>>, Unavailable> {
        match area {
            _ if self.device.is_blocked.get() => Err(Unavailable),
            Area::Tab => Ok(&self.values),
            Area::Device => Ok(&self.device.values),
        }
    }
}

impl Host for Tab {
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.area(area)?.borrow().get(key).cloned())
    }

    fn write(&self, area: Area, key: &str, value: Option<&str>) -> Result<(), Unavailable> {
        let values = self.area(area)?;
        match value {
            Some(value) if area == Area::Device && !self.device.has_room_for(key, value) => return Err(Unavailable),
            Some(value) => values.borrow_mut().insert(key.to_owned(), value.to_owned()),
            None => values.borrow_mut().remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        Ok(self.area(Area::Device)?.borrow().keys().cloned().collect())
    }

    fn now(&self) -> u64 {
        self.device.now()
    }

    fn zone(&self) -> i32 {
        self.device.zone.get()
    }

    fn random(&self) -> u64 {
        self.device.random()
    }
}
