//! The canvas's drawing calls, taking points and made to be chained.
//!
//! Those calls fail only for arguments such as a negative radius, and then draw nothing, so failures are dropped.

use std::f64::consts::TAU;

use tamarack_play::board::geometry::{Point, point};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement};

pub const ORIGIN: Point = point(0.0, 0.0);

/// A gradient's colours, each with its place from 0 to 1.
pub type Stops<'a> = &'a [(f32, &'a str)];

/// The point at `distance` from the origin, `angle` radians clockwise from the right.
pub fn polar(angle: f64, distance: f64) -> Point {
    point(angle.cos(), angle.sin()) * distance
}

/// The angle of `direction`, as `polar` takes it.
pub fn angle_of(direction: Point) -> f64 {
    direction.y.atan2(direction.x)
}

/// A canvas that is not on the page.
pub fn spare_canvas() -> HtmlCanvasElement {
    gloo_utils::document().create_element("canvas").unwrap_throw().unchecked_into()
}

pub struct Stamp {
    canvas: HtmlCanvasElement,
    radius: f64,
}

pub struct Pen {
    context: CanvasRenderingContext2d,
    /// Device pixels in one unit.
    scale: f64,
}

impl Pen {
    /// Sizes and clears `canvas` to show `size` units from `top_left`, at `scale` device pixels each.
    pub fn on(canvas: &HtmlCanvasElement, top_left: Point, size: Point, scale: f64) -> Self {
        canvas.set_width((size.x * scale).round().max(1.0) as u32);
        canvas.set_height((size.y * scale).round().max(1.0) as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
        // The origin lies on a corner of a pixel, as `snapped` assumes.
        context
            .set_transform(scale, 0.0, 0.0, scale, (-top_left.x * scale).round(), (-top_left.y * scale).round())
            .ok();
        context.set_line_cap("round");
        context.set_line_join("round");
        Self { context, scale }
    }

    /// The nearest corner of a pixel.
    pub fn snapped(&self, at: Point) -> Point {
        point((at.x * self.scale).round(), (at.y * self.scale).round()) * (1.0 / self.scale)
    }

    /// Clears the rectangle between two corners, and draws only inside it from here on.
    pub fn wipe(&self, from: Point, to: Point) {
        let from = self.snapped(from);
        let size = self.snapped(to) - from;
        self.context.clear_rect(from.x, from.y, size.x, size.y);
        self.begin().rectangle(from, size).clip();
    }

    /// Round ends and joins are slow to draw by the thousand, and invisible on thin lines.
    pub fn blunt(&self) {
        self.context.set_line_cap("butt");
        self.context.set_line_join("bevel");
    }

    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// Draws, and then forgets any clip, shadow, dash, opacity or placement that was set.
    pub fn apart(&self, draw: impl FnOnce()) {
        self.context.save();
        draw();
        self.context.restore();
    }

    /// Draws with the origin at `at`, turned by `angle` and enlarged by `size`.
    pub fn placed(&self, at: Point, angle: f64, size: f64, draw: impl FnOnce()) {
        self.apart(|| {
            let across = polar(angle, size);
            self.context.transform(across.x, across.y, -across.y, across.x, at.x, at.y).ok();
            draw();
        });
    }

    pub fn opacity(&self, opacity: f64) {
        self.context.set_global_alpha(opacity);
    }

    /// The sun is at the top left of the screen, however the drawing is turned.
    pub fn shadow(&self, colour: &str, blur: f64, drop: f64) {
        self.context.set_shadow_color(colour);
        self.context.set_shadow_blur(blur * self.scale);
        self.context.set_shadow_offset_x(0.55 * drop * self.scale);
        self.context.set_shadow_offset_y(drop * self.scale);
    }

    pub fn dashes(&self, on: f64, off: f64) {
        self.context.set_line_dash(&js_sys::Array::of2(&JsValue::from(on), &JsValue::from(off))).ok();
    }

    pub fn begin(&self) -> &Self {
        self.context.begin_path();
        self
    }

    pub fn move_to(&self, to: Point) -> &Self {
        self.context.move_to(to.x, to.y);
        self
    }

    pub fn line_to(&self, to: Point) -> &Self {
        self.context.line_to(to.x, to.y);
        self
    }

    pub fn line(&self, from: Point, to: Point) -> &Self {
        self.move_to(from).line_to(to)
    }

    pub fn curve_to(&self, control: Point, to: Point) -> &Self {
        self.context.quadratic_curve_to(control.x, control.y, to.x, to.y);
        self
    }

    pub fn bezier_to(&self, first: Point, second: Point, to: Point) -> &Self {
        self.context.bezier_curve_to(first.x, first.y, second.x, second.y, to.x, to.y);
        self
    }

    pub fn through(&self, points: &[Point]) -> &Self {
        if let [first, rest @ ..] = points {
            self.move_to(*first);
            for &to in rest {
                self.line_to(to);
            }
        }
        self
    }

    pub fn close(&self) -> &Self {
        self.context.close_path();
        self
    }

    /// Goes on clockwise around `centre`.
    pub fn arc(&self, centre: Point, radius: f64, from: f64, to: f64) -> &Self {
        self.context.arc(centre.x, centre.y, radius, from, to).ok();
        self
    }

    pub fn circle(&self, centre: Point, radius: f64) -> &Self {
        self.move_to(centre + point(radius, 0.0)).arc(centre, radius, 0.0, TAU)
    }

    pub fn oval(&self, centre: Point, radii: Point, angle: f64) -> &Self {
        self.move_to(centre + polar(angle, radii.x));
        self.context.ellipse(centre.x, centre.y, radii.x, radii.y, angle, 0.0, TAU).ok();
        self
    }

    pub fn rectangle(&self, top_left: Point, size: Point) -> &Self {
        self.context.rect(top_left.x, top_left.y, size.x, size.y);
        self
    }

    /// The outline at `margin` around a convex polygon whose corners go clockwise.
    pub fn around(&self, corners: &[Point], margin: f64) -> &Self {
        let corner = |place: usize| corners[place % corners.len()];
        let outwards = |place: usize| angle_of(corner(place + 1) - corner(place)) - TAU / 4.0;
        self.move_to(corner(1) + polar(outwards(0), margin));
        for place in 0..corners.len() {
            self.arc(corner(place + 1), margin, outwards(place), outwards(place + 1));
        }
        self.close()
    }

    pub fn clip(&self) -> &Self {
        self.context.clip();
        self
    }

    pub fn fill(&self, colour: &str) -> &Self {
        self.context.set_fill_style_str(colour);
        self.context.fill();
        self
    }

    pub fn stroke(&self, colour: &str, width: f64) -> &Self {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width);
        self.context.stroke();
        self
    }

    pub fn fill_linear(&self, from: Point, to: Point, stops: Stops) -> &Self {
        self.fill_gradient(&self.context.create_linear_gradient(from.x, from.y, to.x, to.y), stops)
    }

    /// Fills with a gradient that spreads from `light` to the edge of a circle.
    pub fn fill_radial(&self, light: Point, centre: Point, radius: f64, stops: Stops) -> &Self {
        let gradient = self.context.create_radial_gradient(light.x, light.y, 0.0, centre.x, centre.y, radius);
        gradient.map_or(self, |gradient| self.fill_gradient(&gradient, stops))
    }

    /// A round patch of colour that fades outwards.
    pub fn glow(&self, centre: Point, radius: f64, stops: Stops) {
        self.begin().circle(centre, radius).fill_radial(centre, centre, radius, stops);
    }

    fn fill_gradient(&self, gradient: &CanvasGradient, stops: Stops) -> &Self {
        for &(place, colour) in stops {
            gradient.add_color_stop(place, colour).ok();
        }
        self.context.set_fill_style_canvas_gradient(gradient);
        self.context.fill();
        self
    }

    /// Fills with copies of `tile`, pixel for pixel.
    pub fn fill_tiled(&self, tile: &HtmlCanvasElement) -> &Self {
        if let Ok(Some(pattern)) = self.context.create_pattern_with_html_canvas_element(tile, "repeat") {
            self.placed(ORIGIN, 0.0, 1.0 / self.scale, || {
                self.context.set_image_smoothing_enabled(false);
                self.context.set_fill_style_canvas_pattern(&pattern);
                self.context.fill();
            });
        }
        self
    }

    /// Paints something at the origin once, to be stamped many times. It reaches no farther than `radius`.
    pub fn cut_stamp(&self, radius: f64, paint: impl FnOnce(&Self)) -> Stamp {
        let canvas = spare_canvas();
        let radius = (radius * self.scale).ceil() / self.scale;
        paint(&Self::on(&canvas, point(-radius, -radius), point(radius, radius) * 2.0, self.scale));
        Stamp { canvas, radius }
    }

    /// Copies a stamp onto whole pixels, which is both quick and sharp.
    pub fn stamp(&self, Stamp { canvas, radius }: &Stamp, centre: Point) {
        let Point { x, y } = self.snapped(centre) - point(*radius, *radius);
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(canvas, x, y, 2.0 * radius, 2.0 * radius).ok();
    }

    /// Writes bold text, centred on `at`, and squeezed to a little over three times its height.
    pub fn text(&self, text: &str, at: Point, height: f64, colour: &str) {
        // Browsers lay out tiny fonts badly, even where they are scaled up afterwards.
        self.placed(at, 0.0, height / 40.0, || {
            self.context.set_font("bold 40px system-ui, sans-serif");
            self.context.set_text_align("center");
            self.context.set_fill_style_str(colour);
            self.context.fill_text_with_max_width(text, 0.0, 14.0, 132.0).ok();
        });
    }
}
