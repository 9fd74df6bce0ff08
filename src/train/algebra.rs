//! The dense linear algebra that the optimiser needs, built on the `add_rows` kernel.

use crate::bot::kernel::{self, Term};
use crate::bot::matrix::Matrix;

impl Matrix {
    pub fn identity(size: usize) -> Self {
        let mut identity = Self::zeros(size, size);
        (0..size).for_each(|index| identity.entries_mut(index)[index] = 1.0);
        identity
    }

    pub fn entries(&self, row: usize) -> &[f32] {
        kernel::flat(self.row(row))
    }

    pub fn entries_mut(&mut self, row: usize) -> &mut [f32] {
        kernel::flat_mut(self.row_mut(row))
    }

    /// The transpose of the first `columns` columns.
    pub fn transposed(&self, columns: usize) -> Self {
        let mut transposed = Self::zeros(columns, self.rows());
        let stride = transposed.columns();
        let values = transposed.values_mut();
        for row in 0..self.rows() {
            for (column, &value) in self.entries(row)[..columns].iter().enumerate() {
                values[column * stride + row] = value;
            }
        }
        transposed
    }

    pub fn times(&self, right: &Self) -> Self {
        // A band of the right matrix stays in the first-level cache while all the rows go by.
        const BAND: usize = 32;
        let mut product = Self::zeros(self.rows(), right.columns());
        let mut terms = [Term::default(); BAND];
        for first in (0..right.rows()).step_by(BAND) {
            let count = BAND.min(right.rows() - first);
            for row in 0..self.rows() {
                for (offset, (term, &scale)) in terms.iter_mut().zip(&self.entries(row)[first..]).enumerate() {
                    *term = Term { row: (first + offset) as u32, scale };
                }
                right.add_product(&terms[..count], product.row_mut(row));
            }
        }
        product
    }

    /// Moves every entry the given share of the way to `target`'s.
    pub fn blend(&mut self, target: &Self, share: f32) {
        self.values_mut()
            .iter_mut()
            .zip(target.values())
            .for_each(|(value, target)| *value += share * (target - *value));
    }

    /// Makes the rows of a square matrix orthonormal by Gram-Schmidt, twice over for accuracy.
    pub fn orthonormalise(&mut self) {
        let mut terms = Vec::new();
        for row in 0..self.rows() {
            let mut vector = self.row(row).to_vec();
            for _ in 0..2 {
                let overlap = |earlier| -dot(self.entries(earlier), kernel::flat(&vector));
                terms.clear();
                terms.extend((0..row).map(|earlier| Term { row: earlier as u32, scale: overlap(earlier) }));
                self.add_product(&terms, &mut vector);
                let values = kernel::flat_mut(&mut vector);
                let length = dot(values, values).sqrt().max(1e-18);
                values.iter_mut().for_each(|value| *value /= length);
            }
            self.row_mut(row).copy_from_slice(&vector);
        }
    }
}

/// The dot product of two rows, summed lane by lane so that it vectorises.
pub fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; kernel::LANES];
    for (left, right) in left.as_chunks::<{ kernel::LANES }>().0.iter().zip(right.as_chunks::<{ kernel::LANES }>().0) {
        (0..kernel::LANES).for_each(|lane| sums[lane] += left[lane] * right[lane]);
    }
    sums.iter().sum()
}
