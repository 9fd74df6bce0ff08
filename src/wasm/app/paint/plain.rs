//! The calm board: flat points on cloth, and one line round the frame.

use super::Palette;
use super::ornament::{Craft, triangle};
use super::pen::Pen;
use crate::board::Xy;

pub struct Plain<'a> {
    pub pen: &'a Pen,
    pub palette: &'a Palette,
}

impl Craft for Plain<'_> {
    fn point(&self, reach: f64, is_dark: bool) {
        let Self { pen, palette } = *self;
        pen.polygon(&triangle(reach)).fill(if is_dark { &palette.dark_point } else { &palette.light_point });
    }

    fn band(&self, from: Xy, to: Xy, width: f64) {
        let Self { pen, palette } = *self;
        pen.opacity(0.4).line([(from.x, from.y), (to.x, to.y)]).stroke(&palette.light_point, 0.1 * width).opacity(1.0);
    }
}
