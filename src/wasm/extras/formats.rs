//! IDs and the files that are saved, for the page. Each function forwards to `crate::formats` or `crate::library`.

use wasm_bindgen::prelude::*;

use crate::coach::Fairness;
use crate::error::Result;
use crate::formats::{self, SharedPosition};
use crate::game::Game;
use crate::library;
use crate::wasm::convert::{JsResult, attribute_reader, from_js, returned};

/// If an attribute is wrong, the error has its name as `attribute`.
#[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
pub fn resolve(
    #[wasm_bindgen(unchecked_param_type = "Record<string, string | null>")] attributes: JsValue,
) -> JsResult {
    returned(&formats::resolve(&attribute_reader(attributes))?)
}

#[wasm_bindgen(js_name = positionIn, unchecked_return_type = "Data.TextContents | null")]
pub fn position_in(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Partial<Data.PositionDefaults>")] defaults: JsValue,
) -> JsResult {
    returned(&library::position_in(text, &from_js(defaults)?)?)
}

#[wasm_bindgen(js_name = toMat)]
pub fn to_mat(record: &str) -> Result<String> {
    library::to_mat(record)
}

#[wasm_bindgen(unchecked_return_type = "Data.Fairness")]
pub fn fairness(record: &str) -> JsResult {
    returned(&Fairness::of(&Game::load(record)?))
}

#[wasm_bindgen(js_name = sharedPosition, unchecked_return_type = "Data.SharedPosition")]
pub fn shared_position(save: &str) -> JsResult {
    returned(&SharedPosition::of(&Game::load(save)?))
}

#[wasm_bindgen(js_name = publishedMatch, unchecked_return_type = "Data.PublishedMatch")]
pub fn published_match(record: &str, #[wasm_bindgen(js_name = levelNames)] level_names: Vec<String>) -> JsResult {
    returned(&library::PublishedMatch::of(record, &level_names)?)
}
