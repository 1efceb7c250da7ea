//! Glass marbles, each colour with its own symbol. `www/style/marbles.css` has their likeness for lists.

use std::cell::OnceCell;
use std::f64::consts::TAU;

use strum::VariantArray;
use tamarack_play::board::geometry::{Point, point};
use tamarack_play::views::picture::Marble;
use tamarack_table::Colour;

use super::pen::{ORIGIN, Pen, Stamp, polar};

/// In hole spacings.
pub const RADIUS: f64 = 0.405;

/// The shades of one colour of glass.
pub struct Glass {
    pub light: &'static str,
    pub body: &'static str,
    pub dark: &'static str,
    symbol: &'static str,
}

pub fn glass(colour: Colour) -> Glass {
    let (light, body, dark, symbol) = match colour {
        Colour::Red => ("#ff8a70", "#d81f26", "#650710", "#fff6e8"),
        Colour::Yellow => ("#fff3a6", "#f8bd14", "#8a5200", "#6b3a00"),
        Colour::Pink => ("#ffd9ec", "#f582bb", "#8f2560", "#771549"),
        Colour::Blue => ("#7cc4ff", "#1b62d6", "#0a2066", "#f2f9ff"),
        Colour::Green => ("#7fe3a2", "#12914c", "#053c21", "#f3fff2"),
        Colour::White => ("#ffffff", "#e9edf2", "#626e80", "#35425c"),
    };
    Glass { light, body, dark, symbol }
}

/// A marble of radius 1 at the origin.
fn paint_marble(pen: &Pen, colour: Colour, symbol_size: f64) {
    let glass = glass(colour);
    let shading = [(0.0, glass.light), (0.42, glass.body), (0.72, glass.body), (1.0, glass.dark)];
    pen.begin().circle(ORIGIN, 1.0).fill_radial(point(-0.3, -0.4), point(-0.04, -0.06), 1.12, &shading);
    pen.apart(|| {
        // Light that passes through the glass gathers on the far side.
        pen.clip().opacity(0.16);
        for width in [0.34, 0.24, 0.14] {
            pen.begin().arc(ORIGIN, 0.74, 0.4 + width, 1.9 - width).stroke(glass.light, width);
        }
    });
    pen.apart(|| {
        pen.opacity(0.75);
        pen.begin().circle(ORIGIN, 0.975).stroke(glass.dark, 0.05);
    });
    pen.placed(point(0.0, 0.04), 0.0, symbol_size, || paint_symbol(pen, colour, glass.symbol));
    pen.begin().oval(point(-0.14, -0.48), point(0.62, 0.4), -0.3);
    pen.fill_linear(point(-0.3, -0.9), point(0.0, -0.1), &[(0.0, "#ffffff70"), (1.0, "#ffffff00")]);
    pen.begin().oval(point(-0.47, -0.56), point(0.19, 0.105), -0.72).fill("#fffffff0");
}

/// A symbol of radius about 1 at the origin.
fn paint_symbol(pen: &Pen, colour: Colour, ink: &str) {
    let spikes = |tips: u32, outer: f64, inner: f64| {
        let corner = |place: u32| {
            let radius = if place.is_multiple_of(2) { outer } else { inner };
            polar(TAU * (f64::from(place) / f64::from(2 * tips) - 0.25), radius)
        };
        pen.through(&(0..2 * tips).map(corner).collect::<Vec<_>>())
    };
    pen.begin();
    match colour {
        Colour::Red => spikes(5, 1.05, 0.44),
        Colour::Green => spikes(3, 0.98, 0.49),
        Colour::Yellow => {
            for ray in 0..8 {
                pen.line(polar(TAU * f64::from(ray) / 8.0, 0.76), polar(TAU * f64::from(ray) / 8.0, 1.02));
            }
            pen.stroke(ink, 0.2).begin().circle(ORIGIN, 0.45)
        }
        Colour::Pink => pen
            .move_to(point(0.0, 0.88))
            .bezier_to(point(-1.6, -0.2), point(-0.6, -1.3), point(0.0, -0.42))
            .bezier_to(point(0.6, -1.3), point(1.6, -0.2), point(0.0, 0.88)),
        Colour::Blue => pen.move_to(point(0.0, -1.02)).arc(point(0.0, 0.28), 0.62, -0.5, TAU / 2.0 + 0.5),
        Colour::White => pen.arc(point(0.08, 0.0), 0.88, 0.55, 4.6).bezier_to(
            point(-0.45, -0.1),
            point(0.05, 0.62),
            point(0.08, 0.0) + polar(0.55, 0.88),
        ),
    };
    pen.close().fill(ink).stroke(ink, 0.08);
}

/// The marbles at one size, each painted once with its shadow when it is first needed, so that a frame only copies it.
pub struct Sprites {
    stamps: [OnceCell<Stamp>; Colour::VARIANTS.len()],
    symbol_size: f64,
}

impl Sprites {
    pub fn new(symbol_size: f64) -> Self {
        Self { stamps: Default::default(), symbol_size }
    }

    fn stamp(&self, pen: &Pen, colour: Colour) -> &Stamp {
        self.stamps[colour as usize].get_or_init(|| {
            pen.cut_stamp(0.62, |pen| {
                paint_shadow(pen, ORIGIN, 0.0);
                pen.placed(ORIGIN, 0.0, RADIUS, || paint_marble(pen, colour, self.symbol_size));
            })
        })
    }

    pub fn paint(&self, pen: &Pen, marble: Marble) {
        if marble.height == 0.0 {
            pen.stamp(self.stamp(pen, marble.colour), marble.at);
            return;
        }
        paint_shadow(pen, marble.at, marble.height);
        let lifted = marble.at - point(0.0, 0.55 * marble.height);
        pen.placed(lifted, 0.0, RADIUS * (1.0 + 0.4 * marble.height), || {
            paint_marble(pen, marble.colour, self.symbol_size)
        });
    }
}

fn paint_shadow(pen: &Pen, under: Point, height: f64) {
    pen.apart(|| {
        pen.opacity(1.0 - 0.5 * height);
        let shade = [(0.0, "#2b1404b0"), (0.6, "#2b140480"), (1.0, "#2b140400")];
        pen.glow(under + point(0.06, 0.11) * (1.0 + 1.5 * height), 0.5, &shade);
    });
}
