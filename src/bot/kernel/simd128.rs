//! The kernels for WebAssembly.

use std::arch::wasm32::*;

use bytemuck::{cast, cast_ref, cast_slice};

use super::{Block, IntegerTerms, Term, Tile};

#[inline(always)]
pub fn add_rows(sum: &mut [Block], matrix: &[Block], terms: &[Term]) {
    let (sum, matrix): (&mut [v128], &[v128]) = (bytemuck::cast_slice_mut(sum), cast_slice(matrix));
    let width = sum.len();
    // Eight sums leave room for the operands in the sixteen registers of x86-64.
    let (wide, rest) = sum.as_chunks_mut::<8>();
    for (index, sums) in wide.iter_mut().enumerate() {
        add_columns(sums, &matrix[8 * index..], width, terms);
    }
    if let Some(sums) = rest.first_chunk_mut::<4>() {
        add_columns(sums, &matrix[width - 4..], width, terms);
    }
}

/// The sums stay in registers while the terms go by.
#[inline(always)]
fn add_columns<const N: usize>(sums: &mut [v128; N], matrix: &[v128], width: usize, terms: &[Term]) {
    let mut totals = *sums;
    for term in terms {
        let (row, scale) = (&matrix[term.row as usize * width..][..N], f32x4_splat(term.scale));
        for (total, &weights) in totals.iter_mut().zip(row) {
            *total = f32x4_add(*total, f32x4_mul(weights, scale));
        }
    }
    *sums = totals;
}

#[inline(always)]
pub fn sum_tile(rows: &[Tile], terms: IntegerTerms, shift: u32, bias: &Tile) -> Tile {
    let rows: &[[v128; 4]] = cast_slice(rows);
    let mut sums = [[i32x4_splat(1 << (shift - 1)); 2]; 4];
    for (&[one, other], &scales) in terms.rows.iter().zip(terms.scales) {
        let (one, other, scales) = (&rows[usize::from(one)], &rows[usize::from(other)], u32x4_splat(cast(scales)));
        for (([low, high], &a), &b) in sums.iter_mut().zip(one).zip(other) {
            *low = i32x4_add(*low, i32x4_dot_i16x8(i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a, b), scales));
            *high = i32x4_add(*high, i32x4_dot_i16x8(i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a, b), scales));
        }
    }
    let bias: &[v128; 4] = cast_ref(bias);
    cast::<[v128; 4], _>(std::array::from_fn(|part| {
        let [low, high] = sums[part];
        i16x8_add_sat(i16x8_narrow_i32x4(i32x4_shr(low, shift), i32x4_shr(high, shift)), bias[part])
    }))
}

#[inline(always)]
pub fn positive_in_tile(tile: &Tile) -> u32 {
    let &[a, b, c, d] = cast_ref::<_, [v128; 4]>(tile);
    let signs = |low, high| u32::from(i8x16_bitmask(i8x16_gt(i8x16_narrow_i16x8(low, high), i8x16_splat(0))));
    signs(a, b) | signs(c, d) << 16
}

#[inline(always)]
pub fn positive_lanes(blocks: &[Block]) -> u64 {
    let positive = |values| f32x4_gt(values, f32x4_splat(0.0));
    let mut signs = 0;
    for (index, &[a, b, c, d]) in cast_slice::<_, [v128; 4]>(blocks).iter().enumerate() {
        let halves = (i16x8_narrow_i32x4(positive(a), positive(b)), i16x8_narrow_i32x4(positive(c), positive(d)));
        signs |= u64::from(i8x16_bitmask(i8x16_narrow_i16x8(halves.0, halves.1))) << (16 * index);
    }
    signs
}

#[inline(always)]
pub fn swap_rows(start: &Tile, rows: &[Tile], pairs: &[[u16; 2]]) -> Tile {
    let (mut sums, rows): ([v128; 4], &[[v128; 4]]) = (cast(*start), cast_slice(rows));
    for &[old, new] in pairs {
        for ((sum, &old), &new) in sums.iter_mut().zip(&rows[usize::from(old)]).zip(&rows[usize::from(new)]) {
            *sum = i16x8_add(i16x8_sub(*sum, old), new);
        }
    }
    cast(sums)
}

#[inline(always)]
pub fn relu_dot(values: &Tile, weights: &Tile) -> i32 {
    let pairs = cast_ref::<_, [v128; 4]>(values).iter().zip(cast_ref::<_, [v128; 4]>(weights));
    let products = pairs.map(|(&values, &weights)| i32x4_dot_i16x8(i16x8_max(values, i16x8_splat(0)), weights));
    cast::<_, [i32; 4]>(products.fold(i32x4_splat(0), |sum, part| i32x4_add(sum, part)))
        .into_iter()
        .fold(0, i32::wrapping_add)
}

pub fn every_add_rows() -> Vec<super::types::AddRows> {
    vec![add_rows]
}

pub fn every_sum_tile() -> Vec<super::types::SumTile> {
    vec![sum_tile]
}
