//! Converts positions to and from the element's attributes, and the texts that people share.

use serde::Serialize;

use crate::error::BadAttribute;
use crate::error::{Fault, IdFault, Result};
use crate::game::MatchStart;
use crate::game::{Game, MatchRules, OPTIONS, OptionMap, OptionValue, Options};
use crate::notation::{Heading, Id, normalise, read_dice, read_position, write_position, write_position_id};
use crate::rules::{BySide, Side, Variant};

/// The attributes that set up `start`. Options at their default are left out.
pub fn attributes_of(MatchStart { options, is_rolled, is_doubled }: &MatchStart) -> OptionMap {
    let usual = Options::default();
    let set = OPTIONS.iter().filter(|option| (option.get)(options) != (option.get)(&usual));
    let switches = [("rolled", is_rolled), ("doubled", is_doubled)].into_iter().filter(|(_, is_on)| **is_on);
    let texts = set.map(|option| (option.attribute(), (option.get)(options).text()));
    OptionMap(
        texts
            .chain(switches.map(|(name, _)| (name.into(), String::new())))
            .map(|(name, text)| (name, OptionValue::Text(text)))
            .collect(),
    )
}

fn start_of(id: &Id, options: Options) -> Result<MatchStart> {
    let start = MatchStart { options: id.applied_to(options), is_rolled: id.dice.is_some(), is_doubled: id.is_offered };
    start.game().map(|_| start)
}

/// Expands the `setup` attribute, and any ID in `position`, into ordinary attributes. An attribute that is also given
/// explicitly takes priority over `setup`.
pub fn resolve(attribute: &dyn Fn(&str) -> Option<String>) -> std::result::Result<OptionMap, BadAttribute> {
    let word = |name| attribute(name).map(|text| normalise(&text)).unwrap_or_default();
    let options = Options { first: Side::named(&word("first")), ..Options::default() };
    let mut resolved = match attribute("setup") {
        Some(text) => {
            attributes_of(&Id::read(&text).and_then(|id| start_of(&id, options)).map_err(BadAttribute::named("setup"))?)
        }
        None => OptionMap(Vec::new()),
    };
    resolved.0.retain(|(name, _)| attribute(name).is_none());
    if let Some(text) = attribute("position") {
        let (heading, _) = Heading::split(&text);
        // A bad `variant` is ignored here, since the app reports errors in the other attributes.
        let variant = word("variant").parse().ok().or(heading.variant).unwrap_or_default();
        let position = write_position(&read_position(variant, &text).map_err(BadAttribute::named("position"))?);
        resolved.0.push((
            "position".into(),
            OptionValue::Text(if heading == Heading::default() { position } else { heading.write(&position) }),
        ));
    }
    Ok(resolved)
}

/// Reads an ID or position text, with the roll that the player typed beside it. A game or a side that the text names
/// overrides `variant` and `side`. Also returns whether the ID has rules that are not played here.
pub fn read_start(text: &str, variant: Variant, roll: &str, side: Side) -> Result<(MatchStart, bool)> {
    let roll = (!normalise(roll).is_empty()).then(|| read_dice(roll)).transpose()?;
    let (heading, _) = Heading::split(text);
    let whole = Id::read(text).map(|id| Some(id).filter(|id| id.length.is_some()));
    if let Ok(Some(id)) = whole {
        let first = Some(if id.is_offered { !side } else { side });
        return Ok((
            start_of(&Id { dice: roll.or(id.dice), ..id }, Options { first, ..Options::default() })?,
            id.has_more,
        ));
    }
    let variant = match whole {
        Ok(_) => Variant::default(),
        Err(error) if *error.fault() == (Fault::BadId { cause: IdFault::NotFound }) => {
            heading.variant.unwrap_or(variant)
        }
        Err(error) => return Err(error),
    };
    let position = read_position(variant, text)?;
    let (position, first) = (Some(write_position(&position)), Some(heading.side.unwrap_or(side)));
    let start = MatchStart {
        options: Options { variant, position, first, roll: roll.or(heading.roll), ..Options::default() },
        ..MatchStart::default()
    };
    start.game().map(|_| (start, false))
}

/// Whether the text has IDs of different positions. A flipped position is the same one, since the two kinds of ID
/// disagree about whose turn it is during a double.
pub fn has_several_ids(text: &str) -> bool {
    let mut positions = text.split_whitespace().filter_map(|word| Some(Id::find(word).ok()?.position));
    positions.next().is_some_and(|first| positions.any(|other| other != first && other != first.flipped()))
}

/// The start of a turn, in each form in which it can be shared.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SharedPosition {
    /// Position text, with a heading for its game, colour and roll.
    pub text: String,
    /// GNU Backgammon's Position ID. Only Shesh Besh has this and the XGID.
    pub id: Option<String>,
    pub xgid: Option<String>,
    /// The attributes of a link or an element that opens the position.
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub attributes: OptionMap,
}

impl SharedPosition {
    pub fn of(game: &Game) -> Self {
        let situation = game.situation();
        let (variant, first, roll) = (situation.rules.variant, situation.on_turn, situation.dice);
        let (position, xgid) = (write_position(&situation.position), situation.to_xgid());
        let mut attributes = match xgid.clone().filter(|_| situation.rules.cube) {
            Some(xgid) => vec![("setup", xgid)],
            None => vec![("variant", variant.name().into()), ("position", position.clone())],
        };
        attributes
            .extend([("first", first), ("side", situation.decider())].map(|(name, side)| (name, side.name().into())));
        // An XGID already holds the roll, the length and the score, and turns the triple on.
        let MatchRules { length, triple, cube, .. } = situation.rules;
        let score = situation.match_score.score;
        let beside = [
            ("roll", roll.map(|roll| roll.to_string())),
            ("match-to", (length != variant.facts().match_lengths[0]).then(|| length.to_string())),
            ("score", (score != BySide::default()).then(|| OptionValue::Score(score).text())),
        ];
        attributes.extend(beside.into_iter().filter(|_| !cube).filter_map(|(name, text)| Some((name, text?))));
        attributes.extend((triple != cube).then(|| ("triple", triple.to_string())));
        Self {
            text: Heading { variant: Some(variant), side: Some(first), roll }.write(&position),
            id: xgid.is_some().then(|| write_position_id(&situation.position)),
            xgid,
            attributes: OptionMap(
                attributes.into_iter().map(|(name, text)| (name.into(), OptionValue::Text(text))).collect(),
            ),
        }
    }
}
