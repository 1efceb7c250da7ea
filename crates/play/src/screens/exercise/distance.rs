//! Measuring a puzzle that asks for distance.
//!
//! Players are told of rows. A row is all the holes that are equally many steps from the tip of the home, so it is
//! straight, except that it bends upwards in the two side corners next to the home.

use tamarack_engine::{Hole, Seat};

use super::solving::Solving;
use crate::board::geometry::{ROW_HEIGHT, point};
use crate::exercises::task::Goal;
use crate::say;
use crate::views::course::{Course, Gain, Line};

/// Rows are counted from 0 at the tip of the home.
fn row_of(hole: Hole) -> i32 {
    Seat::default().steps_left(hole) as i32
}

/// Whether the hole's row bends there.
pub fn is_in_side_corner(hole: Hole) -> bool {
    const MIDDLE_ROW: i32 = 8;
    row_of(hole) != MIDDLE_ROW + i32::from(hole.grid().1)
}

/// The last move of a try, from the moment that its marble is picked up. Any marble gets one, so it gives nothing away.
pub struct LastRun {
    pub from: Hole,
    /// The rows that earlier moves have left for it.
    pub rows: i32,
}

impl LastRun {
    pub fn of(solving: &Solving) -> Option<Self> {
        let Goal::Gain(goal) = solving.task.goal else { return None };
        let (earlier, last) = solving.session.timeline.shown_turns().split_at_checked(solving.task.moves - 1)?;
        let &from = last.first().map_or(solving.session.flown(), |turn| &turn.route).first()?;
        let gained: i32 = earlier.iter().map(|turn| rows_gained(&turn.route)).sum();
        Some(Self { from, rows: goal - gained })
    }

    /// The first row beyond the finish line. `None` if the marble is too near the home to go so far.
    fn finish_row(&self) -> Option<i32> {
        Some(row_of(self.from) - self.rows).filter(|&row| row >= 0)
    }

    /// The two ends of that row's straight part.
    pub fn finish_holes(&self) -> Option<(Hole, Hole)> {
        let row = self.finish_row()?;
        let straight: Vec<Hole> = Hole::all().filter(|&hole| row_of(hole) == row && !is_in_side_corner(hole)).collect();
        Some((*straight.first()?, *straight.last()?))
    }
}

pub fn rows_gained(route: &[Hole]) -> i32 {
    match *route {
        [from, .., to] => row_of(from) - row_of(to),
        _ => 0,
    }
}

pub fn course(solving: &Solving) -> Option<Course> {
    let Goal::Gain(goal) = solving.task.goal else { return None };
    let session = &solving.session;
    let mut course = Course {
        goal: say!("count-of-rows", rows = goal),
        row_lines: Vec::new(),
        finish_line: None,
        gains: Vec::new(),
    };
    if let Some(run) = LastRun::of(solving)
        && let Some(finish) = run.finish_row()
    {
        course.row_lines = (finish + 1..row_of(run.from)).map(line_below).collect();
        course.finish_line = Some(line_below(finish));
    }
    let made = session.timeline.shown_turns().iter().map(|turn| &turn.route[..]);
    for route in made.chain([session.flown()]) {
        if let [_, .., to] = *route {
            course.gains.push(Gain { rows: rows_gained(route), at: session.board.orientation.centre(to) });
        }
    }
    Some(course)
}

/// The line between this row and the next. A puzzle's home is always at the top.
fn line_below(row: i32) -> Line {
    let height_of = |rows: f64| (rows - 8.0) * ROW_HEIGHT;
    let depth = f64::from(row) + 0.5;
    // From the tip, rows widen until the bottom point of the star begins.
    let half_width = if row <= 12 { depth / 2.0 } else { (17.0 - depth) / 2.0 };
    let straight = [point(-half_width, height_of(depth)), point(half_width, height_of(depth))];
    if !(4..8).contains(&row) {
        return straight.into();
    }
    let corners_top = 3.5;
    let reach = depth - corners_top / 2.0;
    vec![point(-reach, height_of(corners_top)), straight[0], straight[1], point(reach, height_of(corners_top))]
}
