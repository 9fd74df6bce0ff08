//! Reads a [`Value`] into any type that derives `Deserialize`.
//!
//! `serde_wasm_bindgen::from_value` does the same, but words its errors, and so links Rust's formatting of floats and its
//! Unicode tables into the page's first download. The error here has no words, which suits the page's own messages. What
//! a player or a program may get wrong is read with [`Field`](super::Field), which names the fault.

use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};

use super::Value;

/// The value does not have the shape of the type that was asked for.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the value has the wrong shape")]
pub struct WrongShape;

impl de::Error for WrongShape {
    fn custom<T>(_message: T) -> Self {
        Self
    }
}

type Result<T> = std::result::Result<T, WrongShape>;

impl Value {
    /// An enum takes the least code in serde's default form, or with `tag` and `content`. With `tag` alone it is read
    /// through a buffer, at several times the code. A field cannot have an `alias`.
    pub fn read<T: DeserializeOwned>(self) -> Result<T> {
        T::deserialize(self)
    }

    fn as_map(&self) -> Result<MapDeserializer<'static, std::vec::IntoIter<(String, Self)>, WrongShape>> {
        Ok(MapDeserializer::new(self.entries().ok_or(WrongShape)?.into_iter()))
    }

    fn fields(&self, names: &[&str]) -> Option<Vec<Self>> {
        self.is_object().then(|| names.iter().map(|name| self.field(name)).collect())
    }

    fn into_variant(self) -> Result<(String, Self)> {
        if let Some(name) = self.text() {
            return Ok((name, Self::of(&())));
        }
        let [variant] = self.entries().and_then(|entries| <[_; 1]>::try_from(entries).ok()).ok_or(WrongShape)?;
        Ok(variant)
    }

    fn as_integer(&self) -> Result<i64> {
        self.number().filter(|&number| number as i64 as f64 == number).map(|number| number as i64).ok_or(WrongShape)
    }
}

impl IntoDeserializer<'_, WrongShape> for Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Makes each of the methods on the left call the one on the right. Were they all to call `deserialize_any`, every type
/// would carry the code for every kind of value.
macro_rules! forward {
    ($($($method:ident($($unused:ty),*))+ => $target:ident;)+) => {$($(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value> {
            self.$target(visitor)
        }
    )+)+};
}

impl<'de> Deserializer<'de> for Value {
    type Error = WrongShape;

    forward! {
        deserialize_i8() deserialize_i16() deserialize_i32() => deserialize_i64;
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() => deserialize_i64;
        deserialize_f32() => deserialize_f64;
        deserialize_char() deserialize_str() deserialize_identifier() => deserialize_string;
        deserialize_bytes() deserialize_byte_buf() => deserialize_seq;
        deserialize_tuple(usize) deserialize_tuple_struct(&str, usize) => deserialize_seq;
        deserialize_unit_struct(&str) deserialize_ignored_any() => deserialize_unit;
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.is_nothing() {
            visitor.visit_unit()
        } else if self.flag().is_some() {
            self.deserialize_bool(visitor)
        } else if let Ok(integer) = self.as_integer() {
            visitor.visit_i64(integer)
        } else if self.number().is_some() {
            self.deserialize_f64(visitor)
        } else if self.text_length().is_some() {
            self.deserialize_string(visitor)
        } else if let Ok(map) = self.as_map() {
            visitor.visit_map(map)
        } else {
            self.deserialize_seq(visitor)
        }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.flag().ok_or(WrongShape)?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i64(self.as_integer()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.number().ok_or(WrongShape)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_string(self.text().ok_or(WrongShape)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.is_nothing() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        Items::visit(self.items(u32::MAX), visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_map(self.as_map()?)
    }

    /// A struct is handed its fields in order, since the derived code for that is half the size of the code for a map.
    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, names: &[&str], visitor: V) -> Result<V::Value> {
        Items::visit(self.fields(names), visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(self)
    }
}

/// The items of a list, or the fields of a struct.
struct Items(std::vec::IntoIter<Value>);

impl Items {
    fn visit<'de, V: Visitor<'de>>(items: Option<Vec<Value>>, visitor: V) -> Result<V::Value> {
        let mut items = Self(items.ok_or(WrongShape)?.into_iter());
        let visited = visitor.visit_seq(&mut items);
        if items.0.len() == 0 { visited } else { Err(WrongShape) }
    }
}

impl<'de> de::SeqAccess<'de> for Items {
    type Error = WrongShape;

    fn next_element_seed<S: de::DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some(item) = self.0.next() else { return Ok(None) };
        let is_missing = item.is_nothing();
        match seed.deserialize(item) {
            // A missing field may have a default.
            Err(WrongShape) if is_missing => Ok(None),
            read => read.map(Some),
        }
    }
}

/// A variant is its name, or an object with the name as its one key.
impl<'de> de::EnumAccess<'de> for Value {
    type Error = WrongShape;
    type Variant = Self;

    fn variant_seed<S: de::DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self)> {
        let (name, content) = self.into_variant()?;
        Ok((seed.deserialize(name.into_deserializer())?, content))
    }
}

impl<'de> de::VariantAccess<'de> for Value {
    type Error = WrongShape;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: de::DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: &[&str], visitor: V) -> Result<V::Value> {
        Items::visit(self.fields(names), visitor)
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Message {
        Roll,
        Pick(Option<u8>),
        Drag(f32, f32),
        Start {
            names: Vec<String>,
            is_rated: Option<bool>,
            #[serde(default)]
            level: u8,
        },
    }

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(tag = "type")]
    enum Tagged {
        Score { points: [i32; 2], share: f64, name: Option<String>, is_final: bool },
    }

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(tag = "type", content = "with")]
    enum WithContent {
        Undo,
        Tap(u8),
        Move { to: u8 },
    }

    fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
        Value::parse(text).unwrap().read()
    }

    #[test]
    fn a_value_is_read_as_serde_json_reads_it() {
        let messages =
            r#"["roll", {"pick": 3}, {"pick": null}, {"drag": [1, 2.5]}, {"start": {"names": ["a"], "x": [1]}}]"#;
        assert_eq!(read::<Vec<Message>>(messages), Ok(serde_json::from_str(messages).unwrap()));
        let tagged = r#"{"points": [-1, 2], "type": "Score", "share": 0.5, "name": null, "is_final": true}"#;
        assert_eq!(read::<Tagged>(tagged), Ok(serde_json::from_str(tagged).unwrap()));
        let with_content = r#"[{"type": "Undo"}, {"with": 1, "type": "Tap"}, {"type": "Move", "with": {"to": 2}}]"#;
        assert_eq!(read::<Vec<WithContent>>(with_content), Ok(serde_json::from_str(with_content).unwrap()));
    }

    #[test]
    fn a_value_of_another_shape_is_refused() {
        let numbers = [r#"{"pick": 256}"#, r#"{"pick": -1}"#, r#"{"pick": 1.5}"#, r#"{"pick": "1"}"#];
        let variants = ["null", "{}", r#""fly""#, r#""drag""#, r#"{"pick": 1, "roll": null}"#];
        let contents = [r#"{"drag": [1]}"#, r#"{"drag": [1, 2, 3]}"#, r#"{"start": {}}"#, r#"{"start": []}"#];
        for text in [&numbers[..], &variants, &contents].concat() {
            assert_eq!(read::<Message>(text), Err(WrongShape), "{text}");
        }
    }
}
