//! JSON, by the platform's own means: the browser's in the wasm, where arguments are JavaScript's values already, and
//! `serde_json` everywhere else. One set of readers serves a call's arguments and a save.

mod field;
#[cfg_attr(all(feature = "wasm", target_arch = "wasm32"), path = "browser.rs")]
#[cfg_attr(not(all(feature = "wasm", target_arch = "wasm32")), path = "native.rs")]
mod value;

pub use field::Field;
pub use value::{Value, to_text};
