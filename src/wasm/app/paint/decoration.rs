//! The shapes that differ between the boards that a player can choose. Each is drawn about the origin.

use crate::board::Xy;

pub const EBONY: &str = "#1d0f09";

pub trait Decoration {
    /// Whether the field is of wood, as the frame always is.
    fn has_grain(&self) -> bool {
        false
    }

    /// A point one unit wide, from its base at the origin down to `reach`.
    fn point(&self, reach: f64, is_dark: bool);

    /// The ornament in the middle of each field, with a radius of 1.
    fn medallion(&self) {}

    /// The ornament on each side of the medallion, between two distances from its centre.
    fn beside_medallion(&self, _from: f64, _to: f64) {}

    /// The border along a level or upright stretch of the frame.
    fn frame_border(&self, from: Xy, to: Xy, width: f64);

    /// The border along each side of the bar.
    fn bar_border(&self, _from: Xy, _to: Xy, _width: f64) {}

    /// A corner of the border, with a half-width of 1.
    fn frame_corner(&self) {}
}

/// The outline of a point.
pub fn triangle(reach: f64) -> [(f64, f64); 3] {
    [(-0.465, -0.05), (0.465, -0.05), (0.0, reach - 0.42)]
}
