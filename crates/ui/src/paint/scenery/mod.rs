//! The camp, seen from above: lake, beach, meadow, blanket and tamaracks.
//!
//! It is painted with the lake at the top, and turned for landscape. The unit is about one hole spacing.

mod afloat;
mod blanket;
mod shore;
mod site;
mod tamaracks;

use std::f64::consts::TAU;

use tamarack_play::board::geometry::point;
use tamarack_play::context::layout::{Layout, Shape};
use web_sys::HtmlCanvasElement;

use self::site::Site;
use super::pen::{ORIGIN, Pen};

/// Paints the whole screen at `pixel_ratio`.
pub fn paint(canvas: &HtmlCanvasElement, layout: &Layout, pixel_ratio: f64) {
    let screen = layout.screen * (1.0 / layout.spacing);
    let pen = Pen::on(canvas, ORIGIN, screen, layout.spacing * pixel_ratio);
    let site = Site::new(layout);
    let (corner, angle) = match layout.shape {
        Shape::Portrait => (ORIGIN, 0.0),
        Shape::Landscape => (point(0.0, screen.y), -TAU / 4.0),
    };
    pen.placed(corner, angle, 1.0, || {
        shore::paint(&pen, &site);
        afloat::paint(&pen, &site);
        blanket::paint(&pen, &site);
        tamaracks::paint(&pen, &site);
    });
}
