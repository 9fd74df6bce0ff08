//! The opponent and the coach, for JavaScript. The page puts its questions to them in a worker.

use js_sys::Date;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{Argument, to_js};
use super::game::JsGame;
use crate::bot::{Bot, Level, Question};
use crate::coach::Rating;
use crate::error::{ErrorCode, Result};
use crate::notation::{read_position, write_move, write_position};
use crate::rules::{Dice, Variant};

#[wasm_bindgen(js_name = Bot)]
pub struct JsBot(Bot);

#[wasm_bindgen(js_class = Bot)]
impl JsBot {
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str, net: &[u8]) -> Result<JsBot> {
        let bot = Bot::from_bytes(net)?;
        match bot.variant().name() {
            own if own == variant => Ok(Self(bot)),
            own => Err(ErrorCode::BadNet.because(format!("the net cannot be used: it plays {own}, not {variant}"))),
        }
    }

    pub fn analyse(&mut self, game: &JsGame, options: JsValue) -> Result<JsValue> {
        let options = Argument::new(options, "options", ErrorCode::BadOption);
        options.check_keys(&["plies"])?;
        let plies = options.field("plies").optional(|plies| plies.whole("a whole number from 0 to 4", Some))?;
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
    for verdict in Argument::new(verdicts, "verdicts", ErrorCode::BadOption).items(u32::MAX, "a list")? {
        let number = |name| verdict.field(name).number().map(|number| number as f32);
        rating.add(number("loss")?, number("luck")?, verdict.field("isForced").flag()?);
    }
    Ok(to_js(&rating))
}

fn within(milliseconds: f64) -> impl FnMut() -> bool {
    let deadline = Date::now() + milliseconds;
    move || Date::now() < deadline
}

fn read_level(level: JsValue) -> Result<u8> {
    Argument::new(level, "level", ErrorCode::BadOption).whole("a whole number from 1 to 6", Some)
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
    let question = Argument::new(question, "question", ErrorCode::BadOption);
    let variant = question.field("variant").text()?.parse()?;
    Ok(Question {
        variant,
        triple: question.field("triple").flag()?,
        needed: question.field("needed").optional(|needed| needed.pair("two numbers"))?,
        position: read_position(variant, &question.field("position").text()?)?,
        dice: question.field("dice").dice()?,
    })
}
