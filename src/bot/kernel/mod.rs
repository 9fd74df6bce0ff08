//! The vector kernels. Inference and training both reduce to weighted sums of a few rows of a matrix, which skip the
//! zeros that make up most of a board and most of a layer's activations. [`add_rows`] sums floats, and [`sum_tile`]
//! sums integers.

#![allow(unsafe_code)]

mod plain;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod types;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(not(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128"))))]
use plain as best;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use simd128 as best;
#[cfg(target_arch = "x86_64")]
use x86 as best;

pub use self::types::{Block, IntegerTerms, LANES, TILE, Term, Tile, flat, flat_mut};

/// Adds each term's row of `matrix`, scaled, to `sum`. The rows are as long as `sum`.
#[inline(always)]
pub fn add_rows(sum: &mut [Block], matrix: &[Block], terms: &[Term]) {
    best::add_rows(sum, matrix, terms);
}

/// Applies ReLU: writes the positive `values` to the start of `terms`, which must have room for all. Returns their
/// number.
#[inline(always)]
pub fn list_positive(values: &[Block], terms: &mut [Term]) -> usize {
    let mut count = 0;
    for (group, blocks) in values.chunks(4).enumerate() {
        let mut signs = best::positive_lanes(blocks);
        let group_values = flat(blocks);
        while signs != 0 {
            let lane = signs.trailing_zeros() as usize;
            terms[count] = Term { row: (group * 4 * LANES + lane) as u32, scale: group_values[lane] };
            count += 1;
            signs &= signs - 1;
        }
    }
    count
}

/// Returns `bias` plus the scaled sum of the terms' `rows`, with the sum's last `shift` bits (at least one) rounded
/// off. The sum wraps at 32 bits, and the result saturates at 16.
#[inline(always)]
pub fn sum_tile(rows: &[Tile], terms: IntegerTerms, shift: u32, bias: &Tile) -> Tile {
    best::sum_tile(rows, terms, shift, bias)
}

/// Applies ReLU: writes the positive `values` to the start of `rows` and `scales`, which must have room for all.
/// Returns their number.
#[inline(always)]
pub fn list_positive_tiles(values: &[Tile], rows: &mut [u16], scales: &mut [i16]) -> usize {
    let mut count = 0;
    for (group, tiles) in values.chunks(2).enumerate() {
        let mut signs =
            tiles.iter().rev().fold(0, |signs, tile| signs << TILE | u64::from(best::positive_in_tile(tile)));
        let group_values: &[i16] = bytemuck::cast_slice(tiles);
        while signs != 0 {
            let lane = signs.trailing_zeros() as usize;
            (rows[count], scales[count]) = ((group * 2 * TILE + lane) as u16, group_values[lane]);
            count += 1;
            signs &= signs - 1;
        }
    }
    count
}

/// Returns `start`, minus the first row of each pair and plus the second, wrapping at 16 bits.
#[inline(always)]
pub fn swap_rows(start: &Tile, rows: &[Tile], pairs: &[[u16; 2]]) -> Tile {
    best::swap_rows(start, rows, pairs)
}

/// The dot product of `weights` and the ReLU of `values`. It wraps at 32 bits.
#[inline(always)]
pub fn relu_dot(values: &Tile, weights: &Tile) -> i32 {
    best::relu_dot(values, weights)
}

/// The largest difference between this platform's kernels and the plain ones, on rows of every supported width.
/// It is a function and not a test so that it can run inside the wasm too.
#[cfg_attr(not(test), allow(dead_code))]
pub fn largest_disagreement() -> f32 {
    let mut largest = 0.0_f32;
    for width in 1..=33 {
        let number = |index: usize| ((index * 7_919 + width * 104_729) % 2_001) as f32 / 1_000.0 - 1.0;
        let matrix: Vec<_> =
            (0..40 * width).map(|block| Block(std::array::from_fn(|lane| number(block * LANES + lane)))).collect();
        let terms: Vec<_> = (0..width).map(|n| Term { row: (n * 13 % 40) as u32, scale: number(n) }).collect();
        let start = &matrix[..width];
        let mut expected = start.to_vec();
        plain::add_rows(&mut expected, &matrix, &terms);
        for add_rows in best::every_add_rows() {
            let mut sum = start.to_vec();
            add_rows(&mut sum, &matrix, &terms);
            largest = flat(&sum).iter().zip(flat(&expected)).fold(largest, |most, (a, b)| most.max((a - b).abs()));
        }
        if start.chunks(4).any(|blocks| best::positive_lanes(blocks) != plain::positive_lanes(blocks)) {
            return f32::INFINITY;
        }

        // The numbers are large enough, and some shifts small enough, for sums to wrap and results to saturate.
        let whole = |index| (number(index) * 32_767.0) as i16;
        let tiles: Vec<_> = (0..40).map(|row| Tile(std::array::from_fn(|lane| whole(row * TILE + lane)))).collect();
        let rows: Vec<_> = (0..width as u16).map(|pair| [pair * 13 % 40, pair * 7 % 40]).collect();
        let scales: Vec<_> = (0..width).map(|pair| [whole(pair), whole(pair + 99) / 64]).collect();
        let (terms, shift, bias) =
            (IntegerTerms { rows: &rows, scales: &scales }, 10 + width as u32 % 12, &tiles[width]);
        let expected = plain::sum_tile(&tiles, terms, shift, bias);
        let agrees = best::every_sum_tile().iter().all(|sum_tile| sum_tile(&tiles, terms, shift, bias) == expected)
            && swap_rows(bias, &tiles, &rows) == plain::swap_rows(bias, &tiles, &rows)
            && relu_dot(bias, &tiles[0]) == plain::relu_dot(bias, &tiles[0])
            && best::positive_in_tile(bias) == plain::positive_in_tile(bias);
        if !agrees {
            return f32::INFINITY;
        }
    }
    largest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vector_kernels_agree_with_the_plain_ones() {
        assert!(largest_disagreement() < 1e-4);
    }

    #[test]
    fn relu_lists_the_positive_values_in_order() {
        let mut values = [Block::default(); 5];
        (values[0].0[3], values[1].0[0], values[4].0[15]) = (2.0, -1.0, 0.5);
        let mut terms = [Term::default(); 80];
        let count = list_positive(&values, &mut terms);
        assert_eq!(terms[..count], [Term { row: 3, scale: 2.0 }, Term { row: 79, scale: 0.5 }]);
    }
}
