//! Irregular `.mat` files: mistakes at real boards, other rules, and layouts that a chat has spoilt.

use super::mat::{PLAIN, changed, read, score};
use super::*;
use crate::notation::write_position;

macro_rules! import {
    ($name:literal) => {
        &decode(include_bytes!(concat!("../../../tests/fixtures/imports/", $name, ".mat")), "ar")
    };
}

/// The ways in which a chat, a mail or a web page spoils the layout.
const SPOILERS: [fn(&str) -> String; 5] = [
    |line| line.trim().into(),
    |line| line.split_whitespace().collect::<Vec<_>>().join(" "),
    |line| format!("> > {}", line.split_whitespace().collect::<Vec<_>>().join(" ")),
    |line| format!("{:24}{}", "", line.trim()),
    |line| line.split("  ").filter(|part| !part.is_empty()).map(|part| format!("\t{}", part.trim())).collect(),
];

fn spoilt(text: &str) -> impl Iterator<Item = String> {
    SPOILERS.into_iter().map(move |spoil| text.lines().map(spoil).collect::<Vec<_>>().join("\n"))
}

fn turns(game: &Game) -> Vec<String> {
    game.history().concat().iter().map(|turn| format!("{} {}", turn.side.name(), turn.dice)).collect()
}

fn first_position(game: &Game) -> String {
    write_position(&game.log().games().next().unwrap().turns().next().unwrap().before)
}

fn exported(game: &Game) -> String {
    game.to_mat(BySide { white: "A", black: "B" }).unwrap()
}

/// A match of one game between A and B.
fn file(length: u8, rows: &str) -> String {
    format!(" {length} point match\n\n Game 1\n A : 0                           B : 0\n{rows}")
}

#[test]
fn each_dialect_gives_its_turns_and_its_score_and_comes_back_from_our_own_file() {
    for (text, first, count, points, warned) in [
        (import!("broken-first-row"), "white 3-1", 4, [1, 0], 0),
        (import!("set-position"), "white 3-1", 2, [1, 0], 0),
        (import!("windows-1256"), "white 3-1", 3, [1, 0], 0),
        (import!("illegal-play-stood"), "white 3-1", 6, [1, 0], 1),
        (import!("name-in-first-cell"), "black 4-2", 3, [1, 0], 0),
        // The file's 23/12 lands on the opposing midpoint.
        (import!("nackgammon"), "white 3-1", 4, [1, 0], 1),
        (&import!("nackgammon").replace("23/12", "23/18 24/18"), "white 3-1", 4, [1, 0], 0),
        (import!("beaver"), "white 3-1", 3, [0, 4], 0),
        (import!("resigned-marker"), "white 3-1", 3, [1, 0], 0),
        (import!("junk-last-roll"), "white 3-1", 3, [1, 0], 0),
    ] {
        let (game, warnings) = read(text);
        let found = (&*turns(&game)[0], turns(&game).len(), score(&game), warnings.len());
        assert_eq!(found, (first, count, points, warned), "{text}{warnings:?}");
        let (again, warnings) = read(&exported(&game));
        assert_eq!((again.save(), warnings.len()), (game.save(), warned), "{}", exported(&game));
        for text in spoilt(text) {
            let (other, warnings) = read(&text);
            assert_eq!(turns(&other), turns(&game), "{text}");
            assert!(score(&other) == points || warnings.len() > warned, "{text}");
        }
    }
}

#[test]
fn a_file_in_another_encoding_keeps_its_names() {
    let names = |text: &str| Game::from_mat(text).unwrap().names;
    assert_eq!(names(import!("windows-1256")), BySide { white: "لاعب".into(), black: "ضيف".into() });
    let text = format!("\u{feff}{}", changed(&[("Nadia", "Noémie")]));
    let latin: Vec<_> = text.chars().skip(1).map(|sign| sign as u8).collect();
    let in_utf_16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in
        [text.clone().into_bytes(), text[3..].into(), latin, in_utf_16(u16::to_le_bytes), in_utf_16(u16::to_be_bytes)]
    {
        assert_eq!(["ar", "en"].map(|language| names(&decode(&bytes, language)).white), ["Noémie"; 2]);
    }
}

