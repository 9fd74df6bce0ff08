//! The empty board: frame, fields, points, trays and hinges. All of it is drawn in board space.

use js_sys::Math::sin;

use super::Palette;
use super::inlay::Inlay;
use super::ornament::{Craft, EBONY};
use super::pen::Pen;
use super::plain::Plain;
use super::tiles::Tiles;
use crate::board::{Layout, Ornament, Rect, Xy};
use crate::rules::{PointSet, Side};

pub fn paint(pen: &Pen, layout: &Layout, palette: &Palette) {
    pen.aside(|| {
        into_board_space(pen, layout);
        let craft: &dyn Craft = match palette.ornament {
            Ornament::Inlay => &Inlay { pen, palette },
            Ornament::Tiles => &Tiles { pen, palette },
            Ornament::Plain => &Plain { pen, palette },
        };
        let joiner = Joiner { pen, layout, palette, craft };
        let whole = Rect { x: 0.0, y: 0.0, width: layout.length, height: layout.breadth };
        pen.rounded(whole, 0.5 * layout.frame).fill(&palette.frame).clip();
        joiner.grain(whole, 1);
        for homes in [false, true] {
            joiner.field(homes);
        }
        Side::BOTH.into_iter().for_each(|side| joiner.tray(side));
        joiner.borders(whole);
        joiner.hinges();
        // Varnish: a sheen across the whole, and a rounded edge.
        let sheen = [(0.0, "#ffe9c41c"), (0.45, "#ffe9c400"), (1.0, "#1d0f0926")];
        pen.rounded(whole, 0.0).fill_linear(Xy::default(), Xy::new(whole.width, whole.height), &sheen);
        pen.rounded(whole, 0.5 * layout.frame)
            .stroke("#ffd9a038", 0.16 * layout.frame)
            .stroke("#0008", 0.05 * layout.frame);
    });
}

pub fn into_board_space(pen: &Pen, layout: &Layout) {
    let origin = layout.on_screen(Xy::default());
    let axis = |x, y| {
        let end = layout.on_screen(Xy::new(x, y));
        Xy::new(end.x - origin.x, end.y - origin.y)
    };
    pen.transform(origin, axis(1.0, 0.0), axis(0.0, 1.0));
}

struct Joiner<'a> {
    pen: &'a Pen,
    layout: &'a Layout,
    palette: &'a Palette,
    craft: &'a dyn Craft,
}

