//! A table in memory, and the connections that watch it. The database has the last word.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use parking_lot::Mutex;
use tamarack_protocol::{Cause, News, TableId};

use super::outbox::Outbox;
use crate::identity::Device;
use crate::limits::MOST_SPECTATORS;
use crate::referee::Sitting;
use crate::time::Now;

pub struct Room {
    pub id: TableId,
    /// Whoever changes the table holds this until the change is stored. It is `None` until the table is loaded.
    pub sitting: tokio::sync::Mutex<Option<Sitting>>,
    /// That of the table as it was last published.
    number: AtomicU32,
    watchers: Mutex<Vec<Watcher>>,
    pub is_camper_thinking: AtomicBool,
    /// Who is here is not stored as it should be.
    pub needs_refresh: AtomicBool,
    /// Its row could not be understood when it was last loaded.
    pub is_unreadable: AtomicBool,
}

struct Watcher {
    device: Device,
    is_looking: bool,
    outbox: Outbox,
    /// The number of the last table that it was sent.
    has: Option<u32>,
}

impl Room {
    pub fn new(id: TableId) -> Self {
        Self {
            id,
            sitting: tokio::sync::Mutex::default(),
            number: AtomicU32::new(0),
            watchers: Mutex::default(),
            is_camper_thinking: AtomicBool::new(false),
            needs_refresh: AtomicBool::new(false),
            is_unreadable: AtomicBool::new(false),
        }
    }

    pub fn number(&self) -> u32 {
        self.number.load(Ordering::Relaxed)
    }

    /// The connection gets the table at the next `publish`, changed or not.
    pub fn admit(&self, sitting: &Sitting, device: Device, is_looking: bool, outbox: &Outbox) -> Result<(), Cause> {
        let mut watchers = self.watchers.lock();
        watchers.retain(|watcher| !watcher.outbox.is(outbox));
        if watchers.len() >= MOST_SPECTATORS && !sitting.has_seat(device) {
            return Err(Cause::Crowded);
        }
        watchers.push(Watcher { device, is_looking, outbox: outbox.clone(), has: None });
        Ok(())
    }

    /// No longer, once the table has been removed.
    pub fn is_watched_by(&self, outbox: &Outbox) -> bool {
        self.watchers.lock().iter().any(|watcher| watcher.outbox.is(outbox))
    }

    pub fn is_in_view_of(&self, outbox: &Outbox) -> bool {
        self.watchers.lock().iter().any(|watcher| watcher.outbox.is(outbox) && watcher.is_looking)
    }

    /// Returns whether it had the table in view.
    pub fn dismiss(&self, outbox: &Outbox) -> bool {
        let mut watchers = self.watchers.lock();
        let place = watchers.iter().position(|watcher| watcher.outbox.is(outbox));
        place.is_some_and(|place| watchers.swap_remove(place).is_looking)
    }

    /// Each device, and whether it has the table in view.
    pub fn watchers(&self) -> Vec<(Device, bool)> {
        self.watchers.lock().iter().map(|watcher| (watcher.device, watcher.is_looking)).collect()
    }

    /// Sends a stored table to everybody who does not have it.
    pub fn publish(&self, sitting: &Sitting, now: Now) {
        let number = sitting.table.number;
        self.number.store(number, Ordering::Relaxed);
        for watcher in self.watchers.lock().iter_mut().filter(|watcher| watcher.has != Some(number)) {
            watcher.has = Some(number);
            watcher.outbox.send(&News::Table(sitting.seen_by(watcher.device, now)));
        }
    }

    pub fn publish_removal(&self) {
        for watcher in self.watchers.lock().drain(..) {
            watcher.outbox.send(&News::Gone { table: self.id });
        }
    }
}
