//! A match as JSON: its options and every action. Loading plays the actions again, so a save cannot hold an illegal match.
//!
//! An action is `roll 6-5`, `move 24/18:6 13/8:5` (a finished turn, with each step's die), `steps 24/18:6` (a half-made
//! one), `resign` or `next`.

use super::json::Json;
use super::{Game, Options};
use crate::error::{Error, ErrorCode, Result};
use crate::notation::read_dice;
use crate::rules::{Die, Point, Side, Step};

const VERSION: u8 = 1;
const MAX_SAVE_BYTES: usize = 8 << 20;

impl Game {
    /// The match as JSON text, with its seed and any half-made move.
    pub fn save(&self) -> String {
        let save = Json::object([
            ("version", Json::Number(VERSION.to_string())),
            ("options", write_options(&self.options)),
            // Shows up a changed seed even before the first roll.
            ("commitment", Json::Text(self.dice.commitment())),
            ("actions", Json::List(self.actions().into_iter().map(Json::Text).collect())),
        ]);
        save.to_string()
    }

    /// Opens a [`save`](Self::save) of up to 8 MB, checking every action in it.
    pub fn load(text: &str) -> Result<Self> {
        Self::check_save_size(text.len())?;
        Self::read_save(text.trim_start_matches('\u{feff}'))
            .map_err(|cause| ErrorCode::BadSave.because(format!("the save cannot be opened: {cause}")))
    }

    fn read_save(text: &str) -> Result<Self> {
        let save = Json::parse(text).map_err(|byte| bad(format!("it is not JSON, or is cut short, at byte {byte}")))?;
        let version = required(&save, "version", |version| version.as_byte().filter(|&version| version > 0))?;
        if version > VERSION {
            return Err(bad(format!("it is from a newer version, in format {version}")));
        }
        let mut game = Self::new(read_options(required(&save, "options", Some)?)?)?;
        if game.dice.commitment() != required(&save, "commitment", Json::as_text)? {
            return Err(bad("its seed does not fit its commitment"));
        }
        for (number, action) in (1_u32..).zip(required(&save, "actions", Json::as_list)?) {
            let replayed = action.as_text().ok_or_else(unreadable).and_then(|action| game.replay(action));
            replayed.map_err(|error| bad(format!("at action {number}, {error}")))?;
        }
        Ok(game)
    }

    pub(crate) fn check_save_size(bytes: usize) -> Result<()> {
        match bytes > MAX_SAVE_BYTES {
            true => Err(ErrorCode::TooLong.because(format!("the save is larger than {} MB", MAX_SAVE_BYTES >> 20))),
            false => Ok(()),
        }
    }

    fn actions(&self) -> Vec<String> {
        let mut actions = Vec::new();
        for (index, game) in self.games().enumerate() {
            actions.extend((index > 0).then(|| "next".into()));
            for turn in &game.turns {
                actions.extend([format!("roll {}", turn.dice), write_steps("move", &turn.steps)]);
            }
            if let Some(resignation) = game.resignation {
                actions.extend(resignation.dice.map(|dice| format!("roll {dice}")));
                actions.push("resign".into());
            }
        }
        if let Some(turn) = &self.turn {
            actions.push(format!("roll {}", turn.dice()));
            actions.extend((!turn.steps().is_empty()).then(|| write_steps("steps", turn.steps())));
        }
        actions
    }

    fn replay(&mut self, action: &str) -> Result<()> {
        match action.split_once(' ').unwrap_or((action, "")) {
            ("roll", dice) => {
                let dice = read_dice(dice)?;
                let rolled = if self.options.manual_dice { self.roll_manually(dice) } else { self.roll() }?;
                let differs = || bad(format!("the seed gives {rolled}, not {dice}"));
                (rolled == dice).then_some(()).ok_or_else(differs)
            }
            (verb @ ("move" | "steps"), steps) => {
                for step in steps.split_ascii_whitespace() {
                    let (from, to, die) = read_step(step).ok_or_else(unreadable)?;
                    self.step(from, to, Some(die))?;
                }
                if verb == "move" { self.confirm() } else { Ok(()) }
            }
            ("resign", "") => self.resign(),
            ("next", "") => self.next_game(),
            _ => Err(unreadable()),
        }
    }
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

fn write_options(options: &Options) -> Json {
    let text = |text: Option<String>| text.map_or(Json::Null, Json::Text);
    Json::object([
        ("variant", Json::Text(options.variant.name().into())),
        ("matchTo", Json::Number(options.match_length().to_string())),
        ("triple", Json::Flag(options.triple)),
        ("winnerStarts", Json::Flag(options.winner_starts)),
        ("seed", text(options.seed.clone())),
        ("manualDice", Json::Flag(options.manual_dice)),
        ("first", text(options.first.map(|side| side.name().into()))),
        ("position", text(options.position.clone())),
        ("roll", text(options.roll.map(|dice| dice.to_string()))),
    ])
}

fn read_options(options: &Json) -> Result<Options> {
    Ok(Options {
        variant: required(options, "variant", Json::as_text)?.parse()?,
        match_to: Some(required(options, "matchTo", Json::as_byte)?),
        triple: required(options, "triple", Json::as_flag)?,
        winner_starts: required(options, "winnerStarts", Json::as_flag)?,
        seed: Some(required(options, "seed", Json::as_text)?.into()),
        manual_dice: required(options, "manualDice", Json::as_flag)?,
        first: optional(options, "first", |side| Side::named(side.as_text()?))?,
        position: optional(options, "position", Json::as_text)?.map(String::from),
        roll: optional(options, "roll", Json::as_text)?.map(read_dice).transpose()?,
    })
}

fn optional<'a, T>(object: &'a Json, name: &str, read: fn(&'a Json) -> Option<T>) -> Result<Option<T>> {
    object.field(name).map(|value| read(value).ok_or_else(|| bad(format!("its \"{name}\" is unreadable")))).transpose()
}

fn required<'a, T>(object: &'a Json, name: &str, read: fn(&'a Json) -> Option<T>) -> Result<T> {
    optional(object, name, read)?.ok_or_else(|| bad(format!("it has no \"{name}\"")))
}

fn unreadable() -> Error {
    bad("the action is unreadable")
}

fn bad(cause: impl Into<String>) -> Error {
    ErrorCode::BadSave.because(cause)
}
