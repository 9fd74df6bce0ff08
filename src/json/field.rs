//! Reads untrusted JSON values as Rust types. An error is a typed `Fault` that names the field, which the page can word
//! in any language. Messages from our own code use derived `Deserialize` instead.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Value;
use crate::error::{Error, ErrorCode, Expected, Fault, MAX_TEXT_CHARS, Result, excerpt};
use crate::rules::{BySide, Dice, Die, Point, Side, Variant};

/// A JSON value, with the name and the error code to report if it is wrong.
pub struct Field {
    value: Value,
    name: &'static str,
    code: ErrorCode,
}

impl Field {
    pub fn new(value: impl Into<Value>, name: &'static str, code: ErrorCode) -> Self {
        Self { value: value.into(), name, code }
    }

    pub fn get(&self, name: &'static str) -> Self {
        Self::new(self.value.field(name), name, self.code)
    }

    pub fn require(&self, name: &'static str) -> Result<Self> {
        let field = self.get(name);
        if field.value.is_nothing() { Err(self.code.because(Fault::Missing { name })) } else { Ok(field) }
    }

    pub fn must_be(&self, expected: Expected) -> Error {
        self.code.must_be(self.name, expected, self.value.written().as_deref())
    }

    /// Applies `read`, or returns `None` if the value is null or missing.
    pub fn optional<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        if self.value.is_nothing() { Ok(None) } else { read(self).map(Some) }
    }

    /// Accepts only a missing value, or an object whose keys are all `known`.
    pub fn check_keys(&self, known: &[&'static str]) -> Result<()> {
        let keys = self.optional(|_| self.value.keys().ok_or_else(|| self.must_be(Expected::Object)))?;
        match keys.into_iter().flatten().find(|key| !known.contains(&key.as_str())) {
            Some(name) => Err(self.code.because(Fault::NoSuchOption { name: excerpt(&name), known: known.into() })),
            None => Ok(()),
        }
    }

    pub fn text_length(&self) -> Option<usize> {
        self.value.text_length()
    }

    pub fn long_text(&self) -> Result<String> {
        self.value.text().ok_or_else(|| self.must_be(Expected::Text))
    }

    pub fn text(&self) -> Result<String> {
        self.text_within(MAX_TEXT_CHARS)
    }

    pub fn text_within(&self, most: usize) -> Result<String> {
        // A character is at most two UTF-16 units. The caller that parses the text checks the exact length.
        match self.text_length() {
            Some(length) if length > 2 * most => {
                Err(ErrorCode::TooLong.because(Fault::TooLong { name: self.name, most }))
            }
            _ => self.long_text(),
        }
    }

    /// Reads a boolean. A missing value is false.
    pub fn flag(&self) -> Result<bool> {
        Ok(self.optional(|_| self.value.flag().ok_or_else(|| self.must_be(Expected::Flag)))?.unwrap_or(false))
    }

    pub fn number(&self) -> Result<f64> {
        self.value.number().filter(|number| number.is_finite()).ok_or_else(|| self.must_be(Expected::Number))
    }

    pub fn whole(&self, range: RangeInclusive<u32>) -> Result<u32> {
        let whole =
            self.value.number().filter(|&number| f64::from(number as u32) == number).map(|number| number as u32);
        let expected = Expected::Whole { least: *range.start(), most: *range.end() };
        whole.filter(|whole| range.contains(whole)).ok_or_else(|| self.must_be(expected))
    }

    pub fn count(&self) -> Result<u32> {
        self.whole(0..=u32::MAX)
    }

    pub fn byte(&self, range: RangeInclusive<u8>) -> Result<u8> {
        Ok(self.whole((*range.start()).into()..=(*range.end()).into())? as u8)
    }

    /// Returns the index in `names` of this string.
    pub fn one_of(&self, names: &[&str]) -> Result<usize> {
        let given = self.text().ok();
        let choices = || names.iter().map(|&name| name.into()).collect();
        let index = names.iter().position(|&name| Some(name) == given.as_deref());
        index.ok_or_else(|| self.must_be(Expected::OneOf { choices: choices() }))
    }

    /// Returns the member of `all` that serializes to this string.
    pub fn among<T: Copy + Serialize>(&self, all: &[T]) -> Result<T> {
        let names: Vec<_> = all.iter().filter_map(|each| Value::of(each).text()).collect();
        Ok(all[self.one_of(&names.iter().map(String::as_str).collect::<Vec<_>>())?])
    }

    pub fn items(&self, most: u32) -> Result<Vec<Self>> {
        let items = self.value.items(most).ok_or_else(|| self.must_be(Expected::List { most }))?;
        Ok(items.into_iter().map(|item| Self::new(item, self.name, self.code)).collect())
    }

    pub fn list<T>(&self, read: impl Fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        self.items(u8::MAX.into())?.iter().map(read).collect()
    }

    pub fn by_side<T>(&self, read: impl Fn(&Self) -> Result<T>) -> Result<BySide<T>> {
        Ok(BySide { white: read(&self.get("white"))?, black: read(&self.get("black"))? })
    }

    pub fn side(&self) -> Result<Side> {
        Ok(Side::BOTH[self.one_of(&Side::BOTH.map(Side::name))?])
    }

    pub fn variant(&self) -> Result<Variant> {
        Ok(Variant::ALL[self.one_of(&Variant::ALL.map(Variant::name))?])
    }

    pub fn point(&self) -> Result<Point> {
        Ok(Point::new(self.byte(0..=Point::BAR.number())?).unwrap_or(Point::BAR))
    }

    pub fn die(&self) -> Result<Die> {
        Ok(Die::ALL[usize::from(self.byte(1..=6)? - 1)])
    }

    pub fn dice(&self) -> Result<Dice> {
        let dice = match self.items(2).as_deref() {
            Ok([one, other]) => one.die().ok().zip(other.die().ok()),
            _ => None,
        };
        let refused = || ErrorCode::BadDice.must_be(self.name, Expected::Roll, self.value.written().as_deref());
        dice.map(|(one, other)| Dice::new(one, other)).ok_or_else(refused)
    }
}
