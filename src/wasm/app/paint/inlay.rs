//! The Damascene ornament: bone, ebony and mother-of-pearl, set in facets.

use super::Palette;
use super::canvas::{Canvas, polar};
use super::decoration::{Decoration, EBONY, triangle};
use crate::board::{Rect, Xy};

const JADE: &str = "#1f6b60";
const GARNET: &str = "#9c2f1a";
/// The colours that drift across mother-of-pearl.
const LUSTRE: [(f32, &str); 4] = [(0.0, "#ffd9e650"), (0.35, "#ffffff00"), (0.7, "#a8e6dc58"), (1.0, "#c9c2f048")];
/// The notches of a star made of two squares, as a share of its tips.
pub const TWO_SQUARES: f64 = 0.765;

pub struct Inlay<'a> {
    pub canvas: &'a Canvas,
    pub palette: &'a Palette,
}

impl Inlay<'_> {
    /// Fills the current shape, about `size` across, with mother-of-pearl.
    fn pearl(&self, centre: Xy, size: f64) {
        let (from, to) = (Xy::new(centre.x - size, centre.y - size), Xy::new(centre.x + size, centre.y + size));
        self.canvas.fill(&self.palette.pearl).fill_linear(from, to, &LUSTRE);
    }

    /// Eight rays, each of a light and a dark facet, with their tips `turn` of the way round from the top.
    fn rays(&self, tips: f64, notches: f64, turn: f64, light: Option<&str>, dark: &str) {
        for ray in 0..8 {
            let at = turn + f64::from(ray) / 8.0;
            let facet = |side: f64| [(0.0, 0.0), polar(tips, at), polar(notches, at + side / 16.0)];
            self.canvas.polygon(&facet(1.0)).fill(dark).stroke(EBONY, 0.012).polygon(&facet(-1.0));
            match light {
                Some(colour) => _ = self.canvas.fill(colour),
                None => self.pearl(Xy::default(), 0.6 * tips),
            }
            self.canvas.stroke(EBONY, 0.012);
        }
    }

    fn bordered_tiles(&self, from: Xy, to: Xy, width: f64, length: f64, tile: &dyn Fn(usize)) {
        self.canvas.line([(from.x, from.y), (to.x, to.y)]).stroke(EBONY, 1.22 * width);
        self.canvas.stroke(&self.palette.light_point, 1.1 * width).stroke(EBONY, 0.96 * width);
        self.canvas.tile([from, to], width, length, tile);
    }
}

