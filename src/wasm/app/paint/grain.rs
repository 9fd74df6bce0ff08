//! The grain of the walnut: lines that share one slow wave and bend round a knot, with broad streaks beneath and pores
//! on top. It is the slowest thing to draw, so it is drawn for one leaf of the board and mirrored onto the other.

use js_sys::Math::sin;

use super::canvas::Canvas;
use crate::board::{Layout, Xy};

/// Lines of one kind. Lengths are in point widths.
struct Layer {
    lines_per_unit: f64,
    width: f64,
    opacity: f64,
    /// As a share of the board's breadth.
    length: f64,
    segments: u8,
}

const STREAKS: Layer = Layer { lines_per_unit: 3.0, width: 0.42, opacity: 0.07, length: 1.0, segments: 16 };
const LINES: Layer = Layer { lines_per_unit: 22.0, width: 0.028, opacity: 0.19, length: 1.0, segments: 24 };
const PORES: Layer = Layer { lines_per_unit: 60.0, width: 0.014, opacity: 0.24, length: 0.035, segments: 1 };

/// Paints on a canvas that is in board space. A browser that has no second canvas to give gets wood with no grain.
pub fn paint(canvas: &Canvas, layout: &Layout) {
    let Ok(mut leaf) = canvas.offscreen() else { return };
    let hinge = layout.hinge();
    leaf.resize(Xy::new(hinge.max(layout.length - hinge), layout.breadth), canvas.scale());
    draw_leaf(&leaf, layout.unit);
    for direction in [1.0, -1.0] {
        canvas.isolated(|| {
            canvas.transform(Xy::new(hinge, 0.0), Xy::new(direction, 0.0), Xy::new(0.0, 1.0));
            canvas.unsmoothed().draw_picture(&leaf, Xy::default().towards(leaf.size(), 0.5), 1.0);
        });
    }
}

fn draw_leaf(canvas: &Canvas, unit: f64) {
    let size = canvas.size();
    // A fixed seed gives every player the same board.
    let mut seed = 7_u32;
    let mut random = || {
        seed = seed.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        f64::from(seed >> 8) / f64::from(1 << 24)
    };
    let (phase, knot) = (6.0 * random(), Xy::new(size.x * random(), size.y * random()));
    let bend = |x: f64, y: f64| {
        let (across, down) = ((x - knot.x) / unit, (y - knot.y) / unit);
        let swell = across / (1.0 + across * across * 0.8 + down * down * 0.16);
        x + unit * (0.13 * sin(0.62 * down + 0.45 * across + phase) + 0.025 * sin(2.3 * down - across) + 0.5 * swell)
    };
    canvas.bevelled();
    for Layer { lines_per_unit, width, opacity, length, segments } in [STREAKS, LINES, PORES] {
        for _ in 0..(lines_per_unit * size.x / unit) as usize {
            let (x, top) = (size.x * random(), size.y * (1.0 - length) * random());
            let y = |segment| top + size.y * length * f64::from(segment) / f64::from(segments);
            let colour = if random() < 0.68 { "#2a1104" } else { "#ffcf8c" };
            canvas.opacity(opacity * (0.25 + 0.75 * random()));
            canvas.line((0..=segments).map(y).map(|y| (bend(x, y), y))).stroke(colour, unit * width * (0.4 + random()));
        }
    }
}
