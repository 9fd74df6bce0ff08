//! A match as JSON: its options and every action. Loading plays the actions again, so a save cannot hold an illegal match.
//!
//! docs/formats.md lists the actions.

use serde::Serialize;

use super::log::Entry;
use super::option_kinds::OptionValue;
use super::options::{OPTIONS, OptionMap, OptionSpec};
use super::remote_dice::SavedLinks;
use super::{Action, ActionKind, DiceStream, Game, Options, RemoteDice};
use crate::error::{Error, ErrorCode, Fault, MAX_SAVE_BYTES, Result};
use crate::json::{Field, Value, to_text};
use crate::notation::{normalise, normalise_char, read_dice, read_score, read_sides, read_trips, write_position};
use crate::rules::{Cube, Die, MatchScore, Point, Side, Step, Variant};

const VERSION: u8 = 1;
/// A save stores the option `dice` as a boolean with this name.
const MANUAL_DICE: &str = "manualDice";
/// The first this many options are always saved. The rest are saved only if they are set.
const ALWAYS_WRITTEN: usize = 9;

impl Game {
    /// The match as JSON text, with its seed and any half-made move.
    pub fn save(&self) -> String {
        SaveWriter::default().write(self, None::<&()>)
    }

    /// Opens a [`save`](Self::save) of up to 8 MB, checking every action in it.
    pub fn load(text: &str) -> Result<Self> {
        Self::read_save(&parse_save(text)?)
    }

    pub(crate) fn read_save(save: &Field) -> Result<Self> {
        let start = || -> Result<_> {
            check_version(save, VERSION)?;
            let mut options = read_options(&save.require("options")?)?;
            let commitment = save.require("commitment")?.text()?;
            // Pasting a save into a web page may have changed the kind of the spaces in its seed.
            let mut seeds = options.seed.iter().flat_map(|seed| [seed.clone(), seed.replace(char::is_whitespace, " ")]);
            let seed = seeds.find(|seed| DiceStream::new(seed.clone()).commitment() == commitment);
            let seed = seed.ok_or_else(|| save_error(Fault::WrongSeed))?;
            let remote_dice = save.get("links").optional(|links| RemoteDice::read(links, &seed))?;
            options.seed = Some(seed);
            Ok((Self::new_lenient(options, remote_dice)?, save.require("actions")?.items(MAX_SAVE_BYTES as u32)?))
        };
        let (mut game, actions) = start().map_err(|error| error.in_save(None))?;
        for (number, action) in (1..).zip(actions) {
            action
                .text()
                .and_then(|action| game.replay(&normalise(&action)))
                .map_err(|error| error.in_save(Some(number)))?;
        }
        if save.get("links").get("declined").flag() == Ok(true) {
            game.decline_to_double();
        }
        Ok(game)
    }

    fn replay(&mut self, action: &str) -> Result<()> {
        match action.split_once(' ').unwrap_or((action, "")) {
            ("roll", dice) => self.act_in_turn(ActionKind::Roll(read_dice(dice)?)),
            (verb @ ("move" | "steps"), steps) => {
                for step in steps.split_ascii_whitespace() {
                    let (from, to, die) = read_step(step).ok_or_else(unreadable)?;
                    self.step(from, to, Some(die))?;
                }
                if verb == "move" { self.confirm() } else { Ok(()) }
            }
            ("resign", "") => self.act(self.unpriced_resignation(self.side)),
            ("resign", "waiting") => self.act(self.unpriced_resignation(!self.side)),
            ("double", "") => self.double(),
            ("take", "") => self.take(),
            ("drop", "") => self.drop(),
            ("skip", "") => self.act_in_turn(ActionKind::Skip),
            ("beaver", "") => self.act_in_turn(ActionKind::Beaver),
            ("illegal", trips) => {
                let dice = self.turn_for("move")?.dice();
                let made = read_trips(trips, dice).and_then(|trips| self.position.after_trips(dice, &trips));
                self.act_in_turn(ActionKind::IllegalMove(made.ok_or_else(unreadable)?.0))
            }
            ("set", words) => self.act_in_turn(read_set_position(words).ok_or_else(unreadable)?),
            ("next", "") => self.next_game(),
            (verb, words) => self.act(read_written(verb, words).ok_or_else(unreadable)?),
        }
    }
}

