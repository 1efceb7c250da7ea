//! Versioned values in storage that may be blocked, full, damaged or ahead of us.

use std::any::Any;
use std::cmp::Ordering;

use crate::host::{Area, Host, Unavailable};
use crate::json::{InJson, object};

/// The version of every format that this build writes.
pub const VERSION: u32 = 1;
/// Portals share one origin among many games.
const PREFIX: &str = "tamarack.";

/// A value that is stored under a key of its own.
pub trait Stored: InJson + Clone + Any {
    /// What it is, for a notice about it.
    const KIND: Kind;

    /// Finds what is wrong beyond its shape.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

/// The kinds of stored value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Kind {
    Settings,
    Statistics,
    Game,
}

/// Something that the player should hear about, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is blocked or full.
    Unavailable,
    /// A value could not be read, and was kept.
    Damaged(Kind),
    /// A value comes from a newer version, and was left alone.
    Newer(Kind),
}

enum Unreadable {
    Damaged,
    Newer,
}

fn decode<H: Host, T: Stored>(text: &str) -> Result<T, Unreadable> {
    let envelope = H::parse_json(text).map_err(|_| Unreadable::Damaged)?;
    match envelope.field("version").whole().map(|version| version.cmp(&VERSION.into())) {
        Some(Ordering::Equal) => {
            envelope.field("value").read::<T>().ok().filter(|value| value.check().is_ok()).ok_or(Unreadable::Damaged)
        }
        Some(Ordering::Greater) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// A value that lives in memory because storage cannot or must not take it.
struct Shadow {
    key: String,
    text: Option<String>,
    /// Whether what storage has under this key must never be replaced.
    protects: bool,
}

/// Reads and writes never fail: what storage will not take is kept in memory for this visit.
pub struct Vault<H> {
    host: H,
    shadows: Vec<Shadow>,
    /// For each area, the text last written and its value. Decoding a game replays it, which is too slow for every move.
    written: [Option<(String, Box<dyn Any>)>; 2],
    troubles: Vec<Trouble>,
    told: usize,
}

impl<H: Host> Vault<H> {
    pub fn new(host: H) -> Self {
        Self { host, shadows: Vec::new(), written: [None, None], troubles: Vec::new(), told: 0 }
    }

    pub fn host(&self) -> &H {
        &self.host
    }

    /// The value called `name`, if there is a readable one.
    pub fn load<T: Stored>(&mut self, area: Area, name: &str) -> Option<T> {
        let key = format!("{PREFIX}{name}");
        let text = match self.shadows.iter().find(|shadow| shadow.key == key) {
            Some(shadow) => shadow.text.clone()?,
            None => self.noting(self.host.read(area, &key))??,
        };
        let own = self.written[area as usize].as_ref().filter(|(written, _)| *written == text);
        if let Some(value) = own.and_then(|(_, value)| value.downcast_ref::<T>()) {
            return Some(value.clone());
        }
        decode::<H, T>(&text).map_err(|cause| self.set_aside(area, key, &text, cause, T::KIND)).ok()
    }

    /// Stores a value, or with `None` removes it. Returns whether storage took the change.
    pub fn put<T: Stored>(&mut self, area: Area, name: &str, value: Option<&T>) -> bool {
        // Another tab may have left something unreadable here since we last looked.
        self.load::<T>(area, name);
        let text = value.map(|value| H::to_json(&object(vec![("version", VERSION.write()), ("value", value.write())])));
        if let (Some(text), Some(value)) = (&text, value) {
            self.written[area as usize] = Some((text.clone(), Box::new(value.clone())));
        }
        self.write(area, format!("{PREFIX}{name}"), text)
    }

    fn write(&mut self, area: Area, key: String, text: Option<String>) -> bool {
        let protects = self.shadows.iter().any(|shadow| shadow.key == key && shadow.protects);
        let is_stored = !protects && self.noting(self.host.write(area, &key, text.as_deref())).is_some();
        self.shadows.retain(|shadow| shadow.key != key);
        if !is_stored {
            self.shadows.push(Shadow { key, text, protects });
        }
        is_stored
    }

    /// The rest of each name that starts with `start`.
    pub fn names_after(&mut self, start: &str) -> Vec<String> {
        let mut keys = self.noting(self.host.keys()).unwrap_or_default();
        keys.retain(|key| self.shadows.iter().all(|shadow| shadow.key != *key));
        keys.extend(self.shadows.iter().map(|shadow| shadow.key.clone()));
        keys.iter().filter_map(|key| Some(key.strip_prefix(PREFIX)?.strip_prefix(start)?.to_owned())).collect()
    }

    /// The troubles met since the last call. None is given twice in one visit.
    pub fn take_troubles(&mut self) -> &[Trouble] {
        let told = std::mem::replace(&mut self.told, self.troubles.len());
        &self.troubles[told..]
    }

    fn set_aside(&mut self, area: Area, key: String, text: &str, cause: Unreadable, kind: Kind) {
        let (trouble, is_moved) = match cause {
            Unreadable::Newer => (Trouble::Newer(kind), false),
            Unreadable::Damaged => (Trouble::Damaged(kind), self.move_to_backup(area, &key, text).is_ok()),
        };
        self.note(trouble);
        if !is_moved {
            self.shadows.retain(|shadow| shadow.key != key);
            self.shadows.push(Shadow { key, text: None, protects: true });
        }
    }

    fn move_to_backup(&self, area: Area, key: &str, text: &str) -> Result<(), Unavailable> {
        let name = key.strip_prefix(PREFIX).unwrap_or(key);
        for number in 1_u32.. {
            let backup = format!("{PREFIX}backup.{name}.{number}");
            if self.host.read(area, &backup)?.is_none_or(|kept| kept == text) {
                self.host.write(area, &backup, Some(text))?;
                break;
            }
        }
        self.host.write(area, key, None)
    }

    fn noting<T>(&mut self, result: Result<T, Unavailable>) -> Option<T> {
        result.map_err(|Unavailable| self.note(Trouble::Unavailable)).ok()
    }

    fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
