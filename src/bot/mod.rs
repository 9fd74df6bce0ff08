//! The computer opponent: two small nets, a search, a bear-off table, cube decisions, rollouts and seven levels.

mod bear_off;
mod cache;
pub(crate) mod chances;
mod cube;
mod evaluation;
pub(crate) mod evaluator;
pub(crate) mod features;
mod habits;
pub(crate) mod inputs;
pub(crate) mod kernel;
mod levels;
pub(crate) mod match_equity;
pub(crate) mod matrix;
pub(crate) mod net_file;
pub(crate) mod nets;
pub(crate) mod network;
pub(crate) mod payoffs;
mod pruning_net;
mod quantised;
mod question;
mod resignation;
pub(crate) mod rollout;
pub(crate) mod search;
pub(crate) mod seeded_dice;
mod timing;

use serde::Serialize;

use self::chances::Chances;
pub use self::cube::CubeAnalysis;
pub use self::evaluation::Evaluation;
use self::evaluator::{Evaluator, Shortlist};
pub(crate) use self::habits::Habit;
pub(crate) use self::levels::Level;
use self::match_equity::MatchEquities;
use self::nets::{Nets, built_in_net};
use self::payoffs::Payoffs;
pub(crate) use self::question::Question;
pub use self::rollout::{Rollout, RolloutOptions};
use self::search::{Candidate, Search};
use crate::error::{ErrorCode, Expected, Fault, NetFault, Result};
use crate::game::{Game, Move};
use crate::rules::{CubeAction, Play, Side, Variant};

/// Each ply takes about twenty times as long as the one before.
pub(crate) const MOST_PLIES: u8 = 4;

/// A legal move with the bot's evaluation of it. The figures are the mover's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "AnalysedMove"))]
pub struct Analysis {
    /// The move.
    #[serde(rename = "move")]
    pub play: Move,
    /// In play without end, the expected points per unit of the cube. In a match, a linear function of the chance of
    /// winning the match.
    pub equity: f32,
    /// The chance of winning the game, a mars included.
    pub win: f32,
    /// The chance of winning a mars. Tawla 31 has none.
    pub win_mars: f32,
    /// The chance of losing a mars.
    pub lose_mars: f32,
    /// The search depth of these figures. A move far behind the best is searched less deeply.
    pub plies: u8,
}

/// The computer player of one of the three games.
pub struct Bot {
    pub(crate) search: Search,
    pub(crate) match_equities: MatchEquities,
    fresh_game: Chances,
}

impl Bot {
    /// Creates the bot for `variant`, with the nets that are built into the crate.
    pub fn new(variant: Variant) -> Result<Self> {
        Self::from_bytes(built_in_net(variant))
    }

    /// Creates a bot from the bytes of a net file.
    pub fn from_bytes(net: &[u8]) -> Result<Self> {
        Ok(Self::with_nets(&Nets::from_bytes(net)?))
    }

    pub(crate) fn with_nets(nets: &Nets) -> Self {
        let mut evaluator = Evaluator::new(nets);
        let fresh_game = evaluator.chances(&evaluator.variant().set_up());
        Self { search: Search::new(evaluator), match_equities: MatchEquities::new(), fresh_game }
    }

