//! What floats on the lake: a canoe, water lilies and a loon.

use std::f64::consts::TAU;

use tamarack_play::board::geometry::{Point, point};
use tamarack_play::context::layout::Shape;

use super::site::Site;
use crate::paint::pen::{ORIGIN, Pen, polar};

pub fn paint(pen: &Pen, site: &Site) {
    // In portrait, the title and the toolbar float on the far water.
    let hidden = if site.shape == Shape::Portrait { 1.7 } else { 0.0 };
    let open_water = site.waterline - hidden;
    if open_water < 1.6 {
        return;
    }
    let size = (open_water / 3.4).min(1.15);
    let spot = |along: f64, out: f64| {
        let along = along * site.size.x;
        point(along, site.shore(along) - out * (site.shore(along) - hidden))
    };
    let (canoe, lilies, loon) = match site.shape {
        Shape::Portrait => (spot(0.27, 0.52), spot(0.84, 0.4), spot(0.62, 0.62)),
        Shape::Landscape => (spot(0.6, 0.5), spot(0.13, 0.52), spot(0.29, 0.27)),
    };
    pen.placed(canoe, 0.16, size, || paint_canoe(pen));
    pen.placed(lilies, 0.0, size, || paint_lilies(pen));
    pen.placed(loon, 3.4, size, || paint_loon(pen));
}

fn hull(pen: &Pen, length: f64, beam: f64) -> &Pen {
    pen.begin().move_to(point(-length, 0.0));
    pen.bezier_to(point(-0.55 * length, -beam), point(0.55 * length, -beam), point(length, 0.0));
    pen.bezier_to(point(0.55 * length, beam), point(-0.55 * length, beam), point(-length, 0.0)).close()
}

fn paint_canoe(pen: &Pen) {
    hull(pen, 3.15, 1.2).stroke("#e2faf428", 0.04);
    hull(pen, 2.9, 0.95).stroke("#e2faf450", 0.04);
    pen.apart(|| {
        pen.shadow("#03202ca0", 0.3, 0.24);
        hull(pen, 2.7, 0.76).fill_linear(point(0.0, -0.6), point(0.0, 0.6), &[(0.0, "#d9492f"), (1.0, "#9c2419")]);
    });
    pen.apart(|| {
        let cedar = [(0.0, "#8a5426"), (0.45, "#e2b270"), (1.0, "#b57a3c")];
        hull(pen, 2.48, 0.63).fill_linear(point(0.0, -0.5), point(0.0, 0.5), &cedar).clip();
        pen.begin();
        for rib in -13..=13 {
            let x = f64::from(rib) * 0.17;
            pen.move_to(point(x, -0.5)).curve_to(point(x * 0.94, 0.0), point(x, 0.5));
        }
        pen.stroke("#6b3c1655", 0.035);
        pen.shadow("#2a120490", 0.08, 0.07);
        pen.begin();
        for (x, width) in [(-2.5, 0.55), (-1.45, 0.36), (-0.06, 0.12), (0.95, 0.36), (1.95, 0.55)] {
            pen.rectangle(point(x, -0.6), point(width, 1.2));
        }
        pen.fill("#75441f");
    });
    hull(pen, 2.5, 0.64).stroke("#f3d9a4", 0.05);
    pen.placed(point(0.1, 0.0), 0.42, 1.0, || {
        pen.shadow("#1a0c0480", 0.08, 0.08);
        pen.begin()
            .line(point(-1.0, 0.0), point(0.8, 0.0))
            .line(point(-1.0, -0.07), point(-1.0, 0.07))
            .stroke("#f1d49c", 0.07);
        pen.begin().oval(point(1.05, 0.0), point(0.45, 0.15), 0.0).fill("#f1d49c");
    });
}

fn paint_lilies(pen: &Pen) {
    for (x, y, radius, notch) in [
        (0.0, 0.0, 0.46, 0.6),
        (0.85, 0.3, 0.33, 3.6),
        (-0.7, 0.42, 0.28, 5.0),
        (0.6, -0.5, 0.24, 2.0),
        (-0.95, -0.3, 0.18, 1.0),
    ] {
        pen.placed(point(x, y), notch, radius, || {
            pen.apart(|| {
                pen.shadow("#03202c70", 0.1, 0.09);
                pen.begin().move_to(ORIGIN).arc(ORIGIN, 1.0, 0.2, TAU - 0.2).close();
                pen.fill_radial(ORIGIN, ORIGIN, 1.0, &[(0.0, "#9cc667"), (1.0, "#559144")]);
            });
            pen.begin();
            for vein in 1..9 {
                pen.line(ORIGIN, polar(TAU * f64::from(vein) / 9.0, 0.85));
            }
            pen.stroke("#d6efa550", 0.04);
        });
    }
    paint_blossom(pen, point(0.2, 0.12));
}

fn paint_blossom(pen: &Pen, at: Point) {
    for (colour, length, turn) in [("#f5d3de", 0.17, 0.0), ("#fffaf5", 0.115, 0.5)] {
        pen.begin();
        for petal in 0..8 {
            let angle = TAU * (f64::from(petal) + turn) / 8.0;
            pen.oval(at + polar(angle, length), point(length, 0.4 * length), angle);
        }
        pen.fill(colour);
    }
    pen.begin().circle(at, 0.06).fill("#f5b921");
}

fn paint_loon(pen: &Pen) {
    for (spread, colour) in [(0.62, "#e2faf460"), (0.3, "#e2faf438")] {
        pen.begin().move_to(point(-1.3, -spread)).bezier_to(
            point(1.1, -0.3 * spread),
            point(1.1, 0.3 * spread),
            point(-1.3, spread),
        );
        pen.stroke(colour, 0.03);
    }
    pen.apart(|| {
        pen.shadow("#03202c80", 0.1, 0.08);
        hull(pen, 0.44, 0.26).fill("#1a2126").stroke("#1a2126", 0.04);
    });
    pen.begin();
    for (column, row) in (-3..=2_i32).flat_map(|column| [-2, -1, 1, 2_i32].map(|row| (column, row))) {
        if column.abs() + row.abs() < 5 {
            pen.circle(point(f64::from(column) * 0.085, f64::from(row) * 0.06), 0.017);
        }
    }
    pen.fill("#f4f7f4");
    pen.begin().circle(point(0.34, 0.0), 0.095).fill("#f4f7f4");
    pen.begin().oval(point(0.42, 0.0), point(0.135, 0.095), 0.0).fill("#10211f");
    pen.begin().through(&[point(0.52, -0.035), point(0.74, 0.0), point(0.52, 0.035)]).fill("#10171a");
}
