//! What options come to once they are checked: the terms of play, where it starts, and where its dice come from.

use super::dice::{DiceSource, random_seed};
use super::forms::LONGEST_MATCH;
use super::{Game, Options};
use crate::error::{ErrorCode, Expected, Fault, Result, check_length};
use crate::notation::{read_position, write_position};
use crate::rules::{BySide, Setup, Variant};

/// What holds through the whole match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub variant: Variant,
    /// The points that win it, or 0 if it has no end.
    pub length: u8,
    pub triple: bool,
    pub winner_starts: bool,
}

impl Terms {
    pub fn is_won_at(&self, score: BySide<u32>) -> bool {
        self.length > 0 && score.white.max(score.black) >= self.length.into()
    }
}

impl Options {
    pub(super) fn terms(&self) -> Result<Terms> {
        let &Self { variant, triple, winner_starts, .. } = self;
        let length = self.match_to.unwrap_or(variant.facts().match_lengths[0]);
        if length > LONGEST_MATCH {
            let expected = Expected::Whole { least: 0, most: LONGEST_MATCH.into() };
            return Err(ErrorCode::BadOption.must_be("matchTo", expected, Some(&length.to_string())));
        }
        Ok(Terms { variant, length, triple, winner_starts })
    }

    pub(super) fn setup(&self) -> Result<Setup> {
        match &self.position {
            Some(text) => Ok(Setup::of(self.variant, read_position(self.variant, text)?, self.first)?),
            None if self.roll.is_some() => Err(ErrorCode::BadOption.because(Fault::RollNeedsPosition)),
            None => Ok(Setup::usual(self.first)),
        }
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

impl Game {
    /// The options that start this same match, with what was left to default filled in.
    pub(crate) fn options(&self) -> Options {
        let Terms { variant, length, triple, winner_starts } = self.terms;
        Options {
            variant,
            match_to: Some(length),
            triple,
            winner_starts,
            seed: Some(self.dice.stream.seed().into()),
            manual_dice: self.dice.is_manual,
            first: self.setup.first(),
            position: self.setup.position().as_ref().map(write_position),
            roll: self.dice.first_roll,
        }
    }
}
