//! The opponent and the coach, for JavaScript. The page puts its questions to them in a worker.

use js_sys::Date;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::game::JsGame;
use crate::bot::{Bot, Level, MOST_PLIES, Question};
use crate::coach::Rating;
use crate::error::{ErrorCode, Expected, Fault, NetFault, Result};
use crate::json::Field;
use crate::notation::{read_position, write_move, write_position};
use crate::rules::{Dice, Variant};

#[wasm_bindgen(js_name = Bot)]
pub struct JsBot(Bot);

#[wasm_bindgen(js_class = Bot)]
impl JsBot {
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str, net: &[u8]) -> Result<JsBot> {
        let bot = Bot::from_bytes(net)?;
        let (plays, asked) = (bot.variant(), variant.parse()?);
        match plays == asked {
            true => Ok(Self(bot)),
            false => Err(ErrorCode::BadNet.because(Fault::BadNet { cause: NetFault::OtherGame { plays, asked } })),
        }
    }

    pub fn analyse(&mut self, game: &JsGame, options: JsValue) -> Result<JsValue> {
        let options = Field::new(options, "options", ErrorCode::BadOption);
        options.check_keys(&["plies"])?;
        let plies = options.get("plies").optional(|plies| plies.byte(0..=MOST_PLIES))?;
        Ok(to_js(&self.0.analyse(&game.0, plies.unwrap_or(2))?))
    }

    pub fn choose(&mut self, game: &JsGame, level: JsValue) -> Result<JsValue> {
        Ok(to_js(&self.0.choose(&game.0, read_level(level)?)?))
    }

    /// The text of a level's move, found in about `milliseconds` at most.
    pub fn answer(&mut self, question: JsValue, level: JsValue, milliseconds: f64) -> Result<String> {
        let level = Level::new(read_level(level)?)?;
        Ok(write_move(&self.0.answer(&read_question(question)?, level, &mut within(milliseconds))?.steps))
    }

    pub fn hints(&mut self, question: JsValue, milliseconds: f64) -> Result<JsValue> {
        Ok(to_js(&self.0.hints(&read_question(question)?, &mut within(milliseconds))?))
    }

    pub fn verdict(&mut self, question: JsValue, played: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.verdict(&read_question(question)?, played)?))
    }
}

/// Adds up one side's verdicts.
#[wasm_bindgen]
pub fn rate(verdicts: JsValue) -> Result<JsValue> {
    let mut rating = Rating::default();
    for verdict in Field::new(verdicts, "verdicts", ErrorCode::BadOption).items(u32::MAX)? {
        let number = |name| verdict.get(name).number().map(|number| number as f32);
        rating.add(number("loss")?, number("luck")?, verdict.get("isForced").flag()?);
    }
    Ok(to_js(&rating))
}

fn within(milliseconds: f64) -> impl FnMut() -> bool {
    let deadline = Date::now() + milliseconds;
    move || Date::now() < deadline
}

fn read_level(level: JsValue) -> Result<u8> {
    Field::new(level, "level", ErrorCode::BadOption).byte(1..=6)
}

/// A [`Question`] as it travels to the worker.
#[derive(Serialize)]
pub struct PostedQuestion {
    variant: Variant,
    triple: bool,
    needed: Option<[u8; 2]>,
    position: String,
    dice: Dice,
}

impl From<Question> for PostedQuestion {
    fn from(Question { variant, triple, needed, position, dice }: Question) -> Self {
        Self { variant, triple, needed, position: write_position(&position), dice }
    }
}

fn read_question(question: JsValue) -> Result<Question> {
    let question = Field::new(question, "question", ErrorCode::BadOption);
    let variant = question.get("variant").text()?.parse()?;
    Ok(Question {
        variant,
        triple: question.get("triple").flag()?,
        needed: question.get("needed").optional(|needed| match &needed.items(2)?[..] {
            [own, other] => Ok([own.byte(0..=99)?, other.byte(0..=99)?]),
            _ => Err(needed.must_be(Expected::List { most: 2 })),
        })?,
        position: read_position(variant, &question.get("position").text()?)?,
        dice: question.get("dice").dice()?,
    })
}
