//! Writes a match as `.mat` text.

use crate::error::{ErrorCode, Fault, Result};
use crate::game::{Choice, Decision, Game, GameRecord, Terms, TurnRecord, in_rounds};
use crate::rules::{BySide, Cube, CubeAction, Dice, Ending, Side, Step};

/// The width of White's column. Readers tell the sides apart by how far along the line an entry starts.
const COLUMN: usize = 33;
/// In a line shorter than this, GNU Backgammon reads Black's entry of the line before a second time.
const SHORTEST_LINE: usize = 17;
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
        if !self.terms.cube && self.terms.length != 1 {
            text += "; [CubeLimit \"1\"]\n";
        }
        for (number, game) in (1_u32..).zip(self.log.games()) {
            let heading = |side| format!("{} : {}", names[side], game.stand.score[side]);
            text += &format!("\n Game {number}\n {:COLUMN$}    {}\n", heading(Side::White), heading(Side::Black));
            text += &write_game(game, self.terms);
        }
        Ok(text)
    }

    pub(crate) fn fits_mat(&self) -> bool {
        let variant = self.terms.variant;
        let is_from_set_up = self.setup.position().is_none_or(|position| position == variant.set_up());
        variant.facts().is_backgammon && is_from_set_up && self.setup.cube == Cube::default()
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

fn write_game(game: GameRecord, terms: Terms) -> String {
    // The format cannot say that the triple is off, so readers would score one, and lose the games after it.
    // Without its last move the game reads as resigned, for the points that are written.
    let would_be_triple =
        |last: TurnRecord| last.steps.hits() > 0 || terms.variant.points_against(&last.before.other, true) == 3;
    let is_mars = game.outcome.is_some_and(|outcome| outcome.ending == Ending::Mars);
    let mut cells: Vec<_> =
        game.decisions(terms).filter_map(|it| Some((it.situation.decider(), write_cell(&it)?))).collect();
    // A double that a resignation has left unanswered would be read as dropped.
    let is_unanswered =
        game.decisions(terms).last().is_some_and(|last| last.choice == Choice::Cube(CubeAction::Double));
    if (is_mars && !terms.triple && game.turns().next_back().is_some_and(would_be_triple))
        || (is_unanswered && game.outcome.is_some())
    {
        cells.pop();
    }
    let mut result = game.outcome.and_then(|outcome| Some((outcome.winner?, write_result(outcome.points))));
    // Other programs write it beside White's drop.
    if game.outcome.is_some_and(|outcome| outcome.ending == Ending::Dropped) {
        cells.extend(result.take_if(|(winner, _)| *winner == Side::Black));
    }
    let mut text = String::new();
    for (number, BySide { white, black }) in (1_u32..).zip(in_rounds(cells.into_iter())) {
        let line = format!("{number:3}) {:COLUMN$}{}", white.unwrap_or_default(), black.unwrap_or_default());
        text += &format!("{:SHORTEST_LINE$}\n", line.trim_ascii_end());
    }
    if let Some((winner, result)) = result {
        let indent = if winner == Side::White { 5 } else { 5 + COLUMN };
        text += &format!("{:indent$}{result}\n", "");
    }
    text
}

fn write_result(points: u8) -> String {
    format!(" Wins {points} point{}", if points == 1 { "" } else { "s" })
}

fn write_cell(Decision { situation, choice }: &Decision) -> Option<String> {
    match choice {
        Choice::Move(steps) => Some(write_turn(situation.dice?, steps)),
        Choice::Cube(CubeAction::NoDouble) => None,
        Choice::Cube(CubeAction::Double) => Some(format!(" Doubles => {}", 2 * situation.cube.value)),
        Choice::Cube(CubeAction::Take) => Some(" Takes".into()),
        Choice::Cube(CubeAction::Drop) => Some(" Drops".into()),
    }
}

fn write_turn(dice: Dice, steps: &[Step]) -> String {
    let step = |step: &Step| format!(" {}/{}{}", step.from.number(), step.to.number(), if step.hit { "*" } else { "" });
    steps.iter().map(step).fold(format!("{}{}:", dice.high().pips(), dice.low().pips()), |turn, step| turn + &step)
}