impl Decoration for Inlay<'_> {
    fn has_grain(&self) -> bool {
        true
    }

    fn point(&self, reach: f64, is_dark: bool) {
        let Self { canvas, palette } = *self;
        let (body, edge) = if is_dark {
            (&palette.dark_point, &palette.light_point)
        } else {
            (&palette.light_point, &palette.dark_point)
        };
        let (tip, half) = (reach - 0.42, 0.465);
        canvas.polygon(&triangle(reach)).stroke(EBONY, 0.05).fill(body);
        if is_dark {
            canvas.stroke(edge, 0.018);
        }
        canvas.fill_linear(
            Xy::default(),
            Xy::new(0.0, tip),
            &[(0.0, "#2a110430"), (0.5, "#2a110400"), (1.0, "#fff2d028")],
        );
        // Two leaves of veneer, whose grain takes the light differently.
        canvas.polygon(&[(0.0, -0.05), (half, -0.05), (0.0, tip)]).fill(if is_dark {
            "#0000002c"
        } else {
            "#6b3d1022"
        });
        let trim = if is_dark { &palette.brass } else { edge };
        canvas.opacity(0.7).line([(-0.31, 0.0), (0.0, 0.68 * tip), (0.31, 0.0)]).stroke(trim, 0.016).opacity(1.0);
        for (depth, size) in [(0.1, 0.105), (0.225, 0.08), (0.325, 0.055)] {
            let at = Xy::new(0.0, depth * tip + 0.1);
            canvas.opacity(0.85).diamond(at, size, size * 0.46 * tip).fill(edge).opacity(1.0);
            canvas.diamond(at, 0.42 * size, size * 0.2 * tip).fill(if is_dark { JADE } else { &palette.brass });
        }
        let finial = Xy::new(0.0, tip + 0.16);
        canvas.diamond(finial, 0.1, 0.17).stroke(EBONY, 0.035);
        if is_dark {
            self.pearl(finial, 0.1)
        } else {
            _ = canvas.fill(EBONY).diamond(finial, 0.04, 0.07).fill(&palette.brass)
        }
    }

    /// An eight-pointed star.
    fn medallion(&self) {
        let Self { canvas, palette } = *self;
        canvas.star(1.0, TWO_SQUARES).stroke(EBONY, 0.05);
        self.pearl(Xy::default(), 1.0);
        canvas.star(0.945, 0.945 * TWO_SQUARES).fill(EBONY);
        canvas.star(0.86, 0.86 * TWO_SQUARES).fill(&palette.dark_point).stroke(&palette.brass, 0.018);
        self.rays(0.63, 0.36, 1.0 / 16.0, Some(JADE), "#12403a");
        self.rays(0.8, 0.33, 0.0, None, "#c9a86a");
        canvas.circle(Xy::default(), 0.29).fill(EBONY).stroke(&palette.brass, 0.016);
        self.rays(0.26, 0.13, 1.0 / 16.0, Some(&palette.brass), GARNET);
        canvas.circle(Xy::default(), 0.055);
        self.pearl(Xy::default(), 0.06);
    }

    /// A chain of dwindling lozenges.
    fn beside_medallion(&self, from: f64, to: f64) {
        for side in [-1.0, 1.0] {
            self.canvas.opacity(0.6).line([(side * from, 0.0), (side * to, 0.0)]).stroke(EBONY, 0.016);
            for (share, size) in [(0.16, 0.15), (0.47, 0.115), (0.72, 0.085), (0.92, 0.055)] {
                let at = Xy::new(side * (from + share * (to - from)), 0.0);
                self.canvas.opacity(0.8).diamond(at, size * (to - from), 0.8 * size).fill(EBONY);
                self.canvas.diamond(at, 0.5 * size * (to - from), 0.4 * size).fill(&self.palette.light_point);
            }
        }
    }

    fn frame_corner(&self) {
        let block = Rect { x: -1.0, y: -1.0, width: 2.0, height: 2.0 };
        self.canvas.rounded(block, 0.2).fill(EBONY).stroke(&self.palette.brass, 0.1);
        self.rays(0.92, 0.45, 0.0, None, &self.palette.brass);
        self.canvas.circle(Xy::default(), 0.2).fill(GARNET);
    }

    /// Stars and lozenges in turn.
    fn frame_border(&self, from: Xy, to: Xy, width: f64) {
        let Self { canvas, palette } = *self;
        self.bordered_tiles(from, to, width, 1.5, &|index| {
            let (heart, ground) = if index % 2 == 0 { (GARNET, JADE) } else { (JADE, GARNET) };
            for side in [-1.0, 1.0] {
                for edge in [-0.44, 0.44] {
                    canvas
                        .polygon(&[(side * 0.75, 0.42 * edge), (side * 0.75, edge), (side * 0.36, edge)])
                        .fill(ground);
                }
                canvas.polygon(&[(side * 0.75, -0.15), (side * 0.75, 0.15), (side * 0.5, 0.0)]).fill(&palette.brass);
            }
            canvas.star(0.46, 0.46 * TWO_SQUARES);
            self.pearl(Xy::default(), if index % 3 == 0 { -0.4 } else { 0.4 });
            canvas.star(0.26, 0.15).fill(heart);
        });
    }

    /// A twist of bone and ebony.
    fn bar_border(&self, from: Xy, to: Xy, width: f64) {
        self.bordered_tiles(from, to, width, 1.2, &|index| {
            let strand = [(-0.6, -0.4), (-0.05, -0.4), (0.6, 0.4), (0.05, 0.4)];
            self.canvas.polygon(&strand).fill(if index % 2 == 0 { &self.palette.light_point } else { GARNET });
        });
    }
}
