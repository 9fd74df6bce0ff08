//! The main net's further inputs in the games with no hitting. Those turn on timing: who must first give up a point or a
//! pin, because its spare checkers cannot move. Changing an input means training that game's nets again.

mod blocking;
mod pinning;
mod prospect;
mod scale;

use crate::rules::{Meeting, Position, Variant};

/// Room for the timing inputs of any game.
pub const MOST_TIMING_INPUTS: usize = 2 * blocking::INPUTS;
const _: () = assert!(pinning::INPUTS <= blocking::INPUTS);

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

    /// The nets in files were trained on exactly these inputs.
    #[test]
    fn the_inputs_keep_their_order_and_their_values() {
        let mean_weighted_by_index = |variant| {
            let positions = (0..10).flat_map(|seed| random_game(variant, seed));
            let all: Vec<_> = positions.filter_map(|(position, _)| timing(variant, &position)).collect();
            let weighted = all.iter().flat_map(|inputs| (1..).zip(inputs));
            weighted.map(|(index, &input)| f64::from(index) * f64::from(input)).sum::<f64>() / all.len() as f64
        };
        let means =
            [Variant::Mahbousa, Variant::Tawla31].map(|variant| format!("{:.3}", mean_weighted_by_index(variant)));
        assert_eq!(means, ["911.952", "1542.108"]);
    }
}
