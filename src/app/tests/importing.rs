use proptest::prelude::*;

use super::*;
use crate::app::{Attributes, MatchStart};
use crate::board::Area;
use crate::error::{ErrorCode, Fault, FileFault};
use crate::formats::resolve;
use crate::game::{Game, OptionMap, Options};
use crate::json::{Field, Value};
use crate::rules::{BySide, SetupFault, Side, Variant};
use crate::testing::{SET_UP, point, rolled_with, seeded};

const XGID: &str = "XGID=-b---BD-C---eD---c-e----AA:1:1:1:52:4:1:0:7:6";

fn query(fields: &OptionMap) -> String {
    fields.0.iter().map(|(name, given)| format!("{name}={}", given.text())).collect::<Vec<_>>().join("&")
}

fn position(text: &str) -> (String, bool) {
    let Ok(Import::Position { attributes, has_more, .. }) = import(text, Device::default()) else { panic!("{text}") };
    (query(&attributes), has_more)
}

#[test]
fn nothing_of_an_id_is_dropped_silently() {
    let whole = "match-to=7&triple=&first=white&position=bar 24 13x4 8x3 6x4 5x2 | 24x2 13x5 8x3 6x5&roll=5-2&cube=\
                 &score=4-1&crawford=false&cube-value=2&cube-owner=white&rolled=";
    assert_eq!(position(&format!("What about {XGID}?")), (whole.into(), false));
    assert!(position("XGID=-b---BD-C---eD---c-e----AA:0:0:1:52:0:0:3:0:10").1);
    assert!(position("XGID=-b---BD-C---eD---c-e----AA:0:0:1:D:0:0:0:0:10").0.contains("first=black"));
    assert_eq!(import("4HPwATDgc/ABMA:QYkq", Device::default()).unwrap_err().code(), ErrorCode::BadPosition);
}

#[test]
fn a_second_position_is_noticed_and_a_second_id_of_the_first_is_not() {
    let has_others =
        |text: &str| matches!(import(text, Device::default()), Ok(Import::Position { has_others: true, .. }));
    let opening = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10";
    assert!(has_others(&format!("{XGID} and then {opening}")));
    assert!(!has_others(&format!("{opening}\nPosition ID: 4HPwATDgc/ABMA")));
}

#[test]
fn each_kind_of_text_is_told_from_the_others_whatever_is_around_it() {
    let save = Game::new(Options::default()).unwrap().save();
    let mat = format!("; {XGID}\n{{a note}}\n1 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/5 6/5");
    for text in [format!("Here it is:\n```\n{save}\n```"), mat] {
        assert!(matches!(import(&text, Device::default()), Ok(Import::Match { .. })), "{text}");
    }
    assert_eq!(position(&format!("{{{SET_UP}}}")), position("4HPwATDgc/ABMA"));
    assert_eq!(import(&save[..50], Device::default()).unwrap_err().code(), ErrorCode::BadSave);
}

#[test]
fn attributes_beside_a_setup_come_before_it() {
    let given = [("setup", XGID), ("first", "Black"), ("roll", "6-6")];
    let resolved = query(&resolve(&|name| given.iter().find(|it| it.0 == name).map(|it| it.1.into())).unwrap());
    assert!(resolved.contains("score=1-4") && resolved.contains("cube-owner=black") && !resolved.contains("roll="));
}

fn empty(variant: Variant) -> Editor {
    let mut editor =
        Editor::of(&Game::new(Options { variant, first: Some(Side::White), ..Options::default() }).unwrap());
    editor.clear();
    editor
}

#[test]
fn the_editor_puts_pins_carries_and_says_what_is_wrong() {
    let (mut editor, at) = (empty(Variant::Mahbousa), |number| Area::Point(point(number)));
    assert_eq!(editor.draft().fault, Some(Fault::Unplayable { cause: SetupFault::AlreadyOver }));
    for (number, side) in [(8, Side::Black), (8, Side::White), (8, Side::White), (20, Side::Black)] {
        assert!(editor.touch(at(number), Some(side)));
    }
    assert_eq!(editor.draft().problem.unwrap().text, "mahbousa white: 8x2 | 17p 5");
    assert!(editor.carry(at(8), at(3), None) && editor.touch(at(8), None) && !editor.touch(at(9), None));
    assert_eq!(editor.draft().problem.unwrap().text, "mahbousa white: 3 | 17 5");
    editor.touch(Area::Bar, Some(Side::White));
    assert_eq!(
        editor.draft().fault,
        Some(Fault::Unplayable { cause: SetupFault::NoBar { variant: Variant::Mahbousa } })
    );
    editor.undo();
    assert_eq!(editor.draft().fault, None);
}

