//! The heading before shared position text, as in `mahbousa black 6-5: 24x15 | 24x15`.

use super::tokens::{normalise, unwrapped};
use super::words::read_dice;
use crate::rules::{Dice, Side, Variant};

/// The game, the colour on roll and the roll. Each is optional.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heading {
    pub variant: Option<Variant>,
    pub side: Option<Side>,
    pub roll: Option<Dice>,
}

impl Heading {
    pub fn write(self, position: &str) -> String {
        let roll = self.roll.map(|roll| roll.to_string());
        let words = [self.variant.map(Variant::name), self.side.map(Side::name), roll.as_deref()];
        format!("{}: {position}", words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }

    /// Splits a text into its heading, which may be empty, and the rest.
    pub fn split(text: &str) -> (Self, &str) {
        let split = unwrapped(text).split_once(':').and_then(|(words, rest)| Some((Self::read(words)?, rest)));
        split.unwrap_or((Self::default(), text))
    }

    fn read(words: &str) -> Option<Self> {
        let mut heading = Self::default();
        for word in normalise(words).split_ascii_whitespace() {
            if let Ok(variant) = word.parse() {
                heading.variant = Some(variant);
            } else if let Some(side) = Side::named(word) {
                heading.side = Some(side);
            } else {
                heading.roll = Some(read_dice(word).ok()?);
            }
        }
        Some(heading)
    }
}
