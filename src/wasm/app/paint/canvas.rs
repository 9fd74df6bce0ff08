//! A canvas, and the few shapes that everything is drawn from.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::iter::successors;

// The browser's functions keep Rust's own out of the download.
use js_sys::Math::{cos, sin};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement};

use crate::board::{Rect, Xy};

pub type Stops<'a> = &'a [(f32, &'a str)];

/// Canvas calls fail only on arguments that are not finite, which would leave a shape out and harm nothing else. So their
/// results are dropped.
pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// Device pixels to a CSS pixel.
    scale: f64,
    /// In CSS pixels, as a whole number of device pixels.
    size: Xy,
}

impl Canvas {
    pub fn on(element: HtmlCanvasElement) -> Result<Self, JsValue> {
        let context = element.get_context("2d")?.ok_or("this browser gives no canvas to draw on")?.unchecked_into();
        Ok(Self { element, context, scale: 1.0, size: Xy::default() })
    }

    /// A canvas that is not on the page, for a picture that is copied many times.
    pub fn offscreen(&self) -> Result<Self, JsValue> {
        Self::on(self.element.clone_node()?.unchecked_into())
    }

    pub fn element(&self) -> HtmlCanvasElement {
        self.element.clone()
    }

    /// Clears the canvas and gives it a size in CSS pixels.
    pub fn resize(&mut self, size: Xy, scale: f64) {
        let [width, height] = [size.x, size.y].map(|length| (length * scale).round().max(1.0));
        self.element.set_width(width as u32);
        self.element.set_height(height as u32);
        (self.scale, self.size) = (scale, Xy::new(width / scale, height / scale));
        _ = self.context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0);
        self.context.set_line_join("round");
    }

    pub fn size(&self) -> Xy {
        self.size
    }

    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// Replaces the whole picture with another of the same size.
    pub fn copy(&self, picture: &Self) {
        let size = self.size();
        self.context.clear_rect(0.0, 0.0, size.x, size.y);
        self.draw_picture(picture, Xy::new(size.x / 2.0, size.y / 2.0), 1.0);
    }

    /// Draws a picture about its centre. At its own size it lands on whole pixels, and so stays sharp.
    pub fn draw_picture(&self, picture: &Self, centre: Xy, zoom: f64) {
        let size = picture.size();
        let snap = |at: f64| if zoom == 1.0 { (at * self.scale).round() / self.scale } else { at };
        let (x, y) = (snap(centre.x - zoom * size.x / 2.0), snap(centre.y - zoom * size.y / 2.0));
        _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
            &picture.element,
            x,
            y,
            zoom * size.x,
            zoom * size.y,
        );
    }

    /// Runs `draw`, and then undoes its changes to the transform, clip, opacity and shadow.
    pub fn isolated(&self, draw: impl FnOnce()) {
        self.context.save();
        draw();
        self.context.restore();
    }

    /// Draws with the origin at `at`, turned by `angle`, and with `unit` as the length of 1.
    pub fn placed(&self, at: Xy, angle: f64, unit: f64, draw: impl FnOnce()) {
        let (sine, cosine) = (sin(angle), cos(angle));
        self.isolated(|| {
            self.transform(at, Xy::new(unit * cosine, unit * sine), Xy::new(-unit * sine, unit * cosine));
            draw();
        });
    }

    /// Draws a level or upright strip as a row of whole tiles. `tile` draws one, 1 high and about `length` long.
    pub fn tile(&self, [from, to]: [Xy; 2], width: f64, length: f64, tile: &dyn Fn(usize)) {
        let distance = from.distance(to);
        let tiles = (distance / (width * length)).round().max(1.0);
        let along = Xy::new((to.x - from.x) / tiles / length, (to.y - from.y) / tiles / length);
        let across = Xy::new((from.y - to.y) / distance * width, (to.x - from.x) / distance * width);
        for index in 0..tiles as usize {
            self.isolated(|| {
                self.transform(from.towards(to, (index as f64 + 0.5) / tiles), along, across);
                tile(index);
            });
        }
    }

    pub fn transform(&self, origin: Xy, x_axis: Xy, y_axis: Xy) {
        _ = self.context.transform(x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y);
    }

    pub fn opacity(&self, opacity: f64) -> &Self {
        self.context.set_global_alpha(opacity);
        self
    }

    /// Bevels the corners of lines in place of rounding them, which is quicker to draw.
    pub fn bevelled(&self) -> &Self {
        self.context.set_line_join("bevel");
        self
    }

    /// Makes `draw_picture` copy pixel for pixel, which is quicker than blending neighbours.
    pub fn unsmoothed(&self) -> &Self {
        self.context.set_image_smoothing_enabled(false);
        self
    }

    /// The blur and the drop are in CSS pixels on the screen, whatever the transform.
    pub fn shadow(&self, colour: &str, blur: f64, drop: f64) -> &Self {
        self.context.set_shadow_color(colour);
        self.context.set_shadow_blur(blur * self.scale);
        self.context.set_shadow_offset_y(drop * self.scale);
        self
    }

    pub fn line(&self, points: impl IntoIterator<Item = (f64, f64)>) -> &Self {
        self.context.begin_path();
        points.into_iter().for_each(|(x, y)| self.context.line_to(x, y));
        self
    }

    pub fn polygon(&self, corners: &[(f64, f64)]) -> &Self {
        self.line(corners.iter().copied()).context.close_path();
        self
    }

    pub fn diamond(&self, Xy { x, y }: Xy, across: f64, down: f64) -> &Self {
        self.polygon(&[(x - across, y), (x, y - down), (x + across, y), (x, y + down)])
    }

    /// An eight-pointed star about the origin.
    pub fn star(&self, tips: f64, notches: f64) -> &Self {
        // The sine and cosine of a sixteenth of a turn. A board has hundreds of stars, so their corners are found by
        // turning, with no call to the browser.
        let (sine, cosine) = (0.382_683_432, 0.923_879_533);
        let directions = successors(Some((0.0, -1.0)), |(x, y)| Some((x * cosine - y * sine, x * sine + y * cosine)));
        let corners = directions.zip([tips, notches].into_iter().cycle()).take(16);
        self.line(corners.map(|((x, y), radius)| (radius * x, radius * y))).context.close_path();
        self
    }

    pub fn circle(&self, centre: Xy, radius: f64) -> &Self {
        self.arc(centre, radius, 0.0, 1.0)
    }

    /// Part of a circle, between two fractions of a turn from the top.
    pub fn arc(&self, centre: Xy, radius: f64, from: f64, to: f64) -> &Self {
        self.context.begin_path();
        _ = self.context.arc(centre.x, centre.y, radius, from * TAU - FRAC_PI_2, to * TAU - FRAC_PI_2);
        self
    }

    pub fn rounded(&self, rect: Rect, radius: f64) -> &Self {
        self.context.begin_path();
        _ = self.context.round_rect_with_f64(rect.x, rect.y, rect.width, rect.height, radius);
        self
    }

    pub fn clip(&self) {
        self.context.clip();
    }

    /// Clips to the whole pixels around `rect`, so that no edge of it shows.
    pub fn clip_to_pixels(&self, rect: Rect) {
        let [x, y] = [rect.x, rect.y].map(|at| (at * self.scale).floor() / self.scale);
        let [width, height] = [rect.width, rect.height].map(|length| (length * self.scale + 1.0).ceil() / self.scale);
        self.rounded(Rect { x, y, width, height }, 0.0).clip();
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

    pub fn fill_linear(&self, from: Xy, to: Xy, stops: Stops) -> &Self {
        self.fill_gradient(&self.context.create_linear_gradient(from.x, from.y, to.x, to.y), stops)
    }

    pub fn fill_radial(&self, centre: Xy, radius: f64, stops: Stops) -> &Self {
        match self.context.create_radial_gradient(centre.x, centre.y, 0.0, centre.x, centre.y, radius) {
            Ok(gradient) => self.fill_gradient(&gradient, stops),
            Err(_) => self,
        }
    }

    fn fill_gradient(&self, gradient: &CanvasGradient, stops: Stops) -> &Self {
        stops.iter().for_each(|&(offset, colour)| _ = gradient.add_color_stop(offset, colour));
        self.context.set_fill_style_canvas_gradient(gradient);
        self.context.fill();
        self
    }

    pub fn number(&self, number: u8, centre: Xy, size: f64, family: &str, colour: &str) {
        self.context.set_font(&format!("700 {}px {family}", size.round() as u32));
        self.context.set_text_align("center");
        self.context.set_fill_style_str(colour);
        // Digits stand on the baseline and are about 0.64 em tall.
        _ = self.context.fill_text(&number.to_string(), centre.x, centre.y + 0.32 * size);
    }
}

impl Drop for Canvas {
    /// Safari keeps a discarded canvas's memory until it is shrunk.
    fn drop(&mut self) {
        self.resize(Xy::default(), 1.0);
    }
}

/// The place at `radius` from the origin, a fraction of a turn clockwise from the top.
pub fn polar(radius: f64, turn: f64) -> (f64, f64) {
    (radius * sin(turn * TAU), -radius * cos(turn * TAU))
}
