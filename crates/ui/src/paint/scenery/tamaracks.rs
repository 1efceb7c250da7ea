//! Tamaracks in autumn gold, which lean in over the edges of the scene.

use std::f64::consts::TAU;

use tamarack_play::board::geometry::{Point, point};
use tamarack_play::context::layout::Shape;

use super::site::Site;
use crate::paint::dice::Dice;
use crate::paint::pen::{Pen, Stamp, polar};

/// From the shaded needles below to the sunlit ones on top.
const GOLDS: [&str; 4] = ["#a8691a", "#d99a22", "#f2bf38", "#ffe07a"];

pub fn paint(pen: &Pen, site: &Site) {
    let mut dice = Dice::new(4);
    let bank = site.blanket.start;
    let whorls = [0, 1, 2].map(|whorl| std::array::from_fn(|_| tuft(pen, whorl, &mut dice)));
    pen.blunt();
    paint_fallen_needles(pen, site, &mut dice);
    match site.shape {
        Shape::Portrait => {
            paint_tree(pen, &whorls, point(site.size.x + 0.35, bank + 0.1), 2.7, &mut dice);
            paint_tree(pen, &whorls, point(-0.5, bank - 0.1), 1.9, &mut dice);
        }
        Shape::Landscape => {
            paint_tree(pen, &whorls, point(-0.25, bank - 0.2), 2.7, &mut dice);
            paint_tree(pen, &whorls, point(site.size.x + 0.4, bank + 0.5), 2.1, &mut dice);
            if site.has_spare_corner {
                paint_tree(pen, &whorls, point(-0.6, site.size.y + 0.2), 3.0, &mut dice);
            }
        }
    }
}

fn paint_fallen_needles(pen: &Pen, site: &Site, dice: &mut Dice) {
    for _ in 0..(site.size.x * site.size.y * 0.3) as u32 {
        let at = dice.within(point(0.0, site.waterline), site.size);
        pen.begin().line(at, at + polar(dice.angle(), 0.17)).stroke("#e9b23ab0", 0.02);
    }
}

/// Whorls of boughs, each shorter and brighter than the one below.
fn paint_tree(pen: &Pen, whorls: &[[Stamp; 3]], trunk: Point, radius: f64, dice: &mut Dice) {
    pen.glow(trunk, 1.2 * radius, &[(0.0, "#1c1404d0"), (0.55, "#14140a70"), (1.0, "#14140a00")]);
    for (stamps, (length, boughs)) in whorls.iter().zip([(1.0, 13), (0.74, 11), (0.46, 8)]) {
        let turn = dice.angle();
        let mut tufts = Vec::new();
        pen.begin();
        for bough in 0..boughs {
            let angle = turn + TAU * f64::from(bough) / f64::from(boughs) + dice.jitter(0.12);
            grow(pen, trunk, angle, radius * length * dice.between(0.78, 1.0), dice, &mut tufts);
        }
        pen.stroke("#4a2c14", 0.04);
        for (at, stamp) in tufts.into_iter().zip(stamps.iter().cycle()) {
            pen.stamp(stamp, at);
        }
    }
}

/// Traces a bough with its twigs, and notes where needles sprout.
fn grow(pen: &Pen, root: Point, angle: f64, length: f64, dice: &mut Dice, tufts: &mut Vec<Point>) {
    const GAP: f64 = 0.24;
    let tip = root + polar(angle, length);
    pen.line(root, tip);
    for knot in 0..(0.65 * length / GAP) as u32 {
        let back = f64::from(knot) * GAP;
        let at = tip - polar(angle, back);
        tufts.push(dice.near(at, 0.04));
        if knot >= 2 {
            let side = if knot % 2 == 0 { 0.9 } else { -0.9 };
            let twig = at + polar(angle + side, (0.4 * back).min(0.36));
            pen.line(at, twig);
            tufts.push(twig);
        }
    }
}

/// A tamarack's needles grow in little starbursts. This is one from the whorl at this height.
fn tuft(pen: &Pen, whorl: usize, dice: &mut Dice) -> Stamp {
    pen.cut_stamp(0.28, |pen| {
        pen.begin().circle(point(0.05, 0.08), 0.17).fill("#1e140428");
        for (colour, width) in [(GOLDS[whorl], 0.03), (GOLDS[whorl + 1], 0.022)] {
            let turn = dice.angle();
            pen.begin();
            for pair in 0..4 {
                let needle = polar(turn + TAU * f64::from(pair) / 8.0, dice.between(0.13, 0.21));
                pen.line(needle * -1.0, needle);
            }
            pen.stroke(colour, width);
        }
    })
}
