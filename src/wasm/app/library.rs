//! The library's decisions, for the page's storage. Each function forwards to `crate::library`.

use wasm_bindgen::prelude::*;

use crate::library::{self, JournalUpdate, ListEntry};
use crate::wasm::convert::{JsResult, from_js, returned};

#[wasm_bindgen(unchecked_return_type = "Data.Placement")]
pub fn place(
    #[wasm_bindgen(unchecked_param_type = "Data.Save")] save: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Data.StoredMatch | undefined")] stored: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Data.StoredMatch | undefined")] copy: JsValue,
) -> JsResult {
    returned(&library::place(from_js(save)?, from_js(stored)?, from_js(copy)?))
}

#[wasm_bindgen(js_name = listEntry, unchecked_return_type = "Data.ListEntry")]
pub fn list_entry(id: String, record: &str) -> JsResult {
    returned(&ListEntry::of(id, record))
}

#[wasm_bindgen(js_name = mergeJournals, unchecked_return_type = "Data.JournalUpdate")]
pub fn merge_journals(stored: Option<String>, waiting: Vec<String>) -> JsResult {
    returned(&JournalUpdate::merging(stored.as_deref(), waiting))
}
