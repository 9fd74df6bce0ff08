//! Checks `Options`, and turns them into a match's rules, set-up and source of dice.

use super::Options;
use super::dice_source::DiceSource;
use super::dice_stream::random_seed;
use super::option_kinds::{LONGEST_MATCH, MOST_POINTS};
use crate::error::{ErrorCode, Expected, Fault, NoDouble, Result, check_length};
use crate::notation::read_position;
use crate::rules::{BySide, Cube, MatchScore, Position, Setup, Side, Variant};

/// The rules that hold for the whole match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchRules {
    pub variant: Variant,
    /// The points that win the match, or 0 if it has no end.
    pub length: u8,
    pub triple: bool,
    pub winner_starts: bool,
    pub cube: bool,
    pub play_opening: bool,
}

impl MatchRules {
    pub fn is_won_at(&self, score: BySide<u32>) -> bool {
        self.length > 0 && score.white.max(score.black) >= self.length.into()
    }

    /// How many sides need just one more point. Returns 0 in a match that has no Crawford game.
    pub(crate) fn sides_at_match_point(&self, score: BySide<u32>) -> usize {
        let is_close = |side: &&Side| self.length > 1 && score[**side] == u32::from(self.length - 1);
        if self.cube { Side::BOTH.iter().filter(is_close).count() } else { 0 }
    }

    /// The score and the Crawford flag of the next game, after a game has moved the score from `before` to `score`.
    pub fn score_for_next_game(&self, before: BySide<u32>, score: BySide<u32>) -> MatchScore {
        MatchScore {
            score,
            is_crawford: self.sides_at_match_point(before) == 0 && self.sides_at_match_point(score) > 0,
        }
    }

    /// Why `side` may not double before a roll from `position`, or `None` if it may.
    pub(super) fn why_no_double(
        &self,
        match_score: MatchScore,
        cube: Cube,
        side: Side,
        position: &Position,
    ) -> Option<NoDouble> {
        if !self.cube {
            Some(NoDouble::NoCube)
        } else if match_score.is_crawford {
            Some(NoDouble::Crawford)
        } else if !cube.is_open_to(side) {
            Some(if cube.value == Cube::MOST { NoDouble::AtMost } else { NoDouble::NotOwner })
        } else {
            (*position == self.variant.set_up()).then_some(NoDouble::TooEarly)
        }
    }

    /// Whether `side` may double before a roll from `position`, and the cube does not already win it the match.
    pub fn is_worth_doubling(&self, match_score: MatchScore, cube: Cube, side: Side, position: &Position) -> bool {
        let is_dead = self.length > 0 && match_score.score[side] + u32::from(cube.value) >= self.length.into();
        !is_dead && self.why_no_double(match_score, cube, side, position).is_none()
    }

    /// Refuses a score at which no game is played.
    pub(crate) fn check_score(&self, MatchScore { score, is_crawford }: MatchScore) -> Result<()> {
        let most = if self.length == 0 { MOST_POINTS } else { u32::from(self.length) - 1 };
        let highest = score.white.max(score.black);
        if highest > most {
            Err(ErrorCode::BadOption.must_be("score", Expected::Whole { least: 0, most }, Some(&highest.to_string())))
        } else if is_crawford && self.sides_at_match_point(score) == 0 {
            Err(ErrorCode::BadOption.because(Fault::NotCrawford))
        } else {
            Ok(())
        }
    }

    /// Refuses a cube that no game at this score can have.
    pub(crate) fn check_cube(&self, match_score: MatchScore, cube: Cube) -> Result<()> {
        if !Cube::VALUES.contains(&cube.value) {
            let expected = Expected::OneOf { choices: Cube::VALUES.map(|value| value.to_string()).into() };
            Err(ErrorCode::BadOption.must_be("cubeValue", expected, Some(&cube.value.to_string())))
        } else if cube != Cube::default() && !self.cube {
            Err(ErrorCode::BadOption.because(Fault::CannotDouble { cause: NoDouble::NoCube }))
        } else if cube != Cube::default() && match_score.is_crawford {
            Err(ErrorCode::BadOption.because(Fault::CubeInCrawford))
        } else {
            Ok(())
        }
    }
}

impl Options {
    pub(crate) fn rules(&self) -> Result<MatchRules> {
        let &Self { variant, triple, winner_starts, cube, play_opening, .. } = self;
        let length = self.match_to.unwrap_or(variant.facts().match_lengths[0]);
        if length > LONGEST_MATCH {
            let expected = Expected::Whole { least: 0, most: LONGEST_MATCH.into() };
            return Err(ErrorCode::BadOption.must_be("matchTo", expected, Some(&length.to_string())));
        }
        if cube && !variant.facts().is_backgammon {
            return Err(ErrorCode::BadOption.because(Fault::NoCubeIn { variant }));
        }
        Ok(MatchRules { variant, length, triple, winner_starts, cube, play_opening })
    }

    pub(super) fn setup(&self, rules: MatchRules) -> Result<Setup> {
        let setup = match &self.position {
            Some(text) => Setup::of(self.variant, read_position(self.variant, text)?, self.first)?,
            None if self.roll.is_some() => return Err(ErrorCode::BadOption.because(Fault::RollNeedsPosition)),
            None => Setup::usual(self.first),
        };
        let score = self.score.unwrap_or_default();
        let match_score =
            MatchScore { score, is_crawford: self.crawford.unwrap_or(rules.sides_at_match_point(score) == 1) };
        rules.check_score(match_score)?;
        let cube = Cube { value: self.cube_value.unwrap_or(1), owner: self.cube_owner };
        // A save may hold a Crawford game with a turned cube, so only `Game::new` refuses that.
        rules.check_cube(MatchScore { is_crawford: false, ..match_score }, cube)?;
        Ok(setup.at(match_score, cube))
    }

    /// The same rules for a new match from the usual start, with a new seed.
    pub(crate) fn for_rematch(self) -> Self {
        let Self { variant, match_to, triple, winner_starts, manual_dice, cube, play_opening, .. } = self;
        Self { variant, match_to, triple, winner_starts, manual_dice, cube, play_opening, ..Self::default() }
    }

    pub(super) fn dice_source(&self) -> Result<DiceSource> {
        let seed = self.seed.clone().map_or_else(random_seed, Ok)?;
        if seed.is_empty() {
            return Err(ErrorCode::BadOption.must_be("seed", Expected::SomeText, None));
        }
        check_length("seed", &seed)?;
        Ok(DiceSource::new(seed, self.manual_dice, self.roll))
    }
}
