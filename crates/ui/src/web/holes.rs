//! The transparent buttons over the holes, for the keyboard, screen readers and tests.

use tamarack_engine::{Hole, Seat};
use tamarack_play::app::App;
use tamarack_play::geometry::{View, point};
use tamarack_play::layout::BOARD_SIZE;
use tamarack_play::text::holes::{Label, labels};

use super::browser::Browser;
use super::dom::{Node, by_id, focused};

/// What a button says at present.
#[derive(PartialEq)]
struct Face {
    label: Label,
    seat: Option<Seat>,
    view: View,
}

pub struct Holes {
    buttons: Vec<(Node, Option<Face>)>,
    /// The one button that Tab stops at.
    cursor: Option<Node>,
}

/// As a share of the board, a hole's place needs no new style when the board is resized.
fn share(fraction: f64) -> String {
    format!("{}e-4%", (fraction * 1e6) as i32)
}

impl Holes {
    pub fn new() -> Self {
        let board = by_id("board");
        let button = |hole: Hole| (board.add("hole-template").set("data-hole", &hole.to_string()).clone(), None);
        Self { buttons: Hole::all().map(button).collect(), cursor: None }
    }

    pub fn show(&mut self, app: &App<Browser>) {
        let session = app.session();
        for ((hole, label), (button, shown)) in Hole::all().zip(labels(session)).zip(&mut self.buttons) {
            let face = Face { label, seat: session.seat_at(hole), view: session.view() };
            if shown.as_ref() != Some(&face) {
                if shown.as_ref().is_none_or(|shown| shown.view != face.view) {
                    let corner = face.view.centre(hole) + (BOARD_SIZE - point(1.0, 1.0)) * 0.5;
                    button.style("left", &share(corner.x / BOARD_SIZE.x)).style("top", &share(corner.y / BOARD_SIZE.y));
                }
                button.set("aria-label", &face.label.name).flag("data-active", face.label.is_active);
                button.set_optional("data-seat", face.seat.map(|seat| seat.index().to_string()).as_deref());
                *shown = Some(face);
            }
        }
        by_id("board").flag("inert", !app.is_playing());
    }

    /// Moves the tab stop to `hole`, and the focus with it if that is on the board, or if it `takes_focus`.
    ///
    /// Either forces a layout, which is cheap only before anything else has been written.
    pub fn move_cursor(&mut self, hole: Hole, takes_focus: bool) {
        let button = &self.buttons[hole.index()].0;
        let left = self.cursor.replace(button.clone()).filter(|left| left != button);
        button.set("tabindex", "0").flag("data-cursor", true);
        if takes_focus || focused().is_some_and(|node| node != *button && node.attribute("data-hole").is_some()) {
            button.focus();
        }
        if let Some(left) = left {
            left.set("tabindex", "-1").flag("data-cursor", false);
        }
    }
}
