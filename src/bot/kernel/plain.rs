//! The kernels in plain Rust: the reference for the others, and what other processors run.

// A platform with vector kernels uses only some of these outside its tests.
#![allow(dead_code)]

use super::{Block, Term, flat, flat_mut};

pub fn add_rows(sum: &mut [Block], matrix: &[Block], terms: &[Term]) {
    let width = sum.len();
    for term in terms {
        let row = &matrix[term.row as usize * width..][..width];
        for (total, weight) in flat_mut(sum).iter_mut().zip(flat(row)) {
            *total += term.scale * weight;
        }
    }
}

/// One bit for each positive number in up to four blocks.
pub fn positive_lanes(blocks: &[Block]) -> u64 {
    flat(blocks).iter().enumerate().fold(0, |signs, (lane, &value)| signs | u64::from(value > 0.0) << lane)
}

pub fn relu_dot(values: &[Block], weights: &[Block]) -> f32 {
    flat(values).iter().zip(flat(weights)).map(|(value, weight)| value.max(0.0) * weight).sum()
}

pub fn every_add_rows() -> Vec<super::AddRows> {
    vec![add_rows]
}
