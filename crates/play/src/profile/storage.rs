//! Named values in storage that may be blocked, full, damaged or written by a later release.
//!
//! Reads and writes never fail. What the device will not take waits here, and in the tab's own storage so that it
//! outlasts a reload, and is written as soon as there is room.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format::{Damage, Kind, Stored, decode, encode, read_fields};
use super::host::{Area, Host, Unavailable};

/// Portals share one origin among many games.
const PREFIX: &str = "tamarack.";
/// This is followed by the name of a value that could not be read, and a number.
pub(super) const BACKUP: &str = "backup.";
/// The tab's copy of what is waiting.
const WAITING: &str = "waiting";

/// Something that the player should hear about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is blocked or full.
    Unavailable,
    /// A value could not be read. Without room for a backup, it was left where it is.
    Damaged { kind: Kind, has_backup: bool },
    /// A value comes from a later release, and was left alone.
    Newer(Kind),
}

/// A write or a removal that the device has yet to get.
#[derive(Clone, Serialize, Deserialize)]
struct Change {
    /// `None` for a removal.
    text: Option<String>,
    /// What the device had. If it has something else by now, another tab has written that, and it must stay.
    replaces: Option<String>,
    /// The names that must be written first, because they take this value's place.
    after: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct Waiting {
    changes: BTreeMap<String, Change>,
}

impl Stored for Waiting {
    const KIND: Kind = Kind::Game;

    fn read(_: u64, value: &Value) -> Result<Self, Damage> {
        read_fields(value, &["changes"])
    }
}

pub struct Storage {
    pub host: Box<dyn Host>,
    waiting: Waiting,
    /// Whether something has happened that could let a waiting change through, or that the tab's copy lacks.
    should_retry: bool,
    /// Where the device's text must never be replaced, what this visit uses in its place.
    stand_ins: BTreeMap<String, Option<String>>,
    /// The names and texts of waiting writes that another tab has overtaken.
    overtaken: Vec<(String, String)>,
    troubles: Vec<Trouble>,
    troubles_told: usize,
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

/// The name in a key of the browser's, unless that is somebody else's.
pub(super) fn name_in(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}

/// The names that backups of the value called `name` can have, in the order in which they are used.
pub(super) fn backup_names(name: &str) -> impl Iterator<Item = String> {
    (1_u64..).map(move |number| format!("{BACKUP}{name}.{number}"))
}

impl Storage {
    pub fn new(host: Box<dyn Host>) -> Self {
        let mut storage = Self {
            host,
            waiting: Waiting::default(),
            should_retry: false,
            stand_ins: BTreeMap::new(),
            overtaken: Vec::new(),
            troubles: Vec::new(),
            troubles_told: 0,
        };
        storage.waiting = storage.load_from_tab(WAITING).unwrap_or_default();
        storage.retry_soon();
        storage
    }

    /// Whether nothing can be stored or read at all.
    pub fn is_blocked(&self) -> bool {
        self.on_device(WAITING).is_err()
    }

    pub fn has_waiting_changes(&self) -> bool {
        !self.waiting.changes.is_empty()
    }

    /// The name of every value, in order.
    pub fn names(&mut self) -> BTreeSet<String> {
        let keys = self.host.keys().unwrap_or_else(|Unavailable| {
            self.note(Trouble::Unavailable);
            Vec::new()
        });
        let on_device = keys.iter().filter_map(|key| name_in(key)).map(str::to_owned);
        on_device.chain(self.waiting.changes.keys().cloned()).chain(self.stand_ins.keys().cloned()).collect()
    }

    /// The text called `name`, as it would be if the device had taken everything.
    pub fn text(&mut self, name: &str) -> Option<String> {
        if let Some(stand_in) = self.stand_ins.get(name) {
            return stand_in.clone();
        }
        self.drop_if_overtaken(name);
        match self.waiting.changes.get(name) {
            Some(change) => change.text.clone(),
            None => self.on_device(name).ok()?,
        }
    }

    /// The same, but a text that must never be replaced is given as the device has it.
    pub fn text_to_export(&mut self, name: &str) -> Option<String> {
        if self.is_untouchable(name) { self.on_device(name).ok()? } else { self.text(name) }
    }

    /// The value called `name`. A text that cannot be read is set aside.
    pub fn load<T: Stored>(&mut self, name: &str) -> Option<T> {
        let text = self.text(name)?;
        self.decode_or_set_aside(Area::Device, name, &text)
    }

    pub fn write(&mut self, name: &str, text: String) {
        self.change(name, Some(text), Vec::new());
    }

    pub fn remove(&mut self, name: &str) {
        self.change(name, None, Vec::new());
    }

    /// Removes a value from the device only once the `successors`, which take its place, are there.
    pub fn remove_after(&mut self, name: &str, successors: Vec<String>) {
        self.change(name, None, successors);
    }

    fn change(&mut self, name: &str, text: Option<String>, after: Vec<String>) {
        if let Some(stand_in) = self.stand_ins.get_mut(name) {
            *stand_in = text;
            return;
        }
        // This change may free room, or replace one that is waiting.
        self.retry_soon();
        let change = Change { text, replaces: self.on_device(name).unwrap_or_default(), after };
        if self.try_change(name, &change) {
            self.waiting.changes.remove(name);
        } else {
            self.waiting.changes.insert(name.to_owned(), change);
            self.should_retry = true;
        }
    }

