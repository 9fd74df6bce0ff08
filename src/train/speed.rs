//! The native benchmark of the move generator and the search.

use std::collections::HashSet;
use std::hint::black_box;
use std::time::Instant;

use super::arena::{Player, sample_rolls};
use super::common::CommandResult;
use crate::rules::{Dice, Plays, Position, Turn, Variant};

/// Times the move generator beside a plain one that tries every step, and a 2-ply move, in each game.
#[derive(clap::Args)]
pub struct Speed {
    /// How many rolls, taken from games between middle levels
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    pub rolls: u32,
}

impl Speed {
    pub fn run(&self) -> CommandResult {
        const REPEATS: u32 = 200;
        println!("{:12}{:>14}{:>14}{:>10}{:>14}", "", "generator, µs", "plain one, µs", "ratio", "2-ply, ms");
        for variant in Variant::ALL {
            let rolls = sample_rolls(variant, self.rolls)?;
            let microseconds = |repeats: u32, work: &mut dyn FnMut(Position, Dice)| {
                let began = Instant::now();
                (0..repeats).flat_map(|_| &rolls).for_each(|&(position, dice)| work(position, dice));
                began.elapsed().as_secs_f64() * 1e6 / f64::from(repeats * self.rolls)
            };
            let (mut plays, mut top_level) = (Plays::new(variant), Player::named("6", variant)?);
            let generator = microseconds(REPEATS, &mut |position, dice| _ = black_box(plays.generate(&position, dice)));
            let plain = microseconds(1, &mut |position, dice| {
                let mut ends = HashSet::new();
                Turn::new(variant, position, dice).collect_ends(&mut ends);
                black_box(ends);
            });
            let search = microseconds(1, &mut |position, dice| _ = black_box(top_level.play(variant, position, dice)));
            println!(
                "{:12}{generator:14.2}{plain:14.1}{:10.3}{:14.1}",
                variant.name(),
                generator / plain,
                search / 1e3
            );
        }
        Ok(())
    }
}
