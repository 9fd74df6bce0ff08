//! The match that an element's attributes ask for, read as people type them.

use super::seats::{Players, Seat};
use crate::error::{Error, ErrorCode, Result};
use crate::game::{Fields, Game, Given, OPTIONS, Options};
use crate::json::{Field, Value, to_text};
use crate::notation::Heading;

type ReadPlayers = fn(&mut Players, &Field) -> Result<()>;

/// The attributes that say who plays. Those of the options come before them.
pub const PLAYER_ATTRIBUTES: [(&str, ReadPlayers); 2] = [
    ("opponent", |players, field| Seat::read(field).map(|seat| players.opponent = seat)),
    ("side", |players, field| field.side().map(|side| players.side = side)),
];

#[derive(Debug)]
pub struct Asked {
    pub options: Options,
    pub players: Players,
    /// What was asked for as one text, however it was typed, or nothing if no attribute was given. Matches are stored
    /// under it, so it must never change.
    pub signature: String,
}

#[derive(Debug)]
pub struct BadAttribute {
    pub name: String,
    pub error: Error,
}

impl Asked {
    pub fn read(attribute: &dyn Fn(&str) -> Option<String>) -> std::result::Result<Self, BadAttribute> {
        let attribute = |name: &str| attribute(name).or_else(|| from_heading(&attribute("position")?, name));
        let (mut options, mut players, mut given) = (Options::default(), Players::default(), Vec::new());
        let mut read = |name: String, take: &mut dyn FnMut(&str) -> Result<Given>| {
            match attribute(&name).map(|text| take(&text)) {
                Some(Ok(value)) => given.push((name, value)),
                Some(Err(error)) => return Err(BadAttribute { name, error }),
                None => {}
            }
            Ok(())
        };
        for option in OPTIONS {
            read(option.attribute(), &mut |text| {
                option.read_typed(&mut options, text)?;
                // Starting the match finds what is wrong with this option, and puts it in its one written form.
                Ok((option.given)(&Game::new(options.clone())?.options()))
            })?;
        }
        for (name, set) in PLAYER_ATTRIBUTES {
            read(name.into(), &mut |text| {
                let value = Given::typed(text);
                set(&mut players, &Field::new(Value::of(&value), name, ErrorCode::BadOption)).map(|()| value)
            })?;
        }
        let signature = if given.is_empty() { String::new() } else { to_text(&Fields(given)) };
        Ok(Self { options, players, signature })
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
