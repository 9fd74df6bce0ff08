//! A match, for JavaScript.

use wasm_bindgen::prelude::*;

use super::convert::{Argument, to_js};
use crate::error::{ErrorCode, Result};
use crate::game::{Game, LONGEST_MATCH, Options};
use crate::rules::{BySide, Die, Point};

#[wasm_bindgen(js_name = Game)]
pub struct JsGame(pub(super) Game);

#[wasm_bindgen(js_class = Game)]
impl JsGame {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<JsGame> {
        Game::new(read_options(&Argument::new(options, "options", ErrorCode::BadOption))?).map(Self)
    }

    pub fn load(text: JsValue) -> Result<JsGame> {
        let text = Argument::new(text, "a save", ErrorCode::BadSave);
        Game::check_save_size(text.text_length().unwrap_or(0))?;
        Game::load(&text.long_text()?).map(Self)
    }

    pub fn state(&self) -> JsValue {
        to_js(&self.0.state())
    }

    pub fn roll(&mut self, dice: JsValue) -> Result<JsValue> {
        let rolled = match Argument::new(dice, "a roll", ErrorCode::BadDice).optional(Argument::dice)? {
            Some(dice) => self.0.roll_manually(dice),
            None => self.0.roll(),
        };
        Ok(to_js(&rolled?))
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> JsValue {
        to_js(&self.0.legal_moves())
    }

    pub fn apply(&mut self, chosen: JsValue) -> Result<()> {
        let chosen = Argument::new(chosen, "move", ErrorCode::BadMove);
        if chosen.text_length().is_some() {
            return self.0.apply(&chosen.text()?);
        }
        match chosen.field("steps").optional(|steps| steps.items(4, "a list of up to four steps"))? {
            Some(steps) => {
                let steps = steps.iter().map(read_step).collect::<Result<Vec<_>>>()?;
                self.0.play_steps(&steps, chosen.field("after").optional(Argument::text)?.as_deref())
            }
            None => match chosen.field("text").optional(Argument::text)? {
                Some(text) => self.0.apply(&text),
                None => Err(chosen.must_be("text, or one of legalMoves()")),
            },
        }
    }

    #[wasm_bindgen(js_name = legalSteps)]
    pub fn legal_steps(&self) -> JsValue {
        to_js(&self.0.legal_steps())
    }

    pub fn step(&mut self, step: JsValue) -> Result<()> {
        let (from, to, die) = read_step(&Argument::new(step, "step", ErrorCode::BadMove))?;
        self.0.step(from, to, die)
    }

    pub fn undo(&mut self) -> Result<()> {
        self.0.undo()
    }

    pub fn confirm(&mut self) -> Result<()> {
        self.0.confirm()
    }

    pub fn resign(&mut self) -> Result<()> {
        self.0.resign()
    }

    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&mut self) -> Result<()> {
        self.0.next_game()
    }

    pub fn history(&self) -> JsValue {
        to_js(&self.0.history())
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    #[wasm_bindgen(js_name = toMat)]
    pub fn to_mat(&self, names: JsValue) -> Result<String> {
        let names = Argument::new(names, "names", ErrorCode::BadOption);
        names.check_keys(&["white", "black"])?;
        let name = |side| names.field(side).optional(Argument::text).map(Option::unwrap_or_default);
        self.0.to_mat(BySide { white: &name("white")?, black: &name("black")? })
    }
}

fn read_options(options: &Argument) -> Result<Options> {
    options.check_keys(&[
        "variant",
        "matchTo",
        "triple",
        "winnerStarts",
        "seed",
        "dice",
        "first",
        "position",
        "roll",
    ])?;
    let length = |length: &Argument| length.whole("a whole number from 0 to 99", |n| (n <= LONGEST_MATCH).then_some(n));
    let manual =
        |dice: &Argument| dice.text().ok().filter(|dice| dice == "manual").ok_or_else(|| dice.must_be("manual"));
    Ok(Options {
        variant: options.field("variant").optional(|name| name.text()?.parse())?.unwrap_or_default(),
        match_to: options.field("matchTo").optional(length)?,
        triple: options.field("triple").flag()?,
        winner_starts: options.field("winnerStarts").flag()?,
        seed: options.field("seed").optional(Argument::text)?,
        manual_dice: options.field("dice").optional(manual)?.is_some(),
        first: options.field("first").optional(Argument::side)?,
        position: options.field("position").optional(Argument::text)?,
        roll: options.field("roll").optional(Argument::dice)?,
    })
}

fn read_step(step: &Argument) -> Result<(Point, Point, Option<Die>)> {
    let point = |name| step.field(name).whole("a point from 0 to 25", Point::new);
    Ok((point("from")?, point("to")?, step.field("die").optional(|die| die.whole("from 1 to 6", Die::new))?))
}
