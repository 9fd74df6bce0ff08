//! What lies ahead of one checker that plays every die it can, while the opponent stands still.

use crate::rules::{Die, PointSet};

pub const POINTS: usize = 24;
/// With no bar, nothing lands on 24.
pub const LANDING_POINTS: usize = POINTS - 1;
pub const HOME_POINTS: usize = 6;
pub const FACES: usize = Die::ALL.len();
/// What counts as the wait of a checker with all six points ahead closed, in dice.
pub const TRAPPED_WAIT: f32 = 12.0;
/// The chance of a playable die among three, by the number of open points ahead.
const CHANCE_TO_MOVE_SOON: [f32; FACES + 1] = [0.0, 0.42, 0.70, 0.875, 0.96, 0.995, 1.0];

#[derive(Clone, Copy, Default)]
pub struct Prospect {
    /// How many dice it fails to play before it is home, on average.
    pub wait: f32,
    /// The pips that it can play on the board, each weighted by the chance that the dice soon let it get that far.
    pub pips: f32,
}

impl Prospect {
    /// By point number, from off to the bar.
    pub fn of_each_point(open: PointSet) -> [Self; POINTS + 2] {
        let mut prospects = [Self::default(); POINTS + 2];
        // Running sums over the open points among the six ahead. Each point's number is taken off its pips, so that
        // adding the start's number counts the step to it.
        let (mut exits, mut wait_ahead, mut pips_ahead) = (0, 0.0, 0.0);
        for start in 1..=POINTS {
            for (ahead, sign) in [(start - 1, 1), (start.saturating_sub(FACES + 1), -1)] {
                let weight = sign * (open.bits() >> ahead & 1).cast_signed();
                exits += weight;
                wait_ahead += weight as f32 * prospects[ahead].wait;
                pips_ahead += weight as f32 * (prospects[ahead].pips - ahead as f32);
            }
            let share = 1.0 / exits.max(1) as f32;
            prospects[start] = Self {
                wait: match exits {
                    _ if start <= HOME_POINTS => 0.0,
                    0 => TRAPPED_WAIT,
                    _ => ((6.0 - exits as f32 + wait_ahead) * share).max(0.0),
                },
                pips: CHANCE_TO_MOVE_SOON[exits as usize] * (start as f32 + pips_ahead * share),
            };
        }
        prospects
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checker_waits_longer_and_plays_fewer_pips_the_more_points_ahead_are_closed() {
        let behind = |closed: u8| Prospect::of_each_point(PointSet::BOARD & !PointSet::span(13 - closed, 12))[13];
        assert_eq!([0, 1, 3, 5, 6].map(|closed| behind(closed).wait), [0.0, 0.2, 1.0, 5.0, TRAPPED_WAIT]);
        assert!((0..6).all(|closed| behind(closed).pips > behind(closed + 1).pips) && behind(6).pips == 0.0);
    }
}
