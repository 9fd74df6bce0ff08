//! The app, for the element: one method that takes a message, and others that only read.

use js_sys::Date;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::app::{App, Attributes, Clock, View};
use crate::board::BoardLabels;
use crate::notation::read_die;
use crate::rules::Die;
use crate::wasm::convert::{JsResult, attribute_reader, from_js, returned};

const MINUTE_MS: f64 = 60_000.0;
const DAY_MS: f64 = 86_400_000.0;
const CLOCK: Clock = Clock {
    now: Date::now,
    today: || ((Date::now() - Date::new_0().get_timezone_offset() * MINUTE_MS) / DAY_MS) as u32,
};

#[wasm_bindgen(js_name = App)]
pub struct JsApp {
    pub(super) app: App,
    /// What the page was last given, so that it is not given the same again at every frame.
    view: Option<View>,
    labels: Option<BoardLabels>,
}

#[wasm_bindgen(js_class = App)]
impl JsApp {
    /// If an attribute is wrong, the error has its name as `attribute`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Record<string, string | null>")] attributes: JsValue,
    ) -> JsResult<JsApp> {
        Ok(Self { app: App::new(Attributes::read(&attribute_reader(attributes))?, CLOCK)?, view: None, labels: None })
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Effect[]")]
    pub fn update(&mut self, #[wasm_bindgen(unchecked_param_type = "Data.Message")] message: JsValue) -> JsResult {
        returned(&self.app.update(from_js(message)?)?)
    }

    /// The view, or `null` if it is the same as at the last call.
    #[wasm_bindgen(js_name = changedView, unchecked_return_type = "Data.View | null")]
    pub fn changed_view(&mut self) -> JsResult {
        if_changed(&mut self.view, self.app.view())
    }

    /// The board's labels, or `null` if they are the same as at the last call.
    #[wasm_bindgen(js_name = changedLabels, unchecked_return_type = "Data.BoardLabels | null")]
    pub fn changed_labels(&mut self) -> JsResult {
        if_changed(&mut self.labels, self.app.table().labels())
    }

    /// The game attributes as one text, which is empty if there are none.
    pub fn signature(&self) -> String {
        self.app.signature().into()
    }

    pub fn record(&self) -> String {
        self.app.record()
    }

    pub fn export(&self, records: Vec<String>) -> String {
        self.app.export(&records)
    }

    #[wasm_bindgen(unchecked_return_type = "Data.State")]
    pub fn state(&self) -> JsResult {
        returned(&self.app.state())
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Menu")]
    pub fn menu(&self) -> JsResult {
        returned(&self.app.menu())
    }

    #[wasm_bindgen(unchecked_return_type = "Data.FormView | null")]
    pub fn form(&self) -> JsResult {
        returned(&self.app.form())
    }

    #[wasm_bindgen(js_name = gameOver, unchecked_return_type = "Data.GameOver | null")]
    pub fn game_over(&self) -> JsResult {
        returned(&self.app.game_over())
    }

    #[wasm_bindgen(js_name = scoreSheet, unchecked_return_type = "Data.ScoreSheet")]
    pub fn score_sheet(&self) -> JsResult {
        returned(&self.app.score_sheet())
    }

    #[wasm_bindgen(js_name = reviewSummary, unchecked_return_type = "Data.ReviewSummary")]
    pub fn review_summary(&self, game: Option<usize>) -> JsResult {
        returned(&self.app.review_summary(game))
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Course")]
    pub fn course(&self, #[wasm_bindgen(unchecked_param_type = "Data.Variant")] variant: JsValue) -> JsResult {
        returned(&self.app.course(from_js(variant)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Cafe")]
    pub fn cafe(&self, #[wasm_bindgen(unchecked_param_type = "Data.Variant")] variant: JsValue) -> JsResult {
        returned(&self.app.cafe(from_js(variant)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Results[]")]
    pub fn results(&self) -> JsResult {
        returned(&self.app.results())
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Shareable")]
    pub fn shareable(&self) -> JsResult {
        returned(&self.app.shareable())
    }

    #[wasm_bindgen(js_name = pictureFacts, unchecked_return_type = "Data.PictureFacts")]
    pub fn picture_facts(&self, #[wasm_bindgen(js_name = showsMove)] shows_move: bool) -> JsResult {
        returned(&self.app.picture_facts(shows_move))
    }
}

fn if_changed<T: PartialEq + Serialize>(last: &mut Option<T>, value: T) -> JsResult {
    returned(&(last.as_ref() != Some(&value)).then(|| &*last.insert(value)))
}

/// The die that a key stands for, in any script.
#[wasm_bindgen(js_name = dieOfKey)]
pub fn die_of_key(key: &str) -> Option<u8> {
    read_die(key).map(Die::pips)
}
