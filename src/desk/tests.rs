use proptest::prelude::*;

use super::*;
use crate::board::Area;
use crate::error::{ErrorCode, Fault};
use crate::game::{Fields, Game, Options};
use crate::json::{Field, Value};
use crate::rules::{BySide, SetupFault, Side, Variant};
use crate::testing::{SET_UP, point, seeded};

const XGID: &str = "XGID=-b---BD-C---eD---c-e----AA:1:1:1:52:4:1:0:7:6";

fn query(fields: &Fields) -> String {
    fields.0.iter().map(|(name, given)| format!("{name}={}", given.text())).collect::<Vec<_>>().join("&")
}

fn position(text: &str) -> (String, bool) {
    let Ok(Admission::Position { attributes, has_more, .. }) = admit(text, Device::default()) else { panic!("{text}") };
    (query(&attributes), has_more)
}

#[test]
fn nothing_of_an_id_is_dropped_silently() {
    let whole = "match-to=7&triple=&first=white&position=bar 24 13x4 8x3 6x4 5x2 | 24x2 13x5 8x3 6x5&roll=5-2&cube=\
                 &score=4-1&crawford=false&cube-value=2&cube-owner=white&rolled=";
    assert_eq!(position(&format!("What about {XGID}?")), (whole.into(), false));
    assert!(position("XGID=-b---BD-C---eD---c-e----AA:0:0:1:52:0:0:3:0:10").1);
    assert!(position("XGID=-b---BD-C---eD---c-e----AA:0:0:1:D:0:0:0:0:10").0.contains("first=black"));
    assert_eq!(admit("4HPwATDgc/ABMA:QYkq", Device::default()).unwrap_err().code(), ErrorCode::BadPosition);
}

#[test]
fn a_second_position_is_noticed_and_a_second_id_of_the_first_is_not() {
    let has_others =
        |text: &str| matches!(admit(text, Device::default()), Ok(Admission::Position { has_others: true, .. }));
    let opening = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10";
    assert!(has_others(&format!("{XGID} and then {opening}")));
    assert!(!has_others(&format!("{opening}\nPosition ID: 4HPwATDgc/ABMA")));
}

#[test]
fn each_kind_of_text_is_told_from_the_others_whatever_is_around_it() {
    let save = Game::new(Options::default()).unwrap().save();
    let mat = format!("; {XGID}\n{{a note}}\n1 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/5 6/5");
    for text in [format!("Here it is:\n```\n{save}\n```"), mat] {
        assert!(matches!(admit(&text, Device::default()), Ok(Admission::Match { .. })), "{text}");
    }
    assert_eq!(position(&format!("{{{SET_UP}}}")), position("4HPwATDgc/ABMA"));
    assert_eq!(admit(&save[..50], Device::default()).unwrap_err().code(), ErrorCode::BadSave);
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
    let on_the_brink = |it: &mut Options| it.score = Some(BySide { white: 6, black: 1 });
    assert!(!after(&[on_the_brink, |it| it.match_to = Some(0)]).contains("score"));
    assert!(!after(&[on_the_brink, |_| (), |it| it.score = Some(BySide { white: 3, black: 1 })]).contains("crawford"));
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
