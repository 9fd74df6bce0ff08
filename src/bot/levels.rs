//! The seven levels. The weaker ones use the same net, with human-like errors added to its evaluations.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::bear_off::mean_rolls;
use super::cube::CubeAnalysis;
use super::payoffs::Payoffs;
use super::search::Candidate;
use crate::error::{ErrorCode, Result};
use crate::json::{Field, Value};
use crate::rules::{Checkers, Meeting, Point, PointSet, Position, Variant};

/// A result this likely is taken as settled.
const SETTLED: f32 = 0.999;
/// Once the result is settled, plays this close in equity count as equally good.
const AS_GOOD: f32 = 0.002;

/// One of the computer's levels of strength, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Level(u8);

struct Style {
    plies: u8,
    /// The weight of a beginner's habits against equity, in ordinary wins.
    habit: f32,
    /// The size of the random error in the value of each point, in ordinary wins.
    misjudgement: f32,
    /// Whether the level misjudges the danger to a lone checker.
    is_novice: bool,
}

const STYLES: [Style; 7] = [
    Style { plies: 0, habit: 1.0, misjudgement: 1.1, is_novice: true },
    Style { plies: 0, habit: 0.34, misjudgement: 0.50, is_novice: false },
    Style { plies: 0, habit: 0.13, misjudgement: 0.18, is_novice: false },
    Style { plies: 0, habit: 0.065, misjudgement: 0.09, is_novice: false },
    Style { plies: 0, habit: 0.032, misjudgement: 0.048, is_novice: false },
    Style { plies: 0, habit: 0.0, misjudgement: 0.0, is_novice: false },
    Style { plies: 2, habit: 0.0, misjudgement: 0.0, is_novice: false },
];

impl Level {
    pub const NUMBERS: RangeInclusive<u8> = 0..=STYLES.len() as u8 - 1;
    /// The level that a player meets before choosing one.
    pub const DEFAULT: Self = Self(3);
    pub const NOVICE: Self = Self(0);
    pub const TOP: Self = Self(*Self::NUMBERS.end());

    pub fn new(number: u8) -> Result<Self> {
        Self::read(&Field::new(Value::of(&number), "level", ErrorCode::BadOption))
    }

    pub fn read(field: &Field) -> Result<Self> {
        field.byte(Self::NUMBERS).map(Self)
    }

    /// The level whose own PR is nearest to `pr`.
    pub fn with_pr(variant: Variant, pr: f32) -> Self {
        /// The PRs that separate each level from the next, in Shesh Besh. They follow from `train levels`.
        const BORDERS: [f32; 6] = [38.0, 18.0, 9.5, 4.7, 2.0, 0.8];
        Self(BORDERS.iter().filter(|&border| pr < border * variant.facts().looseness).count() as u8)
    }

