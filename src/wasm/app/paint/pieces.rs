//! Turned checkers and bone dice, lit from the top left.

use wasm_bindgen::JsValue;

use super::Palette;
use super::canvas::Canvas;
use super::decoration::EBONY;
use crate::board::{DieFace, DieState, Layout, Piece, Rect, Xy};
use crate::rules::{Die, Side};

/// Half the side of a die, in point widths.
pub const DIE_RADIUS: f64 = 0.39;
/// How much larger a checker looks in the hand.
pub const LIFT_ZOOM: f64 = 0.14;
/// A die with a half-side of 1.
pub const DIE_SQUARE: Rect = Rect { x: -1.0, y: -1.0, width: 2.0, height: 2.0 };
const CENTRE: Xy = Xy { x: 0.0, y: 0.0 };

/// The off-screen pictures: a checker for each side, a shadow, and six faces of a die for each side.
pub struct Pieces {
    checkers: Vec<Canvas>,
    shadow: Canvas,
    faces: Vec<Canvas>,
    has_drawn_faces: bool,
    radius: f64,
}

impl Pieces {
    pub fn new(screen: &Canvas) -> Result<Self, JsValue> {
        let offscreen = |count| (0..count).map(|_| screen.offscreen()).collect::<Result<_, _>>();
        Ok(Self {
            checkers: offscreen(2)?,
            shadow: screen.offscreen()?,
            faces: offscreen(12)?,
            has_drawn_faces: false,
            radius: 0.0,
        })
    }

    pub fn canvases(&self) -> impl Iterator<Item = &Canvas> {
        self.checkers.iter().chain([&self.shadow]).chain(&self.faces)
    }

    pub fn prepare(&mut self, layout: &Layout, scale: f64, palette: &Palette) {
        self.radius = layout.radius();
        self.has_drawn_faces = false;
        let blur = [(0.0, "#120600b0"), (0.66, "#120600a0"), (0.84, "#12060038"), (1.0, "#12060000")];
        redraw(&mut self.shadow, self.radius, 1.25, scale, &|canvas| {
            _ = canvas.circle(CENTRE, 1.25).fill_radial(CENTRE, 1.25, &blur)
        });
        for side in Side::BOTH {
            redraw(&mut self.checkers[side as usize], self.radius, 1.06, scale, &|canvas| {
                draw_checker(canvas, palette, side)
            });
        }
    }

    /// Draws the faces of the dice, once for each size. The first screen shows none, and so need not wait for them.
    pub fn prepare_dice(&mut self, layout: &Layout, scale: f64, palette: &Palette) {
        if std::mem::replace(&mut self.has_drawn_faces, true) {
            return;
        }
        for side in Side::BOTH {
            for die in Die::ALL {
                // Dice lie askew, so they are kept at twice the resolution.
                let face = &mut self.faces[face_index(side, die)];
                redraw(face, DIE_RADIUS * layout.unit, 1.15, 2.0 * scale, &|canvas| {
                    draw_die(canvas, palette, side, die)
                });
            }
        }
    }

    pub fn checker(&self, canvas: &Canvas, layout: &Layout, palette: &Palette, piece: &Piece) {
        let Piece { side, at, lift, .. } = *piece;
        if piece.is_off {
            let slab = layout.slab(at);
            let far = if slab.width > slab.height {
                Xy::new(slab.x + slab.width, slab.y)
            } else {
                Xy::new(slab.x, slab.y + slab.height)
            };
            let round = [(0.0, "#0007"), (0.3, "#fff3"), (0.6, "#fff0"), (1.0, "#0008")];
            canvas.rounded(slab, 0.12 * self.radius).fill(checker_colour(palette, side)).fill_linear(
                Xy::new(slab.x, slab.y),
                far,
                &round,
            );
            canvas.stroke(if side == Side::White { "#0005" } else { "#fff4" }, 0.03 * self.radius);
            return;
        }
        let (zoom, drop) = (1.0 + LIFT_ZOOM * lift, self.radius * (0.11 + 0.3 * lift));
        canvas.opacity(1.0 - 0.35 * lift).draw_picture(&self.shadow, Xy::new(at.x + 0.4 * drop, at.y + drop), zoom);
        canvas.opacity(1.0).draw_picture(&self.checkers[side as usize], at, zoom);
    }

    pub fn die(&self, canvas: &Canvas, face: &DieFace) {
        let is_used = face.state == DieState::Used;
        let drop = self.radius * (0.14 + (face.scale - 1.0).max(0.0));
        canvas.opacity(if is_used { 0.15 } else { 0.9 });
        canvas.draw_picture(&self.shadow, Xy::new(face.at.x + 0.4 * drop, face.at.y + drop), 0.98 * face.scale);
        canvas.opacity(if is_used { 0.48 } else { 1.0 });
        canvas.placed(face.at, face.angle, face.scale, || {
            canvas.draw_picture(&self.faces[face_index(face.side, face.die)], CENTRE, 1.0)
        });
        canvas.opacity(1.0);
    }
}

/// Sizes a canvas for a piece of this radius, times `margin`, and has the piece drawn in its middle with a radius of 1.
fn redraw(canvas: &mut Canvas, radius: f64, margin: f64, scale: f64, draw: &dyn Fn(&Canvas)) {
    canvas.resize(Xy::new(2.0 * margin * radius, 2.0 * margin * radius), scale);
    canvas.placed(CENTRE.towards(canvas.size(), 0.5), 0.0, radius, || draw(canvas));
}

