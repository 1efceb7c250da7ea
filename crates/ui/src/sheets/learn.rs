//! The lessons, each with a picture of its first stage.

use tamarack_play::sheets::learn::{Action, View};
use tamarack_play::views::entry::{Entry, State};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons;
use crate::parts::pictures::{diagram, icon};
use crate::parts::words::text;

pub fn markup(view: &View) -> SheetMarkup {
    let next = view.lessons.iter().position(|entry| entry.state == State::Open);
    let lessons = view.lessons.iter().enumerate().map(|(place, entry)| lesson(entry, place + 1, Some(place) == next));
    SheetMarkup::new(say!("learn"), [tag("ol#lessons").with(lessons)])
}

fn lesson(entry: &Entry, number: usize, is_next: bool) -> Tag {
    let mark = if entry.state == State::Solved { icon("done") } else { text(number) };
    let button = buttons::entry(entry, app::Action::of_sheet(Action::Open(entry.subject)))
        .set("aria-current", is_next)
        .flag("data-first", is_next)
        .with([
            diagram(&entry.subject.to_string()).set("aria-hidden", true),
            tag("b").set("aria-hidden", true).with([mark]),
            tag("span").text(entry.subject.title()),
        ]);
    tag("li").with([button])
}
