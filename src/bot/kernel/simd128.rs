//! The kernels for WebAssembly. The wasm is compiled for size, which unrolls no loop, so these are unrolled by hand.

use std::arch::wasm32::*;

use bytemuck::cast_slice;

use super::{Block, Term};

/// Adds the terms to as many columns as it is given names, which stay in registers while the terms go by.
macro_rules! add_tile {
    ($sum:expr, $matrix:expr, $width:expr, $terms:expr, $($total:ident $index:literal)+) => {{
        let (sum, matrix): (&mut [v128], &[v128]) = ($sum, $matrix);
        const TILE: usize = [$($index),+].len();
        let sum = &mut sum[..TILE];
        let last_start = matrix.len().checked_sub(TILE).expect("a matrix has a row");
        $(let mut $total = sum[$index];)+
        for term in $terms {
            let start = term.row as usize * $width;
            assert!(start <= last_start);
            // SAFETY: the tile ends within the matrix, as just checked.
            let row = unsafe { matrix.get_unchecked(start..start + TILE) };
            let scale = f32x4_splat(term.scale);
            $($total = f32x4_add($total, f32x4_mul(row[$index], scale));)+
        }
        $(sum[$index] = $total;)+
        TILE
    }};
}

pub fn add_rows(sum: &mut [Block], matrix: &[Block], terms: &[Term]) {
    let (sum, matrix): (&mut [v128], &[v128]) = (bytemuck::cast_slice_mut(sum), cast_slice(matrix));
    let (width, mut column) = (sum.len(), 0);
    while column < width {
        let (sum, matrix) = (&mut sum[column..], &matrix[column..]);
        // Eight sums leave room for the operands in the sixteen registers of x86-64.
        column += if sum.len() >= 8 {
            add_tile!(sum, matrix, width, terms, a 0 b 1 c 2 d 3 e 4 f 5 g 6 h 7)
        } else {
            add_tile!(sum, matrix, width, terms, a 0 b 1 c 2 d 3)
        };
    }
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
pub fn relu_dot(values: &[Block], weights: &[Block]) -> f32 {
    let zero = f32x4_splat(0.0);
    // As integers, negative floats are negative too, and the integer maximum is one instruction everywhere.
    let product = |value, weight| f32x4_mul(i32x4_max(value, zero), weight);
    let mut sum = zero;
    for (a, b) in cast_slice::<_, [v128; 4]>(values).iter().zip(cast_slice::<_, [v128; 4]>(weights)) {
        let low = f32x4_add(product(a[0], b[0]), product(a[1], b[1]));
        let high = f32x4_add(product(a[2], b[2]), product(a[3], b[3]));
        sum = f32x4_add(sum, f32x4_add(low, high));
    }
    let [a, b, c, d]: [f32; 4] = bytemuck::cast(sum);
    (a + b) + (c + d)
}

pub fn every_add_rows() -> Vec<super::AddRows> {
    vec![add_rows]
}
