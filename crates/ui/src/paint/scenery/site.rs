//! Where the lake and the blanket lie on a screen.

use std::ops::Range;

use tamarack_play::board::geometry::{BOARD_SIZE, Point, point};
use tamarack_play::context::layout::{Layout, Room, Shape};

pub struct Site {
    /// Along the shore, and away from the lake.
    pub size: Point,
    /// How far the water reaches, on average. Below zero there is no lake.
    pub waterline: f64,
    /// Where the blanket starts, and where it ends.
    pub blanket: Range<f64>,
    /// Where the board ends.
    pub beyond_board: f64,
    /// Whether the controls leave room for more than blanket beyond the board.
    pub has_spare_corner: bool,
    pub shape: Shape,
}

impl Site {
    pub fn new(layout: &Layout) -> Self {
        let screen = layout.screen * (1.0 / layout.spacing);
        let lakeside = layout.lakeside / layout.spacing;
        let (size, board) = match layout.shape {
            Shape::Portrait => (screen, BOARD_SIZE.y),
            Shape::Landscape => (point(screen.y, screen.x), BOARD_SIZE.x),
        };
        // In portrait only the board's tip points at the lake, so the blanket may start right under it.
        let start = lakeside - if layout.shape == Shape::Portrait { -0.1 } else { 0.5 };
        let bank = (0.3 * start).clamp(1.5, 2.6);
        let beyond_board = lakeside + board;
        Self {
            size,
            waterline: start - bank,
            blanket: start..beyond_board + 8.5,
            beyond_board,
            has_spare_corner: layout.shape == Shape::Landscape && layout.room == Room::Full && !layout.has_moves,
            shape: layout.shape,
        }
    }

    /// How far the water reaches at `along`. Bays fall short of the waterline, and barely ever pass it.
    pub fn shore(&self, along: f64) -> f64 {
        let bays = f64::sin(0.42 * along + 0.6) + 0.4 * f64::sin(0.97 * along + 2.2) - 0.9;
        self.waterline + bays * (0.075 * self.waterline).clamp(0.1, 0.5)
    }

    /// A line that follows the shore, `offset` inland.
    pub fn contour(&self, offset: f64, ripple: f64) -> Vec<Point> {
        let steps = (self.size.x / 0.2) as i32;
        let at = |along: f64| point(along, self.shore(along) + offset + ripple * f64::sin(2.3 * along + 9.0 * offset));
        (-2..=steps + 2).map(|step| at(f64::from(step) * 0.2)).collect()
    }
}
