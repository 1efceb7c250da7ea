//! The heading and the buttons of anything that is worked out on the board.

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
use tamarack_play::exercises::puzzles::HARDEST_GRADE;
use tamarack_play::say;
use tamarack_play::views::task::{Beads, TaskHeading};
use tamarack_play::words::Message;

use super::pictures::icon;
use super::words::{date, nothing, text};
use super::{buttons, fields};
use crate::markup::{DateStyle, Tag, tag};

pub fn heading(view: &TaskHeading) -> Tag {
    let note = match (&view.note, view.date) {
        (Some(note), _) => text(note),
        (None, Some(day)) => text(date(day, DateStyle::Day)),
        (None, None) => nothing(),
    };
    let tick = tag("span.tick").set("role", "img").label(say!("is-solved")).shown(view.is_ticked).with([icon("done")]);
    tag("section#task.card").label(view.title.clone()).with([
        tag("h2").text(&view.title),
        tag("p").with([tick, tag("span").with([note]), view.grade.map_or_else(nothing, grade)]),
        view.beads.as_ref().map_or_else(nothing, beads),
        fields::typed_move(),
    ])
}

fn grade(grade: u32) -> Tag {
    let flame = |number| tag("i").flag("data-lit", number <= grade).with([icon("flame")]);
    let label = say!("grade", grade = grade, hardest = HARDEST_GRADE);
    tag("span.grade").set("role", "img").set("title", &label).label(label).with((1..=HARDEST_GRADE).map(flame))
}

fn beads(beads: &Beads) -> Tag {
    let bead = |place| tag("i").flag("data-lit", place < beads.done);
    tag("span.beads").set("role", "img").label(beads.label.clone()).shown(beads.all > 1).with((0..beads.all).map(bead))
}

/// Try over and Next. A child who cannot read finds the way on by its glow and its arrow.
pub fn ways_on<A>(buttons: &buttons::Buttons<A>, try_over: A, next: A, next_label: Message) -> [Tag; 2]
where
    A: Copy + PartialEq + Into<&'static str>,
{
    let way_on = |action: A, picture, label| {
        let button = buttons.bare(action).flag("data-first", buttons.offer(action).is_shown);
        button.with([icon(picture), text(" "), tag("span").text(label)])
    };
    [
        way_on(try_over, "restart", say!("try-over")).flag("data-lit", true),
        way_on(next, "forward", next_label).flag("data-lit", !buttons.offer(try_over).is_shown),
    ]
}

/// It glows while it can be used.
pub fn end_turn(page: &Page) -> Tag {
    buttons::tools(page).with_id(Tool::EndTurn).flag("data-lit", page.tools.get(&Tool::EndTurn).is_open())
}