#[test]
fn a_game_starts_from_the_position_that_the_file_sets() {
    assert_eq!(first_position(&read(import!("set-position")).0), "21x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5");
    assert_eq!(first_position(&read(import!("nackgammon")).0), "24x2 23x2 13x4 8x3 6x4 | 24x2 23x2 13x4 8x3 6x4");
    let owned = read(&import!("set-position").replace("/0", "/-2").replace("=> 2", "=> 8").replace("Wins 1", "Wins 4"));
    assert_eq!((score(&owned.0), owned.1), ([4, 0], vec![]));
    let error = Game::from_mat(&import!("nackgammon").replace("Nackgammon", "HyperGammon (3)")).unwrap_err();
    assert_eq!(error.to_string(), "the match is of hypergammon (3), which is not played here");
}

#[test]
fn a_beaver_is_a_take_that_doubles_again_however_it_is_written() {
    for (rows, value) in [
        ("Beavers => 4\n  3) 65: 24/13", 4),
        ("Doubles => 4\n  3)  Takes\n  4) 65: 24/13", 4),
        ("Beavers => 4\n  3)  Raccoons => 8               Takes\n  4) 65: 24/13", 8),
    ] {
        let text =
            file(0, &format!("  1) 31: 8/5 6/5                 42: 8/4 6/4\n  2)  Doubles => 2                {rows}"));
        for (game, warnings) in [read(&text), read(&exported(&read(&text).0))] {
            let cube = Some(Cube { value, owner: Some(Side::Black) });
            assert_eq!((game.cube(), turns(&game).len(), warnings), (cube, 3, vec![]), "{text}");
        }
    }
}

#[test]
fn an_illegal_play_stands_and_is_left_out_of_the_rating() {
    let (game, warnings) = read(import!("illegal-play-stood"));
    assert_eq!(warnings, ["line 6: the play is illegal, and stands as it is written"]);
    assert_eq!(game.history()[0][3].text, "13/10 13/8");
    let legal = read(&import!("illegal-play-stood").replace("13/8 13/10", "13/8 13/11")).0;
    let decisions = |game| crate::Bot::new(Variant::SheshBesh).unwrap().review(game).unwrap().black.decisions;
    assert_eq!(decisions(&game) + 1, decisions(&legal));
}

#[test]
fn an_illegal_play_is_taken_from_the_position_that_follows_it() {
    // Black, with 4-2, has played 13/8 and 13/10. In the second, a checker of White's has also strayed to the bar.
    for (counts, after) in [
        ("0;-2;0;0;0;2;4;0;2;0;0;0;-3;5;0;-1;0;-4;0;-5;0;0;0;0;2;0", "24x2 13x5 8x2 6x4 5x2 | 24x2 13x3 10 8x4 6x5"),
        ("0;-2;0;0;0;2;4;0;2;0;0;0;-3;5;0;-1;0;-4;0;-5;0;0;0;0;1;1", "bar 24 13x5 8x2 6x4 5x2 | 24x2 13x3 10 8x4 6x5"),
    ] {
        let text = file(
            3,
            &format!(
                "  1) 31: 8/5 6/5                 42: Illegal play (3;0;1;0;1;Take Two;B;0;0;0;1;0;{counts};6;5;)"
            ),
        );
        for (game, warnings) in [read(&text), read(&exported(&read(&text).0))] {
            assert_eq!((game.state().position, game.side(), warnings.len()), (after.into(), Side::White, 1));
        }
    }
}

#[test]
fn a_match_with_seeded_dice_refuses_the_irregular_actions_of_a_mat_file() {
    let mut game = rolled(Variant::SheshBesh, SET_UP, "5-2");
    let (steps, _) = game.position().after_trips(game.turn().unwrap().dice(), &[(point(13), point(10))]).unwrap();
    for kind in
        [ActionKind::IllegalMove(steps), ActionKind::Beaver, ActionKind::SetPosition(*game.position(), Cube::default())]
    {
        assert_eq!(game.act_in_turn(kind).unwrap_err().code(), ErrorCode::BadDice);
    }
    assert!(read(import!("beaver")).0.clone().apply("13/10").is_err());
}

