//! The seven levels. The weaker ones use the same net, with human-like errors added to its evaluations.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::bear_off::mean_rolls;
use super::chances::ROUNDING;
use super::cube::CubeAnalysis;
use super::habits::Habit;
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

/// How a level errs with the checkers. Both figures are in ordinary wins.
#[derive(Clone, Copy)]
struct Style {
    habit: Habit,
    /// What each checker or point of the habit is worth to the level.
    fondness: f32,
    /// The size of the random error in the value of each point.
    misjudgement: f32,
}

/// The levels that err, from the lowest. A habit costs more over a whole game than its loss a move suggests, so check a
/// change with `train arena` as well as with `train levels`.
const fn styles(meeting: Meeting) -> [Style; 5] {
    use Habit::*;
    const fn style(habit: Habit, fondness: f32, misjudgement: f32) -> Style {
        Style { habit, fondness, misjudgement }
    }
    match meeting {
        Meeting::Hit => [
            style(LeavesBlots, 0.1, 0.57),
            style(Runs, 2.0, 0.222),
            style(Stacks, 0.156, 0.152),
            style(Attacks, 0.2, 0.06),
            style(Waits, 0.075, 0.043),
        ],
        Meeting::Pin => [
            style(LeavesBlots, 0.17, 0.426),
            style(Runs, 0.25, 0.35),
            style(Stacks, 0.15, 0.155),
            style(Attacks, 1.0, 0.084),
            style(Waits, 0.05, 0.052),
        ],
        Meeting::Block => [
            style(Stacks, 10.0, 2.4),
            style(HurriesHome, 1.44, 0.36),
            style(LinesUp, 0.78, 1.38),
            style(Spreads, 0.75, 0.67),
            style(Waits, 0.112, 0.095),
        ],
    }
}

/// How each level that errs sees a cube decision: how much easier it thinks a take, and its random error in the lead.
const CUBE_ERRORS: [(f32, f32); 5] = [(0.6, 0.385), (0.204, 0.175), (0.078, 0.063), (0.039, 0.0315), (0.0192, 0.0168)];

impl Level {
    pub const NUMBERS: RangeInclusive<u8> = 0..=6;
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
        if self == Self::TOP { 2 } else { 0 }
    }

    /// The top two levels have none.
    pub fn habit(self, variant: Variant) -> Option<Habit> {
        self.style(variant).map(|style| style.habit)
    }

    fn style(self, variant: Variant) -> Option<Style> {
        styles(variant.facts().meeting).get(self.number()).copied()
    }

    /// The play that a beginner's instinct suggests to a player who otherwise judges well.
    pub fn natural(variant: Variant, ranked: &[Candidate]) -> Option<Candidate> {
        const PULL: f32 = 0.34;
        let pull = PULL * f32::from(variant.facts().ordinary_win);
        highest_scoring(ranked.iter(), |candidate| candidate.equity + pull * beginners_appeal(candidate))
    }

    /// Distorts a cube analysis as this level would see it. People think a take easier than it is, so they double late
    /// and take too often. They also misjudge who is ahead.
    pub fn misjudged(self, analysis: CubeAnalysis, position: &Position) -> CubeAnalysis {
        let (optimism, misjudgement) = CUBE_ERRORS.get(self.number()).copied().unwrap_or_default();
        let error = misjudgement * noise(position.fingerprint(), 0);
        CubeAnalysis { no_double: analysis.no_double + error, take: analysis.take + 2.0 * error - optimism, ..analysis }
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
        let Some(Style { habit, fondness, misjudgement }) = self.style(variant) else { return best };
        // People err mostly while there is contact, and hardly in a race.
        let weight = if position.has_contact() { unit } else { 0.1 * unit };
        let appeal = |candidate: &Candidate| {
            let faults = fondness * habit.shown_in(&candidate.play)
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
fn beginners_appeal(candidate: &Candidate) -> f32 {
    let side = &candidate.play.after.other;
    let progress = f32::from(side.within(PointSet::span(0, 6)) + side.borne_off());
    candidate.play.steps.hits() as f32 - f32::from(side.lone().len()) + 0.5 * progress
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
