//! The exports of the engine's wasm.

mod bot;
mod game;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as Data from "./engine.js";"#;
