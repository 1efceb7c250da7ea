//! Where holes are on the screen. The unit is the distance between neighbouring holes, from the board's centre.

use std::ops::{Add, Mul, Sub};

use tamarack_engine::{Hole, Seat};

pub const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// The width and height of the wooden board.
pub const BOARD_SIZE: Point = point(13.5, 15.5);

/// A place on the screen, rightwards and downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// Turned clockwise about the origin by `sixths` of a turn.
    pub fn turned(self, sixths: usize) -> Self {
        let mut at = self;
        for _ in 0..sixths {
            at = point(at.x / 2.0 - at.y * ROW_HEIGHT, at.x * ROW_HEIGHT + at.y / 2.0);
        }
        at
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Which way up the board is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    /// The seat at the bottom of the screen.
    pub bottom: Seat,
}

impl Orientation {
    /// The hole's column and row on the screen. Neighbours in a row are two columns apart.
    pub fn grid(self, hole: Hole) -> (i8, i8) {
        hole.turned(6 - self.bottom.index()).grid()
    }

    pub fn centre(self, hole: Hole) -> Point {
        let (column, row) = self.grid(hole);
        point(f64::from(column) / 2.0, f64::from(row) * ROW_HEIGHT)
    }

    /// The hole under `at`. Holes share out the star between them, with no gaps.
    pub fn hole_at(self, at: Point) -> Option<Hole> {
        const CELL_RADIUS: f64 = 0.6;
        let distances = Hole::all().map(|hole| ((self.centre(hole) - at).length(), hole));
        let near = distances.filter(|&(distance, _)| distance <= CELL_RADIUS);
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, hole)| hole)
    }

    /// Where the seat's home is, in sixths of a turn clockwise from the top of the screen.
    pub fn home_bearing(self, seat: Seat) -> usize {
        (seat.index() + 6 - self.bottom.index()) % 6
    }
}
