//! The lessons, each with a picture of its first stage, and the way to the analysis board.

use tamarack_play::sheets::learn::{Action, View};
use tamarack_play::views::entry::{Entry, State};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary, with_note};
use crate::parts::pictures::{diagram, icon, medal};
use crate::parts::words::{nothing, text, two_lines};

pub fn markup(view: &View) -> SheetMarkup {
    let next = view.lessons.iter().chain(&view.strategy).find(|entry| entry.state == State::Open);
    let list = |entries: &[Entry]| {
        tag("ol.lessons")
            .with(entries.iter().zip(1..).map(|(entry, number)| lesson(entry, number, Some(entry) == next)))
    };
    let analysis =
        buttons::of_sheet(&view.offers).bare(Action::AnalysisBoard).set("class", "wide").with([icon("branch")]);
    let body = [
        next_step(view),
        with_note(analysis, say!("analysis-board"), say!("analysis-board-note")),
        list(&view.lessons),
        tag("h3").text(say!("strategy-lessons")),
        list(&view.strategy),
    ];
    SheetMarkup::new(say!("learn"), body)
}

/// Where to begin or go on, or the medal.
fn next_step(view: &View) -> Tag {
    let buttons = buttons::of_sheet(&view.offers);
    let all = view.lessons.len();
    let done = view.lessons.iter().filter(|entry| entry.state == State::Solved).count();
    let (picture, words, button) = if done == all {
        let words = two_lines(say!("lessons-done"), say!("lessons-ready"));
        (medal(), words, buttons.bare(Action::Play).text(&view.play_label))
    } else if done == 0 {
        let words = two_lines(say!("lessons-welcome"), say!("lessons-help", all = all));
        (nothing(), words, buttons.bare(Action::NextLesson).text(say!("begin-lessons")))
    } else {
        let words = two_lines(say!("lessons-progress", done = done, all = all), say!("lessons-medal"));
        (nothing(), words, buttons.plain(Action::NextLesson))
    };
    tag("section#next-step").with([picture, tag("p").with(words), primary(button).first()])
}

fn lesson(entry: &Entry, number: usize, is_next: bool) -> Tag {
    let mark = if entry.state == State::Solved { icon("done") } else { text(number) };
    let button =
        buttons::entry(entry, app::Action::of_sheet(Action::Open(entry.subject))).set("aria-current", is_next).with([
            diagram(&entry.subject.to_string()).set("aria-hidden", true),
            tag("b").set("aria-hidden", true).with([mark]),
            tag("span").text(entry.subject.title()),
        ]);
    tag("li").with([button])
}
