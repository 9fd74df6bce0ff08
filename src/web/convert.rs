//! Values crossing the boundary. Arguments arrive as `JsValue` and are read as fields, since wasm-bindgen's own
//! conversions wrap numbers round and can trap on the wrong type.

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::error::Error;
use crate::json::Value;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        _ = Reflect::set(&thrown, &"code".into(), &error.code().as_str().into());
        thrown.into()
    }
}

pub fn to_js(data: &impl Serialize) -> JsValue {
    Value::of(data).into()
}
