//! The messages that wait for one connection.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tamarack_protocol::{News, Table};
use tokio::sync::mpsc;

/// A reader that is further behind than this is dropped.
const MOST_WAITING: usize = 256;

#[derive(Clone)]
pub struct Outbox {
    sender: mpsc::Sender<String>,
    has_overflowed: Arc<AtomicBool>,
}

/// The other end, for whatever carries the messages.
pub struct Inbox {
    pub messages: mpsc::Receiver<String>,
    has_overflowed: Arc<AtomicBool>,
}

pub fn channel() -> (Outbox, Inbox) {
    let (sender, messages) = mpsc::channel(MOST_WAITING);
    let has_overflowed = Arc::new(AtomicBool::new(false));
    (Outbox { sender, has_overflowed: has_overflowed.clone() }, Inbox { messages, has_overflowed })
}

impl Outbox {
    /// It never waits, so one slow reader holds up nobody else.
    pub fn send(&self, news: &News<&Table>) {
        if self.sender.try_send(serde_json::to_string(news).expect("news is plain data")).is_err() {
            self.has_overflowed.store(true, Ordering::Relaxed);
        }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.sender.same_channel(&other.sender)
    }
}

impl Inbox {
    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed.load(Ordering::Relaxed)
    }
}
