//! A simple rule-of-thumb player. It is the arena's baseline, and is not in the wasm.

use crate::bot::features::longest_run;
use crate::coach::shots;
use crate::rules::{Checkers, Die, Meeting, Point, PointSet, Position, Variant};

/// Scores `after`, which has the opponent on roll, for the side that has just moved. The unit is roughly a pip.
pub fn appeal(variant: Variant, after: &Position) -> f32 {
    if let Some(points) = variant.points_won(after, false) {
        return 10_000.0 * f32::from(points);
    }
    let Position { mover: opponent, other: own } = after;
    let racing = 8.0 * f32::from(own.borne_off()) - way_home(own);
    if !after.has_contact() {
        return racing;
    }
    // Only checkers that the opponent has yet to pass can block it or be hit.
    let in_its_way = PointSet::span(opponent.rearmost().mirrored().number(), 24) & PointSet::BOARD;
    let held = !variant.open_points(after).mirrored() & in_its_way;
    let wall = f32::from(longest_run(held));
    let blocking = 3.0 * f32::from(held.len()) + wall * wall + 2.0 * blocked_dice(variant, after);
    let stacking: f32 = own.stacks().map(|(_, count)| f32::from(count.saturating_sub(3))).sum();
    let captures = match variant.facts().meeting {
        Meeting::Hit => f32::from(opponent.pips()) + 6.0 * f32::from(opponent.on(Point::BAR)),
        Meeting::Pin => cost_of_pins(opponent.pinned) - cost_of_pins(own.pinned),
        Meeting::Block => 0.0,
    };
    let risk = |point: Point| {
        let loss =
            if variant.has_pins() { cost_of_pins(PointSet::of(point)) } else { 33.0 - f32::from(point.number()) };
        loss * f32::from(shots(variant, after, PointSet::of(point))) / 36.0
    };
    let exposed = if variant.has_mars() { own.lone() & !own.pinned & in_its_way } else { PointSet::EMPTY };
    0.3 * racing + blocking + captures - stacking - exposed.map(risk).sum::<f32>()
}

/// A pin costs more the further back it is, and a pinned mother loses the game.
fn cost_of_pins(pinned: PointSet) -> f32 {
    pinned.map(|point| if point == Point::START { 400.0 } else { 0.2 * f32::from(point.number()).powi(2) }).sum()
}

/// The pips that a side needs before it can bear off, with its rearmost checker's pips counted twice.
fn way_home(side: &Checkers) -> f32 {
    let outside = |point: Point| f32::from(point.number().saturating_sub(6));
    side.stacks().map(|(point, count)| f32::from(count) * outside(point)).sum::<f32>() + outside(side.rearmost())
}

/// How many numbers the rearmost checker of the side on roll cannot play.
fn blocked_dice(variant: Variant, position: &Position) -> f32 {
    let (open, from) = (variant.open_points(position), position.mover.rearmost());
    Die::ALL.into_iter().filter(|&die| from.advanced(die) != Point::OFF && !open.contains(from.advanced(die))).count()
        as f32
}
