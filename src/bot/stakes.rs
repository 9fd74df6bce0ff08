//! What each result of this game is worth to a side, given the score.

use super::chances::{Chances, RESULTS, loss_by, results_in, win_by};
use crate::rules::Variant;

/// The points that each side still needs to win the match, the mover's first.
pub type Needed = [u8; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stakes {
    worth: [f32; RESULTS],
    results: usize,
}

impl Stakes {
    /// Play without end: a result is worth its points.
    pub fn for_points(variant: Variant, triple: bool) -> Self {
        Self::from_fn(variant, triple, |won, lost| f64::from(won) - f64::from(lost))
    }

    /// A match: a result is worth the chance of winning the match from the score that it leads to, scaled so that an
    /// ordinary win and loss are worth their points. `fresh_game` says how the games to come tend to end.
    pub fn for_match(variant: Variant, triple: bool, needed: Needed, fresh_game: &Chances) -> Self {
        // The trailer's chances can be tiny, which a float holds better than nearly one.
        if needed[0] < needed[1] {
            return Self::for_match(variant, triple, [needed[1], needed[0]], fresh_game).flipped();
        }
        let table = MatchTable::new(variant, triple, needed, fresh_game);
        let after = |won: u8, lost: u8| table.chance([needed[0].saturating_sub(won), needed[1].saturating_sub(lost)]);
        let ordinary = variant.facts().ordinary_win;
        let (high, low) = (after(ordinary, 0), after(0, ordinary));
        let scale = f64::from(ordinary) / (high - low).max(f64::MIN_POSITIVE);
        Self::from_fn(variant, triple, |won, lost| scale * (2.0 * after(won, lost) - high - low))
    }

    fn from_fn(variant: Variant, triple: bool, worth_of: impl Fn(u8, u8) -> f64) -> Self {
        let mut stakes = Self { worth: [0.0; RESULTS], results: results_in(variant) };
        for margin in 0..(stakes.results / 2) as u8 {
            let points = scored(variant, triple, margin);
            stakes.worth[win_by(margin)] = worth_of(points, 0) as f32;
            stakes.worth[loss_by(margin)] = worth_of(0, points) as f32;
        }
        stakes
    }

    /// The opponent's stakes.
    pub fn flipped(&self) -> Self {
        Self { worth: std::array::from_fn(|result| -self.worth[result ^ 1]), ..*self }
    }

    #[cfg(feature = "train")]
    pub fn worth(&self, result: usize) -> f32 {
        self.worth[result]
    }

    pub fn equity(&self, chances: &Chances) -> f32 {
        self.worth.iter().zip(&chances.0).take(self.results).map(|(worth, chance)| worth * chance).sum()
    }
}

/// Without the option, a triple counts as a mars.
fn scored(variant: Variant, triple: bool, margin: u8) -> u8 {
    if variant.has_mars() && !triple { margin.min(2) } else { margin }
}

/// The chance of winning a match between equals, from each score up to a given one.
struct MatchTable {
    chances: Vec<f64>,
    columns: usize,
}

impl MatchTable {
    fn new(variant: Variant, triple: bool, needed: Needed, fresh_game: &Chances) -> Self {
        let margins = || {
            (1..(results_in(variant) / 2) as u8).map(|margin| {
                let share = fresh_game.0[win_by(margin)] + fresh_game.0[loss_by(margin)];
                (scored(variant, triple, margin), f64::from(share).max(1e-6))
            })
        };
        let total: f64 = margins().map(|(_, share)| 2.0 * share).sum();
        let mut table = Self { chances: Vec::new(), columns: usize::from(needed[1]) + 1 };
        for mine in 0..=needed[0] {
            for theirs in 0..=needed[1] {
                let after_a_game = |(points, share): (u8, f64)| {
                    let (won, lost) = ([mine.saturating_sub(points), theirs], [mine, theirs.saturating_sub(points)]);
                    share / total * (table.chance(won) + table.chance(lost))
                };
                let chance = match (mine, theirs) {
                    (0, _) => 1.0,
                    (_, 0) => 0.0,
                    _ => margins().map(after_a_game).sum(),
                };
                table.chances.push(chance);
            }
        }
        table
    }

    fn chance(&self, [mine, theirs]: Needed) -> f64 {
        self.chances[usize::from(mine) * self.columns + usize::from(theirs)]
    }
}
