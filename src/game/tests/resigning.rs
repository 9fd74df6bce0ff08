use std::collections::HashMap;

use super::*;
use crate::rules::{Checkers, ResignationPrices};

fn at(variant: Variant, position: &str) -> Game {
    let position = Some(position.into());
    Game::new(Options { variant, position, triple: true, match_to: Some(0), ..with_seed("resigning") }).unwrap()
}

fn prices(game: &Game, side: Side) -> [u8; 3] {
    let ResignationPrices { least, usual, most } = game.resignation_prices(side);
    [least, usual, most]
}

#[test]
fn a_resignation_costs_what_is_certain_and_no_more_than_is_possible() {
    for (id, points) in [
        ("XGID=------J----------------Eb-:1:-1:1:00:0:0:0:7:6", 6),
        ("XGID=------NA-----------eee----:0:0:1:00:5:5:0:7:6", 1),
    ] {
        let mut game = Game::from_id(id, Options::default()).unwrap();
        game.resign().unwrap();
        assert_eq!(game.state().result, Some(GameResult { winner: Some(Side::Black), points }), "{id}");
        assert_eq!(Game::load(&game.save()).unwrap().state(), game.state());
    }
}

#[test]
fn the_prices_follow_the_game_and_the_position() {
    for (variant, position, expected) in [
        (Variant::SheshBesh, SET_UP, [1, 2, 3]),
        (Variant::SheshBesh, "24 6x13 | 6x5 5x5 4x5", [1, 1, 1]),
        (Variant::SheshBesh, "18x15 | 1", [2, 2, 2]),
        (Variant::SheshBesh, "23x2 18x13 | 1", [2, 2, 3]),
        // 4-3 bears nothing off, though 2-1 would.
        (Variant::SheshBesh, "6x13 2 1 | 1", [1, 2, 2]),
        (Variant::SheshBesh, "6x5 5x2 4x2 3x2 2x2 1x2 | 1", [1, 1, 1]),
        (Variant::Mahbousa, "24x15 | 24x15", [1, 2, 2]),
        (Variant::Mahbousa, "18x15 | 1", [2, 2, 2]),
        (Variant::Tawla31, "24x15 | 24x15", [1, 15, 15]),
        (Variant::Tawla31, "1x15 | 1", [11, 13, 13]),
        (Variant::Tawla31, "1 | 6x15", [1, 1, 1]),
    ] {
        assert_eq!(prices(&at(variant, position), Side::White), expected, "{position}");
    }
}

#[test]
fn a_roll_that_has_been_made_counts() {
    let gaps = "6x13 2 1 | 1";
    assert_eq!(prices(&rolled(Variant::SheshBesh, gaps, "2-1"), Side::White), [1, 1, 1]);
    assert_eq!(prices(&rolled(Variant::SheshBesh, gaps, "4-3"), Side::White), [2, 2, 2]);
    let last_roll = "3 2 | 6x5 5x2 4x2 3x2 2x2 1x2";
    assert_eq!(prices(&rolled(Variant::SheshBesh, last_roll, "3-2"), Side::Black), [2, 2, 2]);
    assert_eq!(prices(&rolled(Variant::SheshBesh, last_roll, "2-1"), Side::Black), [1, 1, 1]);
}

#[test]
fn either_side_resigns_for_any_open_price_and_for_no_other() {
    for (side, points) in Side::BOTH.into_iter().flat_map(|side| (0..=4).map(move |points| (side, points))) {
        let mut game = at(Variant::SheshBesh, SET_UP);
        let before = game.state();
        match game.resign_with(Some(side), Some(points)) {
            Ok(()) => assert_eq!(game.state().result, Some(GameResult { winner: Some(!side), points })),
            Err(error) => assert_eq!((error.code(), game.state()), (ErrorCode::BadOption, before)),
        }
        assert_eq!(game.state().result.is_some(), (1..=3).contains(&points));
        assert_eq!(Game::load(&game.save()).unwrap().state(), game.state());
    }
}

#[test]
fn a_stored_resignation_keeps_its_points() {
    let save = at(Variant::SheshBesh, "23x5 6x10 | 1x2").save().replace(r#""actions":[]"#, r#""actions":["resign"]"#);
    assert_eq!(Game::load(&save).unwrap().state().result.unwrap().points, 2);
}

/// What `loser`, on roll or not, loses with the best dice for it and with the worst, found by playing every roll.
fn searched(variant: Variant, sides: [Checkers; 2], is_on_roll: bool, known: &mut Known) -> [u8; 2] {
    let [loser, winner] = sides;
    if winner.occupied().is_empty() || loser.occupied().is_empty() {
        return [variant.points_against(&loser, true).max(1); 2];
    }
    if let Some(&range) = known.get(&(sides, is_on_roll)) {
        return range;
    }
    let position =
        if is_on_roll { Position { mover: loser, other: winner } } else { Position { mover: winner, other: loser } };
    let by_roll = Dice::ALL.map(|roll| {
        let ends: Vec<_> = Plays::new(variant).generate(&position, roll).iter().map(|play| play.after.other).collect();
        let ranges = ends.into_iter().map(|end| match is_on_roll {
            true => searched(variant, [end, winner], false, known),
            false => searched(variant, [loser, end], true, known),
        });
        let choose = if is_on_roll { u8::min } else { u8::max };
        ranges.reduce(|one, other| [choose(one[0], other[0]), choose(one[1], other[1])]).unwrap()
    });
    let range =
        [by_roll.map(|it| it[0]).into_iter().min().unwrap(), by_roll.map(|it| it[1]).into_iter().max().unwrap()];
    known.insert((sides, is_on_roll), range);
    range
}

type Known = HashMap<([Checkers; 2], bool), [u8; 2]>;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_prices_at_the_end_of_a_race_are_those_that_a_full_search_finds(
        home in proptest::collection::vec(1..=6_u8, 13),
        stragglers in (prop_oneof![1..=9_u8, 19..=20_u8], 1..=9_u8),
        winners in proptest::collection::vec(1..=3_u8, 1..=3),
        is_on_roll: bool,
        is_counted: bool,
    ) {
        let checkers = |points: &[u8]| Checkers::from_stacks(points.iter().map(|&at| (point(at), 1))).unwrap();
        let (loser, winner) = (checkers(&[&home[..], &[stragglers.0, stragglers.1]].concat()), checkers(&winners));
        prop_assume!(winner.pips() <= 6);
        let variant = if is_counted { Variant::Tawla31 } else { Variant::SheshBesh };
        let position = Position { mover: loser, other: winner };
        let position = if is_on_roll { position } else { position.flipped() };
        let ResignationPrices { least, most, .. } = variant.resignation_prices(&position, None, is_on_roll, true);
        prop_assert_eq!([least, most], searched(variant, [loser, winner], is_on_roll, &mut Known::new()));
    }
}
