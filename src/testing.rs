//! What the unit tests share.

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};

use crate::game::{Game, Options};
use crate::notation::{read_dice, read_position};
use crate::rules::{Dice, Phase, Plays, Point, Position, Turn, Variant};

pub const SET_UP: &str = "24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5";

/// Property tests are seeded and quick.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(65), failure_persistence: None, ..Config::default() }
}

pub fn point(number: u8) -> Point {
    Point::new(number).unwrap()
}

pub fn turn(variant: Variant, position: &str, roll: &str) -> Turn {
    Turn::new(variant, read_position(variant, position).unwrap(), read_dice(roll).unwrap())
}

/// A match without end from a position, with White's roll made.
pub fn rolled(variant: Variant, position: &str, roll: &str) -> Game {
    rolled_with(Options { variant, match_to: Some(0), ..Options::default() }, position, roll)
}

pub fn rolled_with(options: Options, position: &str, roll: &str) -> Game {
    let (position, roll, seed) = (Some(position.into()), Some(read_dice(roll).unwrap()), Some("test".into()));
    let mut game = Game::new(Options { position, roll, seed, ..options }).unwrap();
    game.roll().unwrap();
    game
}

/// The texts of the legal moves, in alphabetical order.
pub fn moves(variant: Variant, position: &str, roll: &str) -> Vec<String> {
    let mut texts: Vec<_> = rolled(variant, position, roll).legal_moves().into_iter().map(|each| each.text).collect();
    texts.sort();
    texts
}

/// The position and the roll of each turn of a randomly played game.
pub fn random_game(variant: Variant, seed: u64) -> Vec<(Position, Dice)> {
    let (mut rng, mut plays) = (Rng::with_seed(seed), Plays::new(variant));
    let (mut position, mut turns) = (variant.set_up(), Vec::new());
    while variant.points_won(&position, false).is_none() {
        assert!(turns.len() < 5_000, "the game does not end");
        let dice = [rng.u8(1..=6), rng.u8(1..=6)].try_into().unwrap();
        turns.push((position, dice));
        position = rng.choice(plays.generate(&position, dice)).unwrap().after;
    }
    turns
}

pub fn with_seed(seed: &str) -> Options {
    Options { seed: Some(seed.into()), ..Options::default() }
}

/// Makes one legal action of any kind, at random.
pub fn act(game: &mut Game, rng: &mut Rng) {
    match game.phase() {
        Phase::Roll | Phase::Move if rng.u8(..) == 0 => game.resign(),
        Phase::Roll if game.is_offered() && rng.u8(..4) == 0 => game.drop(),
        Phase::Roll if game.is_offered() => game.take(),
        Phase::Roll if game.state().cube.is_some_and(|cube| cube.can_double) && rng.u8(..12) == 0 => game.double(),
        Phase::Roll => game.roll().map(drop),
        Phase::Move if rng.u8(..8) == 0 && !game.state().steps.is_empty() => game.undo(),
        Phase::Move => match rng.choice(game.legal_steps()) {
            Some(step) => game.step(step.from, step.to, Some(step.die)),
            None => game.confirm(),
        },
        Phase::GameOver => game.next_game(),
        Phase::MatchOver => Ok(()),
    }
    .unwrap();
}
