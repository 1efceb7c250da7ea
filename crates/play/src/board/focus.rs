//! The keyboard's place on the board.

use tamarack_engine::{Hole, HoleSet, Seat};

use super::geometry::Orientation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

/// Which way to go through a list of holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Next,
    Previous,
}

/// `holes` in order of how near they are to the seat's goal.
pub fn farthest_first(seat: Seat, holes: HoleSet) -> Vec<Hole> {
    let mut holes: Vec<_> = holes.iter().collect();
    holes.sort_by_key(|&hole| (seat.steps_left(hole), hole));
    holes
}

/// The hole that Enter would tap.
#[derive(Clone, Copy, Debug)]
pub struct Focus {
    hole: Hole,
    /// Rows are staggered, so Up and Down steer by the last hole reached in any other way.
    anchor: Hole,
    /// Whether keys led here. If not, a jump starts from the top of its list.
    is_browsing: bool,
}

impl Focus {
    /// On `hole`, with no memory of how it got there.
    pub fn on(hole: Hole) -> Self {
        Self { hole, anchor: hole, is_browsing: false }
    }

    pub fn hole(self) -> Hole {
        self.hole
    }

    /// Goes one hole as the screen shows it, or stays at the edge.
    pub fn walk(&mut self, arrow: Arrow, orientation: Orientation) {
        let (column, row) = orientation.grid(self.hole);
        let in_row = |row: i8| Hole::all().filter(move |&hole| orientation.grid(hole).1 == row);
        let beside = |by: i8| in_row(row).find(|&hole| orientation.grid(hole).0 == column + by);
        let wanted = orientation.grid(self.anchor).0;
        let nearest = |row: i8| {
            in_row(row).min_by_key(|&hole| {
                let column = orientation.grid(hole).0;
                // Of two that are as near, take the one nearer the middle, and then the left one.
                ((column - wanted).abs(), column.abs(), column)
            })
        };
        let next = match arrow {
            Arrow::Left => beside(-2),
            Arrow::Right => beside(2),
            Arrow::Up => nearest(row - 1),
            Arrow::Down => nearest(row + 1),
        };
        self.hole = next.unwrap_or(self.hole);
        if matches!(arrow, Arrow::Left | Arrow::Right) {
            self.anchor = self.hole;
        }
        self.is_browsing = true;
    }

    /// Goes round `stops`.
    pub fn jump(&mut self, stops: &[Hole], way: Way) {
        let Some(last) = stops.len().checked_sub(1) else { return };
        let here = stops.iter().position(|&stop| stop == self.hole);
        // A jump must go somewhere, so it goes on from the first stop even if no key led there.
        let here = here.filter(|&place| self.is_browsing || place == 0);
        let place = match way {
            Way::Next => here.map_or(0, |place| (place + 1) % stops.len()),
            Way::Previous => here.and_then(|place| place.checked_sub(1)).unwrap_or(last),
        };
        *self = Self { is_browsing: true, ..Self::on(stops[place]) };
    }
}
