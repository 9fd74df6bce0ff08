//! Expectimax. The plays of a roll are judged at 0-ply, and at each greater depth only those still in the running.

use super::cache::Cache;
use super::chances::Chances;
use super::evaluator::{Evaluator, Shortlist};
use super::stakes::Stakes;
use crate::rules::{Dice, Play, Plays, Position};

/// The plays that the judge sees for the rolls after the opponent's reply.
const LATER: Shortlist = Shortlist { most: 3, margin: 1.2 };

/// How many plays go on to a depth, and how far they may be behind the best in ordinary wins.
struct Filter {
    most: usize,
    margin: f32,
}

/// For 1-ply, 2-ply and beyond.
const FILTERS: [Filter; 3] =
    [Filter { most: 10, margin: 0.13 }, Filter { most: 6, margin: 0.04 }, Filter { most: 3, margin: 0.02 }];

#[derive(Clone, Copy)]
pub struct Candidate {
    pub play: Play,
    /// The mover's.
    pub chances: Chances,
    pub equity: f32,
    pub plies: u8,
}

/// Whose roll a position is, and what the results are worth to each side: the one on roll first.
type Sides<'a> = [&'a Stakes; 2];

pub struct Search {
    pub evaluator: Evaluator,
    plays: Plays,
    /// Positions already averaged at this depth of this search. They depend on its stakes.
    cache: Cache,
}

impl Search {
    pub fn new(evaluator: Evaluator) -> Self {
        Self { plays: Plays::new(evaluator.variant()), evaluator, cache: Cache::new() }
    }

    /// Every play, best first. Once `has_time` says no, the ranking of the last whole depth stands.
    pub fn rank(
        &mut self,
        position: &Position,
        dice: Dice,
        stakes: &Stakes,
        plies: u8,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Vec<Candidate> {
        self.plays.generate(position, dice);
        let mut ranked: Vec<_> = (0..self.plays.len()).map(|index| self.judge(self.plays[index], stakes, 0)).collect();
        sort(&mut ranked);
        let unit = f32::from(self.evaluator.variant().facts().ordinary_win);
        for depth in 1..=plies {
            self.cache.clear();
            let Filter { most, margin } = FILTERS[usize::from(depth - 1).min(FILTERS.len() - 1)];
            let floor = ranked[0].equity - margin * unit;
            let in_the_running = ranked.iter().take(most).take_while(|candidate| candidate.equity >= floor).count();
            let mut deeper = ranked.clone();
            let mut deepened = 0;
            // If a play that was left behind now looks best, it too gets a closer look.
            while let Some(next) = deeper.get(deepened) {
                if deepened >= in_the_running && deeper[..deepened].iter().any(|done| done.equity >= next.equity) {
                    break;
                }
                if !has_time() {
                    return ranked;
                }
                deeper[deepened] = self.judge(next.play, stakes, depth);
                deepened += 1;
            }
            ranked = deeper;
            sort(&mut ranked);
        }
        ranked
    }

    /// One play at one depth.
    pub fn judge(&mut self, play: Play, stakes: &Stakes, plies: u8) -> Candidate {
        let chances = self.chances(&play.after, [&stakes.flipped(), stakes], plies, Shortlist::WIDE).flipped();
        Candidate { play, chances, equity: stakes.equity(&chances), plies }
    }

    /// The chances of the side on roll, as the mean over `plies` rolls with the best 0-ply play of each.
    fn chances(&mut self, position: &Position, [mover, other]: Sides, plies: u8, shortlist: Shortlist) -> Chances {
        if plies == 0 || self.evaluator.variant().points_won(position, true).is_some() {
            return self.evaluator.chances(position);
        }
        if let Some(chances) = self.cache.get(position, plies) {
            return chances;
        }
        let mut opponent = Chances::default();
        for dice in Dice::ALL {
            let (after, mut chances) = self.evaluator.best_play(position, dice, other, shortlist);
            if plies > 1 {
                chances = self.chances(&after, [other, mover], plies - 1, LATER);
            }
            opponent.add(&chances, dice.chance());
        }
        self.cache.put(position, plies, opponent.flipped())
    }
}

/// Best first, and stable.
fn sort(candidates: &mut [Candidate]) {
    candidates.sort_by(|one, other| other.equity.total_cmp(&one.equity));
}
