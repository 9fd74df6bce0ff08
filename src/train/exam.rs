//! Exams, for comparing nets: a set of rolls, with the equity that each likely play loses.
//!
//! An exam has a line of JSON for each roll, with its `position`, its `dice`, and `loss`. That maps the position after
//! a play to the equity that the play loses, with the triple counted.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::arena::sample_rolls;
use super::common::{CommandResult, read_nets};
use super::estimate::Estimate;
use crate::bot::nets::Nets;
use crate::bot::payoffs::Payoffs;
use crate::bot::{Bot, Question};
use crate::notation::{read_position, write_position};
use crate::rules::{Dice, Die, Position, Variant};

/// Only one turn in this many is used, since neighbouring turns are much alike.
const SPACING: u32 = 3;
/// How many of a roll's plays are listed, and how far behind at 0-ply they may be, in ordinary wins.
const MOST_LISTED: usize = 6;
const MARGIN: f32 = 0.12;

/// Writes an exam from games between middle levels, with a deep search as the reference.
#[derive(clap::Args)]
pub struct SetExam {
    /// shesh-besh, mahbousa or tawla-31
    pub variant: Variant,
    /// The file to write
    pub exam: PathBuf,
    /// The reference nets. An exam flatters them, so use older nets than those to be tested
    pub nets: PathBuf,
    /// How many rolls to consider. Those with no close choice are left out
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub rolls: u32,
    /// The depth of the reference search
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=4))]
    pub plies: u8,
}

/// Prints each net's mean loss a move on an exam, in thousandths, and its difference from the first net.
#[derive(clap::Args)]
pub struct Exam {
    /// shesh-besh, mahbousa or tawla-31
    pub variant: Variant,
    /// The exam's file
    pub exam: PathBuf,
    /// The files of the nets
    #[arg(required = true)]
    pub nets: Vec<PathBuf>,
    /// The depth of the nets' search
    #[arg(long, default_value_t = 0)]
    pub plies: u8,
}

#[derive(Deserialize, Serialize)]
struct ExamPosition {
    position: String,
    dice: [u8; 2],
    loss: BTreeMap<String, f32>,
}

impl SetExam {
    pub fn run(&self) -> CommandResult {
        let nets = read_nets(&self.nets, self.variant)?;
        let rolls = sample_rolls(self.variant, SPACING * self.rolls)?;
        let problems = rolls.par_iter().step_by(SPACING as usize);
        let problems =
            problems.map_init(|| Bot::with_nets(&nets), |bot, &(position, dice)| self.set(bot, position, dice));
        let mut text = String::new();
        for problem in problems.collect::<CommandResult<Vec<_>>>()?.into_iter().flatten() {
            text += &(serde_json::to_string(&problem)? + "\n");
        }
        Ok(fs::write(&self.exam, text)?)
    }

    fn set(&self, bot: &mut Bot, position: Position, dice: Dice) -> CommandResult<Option<ExamPosition>> {
        let (variant, payoffs) = (self.variant, Payoffs::for_points(self.variant, true));
        let zero_ply =
            bot.rank(&Question { triple: true, ..Question::open_play(variant, position, dice) }, 0, &mut || true)?;
        let floor = zero_ply[0].equity - MARGIN * f32::from(variant.facts().ordinary_win);
        let close: Vec<_> = zero_ply.iter().take(MOST_LISTED).filter(|candidate| candidate.equity >= floor).collect();
        if close.len() < 2 || !position.has_contact() {
            return Ok(None);
        }
        let evaluated: Vec<_> =
            close.iter().map(|close| bot.search.evaluate(close.play, &payoffs, self.plies)).collect();
        let best = evaluated.iter().fold(f32::MIN, |best, candidate| best.max(candidate.equity));
        let rounded = |loss: f32| (loss * 1e4).round() / 1e4;
        Ok(Some(ExamPosition {
            position: write_position(&position),
            dice: [dice.high().pips(), dice.low().pips()],
            loss: evaluated
                .iter()
                .map(|each| (write_position(&each.play.after), rounded(best - each.equity)))
                .collect(),
        }))
    }
}

impl Exam {
    pub fn run(&self) -> CommandResult {
        let mut first = None;
        for path in &self.nets {
            let losses = losses(&self.exam, &read_nets(path, self.variant)?, self.plies)?;
            let first = first.get_or_insert_with(|| losses.clone());
            let loss = Estimate::of(losses.iter().map(|loss| 1e3 * loss));
            let more = Estimate::of(losses.iter().zip(first.iter()).map(|(loss, first)| 1e3 * (loss - first)));
            println!("{}  {loss:.2}  ({more:.2} more)", path.display());
        }
        Ok(())
    }
}

/// The equity that the nets' play loses on each roll. An unlisted play loses as much as the worst listed one.
fn losses(exam: &Path, nets: &Nets, plies: u8) -> CommandResult<Vec<f32>> {
    let variant = nets.variant;
    let mark = |bot: &mut Bot, line: &str| -> CommandResult<f32> {
        let ExamPosition { position, dice, loss } = serde_json::from_str(line)?;
        let [Some(one), Some(other)] = dice.map(Die::new) else { return Err("a die is not from 1 to 6".into()) };
        let (position, dice) = (read_position(variant, &position)?, Dice::new(one, other));
        let ranked =
            bot.rank(&Question { triple: true, ..Question::open_play(variant, position, dice) }, plies, &mut || true)?;
        let worst = loss.values().copied().fold(0.0, f32::max);
        Ok(loss.get(&write_position(&ranked[0].play.after)).copied().unwrap_or(worst))
    };
    let text = fs::read_to_string(exam).map_err(|error| format!("{}: {error}", exam.display()))?;
    let lines: Vec<_> = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    let marks = lines.par_iter().map_init(
        || Bot::with_nets(nets),
        |bot, (number, line)| mark(bot, line).map_err(|error| format!("{}:{number}: {error}", exam.display()).into()),
    );
    marks.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::nets::built_in_net;

    /// Written by `scripts/train set-exam shesh-besh FILE NETS --rolls 900 --plies 3`, with the nets of the release
    /// 489e101.
    const EXAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/exams/shesh-besh.jsonl");

    fn mean_loss(nets: &Nets) -> f32 {
        let losses = losses(Path::new(EXAM), nets, 0).unwrap();
        assert!(losses.len() > 400);
        losses.iter().sum::<f32>() / losses.len() as f32
    }

    #[test]
    fn the_shipped_net_passes_the_exam_at_0_ply_and_a_damaged_one_fails() {
        const MOST: f32 = 0.003;
        let mut nets = Nets::from_bytes(built_in_net(Variant::SheshBesh)).unwrap();
        assert!(mean_loss(&nets) < MOST, "{}", mean_loss(&nets));
        nets.main_net.layers[1].values_mut().iter_mut().step_by(5).for_each(|weight| *weight = 0.0);
        assert!(mean_loss(&nets) > MOST, "{}", mean_loss(&nets));
    }
}
