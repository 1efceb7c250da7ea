//! The stored values of one kind. Each has a key of its own, so tabs never overwrite each other's.

use std::collections::{BTreeMap, BTreeSet};

use super::format::{Stored, encode};
use super::storage::Storage;

/// Each of these is followed by a game's id.
pub const UNFINISHED: &str = "game.";
pub const FINISHED: &str = "finished.";
pub const RESULT: &str = "result.";
pub const REVIEWED: &str = "reviewed.";
/// Each of these is followed by an id of its own.
pub const STUDY: &str = "study.";
pub const MISTAKE: &str = "mistake.";
/// This is followed by the name of a puzzle, a day or a lesson.
pub const PROGRESS: &str = "progress.";

struct Item<T> {
    /// So that only what has changed is decoded again.
    text: String,
    value: T,
}

/// The values by id, as they were last read.
pub struct Collection<T> {
    prefix: &'static str,
    items: BTreeMap<String, Item<T>>,
}

impl<T: Stored> Collection<T> {
    pub fn new(prefix: &'static str) -> Self {
        Self { prefix, items: BTreeMap::new() }
    }

    pub fn name_of(&self, id: &str) -> String {
        format!("{}{id}", self.prefix)
    }

    pub fn id_in<'a>(&self, name: &'a str) -> Option<&'a str> {
        name.strip_prefix(self.prefix)
    }

    pub fn get(&self, id: &str) -> Option<&T> {
        self.items.get(id).map(|item| &item.value)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &T)> {
        self.items.iter().map(|(id, item)| (id.as_str(), &item.value))
    }

    /// Catches up with what storage has under `id`, and returns it.
    pub fn read(&mut self, storage: &mut Storage, id: &str) -> Option<&mut T> {
        let name = self.name_of(id);
        let text = storage.text(&name);
        if text.as_ref() != self.items.get(id).map(|item| &item.text) {
            self.items.remove(id);
            let item = Item { text: text?, value: storage.load(&name)? };
            self.items.insert(id.to_owned(), item);
        }
        self.items.get_mut(id).map(|item| &mut item.value)
    }

    /// Catches up with the value called `name`, if that is one of these.
    pub fn read_name(&mut self, storage: &mut Storage, name: &str) {
        if let Some(id) = self.id_in(name) {
            self.read(storage, id);
        }
    }

    /// The names of the values that it holds.
    pub fn names(&self) -> BTreeSet<String> {
        self.items.keys().map(|id| self.name_of(id)).collect()
    }

    pub fn write(&mut self, storage: &mut Storage, id: &str, value: T) {
        // Another tab may have left something here that must be set aside first.
        self.read(storage, id);
        let text = encode(&value);
        storage.write(&self.name_of(id), text.clone());
        self.items.insert(id.to_owned(), Item { text, value });
    }

    /// Removes a value, but from the device only once the `successors` are there.
    pub fn remove(&mut self, storage: &mut Storage, id: &str, successors: Vec<String>) {
        if self.read(storage, id).is_some() {
            storage.remove_after(&self.name_of(id), successors);
            self.items.remove(id);
        }
    }
}
