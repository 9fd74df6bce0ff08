//! What a resignation can cost, before the cube.

use super::{CHECKERS, Checkers, Dice, Plays, Position, Variant};

/// A race that can end within this many turns is searched over every roll, since a gap in the home board can make a high
/// roll miss. In a longer race, 2-1 stands for the worst roll.
const SEARCHED_TURNS: u8 = 3;

/// The points that a side can give up by resigning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResignationPrices {
    /// What the resigner is certain to lose, or 1 if it can still win.
    pub least: u8,
    /// What the resigner pays, unless the two sides agree on another price.
    pub usual: u8,
    /// The most that the resigner can still lose.
    pub most: u8,
}

impl Variant {
    /// The mover of `position` is the side on turn. `roll` is that side's roll, if it has been made.
    pub(crate) fn resignation_prices(
        self,
        position: &Position,
        roll: Option<Dice>,
        mover_resigns: bool,
        triple: bool,
    ) -> ResignationPrices {
        let loser = if mover_resigns { &position.mover } else { &position.other };
        let as_it_stands = self.points_against(loser, false);
        let (least, most) = match position.has_contact() {
            true => (1, if triple { self.most_points_against(loser) } else { as_it_stands }),
            false => Race { variant: self, triple }.loss_range(position, roll, mover_resigns),
        };
        ResignationPrices { least, usual: as_it_stands.min(most).max(least), most }
    }
}

impl Position {
    /// Whether a side has lost a race whatever the dice: the mover if `is_mover`, and otherwise its opponent.
    pub(crate) fn is_certain_to_lose(&self, is_mover: bool) -> bool {
        let (loser, winner) = if is_mover { (&self.mover, &self.other) } else { (&self.other, &self.mover) };
        let [loser, winner] = [loser, winner].map(|side| pips_to_bear_off(side, CHECKERS));
        !self.has_contact() && turns_with_6_6(&loser) + u8::from(!is_mover) > turns_with_2_1(&winner)
    }
}

/// The end of a game without contact, in which each side plays as well as its dice allow.
#[derive(Clone, Copy)]
struct Race {
    variant: Variant,
    triple: bool,
}

impl Race {
    /// What the resigner loses with the best luck, and with the worst.
    fn loss_range(self, position: &Position, roll: Option<Dice>, mover_resigns: bool) -> (u8, u8) {
        let movers = roll.map_or_else(|| vec![position.mover], |roll| self.results_of(position, roll));
        let others = vec![position.other];
        let (losers, winners) = if mover_resigns { (&movers, &others) } else { (&others, &movers) };
        let winners_turns = |turns_for: fn(&[u8]) -> u8| {
            winners.iter().map(|winner| turns_for(&pips_to_bear_off(winner, CHECKERS))).min().unwrap_or(0)
        };
        let (fewest, most) = (winners_turns(turns_with_6_6), winners_turns(turns_with_2_1));
        let winner_rolls_next = mover_resigns == roll.is_some();
        let turns_before = |winners_last: u8| winners_last.saturating_sub(winner_rolls_next.into());
        let lowest_loss = |can_hold_to: &dyn Fn(&Checkers, u8) -> bool| {
            (1..CHECKERS).find(|&points| losers.iter().any(|loser| can_hold_to(loser, points))).unwrap_or(CHECKERS)
        };
        let best_loss =
            lowest_loss(&|loser, points| turns_with_6_6(&self.pips_to_go(loser, points)) <= turns_before(most));
        let worst_loss = lowest_loss(&|loser, points| {
            self.surely_holds_to(loser, points, turns_before(fewest), fewest <= SEARCHED_TURNS)
        });
        (best_loss, worst_loss)
    }

    /// Whether `loser` surely cuts its loss to `points` within `turns`. It assumes 2-1 each time, unless
    /// `tries_every_roll`.
    fn surely_holds_to(self, loser: &Checkers, points: u8, turns: u8, tries_every_roll: bool) -> bool {
        let needed = turns_with_2_1(&self.pips_to_go(loser, points));
        if needed == 0 || needed > turns || !tries_every_roll {
            return needed <= turns;
        }
        let alone = Position { mover: *loser, other: Checkers::ALL_OFF };
        Dice::ALL.into_iter().all(|roll| {
            self.results_of(&alone, roll).iter().any(|next| self.surely_holds_to(next, points, turns - 1, true))
        })
    }

    /// The mover's checkers after each legal play, those with the most borne off first.
    fn results_of(self, position: &Position, roll: Dice) -> Vec<Checkers> {
        let mut results: Vec<_> =
            Plays::new(self.variant).generate(position, roll).iter().map(|play| play.after.other).collect();
        if let Some(best) = (0..results.len()).max_by_key(|&index| results[index].borne_off()) {
            results.swap(0, best);
        }
        results
    }

    /// How far each checker of `loser` must travel before it stands to lose no more than `points`.
    fn pips_to_go(self, loser: &Checkers, points: u8) -> Vec<u8> {
        match points {
            _ if self.variant.points_against(loser, self.triple) <= points => Vec::new(),
            _ if !self.variant.has_mars() => pips_to_bear_off(loser, CHECKERS - loser.borne_off() - points),
            1 => pips_to_bear_off(loser, 1),
            _ => points_of(loser).map(|point| point.saturating_sub(18)).collect(),
        }
    }
}

/// The point of each checker in play, from the bar down.
fn points_of(side: &Checkers) -> impl Iterator<Item = u8> {
    side.stacks().flat_map(|(point, count)| std::iter::repeat_n(point.number(), count.into()))
}

/// How far each checker must travel for `count` more to be borne off: the lowest ones off, and the rest home.
fn pips_to_bear_off(side: &Checkers, count: u8) -> Vec<u8> {
    let staying = (CHECKERS - side.borne_off()).saturating_sub(count);
    (0..)
        .zip(points_of(side))
        .map(|(index, point)| if index < staying { point.saturating_sub(6) } else { point })
        .collect()
}

fn turns_with_6_6(trips: &[u8]) -> u8 {
    trips.iter().map(|pips| pips.div_ceil(6)).sum::<u8>().div_ceil(4)
}

/// The turns that these trips take if every roll is 2-1, which moves three pips in two steps.
fn turns_with_2_1(trips: &[u8]) -> u8 {
    let total = |each: fn(u8) -> u8| trips.iter().map(|&pips| u16::from(each(pips))).sum::<u16>();
    total(|pips| pips).div_ceil(3).max(total(|pips| pips.div_ceil(2)).div_ceil(2)) as u8
}
