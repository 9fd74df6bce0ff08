//! A match as JSON: its options and every action. Loading plays the actions again, so a save cannot hold an illegal match.
//!
//! An action is `roll 6-5`, `move 24/18:6 13/8:5` (a finished turn, with each step's die), `steps 24/18:6` (a half-made
//! one), `resign` or `next`.

use serde::{Deserialize, Serialize};

use super::{Game, Options};
use crate::error::{Error, ErrorCode, Result};
use crate::notation::read_dice;
use crate::rules::{Die, Point, Step};

const VERSION: u32 = 1;
const MAX_SAVE_BYTES: usize = 8 << 20;

#[derive(Serialize, Deserialize)]
struct Save {
    version: u32,
    options: Options,
    /// Shows up a changed seed even before the first roll.
    commitment: String,
    actions: Vec<String>,
}

/// Read first and alone, since a later version may differ in all the rest.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl Game {
    /// The match as JSON text, with its seed and any half-made move.
    pub fn save(&self) -> String {
        let (options, commitment) = (self.options.clone(), self.dice.commitment());
        // Plain structs of strings and integers always serialise.
        serde_json::to_string(&Save { version: VERSION, options, commitment, actions: self.actions() }).unwrap_or_default()
    }

    /// Opens a [`save`](Self::save) of up to 8 MB, checking every action in it.
    pub fn load(text: &str) -> Result<Self> {
        Self::check_save_size(text.len())?;
        let bad = |cause: String| ErrorCode::BadSave.because(format!("the save cannot be opened: {cause}"));
        let damaged = |error: serde_json::Error| bad(format!("it is damaged or is no save ({error})"));
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str::<Header>(text).map_err(damaged)?.version {
            VERSION => {}
            0 => return Err(bad("there is no format 0".into())),
            newer => return Err(bad(format!("it is from a newer version, in format {newer}"))),
        }
        let save: Save = serde_json::from_str(text).map_err(damaged)?;
        let mut game = Self::new(save.options).map_err(|error| bad(error.to_string()))?;
        if game.dice.commitment() != save.commitment {
            return Err(bad("its seed does not fit its commitment".into()));
        }
        for (number, action) in (1_u32..).zip(&save.actions) {
            game.replay(action).map_err(|error| bad(format!("at action {number}, {error}")))?;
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
                let differs = || ErrorCode::BadSave.because(format!("the seed gives {rolled}, not {dice}"));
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

fn unreadable() -> Error {
    ErrorCode::BadSave.because("the action is unreadable")
}
