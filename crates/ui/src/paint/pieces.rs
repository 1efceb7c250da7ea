//! What is drawn around the marbles: rings, marks, trails, routes and flags.

use std::f64::consts::TAU;

use tamarack_play::board::geometry::{Point, point};
use tamarack_play::board::hand::Mark;
use tamarack_play::views::picture::Trail;

use super::marbles::glass;
use super::pen::{ORIGIN, Pen, angle_of, polar};

/// The dark edge that sets every mark off from the wood.
const EDGE: &str = "#33190a";
const GOLD: &str = "#ffc61f";
const CREAM: &str = "#fff6dc";
const RING_RADIUS: f64 = 0.36;
/// Beside the home at the top.
pub const LABEL_PLACE: Point = point(3.05, -4.95);

fn edged(pen: &Pen, colour: &str, width: f64) {
    pen.stroke(EDGE, width + 0.085).stroke(colour, width);
}

/// `weight` is 1 for the usual thickness.
pub fn paint_ring(pen: &Pen, weight: f64) {
    pen.begin().circle(ORIGIN, 0.445).stroke(EDGE, 0.125 * weight).stroke("#ffffff", 0.075 * weight);
}

/// Around the marble in hand, which is drawn a little above its hole.
pub fn paint_halo(pen: &Pen, at: Point) {
    pen.begin().circle(at - point(0.0, 0.085), 0.52).stroke(EDGE, 0.21).stroke("#ffffff", 0.09);
}

pub fn paint_mark(pen: &Pen, mark: Mark, weight: f64) {
    let at = ORIGIN;
    pen.begin();
    match mark {
        Mark::Step => {
            pen.circle(at, 0.205 * weight).fill(EDGE);
            pen.begin().circle(at, 0.15 * weight).fill("#ffffff");
        }
        Mark::Hop => edged(pen.circle(at, RING_RADIUS), GOLD, 0.1 * weight),
        Mark::Chain(_) => {
            for dash in 0..6 {
                let start = TAU * f64::from(dash) / 6.0 + 0.26;
                pen.move_to(at + polar(start, RING_RADIUS)).arc(at, RING_RADIUS, start, start + 0.52 / weight);
            }
            edged(pen, GOLD, 0.085 * weight);
        }
        // The open chain's trail shows these.
        Mark::Visited => {}
    }
}

/// Steps are straight. Hops arch over the marble that they clear.
fn control_point(from: Point, to: Point) -> Point {
    let leg = to - from;
    let middle = from.towards(to, 0.5);
    let upwards = point(leg.y, -leg.x) * (leg.x.signum() / leg.length());
    if leg.length() < 1.5 { middle } else { middle + upwards * (0.9 + 0.08 * leg.length()) }
}

fn trace(pen: &Pen, points: &[Point]) {
    pen.begin();
    for leg in points.windows(2) {
        pen.move_to(leg[0]).curve_to(control_point(leg[0], leg[1]), leg[1]);
    }
}

pub fn paint_trail(pen: &Pen, trail: &Trail) {
    let glass = glass(trail.colour);
    trace(pen, &trail.points);
    pen.stroke(glass.dark, 0.135).stroke(glass.body, 0.09);
    for (place, &at) in trail.points.iter().enumerate() {
        pen.begin().circle(at, if place == 0 { 0.16 } else { 0.1 }).fill(glass.body).stroke(glass.dark, 0.03);
    }
}

/// A chain that has not been made: dotted, with an arrow at its end.
pub fn paint_chance(pen: &Pen, Trail { colour, points }: &Trail) {
    let [.., before, end] = points[..] else { return };
    let glass = glass(*colour);
    pen.apart(|| {
        trace(pen, points);
        pen.dashes(0.02, 0.25);
        pen.stroke(CREAM, 0.23).stroke(glass.dark, 0.16).stroke(glass.body, 0.11);
    });
    pen.begin().circle(end, 0.3).fill(glass.dark).stroke(CREAM, 0.05);
    paint_arrowhead(pen, end, angle_of(end - before), 0.15, CREAM);
}

