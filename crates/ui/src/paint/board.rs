//! The board itself: a maple star inlaid in walnut, with its holes and the tinted homes.

use std::f64::consts::TAU;

use tamarack_engine::{Hole, Marbles};
use tamarack_play::board::geometry::{Orientation, Point, ROW_HEIGHT, point};
use tamarack_play::views::picture::Home;
use web_sys::HtmlCanvasElement;

use super::dice::Dice;
use super::marbles::glass;
use super::pen::{ORIGIN, Pen, polar, spare_canvas};

const TOP_TIP: Point = point(0.0, -8.0 * ROW_HEIGHT);

/// From the outermost holes to the edge of the wood, and of the inlay.
const RIM: f64 = 0.73;
const INLAY: f64 = 0.56;
const HOLE_RADIUS: f64 = 0.225;

pub fn paint(pen: &Pen, homes: &[Home]) {
    let grain = grain(pen.scale());
    paint_slab(pen, &grain);
    paint_star(pen, &grain);
    for &home in homes {
        paint_home(pen, home);
    }
    paint_holes(pen);
}

fn paint_slab(pen: &Pen, grain: &HtmlCanvasElement) {
    let corners = [0, 1, 2, 3, 4, 5].map(|sixths| TOP_TIP.turned(sixths));
    // A few translucent outlines make a soft shadow far more quickly than a blur of this size.
    for layer in 0..5 {
        let outline = corners.map(|corner| corner + point(0.1, 0.3));
        pen.begin()
            .around(&outline, RIM - 0.3 + 0.05 * f64::from(layer))
            .stroke("#050a0c28", 0.25 + 0.1 * f64::from(layer));
    }
    pen.begin().around(&corners.map(|corner| corner + point(0.0, 0.15)), RIM - 0.15).stroke("#3a2010", 0.3);
    let walnut = [(0.0, "#a06c3e"), (0.5, "#84522b"), (1.0, "#683d1f")];
    pen.begin().around(&corners, RIM).fill_linear(point(-5.0, -7.0), point(5.0, 7.0), &walnut);
    pen.apart(|| {
        pen.opacity(0.45);
        pen.fill_tiled(grain);
    });
    pen.apart(|| {
        pen.clip();
        // The rounded edge catches the light above, and turns from it below.
        pen.placed(point(0.03, 0.05), 0.0, 1.0, || {
            pen.begin().around(&corners, RIM + 0.04).stroke("#ffdca870", 0.1);
        });
        pen.placed(point(-0.02, -0.04), 0.0, 1.0, || {
            pen.begin().around(&corners, RIM + 0.04).stroke("#24100470", 0.1);
        });
    });
    for sixths in 0..6 {
        pen.placed(point(5.62, 0.0).turned(sixths), TAU * sixths as f64 / 6.0, 1.0, || paint_sprig(pen));
    }
}

/// A sprig of tamarack, inlaid between two points of the star.
fn paint_sprig(pen: &Pen) {
    pen.opacity(0.5);
    pen.begin().move_to(point(0.42, -1.35)).curve_to(point(-0.15, 0.0), point(0.42, 1.35));
    for tuft in -2..=2 {
        let along = f64::from(tuft) * 0.54;
        let root = point(0.135 + 0.155 * along * along, along);
        for needle in -3..=3 {
            let angle = TAU / 2.0 + f64::from(needle) * 0.36 - along * 0.5;
            pen.line(root, root + polar(angle, 0.46 - 0.16 * along.abs()));
        }
    }
    pen.stroke("#f3cf8e", 0.028);
}

fn paint_star(pen: &Pen, grain: &HtmlCanvasElement) {
    let outline = |margin| {
        let triangle = |first: usize| [first, first + 2, first + 4].map(|sixths| TOP_TIP.turned(sixths));
        pen.begin().around(&triangle(0), margin).around(&triangle(1), margin)
    };
    outline(INLAY + 0.02).stroke("#e9c68b", 0.11).stroke("#3c210e", 0.05);
    let maple = [(0.0, "#f7e2b4"), (0.5, "#edce96"), (1.0, "#dfb679")];
    outline(INLAY).fill_linear(point(-4.5, -6.0), point(4.5, 6.0), &maple);
    pen.apart(|| {
        pen.opacity(0.13);
        pen.fill_tiled(grain);
    });
}

