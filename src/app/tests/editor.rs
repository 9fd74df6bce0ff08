use proptest::prelude::*;

use super::importing::query;
use super::*;
use crate::app::editor::{DraftChange, EditorAdvice, EditorMessage, EditorView};
use crate::error::Fault;
use crate::rules::SetupFault;
use crate::testing::seeded;

const BAR: usize = 24;

fn editor(given: &[(&str, &str)]) -> Page {
    Page::with(&[&[("mode", "editor")], given].concat())
}

fn edit(page: &mut Page, messages: impl IntoIterator<Item = EditorMessage>) -> EditorView {
    messages.into_iter().for_each(|message| page.send(Message::Editor(message)));
    page.app.view().editor.unwrap()
}

/// Puts a checker on one of White's points.
fn put(side: Side, number: usize) -> [EditorMessage; 2] {
    [EditorMessage::Brush(Some(side)), EditorMessage::Tap(number - 1)]
}

#[test]
fn the_editor_puts_pins_carries_and_says_what_is_wrong() {
    let mut page = editor(&[("variant", "mahbousa")]);
    let position = |view: EditorView| Game::load(&view.save.unwrap()).unwrap().state().position;
    let cleared = edit(&mut page, [EditorMessage::Clear]);
    assert_eq!((cleared.advice, cleared.is_bare, cleared.attributes), (EditorAdvice::IsEmpty, true, None));
    let taps = [put(Side::Black, 8), put(Side::White, 8), put(Side::White, 8), put(Side::Black, 20)];
    assert_eq!(position(edit(&mut page, taps.into_iter().flatten())), "8x2 | 17p 5");
    let moved = [EditorMessage::Carry(7, 2), EditorMessage::Erase(7), EditorMessage::Erase(8)];
    assert_eq!(position(edit(&mut page, moved)), "3 | 17 5");
    let no_bar = Fault::Unplayable { cause: SetupFault::NoBar { variant: Variant::Mahbousa } };
    assert_eq!(edit(&mut page, [EditorMessage::Tap(BAR)]).fault, Some(no_bar));
    assert_eq!(edit(&mut page, [EditorMessage::Undo]).fault, None);
}

#[test]
fn a_sixteenth_checker_is_refused() {
    assert_eq!(edit(&mut editor(&[]), put(Side::White, 4)).advice, EditorAdvice::NoneLeft);
}

#[test]
fn the_editors_options_follow_those_that_they_depend_on() {
    let after = |changes: &[DraftChange]| {
        let mut page = editor(&[("cube", ""), ("match-to", "7"), ("first", "black")]);
        query(&edit(&mut page, changes.iter().copied().map(EditorMessage::Set)).attributes.unwrap())
    };
    assert!(after(&[DraftChange::CubeOwner(Some(Side::White))]).ends_with("cube-value=2&cube-owner=white"));
    assert!(after(&[DraftChange::CubeValue(4)]).ends_with("cube-value=4&cube-owner=black"));
    assert!(!after(&[DraftChange::CubeValue(4), DraftChange::CubeValue(1)]).contains("owner"));
    let match_point = DraftChange::Score(Side::White, 6);
    assert!(!after(&[match_point, DraftChange::Length(0)]).contains("score"));
    assert!(!after(&[match_point, DraftChange::Score(Side::White, 3)]).contains("crawford"));
}

#[test]
fn the_editor_never_hides_a_turned_cube_in_the_crawford_game() {
    let turned = [("cube-value", "2"), ("cube-owner", "white"), ("score", "2-1"), ("roll", "2-1")];
    let mut page = editor(&[&[("position", "1 | 6x2"), ("cube", ""), ("match-to", "7")], &turned[..]].concat());
    let mut after = |change| {
        let view = edit(&mut page, [EditorMessage::Set(change)]);
        assert_eq!(view.fault, None);
        let options = serde_json::to_value(view.options).unwrap();
        (options["crawford"].as_bool(), options["cubeValue"].as_u64())
    };
    assert_eq!(after(DraftChange::Crawford(true)), (None, Some(2)));
    assert_eq!(after(DraftChange::Score(Side::Black, 6)), (Some(false), Some(2)));
    assert_eq!(after(DraftChange::Crawford(true)), (Some(true), None));
    assert_eq!(after(DraftChange::Doubled), (Some(false), None));
    assert_eq!(after(DraftChange::Score(Side::White, 3)), (Some(false), None));
    assert_eq!(after(DraftChange::Crawford(true)), (Some(true), None));
    assert_eq!(after(DraftChange::CubeValue(4)), (Some(false), Some(4)));
}

#[test]
fn every_way_out_of_the_editor_asks_before_it_drops_edits() {
    let ways: [fn(&Page) -> Destination; 4] = [
        |_| Destination::Back,
        |_| Destination::PositionAgain,
        |page| Destination::Match(MatchRecord { id: None, record: page.app.record() }),
        |page| {
            Destination::Match(MatchRecord {
                id: Some(page.app.matches.current.target.id.clone()),
                record: page.app.record(),
            })
        },
    ];
    for way_out in ways {
        let mut page = Page::with(&[("position", SET_UP)]);
        page.go(Destination::Editor);
        edit(&mut page, [EditorMessage::Erase(23)]);
        page.go(way_out(&page));
        assert_eq!((page.app.view().screen, page.dialogs()), (ScreenName::Editor, vec![AppDialog::DiscardEdits]));
        page.go(Destination::DiscardEdits);
        assert_eq!(page.app.view().screen, ScreenName::Play);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_touches_make_two_sides_share_a_point(variant in 0..3_usize, touches in prop::collection::vec((0..6_usize, 0..26_usize, 0..4_usize), 80)) {
        let mut page = editor(&[("variant", Variant::ALL[variant].name())]);
        edit(&mut page, [EditorMessage::Clear]);
        for (one, other, brush) in touches {
            let touch = if brush == 3 { EditorMessage::Carry(one, other) } else { EditorMessage::Tap(one) };
            let fault = edit(&mut page, [EditorMessage::Brush(Side::BOTH.get(brush).copied()), touch]).fault;
            let is_loose = matches!(fault, Some(Fault::Unplayable { cause: SetupFault::SharedPoint { .. } | SetupFault::LoosePin { .. } }));
            prop_assert!(!is_loose);
        }
    }
}
