//! Replacing what is stored with an exported file: all of it, or none.

use std::collections::BTreeMap;

use super::export::{Export, Refusal};
use super::host::Unavailable;
use super::storage::{BACKUP, Storage, backup_names};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imported {
    ForGood,
    /// Storage is blocked.
    ForThisVisit,
}

/// `present` is what storage has now. What could not be read there stays, since the player was never shown it.
pub(super) fn replace(storage: &mut Storage, present: &Export, file: &Export) -> Result<Imported, Refusal> {
    let wanted = wanted_texts(storage, present, file)?;
    if storage.is_blocked() {
        storage.forget_waiting_changes();
        for (name, text) in wanted {
            storage.write(&name, text.to_owned());
        }
        return Ok(Imported::ForThisVisit);
    }
    let is_unwanted = |name: &String| !wanted.contains_key(name) && !present.unread.contains_key(name);
    let unwanted = storage.names().into_iter().filter(is_unwanted).collect();
    let mut journal = Journal { storage, undo: Vec::new() };
    if journal.exchange(&wanted, unwanted).is_err() {
        journal.roll_back();
        return Err(Refusal::NoRoom);
    }
    storage.forget_waiting_changes();
    Ok(Imported::ForGood)
}

/// The file's texts, by the names that they get here.
fn wanted_texts<'a>(
    storage: &Storage,
    present: &Export,
    file: &'a Export,
) -> Result<BTreeMap<String, &'a str>, Refusal> {
    let mut wanted = BTreeMap::new();
    for (name, text) in &file.checked {
        if storage.is_untouchable(name) {
            return Err(Refusal::NoRoom);
        }
        wanted.insert(name.clone(), text.as_str());
    }
    for (name, text) in &file.unread {
        let is_taken = |name: &String| present.unread.get(name).is_some_and(|kept| kept != text);
        if !is_taken(name) {
            wanted.insert(name.clone(), text.as_str());
            continue;
        }
        let is_free = |name: &String| !is_taken(name) && !file.unread.contains_key(name) && !wanted.contains_key(name);
        let backup = backup_names(name.strip_prefix(BACKUP).unwrap_or(name)).find(is_free);
        wanted.insert(backup.expect("the names never run out"), text.as_str());
    }
    Ok(wanted)
}

/// Writes to the device, and remembers how to take each back.
struct Journal<'a> {
    storage: &'a Storage,
    /// Each name with its earlier text.
    undo: Vec<(String, Option<String>)>,
}

impl Journal<'_> {
    /// The new goes in before the old goes out, except where only that makes room for it.
    fn exchange(&mut self, wanted: &BTreeMap<String, &str>, mut unwanted: Vec<String>) -> Result<(), Unavailable> {
        let mut writes: Vec<(&String, &str)> = wanted.iter().map(|(name, &text)| (name, text)).collect();
        // Those that shrink go first.
        writes.sort_by_cached_key(|&(name, text)| {
            let before = self.storage.on_device(name).unwrap_or_default();
            before.is_none_or(|before| text.len() > before.len())
        });
        for (name, text) in writes {
            while self.set(name, Some(text)).is_err() {
                self.set(&unwanted.pop().ok_or(Unavailable)?, None)?;
            }
        }
        for name in unwanted {
            self.set(&name, None)?;
        }
        Ok(())
    }

    fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Unavailable> {
        let before = self.storage.on_device(name)?;
        if before.as_deref() != text {
            self.storage.set_on_device(name, text)?;
            self.undo.push((name.to_owned(), before));
        }
        Ok(())
    }

    /// Going backwards passes only through states that have fitted before.
    fn roll_back(self) {
        for (name, text) in self.undo.iter().rev() {
            self.storage.set_on_device(name, text.as_deref()).ok();
        }
    }
}
