//! Values crossing the boundary. Arguments arrive as `JsValue` and are checked here, since wasm-bindgen's own conversions
//! wrap numbers round and can trap on the wrong type.

use js_sys::{Array, JsString, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};

use crate::error::{Error, ErrorCode, MAX_TEXT_CHARS, Result};
use crate::rules::{Dice, Side};

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        _ = Reflect::set(&thrown, &"code".into(), &error.code().as_str().into());
        thrown.into()
    }
}

/// Plain objects, with `null` for nothing.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_else(JsValue::from)
}

/// An argument, or a part of one, with the name and the code by which to refuse it.
pub struct Argument<'a> {
    value: JsValue,
    name: &'a str,
    code: ErrorCode,
}

impl<'a> Argument<'a> {
    pub fn new(value: JsValue, name: &'a str, code: ErrorCode) -> Self {
        Self { value, name, code }
    }

    pub fn must_be(&self, expected: &str) -> Error {
        let found = match self.value.as_f64().is_some_and(|number| !number.is_finite()) {
            true => None,
            false => js_sys::JSON::stringify(&self.value).ok().and_then(|text| text.as_string()),
        };
        let found = found.map(|text| format!(", not {}", text.chars().take(40).collect::<String>()));
        self.code.because(format!("{} must be {expected}{}", self.name, found.unwrap_or_default()))
    }

    /// Reads the argument unless it was left out.
    pub fn optional<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        if self.value.is_undefined() || self.value.is_null() { Ok(None) } else { read(self).map(Some) }
    }

    pub fn field(&self, name: &'a str) -> Self {
        Self::new(Reflect::get(&self.value, &name.into()).unwrap_or_default(), name, self.code)
    }

    /// Refuses anything but nothing, or an object whose keys are all `known`.
    pub fn check_keys(&self, known: &[&str]) -> Result<()> {
        let keys = self.optional(|_| match self.value.is_object() && !Array::is_array(&self.value) {
            true => Ok(Object::keys(self.value.unchecked_ref::<Object>())),
            false => Err(self.must_be("an object")),
        })?;
        let mut keys = keys.iter().flat_map(Array::iter).filter_map(|key| key.as_string());
        match keys.find(|key| !known.contains(&key.as_str())) {
            Some(key) => Err(self.code.because(format!("\"{key}\" is no option; they are {}", known.join(", ")))),
            None => Ok(()),
        }
    }

    /// The length of a string in UTF-16 units, which is known without copying it.
    pub fn text_length(&self) -> Option<usize> {
        self.value.dyn_ref::<JsString>().map(|text| text.length() as usize)
    }

    pub fn long_text(&self) -> Result<String> {
        self.value.as_string().ok_or_else(|| self.must_be("text"))
    }

    pub fn text(&self) -> Result<String> {
        // A character is at most two units. The exact count is made where the text is read.
        match self.text_length() {
            Some(length) if length > 2 * MAX_TEXT_CHARS => Err(crate::error::too_long(self.name)),
            _ => self.long_text(),
        }
    }

    pub fn flag(&self) -> Result<bool> {
        Ok(self.optional(|_| self.value.as_bool().ok_or_else(|| self.must_be("true or false")))?.unwrap_or(false))
    }

    pub fn number(&self) -> Result<f64> {
        self.value.as_f64().filter(|number| number.is_finite()).ok_or_else(|| self.must_be("a number"))
    }

    /// A whole number that `make` accepts.
    pub fn whole<T>(&self, expected: &str, make: impl FnOnce(u8) -> Option<T>) -> Result<T> {
        let byte = self.value.as_f64().filter(|&number| f64::from(number as u8) == number);
        byte.and_then(|number| make(number as u8)).ok_or_else(|| self.must_be(expected))
    }

    /// The items of an array of at most `longest`.
    pub fn items(&self, longest: u32, expected: &str) -> Result<Vec<Self>> {
        let array = self.value.dyn_ref::<Array>().filter(|array| array.length() <= longest);
        let array = array.ok_or_else(|| self.must_be(expected))?;
        Ok(array.iter().map(|item| Self::new(item, self.name, self.code)).collect())
    }

    pub fn pair(&self, expected: &str) -> Result<[u8; 2]> {
        let numbers = match &self.items(2, expected)?[..] {
            [one, other] => one.whole("", Some).ok().zip(other.whole("", Some).ok()),
            _ => None,
        };
        numbers.map(<[u8; 2]>::from).ok_or_else(|| self.must_be(expected))
    }

    pub fn dice(&self) -> Result<Dice> {
        const EXPECTED: &str = "two dice from 1 to 6, as in [6, 5]";
        let dice = Self::new(self.value.clone(), self.name, ErrorCode::BadDice);
        dice.pair(EXPECTED)?.try_into().map_err(|_| dice.must_be(EXPECTED))
    }

    pub fn side(&self) -> Result<Side> {
        self.value.as_string().and_then(|name| Side::named(&name)).ok_or_else(|| self.must_be("white or black"))
    }
}
