//! The move generator against cases that share no code with it. Each has a position, a roll, and every position that a
//! legal move leads to. Those of Shesh Besh are ones on which the engines Open Sage and `gnubg-nn` agree, and the others
//! come from a separate, plain implementation of the rules.

use std::collections::BTreeSet;

use serde::Deserialize;
use shesh_besh::{Game, Options, Variant};

#[derive(Debug, Deserialize)]
struct Case {
    kind: String,
    position: String,
    dice: [u8; 2],
    after: Vec<String>,
}

fn reached_by_steps(game: &mut Game, ends: &mut BTreeSet<String>) {
    let steps = game.legal_steps();
    if steps.is_empty() {
        let mut ended = game.clone();
        ended.confirm().unwrap();
        ends.insert(ended.state().position);
    }
    for step in steps {
        game.step(step.from, step.to, Some(step.die)).unwrap();
        reached_by_steps(game, ends);
        game.undo().unwrap();
    }
}

fn check(variant: Variant, lines: &str) {
    assert!(lines.lines().count() >= 300);
    for line in lines.lines() {
        let Case { kind, position, dice, mut after } = serde_json::from_str(line).unwrap();
        let name = format!("{kind}: {position} with {dice:?}");
        let mut options = Options::default();
        (options.variant, options.position, options.roll) = (variant, Some(position), dice.try_into().ok());
        let mut game = Game::new(options).unwrap();
        game.roll().unwrap();
        after.sort();

        let mut listed: Vec<_> = game.legal_moves().into_iter().map(|each| each.after).collect();
        listed.sort();
        assert_eq!(listed, after, "{name}");
        let mut ends = BTreeSet::new();
        reached_by_steps(&mut game, &mut ends);
        assert_eq!(Vec::from_iter(ends), after, "{name}, step by step");
    }
}

#[test]
fn shesh_besh() {
    check(Variant::SheshBesh, include_str!("shesh-besh.jsonl"));
}

#[test]
fn mahbousa() {
    check(Variant::Mahbousa, include_str!("mahbousa.jsonl"));
}

#[test]
fn tawla_31() {
    check(Variant::Tawla31, include_str!("tawla-31.jsonl"));
}
