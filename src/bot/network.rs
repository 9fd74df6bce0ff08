//! A feed-forward network with ReLU between its layers.

use super::kernel::{self, Block, LANES, Term};
use super::matrix::Matrix;

/// The most units in a layer.
pub const WIDEST: usize = 512;

/// Each layer is a matrix with a row for each of its inputs, and then one for its bias.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub layers: Vec<Matrix>,
}

/// Room for a layer's values, kept between evaluations.
pub struct Workspace {
    sums: [Block; WIDEST / LANES],
    active: [Term; WIDEST],
}

impl Workspace {
    pub fn new() -> Self {
        Self { sums: [Block::default(); WIDEST / LANES], active: [Term::default(); WIDEST] }
    }
}

impl Network {
    /// A network of zeros. Each of `widths` is a multiple of the kernels' lanes.
    pub fn zeros(inputs: usize, widths: &[usize]) -> Self {
        let sizes = std::iter::once(&inputs).chain(widths).zip(widths);
        Self { layers: sizes.map(|(&inputs, &width)| Matrix::zeros(inputs + 1, width)).collect() }
    }

    /// The last layer's values, before any activation.
    pub fn run<'w>(&self, inputs: &[Term], workspace: &'w mut Workspace) -> &'w [f32] {
        let Workspace { sums, active } = workspace;
        let mut width = 0;
        for (depth, layer) in self.layers.iter().enumerate() {
            let count = kernel::list_positive(&sums[..width], active);
            let bias = layer.row(layer.rows() - 1);
            width = bias.len();
            sums[..width].copy_from_slice(bias);
            layer.add_product(if depth == 0 { inputs } else { &active[..count] }, sums);
        }
        kernel::flat(&sums[..width])
    }
}
