//! What the table asks of the opponent and the coach, and what it gets back. They think in a worker with a wasm of its
//! own, so each of these is written on one side and read on the other.

use serde::Serialize;

use super::{Daily, Day, Evaluation, Hint, Mark, Measure, Odds, PLIES, ProperCube, Reason, Verdict};
use crate::bot::stakes::CubeStatus;
use crate::bot::{Bot, Level, MOST_PLIES, Question};
use crate::error::{Expected, Result};
use crate::json::Field;
use crate::notation::{read_sides, write_move};
use crate::rules::{CHECKERS, Cube, Point, Variant};

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Request {
    Move {
        question: Question,
        level: Level,
    },
    Hints {
        question: Question,
    },
    /// A verdict on what was `played`, or else on the best move.
    Verdict {
        question: Question,
        played: Option<String>,
    },
    /// A verdict with every choice. `answer` is what to hold it against, in place of the best.
    Examine {
        question: Question,
        played: Option<String>,
        answer: Option<String>,
        plies: u8,
    },
    Daily {
        variant: Variant,
        day: Day,
    },
    /// Whether to take a resignation for `points`, before the cube.
    #[serde(rename_all = "camelCase")]
    Resignation {
        question: Question,
        mover_resigns: bool,
        points: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Answer {
    Move {
        text: String,
    },
    Hints {
        hints: Vec<Hint>,
    },
    Verdict {
        verdict: Verdict,
    },
    Examine {
        verdict: Verdict,
        choices: Vec<Hint>,
    },
    Daily {
        daily: Daily,
    },
    #[serde(rename_all = "camelCase")]
    Resignation {
        is_accepted: bool,
    },
}

const KINDS: [&str; 6] = ["move", "hints", "verdict", "examine", "resignation", "daily"];
/// More than any roll has plays.
const MOST_CHOICES: u32 = 10_000;

impl Bot {
    /// Moves and hints are searched for less deeply once `has_time` says no. The rest are always whole.
    pub(crate) fn respond(&mut self, request: &Request, has_time: &mut dyn FnMut() -> bool) -> Result<Answer> {
        Ok(match request {
            Request::Move { question, level } if question.dice.is_none() => {
                Answer::Move { text: self.cube_action(question, *level)?.text().into() }
            }
            Request::Move { question, level } => {
                Answer::Move { text: write_move(&self.answer(question, *level, has_time)?.steps) }
            }
            Request::Hints { question } => Answer::Hints { hints: self.hints(question, has_time)? },
            Request::Verdict { question, played } => {
                let played = self.played_or_best(question, played.as_deref())?;
                Answer::Verdict { verdict: self.verdict(question, &played)? }
            }
            Request::Examine { question, played, answer, plies } => {
                let played = self.played_or_best(question, played.as_deref())?;
                let (verdict, choices) = self.examine(question, &played, answer.as_deref(), *plies)?;
                Answer::Examine { verdict, choices }
            }
            &Request::Daily { variant, day } => Answer::Daily { daily: self.daily(variant, day)? },
            &Request::Resignation { question, mover_resigns, points } => {
                Answer::Resignation { is_accepted: self.accepts_resignation(&question, mover_resigns, points)? }
            }
        })
    }

    fn played_or_best(&mut self, question: &Question, played: Option<&str>) -> Result<String> {
        match played {
            Some(text) => Ok(text.into()),
            None => Ok(write_move(&self.rank(question, PLIES, &mut || true)?[0].play.steps)),
        }
    }
}

impl Request {
    pub fn variant(&self) -> Variant {
        match *self {
            Self::Move { question, .. }
            | Self::Hints { question }
            | Self::Verdict { question, .. }
            | Self::Resignation { question, .. }
            | Self::Examine { question, .. } => question.variant,
            Self::Daily { variant, .. } => variant,
        }
    }

    pub fn read(request: &Field) -> Result<Self> {
        let question = || read_question(&request.get("question"));
        Ok(match KINDS[request.get("kind").one_of(&KINDS)?] {
            "move" => Self::Move { question: question()?, level: Level::read(&request.get("level"))? },
            "hints" => Self::Hints { question: question()? },
            "verdict" => Self::Verdict { question: question()?, played: request.get("played").optional(Field::text)? },
            "examine" => Self::Examine {
                question: question()?,
                played: request.get("played").optional(Field::text)?,
                answer: request.get("answer").optional(Field::text)?,
                plies: request.get("plies").byte(0..=MOST_PLIES)?,
            },
            "resignation" => Self::Resignation {
                question: question()?,
                mover_resigns: request.get("moverResigns").flag()?,
                points: request.get("points").byte(1..=CHECKERS)?,
            },
            _ => Self::Daily { variant: request.get("variant").variant()?, day: request.get("day").count()? },
        })
    }
}

impl Answer {
    pub fn read(answer: &Field) -> Result<Self> {
        Ok(match KINDS[answer.get("kind").one_of(&KINDS)?] {
            "move" => Self::Move { text: answer.get("text").text()? },
            "hints" => Self::Hints { hints: read_hints(&answer.get("hints"))? },
            "verdict" => Self::Verdict { verdict: read_verdict(&answer.get("verdict"))? },
            "examine" => Self::Examine {
                verdict: read_verdict(&answer.get("verdict"))?,
                choices: read_hints(&answer.get("choices"))?,
            },
            "resignation" => Self::Resignation { is_accepted: answer.get("isAccepted").flag()? },
            _ => Self::Daily { daily: read_daily(&answer.get("daily"))? },
        })
    }
}

pub fn read_question(question: &Field) -> Result<Question> {
    let question = read_unchecked_question(question)?;
    question.variant.check(&question.position)?;
    Ok(question)
}

/// Reads a question whose position need not be one that can be played.
pub fn read_unchecked_question(question: &Field) -> Result<Question> {
    let position = question.get("position");
    let variant = question.get("variant").variant()?;
    let pair = |needed: &Field| {
        let both = needed.list(|points| points.byte(1..=u8::MAX))?;
        both.try_into().map_err(|_| needed.must_be(Expected::List { most: 2 }))
    };
    Ok(Question {
        variant,
        triple: question.get("triple").flag()?,
        needed: question.get("needed").optional(pair)?,
        position: read_sides(&position.text()?).map_err(|_| position.must_be(Expected::Text))?,
        dice: question.get("dice").optional(Field::dice)?,
        cube: question.get("cube").optional(read_cube_terms)?.filter(|_| variant.facts().is_backgammon),
    })
}

fn read_cube_terms(rules: &Field) -> Result<CubeStatus> {
    let cube = rules.get("cube");
    Ok(CubeStatus {
        cube: Cube { value: cube.get("value").byte(1..=Cube::MOST)?, owner: cube.get("owner").optional(Field::side)? },
        is_crawford: rules.get("isCrawford").flag()?,
        is_offered: rules.get("isOffered").flag()?,
    })
}

fn read_daily(daily: &Field) -> Result<Daily> {
    Ok(Daily { question: read_question(&daily.get("question"))?, reason: daily.get("reason").optional(read_reason)? })
}

fn read_verdict(verdict: &Field) -> Result<Verdict> {
    let loss = verdict.get("loss").number()? as f32;
    Ok(Verdict {
        win: verdict.get("win").number()? as f32,
        evaluation: read_worth(&verdict.get("worth"))?,
        loss,
        mark: Mark::of(loss),
        is_forced: verdict.get("isForced").flag()?,
        luck: verdict.get("luck").number()? as f32,
        best: read_hint(&verdict.get("best"))?,
    })
}

fn read_hints(hints: &Field) -> Result<Vec<Hint>> {
    hints.items(MOST_CHOICES)?.iter().map(read_hint).collect()
}

fn read_hint(hint: &Field) -> Result<Hint> {
    let odds = |name| hint.get("odds").get(name).number().map(|chance| chance as f32);
    Ok(Hint {
        text: hint.get("text").text()?,
        evaluation: read_worth(&hint.get("worth"))?,
        reason: hint.get("reason").optional(read_reason)?,
        odds: Odds { win: odds("win")?, win_mars: odds("winMars")?, lose_mars: odds("loseMars")? },
        plies: hint.get("plies").byte(0..=MOST_PLIES)?,
    })
}

fn read_worth(evaluation: &Field) -> Result<Evaluation> {
    Ok(Evaluation { is_chance: evaluation.get("isChance").flag()?, value: evaluation.get("value").number()? as f32 })
}

pub(super) fn read_reason(reason: &Field) -> Result<Reason> {
    let point = reason.get("point").optional(Field::point)?.unwrap_or(Point::OFF);
    let count = |name| reason.get(name).byte(0..=u8::MAX);
    let kind = reason.get("type");
    Ok(match kind.text()?.as_str() {
        "wins-now" => Reason::WinsNow,
        "guards-mother" => Reason::GuardsMother,
        "pins" => Reason::Pins { point },
        "keeps-pin" => Reason::KeepsPin { point },
        "makes-point" => Reason::MakesPoint { point },
        "keeps-point" => Reason::KeepsPoint { point },
        "cube" => Reason::Cube { proper: reason.get("proper").among(&ProperCube::ALL)?, win: count("win")? },
        "count" => {
            let measure = reason.get("measure").among(&Measure::ALL)?;
            Reason::Count { measure, better: count("better")?, worse: count("worse")? }
        }
        _ => return Err(kind.must_be(Expected::Text)),
    })
}
