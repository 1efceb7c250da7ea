//! What each screen and sheet shows, as snapshots.
//!
//! After a change that was meant, run the tests with `INSTA_UPDATE=always`, and read the difference in `snapshots/`.

mod online;
mod outline;
mod screens;
mod sheets;

use std::rc::Rc;

use tamarack_play::exercises::puzzles::FIRST_DAY;

use crate::support::{Device, Tab, ladder, last_moves};

/// A new device, on the third day of the daily puzzles. Its games always get the same ids.
fn newcomer() -> Tab {
    let device = Device::numbered(0);
    device.clock.set((FIRST_DAY + 2).start_ms());
    Tab { device: Rc::new(device), ..Tab::default() }
}

/// The same, with one game won and one under way.
fn regular() -> Tab {
    let tab = newcomer();
    tab.another().continue_from("won", &last_moves()).tap("E5 D1");
    tab.save("begun", &format!("{} ; N1-M5 C1-D1 L1-L3 D1-E5", ladder()));
    tab
}

/// The moment at which a game was stored depends on how often the clock has been read, so it is left out.
fn assert_snapshot(name: &str, outline: &str) {
    let lines: Vec<&str> = outline.lines().filter(|line| !line.trim_start().starts_with("saved_at:")).collect();
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, lines.join("\n"));
    });
}
