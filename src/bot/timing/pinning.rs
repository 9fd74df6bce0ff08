//! The timing inputs where a lone checker is pinned. A checker is *spare* if it can move without releasing a pin, or
//! breaking a point that an opposing checker has yet to pass. So a blot is spare.

use super::prospect::{FACES, LANDING_POINTS, Prospect};
use super::scale::{chance_of_any, chance_of_both, saturated};
use crate::bot::features::{opposing_blots, points_in_contact};
use crate::rules::{Dice, Die, Point, PointSet, Position, Variant};

const TOTALS: usize = 10;
pub const INPUTS: usize = LANDING_POINTS + 2 * FACES + TOTALS;

/// Writes, for the position's mover: how easily each opposing blot is pinned, what each die costs, and some totals.
pub fn describe_side(variant: Variant, position: &Position, inputs: &mut [f32]) {
    let (shots, inputs) = inputs.split_at_mut(LANDING_POINTS);
    let (by_die, totals) = inputs.split_at_mut(2 * FACES);
    let Position { mover, other } = position;
    let (open, free, pins) = (variant.open_points(position), variant.free_to_move(mover), other.pinned.mirrored());
    let (blots, in_contact) = (opposing_blots(position, open), points_in_contact(position));
    // A pin is kept with one checker, and any other point in contact with two.
    let made = mover.made() & in_contact & !pins;
    let spares_within =
        |points: PointSet| mover.within(points & free) - (points & pins).len() - 2 * (points & made).len();
    let spare: PointSet = free.filter(|&point| spares_within(PointSet::of(point)) > 0).collect();

    for blot in blots {
        if let Some(input) = shots.get_mut(usize::from(blot.number()) - 1) {
            // A shot by a spare checker counts twice, so a direct one comes to about a half.
            *input = f32::from(throws_that_reach(blot, free, open) + throws_that_reach(blot, spare, open)) / 48.0;
        }
    }

    let prospects = Prospect::of_each_point(open);
    let (mut total_wait, mut spare_pips, mut near_spare_pips, mut pips_before_release) = (0.0, 0.0, 0.0, 0.0);
    for point in free {
        let (Prospect { wait, pips }, count) = (prospects[usize::from(point.number())], mover.on(point));
        let spares = f32::from(spares_within(PointSet::of(point)));
        total_wait += f32::from(count) * wait;
        spare_pips += spares * pips;
        near_spare_pips += spares * pips.min(6.0);
        if !pins.is_empty() {
            pips_before_release += f32::from(count - u8::from(pins.contains(point))) * pips;
        }
    }

    // Only a landing can be safe, and not bearing off.
    let safe = open & (free | blots | !in_contact);
    let (mut unsafe_dice, mut costly_dice, mut releasing_dice, mut unplayable_dice) = (0.0, 0.0, 0.0, 0.0);
    for (die, inputs) in Die::ALL.into_iter().zip(by_die.as_chunks_mut().0) {
        let sources = variant.sources(mover, open, die);
        let must_move_from = |points: PointSet| !sources.is_empty() && (sources & !points).is_empty();
        let safe_sources = sources & spare & safe.behind(die);
        let gives_up_a_point = f32::from(must_move_from(!spare));
        *inputs = [saturated(f32::from(spares_within(safe_sources)), 1.5), gives_up_a_point];
        unsafe_dice += f32::from(must_move_from(!safe_sources));
        costly_dice += gives_up_a_point;
        releasing_dice += f32::from(must_move_from(pins & mover.lone()));
        unplayable_dice += f32::from(sources.is_empty());
    }

    totals.copy_from_slice(&[
        saturated(total_wait, 20.0),
        spare_pips / 120.0,
        saturated(spare_pips, 16.0),
        saturated(near_spare_pips, 16.0),
        pips_before_release / 120.0,
        saturated(pips_before_release, 30.0),
        chance_of_any(unsafe_dice),
        chance_of_any(costly_dice),
        chance_of_any(releasing_dice),
        chance_of_both(unplayable_dice),
    ]);
}

/// The throws, of 36, with which a checker from one of `sources` can land on `target`. The coach's `shots` is exact,
/// but generates every play, which is too slow for an input.
fn throws_that_reach(target: Point, sources: PointSet, open: PointSet) -> u8 {
    let at = |points: PointSet, distance: u8| points.bits() >> target.number() >> distance & 1 == 1;
    let reaches = |dice: &&Dice| {
        let (high, low) = (dice.high().pips(), dice.low().pips());
        match dice.is_double() {
            true => (1..=4)
                .rev()
                .fold(false, |further, steps| at(sources, steps * high) || further && at(open, steps * high)),
            false => {
                at(sources, high) || at(sources, low) || at(sources, high + low) && (at(open, high) || at(open, low))
            }
        }
    };
    Dice::ALL.iter().filter(reaches).map(|dice| dice.ways()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read_position;
    use crate::testing::point;

    #[test]
    fn the_throws_that_reach_a_point_are_those_of_the_table_of_shots() {
        let from = |distance: u8, open| throws_that_reach(point(1), PointSet::of(point(1 + distance)), open);
        let shots = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 20].map(|distance| from(distance, PointSet::BOARD));
        assert_eq!(shots, [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3, 0, 1]);
        // With the point halfway closed, neither 4-4 nor 2-2 gets there.
        assert_eq!(from(8, PointSet::BOARD & !PointSet::of(point(5))), 4);
    }

    #[test]
    fn a_pin_must_be_released_by_the_dice_that_no_other_checker_can_play() {
        let releasing = |position| {
            let mut inputs = [0.0; INPUTS];
            describe_side(Variant::Mahbousa, &read_position(Variant::Mahbousa, position).unwrap(), &mut inputs);
            inputs[INPUTS - 2]
        };
        assert_eq!(releasing("12 5x4 2x10 | 13p 6x14"), chance_of_any(2.0));
        assert_eq!(releasing("12x2 5x3 2x10 | 13p 6x14"), 0.0);
    }
}
