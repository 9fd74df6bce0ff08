//! The exports of the wasm in the page's worker, which runs the bot and the coach.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::convert::returned;
use crate::bot::Bot;
use crate::coach::Request;
use crate::error::{ErrorCode, Expected, Result};
use crate::json::Value;

#[wasm_bindgen]
pub struct BotWorker(Bot);

#[wasm_bindgen]
impl BotWorker {
    #[wasm_bindgen(constructor)]
    pub fn new(net: &[u8]) -> Result<BotWorker> {
        Bot::from_bytes(net).map(Self)
    }

    /// Answers one of the app's requests. A search that may be cut short stops after about `milliseconds`.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn respond(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] request: JsValue,
        milliseconds: f64,
    ) -> Result<JsValue> {
        let request: Request =
            Value::from(request).read().map_err(|_| ErrorCode::BadOption.must_be("request", Expected::Object, None))?;
        let deadline = Date::now() + milliseconds;
        returned(&self.0.respond(&request, &mut || Date::now() < deadline)?)
    }
}