#[test]
fn the_editors_options_follow_those_that_they_depend_on() {
    let start = Options { cube: true, match_to: Some(7), first: Some(Side::Black), ..Options::default() };
    let after = |changes: &[fn(&mut Options)]| {
        let mut editor = Editor::of(&Game::new(start.clone()).unwrap());
        for change in changes {
            let shown = Field::new(Value::of(&editor.draft().options), "options", ErrorCode::BadOption);
            let mut options = Options::read(&shown).unwrap();
            change(&mut options);
            editor.set(options, false);
        }
        query(&editor.draft().attributes.unwrap())
    };
    assert!(after(&[|it| it.cube_owner = Some(Side::White)]).ends_with("cube-value=2&cube-owner=white"));
    assert!(after(&[|it| it.cube_value = Some(4)]).ends_with("cube-value=4&cube-owner=black"));
    assert!(!after(&[|it| it.cube_value = Some(4), |it| it.cube_value = Some(1)]).contains("owner"));
    let sides_at_match_point = |it: &mut Options| it.score = Some(BySide { white: 6, black: 1 });
    assert!(!after(&[sides_at_match_point, |it| it.match_to = Some(0)]).contains("score"));
    assert!(
        !after(&[sides_at_match_point, |_| (), |it| it.score = Some(BySide { white: 3, black: 1 })])
            .contains("crawford")
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_touches_make_two_sides_share_a_point(variant in 0..3_usize, touches in prop::collection::vec((0..6_usize, 0..26_usize, 0..4_usize), 80)) {
        let mut editor = empty(Variant::ALL[variant]);
        for (one, other, brush) in touches {
            let [one, other] = [one, other].map(|index| Area::all().nth(index).unwrap());
            let side = Side::BOTH.get(brush).copied();
            if brush == 3 { editor.carry(one, other, None) } else { editor.touch(one, side) };
            let is_loose = matches!(editor.draft().fault, Some(Fault::Unplayable { cause: SetupFault::SharedPoint { .. } | SetupFault::LoosePin { .. } }));
            prop_assert!(!is_loose);
        }
    }
}

#[test]
fn a_file_that_cannot_be_opened_is_refused_for_what_it_is() {
    let gnu_move = "Move number 1:  A to play 31\n GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n";
    let prose = "Dear friend, the match was close. ";
    for (text, cause) in [
        (" \r\n".into(), FileFault::Empty),
        ("(;FF[4]GM[6]CA[UTF-8]C[{\"a\"];W[31qtst])".into(), FileFault::Sgf),
        ("RGMH\u{1}\0\0\0{\"".into(), FileFault::Xg),
        ("PK\u{3}\u{4}\u{14}\0".into(), FileFault::Zip),
        ("\u{89}PNG\r\n\u{1a}\n\0\0\0\rIHDR".into(), FileFault::NotText),
        (gnu_move.repeat(200), FileFault::GnuText),
        ("7 point match Game 1 A : 0 B : 0 1) 31: 8/5 6/5".into(), FileFault::LinesJoined),
        (prose.into(), FileFault::Unknown),
        (prose.repeat(400), FileFault::Unknown),
    ] {
        assert_eq!(*import(&text, Device::default()).unwrap_err().fault(), Fault::BadFile { cause }, "{text:.40}");
    }
    assert_eq!(position(gnu_move), position(SET_UP));
}

#[test]
fn a_file_goes_on_from_a_stored_match_only_if_it_has_the_same_players() {
    let open = |heading: &str, rows: &str, stored: &[String]| {
        let device = Device { stored: stored.into(), ..Device::default() };
        match import(&format!("3 point match\nGame 1\n{heading}\n1) 31: 8/5 6/5    42: 8/4 6/4\n{rows}"), device) {
            Ok(Import::Match { record, replaces, .. }) => (record, replaces),
            other => panic!("{other:?}"),
        }
    };
    let stored = [open("Abu  Ali : 0    Omar : 0", "", &[]).0];
    assert_eq!(open("Abu Ali : 0 Omar : 0", "2) 65: 24/13", &stored).1, Some(0));
    let (record, replaces) = open("Huda : 0    Omar : 0", "2) 65: 24/13", &stored);
    assert!(replaces.is_none() && record.contains("Huda"));
}

#[test]
fn the_editor_never_hides_a_turned_cube_in_the_crawford_game() {
    let id = "XGID=-A-----------------b------:1:1:1:21:2:1:0:7:10";
    let mut editor = Editor::of(&Game::from_id(id, Options::default()).unwrap());
    let mut after = |change: fn(&mut Options), is_doubled| {
        let shown = |editor: &Editor| {
            Options::read(&Field::new(Value::of(&editor.draft().options), "options", ErrorCode::BadOption))
        };
        let mut options = shown(&editor).unwrap();
        change(&mut options);
        editor.set(options, is_doubled);
        assert_eq!(editor.draft().fault, None);
        shown(&editor).map(|options| (options.crawford, options.cube_value)).unwrap()
    };
    assert_eq!(after(|it| it.crawford = Some(true), false), (None, Some(2)));
    assert_eq!(after(|it| it.score = Some(BySide { white: 2, black: 6 }), false), (Some(false), Some(2)));
    assert_eq!(after(|it| it.crawford = Some(true), false), (Some(true), None));
    assert_eq!(after(|it| it.roll = None, true), (Some(false), None));
    assert_eq!(after(|it| it.score = Some(BySide { white: 3, black: 6 }), true), (Some(false), None));
    assert_eq!(after(|it| it.crawford = Some(true), true), (Some(true), None));
    assert_eq!(after(|it| it.cube_value = Some(4), false), (Some(false), Some(4)));
}

#[test]
fn a_shared_link_opens_the_same_decision() {
    for (variant, cube, triple, length) in [
        (Variant::SheshBesh, false, false, 7),
        (Variant::SheshBesh, false, true, 0),
        (Variant::SheshBesh, true, false, 7),
        (Variant::SheshBesh, true, true, 7),
        (Variant::Tawla31, false, false, 31),
    ] {
        let (score, first) = (Some(BySide { white: 2, black: 5 }), Some(Side::Black));
        let options = Options { variant, cube, triple, match_to: Some(length), score, first, ..Options::default() };
        let game = rolled_with(options, "6x3 | 5x4", "3-1");
        let shared = SharedPosition::of(&game).attributes;
        let among = |fields: &OptionMap, name: &str| fields.0.iter().find(|it| it.0 == name).map(|it| it.1.text());
        let resolved = resolve(&|name| among(&shared, name)).unwrap();
        let asked = Attributes::read(&|name| among(&resolved, name).or_else(|| among(&shared, name))).unwrap();
        assert_eq!(MatchStart { is_rolled: true, ..asked.start }.game().unwrap().situation(), game.situation());
    }
}
