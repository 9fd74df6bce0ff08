//! Judges moves: the best few of a roll, what a played one lost, how lucky its roll was, and what that adds up to.

use serde::Serialize;

use super::reasons::{Reason, reason};
use crate::bot::search::Candidate;
use crate::bot::{Bot, Question};
use crate::error::Result;
use crate::notation::{read_move, write_move};
use crate::rules::{Play, Turn};

const PLIES: u8 = 2;
const HINTS: usize = 3;

/// How bad an error is, at the thresholds of GNU Backgammon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mark {
    Doubtful,
    Bad,
    VeryBad,
}

impl Mark {
    /// `loss` is in ordinary wins.
    pub fn of(loss: f32) -> Option<Self> {
        let marks = [(0.12, Self::VeryBad), (0.06, Self::Bad), (0.03, Self::Doubtful)];
        marks.into_iter().find(|&(threshold, _)| loss >= threshold).map(|(_, mark)| mark)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub text: String,
    pub win: f32,
    /// What it gives up against the best, in ordinary wins.
    pub loss: f32,
    /// What it has over the next move down.
    pub reason: Option<Reason>,
}

/// One turn, judged. Equities are in ordinary wins, so that they mean the same in all three games.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// The mover's chance of winning the game after the move.
    pub win: f32,
    pub loss: f32,
    pub mark: Option<Mark>,
    pub is_forced: bool,
    /// How much better the roll was than the average roll.
    pub luck: f32,
    /// The best move, with what it has over the played one.
    pub best: Hint,
}

impl Bot {
    pub(crate) fn hints(&mut self, question: &Question, has_time: &mut dyn FnMut() -> bool) -> Result<Vec<Hint>> {
        let ranked = self.rank(question, PLIES, has_time)?;
        let hint = |index: usize| hint(question, &ranked[index], &ranked[0], ranked.get(index + 1));
        Ok((0..ranked.len().min(HINTS)).map(hint).collect())
    }

    /// Judges the move that `played` names.
    pub(crate) fn verdict(&mut self, question: &Question, played: &str) -> Result<Verdict> {
        let turn = read_move(&Turn::new(question.variant, question.position, question.dice), played)?;
        let play = Play { steps: *turn.steps(), after: turn.now().flipped() };
        let (ranked, stakes) = (self.rank(question, PLIES, &mut || true)?, self.stakes(question)?);
        // The played move is judged at full depth even if the filters left it behind.
        let known = ranked.iter().find(|candidate| candidate.play.after == play.after && candidate.plies == PLIES);
        let played = known.copied().unwrap_or_else(|| self.search.judge(play, &stakes, PLIES));
        let best = if played.equity >= ranked[0].equity { played } else { ranked[0] };
        let Hint { win, loss, .. } = hint(question, &played, &best, None);
        let luck = self.search.evaluator.luck(&question.position, question.dice, &stakes);
        let luck = luck / f32::from(question.variant.facts().ordinary_win);
        let best = hint(question, &best, &best, Some(&played));
        Ok(Verdict { win, loss, mark: Mark::of(loss), is_forced: ranked.len() == 1, luck, best })
    }
}

fn hint(question: &Question, candidate: &Candidate, best: &Candidate, worse: Option<&Candidate>) -> Hint {
    let Question { variant, position, .. } = question;
    Hint {
        text: write_move(&candidate.play.steps),
        // A void game is played again.
        win: (1.0 + candidate.chances.of_winning(1) - candidate.chances.flipped().of_winning(1)) / 2.0,
        loss: (best.equity - candidate.equity) / f32::from(variant.facts().ordinary_win),
        reason: worse.and_then(|worse| reason(*variant, position, &candidate.play.after, &worse.play.after)),
    }
}

/// One side's turns, added up.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rating {
    /// 500 times the mean loss of an unforced move, if there was one.
    pub pr: Option<f32>,
    pub luck: f32,
    /// The unforced moves.
    pub decisions: u32,
    /// The moves that earn a [`Mark`].
    pub errors: u32,
    #[serde(skip)]
    loss: f32,
}

impl Rating {
    pub fn add(&mut self, loss: f32, luck: f32, is_forced: bool) {
        self.luck += luck;
        if !is_forced {
            self.loss += loss;
            self.decisions += 1;
            self.errors += u32::from(Mark::of(loss).is_some());
            self.pr = Some(500.0 * self.loss / self.decisions as f32);
        }
    }
}
