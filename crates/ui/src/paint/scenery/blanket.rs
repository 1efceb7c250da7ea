//! The plaid wool blanket, and the mug on it.

use std::f64::consts::TAU;

use tamarack_play::board::geometry::point;
use web_sys::HtmlCanvasElement;

use super::site::Site;
use crate::paint::dice::Dice;
use crate::paint::pen::{ORIGIN, Pen, spare_canvas};

const NAVY: &str = "#172a42";
const PINE: &str = "#1d483e";
const BRICK: &str = "#8e342b";
/// Half of the pattern, as colours and thread counts. The other half mirrors it.
const SETT: [(&str, u32); 10] = [
    ("#b99c52", 1),
    (NAVY, 11),
    (PINE, 3),
    (NAVY, 2),
    (PINE, 13),
    ("#9fa79a", 1),
    (PINE, 4),
    (BRICK, 7),
    (NAVY, 2),
    (BRICK, 4),
];
const THREADS: u32 = 96;
/// About how wide one repeat of the pattern is. A thread takes a whole number of pixels.
const REPEAT: f64 = 3.9;
/// Nobody spreads a blanket quite straight.
const SKEW: f64 = -0.022;

fn threads() -> impl Iterator<Item = &'static str> {
    SETT.iter().chain(SETT.iter().rev()).flat_map(|&(colour, count)| std::iter::repeat_n(colour, count as usize))
}

/// One repeat, woven as a twill: each weft thread goes over two and under two, one further along than the last.
fn weave(scale: f64) -> HtmlCanvasElement {
    let tile = spare_canvas();
    let size = f64::from(THREADS);
    let pen = Pen::on(&tile, ORIGIN, point(size, size), (scale * REPEAT / size).round().max(1.0));
    for (column, colour) in (0_u32..).zip(threads()) {
        pen.begin().rectangle(point(f64::from(column), 0.0), point(1.0, size)).fill(colour);
    }
    for (row, colour) in (0_u32..).zip(threads()) {
        pen.begin();
        for column in (0..=THREADS).step_by(4) {
            pen.rectangle(point(f64::from(column) - f64::from(row % 4), f64::from(row)), point(2.0, 1.0));
        }
        pen.fill(colour).fill("#ffffff09");
    }
    tile
}

pub fn paint(pen: &Pen, site: &Site) {
    let half = site.size.x / 2.0 + 1.0;
    let length = site.blanket.end - site.blanket.start;
    pen.placed(point(site.size.x / 2.0, site.blanket.start), SKEW, 1.0, || {
        let hem = |y: f64, from: f64| {
            let along = move |step: u32| from * (1.0 - f64::from(step) / 20.0);
            (0..=40).map(move |step| point(along(step), y + 0.05 * f64::sin(0.9 * along(step))))
        };
        let outline: Vec<_> = hem(0.0, -half).chain(hem(length, half)).collect();
        paint_fringe(pen, half, 0.0, -1.0);
        if site.blanket.end < site.size.y + 0.5 {
            paint_fringe(pen, half, length, 1.0);
        }
        // A translucent fill dulls the tartan, so that the board and the cards stand out.
        pen.begin().through(&outline).close().fill_tiled(&weave(pen.scale())).fill("#18352f60");
        paint_folds(pen, half, length);
    });
    if site.has_spare_corner {
        pen.placed(point(1.35, site.beyond_board + 1.0), 2.2, 1.0, || paint_mug(pen));
    }
}

fn paint_fringe(pen: &Pen, half: f64, hem: f64, outwards: f64) {
    let mut dice = Dice::new(2);
    let gap = REPEAT / f64::from(THREADS);
    let count = (half / gap) as i32;
    pen.blunt();
    for thread in (-count..count).step_by(3) {
        let root = point(f64::from(thread) * gap, hem - 0.08 * outwards);
        let tip = root + point(dice.jitter(0.09), outwards * dice.between(0.36, 0.46));
        pen.begin().move_to(root).curve_to(root.towards(tip, 0.5) + point(dice.jitter(0.07), 0.0), tip);
        pen.stroke("#101a0c60", 0.1).stroke("#eadfc0", 0.055);
    }
}

/// Soft ridges where the wool does not lie flat.
fn paint_folds(pen: &Pen, half: f64, length: f64) {
    let mut dice = Dice::new(5);
    let ridge = [(0.0, "#ffffff00"), (0.4, "#ffffff16"), (0.58, "#00000030"), (1.0, "#00000000")];
    for fold in 0..5 {
        let at = point(0.0, length * (f64::from(fold) + 1.0) / 7.0);
        let width = dice.between(0.8, 1.7);
        pen.placed(at, dice.jitter(2.2 / half), 1.0, || {
            pen.begin().rectangle(point(-1.2 * half, 0.0), point(2.4 * half, width));
            pen.fill_linear(ORIGIN, point(0.0, width), &ridge);
        });
    }
}

fn paint_mug(pen: &Pen) {
    pen.apart(|| {
        pen.shadow("#030a10b0", 0.25, 0.25);
        pen.begin().line(point(0.6, 0.0), point(1.08, 0.0)).stroke("#e6e2d6", 0.22);
        pen.begin().circle(ORIGIN, 0.72).fill("#27498c");
    });
    pen.begin().circle(ORIGIN, 0.65).fill_radial(point(-0.2, 0.1), ORIGIN, 0.7, &[(0.6, "#c9c4b6"), (1.0, "#fdfbf4")]);
    pen.begin().circle(ORIGIN, 0.53).fill_radial(
        ORIGIN,
        ORIGIN,
        0.53,
        &[(0.0, "#7a4524"), (0.85, "#542b15"), (1.0, "#a9774a")],
    );
    for marshmallow in 0..3 {
        let angle = TAU * f64::from(marshmallow) / 3.3;
        pen.placed(ORIGIN, angle, 1.0, || {
            pen.begin()
                .rectangle(point(0.14, -0.02), point(0.12, 0.1))
                .stroke("#c59a72", 0.14)
                .stroke("#fff5e6", 0.1)
                .fill("#fff5e6");
        });
    }
}
