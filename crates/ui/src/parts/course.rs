//! A puzzle's goal on the board. It lies between the wood and the marbles. The status says the same to screen readers.

use tamarack_play::views::course::{Course, Gain, Line};

use super::pictures::{icon, placed};
use super::words::nothing;
use crate::markup::{Tag, tag};

pub fn markup(course: Option<&Course>) -> Tag {
    let Some(course) = course else { return nothing() };
    let finish = path(course.finish_line.as_slice());
    let lines = tag("svg.lines").set("viewBox", "-8 -8 16 16").with([
        tag("path.rows").set("d", path(&course.row_lines)),
        tag("path.finish").set("d", &*finish),
        tag("path.chequers").set("d", finish),
    ]);
    let sign = tag("p.goal").with([icon("up"), tag("span").text(&course.goal)]);
    let gain = |gain: &Gain| placed(tag("b.gain"), gain.at).text(format!("{:+}", gain.rows).replace('-', "−"));
    tag("div#course").set("aria-hidden", true).with([lines, sign]).with(course.gains.iter().map(gain))
}

fn path(lines: &[Line]) -> String {
    let mut path = String::new();
    for line in lines {
        path.push('M');
        path.extend(line.iter().map(|at| format!("{:.2} {:.2} ", at.x, at.y)));
    }
    path
}
