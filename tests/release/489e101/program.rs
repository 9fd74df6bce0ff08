//! Uses every public item of the crate as it was released.

use std::collections::HashSet;
use std::fmt::Debug;

use serde_json::{json, to_value};
use shesh_besh::{
    Analysis, Bot, BySide, Dice, Die, Error, ErrorCode, Game, GameResult, Move, Options, PastTurn, Phase, Point, Side,
    State, Step, Variant,
};

fn point(number: u8) -> Point {
    Point::new(number).unwrap()
}

fn is_plain_data<T: Clone + Debug + PartialEq + Send + Sync + 'static>() {}
fn is_a_key<T: Copy + Eq + std::hash::Hash + serde::Serialize>() {}

#[test]
fn the_types_keep_their_traits() {
    is_plain_data::<(Analysis, Error, ErrorCode, GameResult, Move, Options, PastTurn, Phase, State, Step)>();
    is_a_key::<(Dice, Die, Point, Side, Variant)>();
    fn is_shared<T: Send + Sync + Unpin + std::panic::UnwindSafe>() {}
    is_shared::<(Game, Bot, Error)>();
    let boxed: Box<dyn std::error::Error + Send + Sync> = "chess".parse::<Variant>().unwrap_err().into();
    assert!(boxed.to_string().contains("chess"));
}

#[test]
fn the_small_types() -> Result<(), Error> {
    let dice = Dice::try_from([5, 6])?;
    assert_eq!((dice.high().pips(), dice.low(), dice.to_string()), (6, Die::new(5).unwrap(), "6-5".into()));
    assert_eq!(Dice::new(dice.low(), dice.high()), dice);
    assert_eq!(Dice::try_from([0, 6]).unwrap_err().code().as_str(), "bad-dice");
    assert_eq!([Point::OFF, point(7), Point::BAR].map(|point| point.to_string()), ["off", "7", "bar"]);
    assert!(Point::BAR.number() == 25 && Point::OFF < Point::BAR && Point::new(26).is_none());
    let mut counts = BySide { white: 1, black: 2 };
    counts[!Side::default()] += counts[Side::White];
    assert_eq!((counts.black, BySide::<u8>::default().white), (3, 0));
    let variants = [Variant::default(), Variant::Mahbousa, Variant::Tawla31];
    assert_eq!(variants.map(Variant::name), ["shesh-besh", "mahbousa", "tawla-31"]);
    assert_eq!("shesh-besh".parse(), Ok(Variant::SheshBesh));
    Ok(())
}

#[test]
fn a_match_from_its_seed() -> Result<(), Error> {
    let mut options = Options::default();
    options.seed = Some("abc".into());
    options.match_to = Some(3);
    options.triple = true;
    options.winner_starts = true;
    let mut game = Game::new(options)?;
    assert_eq!(game.roll()?.to_string(), "6-3");
    let step: Step = game.legal_steps()[0];
    game.step(step.from, step.to, Some(step.die))?;
    game.undo()?;
    game.step(point(24), point(18), None)?;
    assert_eq!(game.confirm().unwrap_err().code(), ErrorCode::IllegalMove);
    game.apply("24/18 13/10")?;
    game.roll()?;
    let chosen: Move = game.legal_moves().into_iter().find(|each| each.text == "8/5 6/5").unwrap();
    game.play(&chosen)?;
    assert_eq!((game.state().position, chosen.steps.iter().any(|step| step.hit)), (chosen.after, false));
    game.resign()?;
    let GameResult { winner, points, .. } = game.state().result.unwrap();
    assert_eq!((winner, points), (Some(Side::Black), 2));
    let is_over = match game.phase() {
        Phase::Roll | Phase::Move | Phase::GameOver => false,
        Phase::MatchOver => true,
    };
    assert!(!is_over);
    game.next_game()?;

    let PastTurn { side, dice, text, .. } = game.history().remove(0).remove(0);
    assert_eq!((side, dice.to_string(), text), (Side::White, "6-3".into(), "24/18 13/10".into()));
    let mat = game.to_mat(BySide { white: "Layla", black: "" })?;
    assert!(mat.starts_with(" 3 point match") && mat.contains("63: 24/18 13/10") && mat.contains("Wins 2 points"));
    assert_eq!(Game::load(&game.clone().save())?.state(), game.state());
    Ok(())
}

