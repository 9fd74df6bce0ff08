//! Turns a file's bytes into text, for the page.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn decode(bytes: &[u8], language: &str) -> String {
    crate::notation::decode(bytes, language)
}
