//! All that the painter is told. It may work in another thread, so a scene travels as plain numbers.

mod numbers;

use numbers::InNumbers;

use crate::app::App;
use crate::geometry::{Point, point};
use crate::host::Host;
use crate::layout::{BOARD_SIZE, Layout};
use crate::picture::{Home, Picture, homes};

/// The hole spacings around the wood in which its shadow, and a dragged marble, are drawn.
pub const MARGIN: f64 = 0.6;
/// The size of the board's canvases, in hole spacings.
pub const SHEET: Point = point(BOARD_SIZE.x + 2.0 * MARGIN, BOARD_SIZE.y + 2.0 * MARGIN);

/// iOS refuses a canvas with more than 16.7 million pixels.
const MOST_PIXELS: f64 = 16_500_000.0;
/// Finer scenery would take over twice as long to paint, and look no different.
const SCENERY_PIXEL_RATIO: f64 = 2.0;

/// How large things are on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// The arrangement.
    pub layout: Layout,
    /// The CSS pixels between holes, in the room that the controls have left.
    pub spacing: f64,
    /// The screen's pixels in a CSS pixel.
    pub pixel_ratio: f64,
}

impl Fit {
    /// The pixels of the board's canvases in a CSS pixel.
    pub fn board_ratio(&self) -> f64 {
        affordable(self.pixel_ratio, SHEET * self.spacing)
    }

    /// The pixels of the board's canvases between holes.
    pub fn board_scale(&self) -> f64 {
        self.spacing * self.board_ratio()
    }

    /// The pixels of the scenery's canvas in a CSS pixel.
    pub fn scenery_ratio(&self) -> f64 {
        affordable(self.pixel_ratio.min(SCENERY_PIXEL_RATIO), self.layout.screen)
    }
}

/// The highest pixel ratio, up to the screen's, for a canvas of this size.
fn affordable(pixel_ratio: f64, size: Point) -> f64 {
    pixel_ratio.min((MOST_PIXELS / (size.x * size.y)).sqrt())
}

/// What the three canvases show.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// At what size.
    pub fit: Fit,
    /// The tinted points of the star.
    pub homes: Vec<Home>,
    /// What lies on the board.
    pub picture: Picture,
}

impl Scene {
    /// The scene at this moment.
    pub fn of<H: Host>(app: &App<H>, fit: Fit) -> Self {
        let picture = match app.review() {
            Some(review) => Picture::reviewed(review),
            None if app.is_playing() => Picture::of(app.session()),
            None => Picture::still(app.session()),
        };
        Self { fit, homes: homes(app.session()), picture }
    }

    /// The scene, ready to travel.
    pub fn to_numbers(&self) -> Vec<f64> {
        let mut numbers = Vec::new();
        self.write(&mut numbers);
        numbers
    }

    /// The scene that `to_numbers` was given.
    pub fn from_numbers(numbers: &[f64]) -> Self {
        Self::read(&mut numbers.iter())
    }
}
