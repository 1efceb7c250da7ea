//! The keyboard's place on the board.

use tamarack_engine::internal::HoleSet;
use tamarack_engine::{Hole, Seat};

use crate::geometry::View;

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

/// Which way to go through a list of holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Order {
    Next,
    Previous,
}

/// `holes` in order of how near they are to the seat's goal.
pub fn farthest_first(seat: Seat, holes: HoleSet) -> Vec<Hole> {
    let with_steps_left =
        |steps| Hole::all().filter(move |&hole| holes.contains(hole) && seat.steps_left(hole) == steps);
    (0..=16).flat_map(with_steps_left).collect()
}

/// The hole that Enter would tap.
#[derive(Clone, Copy, Debug)]
pub struct Focus {
    hole: Hole,
    /// Rows are staggered, so Up and Down steer by the last hole reached in any other way.
    anchor: Hole,
    /// Whether keys led here. If not, a jump starts from the top of its list.
    browsing: bool,
}

impl Focus {
    /// On `hole`, with no memory of how it got there.
    pub fn on(hole: Hole) -> Self {
        Self { hole, anchor: hole, browsing: false }
    }

    /// The hole in focus.
    pub fn hole(self) -> Hole {
        self.hole
    }

    /// Goes one hole as the screen shows it, or stays at the edge.
    pub fn walk(&mut self, arrow: Arrow, view: View) {
        let (column, row) = view.grid(self.hole);
        let in_row = |row: i8| Hole::all().filter(move |&hole| view.grid(hole).1 == row);
        let beside = |by: i8| in_row(row).find(|&hole| view.grid(hole).0 == column + by);
        let wanted = view.grid(self.anchor).0;
        let nearest = |row: i8| {
            in_row(row).min_by_key(|&hole| {
                let column = view.grid(hole).0;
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
        self.browsing = true;
    }

    /// Goes round `stops`.
    pub fn jump(&mut self, stops: &[Hole], order: Order) {
        let Some(last) = stops.len().checked_sub(1) else { return };
        let here = stops.iter().position(|&stop| stop == self.hole).filter(|&place| self.browsing || place == 0);
        let place = match order {
            Order::Next => here.map_or(0, |place| (place + 1) % stops.len()),
            Order::Previous => here.and_then(|place| place.checked_sub(1)).unwrap_or(last),
        };
        *self = Self { browsing: true, ..Self::on(stops[place]) };
    }
}
