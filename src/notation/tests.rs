use proptest::prelude::*;

use super::*;
use crate::error::ErrorCode;
use crate::rules::Variant::{Mahbousa, SheshBesh, Tawla31};
use crate::rules::{Plays, Turn, Variant};
use crate::testing::{SET_UP, random_game, rolled, seeded, turn};

fn read(position: &str, roll: &str, text: &str) -> crate::error::Result<String> {
    read_move(&turn(SheshBesh, position, roll), text).map(|turn| write_position(&turn.now().flipped()))
}

#[test]
fn a_position_is_read_as_people_type_it() {
    for typed in [
        "6x5 8x3 13x5 24x2|24X2, 13×5،8x3   6x5",
        "\u{200f}٢٤x٢ ١٣x٥ ۸x۳ 6x5 \u{202a}|\u{202c} 24 24x1 13x5 8x3 6x5\r\n",
        "\u{feff}２４ｘ２\u{a0}13 x 5\t8x3 6x5 | 24x2 13x5 8x3 6x5",
        "4HPwATDgc/ABMA",
        "Position ID: 4HPwATDgc/ABMA:cAkAAAAAAAAA",
        "«24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5».",
        "[`24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5`]",
        "shesh-besh black 6-5: 24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5",
        "“4HPwATDgc/ABMA”",
        "Congratulation (4HPwATDgc/ABMA).",
        &format!(" GNU Backgammon  Position ID: 4HPwATDgc/ABMA\r\n{}", " | X     O |   | O     X |\r\n".repeat(60)),
    ] {
        assert_eq!(write_position(&read_position(SheshBesh, typed).unwrap()), SET_UP, "{typed}");
    }
}

#[test]
fn a_position_that_cannot_start_a_turn_is_refused_with_the_reason() {
    for (variant, text, reason) in [
        (SheshBesh, "6x16 | 6", "16 checkers"),
        (SheshBesh, "6 | 19", "both sides are on one point"),
        (SheshBesh, "6 | -", "already over"),
        (SheshBesh, "6", "two sides"),
        (SheshBesh, "26 | 6", "no point 26"),
        (SheshBesh, "6x0 | 6", "count of 1 or more"),
        (SheshBesh, "6p | 19", "no pins"),
        (Mahbousa, "bar | 6", "no bar"),
        (Mahbousa, "6p | 6", "under a free opposing checker"),
        (Mahbousa, "24p | 1", "already over"),
        (SheshBesh, "6 | Point6", "\"Point6\" is unreadable"),
        (SheshBesh, &"z".repeat(900), &format!("\"{}…\" is unreadable", "z".repeat(40))),
        (SheshBesh, "mahbousa white: 6 | 6", "must be one of mahbousa"),
        (Tawla31, "six | 6", "\"six\" is unreadable"),
    ] {
        let error = read_position(variant, text).unwrap_err();
        assert!(error.code() == ErrorCode::BadPosition && error.to_string().contains(reason), "{text}: {error}");
    }
}

#[test]
fn text_past_the_limit_is_refused() {
    let padded = |length: usize| format!("{SET_UP:length$}");
    assert!(read_position(SheshBesh, &padded(10_000)).is_ok());
    assert_eq!(read_position(SheshBesh, &padded(10_001)).unwrap_err().code(), ErrorCode::TooLong);
    assert_eq!(read(SET_UP, "6-5", &" ".repeat(1_001)).unwrap_err().code(), ErrorCode::TooLong);
}

#[test]
fn a_move_is_read_as_people_type_it() {
    for typed in ["24/18 18/13", "18/13, 24/18", "24-13", "24/18/13", "٢٤/١٣", " 24 – 13 "] {
        assert_eq!(read(SET_UP, "6-5", typed), read(SET_UP, "6-5", "24/13"), "{typed}");
    }
    for typed in [
        "8/5 6/5.",
        "31: 8/5 6/5",
        "1-3:8/5 6/5",
        " 12) 31: 8/5 6/5",
        "31 8/5 6/5",
        "3-1 8/5 6/5",
        "\"8/5 6/5\"",
        "(31: 8/5, 6/5).",
        "[‘8/5 6/5’]",
        "«8/5» «6/5»",
    ] {
        assert_eq!(read(SET_UP, "3-1", typed), Ok("24x2 13x5 8x3 6x5 | 24x2 13x5 8x2 6x4 5x2".into()), "{typed}");
    }
    assert_eq!(read("8 2 | 1", "2-1", "2-1 8/6"), Ok("1 | 6 1".into()));
    assert_eq!(read("13x2 | 1", "6-6", "(13/1(2))"), Ok("1 | 1x2".into()));
    for typed in ["Pass", "Cannot Move", "66: can’t move.", "66:", "(no move)", "لا حركة"] {
        assert_eq!(read("bar | 6x2", "6-6", typed), Ok("6x2 | bar".into()), "{typed}");
    }
    assert_eq!(read("bar 1 | 1", "6-3", "\u{2067}الحاجز\u{2069}/16"), Ok("1 | 16 1".into()));
    assert_eq!(read("bar 6 | 3 1x2", "6-3", "25/22 22/16"), Ok("bar 1x2 | 16 6".into()));
    assert_eq!(read("6 3 1 | 1", "6-3", "6/0 3/OFF"), Ok("1 | 1".into()));
}

