//! A match as `.mat` text, which GNU Backgammon and other programs import.

use super::{Game, GameRecord, TurnRecord, in_rounds};
use crate::error::{ErrorCode, Fault, Result};
use crate::rules::{BySide, Dice, Ending, Side, Step, Variant};

/// The width of White's column. Readers tell the sides apart by how far along the line an entry starts.
const COLUMN: usize = 33;
/// GNU Backgammon keeps this many bytes of a name.
const NAME_BYTES: usize = 31;

impl Game {
    /// The match as `.mat` text, with these names. The format has only Shesh Besh, played from its set-up.
    pub fn to_mat(&self, names: BySide<&str>) -> Result<String> {
        if !self.fits_mat() {
            return Err(ErrorCode::Unsupported.because(Fault::NotForMat));
        }
        let names = BySide::from_fn(|side| write_name(names[side], side));
        let mut text = format!(" {} point match\n", self.terms.length);
        for (number, game) in (1_u32..).zip(self.log.games()) {
            let heading = |side| format!("{} : {}", names[side], game.score[side]);
            text += &format!("\n Game {number}\n {:COLUMN$}    {}\n", heading(Side::White), heading(Side::Black));
            text += &write_game(game, self.terms.variant);
        }
        Ok(text)
    }

    pub(crate) fn fits_mat(&self) -> bool {
        let variant = self.terms.variant;
        variant.facts().is_backgammon && self.setup.position().is_none_or(|position| position == variant.set_up())
    }
}

/// A name that cannot be read as anything else: one line, with look-alikes for the signs that the format uses.
fn write_name(name: &str, side: Side) -> String {
    let harmless = |c: char| match c {
        ':' => '∶',
        ';' => '⁏',
        '#' => '＃',
        _ if c.is_control() || c.is_whitespace() => ' ',
        _ => c,
    };
    let mut name: String = name.chars().map(harmless).skip_while(|&c| c == ' ').take(NAME_BYTES).collect();
    while name.len() > NAME_BYTES || name.ends_with(' ') {
        name.pop();
    }
    match (name.is_empty(), side) {
        (true, Side::White) => "White".into(),
        (true, Side::Black) => "Black".into(),
        (false, _) => name,
    }
}

fn write_game(game: GameRecord, variant: Variant) -> String {
    // The format cannot say that the triple is off, so readers would score one, and lose the games after it.
    // Without its last move the game reads as resigned, for the points that are written.
    let would_be_triple =
        |last: TurnRecord| last.steps.hits() > 0 || variant.points_against(&last.before.other, true) == 3;
    let is_mars = game.outcome.is_some_and(|outcome| outcome.ending == Ending::Mars);
    let left_out = usize::from(is_mars && game.turns().next_back().is_some_and(would_be_triple));
    let rounds = in_rounds(game.turns().take(game.turns_played - left_out).map(|turn| (turn.side, turn)));
    let entry = |turn: Option<TurnRecord>| turn.map(|turn| write_turn(turn.dice, &turn.steps)).unwrap_or_default();
    let mut text = String::new();
    for (number, BySide { white, black }) in (1_u32..).zip(rounds) {
        text += format!("{number:3}) {:COLUMN$}{}", entry(white), entry(black)).trim_ascii_end();
        text += "\n";
    }
    if let Some((winner, points)) = game.outcome.and_then(|result| Some((result.winner?, result.points))) {
        let indent = if winner == Side::White { 6 } else { 6 + COLUMN };
        text += &format!("{:indent$}Wins {points} point{}\n", "", if points == 1 { "" } else { "s" });
    }
    text
}

fn write_turn(dice: Dice, steps: &[Step]) -> String {
    let step = |step: &Step| format!(" {}/{}{}", step.from.number(), step.to.number(), if step.hit { "*" } else { "" });
    steps.iter().map(step).fold(format!("{}{}:", dice.high().pips(), dice.low().pips()), |turn, step| turn + &step)
}
