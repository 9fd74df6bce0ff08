//! The `Game` class of `engine.js`.

use wasm_bindgen::prelude::*;

use crate::error::{ErrorCode, Expected, MAX_PASTED_CHARS, Result};
use crate::formats::Imported;
use crate::game::{AskedStep, Game, Options, check_save_size};
use crate::json::Field;
use crate::rules::{BySide, CHECKERS};
use crate::wasm::convert::returned;

#[wasm_bindgen(js_name = Game)]
pub struct JsGame(pub(super) Game);

#[wasm_bindgen(js_class = Game)]
impl JsGame {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "unknown")] options: JsValue) -> Result<JsGame> {
        Game::new(Options::read(&Field::new(options, "options", ErrorCode::BadOption))?).map(Self)
    }

    pub fn load(#[wasm_bindgen(unchecked_param_type = "unknown")] text: JsValue) -> Result<JsGame> {
        let text = Field::new(text, "save", ErrorCode::BadSave);
        check_save_size(text.text_length().unwrap_or(0))?;
        Game::load(&text.long_text()?).map(Self)
    }

    #[wasm_bindgen(js_name = fromId)]
    pub fn from_id(
        #[wasm_bindgen(unchecked_param_type = "unknown")] text: JsValue,
        #[wasm_bindgen(unchecked_param_type = "unknown")] options: JsValue,
    ) -> Result<JsGame> {
        let text = Field::new(text, "id", ErrorCode::BadPosition).text_within(MAX_PASTED_CHARS)?;
        Game::from_id(&text, Options::read(&Field::new(options, "options", ErrorCode::BadOption))?).map(Self)
    }

    #[wasm_bindgen(js_name = fromMat)]
    pub fn from_mat(#[wasm_bindgen(unchecked_param_type = "unknown")] text: JsValue) -> Result<JsImported> {
        let text = Field::new(text, "text", ErrorCode::BadMat);
        check_save_size(text.text_length().unwrap_or(0))?;
        Game::from_mat(&text.long_text()?).map(JsImported)
    }

    #[wasm_bindgen(js_name = toXgid)]
    pub fn to_xgid(&self) -> Result<String> {
        self.0.to_xgid()
    }

    #[wasm_bindgen(unchecked_return_type = "Data.State")]
    pub fn state(&self) -> Result<JsValue> {
        returned(&self.0.state())
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Dice")]
    pub fn roll(&mut self, #[wasm_bindgen(unchecked_param_type = "unknown")] dice: JsValue) -> Result<JsValue> {
        let rolled = match Field::new(dice, "roll", ErrorCode::BadDice).optional(Field::dice)? {
            Some(dice) => self.0.roll_manually(dice),
            None => self.0.roll(),
        };
        returned(&rolled?)
    }

    pub fn unroll(&mut self) -> Result<()> {
        self.0.unroll()
    }

    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "Data.Move[]")]
    pub fn legal_moves(&self) -> Result<JsValue> {
        returned(&self.0.legal_moves())
    }

    pub fn apply(&mut self, #[wasm_bindgen(unchecked_param_type = "unknown")] chosen: JsValue) -> Result<()> {
        let chosen = Field::new(chosen, "move", ErrorCode::BadMove);
        if chosen.text_length().is_some() {
            return self.0.apply(&chosen.text()?);
        }
        match chosen.get("steps").optional(|steps| steps.items(4))? {
            Some(steps) => {
                let steps = steps.iter().map(read_step).collect::<Result<Vec<_>>>()?;
                self.0.play_steps(steps.into_iter(), chosen.get("after").optional(Field::text)?.as_deref())
            }
            None => match chosen.get("text").optional(Field::text)? {
                Some(text) => self.0.apply(&text),
                None => Err(chosen.must_be(Expected::Move)),
            },
        }
    }

    #[wasm_bindgen(js_name = legalSteps, unchecked_return_type = "Data.Step[]")]
    pub fn legal_steps(&self) -> Result<JsValue> {
        returned(&self.0.legal_steps())
    }

    pub fn step(&mut self, #[wasm_bindgen(unchecked_param_type = "unknown")] step: JsValue) -> Result<()> {
        let (from, to, die) = read_step(&Field::new(step, "step", ErrorCode::BadMove))?;
        self.0.step(from, to, die)
    }

    pub fn undo(&mut self) -> Result<()> {
        self.0.undo()
    }

    pub fn confirm(&mut self) -> Result<()> {
        self.0.confirm()
    }

    pub fn double(&mut self) -> Result<()> {
        self.0.double()
    }

    pub fn take(&mut self) -> Result<()> {
        self.0.take()
    }

    #[wasm_bindgen(js_name = drop)]
    pub fn refuse(&mut self) -> Result<()> {
        self.0.drop()
    }

    pub fn resign(&mut self, #[wasm_bindgen(unchecked_param_type = "unknown")] rules: JsValue) -> Result<()> {
        let rules = Field::new(rules, "resignation", ErrorCode::BadOption);
        rules.check_keys(&["side", "points"])?;
        let points = rules.get("points").optional(|points| points.byte(1..=CHECKERS))?;
        self.0.resign_with(rules.get("side").optional(Field::side)?, points)
    }

    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&mut self) -> Result<()> {
        self.0.next_game()
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Turn[][]")]
    pub fn history(&self) -> Result<JsValue> {
        returned(&self.0.history())
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    #[wasm_bindgen(js_name = toMat)]
    pub fn to_mat(&self, #[wasm_bindgen(unchecked_param_type = "unknown")] names: JsValue) -> Result<String> {
        let names = Field::new(names, "names", ErrorCode::BadOption);
        names.check_keys(&["white", "black"])?;
        let name = |side| names.get(side).optional(Field::text).map(Option::unwrap_or_default);
        self.0.to_mat(BySide { white: &name("white")?, black: &name("black")? })
    }
}

#[wasm_bindgen(js_name = Imported)]
pub struct JsImported(Imported);

#[wasm_bindgen(js_class = Imported)]
impl JsImported {
    #[wasm_bindgen(unchecked_return_type = "Data.BySide<string>")]
    pub fn names(&self) -> Result<JsValue> {
        returned(&self.0.names)
    }

    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings.iter().map(ToString::to_string).collect()
    }

    /// Consumes the import, so its names and warnings must be read first.
    #[wasm_bindgen(js_name = intoGame)]
    pub fn into_game(self) -> JsGame {
        JsGame(self.0.game)
    }
}

fn read_step(step: &Field) -> Result<AskedStep> {
    Ok((step.get("from").point()?, step.get("to").point()?, step.get("die").optional(Field::die)?))
}