pub fn paint_star(pen: &Pen, at: Point) {
    let corner = |place: u32| {
        at + polar(TAU * (f64::from(place) / 10.0 - 0.25), if place.is_multiple_of(2) { 0.62 } else { 0.3 })
    };
    pen.begin().through(&(0..10).map(corner).collect::<Vec<_>>()).close().fill(GOLD).stroke(EDGE, 0.06);
}

/// A cross, where no move may end.
pub fn paint_bar(pen: &Pen, at: Point) {
    let down = point(0.2, 0.2);
    let up = point(0.2, -0.2);
    pen.begin().line(at - down, at + down).line(at - up, at + up).stroke(CREAM, 0.19).stroke("#a12f20", 0.1);
}

/// Rays around a marble.
pub fn paint_spotlight(pen: &Pen, at: Point) {
    pen.begin().circle(at, 0.47);
    for ray in (0..8).map(|ray| TAU * f64::from(ray) / 8.0) {
        pen.line(at + polar(ray, 0.66), at + polar(ray, 0.82));
    }
    edged(pen, GOLD, 0.1);
}

/// A route from a marble, with its hops numbered, or a broad arrow if it has one leg.
pub fn paint_route(pen: &Pen, route: &[Point]) {
    let [start, second, ..] = *route else { return };
    edged(pen.begin().circle(start, 0.47), GOLD, 0.09);
    if route.len() == 2 {
        return paint_arrow(pen, start, second);
    }
    let control = control_point(start, second);
    pen.begin().move_to(start + polar(angle_of(control - start), 0.47)).curve_to(control, second);
    for leg in route[1..].windows(2) {
        pen.curve_to(control_point(leg[0], leg[1]), leg[1]);
    }
    edged(pen, CREAM, 0.11);
    for (number, &at) in route.iter().enumerate().skip(1) {
        pen.begin().circle(at, 0.26).fill(EDGE).stroke(CREAM, 0.04);
        pen.text(&number.to_string(), at, 0.36, CREAM);
    }
}

/// It starts on the marble, since between neighbours there is no room for a line, and points into a dark target.
fn paint_arrow(pen: &Pen, start: Point, end: Point) {
    edged(pen.begin().circle(end, 0.45).fill(EDGE), GOLD, 0.09);
    // A flatter arch than a trail's, so that the head points the way of the move.
    let control = start.towards(end, 0.5).towards(control_point(start, end), 0.5);
    let heading = angle_of(end - control);
    let tip = end + polar(heading, 0.08);
    let neck = tip - polar(heading, 0.56);
    let wing = polar(heading + TAU / 4.0, 0.4);
    let shaft = || pen.begin().move_to(start).curve_to(control, neck);
    shaft().stroke(EDGE, 0.36);
    pen.begin().through(&[tip, neck + wing, neck - wing]).close().stroke(EDGE, 0.13).fill("#ffffff");
    shaft().stroke("#ffffff", 0.23);
}

fn paint_arrowhead(pen: &Pen, at: Point, angle: f64, size: f64, colour: &str) {
    pen.placed(at, angle, size, || {
        pen.begin().through(&[point(1.1, 0.0), point(-0.7, 0.9), point(-0.3, 0.0), point(-0.7, -0.9)]).fill(colour);
    });
}

pub fn paint_flag(pen: &Pen, at: Point) {
    pen.placed(at + point(0.2, -0.16), 0.2, 1.0, || {
        edged(pen.begin().line(point(0.0, 0.0), point(0.0, -0.62)), CREAM, 0.04);
        let pennant = [point(0.0, -0.64), point(0.5, -0.47), point(0.0, -0.28)];
        pen.begin().through(&pennant).close().fill("#ff7a1a").stroke(EDGE, 0.04);
    });
}

/// Written on the walnut beside the home, where it hides no hole.
pub fn paint_home_label(pen: &Pen, bearing: usize, lines: &str) {
    let label = LABEL_PLACE.turned(bearing);
    let home = point(1.85, -5.3).turned(bearing);
    pen.begin().around(&[label - point(0.28, 0.0), label + point(0.28, 0.0)], 0.56).fill(CREAM);
    paint_arrowhead(pen, label.towards(home, 0.62), angle_of(home - label), 0.36, CREAM);
    for (line, rise) in lines.split('/').zip([0.22, -0.2]) {
        pen.text(line, label - point(0.0, rise), 0.44, EDGE);
    }
}
