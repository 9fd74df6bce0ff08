use super::*;
use crate::error::NoDouble;

const MIDGAME: &str = "24x2 13x4 8x4 6x5 | 24x2 13x5 8x3 6x5";

fn with_cube(length: u8, [white, black]: [u32; 2]) -> Options {
    Options { cube: true, match_to: Some(length), score: Some(BySide { white, black }), ..with_seed("cube") }
}

fn from(position: &str, options: Options) -> Game {
    Game::new(Options { position: Some(position.into()), ..options }).unwrap()
}

fn play_a_turn(game: &mut Game) {
    game.roll().unwrap();
    game.play(&game.legal_moves()[0]).unwrap();
}

fn refusal(game: &mut Game) -> NoDouble {
    assert!(!game.state().cube.is_some_and(|cube| cube.can_double));
    let error = game.double().unwrap_err();
    let &Fault::CannotDouble { cause } = error.fault() else { panic!("{error}") };
    cause
}

#[test]
fn a_double_waits_for_its_answer_and_a_take_hands_the_cube_over() {
    let mut game = from(MIDGAME, with_cube(0, [0, 0]));
    assert_eq!(game.take().unwrap_err().fault(), &Fault::NotDoubled);
    game.double().unwrap();
    assert_eq!((game.phase(), game.side(), game.state().cube.unwrap().offered), (Phase::Roll, Side::White, true));
    assert_eq!(game.roll().unwrap_err().fault(), &Fault::Unanswered);
    assert_eq!(game.double().unwrap_err().fault(), &Fault::Unanswered);
    game.take().unwrap();
    assert_eq!(game.cube(), Some(Cube { value: 2, owner: Some(Side::Black) }));
    assert_eq!(refusal(&mut game), NoDouble::NotOwner);
    play_a_turn(&mut game);
    game.double().unwrap();
    game.drop().unwrap();
    assert_eq!(game.state().result, Some(GameResult { winner: Some(Side::Black), points: 2 }));
    assert_eq!(game.history()[0].len(), 1);
    game.next_game().unwrap();
    assert_eq!(game.cube(), Some(Cube::default()));
}

#[test]
fn the_cube_multiplies_every_result_up_to_a_triple_at_64() {
    let options = Options { triple: true, cube_value: Some(64), cube_owner: Some(Side::White), ..with_cube(0, [0, 0]) };
    let mut game = from("1 | 23 6x14", options.clone());
    assert_eq!(refusal(&mut game), NoDouble::AtMost);
    play_a_turn(&mut game);
    assert_eq!(game.score().white, 192);
    let mut game = from(MIDGAME, options);
    game.resign().unwrap();
    assert_eq!(game.score().black, 128);
}

#[test]
fn nobody_doubles_before_the_first_move_or_without_a_cube() {
    assert_eq!(refusal(&mut Game::new(with_cube(5, [0, 0])).unwrap()), NoDouble::TooEarly);
    assert_eq!(refusal(&mut from(SET_UP, with_cube(5, [0, 0]))), NoDouble::TooEarly);
    assert_eq!(refusal(&mut from(MIDGAME, Options::default())), NoDouble::NoCube);
}

#[test]
fn only_the_game_after_a_side_first_needs_one_point_is_the_crawford_game() {
    let mut game = from(MIDGAME, with_cube(7, [5, 0]));
    game.double().and_then(|()| game.drop()).unwrap();
    let mut crawfords = Vec::new();
    for _ in 0..3 {
        game.next_game().unwrap();
        play_a_turn(&mut game);
        let cube = game.state().cube.unwrap();
        assert_eq!(cube.can_double, !cube.crawford);
        crawfords.push(cube.crawford);
        game.resign_with(Some(Side::White), None).unwrap();
    }
    assert_eq!(crawfords, [true, false, false]);
    let starts_with_it = |length, score| from(MIDGAME, with_cube(length, score)).state().cube.unwrap().crawford;
    assert_eq!([starts_with_it(5, [4, 1]), starts_with_it(5, [4, 4]), starts_with_it(1, [0, 0])], [true, false, false]);
}

#[test]
fn a_double_that_can_gain_nothing_is_legal_but_not_worth_making() {
    let mut game = from(MIDGAME, Options { crawford: Some(false), ..with_cube(5, [4, 1]) });
    assert!(!game.is_worth_doubling() && game.double().is_ok());
}

#[test]
fn the_opening_dice_can_be_played_and_take_nothing_more_from_the_seed() {
    let mut for_rematch = Game::new(with_seed("abc")).unwrap();
    let mut game = Game::new(Options { play_opening: true, match_to: Some(0), ..with_seed("abc") }).unwrap();
    for number in 0..2 {
        let [white, black] = *game.state().opening.last().unwrap();
        assert_eq!(game.roll().unwrap(), Dice::new(white, black));
        game.play(&game.legal_moves()[0]).unwrap();
        assert!(number > 0 || game.roll() == for_rematch.roll());
        game.resign().and_then(|()| game.next_game()).unwrap();
    }
}

#[test]
fn options_that_contradict_each_other_are_refused() {
    for options in [
        with_cube(5, [5, 0]),
        Options { variant: Variant::Mahbousa, ..with_cube(5, [0, 0]) },
        Options { crawford: Some(true), ..with_cube(5, [3, 0]) },
        Options { cube_value: Some(3), ..with_cube(5, [0, 0]) },
        Options { cube_value: Some(2), ..Options::default() },
    ] {
        assert_eq!(Game::new(options).unwrap_err().code(), ErrorCode::BadOption);
    }
}

#[test]
fn a_real_roll_is_not_taken_back_past_a_double() {
    let mut game = from(MIDGAME, Options { manual_dice: true, ..with_cube(0, [0, 0]) });
    game.roll_manually([3, 1].try_into().unwrap()).and_then(|_| game.apply("8/5 6/5")).unwrap();
    assert!(game.can_take_back_roll());
    game.double().and_then(|()| game.take()).unwrap();
    assert!(!game.can_take_back_roll());
}

#[test]
fn only_a_match_with_real_dice_can_be_awarded() {
    let save = Game::new(with_seed("abc")).unwrap().save().replace("[]", r#"["award white 1"]"#);
    assert_eq!(Game::load(&save).unwrap_err().code(), ErrorCode::BadSave);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_tournament_match_opens_from_its_save_at_every_moment(seed: u64, length in 0..6_u8) {
        let score = [u32::from(length.saturating_sub(2)), 0];
        let options = Options { play_opening: true, triple: true, seed: Some(seed.to_string()), ..with_cube(length, score) };
        let (mut game, mut rng) = (Game::new(options).unwrap(), Rng::with_seed(seed));
        for count in 0..600 {
            act(&mut game, &mut rng);
            if count % 20 == 0 || game.is_offered() {
                prop_assert_eq!(Game::load(&game.save()).unwrap().state(), game.state());
            }
        }
    }
}

#[test]
fn a_crawford_game_cannot_start_with_a_turned_cube_but_a_saved_one_still_opens() {
    let id = |crawford| format!("XGID=-A-----------------b------:1:1:1:21:2:6:{crawford}:7:10");
    assert_eq!(*Game::from_id(&id(1), Options::default()).unwrap_err().fault(), Fault::CubeInCrawford);
    let later = Game::from_id(&id(0), Options::default()).unwrap();
    assert!(Game::new(Options { crawford: None, ..later.options() }).is_err());
    let saved = Game::load(&later.save().replace(r#""crawford":false"#, r#""crawford":true"#)).unwrap();
    assert!(saved.state().cube.is_some_and(|cube| cube.crawford && cube.value == 2));
}
