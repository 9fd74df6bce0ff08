//! What JavaScript sees, and the canvas painter. Nothing else in the crate knows the browser.
//! The TypeScript declarations of these exports are in `www/engine/wasm.d.ts`.

mod bot;
mod convert;
mod game;
mod paint;
mod table;

use wasm_bindgen::prelude::*;

/// No input should cause a panic. If one ever does, the console says where.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