#[test]
fn a_problem_and_its_state() -> Result<(), Error> {
    let mut options = Options::default();
    options.variant = Variant::Mahbousa;
    options.position = Some("13 | 17 6".into());
    options.first = Some(Side::Black);
    options.roll = Some([5, 2].try_into()?);
    options.manual_dice = true;
    options.seed = Some("abc".into());
    let mut game = Game::new(options)?;
    game.roll_manually([2, 5].try_into()?)?;
    game.step(point(13), point(8), None)?;
    let state: State = game.state();
    assert_eq!((state.pinned.white.clone(), state.board.black[8], state.pips.black), (vec![point(17)], 1_u8, 8_u16));
    assert_eq!((state.match_to, state.score.white, state.turn), (1_u8, 0_u32, Side::Black));
    let fields = to_value(&state).unwrap();
    for (name, value) in [
        ("variant", json!("mahbousa")),
        ("phase", json!("move")),
        ("position", json!("13 | 17 6")),
        ("dice", json!([5, 2])),
        ("steps", json!([{ "from": 13, "to": 8, "die": 5, "hit": true }])),
        ("lastMove", json!(null)),
        ("opening", json!([])),
        ("commitment", json!("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")),
        ("seed", json!(null)),
    ] {
        assert_eq!(fields[name], value, "{name}");
    }
    Ok(())
}

#[test]
fn the_opponent() -> Result<(), Error> {
    let mut options = Options::default();
    options.manual_dice = true;
    let mut game = Game::new(options)?;
    game.roll_manually([3, 1].try_into()?)?;
    let mut bot = Bot::new(Variant::SheshBesh)?;
    assert_eq!(bot.choose(&game, 6)?.text, "8/5 6/5");
    let all = bot.analyse(&game, 1)?;
    let Analysis { play, equity, win, win_mars, lose_mars, plies, .. } = &all[0];
    assert!(play.text == "8/5 6/5" && *equity > 0.0 && *win > 0.5 && win_mars > lose_mars && *plies == 1);
    assert_eq!(all.iter().map(|each| &each.play.after).collect::<HashSet<_>>().len(), 16);

    // The weights of a very short run, whose judgement is fixed whatever the shipped nets become.
    let tiny = Bot::from_bytes(include_bytes!("tiny.net"))?.analyse(&game, 0)?;
    let Analysis { win, win_mars, .. } = tiny.iter().find(|each| each.play.text == "8/5 6/5").unwrap();
    assert!((win - 0.5006).abs() < 0.001 && (win_mars - 0.3322).abs() < 0.001, "{win} {win_mars}");
    Ok(())
}

#[test]
fn each_kind_of_error() {
    let with = |change: fn(&mut Options)| {
        let mut options = Options::default();
        change(&mut options);
        Game::new(options)
    };
    let mut game = with(|options| {
        options.position = Some("13 | 18 17".into());
        options.roll = [6, 5].try_into().ok();
    })
    .unwrap();
    game.roll().unwrap();
    for (error, code) in [
        (with(|options| options.match_to = Some(100)).err(), ErrorCode::BadOption),
        (with(|options| options.position = Some("6x16 | 6".into())).err(), ErrorCode::BadPosition),
        (with(|options| options.manual_dice = true).unwrap().roll().err(), ErrorCode::BadDice),
        (game.apply("13/").err(), ErrorCode::BadMove),
        (game.apply("13/12").err(), ErrorCode::IllegalMove),
        (game.apply("13/2").err(), ErrorCode::AmbiguousMove),
        (game.next_game().err(), ErrorCode::WrongPhase),
        (Game::load("{}").err(), ErrorCode::BadSave),
        (Bot::from_bytes(b"").err(), ErrorCode::BadNet),
        (game.to_mat(BySide::default()).err(), ErrorCode::Unsupported),
        (with(|options| options.seed = Some("x".repeat(1_001))).err(), ErrorCode::TooLong),
    ] {
        assert_eq!(error.map(|error| error.code()), Some(code));
    }
}
