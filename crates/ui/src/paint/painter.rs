//! Repaints each of the three canvases only when what it shows has changed.

use tamarack_play::board::geometry::{BOARD_SIZE, Point, point};
use tamarack_play::context::layout::Layout;
use tamarack_play::views::picture::{Home, Picture};
use web_sys::HtmlCanvasElement;

use super::layer::Layer;
use super::pen::Pen;
use super::{board, scenery};

/// The size of the board's canvases in hole spacings, with room for the wood's shadow and a dragged marble.
const SHEET: Point = point(BOARD_SIZE.x + 1.2, BOARD_SIZE.y + 1.2);
/// iOS refuses a canvas with more than 16.7 million pixels.
const MOST_PIXELS: f64 = 16_500_000.0;
/// Finer scenery would take over twice as long to paint, and look no different.
const SCENERY_PIXEL_RATIO: f64 = 2.0;

/// How large things are on the screen.
#[derive(Clone, Copy, PartialEq)]
pub struct Fit {
    /// The CSS pixels between holes.
    pub spacing: f64,
    pub pixel_ratio: f64,
    /// How much the board has been enlarged by pinching.
    pub zoom: f64,
    /// Whether marks and symbols are made easy to see.
    pub is_bold: bool,
}

/// The highest pixel ratio, up to the screen's, for a canvas of this size.
fn affordable(pixel_ratio: f64, size: Point) -> f64 {
    pixel_ratio.min((MOST_PIXELS / (size.x * size.y)).sqrt())
}

impl Fit {
    /// The pixels of the board's canvases between holes.
    fn scale(self) -> f64 {
        self.spacing * affordable(self.pixel_ratio * self.zoom, SHEET * self.spacing)
    }

    /// Their size in CSS pixels. A canvas is sharp only if it is shown at a whole number of its own.
    pub fn sheet(self) -> Point {
        point((SHEET.x * self.scale()).round(), (SHEET.y * self.scale()).round()) * (self.spacing / self.scale())
    }
}

/// What the canvases should show.
pub struct Scene<'a> {
    pub layout: Layout,
    pub homes: &'a [Home],
    pub picture: &'a Picture,
}

pub struct Canvases {
    pub scenery: HtmlCanvasElement,
    pub wood: HtmlCanvasElement,
    pub pieces: HtmlCanvasElement,
}

/// What each canvas was last painted from.
#[derive(Default)]
struct Painted {
    /// With the pixel ratio.
    scenery: Option<(Layout, f64)>,
    wood: Option<(Fit, Vec<Home>)>,
    pieces: Option<(Fit, Layer)>,
    picture: Picture,
}

pub struct Painter {
    canvases: Canvases,
    home_label: String,
    painted: Painted,
}

impl Painter {
    pub fn new(canvases: Canvases, home_label: String) -> Self {
        Self { canvases, home_label, painted: Painted::default() }
    }

    pub fn relabel(&mut self, home_label: String) {
        self.home_label = home_label;
        self.painted.pieces = None;
        self.painted.picture = Picture::default();
    }

    pub fn forget(&mut self) {
        self.painted = Painted::default();
    }

    fn has_wood(&self, scene: &Scene, fit: Fit) -> bool {
        self.painted.wood.as_ref().is_some_and(|(painted, homes)| *painted == fit && homes == scene.homes)
    }

    /// Easy to see has a plain backdrop, so it needs none.
    fn has_scenery(&self, scene: &Scene, fit: Fit) -> bool {
        fit.is_bold || self.painted.scenery == Some((scene.layout, fit.pixel_ratio))
    }

    pub fn is_behind(&self, scene: &Scene, fit: Fit) -> bool {
        self.painted.picture != *scene.picture || !self.has_wood(scene, fit) || !self.has_scenery(scene, fit)
    }

    /// Paints the pieces, and one slow thing at most. At the start even the wood waits for the next call, since the
    /// poster's picture stands in for it.
    pub fn paint(&mut self, scene: &Scene, fit: Fit) {
        let is_first_call = !self.canvases.pieces.has_attribute("width");
        self.paint_pieces(scene.picture, fit);
        if is_first_call {
            return;
        }
        if !self.has_wood(scene, fit) {
            board::paint(&board_pen(&self.canvases.wood, fit), scene.homes);
            self.painted.wood = Some((fit, scene.homes.to_vec()));
        } else if !self.has_scenery(scene, fit) {
            let pixel_ratio = affordable(fit.pixel_ratio.min(SCENERY_PIXEL_RATIO), scene.layout.screen);
            scenery::paint(&self.canvases.scenery, &scene.layout, pixel_ratio);
            self.painted.scenery = Some((scene.layout, fit.pixel_ratio));
        }
    }

    fn paint_pieces(&mut self, picture: &Picture, fit: Fit) {
        let mut layer = match self.painted.pieces.take() {
            Some((painted, layer)) if painted == fit => layer,
            _ => Layer::new(board_pen(&self.canvases.pieces, fit), self.home_label.clone(), fit.is_bold),
        };
        layer.show(picture);
        self.painted.pieces = Some((fit, layer));
        self.painted.picture = picture.clone();
    }
}

/// Clears one of the board's canvases, and puts the origin at its centre.
fn board_pen(canvas: &HtmlCanvasElement, fit: Fit) -> Pen {
    Pen::on(canvas, SHEET * -0.5, SHEET, fit.scale())
}
