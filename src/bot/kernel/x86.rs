//! The kernels for x86-64. Sums use AVX-512 or AVX2, chosen at run time; the rest needs only the baseline's SSE.

use std::arch::x86_64::*;

use bytemuck::{cast, cast_ref, cast_slice, cast_slice_mut};

use super::{Block, IntegerTerms, Term, Tile, plain};

// The compiler vectorises the plain versions of these two kernels.
pub use plain::{relu_dot, swap_rows};

#[inline]
pub fn add_rows(sum: &mut [Block], matrix: &[Block], terms: &[Term]) {
    if is_x86_feature_detected!("avx512f") {
        // SAFETY: the processor has the feature that the function is compiled for.
        unsafe { add_rows_avx512(sum, matrix, terms) }
    } else {
        add_rows_without_avx512(sum, matrix, terms);
    }
}

fn add_rows_without_avx512(sum: &mut [Block], matrix: &[Block], terms: &[Term]) {
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
        // SAFETY: the processor has the features that the function is compiled for.
        unsafe { add_rows_avx2(sum, matrix, terms) }
    } else {
        plain::add_rows(sum, matrix, terms);
    }
}

/// Defines `add_rows` for one vector type. It works through the columns in tiles, the widest first, and keeps a tile's
/// sums in registers while the terms go by.
macro_rules! tiled_add_rows {
    ($name:ident, $features:literal, $vector:ty, $splat:ident, $multiply_add:ident, [$($tile:literal),+]) => {
        #[target_feature(enable = $features)]
        fn $name(sum: &mut [Block], matrix: &[Block], terms: &[Term]) {
            let (sum, matrix): (&mut [$vector], &[$vector]) = (cast_slice_mut(sum), cast_slice(matrix));
            let (width, mut column) = (sum.len(), 0);
            $(while let Some(tile) = sum[column..].first_chunk_mut::<$tile>() {
                let mut totals = *tile;
                for term in terms {
                    let row = &matrix[term.row as usize * width + column..][..$tile];
                    let scale = $splat(term.scale);
                    for (total, &weight) in totals.iter_mut().zip(row) {
                        *total = $multiply_add(weight, scale, *total);
                    }
                }
                *tile = totals;
                column += $tile;
            })+
        }
    };
}

tiled_add_rows!(add_rows_avx512, "avx512f", __m512, _mm512_set1_ps, _mm512_fmadd_ps, [16, 8, 4, 2, 1]);
tiled_add_rows!(add_rows_avx2_in_tiles, "avx2,fma", __m256, _mm256_set1_ps, _mm256_fmadd_ps, [8, 4, 2]);

/// Reads wide rows eight at a time from end to end, which the prefetchers of older processors follow better than tiles.
#[target_feature(enable = "avx2,fma")]
fn add_rows_avx2(sum: &mut [Block], matrix: &[Block], terms: &[Term]) {
    if sum.len() < 8 || sum.len() % 2 == 1 {
        return add_rows_avx2_in_tiles(sum, matrix, terms);
    }
    let (groups, rest) = terms.as_chunks::<8>();
    let (totals, weights): (&mut [[__m256; 4]], &[[__m256; 4]]) =
        (cast_slice_mut(sum), cast_slice::<_, __m256>(matrix).as_chunks().0);
    let width = totals.len();
    for group in groups {
        let (mut rows, mut scales) = ([&weights[..width]; 8], [_mm256_setzero_ps(); 8]);
        for (index, term) in group.iter().enumerate() {
            (rows[index], scales[index]) = (&weights[term.row as usize * width..][..width], _mm256_set1_ps(term.scale));
        }
        for column in 0..width {
            let mut four = totals[column];
            for (row, &scale) in rows.iter().zip(&scales) {
                for (total, &weight) in four.iter_mut().zip(&row[column]) {
                    *total = _mm256_fmadd_ps(weight, scale, *total);
                }
            }
            totals[column] = four;
        }
    }
    add_rows_avx2_in_tiles(sum, matrix, rest);
}

#[inline]
pub fn sum_tile(rows: &[Tile], terms: IntegerTerms, shift: u32, bias: &Tile) -> Tile {
    if is_x86_feature_detected!("avx512bw") {
        // SAFETY: the processor has the feature that the function is compiled for.
        unsafe { sum_tile_avx512(rows, terms, shift, bias) }
    } else {
        sum_tile_without_avx512(rows, terms, shift, bias)
    }
}

