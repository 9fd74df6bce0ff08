//! Runs the main net with its hidden layers in 16-bit integers. They take half the memory and half the instructions of
//! floats, and give the same sums on every processor.

use super::kernel::{self, Block, IntegerTerms, LANES, TILE, Term, Tile};
use super::matrix::Matrix;
use super::network::{Network, WIDEST};

/// The fixed-point value of 1 for inputs and activations. They saturate at 16, three times the most that training
/// gives.
const ONE: f32 = 2_048.0;
/// The last hidden layer has larger activations, so it trades this many bits of precision for range.
const LAST_COARSENESS: u32 = 1;
/// The most fractional bits in a weight. This leaves room in 32 bits for a sum of up to 128.
const FINEST_SHIFT: u32 = 13;

pub struct QuantisedNetwork {
    hidden: Vec<Layer>,
    /// The real value of one integer step in the activations that reach the output layer.
    unit: f32,
    /// The output layer stays in floats, since it is small and the chances need the precision.
    output: Matrix,
    values: [Tile; WIDEST / TILE],
    rows: [u16; ROOM],
    scales: [i16; ROOM],
    active: [Term; WIDEST],
    outputs: [Block; WIDEST / LANES],
}

/// The capacity for a layer's terms, with padding to make their number even.
const ROOM: usize = WIDEST + 2;

struct Layer {
    /// The weights, grouped by tile of columns and then by row.
    weights: Vec<Tile>,
    bias: Vec<Tile>,
    shift: u32,
}

impl QuantisedNetwork {
    pub fn new(network: &Network) -> Self {
        let (hidden, output) = network.layers.split_at(network.layers.len() - 1);
        let coarseness = |depth| if depth == hidden.len() { LAST_COARSENESS } else { 0 };
        Self {
            hidden: (1..).zip(hidden).map(|(depth, layer)| Layer::new(layer, coarseness(depth))).collect(),
            unit: (1 << coarseness(hidden.len().max(1))) as f32 / ONE,
            output: output[0].clone(),
            values: Default::default(),
            rows: [0; ROOM],
            scales: [0; ROOM],
            active: [Term::default(); WIDEST],
            outputs: [Block::default(); WIDEST / LANES],
        }
    }

    /// Returns the last layer's values, before any activation.
    pub fn run(&mut self, inputs: &[Term]) -> &[f32] {
        for ((row, scale), input) in self.rows.iter_mut().zip(&mut self.scales).zip(inputs) {
            (*row, *scale) = (input.row as u16, (input.scale * ONE).round_ties_even() as i16);
        }
        let mut count = inputs.len();
        for Layer { weights, bias, shift } in &self.hidden {
            (self.rows[count], self.scales[count]) = (0, 0);
            let even = count.next_multiple_of(2);
            let terms =
                IntegerTerms { rows: self.rows[..even].as_chunks().0, scales: self.scales[..even].as_chunks().0 };
            let values = &mut self.values[..bias.len()];
            for ((value, bias), rows) in
                values.iter_mut().zip(bias).zip(weights.chunks_exact(weights.len() / bias.len()))
            {
                *value = kernel::sum_tile(rows, terms, *shift, bias);
            }
            count = kernel::list_positive_tiles(values, &mut self.rows, &mut self.scales);
        }
        for ((term, &row), &scale) in self.active.iter_mut().zip(&self.rows[..count]).zip(&self.scales) {
            *term = Term { row: row.into(), scale: f32::from(scale) * self.unit };
        }
        let bias = self.output.row(self.output.rows() - 1);
        let outputs = &mut self.outputs[..bias.len()];
        outputs.copy_from_slice(bias);
        self.output.add_product(&self.active[..count], outputs);
        kernel::flat(outputs)
    }
}

impl Layer {
    fn new(layer: &Matrix, coarseness: u32) -> Self {
        let largest = layer.values().iter().fold(0.0, |largest, weight| weight.abs().max(largest));
        let fits = |shift: &u32| largest * (1 << shift) as f32 <= f32::from(i16::MAX);
        let shift = (1..=FINEST_SHIFT).rev().find(fits).unwrap_or(1);
        let tile = |row: usize, first: usize, one: f32| Tile::rounded(&kernel::flat(layer.row(row))[first..], one);
        let (firsts, bias) = ((0..layer.columns()).step_by(TILE), layer.rows() - 1);
        let column = |first| (0..bias).map(move |row| tile(row, first, (1 << shift) as f32));
        Self {
            weights: firsts.clone().flat_map(column).collect(),
            bias: firsts.map(|first| tile(bias, first, ONE / (1 << coarseness) as f32)).collect(),
            shift: shift + coarseness,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::chances::Chances;
    use crate::bot::inputs::Inputs;
    use crate::bot::nets::Nets;
    use crate::bot::payoffs::Payoffs;
    use crate::rules::Variant;
    use crate::testing::random_game;

    #[test]
    fn the_quantised_net_agrees_with_floats_even_in_random_positions() {
        for variant in Variant::ALL {
            let main_net = Nets::from_bytes(crate::bot::nets::built_in_net(variant)).unwrap().main_net;
            let (mut quantised, mut inputs) = (QuantisedNetwork::new(&main_net), Inputs::new());
            for (position, _) in (0..10).flat_map(|seed| random_game(variant, seed)) {
                let inputs = inputs.set_all(variant, &position);
                let equity = |logits| {
                    Payoffs::for_points(variant, true).equity(&Chances::from_logits(logits, variant, &position))
                };
                let gap = (equity(quantised.run(inputs)) - equity(&main_net.run(inputs)))
                    / f32::from(variant.facts().ordinary_win);
                assert!(gap.abs() < 0.01, "{gap} in {variant:?}");
            }
        }
    }
}
