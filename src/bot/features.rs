//! The main net's inputs beyond the raw board, in every game: the race, shots, escapes and primes. They are quick
//! estimates, scaled to about 0 to 1. Changing one means training the nets again.

use crate::rules::{Dice, Die, Point, PointSet, Position, Variant};

const RACE_FEATURES: usize = 4;
const CONTACT_FEATURES: usize = 12;
const SIDE_FEATURES: usize = RACE_FEATURES + CONTACT_FEATURES;
pub const FEATURES: usize = 2 * SIDE_FEATURES + 2;

pub fn features(variant: Variant, position: &Position) -> [f32; FEATURES] {
    let mut all = [0.0; FEATURES];
    let (sides, shared) = all.split_at_mut(2 * SIDE_FEATURES);
    let (mover, other) = sides.split_at_mut(SIDE_FEATURES);
    let mover_pips = describe_side(variant, position, mover);
    let other_pips = describe_side(variant, &position.flipped(), other);
    // The lead in rough standard deviations of the race, counting the roll as four pips.
    let lead = (other_pips - mover_pips + 4.0) / (mover_pips + other_pips + 1.0).sqrt();
    shared[0] = lead / (2.0 + lead.abs());
    shared[1] = if position.has_contact() { 0.0 } else { 1.0 };
    all
}

/// The mover's points that an opposing checker has yet to pass, or stands on.
pub fn points_in_contact(position: &Position) -> PointSet {
    PointSet::span(position.other.rearmost().mirrored().number(), Point::BAR.number())
}

/// The opponent's blots on which the mover may land, given its `open` points.
pub fn opposing_blots(Position { other, .. }: &Position, open: PointSet) -> PointSet {
    (other.lone() & !other.pinned).mirrored() & open
}

/// Writes the features of the position's mover, and returns its pip count.
fn describe_side(variant: Variant, position: &Position, features: &mut [f32]) -> f32 {
    let Position { mover, other } = position;
    let last_opponent = other.rearmost().mirrored().number();
    let (mut pips, mut to_get_home, mut to_break_contact, mut spare) = (0, 0, 0, 0);
    for point in mover.occupied() {
        let (number, count) = (point.number(), u32::from(mover.on(point)));
        pips += count * u32::from(number);
        to_get_home += count * u32::from(number.saturating_sub(6));
        to_break_contact += count * u32::from((number + 1).saturating_sub(last_opponent));
        // The pips that can be played without giving up a back point or a blocking one.
        let loose = if (10..19).contains(&number) { count } else { count.saturating_sub(2) };
        spare += loose * u32::from(number.saturating_sub(4));
    }
    let (race, contact) = features.split_at_mut(RACE_FEATURES);
    race.copy_from_slice(&[
        pips as f32 / 150.0,
        to_get_home as f32 / 80.0,
        f32::from(mover.borne_off()) / 8.0,
        f32::from(mover.rearmost().number()) / 24.0,
    ]);
    if position.has_contact() {
        let open = variant.open_points(position);
        let attack = Attack::of(variant, position, open);
        let rearmost = mover.rearmost().number();
        let closed_entries = f32::from((PointSet::FAR_QUARTER & !open).len());
        contact.copy_from_slice(&[
            to_break_contact as f32 / 150.0,
            spare as f32 / 60.0,
            attack.hitting as f32 / 24.0,
            attack.hitting_twice as f32 / 12.0,
            attack.pips_sent_back as f32 / 300.0,
            attack.making_a_point as f32 / 24.0,
            f32::from(36 - escapes(open, rearmost)) / 24.0,
            f32::from(36 - (16..=24).map(|from| escapes(open, from)).fold(36, u8::min)) / 24.0,
            f32::from(longest_run(PointSet::span(1, rearmost) & PointSet::BOARD & !open)) / 5.0,
            closed_entries * closed_entries / 25.0,
            f32::from(mover.within(PointSet::span(3, 11))) / 12.0,
            f32::from((mover.lone() & points_in_contact(position)).len()) / 3.0,
        ]);
    }
    pips as f32
}

/// What the mover's next roll threatens, summed over the 36 throws.
#[derive(Default)]
struct Attack {
    hitting: u32,
    hitting_twice: u32,
    /// What the best hit costs the opponent.
    pips_sent_back: u32,
    making_a_point: u32,
}

impl Attack {
    fn of(variant: Variant, position: &Position, open: PointSet) -> Self {
        let (mover, blots) = (&position.mover, opposing_blots(position, open));
        let (bar, waiting) = (PointSet::of(Point::BAR), mover.on(Point::BAR));
        let free = if waiting > 0 { mover.occupied() & !bar } else { variant.free_to_move(mover) };
        let wanted = PointSet::span(2, 8) & !mover.made();
        let go = |from: PointSet, die: Die| from.advanced(die) & open;
        let mut attack = Self::default();
        for dice in &Dice::ALL {
            let (high, low) = (dice.high(), dice.low());
            // The points that one checker can reach, and those that two can reach together.
            let (reached, pointed) = if dice.is_double() {
                let entered = if waiting > 0 { go(bar, high) } else { PointSet::EMPTY };
                let moves = if waiting > 0 && entered.is_empty() { 0 } else { 4_u8.saturating_sub(waiting) };
                let reached = (0..moves).fold(entered, |reached, _| reached | go(free | reached, high));
                (reached, if moves >= 2 { go(free & mover.made(), high) } else { PointSet::EMPTY })
            } else if waiting == 0 {
                let (by_high, by_low) = (go(free, high), go(free, low));
                (by_high | by_low | go(by_high, low) | go(by_low, high), by_high & by_low)
            } else {
                let then = |entered: PointSet, die| match waiting == 1 && !entered.is_empty() {
                    true => entered | go(free | entered, die),
                    false => entered,
                };
                (then(go(bar, high), low) | then(go(bar, low), high), PointSet::EMPTY)
            };
            let (hits, ways) = (reached & blots, u32::from(dice.ways()));
            attack.hitting += ways * u32::from(!hits.is_empty());
            attack.hitting_twice += ways * u32::from(hits.len() > 1 || !(pointed & blots).is_empty());
            attack.pips_sent_back += ways * hits.highest().map_or(0, |point| u32::from(point.number()));
            attack.making_a_point += ways * u32::from(!((pointed | reached & mover.lone()) & wanted).is_empty());
        }
        attack
    }
}

/// The throws, of 36, with which a checker on `from` can play both dice.
#[inline(always)]
fn escapes(open: PointSet, from: u8) -> u8 {
    let closed = u64::from((PointSet::BOARD & !open).bits());
    ESCAPES[(closed << 12 >> from) as usize % ESCAPES.len()]
}

/// [`escapes`] for each pattern of closed points among the twelve ahead, the nearest in the highest bit.
static ESCAPES: std::sync::LazyLock<[u8; 4096]> = std::sync::LazyLock::new(|| {
    std::array::from_fn(|closed| {
        let is_open = |distance: u8| closed >> (12 - distance) & 1 == 0;
        let escapes = |dice: &&Dice| {
            let (high, low) = (dice.high().pips(), dice.low().pips());
            is_open(high + low) && (is_open(high) || is_open(low))
        };
        Dice::ALL.iter().filter(escapes).map(|dice| dice.ways()).sum()
    })
});

/// The length of the longest run of consecutive points in the set.
pub fn longest_run(points: PointSet) -> u8 {
    let (mut bits, mut length) = (points.bits(), 0);
    while bits != 0 {
        bits &= bits >> 1;
        length += 1;
    }
    length
}
