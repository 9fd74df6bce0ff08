//! The kernels in plain Rust: the reference for the others, and what other processors run.

// A platform with vector kernels uses only some of these functions outside its tests.
#![allow(dead_code)]

use super::{Block, IntegerTerms, TILE, Term, Tile, flat, flat_mut};

pub fn add_rows(sum: &mut [Block], matrix: &[Block], terms: &[Term]) {
    let width = sum.len();
    for term in terms {
        let row = &matrix[term.row as usize * width..][..width];
        for (total, weight) in flat_mut(sum).iter_mut().zip(flat(row)) {
            *total += term.scale * weight;
        }
    }
}

/// Returns a mask with a bit set for each positive number in up to four blocks.
pub fn positive_lanes(blocks: &[Block]) -> u64 {
    flat(blocks).iter().enumerate().fold(0, |signs, (lane, &value)| signs | u64::from(value > 0.0) << lane)
}

pub fn sum_tile(rows: &[Tile], terms: IntegerTerms, shift: u32, bias: &Tile) -> Tile {
    let mut sums = [1_i32 << (shift - 1); TILE];
    for (&row, &scale) in terms.rows.as_flattened().iter().zip(terms.scales.as_flattened()) {
        for (sum, weight) in sums.iter_mut().zip(rows[usize::from(row)].0) {
            *sum = sum.wrapping_add(i32::from(scale) * i32::from(weight));
        }
    }
    let narrowed = sums.map(|sum| (sum >> shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16);
    Tile(std::array::from_fn(|lane| narrowed[lane].saturating_add(bias.0[lane])))
}

/// Returns a mask with a bit set for each positive number in the tile.
pub fn positive_in_tile(tile: &Tile) -> u32 {
    tile.0.iter().enumerate().fold(0, |signs, (lane, &value)| signs | u32::from(value > 0) << lane)
}

#[inline]
pub fn swap_rows(start: &Tile, rows: &[Tile], pairs: &[[u16; 2]]) -> Tile {
    pairs.iter().fold(*start, |sums, pair| {
        let [old, new] = pair.map(|row| &rows[usize::from(row)].0);
        Tile(std::array::from_fn(|lane| sums.0[lane].wrapping_sub(old[lane]).wrapping_add(new[lane])))
    })
}

#[inline]
pub fn relu_dot(values: &Tile, weights: &Tile) -> i32 {
    let products = values.0.iter().zip(&weights.0).map(|(&value, &weight)| i32::from(value.max(0)) * i32::from(weight));
    products.fold(0, i32::wrapping_add)
}

pub fn every_add_rows() -> Vec<super::types::AddRows> {
    vec![add_rows]
}

pub fn every_sum_tile() -> Vec<super::types::SumTile> {
    vec![sum_tile]
}
