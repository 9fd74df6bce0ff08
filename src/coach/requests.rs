//! What the table asks of the opponent and the coach, and what it gets back. They think in a worker with a wasm of its
//! own, so each of these is written on one side and read on the other.

use serde::Serialize;

use super::{Hint, Mark, Reason, Verdict, Worth};
use crate::bot::{Bot, Level, Question};
use crate::error::{Expected, Result};
use crate::json::Field;
use crate::notation::{read_position, write_move};
use crate::rules::Point;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Request {
    Move { question: Question, level: Level },
    Hints { question: Question },
    Verdict { question: Question, played: String },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Answer {
    Move { text: String },
    Hints { hints: Vec<Hint> },
    Verdict { verdict: Verdict },
}

const KINDS: [&str; 3] = ["move", "hints", "verdict"];

impl Bot {
    /// Moves and hints are searched for less deeply once `has_time` says no. A verdict is always whole.
    pub(crate) fn respond(&mut self, request: &Request, has_time: &mut dyn FnMut() -> bool) -> Result<Answer> {
        Ok(match request {
            Request::Move { question, level } => {
                Answer::Move { text: write_move(&self.answer(question, *level, has_time)?.steps) }
            }
            Request::Hints { question } => Answer::Hints { hints: self.hints(question, has_time)? },
            Request::Verdict { question, played } => Answer::Verdict { verdict: self.verdict(question, played)? },
        })
    }
}

impl Request {
    pub fn question(&self) -> &Question {
        let (Self::Move { question, .. } | Self::Hints { question } | Self::Verdict { question, .. }) = self;
        question
    }

    pub fn read(request: &Field) -> Result<Self> {
        let question = read_question(&request.get("question"))?;
        Ok(match KINDS[request.get("kind").one_of(&KINDS)?] {
            "move" => Self::Move { question, level: Level::read(&request.get("level"))? },
            "hints" => Self::Hints { question },
            _ => Self::Verdict { question, played: request.get("played").text()? },
        })
    }
}

impl Answer {
    pub fn read(answer: &Field) -> Result<Self> {
        Ok(match KINDS[answer.get("kind").one_of(&KINDS)?] {
            "move" => Self::Move { text: answer.get("text").text()? },
            "hints" => Self::Hints { hints: answer.get("hints").list(read_hint)? },
            _ => Self::Verdict { verdict: read_verdict(&answer.get("verdict"))? },
        })
    }
}

fn read_question(question: &Field) -> Result<Question> {
    let variant = question.get("variant").variant()?;
    let pair = |needed: &Field| {
        let both = needed.list(|points| points.byte(1..=u8::MAX))?;
        both.try_into().map_err(|_| needed.must_be(Expected::List { most: 2 }))
    };
    Ok(Question {
        variant,
        triple: question.get("triple").flag()?,
        needed: question.get("needed").optional(pair)?,
        position: read_position(variant, &question.get("position").text()?)?,
        dice: question.get("dice").dice()?,
    })
}

fn read_verdict(verdict: &Field) -> Result<Verdict> {
    let loss = verdict.get("loss").number()? as f32;
    Ok(Verdict {
        win: verdict.get("win").number()? as f32,
        worth: read_worth(&verdict.get("worth"))?,
        loss,
        mark: Mark::of(loss),
        is_forced: verdict.get("isForced").flag()?,
        luck: verdict.get("luck").number()? as f32,
        best: read_hint(&verdict.get("best"))?,
    })
}

fn read_hint(hint: &Field) -> Result<Hint> {
    Ok(Hint {
        text: hint.get("text").text()?,
        worth: read_worth(&hint.get("worth"))?,
        reason: hint.get("reason").optional(read_reason)?,
    })
}

fn read_worth(worth: &Field) -> Result<Worth> {
    Ok(Worth { is_chance: worth.get("isChance").flag()?, value: worth.get("value").number()? as f32 })
}

pub(super) fn read_reason(reason: &Field) -> Result<Reason> {
    let point = reason.get("point").optional(Field::point)?.unwrap_or(Point::OFF);
    let count = |name| reason.get(name).optional(|count| count.byte(0..=u8::MAX)).map(Option::unwrap_or_default);
    let (better, worse) = (count("better")?, count("worse")?);
    let kind = reason.get("type");
    Ok(match kind.text()?.as_str() {
        "wins-now" => Reason::WinsNow,
        "guards-mother" => Reason::GuardsMother,
        "hits" => Reason::Hits { better, worse },
        "pins" => Reason::Pins { point },
        "keeps-pin" => Reason::KeepsPin { point },
        "makes-point" => Reason::MakesPoint { point },
        "keeps-point" => Reason::KeepsPoint { point },
        "fewer-shots" => Reason::FewerShots { better, worse },
        "longer-wall" => Reason::LongerWall { better, worse },
        "bears-off" => Reason::BearsOff { better, worse },
        "brings-home" => Reason::BringsHome { better, worse },
        "escapes" => Reason::Escapes { better, worse },
        _ => return Err(kind.must_be(Expected::Text)),
    })
}