#[test]
fn a_missing_turn_is_not_filled_with_the_other_sides() {
    let (game, warnings) = read(&changed(&[("55: 13/8 13/8 8/3 8/3", "")]));
    assert_eq!(warnings, ["line 14: it is not the turn of white, so this game's record ends here"]);
    assert_eq!(score(&game), [1, 4]);
}

#[test]
fn a_lone_wins_is_settled_by_the_moves_the_cube_or_the_score_or_else_is_in_doubt() {
    let opening = "  1) 31: 8/5 6/5                 42: 8/4 6/4\n";
    let race = "; Set Pos=------O-----------------a-/0\n  1) 21: 6/3                     11: 1/off\n";
    let lost_race = "; Set Pos=------O----------------aa-/0\n  1) 21: 6/3                     \n";
    let match_point = format!("{opening} Game 2\n A : 0                           B : 2\n{opening}");
    for (rows, said, expected, is_sure) in [
        (race, "2 points", [0, 2], true),
        (lost_race, "2 points", [0, 2], true),
        (&format!("{opening}  2) 65: 24/13                    Doubles => 2\n"), "1 point", [0, 1], true),
        (&match_point, "1 point and the match", [0, 3], true),
        (opening, "1 point", [0, 1], false),
    ] {
        let text = file(3, &format!("{rows}{:34}Wins {said}", ""));
        assert_eq!((score(&read(&text).0), read(&text).1), (expected, vec![]), "{text}");
        for text in spoilt(&text) {
            let (game, warnings) = read(&text);
            let doubts = warnings.iter().filter(|warning| warning.contains("in doubt who won")).count();
            assert!(if is_sure { (score(&game), doubts) == (expected, 0) } else { doubts == 1 }, "{text}{warnings:?}");
        }
    }
}

#[test]
fn points_that_the_cube_cannot_give_are_the_files_and_are_in_doubt() {
    let (game, warnings) = read(&changed(&[("5 point", "25 point"), ("Wins 4", "Wins 8")]));
    assert_eq!(score(&game), [1, 8]);
    assert_eq!(warnings, ["line 15: the file leaves this game's points in doubt, so they are taken as 8"]);
}

#[test]
fn a_finished_game_scores_no_more_than_its_play_gives() {
    let (game, warnings) = read(&import!("broken-first-row").replace("Wins 1 point", "Wins 2 points"));
    assert_eq!((score(&game), warnings.len()), ([1, 0], 1));
    assert_eq!(read(&changed(&[("Nadia : 1", "Nadia : 2")])).1.len(), 1);
}

#[test]
fn a_heading_that_contradicts_the_wins_before_it_is_named_unless_the_players_have_changed_columns() {
    let game = |heading: &str, indent| {
        format!("\n Game 2\n {heading}\n  1) 31: 8/5 6/5        42: 8/4 6/4\n{:indent$}Wins 1 point", "")
    };
    let first = import!("resigned-marker");
    let (swapped, warnings) = read(&format!("{first}{}", game("South : 0          North : 1", 34)));
    assert_eq!((score(&swapped), &*turns(&swapped)[3], warnings), ([2, 0], "black 3-1", vec![]));
    let warnings = read(&format!("{first}{}", game("North : 0          South : 1", 34))).1;
    assert_eq!(warnings, ["line 7: the file leaves in doubt who won, so it is taken to be the right player"]);
}

#[test]
fn every_skipped_move_or_result_gets_a_warning() {
    assert_eq!(read(&PLAIN.replace(") ", ". ")).0.save(), read(PLAIN).0.save());
    for change in [("Wins 4", "Omar wins 4"), ("  3) 62", "row three 62")] {
        assert!(read(&changed(&[change])).1[0].ends_with("cannot be read as a row, and is left out"), "{change:?}");
    }
    assert_eq!(read(&format!("0 point match\nGame 1\n1) {}", "11: ".repeat(20_000))).1.len(), 201);
}

