//! What the tabs of one browser share: storage, the network and the clock.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

pub struct Device {
    /// Its `localStorage`.
    pub values: RefCell<BTreeMap<String, String>>,
    /// How many bytes of values fit, if there is a limit.
    pub room: Cell<Option<usize>>,
    pub is_blocked: Cell<bool>,
    pub is_offline: Cell<bool>,
    /// In milliseconds since 1970. Each reading adds one, so that no two things happen at once.
    pub clock: Cell<u64>,
    /// The minutes that local time is ahead of UTC.
    pub zone: Cell<i32>,
    last_drawn: Cell<u64>,
}

/// No two of these draw the same random number.
impl Default for Device {
    fn default() -> Self {
        thread_local!(static MADE: Cell<u32> = const { Cell::new(0) });
        MADE.set(MADE.get() + 1);
        Self::numbered(MADE.get())
    }
}

impl Device {
    /// Devices with the same number draw the same random numbers.
    pub fn numbered(number: u32) -> Self {
        Self {
            values: RefCell::default(),
            room: Cell::new(None),
            is_blocked: Cell::new(false),
            is_offline: Cell::new(false),
            clock: Cell::new(0),
            zone: Cell::new(0),
            last_drawn: Cell::new(u64::from(number) << 32),
        }
    }

    pub fn now(&self) -> u64 {
        self.clock.set(self.clock.get() + 1);
        self.clock.get()
    }

    pub fn random(&self) -> u64 {
        self.last_drawn.set(self.last_drawn.get() + 1);
        self.last_drawn.get()
    }

    pub fn bytes_used(&self) -> usize {
        self.values.borrow().values().map(String::len).sum()
    }

    /// As in a browser, a value that does not grow always fits.
    pub fn has_room_for(&self, key: &str, value: &str) -> bool {
        let Some(room) = self.room.get() else { return true };
        let replaced = self.values.borrow().get(key).map_or(0, String::len);
        value.len() <= replaced || self.bytes_used() - replaced + value.len() <= room
    }
}
