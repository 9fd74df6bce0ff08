//! The exports of the table's wasm, and the canvas painter.

mod board_painter;
mod paint;
mod sitting;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as Data from "./table.js";"#;
