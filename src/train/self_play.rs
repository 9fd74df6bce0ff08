//! Plays one game against itself and labels its positions.
//!
//! A position's label starts as the exact mean, over all 21 rolls, of the judge's view of the best play. To that is added
//! a fading share of the corrections found later in the same game. It is a TD(λ) return with the luck of the dice taken
//! out, so it sees several turns ahead with hardly any noise.

use fastrand::Rng;

use super::random_dice;
use super::starts::start;
use crate::bot::chances::Chances;
use crate::bot::evaluator::{Evaluator, Shortlist};
use crate::bot::stakes::Stakes;
use crate::rules::{Dice, Plays, Position};

const SHORTLIST: Shortlist = Shortlist { most: 4, margin: 1.8 };
/// The share of a correction that is passed back to the turn before.
const LAMBDA: f32 = 0.7;
/// How readily a worse play is tried, in equity. The net must also know the plays that it rejects.
const EXPLORATION: f32 = 0.03;
/// How sharply the scout is taught to prefer the better play, in equity.
const SCOUT_SHARPNESS: f32 = 0.02;
/// The most plays of one roll that the scout is shown.
const LONGEST_RANKING: usize = 24;
const LONGEST_GAME: usize = 400;

/// An example for the judge.
pub struct Labelled {
    pub position: Position,
    pub chances: Chances,
}

/// An example for the scout: the results of a roll's plays, with how much each deserves to be picked.
pub struct Ranking(pub Vec<(Position, f32)>);

#[derive(Default)]
pub struct Lessons {
    pub labelled: Vec<Labelled>,
    pub rankings: Vec<Ranking>,
    /// The sum over the labelled positions of the squared gap between their equity at 0-ply and at 1-ply.
    pub squared_error: f32,
}

pub fn play_game(evaluator: &mut Evaluator, rng: &mut Rng) -> Lessons {
    let variant = evaluator.variant();
    let stakes = Stakes::for_points(variant, true);
    let mut plays = Plays::new(variant);
    let mut position = start(variant, rng);
    let mut lessons = Lessons::default();
    // For each position, the judge's own view, and whether the best play was then made.
    let mut trail = Vec::new();
    while evaluator.exact(&position).is_none() && trail.len() < LONGEST_GAME {
        let mut opponent = Chances::default();
        for dice in Dice::ALL {
            opponent.add(&evaluator.best_play(&position, dice, &stakes, SHORTLIST).1, dice.chance());
        }
        let (estimate, chances) = (evaluator.chances(&position), opponent.flipped());
        lessons.squared_error += (stakes.equity(&estimate) - stakes.equity(&chances)).powi(2);
        lessons.labelled.push(Labelled { position, chances });

        let ranked = rank(evaluator, plays.generate(&position, random_dice(rng)).iter().map(|play| play.after), rng);
        let choice = sample(&shares(&ranked, EXPLORATION), rng);
        trail.push((estimate, choice == 0));
        position = ranked[choice].0;
        if ranked.len() > 1 && evaluator.exact(&position).is_none() {
            lessons.rankings.push(ranking(ranked, rng));
        }
    }

    let mut correction = Chances::default();
    for (Labelled { chances, .. }, (estimate, was_best)) in lessons.labelled.iter_mut().zip(trail).rev() {
        if was_best {
            chances.add(&correction.flipped(), LAMBDA);
        }
        correction = *chances;
        correction.add(&estimate, -1.0);
    }
    lessons
}

/// The results with the equity that each loses, in ordinary wins, best first.
fn rank(evaluator: &mut Evaluator, results: impl Iterator<Item = Position>, rng: &mut Rng) -> Vec<(Position, f32)> {
    let variant = evaluator.variant();
    let (stakes, unit) = (Stakes::for_points(variant, true), f32::from(variant.facts().ordinary_win));
    let mut ranked: Vec<_> = results.map(|after| (after, stakes.equity(&evaluator.chances(&after)) / unit)).collect();
    rng.shuffle(&mut ranked);
    ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
    let best = ranked[0].1;
    ranked.iter_mut().for_each(|(_, equity)| *equity -= best);
    ranked
}

fn ranking(mut ranked: Vec<(Position, f32)>, rng: &mut Rng) -> Ranking {
    if ranked.len() > LONGEST_RANKING {
        rng.shuffle(&mut ranked[LONGEST_RANKING / 2..]);
        ranked.truncate(LONGEST_RANKING);
    }
    let shares = shares(&ranked, SCOUT_SHARPNESS);
    Ranking(ranked.iter().zip(shares).map(|(&(after, _), share)| (after, share)).collect())
}

/// A softmax over the losses. Where little is left to lose, the temperature falls with their spread, so that races and
/// settled games are still played with care.
fn shares(ranked: &[(Position, f32)], temperature: f32) -> Vec<f32> {
    let typical_loss = ranked[ranked.len() / 2].1;
    let temperature = temperature.min(0.5 * typical_loss).max(0.001);
    let weights: Vec<_> = ranked.iter().map(|(_, loss)| (-loss / temperature).max(-30.0).exp()).collect();
    let total: f32 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}

fn sample(shares: &[f32], rng: &mut Rng) -> usize {
    let mut left = rng.f32();
    let reaches = |share: &f32| {
        left -= share;
        left < 0.0
    };
    shares.iter().position(reaches).unwrap_or(0)
}
