//! Sizes the three canvases, and repaints each only when what it shows has changed.

use std::rc::Rc;

use gloo_events::EventListener;
use tamarack_play::app::App;
use tamarack_play::geometry::{Point, point};
use tamarack_play::layout::{BOARD_SIZE, Layout, Shape, hole_spacing};
use tamarack_play::picture::{Home, Picture, homes};
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlCanvasElement, ImageBitmapRenderingContext, MouseEvent, ResizeObserver};

use super::browser::{Browser, attempt};
use super::dom::{Node, all, by_id, on, window};
use super::{Page, with_page};
use crate::paint::layer::Layer;
use crate::paint::pen::{Pen, spare_canvas};
use crate::paint::{board, scenery};

/// The hole spacings around the wood in which its shadow, and a dragged marble, are drawn.
const MARGIN: f64 = 0.6;
/// iOS refuses a canvas with more than 16.7 million pixels.
const MOST_PIXELS: f64 = 16_500_000.0;

/// Finer scenery would take over twice as long to paint, and look no different.
const SCENERY_PIXEL_RATIO: f64 = 2.0;

/// How large the board is on the screen.
#[derive(Clone, Copy, PartialEq)]
struct Fit {
    spacing: f64,
    pixel_ratio: f64,
}

pub struct Stage {
    layout: Layout,
    has_notice: bool,
    fit: Fit,
    painted_scenery: Option<(Layout, f64)>,
    painted_wood: Option<(Fit, Vec<Home>)>,
    pieces: Option<(Fit, Layer)>,
    _observer: (ResizeObserver, Closure<dyn Fn()>),
    /// Fires when the window goes to a screen with another pixel ratio, which need not resize anything.
    ratio_watch: Option<EventListener>,
}

pub fn listen() -> Vec<EventListener> {
    vec![on(&window(), "resize", |page, _: &Event| page.rearrange())]
}

