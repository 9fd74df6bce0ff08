//! Just enough JSON for saves. `serde_json`, with the float printing that it brings, would add a fifth to the download.

use std::fmt::{self, Write};

/// Deeper than any save, and shallow enough for any stack.
const DEEPEST: usize = 32;

#[derive(Debug, PartialEq)]
pub enum Json {
    Null,
    Flag(bool),
    /// As it was written.
    Number(String),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// The value, or the byte at which the text stops being JSON.
    pub fn parse(text: &str) -> Result<Self, usize> {
        let mut reader = Reader { rest: text };
        let value = reader.value(0).filter(|_| reader.rest.trim_ascii().is_empty());
        value.ok_or(text.len() - reader.rest.len())
    }

    pub fn object<const N: usize>(fields: [(&str, Self); N]) -> Self {
        Self::Object(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    /// An object's field, unless it is missing or null.
    pub fn field(&self, name: &str) -> Option<&Self> {
        let Self::Object(fields) = self else { return None };
        fields.iter().find(|(key, value)| key == name && !matches!(value, Self::Null)).map(|(_, value)| value)
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_flag(&self) -> Option<bool> {
        if let Self::Flag(flag) = self { Some(*flag) } else { None }
    }

    pub fn as_byte(&self) -> Option<u8> {
        if let Self::Number(digits) = self { digits.parse().ok() } else { None }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index: usize| if index == 0 { "" } else { "," };
        match self {
            Self::Null => f.write_str("null"),
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(digits) => f.write_str(digits),
            Self::Text(text) => write_text(f, text),
            Self::List(items) => {
                f.write_char('[')?;
                items.iter().enumerate().try_for_each(|(index, item)| write!(f, "{}{item}", comma(index)))?;
                f.write_char(']')
            }
            Self::Object(fields) => {
                f.write_char('{')?;
                for (index, (name, value)) in fields.iter().enumerate() {
                    f.write_str(comma(index))?;
                    write_text(f, name)?;
                    write!(f, ":{value}")?;
                }
                f.write_char('}')
            }
        }
    }
}

fn write_text(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    f.write_char('"')?;
    text.chars().try_for_each(|c| match c {
        '"' | '\\' => write!(f, "\\{c}"),
        ..' ' => write!(f, "\\u{:04x}", c as u8),
        _ => f.write_char(c),
    })?;
    f.write_char('"')
}

struct Reader<'a> {
    rest: &'a str,
}

impl Reader<'_> {
    fn take(&mut self, word: &str) -> bool {
        self.rest.trim_ascii_start().strip_prefix(word).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        Some(if depth > DEEPEST {
            return None;
        } else if self.take("null") {
            Json::Null
        } else if self.take("true") {
            Json::Flag(true)
        } else if self.take("false") {
            Json::Flag(false)
        } else if self.take("\"") {
            Json::Text(self.text()?)
        } else if self.take("[") {
            Json::List(self.items("]", |reader| reader.value(depth + 1))?)
        } else if self.take("{") {
            Json::Object(self.items("}", |reader| {
                let name = reader.take("\"").then(|| reader.text())??;
                Some((name, reader.take(":").then(|| reader.value(depth + 1))??))
            })?)
        } else {
            let start = self.rest.trim_ascii_start();
            let length = start.bytes().take_while(|byte| b"0123456789+-.eE".contains(byte)).count();
            let (number, rest) = start.split_at_checked(length).filter(|_| length > 0)?;
            self.rest = rest;
            Json::Number(number.into())
        })
    }

    fn items<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while !self.take(close) {
            items.push((items.is_empty() || self.take(",")).then(|| item(self))??);
        }
        Some(items)
    }

    /// The rest of a string, after its opening quote.
    fn text(&mut self) -> Option<String> {
        let (mut chars, mut units) = (self.rest.chars(), Vec::new());
        loop {
            match chars.next()? {
                '"' => break,
                '\\' => units.push(match chars.next()? {
                    'u' => (0..4).try_fold(0, |unit, _| Some(unit << 4 | chars.next()?.to_digit(16)? as u16))?,
                    'b' => 8,
                    't' => 9,
                    'n' => 10,
                    'f' => 12,
                    'r' => 13,
                    c @ ('"' | '\\' | '/') => c as u16,
                    _ => return None,
                }),
                c => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
            }
        }
        self.rest = chars.as_str();
        String::from_utf16(&units).ok()
    }
}
