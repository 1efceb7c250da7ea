//! Fits the board to the screen, and tells the painter what to show.

use gloo_events::EventListener;

use tamarack_play::app::App;
use tamarack_play::geometry::{Point, point};
use tamarack_play::layout::{BOARD_SIZE, Layout, Shape, hole_spacing};
use tamarack_play::scene::{Fit, MARGIN, SHEET, Scene};
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Event, MouseEvent, ResizeObserver};

use super::browser::Browser;
use super::dom::{Node, all, by_id, on, window};
use super::{Page, Studio, with_page};

pub struct Stage {
    fit: Fit,
    has_notice: bool,
    needs_fitting: bool,
    sent: Vec<f64>,
    _observer: (ResizeObserver, Closure<dyn Fn()>),
    /// Fires when the window goes to a screen with another pixel ratio, which need not resize anything.
    ratio_watch: Option<EventListener>,
}

pub fn listen() -> Vec<EventListener> {
    vec![on(&window(), "resize", |page, _: &Event| page.rearrange())]
}

impl Page {
    fn rearrange(&mut self) {
        let before = self.stage.layout();
        self.stage.arrange();
        if self.stage.layout() != before {
            self.refresh();
        } else if self.new_screen.is_none() {
            // A new screen's own chore is on its way.
            self.fit_board();
        }
    }
}

fn size_of(node: &Node) -> Point {
    let bounds = node.0.get_bounding_client_rect();
    point(bounds.width(), bounds.height())
}

fn pixels(length: f64) -> String {
    // Whole hundredths, since formatting a float costs a download of its own.
    format!("{}e-2px", (length * 100.0).round() as i64)
}

fn place(node: &Node, top_left: Point, size: Point) {
    for (property, length) in [("left", top_left.x), ("top", top_left.y), ("width", size.x), ("height", size.y)] {
        node.style(property, &pixels(length));
    }
}

impl Stage {
    pub fn new() -> Self {
        let callback = Closure::<dyn Fn()>::new(|| with_page(Page::rearrange));
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&by_id("table").0);
        let mut stage = Self {
            fit: Fit { layout: Layout::new(point(1.0, 1.0), 1.0, false), spacing: 1.0, pixel_ratio: 1.0 },
            has_notice: false,
            needs_fitting: true,
            sent: Vec::new(),
            _observer: (observer, callback),
            ratio_watch: None,
        };
        stage.arrange();
        stage
    }

    pub fn layout(&self) -> Layout {
        self.fit.layout
    }

    pub fn make_room_for_notice(&mut self, has_notice: bool) {
        if std::mem::replace(&mut self.has_notice, has_notice) != has_notice {
            self.arrange();
        }
    }

    pub fn note_new_screen(&mut self) {
        self.needs_fitting = true;
    }

    /// Decides where the controls go.
    fn arrange(&mut self) {
        let game = by_id("game");
        let rem = game.computed("font-size").map_or(16.0, |size| js_sys::parse_float(&size));
        let screen = size_of(&game);
        let layout = Layout::new(point(screen.x.max(1.0), screen.y.max(1.0)), rem, self.has_notice);
        game.set("data-shape", layout.shape.word()).set("data-room", layout.room.word());
        game.set("data-title", if layout.has_title { "on" } else { "off" });
        all("body").for_each(|body| _ = body.flag("data-large-text", layout.has_large_text));
        game.style("--board-width", &pixels(layout.board_width()));

        let ratio = window().device_pixel_ratio();
        (self.fit.layout, self.fit.pixel_ratio, self.needs_fitting) = (layout, ratio, true);
        let query =
            window().match_media(&format!("(resolution: {}e-6dppx)", (ratio * 1e6).round() as i64)).ok().flatten();
        self.ratio_watch = query.map(|query| on(&query, "change", |page, _: &Event| page.rearrange()));
    }

    /// Puts the board in the room that the controls have left. Measuring forces a layout, so only if they may have moved.
    /// Returns whether it did.
    pub fn fit(&mut self) -> bool {
        if !std::mem::take(&mut self.needs_fitting) {
            return false;
        }
        let table = size_of(&by_id("table"));
        self.fit.spacing = hole_spacing(table);
        let size = BOARD_SIZE * self.fit.spacing;
        let spare = table - size;
        // In portrait the board keeps close to the thumbs, and leaves the rest to the lake.
        let top = if self.fit.layout.shape == Shape::Portrait { spare.y.max(spare.y / 2.0) } else { spare.y / 2.0 };
        place(&by_id("board"), point(spare.x / 2.0, top), size);
        // A canvas is sharp only if it is shown at a whole number of its pixels.
        let whole = |length: f64| (length * self.fit.board_scale()).round() / self.fit.board_ratio();
        for canvas in all("#board canvas") {
            place(&canvas, point(MARGIN, MARGIN) * -self.fit.spacing, point(whole(SHEET.x), whole(SHEET.y)));
        }
        true
    }

    /// Where on the board a pointer is.
    pub fn locate(&self, event: &MouseEvent) -> Point {
        let bounds = by_id("board").0.get_bounding_client_rect();
        let centre = point(bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0);
        (point(event.client_x().into(), event.client_y().into()) - centre) * (1.0 / self.fit.spacing)
    }

    /// Nothing is painted while nothing changes.
    pub fn show(&mut self, app: &App<Browser>, studio: &Studio) {
        let scene = Scene::of(app, self.fit).to_numbers();
        if scene != self.sent {
            studio.show(scene[..].into());
            self.sent = scene;
        }
    }
}
