//! The main net's further inputs in the games with no hitting. Those turn on timing: who must first give up a point or a
//! pin, because its spare checkers cannot move. Changing an input means training that game's nets again.

mod blocking;
mod pinning;
mod prospect;
mod scale;

use crate::rules::{Meeting, Position, Variant};

/// Room for the timing inputs of any game.
pub const MOST_TIMING_INPUTS: usize = 2 * blocking::INPUTS;

/// The number of a game's timing inputs.
pub fn timing_inputs(variant: Variant) -> usize {
    2 * match variant.facts().meeting {
        Meeting::Hit => 0,
        Meeting::Pin => pinning::INPUTS,
        Meeting::Block => blocking::INPUTS,
    }
}

/// The inputs of the side on roll, then those of the other, and then zeros. `None` if all are zero, as in a race.
pub fn timing(variant: Variant, position: &Position) -> Option<[f32; MOST_TIMING_INPUTS]> {
    let describe_side = match variant.facts().meeting {
        Meeting::Hit => return None,
        Meeting::Pin => pinning::describe_side,
        Meeting::Block => blocking::describe_side,
    };
    position.has_contact().then(|| {
        let mut inputs = [0.0; MOST_TIMING_INPUTS];
        for (side, inputs) in [*position, position.flipped()].iter().zip(inputs.chunks_mut(timing_inputs(variant) / 2))
        {
            describe_side(variant, side, inputs);
        }
        inputs
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::random_game;

    #[test]
    fn the_inputs_fit_the_integers_of_the_net_and_are_the_same_for_either_side() {
        for variant in [Variant::Mahbousa, Variant::Tawla31] {
            let (count, games) = (timing_inputs(variant), (0..10).flat_map(|seed| random_game(variant, seed)));
            for (position, _) in games.filter(|(position, _)| position.has_contact()) {
                let [inputs, flipped] = [position, position.flipped()].map(|each| timing(variant, &each).unwrap());
                assert!(inputs.iter().all(|input| (-0.001..16.0).contains(input)), "{inputs:?}");
                assert_eq!(inputs[..count / 2], flipped[count / 2..count]);
            }
        }
    }
}
