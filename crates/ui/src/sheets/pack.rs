//! The puzzles of one pack, or the calendar of the daily ones.

use tamarack_play::exercises::puzzles::{FIRST_DAY, Pack};
use tamarack_play::sheets::pack::{Action, View};
use tamarack_play::views::entry::{Entry, State};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::{DateStyle, Tag, tag};
use crate::parts::buttons;
use crate::parts::words::{aside, date};

pub fn markup(view: &View) -> SheetMarkup {
    let name = <&str>::from(view.pack);
    let list = if view.pack == Pack::Daily { calendar(view) } else { pack(view) };
    SheetMarkup::new(say!("pack-name", pack = name), [aside(say!("pack-help", pack = name)), list])
}

fn entry_button(entry: &Entry) -> Tag {
    buttons::entry(entry, app::Action::of_sheet(Action::Open(entry.subject)))
}

fn calendar(view: &View) -> Tag {
    let buttons = buttons::of_sheet(&view.offers);
    let monday = FIRST_DAY;
    let weekday = |column: usize| {
        let day = monday + (view.first_weekday + column) as i32;
        tag("span").set("aria-hidden", true).text(date(day, DateStyle::Weekday))
    };
    let day = |(place, entry): (usize, &Entry)| {
        let day = view.month + place as i32;
        let column = (day.weekday() + 7 - view.first_weekday) % 7;
        entry_button(entry)
            .text(place + 1)
            .set("aria-label", date(day, DateStyle::Day))
            .set("--weekday", column + 1)
            .maybe("aria-current", (day == view.today).then_some("date"))
            .flag("data-first", day == view.today)
    };
    tag("section#calendar").with([
        tag("header").with([
            buttons.icon(Action::EarlierMonth, "back"),
            tag("h3").set("aria-live", "polite").text(date(view.month, DateStyle::Month)),
            buttons.icon(Action::LaterMonth, "forward"),
        ]),
        tag("div.days").with((0..7).map(weekday)).with(view.entries.iter().enumerate().map(day)),
    ])
}

fn pack(view: &View) -> Tag {
    let next = view.entries.iter().position(|entry| entry.state == State::Open);
    let puzzle = |(place, entry): (usize, &Entry)| {
        let is_next = Some(place) == next;
        let button = entry_button(entry).label(entry.subject.title()).text(place + 1);
        button.set("aria-current", is_next).flag("data-first", is_next)
    };
    let solved = view.entries.iter().filter(|entry| entry.state == State::Solved).count();
    tag("section#pack").with([
        tag("h3").text(say!("pack-progress", solved = solved, all = view.entries.len())),
        tag("div.numbers").with(view.entries.iter().enumerate().map(puzzle)),
    ])
}
