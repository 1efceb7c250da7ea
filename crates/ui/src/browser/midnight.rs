//! Reports when the local date changes. It takes one timer, so an idle page does nothing until then.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gloo_utils::window;
use js_sys::Date;
use web_sys::Event;

use super::dom::on;
use super::report::{Report, Sender};

/// A timer stands still while the device sleeps, and does not notice a clock or a time zone being changed. So the date
/// is checked, and the timer set afresh, at each sign that the device has woken or that somebody is there.
const SIGNS_OF_WAKING: [&str; 7] =
    ["visibilitychange", "pageshow", "resume", "online", "focus", "pointerdown", "keydown"];

/// A timer that fires early is set again, for no less than this.
const SHORTEST_WAIT_MS: f64 = 250.0;

#[derive(Clone, Copy, PartialEq, Eq)]
struct LocalDate {
    year: u32,
    month: i32,
    day: i32,
}

impl LocalDate {
    fn of(time: &Date) -> Self {
        Self { year: time.get_full_year(), month: time.get_month() as i32, day: time.get_date() as i32 }
    }

    /// In milliseconds since 1970. `Date` carries over into the next month, and allows for daylight saving.
    fn end_ms(self) -> f64 {
        Date::new_with_year_month_day(self.year, self.month, self.day + 1).get_time()
    }
}

struct Watch {
    sender: Sender,
    today: Cell<LocalDate>,
    timer: RefCell<Option<Timeout>>,
}

pub fn listen(sender: Sender) {
    let today = Cell::new(LocalDate::of(&Date::new_0()));
    let watch = Rc::new(Watch { sender, today, timer: RefCell::new(None) });
    watch.check();
    for kind in SIGNS_OF_WAKING {
        let watch = watch.clone();
        on(&window(), kind, move |event: &Event| {
            // An element's focus may be moving in the middle of an update, when a report would be dropped.
            if kind != "focus" || event.target() == event.current_target() {
                watch.check();
            }
        });
    }
}

impl Watch {
    fn check(self: &Rc<Self>) {
        let now = Date::new_0();
        let today = LocalDate::of(&now);
        let wait_ms = (today.end_ms() - now.get_time()).max(SHORTEST_WAIT_MS);
        let watch = self.clone();
        self.timer.replace(Some(Timeout::new(wait_ms as u32, move || watch.check())));
        if self.today.replace(today) != today {
            self.sender.send(Report::DayChanged);
        }
    }
}