    /// This level moved up by `levels`, or down if that is negative, within the range.
    pub fn moved_by(self, levels: i8) -> Self {
        Self(self.0.saturating_add_signed(levels).min(Self::TOP.0))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::NUMBERS.map(Self)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    pub fn plies(self) -> u8 {
        STYLES[self.number()].plies
    }

    /// The play that habit suggests to a player who otherwise judges well.
    pub fn natural(variant: Variant, ranked: &[Candidate]) -> Option<Candidate> {
        let pull = STYLES[1].habit * f32::from(variant.facts().ordinary_win);
        highest_scoring(ranked.iter(), |candidate| candidate.equity + pull * habit_score(candidate, 1.0))
    }

    /// Distorts a cube analysis as this level would see it. People think a take easier than it is, so they double late
    /// and take too often. They also misjudge who is ahead.
    pub fn misjudged(self, analysis: CubeAnalysis, position: &Position) -> CubeAnalysis {
        let Style { habit, misjudgement, .. } = STYLES[self.number()];
        let error = 0.35 * misjudgement * noise(position.fingerprint(), 0);
        CubeAnalysis {
            no_double: analysis.no_double + error,
            take: analysis.take + 2.0 * error - 0.6 * habit,
            ..analysis
        }
    }

    /// The play that this level makes among the `ranked` ones from `position`.
    pub fn pick(self, variant: Variant, position: &Position, ranked: &[Candidate]) -> Candidate {
        let (best, unit) = (ranked[0], f32::from(variant.facts().ordinary_win));
        if is_won_race(position) {
            return highest_scoring(ranked.iter(), |candidate| naturalness(variant, candidate)).unwrap_or(best);
        }
        if !(1.0 - SETTLED..=SETTLED).contains(&best.chances.of_winning(1)) {
            let as_good = ranked.iter().take_while(|candidate| candidate.equity >= best.equity - AS_GOOD * unit);
            return highest_scoring(as_good, |candidate| naturalness(variant, candidate)).unwrap_or(best);
        }
        // People err mostly while there is contact, and hardly in a race.
        let weight = if position.has_contact() { unit } else { 0.1 * unit };
        let Style { habit, misjudgement, is_novice, .. } = STYLES[self.number()];
        // A novice hardly fears for a lone checker where it can be caught, and piles checkers up where it cannot.
        let caution = match variant.facts().meeting {
            _ if !is_novice => 1.0,
            Meeting::Hit | Meeting::Pin => 0.13,
            Meeting::Block => 5.0,
        };
        let appeal = |candidate: &Candidate| {
            let faults = habit * habit_score(candidate, caution)
                + misjudgement * point_noise(position, &candidate.play.after.other);
            candidate.equity + weight * faults
        };
        highest_scoring(ranked.iter(), appeal).unwrap_or(best)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Self::all().nth(u8::deserialize(deserializer)?.into()).ok_or_else(|| de::Error::custom("no such level"))
    }
}

/// Moves the most natural play to the front, among those that tie for the best equity.
pub fn break_tie(variant: Variant, ranked: &mut [Candidate]) {
    const ROUNDING: f32 = 1e-5;
    let Some(&Candidate { equity, .. }) = ranked.first() else { return };
    let tied = ranked.iter().take_while(|candidate| candidate.equity >= equity - ROUNDING).count();
    for index in 1..tied {
        ranked[index].equity = equity;
        if naturalness(variant, &ranked[index]) > naturalness(variant, &ranked[0]) {
            ranked.swap(0, index);
        }
    }
}

/// Whether the mover leads a race by so much that self-play hardly reaches such positions, and the net's output is
/// noise.
fn is_won_race(position: &Position) -> bool {
    let Position { mover, other } = position;
    // Each checker left wastes some pips in the bear-off.
    let effective_pips = mover.pips() + 3 * u16::from(mover.within(PointSet::IN_PLAY));
    !position.has_contact() && 2 * effective_pips + 20 < other.pips()
}

/// Returns the candidate with the highest score, and the earliest in a tie.
fn highest_scoring<'a>(
    candidates: impl Iterator<Item = &'a Candidate>,
    score: impl Fn(&Candidate) -> f32,
) -> Option<Candidate> {
    let scored = candidates.map(|candidate| (score(candidate), candidate));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, candidate)| *candidate)
}

/// Scores what beginners like too much: hitting, leaving no blots, and getting checkers home and off.
fn habit_score(candidate: &Candidate, caution: f32) -> f32 {
    let side = &candidate.play.after.other;
    let progress = f32::from(side.within(PointSet::span(0, 6)) + side.borne_off());
    candidate.play.steps.hits() as f32 - caution * f32::from(side.lone().len()) + 0.5 * progress
}

/// Sums a pseudo-random error, from -1 to 1, for each occupied point and each made point. The position seeds the
/// errors, so similar plays are misjudged alike, and the same turn is always played the same way.
fn point_noise(position: &Position, side: &Checkers) -> f32 {
    let position_hash = position.fingerprint();
    let stood_on = side.occupied().map(|point| 0.5 * noise(position_hash, point.number()));
    stood_on.chain(side.made().map(|point| noise(position_hash, 32 + point.number()))).sum()
}

fn noise(position_hash: u64, index: u8) -> f32 {
    let mixed = (position_hash ^ position_hash >> 32).wrapping_add(index.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    f32::from((mixed >> 48) as u16) / 32_768.0 - 1.0
}

/// Scores a play as a person would when the result is settled: by points while there is contact, and then by the
/// quickest way home and off.
fn naturalness(variant: Variant, candidate: &Candidate) -> f32 {
    // Larger than any term below, so that being home beats running, and running beats staying in contact.
    const AHEAD_OF_CONTACT: f32 = 100.0;
    let after = &candidate.play.after;
    let side = &after.other;
    if after.has_contact() {
        Payoffs::for_points(variant, true).equity(&candidate.chances)
    } else if side.all_home() {
        2.0 * AHEAD_OF_CONTACT + f32::from(side.borne_off()) - mean_rolls(side)
    } else {
        let way_home = |(point, count): (Point, u8)| {
            let pips = point.number().saturating_sub(6);
            f32::from(count) * (f32::from(pips.div_ceil(6)) + 0.1 * f32::from(pips))
        };
        AHEAD_OF_CONTACT - side.stacks().map(way_home).sum::<f32>()
    }
}
