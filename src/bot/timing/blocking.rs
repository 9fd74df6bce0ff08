//! The timing inputs where a lone checker closes its point. A checker is *spare* if it can move without opening a point
//! that an opposing checker has yet to pass.

use super::prospect::{FACES, HOME_POINTS, LANDING_POINTS, POINTS, Prospect, TRAPPED_WAIT};
use super::scale::{chance_of_any, chance_of_both, saturated};
use crate::bot::features::points_in_contact;
use crate::rules::{Die, PointSet, Position, Variant};

const TOTALS: usize = 9;
pub const INPUTS: usize = (POINTS - HOME_POINTS) + LANDING_POINTS + 2 * FACES + TOTALS;

/// Writes, for the position's mover: how long each stack outside home must wait, weighted by its height, how easily
/// each empty point is taken, what each die costs, and some totals.
pub fn describe_side(variant: Variant, position: &Position, inputs: &mut [f32]) {
    let (waits, inputs) = inputs.split_at_mut(POINTS - HOME_POINTS);
    let (reaches, inputs) = inputs.split_at_mut(LANDING_POINTS);
    let (by_die, totals) = inputs.split_at_mut(2 * FACES);
    let mover = &position.mover;
    let (open, free) = (variant.open_points(position), variant.free_to_move(mover));
    let waits_for_runner = variant.waits_for_runner(mover);
    // A point that every opposing checker has passed blocks nothing, and the first runner has no choice.
    let blocking = if waits_for_runner { PointSet::EMPTY } else { points_in_contact(position) };
    let spare = free & (mover.made() | !blocking);
    let spares_within = |points: PointSet| mover.within(points & spare) - (points & spare & blocking).len();

    let prospects = Prospect::of_each_point(open);
    let (mut total_wait, mut longest_wait, mut trapped, mut spare_pips, mut near_spare_pips) = (0.0, 0.0, 0, 0.0, 0.0);
    for (point, count) in mover.stacks() {
        let number = usize::from(point.number());
        let Prospect { wait, pips } = prospects[number];
        if let Some(input) = number.checked_sub(HOME_POINTS + 1).and_then(|index| waits.get_mut(index)) {
            *input = saturated(wait, 4.0) * (0.75 + 0.25 * f32::from(count.min(5)));
        }
        total_wait += f32::from(count) * wait;
        longest_wait = wait.max(longest_wait);
        trapped += if wait >= TRAPPED_WAIT { count } else { 0 };
        let spares = f32::from(spares_within(PointSet::of(point)));
        spare_pips += spares * pips;
        near_spare_pips += spares * pips.min(6.0);
    }

    let (mut costly_dice, mut unplayable_dice) = (0.0, 0.0);
    for (die, inputs) in Die::ALL.into_iter().zip(by_die.as_chunks_mut().0) {
        for point in spare.advanced(die) & open & !mover.occupied() {
            if let Some(input) = reaches.get_mut(usize::from(point.number()) - 1) {
                *input += 0.25;
            }
        }
        let sources = variant.sources(mover, open, die);
        let gives_up_a_point = f32::from(!sources.is_empty() && (sources & spare).is_empty());
        *inputs = [saturated(f32::from(spares_within(sources)), 1.5), gives_up_a_point];
        costly_dice += gives_up_a_point;
        unplayable_dice += f32::from(sources.is_empty());
    }

    totals.copy_from_slice(&[
        saturated(total_wait, 40.0),
        saturated(longest_wait, 6.0),
        f32::from(trapped) / 8.0,
        spare_pips / 80.0,
        saturated(spare_pips, 16.0),
        saturated(near_spare_pips, 16.0),
        chance_of_any(costly_dice),
        chance_of_both(unplayable_dice),
        f32::from(waits_for_runner),
    ]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read_position;
    use crate::rules::{Checkers, Point};
    use crate::testing::point;

    const VARIANT: Variant = Variant::Tawla31;

    /// The dice that make the mover give up a point.
    fn costly_dice(position: &str) -> Vec<u8> {
        let mut inputs = [0.0; INPUTS];
        describe_side(VARIANT, &read_position(VARIANT, position).unwrap(), &mut inputs);
        let by_die = inputs[INPUTS - TOTALS - 2 * FACES..].as_chunks().0;
        Die::ALL.iter().zip(by_die).filter(|(_, [_, costly])| *costly == 1.0).map(|(die, _)| die.pips()).collect()
    }

    #[test]
    fn a_die_is_costly_if_it_can_be_played_but_by_no_spare_checker() {
        assert_eq!(costly_dice("24x13 15 6 | 24x11 7 6 4 2"), [1, 3, 5, 6]);
        assert_eq!(costly_dice("24x12 15x2 6 | 24x11 7 6 4 2"), [0; 0]);
        // Here nothing can play a 6.
        assert_eq!(costly_dice("24x13 15 6 | 24x10 16 7 6 4 2"), [1, 3, 5]);
        // The first runner gives up nothing that it could have kept.
        assert_eq!(costly_dice("24x14 15 | 24x11 7 6 4 2"), [0; 0]);
    }

    #[test]
    fn a_checker_on_the_bar_which_this_game_lacks_does_not_panic() {
        let mover = Checkers::from_stacks([(Point::BAR, 1), (point(23), 14)]).unwrap();
        let position = Position { mover, ..VARIANT.set_up() };
        let mut inputs = [0.0; INPUTS];
        describe_side(VARIANT, &position, &mut inputs);
        assert!(inputs.iter().all(|input| input.is_finite()));
    }
}
