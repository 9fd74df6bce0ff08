use super::*;
use crate::app::editor::EditorMessage;
use crate::board::{Corner, DieState, Xy};
use crate::library::Name;

fn layout() -> Layout {
    Layout::fit(Xy::new(800.0, 600.0), Corner::default(), Side::White)
}

#[test]
fn a_picture_has_the_roll_that_is_still_tumbling_and_no_marks() {
    let mut page = Page::with(&[("position", SET_UP), ("roll", "6-5"), ("opponent", "human")]);
    page.prefer(Settings { pace: 1.0, ..Settings::default() });
    page.send(Message::Press(Part::Roll));
    assert!(page.table().labels().is_rolling);
    let scene = page.app.picture_scene(true, &layout());
    let dice: Vec<_> = scene.dice.iter().map(|face| (face.die.pips(), face.state)).collect();
    assert_eq!(dice, [(6, DieState::Thrown), (5, DieState::Thrown)]);
    assert!(scene.pieces.len() == 30 && scene.pieces.iter().all(|piece| piece.ring.is_none()));
}

#[test]
fn a_pictures_words_name_colours_and_its_arrows() {
    let given = [("mode", "diagram"), ("position", SET_UP), ("roll", "3-1"), ("first", "black"), ("answer", "8/5 6/5")];
    let page = Page::with(&given);
    let picture = page.app.picture_facts(true);
    assert_eq!(picture.caption[0], Phrase::Turn { name: Name::Colour { side: Side::Black } });
    assert_eq!((picture.arrows, picture.pips.black), (vec!["8/5 6/5".into()], 167));
    assert_eq!(page.app.picture_scene(true, &layout()).arrows.len(), 2);
}

#[test]
fn a_picture_without_the_move_gives_no_answer_away() {
    let mut page = Page::problem(SET_UP, "6-5", "human");
    let before = page.app.picture_scene(true, &layout());
    page.tap(&[24, 18]);
    let [moved, question] = [true, false].map(|shows_move| page.app.picture_facts(shows_move));
    assert_eq!((&*moved.made, moved.pips.white, &*question.made, question.pips.white), ("24/18", 161, "", 167));
    let after = page.app.picture_scene(false, &layout());
    assert_eq!((after.pieces, after.dice), (before.pieces, before.dice));
}

#[test]
fn the_editor_shares_its_own_position_once_that_can_be_played() {
    let mut page = Page::with(&[("position", "6x2 | 5 1"), ("opponent", "human")]);
    page.go(Destination::Editor);
    page.send(Message::Editor(EditorMessage::Tap(3)));
    assert!(page.shared().text.ends_with("6x2 4 | 5 1"), "{}", page.shared().text);
    page.send(Message::Editor(EditorMessage::Clear));
    assert!(page.app.shareable().turn_save.is_none() && page.app.picture_facts(false).caption.is_empty());
}