/// A save's fields, in the order in which they are written.
#[derive(Serialize)]
struct Save<'a, T> {
    version: u8,
    options: OptionMap,
    /// Reveals a changed seed even before the first roll.
    commitment: String,
    actions: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    links: Option<SavedLinks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<&'a T>,
}

/// Writes the saves of one match. It caches the JSON of the logged actions, so that saving after each action does not
/// serialize a long match all over again.
#[derive(Default)]
pub struct SaveWriter {
    /// The items of the `actions` array, each followed by a comma.
    cached_json: String,
    cached_entries: usize,
    /// The log's count of erasures when the cache was begun. An erasure makes the cache stale.
    erasures: u32,
}

impl SaveWriter {
    /// Returns the save of `game`. The caller's own data, if any, is written last, as the field `table`.
    pub fn write(&mut self, game: &Game, table: Option<&impl Serialize>) -> String {
        let half_made = game.turn.filter(|turn| !turn.steps().is_empty());
        let half_made = half_made.map(|turn| write_steps("steps", turn.steps()));
        let save = Save {
            version: VERSION,
            options: write_options(&game.options()),
            commitment: game.dice.stream.commitment(),
            actions: half_made.as_slice(),
            links: game.remote_dice().map(RemoteDice::saved_links),
            table,
        };
        self.cache_new_actions(game);
        let logged = if half_made.is_some() { &self.cached_json } else { self.cached_json.trim_end_matches(',') };
        // JSON escapes the quotes in a seed, so this text can only be the key itself.
        const ACTIONS_START: &str = r#""actions":["#;
        let text = to_text(&save);
        let with_logged = |piece| [piece, if str::ends_with(piece, ACTIONS_START) { logged } else { "" }];
        text.split_inclusive('[').flat_map(with_logged).collect()
    }

    fn cache_new_actions(&mut self, game: &Game) {
        if self.erasures != game.log.erasures() {
            *self = Self { erasures: game.log.erasures(), ..Self::default() };
        }
        let entries = game.log.entries_since(self.cached_entries);
        let actions: Vec<_> = entries.iter().filter_map(|entry| write_entry(entry, game.rules.variant)).collect();
        if !actions.is_empty() {
            self.cached_json += to_text(&actions).trim_matches(['[', ']']);
            self.cached_json.push(',');
        }
        self.cached_entries = game.log.len();
    }
}

/// Returns `None` for an opening throw, which follows from the seed. The side is left out where it follows from the turn.
fn write_entry(&Entry { action, on_turn, before, .. }: &Entry, variant: Variant) -> Option<String> {
    match action.kind {
        ActionKind::Throw(_) => None,
        ActionKind::Roll(dice) => Some(format!("roll {dice}")),
        ActionKind::Move(steps) => Some(write_steps("move", &steps)),
        ActionKind::Resign(points)
            if points != variant.points_against(&before.by_side(on_turn)[action.side], false) =>
        {
            Some(format!("resign {} {points}", action.side.name()))
        }
        ActionKind::Resign(_) if action.side != on_turn => Some("resign waiting".into()),
        ActionKind::Resign(_) => Some("resign".into()),
        ActionKind::Double => Some("double".into()),
        ActionKind::Take => Some("take".into()),
        ActionKind::Drop => Some("drop".into()),
        ActionKind::Skip => Some("skip".into()),
        ActionKind::Beaver => Some("beaver".into()),
        ActionKind::IllegalMove(steps) => {
            Some(steps.iter().fold("illegal".into(), |text: String, step| format!("{text} {}/{}", step.from, step.to)))
        }
        ActionKind::SetPosition(position, Cube { value, owner }) => {
            Some(format!("set {} cube {value} {}", write_position(&position), owner.map_or("centre", Side::name)))
        }
        ActionKind::NextGame => Some("next".into()),
        ActionKind::Award(points) => Some(format!("award {} {points}", action.side.name())),
        ActionKind::Begin(MatchScore { score, is_crawford }) => {
            let crawford = if is_crawford { " crawford" } else { "" };
            Some(format!("begin {} {}-{}{crawford}", action.side.name(), score.white, score.black))
        }
    }
}

fn read_written(verb: &str, words: &str) -> Option<Action> {
    let (side, rest) = words.split_once(' ')?;
    let kind = match (verb, rest.strip_suffix(" crawford")) {
        ("resign", _) => ActionKind::Resign(rest.parse().ok()?),
        ("award", _) => ActionKind::Award(rest.parse().ok().filter(|&points| points > 0)?),
        ("begin", score) => ActionKind::Begin(MatchScore {
            score: read_score(score.unwrap_or(rest)).ok()?,
            is_crawford: score.is_some(),
        }),
        _ => return None,
    };
    Some(Action { side: Side::named(side)?, kind })
}