impl Page {
    fn rearrange(&mut self) {
        self.stage.arrange();
        self.refresh();
        self.stage.fit();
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

/// Sizes `node` so that it shows `pixel_ratio` of the canvas's pixels in each CSS pixel exactly.
fn match_pixels(node: &Node, canvas: &HtmlCanvasElement, pixel_ratio: f64) {
    node.style("width", &pixels(f64::from(canvas.width()) / pixel_ratio));
    node.style("height", &pixels(f64::from(canvas.height()) / pixel_ratio));
}

impl Stage {
    pub fn new() -> Self {
        let callback = Closure::<dyn Fn()>::new(|| with_page(Page::rearrange));
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).expect("every browser has one");
        observer.observe(&by_id("table").0);
        let mut stage = Self {
            layout: Layout::new(point(1.0, 1.0), 1.0, false),
            has_notice: false,
            fit: Fit { spacing: 1.0, pixel_ratio: 1.0 },
            painted_scenery: None,
            painted_wood: None,
            pieces: None,
            _observer: (observer, callback),
            ratio_watch: None,
        };
        stage.arrange();
        stage
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn make_room_for_notice(&mut self, has_notice: bool) {
        if std::mem::replace(&mut self.has_notice, has_notice) != has_notice {
            self.arrange();
        }
    }

    /// Decides where the controls go.
    fn arrange(&mut self) {
        let game = by_id("game");
        let font_size = window()
            .get_computed_style(&game.0)
            .ok()
            .flatten()
            .and_then(|style| style.get_property_value("font-size").ok());
        let rem = font_size.map_or(16.0, |size| js_sys::parse_float(&size));
        let screen = size_of(&game);
        self.layout = Layout::new(point(screen.x.max(1.0), screen.y.max(1.0)), rem, self.has_notice);
        game.set("data-shape", self.layout.shape.word()).set("data-room", self.layout.room.word());
        game.set("data-title", if self.layout.has_title { "on" } else { "off" });
        all("body").for_each(|body| _ = body.flag("data-large-text", self.layout.has_large_text));
        game.style("--board-width", &pixels(self.layout.board_width()));

        let ratio = window().device_pixel_ratio();
        self.fit.pixel_ratio = ratio;
        let query =
            window().match_media(&format!("(resolution: {}e-6dppx)", (ratio * 1e6).round() as i64)).ok().flatten();
        self.ratio_watch = query.map(|query| on(&query, "change", |page, _: &Event| page.rearrange()));
    }

    /// Puts the board in the room that the controls have left.
    pub fn fit(&mut self) {
        let table = size_of(&by_id("table"));
        self.fit.spacing = hole_spacing(table);
        let size = BOARD_SIZE * self.fit.spacing;
        let spare = table - size;
        // In portrait the board keeps close to the thumbs, and leaves the rest to the lake.
        let top = if self.layout.shape == Shape::Portrait { spare.y.max(spare.y / 2.0) } else { spare.y / 2.0 };
        let lengths = [
            ("left", spare.x / 2.0),
            ("top", top),
            ("width", size.x),
            ("height", size.y),
            ("--spacing", self.fit.spacing),
            ("--margin", MARGIN * self.fit.spacing),
        ];
        let board = by_id("board");
        lengths.into_iter().for_each(|(property, length)| _ = board.style(property, &pixels(length)));
    }

    /// Where on the board a pointer is.
    pub fn locate(&self, event: &MouseEvent) -> Point {
        let bounds = by_id("board").0.get_bounding_client_rect();
        let centre = point(bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0);
        (point(event.client_x().into(), event.client_y().into()) - centre) * (1.0 / self.fit.spacing)
    }

    /// The first frame of a visit is a draft, with coarse wood and no scenery, so that the game can start sooner.
    pub fn is_draft(&self) -> bool {
        self.painted_scenery.is_none()
    }

    pub fn paint(&mut self, app: &App<Browser>) {
        let Fit { spacing, pixel_ratio } = self.fit;
        let size = BOARD_SIZE + point(MARGIN, MARGIN) * 2.0;
        let board_ratio = affordable(pixel_ratio, size * spacing);
        let board_pen = |canvas: &HtmlCanvasElement, ratio: f64| Pen::on(canvas, size * -0.5, size, spacing * ratio);
        let is_draft = self.painted_wood.is_none();
        if !is_draft {
            repaint(&mut self.painted_scenery, (self.layout, pixel_ratio), |(layout, _)| {
                let ratio = affordable(pixel_ratio.min(SCENERY_PIXEL_RATIO), layout.screen);
                show_still("scenery", ratio, |canvas| scenery::paint(canvas, layout, ratio));
            });
        }
        let wood = Fit { spacing, pixel_ratio: if is_draft { board_ratio.min(1.0) } else { board_ratio } };
        repaint(&mut self.painted_wood, (wood, homes(app.session())), |(_, homes)| {
            show_still("wood", wood.pixel_ratio, |canvas| board::paint(&board_pen(canvas, wood.pixel_ratio), homes));
        });

        self.pieces.take_if(|(fit, _)| *fit != self.fit);
        let (_, layer) = self.pieces.get_or_insert_with(|| {
            let node = by_id("pieces");
            let layer = Layer::new(board_pen(node.cast(), board_ratio));
            match_pixels(&node, node.cast(), board_ratio);
            (self.fit, layer)
        });
        layer.show(match app.review() {
            Some(review) => Picture::reviewed(review),
            None if app.is_playing() => Picture::of(app.session()),
            None => Picture::still(app.session()),
        });
    }
}

/// Paints off the page, and hands the result over as a bitmap. Without a graphics card, Chromium copies every canvas
/// that can be drawn on for each frame in which any one changes.
fn show_still(id: &'static str, pixel_ratio: f64, paint: impl FnOnce(&HtmlCanvasElement)) {
    let canvas = spare_canvas();
    paint(&canvas);
    match_pixels(&by_id(id), &canvas, pixel_ratio);
    let hand_over = move |bitmap: Option<JsValue>| {
        if let (Some(bitmap), Ok(Some(context))) =
            (bitmap, by_id(id).cast::<HtmlCanvasElement>().get_context("bitmaprenderer"))
        {
            context.unchecked_into::<ImageBitmapRenderingContext>().transfer_from_image_bitmap(bitmap.unchecked_ref());
        }
    };
    attempt(&window(), "createImageBitmap", &canvas, Rc::new(hand_over));
}

/// The highest pixel ratio, up to the screen's, for a canvas of this size.
fn affordable(pixel_ratio: f64, size: Point) -> f64 {
    pixel_ratio.min((MOST_PIXELS / (size.x * size.y)).sqrt())
}

fn repaint<T: PartialEq>(painted: &mut Option<T>, wanted: T, paint: impl FnOnce(&T)) {
    if painted.as_ref() != Some(&wanted) {
        paint(painted.insert(wanted));
    }
}
