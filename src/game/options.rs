//! A match's options. Each is declared once, in `declare_options!`. The Rust struct, JavaScript's options and their
//! type, the element's attributes, the page's query and the save all follow from that declaration.

use serde::{Serialize, Serializer};

use super::option_kinds::{CubeValue, Length, Manual, OptionKind, OptionValue, Score, Switch, Text, YesOrNo};
use crate::error::{ErrorCode, MAX_PASTED_CHARS, MAX_TEXT_CHARS, Result};
use crate::json::{Field, Value};
use crate::rules::{BySide, Dice, Side, Variant};

/// The description of one option, for code that loops over all of them.
pub struct OptionSpec {
    /// The option's name in JavaScript. Its attribute has the same words, joined by hyphens.
    pub name: &'static str,
    pub read: fn(&mut Options, &Field) -> Result<()>,
    pub get: fn(&Options) -> OptionValue,
    /// Parses the option's value from text that a person typed.
    pub typed: fn(&str) -> Result<OptionValue>,
    #[cfg(test)]
    pub doc: &'static str,
    #[cfg(test)]
    pub typescript: &'static str,
}

macro_rules! declare_options {
    ($(#[doc = $doc:literal] $field:ident: $type:ty = $name:literal as $kind:ty;)+) => {
        /// The options of a match. Start from [`Options::default`] and set what differs.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Options {
            $(#[doc = $doc] pub $field: $type,)+
        }

        /// All the options, ordered so that each can be checked against those before it.
        pub const OPTIONS: &[OptionSpec] = &[$(OptionSpec {
            name: $name,
            read: |options, field| <$kind>::read(field).map(|value| options.$field = value),
            get: |options| <$kind>::write(&options.$field),
            typed: <$kind>::typed,
            #[cfg(test)]
            doc: $doc,
            #[cfg(test)]
            typescript: <$kind>::TYPESCRIPT,
        }),+];
    };
}

declare_options! {
    /// The game to play.
    variant: Variant = "variant" as Variant;
    /// The points that win the match, up to 99; 0 plays on without end. By default 1, and 31 in Tawla 31.
    match_to: Option<u8> = "matchTo" as Length;
    /// In Shesh Besh, a mars is 3 points when the loser has a checker on the bar or in the winner's home.
    triple: bool = "triple" as Switch;
    /// A game's winner starts the next, with no opening throw.
    winner_starts: bool = "winnerStarts" as Switch;
    /// Any non-empty text, which fixes the dice. By default 32 random bytes, as hex.
    seed: Option<String> = "seed" as Text<MAX_TEXT_CHARS>;
    /// The caller gives each roll. Opening throws still come from the seed.
    manual_dice: bool = "dice" as Manual;
    /// Who starts the first game, with no opening throw.
    first: Option<Side> = "first" as Side;
    /// Position text from which the first game starts, with no opening throw.
    position: Option<String> = "position" as Text<MAX_PASTED_CHARS>;
    /// With `position` only: the first roll, which takes nothing from the seed.
    roll: Option<Dice> = "roll" as Dice;
    /// In Shesh Besh, the doubling cube, with the Crawford rule.
    cube: bool = "cube" as Switch;
    /// The starter's first roll is the two dice of the opening throw.
    play_opening: bool = "playOpening" as Switch;
    /// The score before the first game.
    score: Option<BySide<u32>> = "score" as Score;
    /// Whether the first game is the Crawford game. By default it is if one side, and only one, needs a single point.
    crawford: Option<bool> = "crawford" as YesOrNo;
    /// The cube's value as the first game starts: 1, 2, 4 and so on to 64.
    cube_value: Option<u8> = "cubeValue" as CubeValue;
    /// The cube's owner as the first game starts.
    cube_owner: Option<Side> = "cubeOwner" as Side;
}

impl Options {
    /// Reads options from JavaScript, refusing any unknown key.
    pub(crate) fn read(given: &Field) -> Result<Self> {
        given.check_keys(&OPTIONS.iter().map(|option| option.name).collect::<Vec<_>>())?;
        let mut options = Self::default();
        OPTIONS.iter().try_for_each(|option| (option.read)(&mut options, &given.get(option.name)))?;
        Ok(options)
    }

    /// The options that are set, in the form that JavaScript would pass.
    pub(crate) fn to_map(&self) -> OptionMap {
        let all = OPTIONS.iter().map(|option| (option.name.into(), (option.get)(self)));
        OptionMap(all.filter(|(_, given)| *given != OptionValue::Nothing).collect())
    }
}

impl OptionSpec {
    pub fn attribute(&self) -> String {
        let hyphenated =
            |letter: char| letter.is_ascii_uppercase().then_some('-').into_iter().chain([letter.to_ascii_lowercase()]);
        self.name.chars().flat_map(hyphenated).collect()
    }

    /// Sets the option from text as a person types it.
    pub fn read_typed(&self, options: &mut Options, text: &str) -> Result<()> {
        (self.read)(options, &Field::new(Value::of(&(self.typed)(text)?), self.name, ErrorCode::BadOption))
    }
}

/// Named values, which serialize as an object with its keys in this order.
#[derive(Clone, Debug, PartialEq)]
pub struct OptionMap(pub Vec<(String, OptionValue)>);

impl Serialize for OptionMap {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, given)| (name, given)))
    }
}
