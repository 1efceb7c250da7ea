//! The board's canvases, and the transparent buttons over its holes.

use tamarack_engine::Seat;
use tamarack_play::app::Page;
use tamarack_play::board::zoom::Lens;
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::views::holes::HoleView;
use tamarack_play::words::Message;

use super::pictures::placed;
use super::{buttons, course, joy};
use crate::markup::{Tag, tag};

/// A board that `is_picture` takes no input, and screen readers pass it by.
pub fn table(page: &Page, is_picture: bool, over_board: Tag) -> Tag {
    let scene = &page.scene;
    let Lens { scale, pan } = page.lens;
    let is_zoomed = page.lens != Lens::WHOLE;
    let canvas = |selector| tag(selector).set("aria-hidden", true);
    let board = tag("div#board")
        .set_all([("role", "application"), ("aria-describedby", "board-keys")])
        .label(say!("board"))
        .set_all([("--zoom", scale), ("--pan-x", pan.x), ("--pan-y", pan.y)])
        .flag("data-steered", page.is_steering)
        .flag("inert", is_picture)
        .flag("data-names-holes", scene.names_holes)
        .with([canvas("canvas#wood"), course::markup(scene.course.as_ref()), canvas("canvas#pieces")])
        .with(scene.holes.iter().map(|view| hole(view, view.hole == scene.focus)))
        .with([joy::on_board(&scene.joy)]);
    tag("div#table").flag("data-zoomed", is_zoomed).with([
        board,
        over_board,
        house_rules(&scene.house_rules).shown(!scene.house_rules.is_empty() && !is_zoomed),
        buttons::tools(page).icon(Tool::WholeBoard, "zoom-out"),
        tag("p#board-keys").shown(false).text(say!("board-keys")),
    ])
}

/// One short label. The whole list opens above it while it is pointed at or has the focus.
fn house_rules(rules: &[Message]) -> Tag {
    let label = rules.first().map(|first| say!("rules-label", first = first.clone(), others = rules.len() - 1));
    tag("div#rules-on")
        .set("role", "group")
        .label(say!("house-rules"))
        .maybe("tabindex", (rules.len() > 1).then_some("0"))
        .with([
            tag("p#rules-label").set("aria-hidden", true).text(&label),
            tag("ul").with(rules.iter().map(|rule| tag("li").text(rule))),
        ])
}

fn hole(view: &HoleView, has_cursor: bool) -> Tag {
    placed(tag("button.hole"), view.at)
        .set("data-hole", view.hole.to_string())
        .maybe("data-seat", view.seat.map(Seat::index))
        .set("aria-label", &view.label)
        .flag("data-active", view.is_active)
        // The board is one stop for Tab.
        .set("tabindex", if has_cursor { "0" } else { "-1" })
        .flag("data-cursor", has_cursor)
}
