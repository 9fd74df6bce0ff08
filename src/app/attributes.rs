//! The match that an element's attributes ask for, read as people type them.

use serde::Serialize;

use crate::error::{BadAttribute, ErrorCode, Result};
use crate::game::{MatchStart, OPTIONS, OptionMap, OptionValue, Switch};
use crate::json::{Field, Value, to_text};
use crate::library::{Players, Seat};
use crate::notation::Heading;

type Read = fn(&mut Attributes, &str) -> Result<OptionValue>;

/// The attributes that are not options of the engine. They are read after the options.
pub const OTHER_ATTRIBUTES: [(&str, Read); 6] = [
    ("opponent", |attributes, text| {
        typed("opponent", text, |field| Seat::read(field).map(|it| attributes.players.opponent = it))
    }),
    ("side", |attributes, text| typed("side", text, |field| field.side().map(|side| attributes.players.side = side))),
    ("rolled", |attributes, text| switch(text, &mut attributes.start.is_rolled)),
    ("doubled", |attributes, text| {
        let given = switch(text, &mut attributes.start.is_doubled)?;
        attributes.start.game().map(|_| given)
    }),
    ("mode", |attributes, text| {
        typed("mode", text, |field| field.among(&ElementMode::ALL).map(|it| attributes.mode = it))
    }),
    ("answer", |attributes, text| {
        attributes.answer = (!text.trim().is_empty()).then(|| text.into());
        Ok(OptionValue::Nothing)
    }),
];

fn typed(name: &'static str, text: &str, take: impl FnOnce(&Field) -> Result<()>) -> Result<OptionValue> {
    let value = OptionValue::typed(text);
    take(&Field::new(Value::of(&value), name, ErrorCode::BadOption)).map(|()| value)
}

fn switch(text: &str, flag: &mut bool) -> Result<OptionValue> {
    *flag = Switch::is_on(text);
    Ok(OptionValue::Flag(*flag))
}

/// The `mode` attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ElementMode {
    #[default]
    Play,
    Diagram,
    Quiz,
    Daily,
    Replay,
    Editor,
}

impl ElementMode {
    pub const ALL: [Self; 6] = [Self::Play, Self::Diagram, Self::Quiz, Self::Daily, Self::Replay, Self::Editor];
}

/// The element's game attributes, read and checked.
#[derive(Debug, Default)]
pub struct Attributes {
    pub start: MatchStart,
    pub players: Players,
    pub mode: ElementMode,
    /// An author's own answer to the position.
    pub answer: Option<String>,
    /// The attributes as one text, however they were typed, or empty if there are none. A page's match is stored under
    /// this text, so its form must never change.
    pub signature: String,
}

impl Attributes {
    pub fn read(attribute: &dyn Fn(&str) -> Option<String>) -> std::result::Result<Self, BadAttribute> {
        let is_facing = attribute("facing").is_some_and(|text| Switch::is_on(&text));
        let attribute = |name: &str| match attribute(name) {
            // Only two people can face each other.
            None if name == "opponent" && is_facing => Some("human".into()),
            None => from_heading(&attribute("position")?, name),
            given => given,
        };
        let (mut attributes, mut given) = (Self::default(), Vec::new());
        let mut read = |name: String, take: &mut dyn FnMut(&str) -> Result<OptionValue>| {
            match attribute(&name).map(|text| take(&text)) {
                Some(Ok(value)) => given.push((name, value)),
                None => {}
                Some(Err(error)) => return Err(BadAttribute { name, error }),
            }
            Ok(())
        };
        for option in OPTIONS {
            read(option.attribute(), &mut |text| {
                option.read_typed(&mut attributes.start.options, text)?;
                // Starting the match finds what is wrong with this option, and puts it in its one written form.
                Ok((option.get)(&attributes.start.game()?.options()))
            })?;
        }
        for (name, set) in OTHER_ATTRIBUTES {
            read(name.into(), &mut |text| set(&mut attributes, text))?;
        }
        // Only play is stored, so these two are no part of the signature.
        given.retain(|(name, _)| name != "mode" && name != "answer");
        attributes.signature = if given.is_empty() { String::new() } else { to_text(&OptionMap(given)) };
        Ok(attributes)
    }
}

/// What the heading of a shared position says in place of an attribute that is missing.
fn from_heading(position: &str, name: &str) -> Option<String> {
    let (Heading { variant, side, roll }, _) = Heading::split(position);
    match name {
        "variant" => variant.map(|variant| variant.name().into()),
        "first" | "side" => side.map(|side| side.name().into()),
        "roll" => roll.map(|roll| roll.to_string()),
        _ => None,
    }
}

/// The start of a match that a pasted position's attributes describe.
pub fn start_of(attributes: &[(String, String)]) -> crate::error::Result<MatchStart> {
    let attribute = |name: &str| attributes.iter().find(|it| it.0 == name).map(|it| it.1.clone());
    Attributes::read(&attribute).map(|read| read.start).map_err(|bad| bad.error)
}
