//! Computes the match equity table by rolling out each score.

use rayon::prelude::*;

use super::common::CommandResult;
use super::estimate::Estimate;
use crate::bot::match_equity::MatchEquities;
use crate::bot::payoffs::Needed;
use crate::bot::{Bot, Question};
use crate::game::{Game, Move, Options};
use crate::rules::{BySide, CubeAction, Phase, Side};

/// Prints src/bot/match_equities.in: for each score, the mean of single games with their luck subtracted.
#[derive(clap::Args)]
pub struct MatchEquityRollouts {
    /// The most points that a side needs
    #[arg(long, default_value_t = 11, value_parser = clap::value_parser!(u8).range(2..=25))]
    pub most: u8,
    /// How many pairs of games from each score
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(2..1_000_000))]
    pub pairs: u32,
}

impl MatchEquityRollouts {
    pub fn run(&self) -> CommandResult {
        let mut known: Vec<f32> = Vec::new();
        println!("// Written by `train match-equities --most {} --pairs {}`.\n[", self.most, self.pairs);
        for (needed, is_past_crawford) in MatchEquities::scores().take_while(|([trailer, _], _)| *trailer <= self.most)
        {
            let bot = || {
                Bot::new(Default::default()).map(|mut bot| {
                    bot.match_equities = MatchEquities::starting_with(&known);
                    bot
                })
            };
            let play = |bot: &mut Result<Bot, _>, number| {
                play(bot.as_mut().map_err(|_| "no net")?, needed, is_past_crawford, number)
            };
            let chances = (0..2 * self.pairs).into_par_iter().map_init(bot, play).collect::<CommandResult<Vec<_>>>()?;
            let estimate = Estimate::of(chances.chunks_exact(2).map(|pair| (pair[0] + pair[1]) / 2.0));
            let when = if is_past_crawford { ", after the Crawford game" } else { "" };
            println!(
                "    {:.5}, // {} against {}{when}: ± {:.5}",
                estimate.mean, needed[0], needed[1], estimate.margin
            );
            known.push(estimate.mean);
        }
        println!("]");
        Ok(())
    }
}

/// Plays one game, and returns the trailer's chance of winning the match afterwards, less its luck. Every score uses
/// the same dice, and each pair of games shares them with the sides swapped.
fn play(bot: &mut Bot, needed @ [length, leader]: Needed, is_past_crawford: bool, number: u32) -> CommandResult<f32> {
    let trailer = Side::BOTH[number as usize % 2];
    let mut game = Game::new(Options {
        match_to: Some(length),
        score: Some(BySide::seen_by(trailer, [0, u32::from(length - leader)])),
        crawford: Some(leader == 1 && !is_past_crawford),
        seed: Some(format!("match equities {}", number / 2)),
        cube: true,
        triple: true,
        play_opening: true,
        ..Options::default()
    })?;
    let mut luck = 0.0;
    while game.phase() == Phase::Roll {
        if game.is_worth_doubling() {
            let analysis = bot.analyse_cube(&game, 1)?;
            if analysis.ranked(false)[0] == CubeAction::Double {
                game.double()?;
                if analysis.ranked(true)[0] == CubeAction::Drop {
                    game.drop()?;
                    break;
                }
                game.take()?;
            }
        }
        let (dice, question) = (game.roll()?, Question::of(&game)?);
        let (payoffs, value) = (bot.payoffs(&question)?, game.situation().cube.value);
        let swing = (bot.match_equities.after(needed, [value, 0]) - bot.match_equities.after(needed, [0, value])) / 2.0;
        // The opening roll is never a double, so the usual luck formula does not fit it. The pair of games cancels its
        // luck.
        let sign = match game.current().turns_played {
            0 => 0.0,
            _ if game.side() == trailer => 1.0,
            _ => -1.0,
        };
        luck += sign * swing * f64::from(bot.search.evaluator.luck(&question.position, dice, &payoffs));
        game.play(&Move::from(&bot.rank(&question, 0, &mut || true)?[0].play))?;
    }
    let result = game.current().outcome.ok_or("the game has not ended")?;
    let points = [trailer, !trailer].map(|side| if result.winner == Some(side) { result.points } else { 0 });
    Ok((bot.match_equities.after(needed, points) - luck) as f32)
}
