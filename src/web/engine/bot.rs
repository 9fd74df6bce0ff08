//! The opponent and the coach, for JavaScript. The page puts its requests to them in a worker.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::game::JsGame;
use crate::bot::{Bot, Level, MOST_PLIES};
use crate::coach::Request;
use crate::error::{ErrorCode, Fault, NetFault, Result};
use crate::json::Field;
use crate::web::convert::to_js;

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
        let options = Field::new(options, "options", ErrorCode::BadOption);
        options.check_keys(&["plies"])?;
        let plies = options.get("plies").optional(|plies| plies.byte(0..=MOST_PLIES))?;
        Ok(to_js(&self.0.analyse(&game.0, plies.unwrap_or(USUAL_PLIES))?))
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Move")]
    pub fn choose(
        &mut self,
        game: &JsGame,
        #[wasm_bindgen(unchecked_param_type = "unknown")] level: JsValue,
    ) -> Result<JsValue> {
        let level = Field::new(level, "level", ErrorCode::BadOption).byte(Level::NUMBERS)?;
        Ok(to_js(&self.0.choose(&game.0, level)?))
    }

    /// Answers one of the table's requests. A search that may be cut short takes about `milliseconds` at most.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn respond(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] request: JsValue,
        milliseconds: f64,
    ) -> Result<JsValue> {
        let request = Request::read(&Field::new(request, "request", ErrorCode::BadOption))?;
        let deadline = Date::now() + milliseconds;
        Ok(to_js(&self.0.respond(&request, &mut || Date::now() < deadline)?))
    }
}
