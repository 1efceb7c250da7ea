//! The heading and the buttons of anything that is worked out on the board.

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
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
    let grade = |grade: u32| tag("span.grade").text(say!("grade", grade = grade));
    tag("header#task").with([
        tag("h2").text(&view.title),
        tick,
        tag("span.note").with([note]),
        view.grade.map_or_else(nothing, grade),
        view.beads.as_ref().map_or_else(nothing, beads),
        fields::typed_move(),
    ])
}

fn beads(beads: &Beads) -> Tag {
    let bead = |place| tag("i").flag("data-lit", place < beads.done);
    tag("span.beads").set("role", "img").label(beads.label.clone()).shown(beads.all > 1).with((0..beads.all).map(bead))
}

/// A child who cannot read finds the way on by its glow and its picture.
pub fn way_on(button: Tag, picture: &str, label: Message) -> Tag {
    button.with([icon(picture), text(" "), tag("span").text(label)])
}

/// Try over and Next.
pub fn ways_on<A>(buttons: &buttons::Buttons<A>, try_over: A, next: A, next_label: Message) -> [Tag; 2]
where
    A: Copy + PartialEq + Into<&'static str>,
{
    let button = |action: A| buttons.bare(action).flag("data-first", buttons.offer(action).is_shown);
    [
        way_on(button(try_over), "restart", say!("try-over")).flag("data-lit", true),
        way_on(button(next), "forward", next_label).flag("data-lit", !buttons.offer(try_over).is_shown),
    ]
}

/// It glows while it can be used.
pub fn end_turn(page: &Page) -> Tag {
    buttons::tools(page).with_id(Tool::EndTurn).flag("data-lit", page.tools.get(&Tool::EndTurn).is_open())
}
