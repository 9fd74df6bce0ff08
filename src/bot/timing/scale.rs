//! Brings counts and sums to the range of the net's other inputs.

/// Rises from 0 towards 1, and is a half at `half`.
pub fn saturated(value: f32, half: f32) -> f32 {
    value / (value + half)
}

/// The chance that a roll shows at least one of so many faces.
pub fn chance_of_any(faces: f32) -> f32 {
    1.0 - (1.0 - faces / 6.0) * (1.0 - faces / 6.0)
}

/// The chance that both dice of a roll show one of so many faces.
pub fn chance_of_both(faces: f32) -> f32 {
    faces * faces / 36.0
}
