//! The calm board: flat points on cloth, and one line round the frame.

use super::Palette;
use super::canvas::Canvas;
use super::decoration::{Decoration, triangle};
use crate::board::Xy;

pub struct Plain<'a> {
    pub canvas: &'a Canvas,
    pub palette: &'a Palette,
}

impl Decoration for Plain<'_> {
    fn point(&self, reach: f64, is_dark: bool) {
        let Self { canvas, palette } = *self;
        canvas.polygon(&triangle(reach)).fill(if is_dark { &palette.dark_point } else { &palette.light_point });
    }

    fn frame_border(&self, from: Xy, to: Xy, width: f64) {
        let Self { canvas, palette } = *self;
        canvas
            .opacity(0.4)
            .line([(from.x, from.y), (to.x, to.y)])
            .stroke(&palette.light_point, 0.1 * width)
            .opacity(1.0);
    }
}
