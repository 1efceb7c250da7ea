//! The address and the Back button. In a frame both are the host's, and are left alone.
//!
//! Each thing that Back would close has an entry, whose state is its depth. An entry stays when its sheet is closed in
//! another way, to be used again or passed over: removing it would take a navigation, which could cut across a real one.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_utils::{history, window};
use web_sys::Event;

use super::dom::on;
use super::host::is_framed;
use super::report::{Report, Sender};

/// An entry of the browser's history.
struct Entry {
    /// `None` for one that the page has not seen before.
    depth: Option<u32>,
    fragment: Option<String>,
}

impl Entry {
    fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let depth = history().state().ok().and_then(|state| state.as_f64()).map(|depth| depth as u32);
        Self { depth, fragment: hash.strip_prefix('#').map(str::to_owned) }
    }
}

struct State {
    entry: Entry,
    /// How many times Back would close something in the game.
    depth: u32,
    /// The fragment that the game wants in the address.
    fragment: Option<String>,
}

pub struct History {
    state: Rc<RefCell<State>>,
}

impl History {
    pub fn new(sender: Sender) -> Self {
        let state = Rc::new(RefCell::new(State { entry: Entry::current(), depth: 0, fragment: None }));
        let listening = state.clone();
        on(&window(), "popstate", move |_: &Event| {
            let report = listening.borrow_mut().arrive();
            if let Some(report) = report {
                sender.send(report);
            }
        });
        Self { state }
    }

    /// Sees to it that there are `depth` entries to go back through, and that the address has this fragment.
    pub fn follow(&self, depth: u32, fragment: Option<&str>) {
        let mut state = self.state.borrow_mut();
        state.depth = depth;
        state.fragment = fragment.map(str::to_owned);
        state.write_entries();
    }
}

impl State {
    fn write_entries(&mut self) {
        let is_up_to_date = self.entry.depth >= Some(self.depth) && self.entry.fragment == self.fragment;
        if is_up_to_date || is_framed() {
            return;
        }
        let href = window().location().href().unwrap_or_default();
        let bare = href.split('#').next().unwrap_or_default();
        let address = match &self.fragment {
            Some(fragment) => format!("{bare}#{fragment}"),
            None => bare.to_owned(),
        };
        // A browser may refuse these, and the game works without them.
        let reached = self.entry.depth.unwrap_or(0);
        history().replace_state_with_url(&reached.into(), "", Some(&address)).ok();
        for depth in reached + 1..=self.depth {
            history().push_state(&depth.into(), "").ok();
        }
        self.entry = Entry { depth: Some(reached.max(self.depth)), fragment: self.fragment.clone() };
    }

    /// The browser has gone to another entry.
    fn arrive(&mut self) -> Option<Report> {
        let left = std::mem::replace(&mut self.entry, Entry::current());
        let went_back = self.entry.depth.is_some() && self.entry.depth < left.depth;
        if went_back && self.depth > 0 {
            return Some(Report::Back);
        }
        if self.entry.fragment != self.fragment {
            return Some(Report::Navigated(self.entry.fragment.clone().unwrap_or_default()));
        }
        if went_back {
            // The entry was left over from a sheet that is closed already.
            history().back().ok();
        } else {
            self.write_entries();
        }
        None
    }
}