#[inline]
fn sum_tile_without_avx512(rows: &[Tile], terms: IntegerTerms, shift: u32, bias: &Tile) -> Tile {
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has the feature that the function is compiled for.
        unsafe { sum_tile_avx2(rows, terms, shift, bias) }
    } else {
        plain::sum_tile(rows, terms, shift, bias)
    }
}

/// Unpacking puts the columns out of order, and packing puts them back.
#[target_feature(enable = "avx512bw")]
fn sum_tile_avx512(rows: &[Tile], terms: IntegerTerms, shift: u32, bias: &Tile) -> Tile {
    let rows: &[__m512i] = cast_slice(rows);
    let [mut low, mut high] = [_mm512_set1_epi32(1 << (shift - 1)); 2];
    for (&[one, other], &scales) in terms.rows.iter().zip(terms.scales) {
        let (a, b, scales) = (rows[usize::from(one)], rows[usize::from(other)], _mm512_set1_epi32(cast(scales)));
        low = _mm512_add_epi32(low, _mm512_madd_epi16(_mm512_unpacklo_epi16(a, b), scales));
        high = _mm512_add_epi32(high, _mm512_madd_epi16(_mm512_unpackhi_epi16(a, b), scales));
    }
    let shift = _mm_cvtsi32_si128(shift as i32);
    let sums = _mm512_packs_epi32(_mm512_sra_epi32(low, shift), _mm512_sra_epi32(high, shift));
    cast(_mm512_adds_epi16(sums, cast(*bias)))
}

/// Like [`sum_tile_avx512`], but in two halves.
#[target_feature(enable = "avx2")]
fn sum_tile_avx2(rows: &[Tile], terms: IntegerTerms, shift: u32, bias: &Tile) -> Tile {
    let rows: &[[__m256i; 2]] = cast_slice(rows);
    let mut sums = [[_mm256_set1_epi32(1 << (shift - 1)); 2]; 2];
    for (&[one, other], &scales) in terms.rows.iter().zip(terms.scales) {
        let (one, other, scales) =
            (&rows[usize::from(one)], &rows[usize::from(other)], _mm256_set1_epi32(cast(scales)));
        for (([low, high], &a), &b) in sums.iter_mut().zip(one).zip(other) {
            *low = _mm256_add_epi32(*low, _mm256_madd_epi16(_mm256_unpacklo_epi16(a, b), scales));
            *high = _mm256_add_epi32(*high, _mm256_madd_epi16(_mm256_unpackhi_epi16(a, b), scales));
        }
    }
    let (mut values, shift): ([__m256i; 2], _) = (cast(*bias), _mm_cvtsi32_si128(shift as i32));
    for (value, [low, high]) in values.iter_mut().zip(sums) {
        *value =
            _mm256_adds_epi16(_mm256_packs_epi32(_mm256_sra_epi32(low, shift), _mm256_sra_epi32(high, shift)), *value);
    }
    cast(values)
}

#[inline]
pub fn positive_in_tile(tile: &Tile) -> u32 {
    let &[a, b, c, d] = cast_ref::<_, [__m128i; 4]>(tile);
    // SAFETY: every x86-64 processor has SSE2.
    let signs =
        |low, high| unsafe { _mm_movemask_epi8(_mm_cmpgt_epi8(_mm_packs_epi16(low, high), _mm_setzero_si128())) };
    signs(a, b) as u32 | (signs(c, d) as u32) << 16
}

#[inline]
pub fn positive_lanes(blocks: &[Block]) -> u64 {
    cast_slice::<_, __m128>(blocks).iter().enumerate().fold(0, |signs, (index, &values)| {
        // SAFETY: every x86-64 processor has SSE.
        let four = unsafe { _mm_movemask_ps(_mm_cmpgt_ps(values, _mm_setzero_ps())) };
        signs | (four as u64) << (4 * index)
    })
}

pub fn every_add_rows() -> Vec<super::types::AddRows> {
    vec![add_rows, add_rows_without_avx512]
}

pub fn every_sum_tile() -> Vec<super::types::SumTile> {
    vec![sum_tile, sum_tile_without_avx512]
}
