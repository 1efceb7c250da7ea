//! Meadow, beach and water.

use std::f64::consts::TAU;
use std::ops::Range;

use tamarack_play::board::geometry::point;
use tamarack_play::context::layout::Shape;

use super::site::Site;
use crate::paint::dice::Dice;
use crate::paint::pen::{ORIGIN, Pen, polar};

pub fn paint(pen: &Pen, site: &Site) {
    let mut dice = Dice::new(1);
    let beach = 0.36 * (site.blanket.start - site.waterline);
    pen.begin().rectangle(ORIGIN, site.size).fill("#587a34");
    paint_beach(pen, site, beach, &mut dice);
    paint_grass(pen, site, site.waterline - 1.0..site.blanket.start + 0.8, beach, &mut dice);
    paint_grass(pen, site, site.blanket.end - 0.8..site.size.y + 0.3, beach, &mut dice);
    paint_water(pen, site, &mut dice);
}

/// Outlines everything on the lake's side of a line `offset` inland.
fn lakewards<'a>(pen: &'a Pen, site: &Site, offset: f64, ripple: f64) -> &'a Pen {
    pen.begin()
        .through(&site.contour(offset, ripple))
        .line_to(point(site.size.x + 1.0, -9.0))
        .line_to(point(-1.0, -9.0))
}

fn paint_beach(pen: &Pen, site: &Site, width: f64, dice: &mut Dice) {
    lakewards(pen, site, width + 0.12, 0.08).fill("#8b8c4c");
    lakewards(pen, site, width, 0.06).fill("#e0cb9a");
    lakewards(pen, site, 0.24, 0.04).fill("#c9b283");
    lakewards(pen, site, 0.12, 0.03).fill("#b09d74");
    for (colour, size, each) in
        [("#a58d6270", 0.022, 26.0), ("#fff4d590", 0.018, 18.0), ("#8d8a80", 0.07, 0.9), ("#efe6d2", 0.06, 0.8)]
    {
        for _ in 0..(site.size.x * each) as u32 {
            let along = dice.between(0.0, site.size.x);
            let radius = size * dice.between(0.6, 1.4);
            pen.begin()
                .oval(
                    point(along, site.shore(along) + dice.between(0.05, width)),
                    point(1.3, 1.0) * radius,
                    dice.angle(),
                )
                .fill(colour);
        }
    }
}

fn paint_grass(pen: &Pen, site: &Site, band: Range<f64>, beach: f64, dice: &mut Dice) {
    let area = site.size.x * (band.end - band.start).max(0.0);
    let mut roots = |each: f64| {
        let spots = (0..(area * each).min(900.0) as u32)
            .map(|_| (dice.within(point(0.0, band.start), point(site.size.x, band.end)), dice.jitter(1.0)));
        spots.filter(|(at, _)| at.y > site.shore(at.x) + beach + 0.12).collect::<Vec<_>>()
    };
    for (colour, each) in [("#3d5c27", 12.0), ("#6c9040", 12.0), ("#8bab50", 7.0), ("#c4bb62", 1.5)] {
        for (root, lean) in roots(each) {
            pen.begin();
            for blade in [-0.55, 0.0, 0.5] {
                let tip = root + polar(-TAU / 4.0 + 0.3 + 0.5 * lean + blade, 0.26 - 0.1 * blade.abs());
                pen.through(&[root - point(0.024, 0.0), tip, root + point(0.024, 0.0)]);
            }
            pen.fill(colour);
        }
    }
    for (flower, size) in roots(0.3) {
        pen.begin();
        for petal in 0..5 {
            pen.circle(flower + polar(TAU * f64::from(petal) / 5.0 + size, 0.05), 0.032);
        }
        pen.fill(if size > 0.0 { "#fdf8ea" } else { "#c7b2ee" }).begin().circle(flower, 0.026).fill("#f0b429");
    }
}

fn paint_water(pen: &Pen, site: &Site, dice: &mut Dice) {
    let depth = site.waterline.max(2.0);
    lakewards(pen, site, 0.0, 0.03).fill("#8fc2ab");
    // Many translucent layers make the depth follow the shore.
    for layer in 1..=16 {
        let share = f64::from(layer) / 16.0;
        lakewards(pen, site, -depth * (0.02 + 0.9 * share * share), 0.03 + 0.06 * share);
        pen.fill(if layer < 8 { "#1e8a9834" } else { "#0c40642a" });
    }
    let mut in_water = |from: f64, to: f64| {
        let along = dice.between(-0.5, site.size.x);
        (point(along, site.shore(along) - dice.between(from, to)), dice.between(0.4, 1.0))
    };
    pen.begin();
    for _ in 0..(site.size.x * 2.2) as u32 {
        let (stone, size) = in_water(0.15, 0.9);
        pen.oval(stone, point(0.13, 0.09) * size, 40.0 * size);
    }
    pen.fill("#23585830");
    for (colour, width, each) in [("#06304830", 0.06, 1.0), ("#d8f6f238", 0.03, 1.4), ("#fff7dc90", 0.028, 0.22)] {
        for _ in 0..(site.size.x * depth * each) as u32 {
            let (ripple, size) = in_water(0.5, depth + 0.5);
            // Ripples lie level on the screen, whichever way the shore runs.
            let (along, across) = match site.shape {
                Shape::Portrait => (point(0.3, 0.0) * size, point(0.0, 0.09) * size),
                Shape::Landscape => (point(0.0, 0.3) * size, point(-0.09, 0.0) * size),
            };
            pen.begin().move_to(ripple - along).curve_to(ripple - along * 0.5 + across, ripple);
            pen.curve_to(ripple + along * 0.5 + across, ripple + along).stroke(colour, width);
        }
    }
    pen.begin().through(&site.contour(0.0, 0.03)).stroke("#ffffffb8", 0.055);
    pen.apart(|| {
        pen.dashes(1.7, 0.6);
        pen.begin().through(&site.contour(-0.22, 0.05)).stroke("#ffffff50", 0.035);
    });
}
