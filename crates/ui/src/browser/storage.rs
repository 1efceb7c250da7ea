//! What other tabs store, and asking the browser to keep what is stored.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Once;

use gloo_timers::callback::Timeout;
use gloo_utils::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::StorageEvent;

use super::dom::{on, settled};
use super::report::{Report, Sender};

/// An event comes for every key, and an import writes thousands. Those within this time are reported together.
const BATCH_MS: u32 = 50;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

#[derive(Default)]
struct Batch {
    keys: BTreeSet<String>,
    was_cleared: bool,
}

impl Batch {
    fn is_empty(&self) -> bool {
        self.keys.is_empty() && !self.was_cleared
    }

    fn add(&mut self, event: &StorageEvent) {
        if let Some(key) = event.key() {
            self.keys.insert(key);
        } else {
            self.was_cleared = true;
        }
    }

    fn into_report(self) -> Report {
        Report::StorageChanged(if self.was_cleared { None } else { Some(self.keys) })
    }
}

pub fn listen(sender: Sender) {
    let batch = Rc::new(RefCell::new(Batch::default()));
    on(&window(), "storage", move |event: &StorageEvent| {
        // The time runs from the first event, so that a tab that keeps writing cannot put the report off.
        if batch.borrow().is_empty() {
            let batch = batch.clone();
            Timeout::new(BATCH_MS, move || sender.send(batch.take().into_report())).forget();
        }
        batch.borrow_mut().add(event);
    });
}

/// Asks only once in a visit, since Firefox asks the player.
pub fn ask_to_keep_storage() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        let answer = settled(persist());
        // A refusal changes nothing.
        spawn_local(async {
            answer.await.ok();
        });
    });
}
