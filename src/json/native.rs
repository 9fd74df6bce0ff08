//! The native `Value`, which wraps a `serde_json::Value`.

use serde::Serialize;

pub struct Value(serde_json::Value);

/// Our own types hold no map with keys that JSON would refuse, so writing cannot fail.
pub fn to_text(data: &impl Serialize) -> String {
    serde_json::to_string(data).unwrap_or_default()
}

impl Value {
    pub fn of(data: &impl Serialize) -> Self {
        Self(serde_json::to_value(data).unwrap_or_default())
    }

    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().map(Self)
    }

    pub fn written(&self) -> Option<String> {
        Some(self.0.to_string())
    }

    pub fn is_nothing(&self) -> bool {
        self.0.is_null()
    }

    pub fn flag(&self) -> Option<bool> {
        self.0.as_bool()
    }

    pub fn number(&self) -> Option<f64> {
        self.0.as_f64()
    }

    pub fn text(&self) -> Option<String> {
        self.0.as_str().map(String::from)
    }

    /// A string's length in UTF-16 units, as JavaScript counts it.
    pub fn text_length(&self) -> Option<usize> {
        self.0.as_str().map(|text| text.encode_utf16().count())
    }

    pub fn items(&self, most: u32) -> Option<Vec<Self>> {
        let items = self.0.as_array().filter(|items| items.len() <= most as usize)?;
        Some(items.iter().cloned().map(Self).collect())
    }

    pub fn keys(&self) -> Option<Vec<String>> {
        Some(self.0.as_object()?.keys().cloned().collect())
    }

    pub fn field(&self, name: &str) -> Self {
        Self(self.0[name].clone())
    }
}