fn face_index(side: Side, die: Die) -> usize {
    6 * side as usize + usize::from(die.pips() - 1)
}

pub fn checker_colour(palette: &Palette, side: Side) -> &str {
    if side == Side::White { &palette.white } else { &palette.black }
}

/// A checker with a radius of 1: a rounded rim, a dished face with a bead, and a star set in the middle.
fn draw_checker(canvas: &Canvas, palette: &Palette, side: Side) {
    let (light, shade, inlay) = match side {
        Side::White => ("#ffffffd8", "#6b42148c", &palette.brass),
        Side::Black => ("#ffe2c858", "#000000b8", &palette.pearl),
    };
    let clear = if side == Side::White { "#d9c39a00" } else { "#40302800" };
    // Each ring slopes towards the light or away from it.
    for (radius, slope) in [(1.0, 1.0), (0.9, 0.3), (0.76, -0.8), (0.67, -0.3), (0.52, 0.7), (0.46, -0.6), (0.41, 0.25)]
    {
        let (from, to) = (Xy::new(-0.55 * radius, -0.85 * radius), Xy::new(0.55 * radius, 0.85 * radius));
        let (near, far) = if slope > 0.0 { (light, shade) } else { (shade, light) };
        canvas.circle(CENTRE, radius).fill(checker_colour(palette, side));
        canvas.opacity(f64::abs(slope)).fill_linear(from, to, &[(0.0, near), (0.5, clear), (1.0, far)]).opacity(1.0);
    }
    canvas.circle(CENTRE, 0.99).stroke(if side == Side::White { "#4a2c0c90" } else { "#000000d0" }, 0.03);
    canvas.opacity(0.75).arc(CENTRE, 0.85, 0.8, 0.97).stroke(light, 0.045).opacity(1.0);
    canvas.star(0.29, 0.17).stroke(shade, 0.03).fill(inlay);
    canvas.circle(CENTRE, 0.065).fill(if side == Side::White { &palette.dark_point } else { &palette.brass });
}

fn draw_die(canvas: &Canvas, palette: &Palette, side: Side, die: Die) {
    let (block, corner) = (DIE_SQUARE, Xy::new(0.7, 1.0));
    let (bone, pip, gleam) = match side {
        Side::White => (&palette.pearl, EBONY, "#ffffffc0"),
        Side::Black => (&palette.black, palette.pearl.as_str(), "#ffe2c848"),
    };
    canvas.rounded(Rect { y: -0.88, ..block }, 0.42).fill(bone).fill("#3d220a80");
    canvas.rounded(block, 0.42).fill(bone).fill_linear(
        Xy::new(-0.7, -1.0),
        corner,
        &[(0.0, gleam), (0.5, "#8a5a2008"), (1.0, "#5a341048")],
    );
    canvas.stroke(if side == Side::White { "#4a2c0c70" } else { "#ffe2c860" }, 0.04);
    canvas.rounded(block.inset(0.13), 0.42).fill(bone).fill_linear(
        Xy::new(-0.7, -1.0),
        corner,
        &[(0.0, "#ffffff20"), (1.0, "#8a5a2024")],
    );
    let radius = if die.pips() == 1 { 0.28 } else { 0.185 };
    let ink = if die.pips() == 1 && side == Side::White { &palette.dark_point } else { pip };
    for at in pips(die) {
        canvas.circle(Xy::new(at.x + 0.015, at.y + 0.03), radius).fill(gleam).circle(at, radius).fill(ink);
    }
}

/// Draws the doubling cube as a block of pearl in a brass rim. Its number is faint while nobody owns it.
pub fn cube(canvas: &Canvas, palette: &Palette, face: Rect, number: u8, is_idle: bool) {
    let (side, corner) = (face.width, Xy::new(face.x + face.width, face.y + face.height));
    canvas.isolated(|| {
        _ = canvas.shadow("#120600d0", 0.22 * side, 0.1 * side).rounded(face, 0.16 * side).fill(&palette.brass)
    });
    canvas.rounded(face, 0.16 * side).stroke(EBONY, 0.025 * side);
    canvas.rounded(face.inset(0.075 * side), 0.1 * side).fill(&palette.pearl).fill_linear(
        Xy::new(face.x, face.y),
        corner,
        &[(0.0, "#ffffff60"), (1.0, "#8a5a2038")],
    );
    canvas.number(
        number,
        face.centre(),
        side * if number < 10 { 0.78 } else { 0.6 },
        &palette.font,
        if is_idle { "#7d6444" } else { EBONY },
    );
}

/// Where a face has its pips on the [`DIE_SQUARE`].
pub fn pips(die: Die) -> impl Iterator<Item = Xy> {
    let count = die.pips();
    // Each pair of opposite pips, and the least number that has it.
    let pairs = [(0.5, -0.5, 2), (0.5, 0.5, 4), (0.5, 0.0, 6)].into_iter().filter(move |&(_, _, least)| count >= least);
    pairs.flat_map(|(x, y, _)| [Xy::new(x, y), Xy::new(-x, -y)]).chain((count % 2 == 1).then_some(CENTRE))
}
