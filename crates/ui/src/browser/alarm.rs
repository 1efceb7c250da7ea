//! Wakes the app at the time that it names.

use gloo_timers::callback::Timeout;
use js_sys::Date;

use super::report::{Report, Sender};

pub struct Alarm {
    sender: Sender,
    set: Option<(u64, Timeout)>,
}

impl Alarm {
    pub fn new(sender: Sender) -> Self {
        Self { sender, set: None }
    }

    /// It may have rung early, so the same time must be set again.
    pub fn has_rung(&mut self) {
        self.set = None;
    }

    /// In milliseconds since 1970.
    pub fn follow(&mut self, wake_at: Option<u64>) {
        if wake_at != self.set.as_ref().map(|&(at, _)| at) {
            let sender = self.sender;
            let wait_ms = |at: u64| (at as f64 - Date::now()).max(1.0) as u32;
            self.set = wake_at.map(|at| (at, Timeout::new(wait_ms(at), move || sender.send(Report::AlarmRang))));
        }
    }
}
