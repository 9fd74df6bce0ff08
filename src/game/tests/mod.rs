mod cube;
mod resigning;

use fastrand::Rng;
use proptest::prelude::*;

use super::*;
use crate::rules::{Steps, Variant};
use crate::testing::{SET_UP, act, point, rolled, rolled_with, seeded, with_seed};

#[test]
fn the_dice_are_those_that_sha256sum_gives() {
    // printf 'abc:0' | sha256sum
    let mut stream = DiceStream::new("abc".into());
    assert_eq!(stream.commitment(), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    assert_eq!(std::array::from_fn(|_| stream.throw().pips()), [6, 1, 6, 3, 3, 1, 5, 6]);
}

#[test]
fn the_seed_is_kept_back_until_the_match_is_over() {
    let mut game = Game::new(with_seed("secret")).unwrap();
    assert_eq!(game.state().seed, None);
    game.resign().unwrap();
    assert_eq!((game.phase(), game.state().seed), (Phase::MatchOver, Some("secret".into())));
}

#[test]
fn undo_puts_a_hit_checker_back_and_keeps_the_dice() {
    let mut game = rolled(Variant::SheshBesh, "13 8 | 18 6", "6-1");
    let before = game.state();
    game.step(point(13), point(7), None).unwrap();
    assert_eq!(game.state().board.black[25], 1);
    game.undo().unwrap();
    assert_eq!(game.state(), before);
}

#[test]
fn a_step_with_no_die_named_takes_the_larger() {
    let mut game = rolled(Variant::SheshBesh, "2x2 | 6", "6-4");
    game.step(point(2), Point::OFF, None).unwrap();
    assert_eq!(game.state().steps[0].die.pips(), 6);
}

#[test]
fn resigning_gives_what_bearing_off_would_but_never_a_triple() {
    for (variant, position, points) in
        [(Variant::SheshBesh, "bar 6x14 | 1", 2), (Variant::SheshBesh, "6x14 | 1", 1), (Variant::Tawla31, "6x9 | 1", 9)]
    {
        let mut game = rolled_with(Options { variant, triple: true, ..Options::default() }, position, "2-1");
        game.resign().unwrap();
        assert_eq!(game.state().result, Some(GameResult { winner: Some(Side::Black), points }));
    }
}

#[test]
fn the_winner_starts_the_next_game_only_with_that_option() {
    for winner_starts in [false, true] {
        let mut game = Game::new(Options { match_to: Some(5), winner_starts, ..with_seed("s") }).unwrap();
        let loser = game.state().turn;
        game.resign().unwrap();
        game.next_game().unwrap();
        assert_eq!(game.state().opening.is_empty(), winner_starts);
        assert!(!winner_starts || game.state().turn == !loser);
    }
}

#[test]
fn a_wrong_call_names_its_cause_and_changes_nothing() {
    let mut game = rolled(Variant::SheshBesh, SET_UP, "6-5");
    let before = game.save();
    let other = rolled(Variant::SheshBesh, "24 | 6x2", "6-5").legal_moves().remove(0);
    for (error, code, cause) in [
        (game.roll().map(drop), ErrorCode::WrongPhase, "a roll has yet to be played"),
        (game.undo(), ErrorCode::WrongPhase, "no step has been made"),
        (game.next_game(), ErrorCode::WrongPhase, "cannot start the next game"),
        (game.confirm(), ErrorCode::IllegalMove, "not whole"),
        (game.step(point(24), point(19), None), ErrorCode::IllegalMove, "point is closed"),
        (game.play(&other), ErrorCode::IllegalMove, "another position"),
    ] {
        let error = error.unwrap_err();
        assert!(error.code() == code && error.to_string().contains(cause), "{error}");
    }
    assert_eq!(game.save(), before);
}

#[test]
fn an_action_that_is_out_of_turn_or_misstated_is_refused() {
    let mut game = Game::new(Options { first: Some(Side::White), ..with_seed("abc") }).unwrap();
    let (due, other) = ([6, 1].try_into().unwrap(), [6, 2].try_into().unwrap());
    for (side, kind, fault) in [
        (Side::Black, ActionKind::Roll(due), Fault::OutOfTurn { side: Side::Black }),
        (Side::White, ActionKind::Roll(other), Fault::NotTheSeedsRoll { due, given: other }),
        (
            Side::White,
            ActionKind::Throw(due.high()),
            Fault::WrongPhase { call: "throw for the start", phase: Phase::Roll },
        ),
    ] {
        assert_eq!(game.act(Action { side, kind }).unwrap_err().fault(), &fault);
    }
    game.roll().unwrap();
    let step = Step { from: point(13), to: point(7), die: due.high(), hit: true };
    let steps = Steps::NONE.with(step).with(Step { from: point(8), die: due.low(), hit: false, ..step });
    assert!(game.act(Action { side: Side::White, kind: ActionKind::Move(steps) }).is_err());
    assert_eq!(game.log().len(), 1);
}

#[test]
fn the_log_played_into_a_new_match_gives_the_same_match_and_a_save_writer_keeps_up() {
    let options = Options { match_to: Some(0), winner_starts: true, ..with_seed("log") };
    let (mut game, mut copy) = (Game::new(options.clone()).unwrap(), Game::new(options).unwrap());
    let (mut rng, mut writer) = (Rng::with_seed(1), SaveWriter::default());
    for _ in 0..1_000 {
        act(&mut game, &mut rng);
        assert_eq!(writer.write(&game, None::<&()>), game.save());
    }
    game.log().since(copy.log().len()).for_each(|action| copy.act(action).unwrap());
    assert!(game.history().len() > 1);
    assert_eq!((copy.history(), copy.score(), copy.position()), (game.history(), game.score(), game.position()));
}

#[test]
fn a_damaged_or_newer_save_is_refused_with_the_reason() {
    let mut game = Game::new(with_seed("abc")).unwrap();
    let dice = game.roll().unwrap();
    let save = game.save();
    for (text, cause) in [
        (save.replace("\"version\":1", "\"version\":2"), "newer version"),
        (save.replace("abc", "abd"), "does not fit its commitment"),
        (
            save.replace(&format!("roll {dice}"), if dice.is_double() { "roll 2-1" } else { "roll 6-6" }),
            "the seed gives",
        ),
        (save.replace("\"]", "\",\"move 24/1:6\"]"), "at action 2"),
        (save[..save.len() - 2].into(), "cut short"),
        ("[".repeat(100_000), "not JSON"),
    ] {
        let error = Game::load(&text).unwrap_err();
        assert!(error.code() == ErrorCode::BadSave && error.to_string().contains(cause), "{error}");
    }
    assert_eq!(Game::load(&" ".repeat((8 << 20) + 1)).unwrap_err().code(), ErrorCode::TooLong);
}

#[test]
fn a_save_has_exactly_this_text_even_with_a_seed_that_looks_like_its_own_json() {
    let options = Options { manual_dice: true, first: Some(Side::White), ..with_seed(r#""actions":["#) };
    let (mut game, mut writer) = (Game::new(options).unwrap(), SaveWriter::default());
    let start = format!(
        concat!(
            r#"{{"version":1,"options":{{"variant":"shesh-besh","matchTo":1,"triple":false,"winnerStarts":false,"#,
            r#""seed":"\"actions\":[","manualDice":true,"first":"white","position":null,"roll":null}},"#,
            r#""commitment":"{}","actions":["#,
        ),
        game.state().commitment
    );
    assert_eq!(writer.write(&game, None::<&()>), format!("{start}]}}"));
    game.roll_manually([6, 5].try_into().unwrap()).unwrap();
    game.step(point(24), point(18), None).unwrap();
    assert_eq!(writer.write(&game, None::<&()>), format!(r#"{start}"roll 6-5","steps 24/18:6"]}}"#));
    game.apply("24/13").unwrap();
    assert_eq!(writer.write(&game, Some(&[7])), format!(r#"{start}"roll 6-5","move 24/18:6 18/13:5"],"table":[7]}}"#));
}

#[test]
fn a_remote_save_has_its_links_between_the_actions_and_the_table() {
    let (mut game, tip) = (Game::new_remote(with_seed("remote")).unwrap(), "a".repeat(64));
    game.add_link(Side::White, 0, &tip).unwrap();
    let end = format!(r#""actions":[],"links":{{"white":"0:{tip}","black":null,"declined":false}},"table":7}}"#);
    assert!(SaveWriter::default().write(&game, Some(&7)).ends_with(&end));
}

#[test]
fn a_save_opens_after_a_text_editor_has_reformatted_it() {
    let game = rolled(Variant::SheshBesh, SET_UP, "6-5");
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&game.save()).unwrap()).unwrap();
    assert_eq!(Game::load(&format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n"))).unwrap().save(), game.save());
}

proptest! {
    #![proptest_config(seeded(9))]

    #[test]
    fn a_match_ends_and_its_save_round_trips_at_any_moment(seed in "\\PC{1,12}", choices: u64, index in 0..3_usize) {
        let options = Options { variant: Variant::ALL[index], match_to: Some(3), ..with_seed(&seed) };
        let (mut game, mut rng) = (Game::new(options).unwrap(), Rng::with_seed(choices));
        for action in 0.. {
            prop_assert!(action < 50_000);
            let is_over = game.phase() == Phase::MatchOver;
            if is_over || action % 37 == 0 {
                let loaded = Game::load(&game.save()).unwrap();
                prop_assert_eq!((loaded.state(), loaded.history()), (game.state(), game.history()));
                game = loaded;
            }
            if is_over {
                break;
            }
            act(&mut game, &mut rng);
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_save_with_any_part_changed_opens_or_is_refused(at: prop::sample::Index, cut in 0..6_usize, patch in "[ -~]{0,4}") {
        let (mut game, mut rng) = (Game::new(with_seed("abc")).unwrap(), Rng::with_seed(1));
        (0..40).for_each(|_| act(&mut game, &mut rng));
        let mut save = game.save();
        let start = at.index(save.len() - cut);
        save.replace_range(start..start + cut, &patch);
        match Game::load(&save) {
            // A save that still opens must have the same dice, and every action in its text.
            Ok(opened) => {
                let count = |text: &str| serde_json::from_str::<serde_json::Value>(text).map(|save| save["actions"].as_array().map(Vec::len)).ok();
                prop_assert_eq!(opened.state().commitment, game.state().commitment);
                prop_assert_eq!(count(&opened.save()), count(&save));
            }
            Err(error) => prop_assert_eq!(error.code(), ErrorCode::BadSave),
        }
    }
}

#[test]
fn a_save_opens_after_a_direction_mark_and_with_no_break_spaces() {
    let mut game = rolled(Variant::SheshBesh, SET_UP, "3-1");
    game.apply("8/5 6/5").unwrap();
    for game in [game, Game::new(with_seed("a \"spaced\" seed\\")).unwrap()] {
        let pasted = format!("\u{200f}\u{202a} {} \u{202c}", game.save().replace(",\"", ", \"")).replace(' ', "\u{a0}");
        assert_eq!(Game::load(&pasted).unwrap().save(), game.save());
    }
    let game = Game::new(with_seed("its\u{a0}own\u{200f}")).unwrap();
    assert_eq!(Game::load(&format!("\u{200f}{}", game.save())).unwrap().save(), game.save());
}

#[test]
fn a_deadlock_cannot_start_a_match_but_a_save_of_one_opens() {
    let options =
        |variant, side: &str| Options { variant, position: Some(format!("{side} | {side}")), ..with_seed("x") };
    for (variant, side) in [
        (Variant::Tawla31, "24x9 18 17 16 15 14 13"),
        (Variant::Tawla31, "24x8 23 22 21 20 19 18 15"),
        (Variant::SheshBesh, "bar 6x2 5x2 4x2 3x2 2x2 1x2"),
    ] {
        assert!(Game::new(options(variant, side)).unwrap_err().to_string().contains("block each other"), "{side}");
        assert!(Game::load(&Game::new_lenient(options(variant, side), None).unwrap().save()).is_ok());
    }
    for side in ["24x10 17 16 15 14 13", "24x8 18 17 16 15 14 13 5"] {
        assert!(Game::new(options(Variant::Tawla31, side)).is_ok(), "{side}");
    }
}

#[test]
fn a_roll_of_real_dice_is_taken_back_with_its_steps_and_no_other_is() {
    let mut game = Game::new(Options { manual_dice: true, ..with_seed("x") }).unwrap();
    let (mut writer, before) = (SaveWriter::default(), (game.state(), game.save()));
    assert_eq!(game.unroll().unwrap_err().code(), ErrorCode::WrongPhase);
    game.roll_manually([6, 4].try_into().unwrap()).unwrap();
    game.step(point(24), point(18), None).unwrap();
    writer.write(&game, None::<&()>);
    game.unroll().unwrap();
    assert_eq!((game.state(), game.save()), before);
    game.roll_manually([6, 5].try_into().unwrap()).unwrap();
    assert_eq!(writer.write(&game, None::<&()>), game.save());

    assert_eq!(rolled(Variant::SheshBesh, SET_UP, "3-1").unroll().unwrap_err().code(), ErrorCode::BadDice);
    let mut preset_roll = rolled_with(Options { manual_dice: true, ..Options::default() }, SET_UP, "3-1");
    preset_roll.unroll().unwrap();
    assert_eq!(preset_roll.roll().unwrap().to_string(), "3-1");
}