impl Joiner<'_> {
    /// Walnut figure: lines that share one slow wave and bend round a knot, with broad streaks beneath and pores on top.
    fn grain(&self, rect: Rect, mut seed: u32) {
        let (pen, unit) = (self.pen, self.layout.unit);
        let mut random = || {
            seed = seed.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
            f64::from(seed >> 8) / f64::from(1 << 24)
        };
        let (phase, knot) = (6.0 * random(), Xy::new(rect.x + rect.width * random(), rect.y + rect.height * random()));
        let bend = |x: f64, y: f64| {
            let (across, down) = ((x - knot.x) / unit, (y - knot.y) / unit);
            let swell = across / (1.0 + across * across * 0.8 + down * down * 0.16);
            x + unit
                * (0.13 * sin(0.62 * down + 0.45 * across + phase) + 0.025 * sin(2.3 * down - across) + 0.5 * swell)
        };
        let layers = [(3.0, 0.42, 0.07, 1.0), (26.0, 0.028, 0.17, 1.0), (70.0, 0.014, 0.24, 0.035)];
        for (per_unit, width, opacity, length) in layers {
            for _ in 0..(per_unit * rect.width / unit) as usize {
                let (x, top) = (rect.x + rect.width * random(), rect.y + rect.height * (1.0 - length) * random());
                let pieces = 1 + (36.0 * length) as u8;
                let y = |piece| top + rect.height * length * f64::from(piece) / f64::from(pieces);
                let colour = if random() < 0.68 { "#2a1104" } else { "#ffcf8c" };
                pen.opacity(opacity * (0.25 + 0.75 * random()));
                pen.line((0..=pieces).map(|piece| (bend(x, y(piece)), y(piece))))
                    .stroke(colour, unit * width * (0.4 + random()));
            }
        }
        pen.opacity(1.0);
    }

    fn field(&self, homes: bool) {
        let Self { pen, layout, palette, .. } = *self;
        let (rect, unit) = (layout.half(homes), layout.unit);
        pen.aside(|| {
            pen.rounded(rect, 0.0).fill(&palette.field).clip();
            let glow = [(0.0, "#ffcf8040"), (0.6, "#ffcf8010"), (1.0, "#2a110422")];
            if self.craft.has_grain() {
                pen.fill_radial(rect.centre(), 0.6 * rect.height, &glow);
                self.grain(rect, 7 + 12 * u32::from(homes));
            }
            for point in PointSet::BOARD {
                let [base, tip] = [0.0, layout.reach()].map(|depth| layout.along_point(layout.viewer(), point, depth));
                if rect.inset(-1.0).contains(base) {
                    pen.aside(|| {
                        pen.transform(base, Xy::new(unit, 0.0), Xy::new(0.0, unit * (tip.y - base.y).signum()));
                        self.craft.point(layout.reach() / unit, point.number() % 2 == 0);
                    });
                }
            }
            let radius = (rect.height / 2.0 - layout.reach() + 0.14 * unit).min(1.12 * unit);
            pen.placed(rect.centre(), 0.0, unit, || self.craft.garland(radius / unit + 0.1, 2.8));
            pen.placed(rect.centre(), 0.0, radius, || self.craft.medallion());
            self.recess(rect, 0.0);
        });
        pen.rounded(rect, 0.0).stroke(EBONY, 0.035 * unit);
    }

    /// The shade that the walls cast into a hollow, to which drawing is clipped.
    fn recess(&self, rect: Rect, radius: f64) {
        let unit = self.layout.unit;
        self.pen
            .shadow("#000c", 0.26 * unit, 0.05 * unit)
            .rounded(rect.inset(-0.25 * unit), radius)
            .stroke("#000", 0.48 * unit);
    }

    fn tray(&self, side: Side) {
        let (pen, rect, unit) = (self.pen, self.layout.tray(side), self.layout.unit);
        pen.aside(|| {
            pen.rounded(rect, 0.08 * unit).fill("#0d0502a0").clip();
            self.recess(rect, 0.3 * unit);
        });
        pen.opacity(0.45).rounded(rect, 0.08 * unit).stroke(&self.palette.brass, 0.018 * unit).opacity(1.0);
        pen.placed(rect.centre(), 0.0, 0.22 * unit, || {
            pen.opacity(0.22)
                .star(1.0, 0.765)
                .stroke(&self.palette.brass, 0.1)
                .star(0.55, 0.3)
                .fill(&self.palette.brass);
        });
    }

    /// A band round each of the two leaves, with a rosette at each outer corner.
    fn borders(&self, whole: Rect) {
        let Layout { frame, unit, .. } = *self.layout;
        let (hinge, width, middle) = (self.layout.hinge(), 0.6 * frame, whole.inset(0.52 * frame));
        let (left, right, top, bottom) = (middle.x, middle.x + middle.width, middle.y, middle.y + middle.height);
        for y in [top, bottom] {
            self.craft.band(Xy::new(left, y), Xy::new(hinge, y), width);
            self.craft.band(Xy::new(hinge, y), Xy::new(right, y), width);
        }
        for x in [left, right] {
            self.craft.band(Xy::new(x, top), Xy::new(x, bottom), width);
        }
        for x in [hinge - 0.27 * unit, hinge + 0.27 * unit] {
            self.craft.rope(Xy::new(x, frame), Xy::new(x, whole.height - frame), 0.15 * unit);
        }
        for (x, y) in [(left, top), (right, top), (left, bottom), (right, bottom)] {
            self.pen.placed(Xy::new(x, y), 0.0, 0.42 * frame, || self.craft.rosette());
        }
    }

    fn hinges(&self) {
        let Self { pen, layout, palette, .. } = *self;
        let (x, unit) = (layout.hinge(), layout.unit);
        pen.line([(x, 0.0), (x, layout.breadth)]).stroke("#ffd9a022", 0.085 * unit).stroke("#0a0402", 0.04 * unit);
        for share in [0.2, 0.8] {
            pen.placed(Xy::new(x, share * layout.breadth), 0.0, unit, || {
                let leaves = Rect { x: -0.36, y: -0.36, width: 0.72, height: 0.72 };
                pen.aside(|| {
                    _ = pen.shadow("#000a", 0.08 * unit, 0.02 * unit).rounded(leaves, 0.16).fill(&palette.brass)
                });
                pen.fill_linear(Xy::new(-0.36, -0.36), Xy::new(0.36, 0.36), &[(0.0, "#3a200020"), (1.0, "#3a200090")]);
                for (x, y) in [(-0.23, -0.2), (0.23, -0.2), (-0.23, 0.2), (0.23, 0.2)] {
                    pen.circle(Xy::new(x, y), 0.042).fill("#4a2c08").stroke("#ffeeb870", 0.014);
                }
                let shine = [(0.0, "#2e1800c0"), (0.35, "#fff6d0c0"), (0.6, "#fff6d000"), (1.0, "#2e1800d0")];
                for knuckle in [-0.45, -0.15, 0.15] {
                    pen.rounded(Rect { x: -0.095, y: knuckle, width: 0.19, height: 0.3 }, 0.04).fill(&palette.brass);
                    pen.fill_linear(Xy::new(-0.095, 0.0), Xy::new(0.095, 0.0), &shine).stroke("#2e1800", 0.012);
                }
            });
        }
    }
}
