//! Runs the pruning net incrementally, in integers. A play changes few points, so its hidden layer is the parent
//! position's with a few rows subtracted and a few added.

use super::inputs::{Inputs, PLACES, STACKS, place_of, stack_of};
use super::kernel::{self, TILE, Tile};
use super::nets::Nets;
use crate::rules::{Checkers, Position};

/// The fixed-point values of 1 in the hidden layer and in the output's weights. Training gives sums of up to 5, and
/// weights of up to 30.
const ONE: f32 = 2_048.0;
const OUTPUT_ONE: f32 = 256.0;

pub struct PruningNet {
    /// One part for each tile of the hidden layer.
    parts: Vec<Part>,
    parent: Option<Position>,
    /// The rows to subtract and to add, in pairs, that turn the parent into the position being scored.
    changes: Vec<[u16; 2]>,
}

struct Part {
    /// The contribution of each possible stack on each place.
    rows: Vec<Tile>,
    bias: Tile,
    output_weights: Tile,
    parent_sums: Tile,
}

impl PruningNet {
    pub fn new(nets: &Nets) -> Self {
        let (hidden, output) = (&nets.pruning_net.layers[0], &nets.pruning_net.layers[1]);
        let mut inputs = Inputs::new();
        let row = |index: usize| {
            let mut sums = vec![Default::default(); hidden.row(0).len()];
            hidden.add_product(inputs.set_stack(nets.variant, index / STACKS, index % STACKS), &mut sums);
            sums
        };
        let rows: Vec<_> = (0..PLACES * STACKS).map(row).collect();
        let output_weights: Vec<_> = (0..output.rows() - 1).map(|unit| output.row(unit)[0].0[0]).collect();
        let part = |first: usize| Part {
            rows: rows.iter().map(|row| Tile::rounded(&kernel::flat(row)[first..], ONE)).collect(),
            bias: Tile::rounded(&kernel::flat(hidden.row(hidden.rows() - 1))[first..], ONE),
            output_weights: Tile::rounded(&output_weights[first..], OUTPUT_ONE),
            parent_sums: Tile::default(),
        };
        Self {
            parts: (0..hidden.columns()).step_by(TILE).map(part).collect(),
            parent: None,
            changes: Vec::with_capacity(PLACES),
        }
    }

    pub fn start_from(&mut self, parent: &Position) {
        if self.parent.replace(*parent) != Some(*parent) {
            self.list_changes(&Position { mover: Checkers::ALL_OFF, other: Checkers::ALL_OFF }, parent);
            for part in &mut self.parts {
                part.parent_sums = kernel::swap_rows(&part.bias, &part.rows, &self.changes);
            }
        }
    }

    /// Scores `after` for the side that has just moved. Higher is better.
    #[inline(always)]
    pub fn score(&mut self, after: &Position) -> f32 {
        let Some(parent) = self.parent else { return 0.0 };
        self.list_changes(&parent, after);
        let score = |part: &Part| {
            kernel::relu_dot(&kernel::swap_rows(&part.parent_sums, &part.rows, &self.changes), &part.output_weights)
        };
        self.parts.iter().map(score).fold(0, i32::wrapping_add) as f32 / (ONE * OUTPUT_ONE)
    }

    #[inline(always)]
    fn list_changes(&mut self, before: &Position, after: &Position) {
        self.changes.clear();
        for (side, before, after) in [(0, &before.mover, &after.mover), (1, &before.other, &after.other)] {
            for point in before.differences(after) {
                let row = |checkers| (place_of(side, point) * STACKS + stack_of(checkers, point)) as u16;
                self.changes.push([row(before), row(after)]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Plays, Variant};
    use crate::testing::random_game;

    #[test]
    fn scores_from_the_parent_differ_as_those_of_the_whole_net_do() {
        for variant in Variant::ALL {
            let nets = Nets::from_bytes(crate::bot::nets::built_in_net(variant)).unwrap();
            let (mut pruning_net, mut inputs, mut plays) = (PruningNet::new(&nets), Inputs::new(), Plays::new(variant));
            for (position, dice) in (0..3).flat_map(|seed| random_game(variant, seed)) {
                pruning_net.start_from(&position.flipped());
                // An offset that all the plays of a roll share does not affect their order.
                let gap = |after| pruning_net.score(after) - nets.pruning_net.run(inputs.set_board(after))[0];
                let gaps: Vec<_> = plays.generate(&position, dice).iter().map(|play| &play.after).map(gap).collect();
                assert!(gaps.iter().all(|gap| (gap - gaps[0]).abs() < 0.3), "{gaps:?} in {variant:?}");
            }
        }
    }
}
