//! What is drawn over the table to guide the player. Each mark has a shape of its own, so none rests on colour.

use super::pen::{Pen, polar};
use super::pieces::{DIE_RADIUS, LIFT_ZOOM, body};
use super::wood::into_board_space;
use super::{EBONY, Palette};
use crate::board::{Arrow, DieFace, Layout, Piece, Rect, Ring, Target, Xy};
use crate::rules::{Point, PointSet, Side};

const DEEP_GREEN: &str = "#0b2f2a";
const EMBER: &str = "#ff9d5c";

pub struct Marks<'a> {
    pub pen: &'a Pen,
    pub layout: &'a Layout,
    pub palette: &'a Palette,
}

impl Marks<'_> {
    /// A plaque on the frame at the foot of each point.
    pub fn numbers(&self, side: Side) {
        let Self { pen, layout, palette } = *self;
        for point in PointSet::BOARD {
            let at = layout.on_screen(layout.along_point(side, point, -0.5 * layout.frame));
            let plaque = Rect::between(at, at).inset(-0.5 * layout.frame);
            pen.rounded(plaque, 0.22 * layout.frame).fill(EBONY).stroke(&palette.brass, 0.03 * layout.frame);
            pen.number(point.number(), at, 0.8 * layout.frame, &palette.font, &palette.pearl);
        }
    }

    /// Lights the point or the tray of a target, beneath its checkers.
    pub fn light_up(&self, target: &Target) {
        let Self { pen, layout, palette } = *self;
        let half = 0.465 * layout.unit;
        pen.aside(|| {
            into_board_space(pen, layout);
            if target.point == Point::OFF {
                pen.rounded(layout.tray(target.side), 0.08 * layout.unit);
            } else {
                let depths = [0.0, layout.reach() - 0.42 * layout.unit];
                let [base, tip] = depths.map(|depth| layout.along_point(target.side, target.point, depth));
                pen.polygon(&[(base.x - half, base.y), (base.x + half, base.y), (tip.x, tip.y)]);
            }
            pen.opacity(if target.is_under_hand { 0.9 } else { 0.62 }).fill(&palette.target);
            pen.opacity(0.25)
                .stroke(&palette.target, 0.16 * layout.unit)
                .opacity(1.0)
                .stroke(&palette.target, 0.04 * layout.unit);
        });
    }

    /// Where the checker would land, with the pips that take it there.
    pub fn landing(&self, target: &Target) {
        let Self { pen, layout, palette } = *self;
        let radius = layout.radius() * if target.is_under_hand { 0.95 } else { 0.74 };
        pen.circle(target.at, radius)
            .stroke("#0006", 0.24 * radius)
            .fill(DEEP_GREEN)
            .stroke(&palette.target, 0.13 * radius);
        pen.number(target.pips, target.at, 1.15 * radius, &palette.font, "#eafff9");
    }

    pub fn footprint(&self, at: Xy) {
        let radius = 0.72 * self.layout.radius();
        self.pen.circle(at, radius).fill("#1d0f0950");
        for dash in 0..8 {
            let from = f64::from(dash) / 8.0;
            self.pen.arc(at, radius, from, from + 0.075).stroke(&self.palette.brass, 0.11 * radius);
        }
    }

    pub fn on_checker(&self, piece: &Piece) {
        let Self { pen, layout, palette } = *self;
        let (at, radius) = (piece.at, layout.radius() * (1.0 + LIFT_ZOOM * piece.lift));
        match piece.ring.filter(|_| !piece.is_off) {
            Some(Ring::Moved) => {
                _ = pen
                    .circle(at, 0.6 * radius)
                    .stroke("#1d0f0960", 0.17 * radius)
                    .stroke(&palette.brass, 0.11 * radius)
            }
            Some(ring) => {
                let width = radius * if ring == Ring::Selected { 0.17 } else { 0.1 };
                pen.circle(at, radius).opacity(0.3).stroke(&palette.target, 3.0 * width);
                pen.opacity(1.0).stroke(DEEP_GREEN, 1.45 * width).stroke(&palette.target, width);
            }
            None => {}
        }
        if piece.is_pinned {
            self.padlock(at, radius);
        }
        if let Some(count) = piece.count {
            let ink = if piece.side == Side::White { EBONY } else { &palette.pearl };
            pen.circle(at, 0.52 * radius).fill(body(palette, piece.side));
            if piece.is_off {
                pen.stroke(&palette.brass, 0.06 * radius);
            }
            pen.number(count, at, radius * if piece.is_off { 0.75 } else { 0.98 }, &palette.font, ink);
        }
    }

    fn padlock(&self, at: Xy, radius: f64) {
        let Self { pen, palette, .. } = *self;
        pen.placed(at, 0.0, radius, || {
            pen.circle(Xy::default(), 0.93).stroke("#c2371b", 0.15).circle(Xy::default(), 0.56).fill("#8f2410");
            pen.arc(Xy::new(0.0, -0.12), 0.19, -0.3, 0.3).stroke(&palette.pearl, 0.09);
            pen.rounded(Rect { x: -0.29, y: -0.08, width: 0.58, height: 0.42 }, 0.07).fill(&palette.pearl);
            pen.circle(Xy::new(0.0, 0.12), 0.07).fill("#8f2410");
        });
    }

    pub fn under_die(&self, face: &DieFace) {
        if face.is_preferred {
            self.pen.placed(face.at, face.angle, DIE_RADIUS * self.layout.unit, || {
                let halo = Rect { x: -1.28, y: -1.24, width: 2.56, height: 2.58 };
                self.pen.rounded(halo, 0.6).fill(DEEP_GREEN).stroke(&self.palette.target, 0.18);
            });
        }
    }

    /// The best move's arrows are broad and green, and the other's slender and orange.
    pub fn arrow(&self, &Arrow { from, to, rank }: &Arrow) {
        let (pen, unit) = (self.pen, self.layout.unit);
        let (colour, girth) = if rank == 0 { (self.palette.target.as_str(), 1.0) } else { (EMBER, 0.6) };
        let length = (from.distance(to) / unit).max(0.5);
        let (x, y) = ((to.x - from.x) / length, (to.y - from.y) / length);
        let (neck, shaft, barb) = (length - 0.42, 0.075 * girth, 0.23 * girth);
        pen.aside(|| {
            pen.transform(from, Xy::new(x, y), Xy::new(-y, x));
            let outline = [
                (0.0, -0.5 * shaft),
                (neck, -shaft),
                (neck - 0.05, -barb),
                (length, 0.0),
                (neck - 0.05, barb),
                (neck, shaft),
                (0.0, 0.5 * shaft),
            ];
            pen.polygon(&outline).stroke("#0b1512d0", 0.07).fill(colour);
            pen.circle(Xy::default(), 0.13 * girth).stroke("#0b1512d0", 0.07).fill(colour);
        });
    }

    /// A ring and sparks that spread from a hit.
    pub fn flash(&self, at: Xy, spread: f64) {
        let pen = self.pen;
        pen.placed(at, 0.0, self.layout.radius() * (1.0 + 1.1 * spread), || {
            pen.opacity(1.0 - spread).circle(Xy::default(), 1.0).stroke(EMBER, 0.2 * (1.0 - spread) + 0.02);
            for spark in 0..8 {
                let turn = f64::from(spark) / 8.0;
                pen.line([polar(1.15, turn), polar(1.45, turn)]).stroke(&self.palette.pearl, 0.07);
            }
        });
    }
}