#[test]
fn a_trip_takes_the_route_that_hits_nothing() {
    assert_eq!(read("13 | 18 1", "6-5", "13/2"), Ok("18 1 | 2".into()));
    assert_eq!(read("13 | 18 1", "6-5", "13/7*/2"), Ok("bar 1 | 2".into()));
    assert_eq!(read("13 | 18 17x2", "6-5", "13/2"), Ok("bar 17x2 | 2".into()));
}

#[test]
fn a_trip_that_must_hit_one_of_two_lists_the_routes() {
    let error = read("13 | 18 17", "6-5", "13/2").unwrap_err();
    assert_eq!(
        (error.code(), error.to_string()),
        (ErrorCode::AmbiguousMove, "13/2 could be 13/7*/2 or 13/8*/2".into())
    );
}

#[test]
fn a_wrong_move_names_its_fault() {
    for (text, code, reason) in [
        ("24/", ErrorCode::BadMove, "missing at the end"),
        ("24/18", ErrorCode::IllegalMove, "a die that can be played is left"),
        ("24/19 13/7", ErrorCode::IllegalMove, "closed"),
        ("", ErrorCode::IllegalMove, "passing is not legal"),
        ("Pass", ErrorCode::IllegalMove, "passing is not legal"),
        ("Passed", ErrorCode::BadMove, "\"Passed\" is unreadable"),
        ("31: 24/13", ErrorCode::BadMove, "written for 3-1, and the roll is 6-5"),
        ("13/8(9)", ErrorCode::BadMove, "a repeat is 1 to 4"),
    ] {
        let error = read(SET_UP, "6-5", text).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(reason), "{text}: {error}");
    }
}

#[test]
fn a_roll_is_read_in_any_order_and_script() {
    for typed in ["6-5", "56", "5 6", "٦-٥", "6,5"] {
        assert_eq!(read_dice(typed).unwrap().to_string(), "6-5");
    }
    assert_eq!(read_dice("7-1").unwrap_err().code(), ErrorCode::BadDice);
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn positions_and_moves_round_trip(seed: u64) {
        for variant in Variant::ALL {
            for (position, dice) in random_game(variant, seed) {
                prop_assert_eq!(read_position(variant, &write_position(&position)), Ok(position));
                if variant == SheshBesh {
                    prop_assert_eq!(read_position(variant, &write_position_id(&position)), Ok(position));
                }
                for play in Plays::new(variant).generate(&position, dice).iter().step_by(5) {
                    let read = read_move(&Turn::new(variant, position, dice), &write_move(&play.steps));
                    prop_assert_eq!(read.map(|turn| turn.now().flipped()), Ok(play.after));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_text_is_read_or_refused_with_a_cause(text in r"([0-9]{1,3}|bar|off|[xp/*()| -]|\PC){0,14}|[A-Za-z0-9+/]{14}") {
        for variant in Variant::ALL {
            match read_position(variant, &text) {
                Ok(position) => prop_assert_eq!(read_position(variant, &write_position(&position)), Ok(position)),
                Err(error) => prop_assert_eq!(error.code(), ErrorCode::BadPosition),
            }
        }
        match read(SET_UP, "3-3", &text) {
            Ok(after) => prop_assert!(rolled(SheshBesh, SET_UP, "3-3").legal_moves().iter().any(|legal| legal.after == after)),
            Err(error) => prop_assert!([ErrorCode::BadMove, ErrorCode::IllegalMove].contains(&error.code())),
        }
        match read_dice(&text) {
            Ok(dice) => prop_assert!(text.chars().filter_map(normalise_char).any(|c| c.to_digit(10) == Some(dice.low().pips().into()))),
            Err(error) => prop_assert_eq!(error.code(), ErrorCode::BadDice),
        }
        let errors = [read_position(SheshBesh, &text).err(), read(SET_UP, "3-3", &text).err(), read_dice(&text).err()];
        prop_assert!(errors.into_iter().flatten().all(|error| error.to_string().len() > 10));
    }
}
