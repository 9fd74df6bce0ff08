//! The trainer, the arena and the native benchmarks, behind the `train` command.

mod algebra;
mod arena;
mod estimate;
mod exam;
mod heuristic;
mod learn;
mod learner;
mod levels;
mod match_equities;
mod optimiser;
mod reasons;
mod school;
mod self_play;
mod ship;
mod speed;
mod starts;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use fastrand::Rng;

use crate::bot::nets::Nets;
use crate::rules::{Dice, Die, Variant};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Trains and measures the opponent.
#[derive(Parser)]
#[command(name = "train")]
enum Command {
    Learn(learn::Learn),
    Ship(ship::Ship),
    Arena(arena::Arena),
    SetExam(exam::SetExam),
    Exam(exam::Exam),
    Levels(levels::Levels),
    MatchEquities(match_equities::PlayOut),
    Reasons(reasons::Reasons),
    Speed(speed::Speed),
}

/// Runs the command line.
pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Learn(command) => command.run(),
        Command::Ship(command) => command.run(),
        Command::Arena(command) => command.run(),
        Command::SetExam(command) => command.run(),
        Command::Exam(command) => command.run(),
        Command::Levels(command) => command.run(),
        Command::MatchEquities(command) => command.run(),
        Command::Reasons(command) => command.run(),
        Command::Speed(command) => command.run(),
    };
    outcome.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn read_nets(path: &Path, variant: Variant) -> Outcome<Nets> {
    let failed = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    let nets =
        Nets::from_bytes(&std::fs::read(path).map_err(|error| failed(&error))?).map_err(|error| failed(&error))?;
    if nets.variant != variant {
        return Err(failed(&format!("these nets play {}, not {}", nets.variant.name(), variant.name())).into());
    }
    Ok(nets)
}

/// Random numbers of their own for each piece of work, so that no result depends on which thread did it.
fn stream(seed: u64, index: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(index).u64(..))
}

fn random_dice(rng: &mut Rng) -> Dice {
    Dice::new(Die::ALL[rng.usize(..6)], Die::ALL[rng.usize(..6)])
}
