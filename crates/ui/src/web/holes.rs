//! The transparent buttons over the holes, for the keyboard, screen readers and tests.

use tamarack_engine::{Hole, Seat};
use tamarack_play::app::App;
use tamarack_play::geometry::View;
use tamarack_play::text::holes::{Label, labels};

use super::browser::Browser;
use super::dom::{Node, by_id, focused};

/// What a button says at present.
#[derive(PartialEq)]
struct Face {
    label: Label,
    seat: Option<Seat>,
    is_tab_stop: bool,
    view: View,
}

pub struct Holes {
    buttons: Vec<(Node, Option<Face>)>,
}

impl Holes {
    pub fn new() -> Self {
        let board = by_id("board");
        let button = |hole: Hole| (board.add("hole-template").set("data-hole", &hole.to_string()).clone(), None);
        Self { buttons: Hole::all().map(button).collect() }
    }

    pub fn show(&mut self, app: &App<Browser>) {
        let session = app.session();
        for ((hole, label), (button, shown)) in Hole::all().zip(labels(session)).zip(&mut self.buttons) {
            let face =
                Face { label, seat: session.seat_at(hole), is_tab_stop: hole == session.focus(), view: session.view() };
            if shown.as_ref() != Some(&face) {
                if shown.as_ref().is_none_or(|shown| shown.view != face.view) {
                    let (column, row) = face.view.grid(hole);
                    button.style("--column", &column.to_string()).style("--row", &row.to_string());
                }
                button.set("aria-label", &face.label.name).flag("data-active", face.label.is_active);
                button.set_optional("data-seat", face.seat.map(|seat| seat.index().to_string()).as_deref());
                button.set("tabindex", if face.is_tab_stop { "0" } else { "-1" });
                *shown = Some(face);
            }
        }
        by_id("board").flag("inert", !app.is_playing());
        if focused().is_some_and(|node| node.attribute("data-hole").is_some()) {
            self.focus(session.focus());
        }
    }

    pub fn focus(&self, hole: Hole) {
        self.buttons[hole.index()].0.focus();
    }
}