    /// Returns every legal move, best first, looking `plies` rolls ahead: 0 to 4.
    pub fn analyse(&mut self, game: &Game, plies: u8) -> Result<Vec<Analysis>> {
        let question = Self::roll_of(game)?;
        let mars = |chances: &Chances| chances.of_mars(question.variant);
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

    /// Returns the move that `level`, from 0 to 6, would play. The same game and level give the same move.
    pub fn choose(&mut self, game: &Game, level: u8) -> Result<Move> {
        Ok(Move::from(&self.choose_play(&Self::roll_of(game)?, Level::new(level)?, &mut || true)?))
    }

    /// Analyses the cube decision of the side on turn, before its roll or after its double, looking `plies` rolls
    /// ahead: 0 to 4.
    pub fn analyse_cube(&mut self, game: &Game, plies: u8) -> Result<CubeAnalysis> {
        game.expect_cube_decision()?;
        Ok(self.evaluate_cube(&game.situation().into(), plies)?.1)
    }

    fn roll_of(game: &Game) -> Result<Question> {
        game.turn_for("look for a move").map(|_| game.situation().into())
    }

    /// Returns the chances of the side on turn, and the equity of each cube action.
    pub(crate) fn evaluate_cube(&mut self, question: &Question, plies: u8) -> Result<(Chances, CubeAnalysis)> {
        let payoffs = check_plies(plies).and_then(|()| self.payoffs(question))?;
        let sides = [&payoffs, &payoffs.flipped()];
        let (chances, no_double) = self.search.with_cube(&question.position, sides, plies, Shortlist::WIDE);
        let searched = no_double.analysis();
        // A cube decision depends on what the position is worth, and not on differences as a move does. A further ply
        // hardly lessens the net's error in that, but a short rollout does.
        let is_in_doubt =
            plies >= 2 && searched.is_borderline() && payoffs.cube().is_some_and(|cube| cube.may_double());
        Ok((chances, if is_in_doubt { self.roll_out_cube(question, plies)? } else { searched }))
    }

    /// Like [`evaluate_cube`](Self::evaluate_cube), but stops at 0-ply if a double is far off, as in most turns. Also
    /// returns the depth used.
    pub(crate) fn evaluate_cube_if_close(
        &mut self,
        question: &Question,
        plies: u8,
    ) -> Result<(Chances, CubeAnalysis, u8)> {
        const FAR_OFF: f32 = 0.35;
        let (chances, zero_ply) = self.evaluate_cube(question, 0)?;
        let is_close = question.is_offered() || zero_ply.gain() > -FAR_OFF || !question.position.has_contact();
        if plies == 0 || !is_close {
            return Ok((chances, zero_ply, 0));
        }
        self.evaluate_cube(question, plies).map(|(chances, analysis)| (chances, analysis, plies))
    }

    /// The cube action that `level` chooses.
    pub(crate) fn cube_action(&mut self, question: &Question, level: Level) -> Result<CubeAction> {
        let (chances, analysis, _) = self.evaluate_cube_if_close(question, level.plies())?;
        let is_too_good = analysis.no_double > analysis.drop && chances.of_winning(1) > 0.75;
        // No level misses a double or a take that risks nothing.
        Ok(match question.is_offered() {
            true if question.wins_the_match_for(Side::White) => CubeAction::Take,
            false if question.wins_the_match_for(Side::Black) && !is_too_good => CubeAction::Double,
            is_offered => level.misjudged(analysis, &question.position).ranked(is_offered)[0],
        })
    }

    /// The play that `level` chooses. The search stops deepening once `has_time` returns false.
    pub(crate) fn choose_play(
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
        let payoffs = check_plies(plies).and_then(|()| self.payoffs(question))?;
        let mut ranked = self.search.rank(&question.position, question.roll()?, &payoffs, plies, has_time);
        levels::break_tie(question.variant, &mut ranked);
        Ok(ranked)
    }

    pub(crate) fn variant(&self) -> Variant {
        self.search.evaluator.variant()
    }

    /// What each result of the game is worth to the question's mover.
    pub(crate) fn payoffs(&mut self, question: &Question) -> Result<Payoffs> {
        let &Question { variant, triple, needed, cube, .. } = question;
        if variant != self.variant() {
            let cause = NetFault::OtherGame { plays: self.variant(), asked: variant };
            return Err(ErrorCode::Unsupported.because(Fault::BadNet { cause }));
        }
        Ok(match (cube, needed) {
            (Some(cube), Some(needed @ [own, other])) => {
                self.match_equities.extend_to(own.max(other), variant, &self.fresh_game);
                self.match_equities.payoffs(variant, triple, cube, needed)
            }
            (Some(cube), None) => Payoffs::with_cube(variant, triple, cube, None),
            (None, Some(needed)) => Payoffs::for_match(variant, triple, needed, &self.fresh_game),
            (None, None) => Payoffs::for_points(variant, triple),
        })
    }
}

fn check_plies(plies: u8) -> Result<()> {
    let expected = Expected::Whole { least: 0, most: MOST_PLIES.into() };
    if plies > MOST_PLIES {
        Err(ErrorCode::BadOption.must_be("plies", expected, Some(&plies.to_string())))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests;
