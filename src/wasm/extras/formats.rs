//! Files and IDs, for the page. Each function forwards to `crate::formats` or `crate::library`.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use crate::coach::Fairness;
use crate::error::Result;
use crate::formats::{self, SharedPosition};
use crate::game::Game;
use crate::library::{self, Import};
use crate::wasm::convert::{JsResult, attribute_reader, from_js, returned};

/// The text of a file, in whatever encoding it was saved. `language` is the hint for that.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], language: &str) -> String {
    formats::decode(bytes, language)
}

#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(start: &str, bytes: f64) -> Result<()> {
    library::check_file_size(start, bytes as usize)
}

/// If an attribute is wrong, the error has its name as `attribute`.
#[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
pub fn resolve(
    #[wasm_bindgen(unchecked_param_type = "Record<string, string | null>")] attributes: JsValue,
) -> JsResult {
    returned(&formats::resolve(&attribute_reader(attributes))?)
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

#[wasm_bindgen(js_name = Import)]
pub struct JsImport(Import);

#[wasm_bindgen(js_class = Import)]
impl JsImport {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Import::new(Date::now()))
    }

    #[wasm_bindgen(unchecked_return_type = "Data.TextContents")]
    pub fn add(
        &mut self,
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "Partial<Data.PositionDefaults>")] defaults: JsValue,
    ) -> JsResult {
        returned(&self.0.add(text, &from_js(defaults)?)?)
    }

    #[wasm_bindgen(js_name = checkSome)]
    pub fn check_some(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.Owner")] owner: JsValue,
    ) -> JsResult<usize> {
        Ok(self.0.check_some(from_js(owner)?))
    }

    pub fn commitments(&self) -> Vec<String> {
        self.0.commitments()
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Merged")]
    pub fn merge(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Data.StoredMatch[]")] stored: JsValue,
        journal: Option<String>,
    ) -> JsResult {
        returned(&self.0.merge(from_js(stored)?, journal.as_deref())?)
    }
}
