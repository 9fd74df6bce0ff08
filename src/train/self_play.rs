//! Plays one game against itself and labels its positions.
//!
//! A position's label starts as the exact mean, over all 21 rolls, of the judge's view of the best play. To that is added
//! a fading share of the corrections found later in the same game. It is a TD(λ) return with the luck of the dice taken
//! out, so it sees several turns ahead with hardly any noise.
//!
//! The rivals of each play are labelled with it, and get the same corrections. So the gaps between their labels, on which a
//! choice hangs, have no noise at all.

use fastrand::Rng;

use super::random_dice;
use super::starts::start;
use crate::bot::chances::Chances;
use crate::bot::evaluator::{Evaluator, Shortlist};
use crate::bot::stakes::Stakes;
use crate::rules::{Dice, Plays, Position};

const SHORTLIST: Shortlist = Shortlist { most: 4, margin: 1.5 };
/// The share of a correction that is passed back to the turn before.
const LAMBDA: f32 = 0.7;
/// How readily a worse play is tried, in equity. The net must also know the plays that it rejects.
const EXPLORATION: f32 = 0.03;
/// The most plays of one roll that are labelled.
const MOST_RIVALS: usize = 3;
/// How readily a worse play is among them, and how much worse it may be, in equity.
const RIVALRY: f32 = 0.04;
const FURTHEST_RIVAL: f32 = 0.12;
/// How sharply the scout is taught to prefer the better play, in equity.
const SCOUT_SHARPNESS: f32 = 0.02;
/// The most plays of one roll that the scout is shown.
const LONGEST_RANKING: usize = 24;
const LONGEST_GAME: usize = 400;

pub struct Labelled {
    pub position: Position,
    pub chances: Chances,
}

/// An example for the judge: the results of a roll's likely plays, its own favourite first.
pub struct Rivals(pub Vec<Labelled>);

/// An example for the scout: the results of a roll's plays, with how much each deserves to be picked.
pub struct Ranking(pub Vec<(Position, f32)>);

#[derive(Default)]
pub struct Lessons {
    pub rivals: Vec<Rivals>,
    pub rankings: Vec<Ranking>,
    /// The sum over the turns of the squared gap between the favourite's equity at 0-ply and at 1-ply.
    pub squared_error: f32,
    /// The sum over the turns of what the favourite loses to the best of its rivals, at 1-ply.
    pub loss: f32,
}

/// What one turn passes back to the turn before.
struct Link {
    /// The best rival's label, less the judge's view of its own favourite.
    correction: Chances,
    /// Whether the game went on from that rival, so that what is found later holds for it.
    was_followed: bool,
}

pub fn play_game(evaluator: &mut Evaluator, rng: &mut Rng) -> Lessons {
    let variant = evaluator.variant();
    let stakes = Stakes::for_points(variant, true);
    let mut plays = Plays::new(variant);
    let mut position = start(variant, rng);
    // No play leads to the start, so it has no rivals, and nothing to pass back to.
    let mut lessons = Lessons { rivals: vec![Rivals(vec![label(evaluator, position, &stakes)])], ..Lessons::default() };
    let mut links = vec![Link { correction: Chances::default(), was_followed: false }];
    while links.len() < LONGEST_GAME {
        let ranked = rank(evaluator, plays.generate(&position, random_dice(rng)).iter().map(|play| play.after), rng);
        let choice = sample(&shares(&ranked, EXPLORATION), rng);
        position = ranked[choice].0;
        if [ranked[0].0, position].iter().any(|after| evaluator.exact(after).is_some()) {
            break;
        }
        let rivals: Vec<_> = rivals(&ranked, choice, rng).map(|after| label(evaluator, after, &stakes)).collect();
        let equity = |rival: &Labelled| stakes.equity(&rival.chances);
        let (favourite, estimate) = (&rivals[0], evaluator.chances(&rivals[0].position));
        let best = rivals.iter().min_by(|a, b| equity(a).total_cmp(&equity(b))).unwrap_or(favourite);
        lessons.squared_error += (stakes.equity(&estimate) - equity(favourite)).powi(2);
        lessons.loss += equity(favourite) - equity(best);
        let mut correction = best.chances;
        correction.add(&estimate, -1.0);
        links.push(Link { correction, was_followed: best.position == position });
        lessons.rivals.push(Rivals(rivals));
        if ranked.len() > 1 {
            lessons.rankings.push(ranking(ranked, rng));
        }
    }

    let mut later = Chances::default();
    for (Rivals(rivals), Link { mut correction, was_followed }) in lessons.rivals.iter_mut().zip(links).rev() {
        rivals.iter_mut().for_each(|rival| rival.chances.add(&later.flipped(), LAMBDA));
        if was_followed {
            correction.add(&later.flipped(), LAMBDA);
        }
        later = correction;
    }
    lessons
}

/// The mean over all rolls of the judge's view of the best play.
fn label(evaluator: &mut Evaluator, position: Position, stakes: &Stakes) -> Labelled {
    let chances = evaluator.exact(&position).unwrap_or_else(|| {
        let mut opponent = Chances::default();
        for dice in Dice::ALL {
            opponent.add(&evaluator.best_play(&position, dice, stakes, SHORTLIST).1, dice.chance());
        }
        opponent.flipped()
    });
    Labelled { position, chances }
}

/// The favourite, the play chosen, and others drawn from those that come close.
fn rivals(ranked: &[(Position, f32)], choice: usize, rng: &mut Rng) -> impl Iterator<Item = Position> {
    // Little hangs on the plays of a race.
    let most = if ranked[0].0.has_contact() { MOST_RIVALS } else { 2 };
    let mut picked = if choice == 0 { vec![0] } else { vec![0, choice] };
    // The least of these draws are a softmax's choices, taken without putting back.
    let mut draws: Vec<_> = (1..ranked.len())
        .filter(|&index| index != choice && ranked[index].1 < FURTHEST_RIVAL)
        .map(|index| (index, -(1.0 - rng.f32()).ln() * (ranked[index].1 / RIVALRY).exp()))
        .collect();
    draws.sort_by(|a, b| a.1.total_cmp(&b.1));
    picked.extend(draws.iter().map(|(index, _)| index).take(most - picked.len()));
    picked.into_iter().map(|index| ranked[index].0)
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
