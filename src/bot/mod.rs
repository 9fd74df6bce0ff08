//! The opponent: two small nets, a search, a bear-off table and seven levels.

mod bear_off;
mod cache;
pub(crate) mod chances;
pub(crate) mod evaluator;
pub(crate) mod features;
pub(crate) mod inputs;
pub(crate) mod kernel;
mod levels;
pub(crate) mod matrix;
pub(crate) mod net_file;
pub(crate) mod nets;
pub(crate) mod network;
mod quick;
mod scout;
pub(crate) mod search;
pub(crate) mod stakes;

use serde::Serialize;

use self::chances::Chances;
use self::evaluator::Evaluator;
pub(crate) use self::levels::Level;
use self::nets::Nets;
use self::search::{Candidate, Search};
use self::stakes::{Needed, Stakes};
use crate::error::{ErrorCode, Expected, Fault, NetFault, Result};
use crate::game::{Game, Move, Terms};
use crate::rules::{BySide, Dice, Play, Position, Side, Variant};

/// Each ply takes about twenty times as long as the one before.
pub(crate) const MOST_PLIES: u8 = 4;

/// All that the opponent is told. The seed is not part of it.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Question {
    pub variant: Variant,
    pub triple: bool,
    /// Nothing, in play without end.
    pub needed: Option<Needed>,
    pub position: Position,
    pub dice: Dice,
}

impl Question {
    pub fn new(terms: Terms, score: BySide<u32>, side: Side, position: Position, dice: Dice) -> Self {
        let Terms { variant, length, triple, .. } = terms;
        let needs = |side| length.saturating_sub(score[side].try_into().unwrap_or(u8::MAX));
        let needed = (length > 0).then(|| [needs(side), needs(!side)]);
        Self { variant, triple, needed, position, dice }
    }

    /// The roll that `game` is waiting to have played.
    pub fn of(game: &Game) -> Result<Self> {
        let turn = game.turn_for("look for a move")?;
        Ok(Self::new(game.terms(), game.score(), game.side(), *game.position(), turn.dice()))
    }
}

/// A legal move with the opponent's view of it. The figures are the mover's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "AnalysedMove"))]
pub struct Analysis {
    /// The move.
    #[serde(rename = "move")]
    pub play: Move,
    /// The expected points in play without end. In a match it follows the chance of winning the match.
    pub equity: f32,
    /// The chance of winning the game, a mars included.
    pub win: f32,
    /// The chance of winning a mars. Tawla 31 has none.
    pub win_mars: f32,
    /// The chance of losing a mars.
    pub lose_mars: f32,
    /// The depth of these figures. A move far behind the best is left at a lesser one.
    pub plies: u8,
}

/// The computer player of one of the three games.
pub struct Bot {
    pub(crate) search: Search,
    fresh_game: Chances,
}

impl Bot {
    /// The player of `variant`, with the net that is built into the crate.
    pub fn new(variant: Variant) -> Result<Self> {
        Self::from_bytes(built_in_net(variant))
    }

    /// The player whose net is this file.
    pub fn from_bytes(net: &[u8]) -> Result<Self> {
        Ok(Self::with_nets(&Nets::from_bytes(net)?))
    }

    pub(crate) fn with_nets(nets: &Nets) -> Self {
        let mut evaluator = Evaluator::new(nets);
        let fresh_game = evaluator.chances(&evaluator.variant().set_up());
        Self { search: Search::new(evaluator), fresh_game }
    }

    /// Every legal move, best first, looking `plies` rolls ahead: 0 to 4.
    pub fn analyse(&mut self, game: &Game, plies: u8) -> Result<Vec<Analysis>> {
        let question = Question::of(game)?;
        let mars = |chances: &Chances| if question.variant.has_mars() { chances.of_winning(2) } else { 0.0 };
        let describe = |Candidate { play, chances, equity, plies }| Analysis {
            play: Move::from(&play),
            equity,
            win: chances.of_winning(1),
            win_mars: mars(&chances),
            lose_mars: mars(&chances.flipped()),
            plies,
        };
        Ok(self.rank(&question, plies, &mut || true)?.into_iter().map(describe).collect())
    }

    /// The move that `level`, from 0 to 6, would play. The same game and level give the same move.
    pub fn choose(&mut self, game: &Game, level: u8) -> Result<Move> {
        Ok(Move::from(&self.answer(&Question::of(game)?, Level::new(level)?, &mut || true)?))
    }

    /// The play of a level, which searches less once `has_time` says no.
    pub(crate) fn answer(
        &mut self,
        question: &Question,
        level: Level,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Result<Play> {
        let ranked = self.rank(question, level.plies(), has_time)?;
        Ok(level.pick(question.variant, &question.position, &ranked).play)
    }

    pub(crate) fn rank(
        &mut self,
        question: &Question,
        plies: u8,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Candidate>> {
        if plies > MOST_PLIES {
            let expected = Expected::Whole { least: 0, most: MOST_PLIES.into() };
            return Err(ErrorCode::BadOption.must_be("plies", expected, Some(&plies.to_string())));
        }
        let stakes = self.stakes(question)?;
        let mut ranked = self.search.rank(&question.position, question.dice, &stakes, plies, has_time);
        levels::break_tie(question.variant, &mut ranked);
        Ok(ranked)
    }

    pub(crate) fn variant(&self) -> Variant {
        self.search.evaluator.variant()
    }

    /// What the results are worth to the question's mover.
    pub(crate) fn stakes(&self, question: &Question) -> Result<Stakes> {
        let &Question { variant, triple, needed, .. } = question;
        if variant != self.variant() {
            let cause = NetFault::OtherGame { plays: self.variant(), asked: variant };
            return Err(ErrorCode::Unsupported.because(Fault::BadNet { cause }));
        }
        Ok(match needed {
            Some(needed) => Stakes::for_match(variant, triple, needed, &self.fresh_game),
            None => Stakes::for_points(variant, triple),
        })
    }
}

pub(crate) fn built_in_net(variant: Variant) -> &'static [u8] {
    match variant {
        Variant::SheshBesh => include_bytes!("../../nets/shesh-besh.net"),
        Variant::Mahbousa => include_bytes!("../../nets/mahbousa.net"),
        Variant::Tawla31 => include_bytes!("../../nets/tawla-31.net"),
    }
}

#[cfg(test)]
mod tests;
