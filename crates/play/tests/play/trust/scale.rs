//! An import uses storage a fixed number of times for each result, in its own tab and in any other.

use std::cell::Cell;
use std::rc::Rc;

use tamarack_play::app::{App, Event};
use tamarack_play::profile::{Area, Host, Unavailable};

use crate::support::*;

/// Counts each read, each write and each key that is listed.
struct Counting {
    tab: Tab,
    uses: Rc<Cell<usize>>,
}

impl Counting {
    fn count(&self, uses: usize) {
        self.uses.set(self.uses.get() + uses);
    }
}

impl Host for Counting {
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Unavailable> {
        self.count(1);
        self.tab.read(area, key)
    }

    fn write(&self, area: Area, key: &str, value: Option<&str>) -> Result<(), Unavailable> {
        self.count(1);
        self.tab.write(area, key, value)
    }

    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        self.tab.keys().inspect(|keys| self.count(keys.len()))
    }

    fn now(&self) -> u64 {
        self.tab.now()
    }

    fn zone(&self) -> i32 {
        self.tab.zone()
    }

    fn random(&self) -> u64 {
        self.tab.random()
    }
}

fn open_counting(tab: &Tab) -> (Game, Rc<Cell<usize>>) {
    let uses = Rc::new(Cell::new(0));
    let app = App::new(Box::new(Counting { tab: tab.another(), uses: uses.clone() }), &visit(""));
    uses.set(0);
    (Game { app, device: tab.device.clone(), effects: Vec::new() }, uses)
}

fn file_with_results(results: usize) -> String {
    let tab = Tab::default();
    for number in 0..results {
        let result = serde_json::json!({ "version": 1, "value": {
            "at": number, "players": 2, "camper": "easy", "hops": "classic", "verdict": "won", "moves": 40,
        }});
        tab.set(&format!("result.r{number}"), &result.to_string());
    }
    tab.open("").export()
}

#[test]
fn importing_results_is_linear_even_over_themselves() {
    for results in [500, 4000] {
        let file = file_with_results(results);
        let (mut game, uses) = open_counting(&Tab::default());
        for _ in 0..2 {
            assert_eq!(game.import(&file), "Imported.");
            assert_eq!(game.profile().statistics().played(), results as u64);
            let uses = uses.take();
            assert!(uses <= 15 * results, "{uses} uses for {results} results");
        }
    }
}

#[test]
fn another_tab_reads_only_what_an_import_has_changed() {
    for (results, keys_per_event) in [(300, 1), (4000, 200), (4000, 4000)] {
        let tab = Tab::default();
        let (mut other, uses) = open_counting(&tab);
        tab.open("").import(&file_with_results(results));
        let keys: Vec<String> = tab.stored().into_keys().collect();
        for keys in keys.chunks(keys_per_event) {
            other.send(Event::StorageChanged(Some(keys.to_vec())));
        }
        assert_eq!(other.profile().statistics().played(), results as u64);
        assert!(uses.get() <= 8 * results, "{} uses for {results} results", uses.get());
    }
}