#[test]
fn our_own_file_keeps_a_resigner_who_was_winning_and_a_jump_in_the_score() {
    let mut game = read(&file(3, "; Set Pos=------O----------------aa-/0\n  1) 21: 6/3                     \n")).0;
    game.resign_with(Some(Side::Black), None).unwrap();
    assert!(spoilt(&exported(&game)).all(|text| score(&read(&text).0) == [1, 0]));
    let jumped = read(&changed(&[("Nadia : 1", "Nadia : 3"), ("Game 2", "Game 5")])).0;
    let (again, warnings) = read(&exported(&jumped));
    assert_eq!((again.save(), warnings), (jumped.save(), vec![]));
}

#[test]
fn a_resignation_marker_gives_its_points() {
    for (marker, points) in [("Resign normal", 1), ("Resign gammon", 2), ("Resign backgammon", 3)] {
        let text = import!("resigned-marker").replace("Resigned Game", marker).replace("Wins 1 point", "Wins");
        assert_eq!((score(&read(&text).0), read(&text).1), ([points, 0], vec![]));
    }
}

#[test]
fn under_the_jacoby_rule_a_mars_counts_only_once_the_cube_has_been_turned() {
    for (switch, cube, points, warned) in [("On", 0, 1, 1), ("On", 1, 4, 1), ("Off", 0, 2, 0)] {
        let rows = format!("; Set Pos=------O-----------------a-/{cube}\n  1) 21: 6/3                     11: 1/off");
        let (game, warnings) = read(&format!("; [Jacoby \"{switch}\"]\n{}", file(0, &rows)));
        assert_eq!((score(&game), warnings.len()), ([0, points], warned));
    }
}

#[test]
fn a_die_that_cannot_be_played_may_be_written_as_a_pass() {
    let closed = "; Set Pos=------N-----------bbbbbb-A/0\n  1) 61: ";
    for play in ["Bar/24 Pass", "25/24 0/0", "bar/24 cannot move"] {
        let (game, warnings) = read(&file(1, &format!("{closed}{play}           21: 7/4")));
        assert_eq!((&*game.history()[0][0].text, warnings), ("bar/24", vec![]), "{play}");
    }
}

#[test]
fn reading_is_linear_in_every_shape_of_line() {
    // At this size a quadratic parser would not finish.
    for piece in [
        ":a",
        ": 1",
        ":1 ",
        "(",
        ")",
        "> ",
        "\t",
        "31: ",
        "Wins ",
        "1) ",
        "; Set Pos=",
        "\n 1)",
        "\nGame 1\nA : 0 B : 0",
    ] {
        let text = format!("0 point match\nGame 1\n{}:1\n 1) 31: 8/5 6/5", piece.repeat(1_000_000 / piece.len()));
        assert!(Game::from_mat(&text).is_ok(), "{piece}");
    }
}

const NAMES: [&str; 9] =
    ["7 point match", "Game 2", "1) 31", "> a", "; b", "money game", "Wins 3", "a : 1 b", "\u{200f}#"];

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn what_we_export_opens_as_the_same_score_whatever_was_wrong_with_the_file(
        edits in proptest::collection::vec((15..PLAIN.len(), 0..12_usize, "[1-9/ \n]{0,2}|Takes|Wins [0-9]{1,2} "), 1..4),
        length in 0..20_u8,
        names in [0..NAMES.len(), 0..NAMES.len()],
    ) {
        let mut text = PLAIN.replace(" 5 point", &format!("{length:2} point"));
        for (at, cut, put) in edits {
            let at = at.min(text.len());
            text.replace_range(at..(at + cut).min(text.len()), &put);
        }
        let Ok(Imported { game, .. }) = Game::from_mat(&text) else { return Ok(()) };
        let written = game.to_mat(BySide { white: NAMES[names[0]], black: NAMES[names[1]] }).unwrap();
        let again = read(&written).0;
        prop_assert_eq!((score(&again), again.rules().length), (score(&game), length), "{}\n{}", text, written);
    }
}
