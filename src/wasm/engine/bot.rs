//! The `Bot` class of `engine.js`.

use wasm_bindgen::prelude::*;

use super::game::JsGame;
use crate::bot::{Bot, Level, MOST_PLIES};
use crate::error::{ErrorCode, Fault, NetFault, Result};
use crate::json::Field;
use crate::wasm::convert::returned;

const USUAL_PLIES: u8 = 2;

#[wasm_bindgen(js_name = Bot)]
pub struct JsBot(Bot);

#[wasm_bindgen(js_class = Bot)]
impl JsBot {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Data.Variant")] variant: &str, net: &[u8]) -> Result<JsBot> {
        let bot = Bot::from_bytes(net)?;
        let (plays, asked) = (bot.variant(), variant.parse()?);
        match plays == asked {
            true => Ok(Self(bot)),
            false => Err(ErrorCode::BadNet.because(Fault::BadNet { cause: NetFault::OtherGame { plays, asked } })),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Data.AnalysedMove[]")]
    pub fn analyse(
        &mut self,
        game: &JsGame,
        #[wasm_bindgen(unchecked_param_type = "unknown")] options: JsValue,
    ) -> Result<JsValue> {
        returned(&self.0.analyse(&game.0, read_plies(options)?)?)
    }

    #[wasm_bindgen(js_name = analyseCube, unchecked_return_type = "Data.CubeAnalysis")]
    pub fn analyse_cube(
        &mut self,
        game: &JsGame,
        #[wasm_bindgen(unchecked_param_type = "unknown")] options: JsValue,
    ) -> Result<JsValue> {
        returned(&self.0.analyse_cube(&game.0, read_plies(options)?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Data.BySide<Data.Performance>")]
    pub fn review(&mut self, game: &JsGame) -> Result<JsValue> {
        returned(&self.0.review(&game.0)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Move")]
    pub fn choose(
        &mut self,
        game: &JsGame,
        #[wasm_bindgen(unchecked_param_type = "unknown")] level: JsValue,
    ) -> Result<JsValue> {
        let level = Field::new(level, "level", ErrorCode::BadOption).byte(Level::NUMBERS)?;
        returned(&self.0.choose(&game.0, level)?)
    }
}

fn read_plies(options: JsValue) -> Result<u8> {
    let options = Field::new(options, "options", ErrorCode::BadOption);
    options.check_keys(&["plies"])?;
    Ok(options.get("plies").optional(|plies| plies.byte(0..=MOST_PLIES))?.unwrap_or(USUAL_PLIES))
}