fn read_set_position(words: &str) -> Option<ActionKind> {
    let (words, owner) = words.rsplit_once(' ')?;
    let (words, value) = words.rsplit_once(' ')?;
    let position = words.strip_suffix(" cube")?;
    Some(ActionKind::SetPosition(
        read_sides(position).ok()?,
        Cube { value: value.parse().ok()?, owner: Side::named(owner) },
    ))
}

fn write_steps(verb: &str, steps: &[Step]) -> String {
    let write = |step: &Step| format!(" {}/{}:{}", step.from.number(), step.to.number(), step.die.pips());
    steps.iter().map(write).fold(verb.into(), |action, step| action + &step)
}

fn read_step(text: &str) -> Option<(Point, Point, Die)> {
    let (from, rest) = text.split_once('/')?;
    let (to, die) = rest.split_once(':')?;
    Some((Point::new(from.parse().ok()?)?, Point::new(to.parse().ok()?)?, Die::new(die.parse().ok()?)?))
}

/// Parses a save's JSON, tolerating the invisible marks and unusual spaces that an editor may have put between tokens.
pub fn parse_save(text: &str) -> Result<Field> {
    check_save_size(text.len())?;
    parse_json(text)
}

/// As [`parse_save`], for a text whose size the caller has limited.
pub fn parse_json(text: &str) -> Result<Field> {
    let value = Value::parse(text)
        .or_else(|| Value::parse(&with_plain_gaps(text)))
        .ok_or_else(|| save_error(Fault::NotJson).in_save(None))?;
    Ok(Field::new(value, "save", ErrorCode::BadSave))
}

/// Removes white space and invisible characters outside the JSON's strings.
fn with_plain_gaps(json: &str) -> String {
    let (mut is_in_string, mut is_escaped) = (false, false);
    let is_kept = |&ch: &char| {
        is_in_string ^= ch == '"' && !is_escaped;
        is_escaped = ch == '\\' && !is_escaped;
        is_in_string || (normalise_char(ch).is_some() && !ch.is_whitespace())
    };
    json.chars().filter(is_kept).collect()
}

pub fn check_save_size(bytes: usize) -> Result<()> {
    if bytes > MAX_SAVE_BYTES { Err(ErrorCode::TooLong.because(Fault::SaveTooLarge)) } else { Ok(()) }
}

/// Refuses an object whose `version` is above `newest`.
pub fn check_version(object: &Field, newest: u8) -> Result<()> {
    let version = object.require("version")?.byte(1..=u8::MAX)?;
    if version > newest { Err(save_error(Fault::Newer { version })) } else { Ok(()) }
}

fn write_options(options: &Options) -> OptionMap {
    let is_set = |option: &OptionSpec| (option.get)(options) != (option.get)(&Options::default());
    let (usual, rare) = OPTIONS.split_at(ALWAYS_WRITTEN);
    let saved = usual.iter().chain(rare.iter().filter(|option| is_set(option))).map(|option| {
        match (option.name, (option.get)(options)) {
            ("dice", _) => (MANUAL_DICE, OptionValue::Flag(options.manual_dice)),
            (name, OptionValue::Dice(dice)) => (name, OptionValue::Text(dice.to_string())),
            field => field,
        }
    });
    OptionMap(saved.map(|(name, given)| (name.into(), given)).collect())
}

pub fn read_options(saved: &Field) -> Result<Options> {
    // These options have no default here, since a save without one would open as a different match.
    for name in ["variant", "matchTo", "triple", "winnerStarts", "seed", MANUAL_DICE] {
        saved.require(name)?;
    }
    let mut options = Options::default();
    for option in OPTIONS {
        let field = saved.get(option.name);
        match option.name {
            "dice" => options.manual_dice = saved.get(MANUAL_DICE).flag()?,
            "roll" => options.roll = field.optional(|roll| read_dice(&roll.text()?))?,
            _ => (option.read)(&mut options, &field)?,
        }
    }
    Ok(options)
}

fn unreadable() -> Error {
    save_error(Fault::UnreadableAction)
}

fn save_error(fault: Fault) -> Error {
    ErrorCode::BadSave.because(fault)
}
