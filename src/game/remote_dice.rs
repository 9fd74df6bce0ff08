//! Dice that two remote players make together, so that neither can choose a roll or know it early.
//!
//! Each player has a private chain of hashes, and has shown its tip, link 0. Each turn has one *draw*, whose dice come
//! from the next link of both chains. A link cannot be computed from the one before, but can be checked against it.

use serde::Serialize;

use super::dice_stream::{DiceStream, sha256};
use crate::error::{ErrorCode, Fault, Result};
use crate::json::Field;
use crate::rules::{BySide, Side};

/// The number of a chain's last link.
pub const LAST_LINK: usize = 10_000;

/// One hash of a chain: 32 bytes, in lower-case hex.
pub type Link = String;

#[derive(Clone, Debug)]
pub struct RemoteDice {
    /// The links that are known, from the tip on.
    pub chains: BySide<Vec<Link>>,
    /// The number of the draw that is due. A game's first draw gives its opening throws, and then its first roll.
    pub draw: usize,
    /// The dice of the due draw, once both of its links are known.
    pub stream: Option<DiceStream>,
    /// Whether the side on turn has given up its chance to double, in order to be shown the other's link.
    pub has_declined: bool,
}

/// A save's `links` field: each side's last known link, as `NUMBER:LINK`.
#[derive(Serialize)]
pub struct SavedLinks {
    white: Option<String>,
    black: Option<String>,
    declined: bool,
}

/// The link that comes before `link`.
pub fn link_before(seed: &str, side: Side, link: &str) -> Link {
    sha256(&[seed, side.name(), link].join(":"))
}

impl RemoteDice {
    pub fn new() -> Self {
        Self { chains: BySide::default(), draw: 1, stream: None, has_declined: false }
    }

    /// Reads a save's `links` field. All of a side's earlier links are recomputed from its last one.
    pub(super) fn read(saved: &Field, seed: &str) -> Result<Self> {
        let mut remote_dice = Self::new();
        for side in Side::BOTH {
            if let Some(text) = saved.get(side.name()).optional(Field::text)? {
                let last = text.split_once(':').and_then(|(number, link)| Some((number.parse().ok()?, link)));
                let (number, link) = last.unwrap_or_default();
                remote_dice.add_link(seed, side, number, link)?;
            }
        }
        Ok(remote_dice)
    }

    pub(super) fn saved_links(&self) -> SavedLinks {
        let last = |side| self.last_link(side).map(|(number, link)| format!("{number}:{link}"));
        SavedLinks { white: last(Side::White), black: last(Side::Black), declined: self.has_declined }
    }

    pub fn last_link(&self, side: Side) -> Option<(usize, &Link)> {
        self.chains[side].iter().enumerate().next_back()
    }

    pub fn dice_of(&self, seed: &str, draw: usize) -> Option<DiceStream> {
        let (white, black) = (self.chains.white.get(draw)?, self.chains.black.get(draw)?);
        Some(DiceStream::new(format!("{seed}:{draw}:{white}:{black}")))
    }

    pub(super) fn next_draw(&mut self, seed: &str) {
        self.draw += 1;
        (self.stream, self.has_declined) = (self.dice_of(seed, self.draw), false);
    }

    pub(super) fn add_link(&mut self, seed: &str, side: Side, number: usize, link: &str) -> Result<()> {
        let wrong = || ErrorCode::BadDice.because(Fault::WrongLink);
        if number > LAST_LINK || link.len() != 64 || !link.bytes().all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f')) {
            return Err(wrong());
        }
        let chain = &mut self.chains[side];
        let (mut link, mut new_links) = (link.to_owned(), Vec::new());
        for _ in chain.len()..=number {
            let before = link_before(seed, side, &link);
            new_links.push(std::mem::replace(&mut link, before));
        }
        if chain.get(number).or(chain.last()).is_some_and(|known| *known != link) {
            return Err(wrong());
        }
        chain.extend(new_links.into_iter().rev());
        if self.stream.is_none() {
            self.stream = self.dice_of(seed, self.draw);
        }
        Ok(())
    }
}
