//! The Andalusian ornament: glazed stars and lozenges, with white joints between them.

use super::Palette;
use super::canvas::{Canvas, polar};
use super::decoration::{Decoration, triangle};
use super::inlay::TWO_SQUARES;
use crate::board::Xy;

const TURQUOISE: &str = "#2a8f9d";

pub struct Tiles<'a> {
    pub canvas: &'a Canvas,
    pub palette: &'a Palette,
}

impl Tiles<'_> {
    /// Fills the current shape, and gives it its joint.
    fn glaze(&self, colour: &str, joint: f64) {
        self.canvas.fill(colour).stroke(&self.palette.pearl, joint);
    }
}

impl Decoration for Tiles<'_> {
    fn point(&self, reach: f64, is_dark: bool) {
        let Self { canvas, palette } = *self;
        canvas.polygon(&triangle(reach));
        self.glaze(if is_dark { &palette.dark_point } else { &palette.light_point }, 0.035);
        canvas.fill_linear(Xy::default(), Xy::new(0.0, reach), &[(0.0, "#00000030"), (1.0, "#ffffff40")]);
        for (share, size) in [(0.1, 0.21), (0.27, 0.16), (0.41, 0.115)] {
            canvas.placed(Xy::new(0.0, share * reach), 0.0, size, || {
                canvas.opacity(0.55).star(1.0, TWO_SQUARES).stroke(&palette.pearl, 0.025 / size);
            });
        }
    }

    fn medallion(&self) {
        let Self { canvas, palette } = *self;
        for index in 0..16 {
            let at = |radius, offset: f64| polar(radius, (f64::from(index) + offset) / 16.0);
            canvas.polygon(&[at(0.36, 0.0), at(0.56, 0.5), at(0.8, 0.5), at(1.0, 0.0), at(0.8, -0.5), at(0.56, -0.5)]);
            self.glaze(if index % 2 == 0 { &palette.dark_point } else { TURQUOISE }, 0.035);
        }
        canvas.star(0.5, 0.5 * TWO_SQUARES);
        self.glaze(&palette.brass, 0.035);
        canvas.star(0.24, 0.24 * TWO_SQUARES);
        self.glaze(&palette.frame, 0.035);
    }

    fn frame_border(&self, from: Xy, to: Xy, width: f64) {
        let Self { canvas, palette } = *self;
        canvas.line([(from.x, from.y), (to.x, to.y)]).stroke(&palette.pearl, 1.1 * width);
        canvas.tile([from, to], width, 1.0, &|index| {
            canvas.diamond(Xy::default(), 0.47, 0.47).fill([TURQUOISE, &palette.brass][index % 2]);
            for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
                canvas.polygon(&[(0.5 * x, 0.12 * y), (0.5 * x, 0.47 * y), (0.15 * x, 0.47 * y)]).fill(&palette.frame);
            }
        });
    }

    fn frame_corner(&self) {
        self.canvas.star(1.15, 1.15 * TWO_SQUARES);
        self.glaze(&self.palette.light_point, 0.15);
    }
}
