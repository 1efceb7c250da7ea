//! Measures the screen and the room that is left for the board, and has the canvases painted to fit.

use gloo_events::EventListener;
use gloo_utils::{document, window};
use tamarack_play::board::geometry::{BOARD_SIZE, Point, point};
use tamarack_play::context::layout::hole_spacing;
use tamarack_play::say;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlCanvasElement, ResizeObserver};

use super::dom::{by_id, find, on, style_of};
use super::report::{Report, Sender};
use super::words::Words;
use crate::paint::{self, Canvases, Fit, Painter, Scene};

/// A diagram's canvas gets its width when it is painted.
const UNPAINTED_DIAGRAM: &str = "[data-diagram]:not([width])";
const PAINTED_DIAGRAM: &str = "[data-diagram][width]";

/// In pixels.
pub struct Screen {
    pub size: Point,
    /// The size of its text.
    pub rem: f64,
}

impl Screen {
    pub fn measure() -> Self {
        let game = by_id("game");
        let rem = style_of(&game, "font-size").map_or(16.0, |size| js_sys::parse_float(&size));
        Self { size: size_of(&game), rem }
    }
}

pub struct Stage {
    sender: Sender,
    painter: Painter,
    fit: Fit,
    may_have_new_diagrams: bool,
    /// Fires when the window goes to a screen with another pixel ratio, which need not resize anything.
    ratio_watch: Option<EventListener>,
}

impl Stage {
    pub fn new(sender: Sender, words: &Words) -> Self {
        let resized = Closure::<dyn Fn()>::new(move || sender.send(Report::Resized)).into_js_value();
        ResizeObserver::new(resized.unchecked_ref()).unwrap_throw().observe(&by_id("table"));
        on(&window(), "resize", move |_: &Event| sender.send(Report::Resized));
        // A phone that is short of memory empties canvases.
        on(&document(), "contextrestored", move |_: &Event| sender.send(Report::CanvasesLost));

        let canvas = |id| by_id(id).unchecked_into();
        let canvases = Canvases { scenery: canvas("scenery"), wood: canvas("wood"), pieces: canvas("pieces") };
        Self {
            sender,
            painter: Painter::new(canvases, home_label(words)),
            fit: Fit { spacing: 1.0, pixel_ratio: 1.0, zoom: 1.0, is_bold: false },
            may_have_new_diagrams: false,
            ratio_watch: None,
        }
    }

    pub fn reword(&mut self, words: &Words) {
        self.painter.relabel(home_label(words));
    }

    /// The pixels between holes.
    pub fn spacing(&self) -> f64 {
        self.fit.spacing
    }

    pub fn set_zoom(&mut self, zoom: f64) {
        self.fit.zoom = zoom;
    }

    pub fn set_bold(&mut self, is_bold: bool) {
        self.fit.is_bold = is_bold;
    }

    /// Also watches for the pixel ratio to change from what it is now.
    pub fn measure_screen(&mut self) -> Screen {
        let sender = self.sender;
        let query = window().match_media(&format!("(resolution: {}dppx)", window().device_pixel_ratio()));
        let watch = |query| EventListener::once(query, "change", move |_| sender.send(Report::Resized));
        self.ratio_watch = query.ok().flatten().as_deref().map(watch);
        Screen::measure()
    }

    /// Makes the board as large as its room allows.
    pub fn fit_board(&mut self) {
        self.size_board(hole_spacing(size_of(&by_id("table"))));
    }

    /// Puts the holes this many pixels apart, and tells the style sheets.
    pub fn size_board(&mut self, spacing: f64) {
        let table = by_id("table");
        self.fit.spacing = spacing;
        self.fit.pixel_ratio = window().device_pixel_ratio();
        let board = BOARD_SIZE * self.fit.spacing;
        let sheet = self.fit.sheet();
        let lengths = [
            ("--spacing", self.fit.spacing),
            ("--width", board.x),
            ("--height", board.y),
            ("--sheet-width", sheet.x),
            ("--sheet-height", sheet.y),
        ];
        for (name, length) in lengths {
            table.style().set_property(name, &format!("{length}px")).unwrap_throw();
        }
    }

    /// Has the next frames paint any diagrams that the markup has gained.
    pub fn look_for_diagrams(&mut self) {
        self.may_have_new_diagrams = true;
    }

    pub fn is_behind(&self, scene: &Scene) -> bool {
        self.may_have_new_diagrams || self.painter.is_behind(scene, self.fit)
    }

    /// Paints what has changed, and at most one slow thing, so that input gets its turn in between.
    pub fn paint(&mut self, scene: &Scene) {
        if self.painter.is_behind(scene, self.fit) {
            self.painter.paint(scene, self.fit);
        } else if self.may_have_new_diagrams {
            match find::<HtmlCanvasElement>(UNPAINTED_DIAGRAM) {
                Some(canvas) => paint::diagram(&canvas, &canvas.get_attribute("data-diagram").unwrap_or_default()),
                None => self.may_have_new_diagrams = false,
            }
        }
    }

    /// Has everything painted again.
    pub fn forget_painting(&mut self) {
        self.painter.forget();
        while let Some(diagram) = find::<Element>(PAINTED_DIAGRAM) {
            diagram.remove_attribute("width").unwrap_throw();
        }
        self.look_for_diagrams();
    }
}

fn home_label(words: &Words) -> String {
    words.text(&[say!("your-home")])
}

fn size_of(element: &Element) -> Point {
    let bounds = element.get_bounding_client_rect();
    point(bounds.width().max(1.0), bounds.height().max(1.0))
}
