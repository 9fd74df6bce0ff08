//! A JavaScript value. Only the parts that are asked for are read, so a huge or circular value costs nothing.

use js_sys::{Array, JSON, JsString, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};

pub struct Value(JsValue);

pub fn to_text(data: &impl Serialize) -> String {
    Value::of(data).written().unwrap_or_default()
}

impl Value {
    /// Converts `data` to plain objects, with `null` for `None`.
    pub fn of(data: &impl Serialize) -> Self {
        Self(data.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_else(JsValue::from))
    }

    pub fn parse(text: &str) -> Option<Self> {
        JSON::parse(text).ok().map(Self)
    }

    /// The value as JSON text, or `None` if JSON cannot hold it.
    pub fn written(&self) -> Option<String> {
        let is_writable = self.number().is_none_or(f64::is_finite);
        JSON::stringify(&self.0).ok().filter(|_| is_writable)?.as_string()
    }

    pub fn is_nothing(&self) -> bool {
        self.0.is_null() || self.0.is_undefined()
    }

    pub fn flag(&self) -> Option<bool> {
        self.0.as_bool()
    }

    pub fn number(&self) -> Option<f64> {
        self.0.as_f64()
    }

    pub fn text(&self) -> Option<String> {
        self.0.as_string()
    }

    /// The length of a string in UTF-16 units, which are known without copying the text.
    pub fn text_length(&self) -> Option<usize> {
        self.0.dyn_ref::<JsString>().map(|text| text.length() as usize)
    }

    pub fn items(&self, most: u32) -> Option<Vec<Self>> {
        Some(self.0.dyn_ref::<Array>().filter(|items| items.length() <= most)?.iter().map(Self).collect())
    }

    pub fn keys(&self) -> Option<Vec<String>> {
        let object = (self.0.is_object() && !Array::is_array(&self.0)).then(|| self.0.unchecked_ref::<Object>())?;
        Some(Object::keys(object).iter().filter_map(|key| key.as_string()).collect())
    }

    pub fn field(&self, name: &str) -> Self {
        Self(Reflect::get(&self.0, &name.into()).unwrap_or_default())
    }
}

impl From<JsValue> for Value {
    fn from(value: JsValue) -> Self {
        Self(value)
    }
}

impl From<Value> for JsValue {
    fn from(value: Value) -> Self {
        value.0
    }
}