/// A tile of growth rings. Lines of one pixel are many times quicker to draw than wider ones, so the dark bands are
/// made of many.
fn grain(scale: f64) -> HtmlCanvasElement {
    const SIZE: Point = point(4.4, 8.0);
    let tile = spare_canvas();
    let mut dice = Dice::new(3);
    let pixel = 0.99 / scale;
    let pen = Pen::on(&tile, ORIGIN, SIZE, scale);
    pen.blunt();
    let mut across = 0.0;
    while across < SIZE.x {
        let phase = TAU * across / SIZE.x;
        let ring = |step: i32| {
            let share = f64::from(step) / 12.0;
            point(
                across + 0.13 * f64::sin(TAU * share + phase) + 0.04 * f64::sin(2.0 * (TAU * share - phase)),
                share * SIZE.y,
            )
        };
        pen.opacity(dice.between(0.3, 1.0));
        let line: Vec<_> = (0..=12).map(ring).collect();
        // A ring that leaves at one side comes in at the other.
        for shift in [-SIZE.x, 0.0, SIZE.x].into_iter().filter(|shift| (-0.2..SIZE.x + 0.2).contains(&(across + shift)))
        {
            pen.placed(point(shift, 0.0), 0.0, 1.0, || {
                pen.begin().through(&line).stroke("#43210a", pixel);
            });
        }
        let band = (f64::sin(2.0 * phase + 2.0 * f64::sin(phase)) + f64::sin(7.0 * phase) + 2.0) / 4.0;
        across += pixel.max(0.012) * dice.between(0.6, 1.4) * (1.0 + 9.0 * band * band);
    }
    tile
}

fn paint_home(pen: &Pen, home: Home) {
    let glass = glass(home.colour);
    let rows = match home.marbles {
        Marbles::Six => 2.0,
        Marbles::Fifteen => 4.0,
        _ => 3.0,
    };
    let corners = [TOP_TIP, TOP_TIP + point(0.5, ROW_HEIGHT) * rows, TOP_TIP + point(-0.5, ROW_HEIGHT) * rows];
    pen.apart(|| {
        pen.begin().around(&corners.map(|corner| corner.turned(home.bearing)), 0.47);
        // On yellow wood, blue alone would come out grey.
        pen.fill("#ffffff50").opacity(if home.outlined { 0.24 } else { 0.2 });
        pen.fill(glass.body).fill(glass.light);
        if home.outlined {
            pen.opacity(1.0);
            pen.dashes(0.24, 0.2);
            pen.stroke(glass.dark, 0.095).stroke(glass.body, 0.06);
        }
    });
}

fn paint_holes(pen: &Pen) {
    let centre = |hole| Orientation::default().centre(hole);
    pen.begin();
    for hole in Hole::all() {
        for neighbour in Hole::all().filter(|&other| other > hole && hole.steps_to(other) == 1) {
            pen.line(centre(hole), centre(neighbour));
        }
    }
    pen.stroke("#6b3f1648", 0.99 / pen.scale());
    let stamp = pen.cut_stamp(0.3, |pen| {
        pen.begin().circle(point(0.012, 0.024), HOLE_RADIUS + 0.016).fill("#fff6dcc0");
        let hollow = [(0.0, "#b07c43"), (0.55, "#7d4d22"), (1.0, "#3d1f0a")];
        pen.begin().circle(ORIGIN, HOLE_RADIUS).fill_radial(point(0.06, 0.11), point(0.02, 0.04), 0.29, &hollow);
    });
    for hole in Hole::all() {
        pen.stamp(&stamp, centre(hole));
    }
}