    fn try_change(&self, name: &str, change: &Change) -> bool {
        let must_wait = change.after.iter().any(|successor| self.waiting.changes.contains_key(successor));
        !must_wait && self.set_on_device(name, change.text.as_deref()).is_ok()
    }

    /// There may be room now.
    pub fn retry_soon(&mut self) {
        self.should_retry |= self.has_waiting_changes();
    }

    /// Gives the device what it will take of the waiting changes, and keeps a copy of the rest in the tab.
    pub fn retry(&mut self) {
        if !self.should_retry {
            return;
        }
        let mut names: Vec<String> = self.waiting.changes.keys().cloned().collect();
        names.sort_by_key(|name| !self.waiting.changes[name].after.is_empty());
        for name in names {
            self.drop_if_overtaken(&name);
            if self.waiting.changes.get(&name).is_some_and(|change| self.try_change(&name, change)) {
                self.waiting.changes.remove(&name);
            }
        }
        self.should_retry = false;
        if self.has_waiting_changes() {
            self.note(Trouble::Unavailable);
        }
        self.store_in_tab(WAITING, Some(&self.waiting).filter(|waiting| !waiting.changes.is_empty()));
    }

    fn drop_if_overtaken(&mut self, name: &str) {
        let Some(change) = self.waiting.changes.get(name) else { return };
        if self.on_device(name).is_ok_and(|text| text != change.replaces) {
            self.overtaken.extend(change.text.clone().map(|text| (name.to_owned(), text)));
            self.waiting.changes.remove(name);
            self.should_retry = true;
        }
    }

    /// The names and texts of the waiting writes that have been dropped, because another tab wrote those names first.
    pub fn take_overtaken(&mut self) -> Vec<(String, String)> {
        std::mem::take(&mut self.overtaken)
    }

    /// For an import, after which nothing from before it is wanted.
    pub fn forget_waiting_changes(&mut self) {
        self.retry_soon();
        self.waiting.changes.clear();
    }

    // The device itself, whatever is waiting.

    pub fn on_device(&self, name: &str) -> Result<Option<String>, Unavailable> {
        self.host.read(Area::Device, &key(name))
    }

    pub fn set_on_device(&self, name: &str, text: Option<&str>) -> Result<(), Unavailable> {
        self.host.write(Area::Device, &key(name), text)
    }

    pub fn is_untouchable(&self, name: &str) -> bool {
        self.stand_ins.contains_key(name)
    }

    // The tab's own values. They only lead back to where the player was, so it is no loss if they cannot be written.

    pub fn load_from_tab<T: Stored>(&mut self, name: &str) -> Option<T> {
        let text = self.host.read(Area::Tab, &key(name)).ok()??;
        self.decode_or_set_aside(Area::Tab, name, &text)
    }

    pub fn store_in_tab<T: Stored>(&self, name: &str, value: Option<&T>) {
        if self.host.write(Area::Tab, &key(name), value.map(encode).as_deref()).is_err() {
            // An older value would lead to the wrong place.
            self.host.write(Area::Tab, &key(name), None).ok();
        }
    }

    // Values that cannot be read.

    fn decode_or_set_aside<T: Stored>(&mut self, area: Area, name: &str, text: &str) -> Option<T> {
        let trouble = match decode(text) {
            Ok(value) => return Some(value),
            Err(Damage::Newer) => Trouble::Newer(T::KIND),
            Err(_) => Trouble::Damaged { kind: T::KIND, has_backup: self.move_to_backup(area, name, text).is_ok() },
        };
        let has_moved = matches!(trouble, Trouble::Damaged { has_backup: true, .. });
        if area == Area::Device && !has_moved {
            self.stand_ins.insert(name.to_owned(), None);
        }
        self.note(trouble);
        None
    }

    fn move_to_backup(&self, area: Area, name: &str, text: &str) -> Result<(), Unavailable> {
        let backup = self.free_backup_name(area, name, text);
        self.host.write(area, &key(&backup), Some(text))?;
        self.host.write(area, &key(name), None)
    }

    /// The first backup of `name` that is unused, or has this very text.
    fn free_backup_name(&self, area: Area, name: &str, text: &str) -> String {
        let is_free = |backup: &String| {
            let kept = self.host.read(area, &key(backup)).unwrap_or_default();
            kept.is_none_or(|kept| kept == text)
        };
        backup_names(name).find(is_free).expect("the names never run out")
    }

    // Telling the player.

    fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    /// The troubles met since the last call. None is given twice in one visit.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        let new = self.troubles[self.troubles_told..].to_vec();
        self.troubles_told = self.troubles.len();
        new
    }

    /// Lets a trouble be told once more, if it is met again.
    pub fn forget_trouble(&mut self, trouble: Trouble) {
        if let Some(place) = self.troubles[..self.troubles_told].iter().position(|&told| told == trouble) {
            self.troubles.remove(place);
            self.troubles_told -= 1;
        }
    }
}
