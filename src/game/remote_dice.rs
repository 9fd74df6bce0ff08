//! Dice that two distant players make together, so that neither can choose a roll or know it early.
//!
//! Each has a private chain of hashes, and has shown its tip, link 0. A turn has one *draw*, which takes the next link of
//! both chains. Nobody can work a link out from the one before, and only one fits it.

use serde::Serialize;

use super::dice::{DiceStream, sha256};
use super::{Action, ActionKind, Game};
use crate::error::{ErrorCode, Fault, Result};
use crate::json::Field;
use crate::rules::{BySide, Phase, Side};

/// The number of a chain's last link.
pub const LAST_LINK: usize = 10_000;

/// 32 bytes, in lower-case hex.
pub type Link = String;

#[derive(Clone, Debug)]
pub struct RemoteDice {
    /// The links that are known, from the tip on.
    pub chains: BySide<Vec<Link>>,
    /// The number of the draw that is due. A game's first gives its opening throws, and then its first roll.
    pub draw: usize,
    /// The dice of that draw, once both its links are known.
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

    /// Reads the links of a save, each as `NUMBER:LINK`. A side's last gives all before it.
    pub(super) fn read(saved: &Field, seed: &str) -> Result<Self> {
        let mut remote_dice = Self::new();
        for side in Side::BOTH {
            if let Some(text) = saved.get(side.name()).optional(Field::text)? {
                let last = text.split_once(':').and_then(|(number, link)| Some((number.parse().ok()?, link)));
                let (number, link) = last.unwrap_or_default();
                remote_dice.learn(seed, side, number, link)?;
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

    /// Each move ends a draw. So does each game, since a side that resigns may have seen the next.
    pub(super) fn next_draw(&mut self, seed: &str) {
        self.draw += 1;
        (self.stream, self.has_declined) = (self.dice_of(seed, self.draw), false);
    }

    fn learn(&mut self, seed: &str, side: Side, number: usize, link: &str) -> Result<()> {
        let wrong = || ErrorCode::BadDice.because(Fault::WrongLink);
        if number > LAST_LINK || link.len() != 64 || !link.bytes().all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f')) {
            return Err(wrong());
        }
        let chain = &mut self.chains[side];
        let (mut link, mut news) = (link.to_owned(), Vec::new());
        for _ in chain.len()..=number {
            let before = link_before(seed, side, &link);
            news.push(std::mem::replace(&mut link, before));
        }
        if chain.get(number).or(chain.last()).is_some_and(|known| *known != link) {
            return Err(wrong());
        }
        chain.extend(news.into_iter().rev());
        if self.stream.is_none() {
            self.stream = self.dice_of(seed, self.draw);
        }
        Ok(())
    }
}

impl Game {
    /// Nothing, unless the match is between distant players.
    pub(crate) fn remote_dice(&self) -> Option<&RemoteDice> {
        self.dice.remote_dice.as_ref()
    }

    /// Takes a link of a side's chain, and makes any opening throw that was waiting for it.
    pub(crate) fn add_link(&mut self, side: Side, number: usize, link: &str) -> Result<()> {
        let Some(remote_dice) = &mut self.dice.remote_dice else { return Ok(()) };
        remote_dice.learn(self.dice.stream.seed(), side, number, link)?;
        self.throw_for_the_start()
    }

    /// The side on turn will not double. With other dice it simply rolls, and this does nothing.
    pub(crate) fn decline_to_double(&mut self) {
        let may_double = self.is_worth_doubling();
        if let Some(remote_dice) = &mut self.dice.remote_dice {
            remote_dice.has_declined |= may_double;
        }
    }

    pub(crate) fn has_declined_to_double(&self) -> bool {
        self.remote_dice().is_some_and(|remote_dice| remote_dice.has_declined) && self.awaits_roll()
    }

    /// Whether a game between distant players waits for a link, and not for a decision.
    pub(crate) fn missing_link(&self) -> Option<Side> {
        let remote_dice = self.remote_dice().filter(|_| self.phase() == Phase::Roll)?;
        let lacks = |number| move |side: &Side| remote_dice.chains[*side].len() <= number;
        let mut needed = Side::BOTH.into_iter().filter(|&side| self.needs_link_of(side));
        Side::BOTH.into_iter().find(lacks(0)).or(needed.find(lacks(remote_dice.draw)))
    }

    /// Whether the draw is due, and takes this side's link first. The side on turn shows its own with its move.
    pub(crate) fn needs_link_of(&self, side: Side) -> bool {
        self.is_opening || (self.awaits_roll() && !self.is_worth_doubling() && side != self.side)
    }

    /// The side that must be heard from before the game can go on.
    pub(crate) fn awaited(&self) -> Side {
        self.missing_link().unwrap_or(self.decider())
    }

    /// What `later` has done since this match, unless the two have gone different ways.
    pub(crate) fn actions_added_in<'a>(&self, later: &'a Self) -> Option<impl Iterator<Item = Action> + use<'a>> {
        let agrees = self.log.since(0).zip(later.log.since(0)).all(|(own, other)| own == other);
        agrees.then(|| later.log.since(self.log.len()))
    }
}

impl ActionKind {
    pub fn ends_a_draw(self) -> bool {
        matches!(self, Self::Move(_) | Self::NextGame)
    }
}
