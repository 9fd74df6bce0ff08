use super::page::CLOCK;
use super::*;
use crate::app::App;
use crate::app::effects::QuizAnswer;
use crate::game::TurnId;
use crate::library::{Import, NoteChange, TextContents};
use crate::rules::CubeAction;

const MAT: &str = "3 point match\nGame 1\nAnn : 0   Bob : 0
 1) 31: 24/20                   65: 24/13
 2) 42: 8/4 6/4                 Doubles => 2
 3)  Drops                      Wins 1 point
Game 2\nAnn : 0   Bob : 1\n 1) 61: 13/7 8/7             21: 6/3";

fn quiz(attributes: &[(&str, &str)]) -> Page {
    let mut page = Page::with(&[&[("mode", "quiz")], attributes].concat());
    page.wait();
    page
}

fn answer(page: &mut Page, part: Part) -> (String, String, bool) {
    page.press(part);
    page.think();
    let reply =
        page.done.iter().rev().find_map(|it| if let Effect::EmitAnswer { answer } = it { Some(answer) } else { None });
    let QuizAnswer { text, best, correct, .. } = reply.unwrap();
    (text.clone(), best.clone(), *correct)
}

#[test]
fn a_quiz_gives_a_verdict_can_be_tried_again_and_stores_nothing() {
    let mut page = quiz(&[("position", SET_UP), ("roll", "3-1")]);
    page.tap(&[6, 2]);
    assert_eq!(answer(&mut page, Part::Confirm), ("6/2".into(), "8/5 6/5".into(), false));
    assert!(matches!(page.panel().detail, Some(Phrase::Best { .. })));
    page.press(Part::Retry);
    page.tap(&[5]);
    assert_eq!(answer(&mut page, Part::Confirm), ("8/5 6/5".into(), "8/5 6/5".into(), true));
    assert!(!page.done.iter().any(|effect| matches!(effect, Effect::Save { .. } | Effect::SaveJournal { .. })));
}

#[test]
fn an_authors_answer_counts_in_place_of_the_coachs() {
    let mut page = quiz(&[("position", SET_UP), ("roll", "3-1"), ("answer", "24-21, 21-20")]);
    page.tap(&[5]);
    assert_eq!(answer(&mut page, Part::Confirm), ("8/5 6/5".into(), "24/20".into(), false));
    page.press(Part::Retry);
    page.tap(&[24, 20]);
    assert!(answer(&mut page, Part::Confirm).2);
}

#[test]
fn a_quiz_with_no_dice_is_about_the_cube() {
    let position = [("position", "6 | 1"), ("cube", ""), ("match-to", "0")];
    assert_eq!(answer(&mut quiz(&position), Part::Roll), ("no double".into(), "double".into(), false));
    let mut page = quiz(&[&position[..], &[("doubled", ""), ("answer", "Double, pass")]].concat());
    assert_eq!((page.app.players().side, answer(&mut page, Part::Drop).2), (Side::Black, true));
}

#[test]
fn a_quiz_that_cannot_be_set_names_the_attribute() {
    let wrong = |given: &[(&str, &str)]| attributes(given).and_then(|read| App::new(read, CLOCK)).err().unwrap().name;
    assert_eq!(wrong(&[("mode", "quiz"), ("position", SET_UP)]), "roll");
    assert_eq!(wrong(&[("mode", "quiz"), ("position", SET_UP), ("roll", "3-1"), ("answer", "24/18")]), "answer");
    assert_eq!(wrong(&[("mode", "quiz"), ("position", "bar 6x5 | 3x2 1x2"), ("roll", "3-1")]), "roll");
    assert_eq!(wrong(&[("mode", "film")]), "mode");
}

#[test]
fn a_diagram_is_still_and_asks_for_nothing() {
    let mut page = Page::with(&[
        ("mode", " Diagram"),
        ("position", SET_UP),
        ("roll", "3-1"),
        ("first", "black"),
        ("answer", "8/5 6/5"),
    ]);
    page.tap(&[17, 20]);
    assert!(page.game().state().steps.is_empty() && page.app.table().arrows.len() == 1);
    assert!(page.pending.is_empty() && page.done.is_empty() && page.enabled().is_empty());
}

#[test]
fn a_diagram_of_a_cube_decision_says_so() {
    let note = |more: &[(&str, &str)]| {
        Page::with(&[&[("mode", "diagram"), ("position", "6x2 | 5 1"), ("match-to", "5")], more].concat()).panel().note
    };
    assert_eq!(note(&[("cube", "")]), Some(Fixed::DoubleTask.into()));
    assert_eq!(note(&[("cube", ""), ("doubled", "")]), Some(Fixed::TakeOrDrop.into()));
    let answered = note(&[("cube", ""), ("doubled", ""), ("answer", "pass")]);
    assert_eq!(answered, Some(Phrase::CubeAnswer { action: CubeAction::Drop }));
    let others_cube = [("cube", ""), ("cube-value", "2"), ("cube-owner", "black")];
    for no_decision in [&[][..], &others_cube, &[("cube", ""), ("roll", "3-1")]] {
        assert!(matches!(note(no_decision), Some(Phrase::Digits { .. })), "{no_decision:?}");
    }
}

#[test]
fn a_replay_steps_both_ways_and_is_reviewed_only_on_request() {
    let Ok(TextContents::Match { record, .. }) = Import::new(0.0).add(MAT, &Default::default()) else { panic!() };
    let mut page = Page::with(&[("mode", "replay")]);
    page.go(Destination::Replay(record));
    let mut places = Vec::new();
    while page.enabled().contains(&Button::NextMove) {
        page.press(Part::Forward);
        places.extend(page.app.view().review_place.map(|it| (it.game, it.turn)));
    }
    assert_eq!(places, [(1, 2), (1, 3), (1, 4), (1, 4), (2, 1), (2, 2)]);
    page.press(Part::Previous);
    assert_eq!((page.app.state().position, page.app.state().score.black), (SET_UP.into(), 1));
    assert!(page.pending.is_empty());
    page.press(Part::Back);
    page.think();
    assert_eq!(page.dialogs(), [AppDialog::Progress, AppDialog::Summary]);
    assert!(page.enabled().contains(&Button::FromHere) && page.saves().is_empty());
}

#[test]
fn a_replay_marks_its_commented_turns_and_leads_from_one_to_the_next() {
    let Ok(TextContents::Match { record, .. }) = Import::new(0.0).add(MAT, &Default::default()) else { panic!() };
    let mut page = Page::with(&[("mode", "replay")]);
    page.go(Destination::Replay(record));
    let place = |page: &Page| page.app.view().review_place.unwrap();
    assert!(!place(&page).has_comments);
    // The double and the drop are one turn, and the match has no third game.
    page.send(Message::AuthorsTurns([(1, 4), (2, 2), (3, 1)].map(|(game, turn)| TurnId { game, turn }).into()));
    page.send(Message::Annotate(None, TurnId { game: 1, turn: 2 }, NoteChange::Text("Runs.".into())));
    page.send(Message::Annotate(None, TurnId { game: 1, turn: 3 }, NoteChange::Star(true)));
    assert_eq!(place(&page).commented_steps, [1, 3, 6]);
    let mut visited = Vec::new();
    while let Some(index) = place(&page).next_comment {
        page.send(Message::Review(ReviewMessage::Show(index)));
        visited.push((place(&page).game, place(&page).turn));
    }
    assert_eq!(visited, [(1, 2), (1, 4), (2, 2)]);
}

#[test]
fn the_detailed_review_has_every_choice_a_deeper_look_and_one_sides_errors() {
    let mut page = Page::with(&[]);
    page.import(MAT).unwrap();
    page.press(Part::Back);
    page.think();
    page.send(Message::Review(ReviewMessage::ErrorsOf(Some(Side::White))));
    page.think();
    let details = |page: &Page| page.app.view().review_details.unwrap();
    let list = |page: &Page| details(page).list.unwrap();
    let text = |row| if let MoveRow::Move(line) = row { line.text } else { String::new() };
    assert_eq!(details(&page).rows.into_iter().map(text).collect::<Vec<_>>(), ["24/20", "8/4 6/4", "drop"]);
    assert_eq!((list(&page).choices.len(), &*list(&page).choices[0].text), (16, "8/5 6/5"));
    page.send(Message::Review(ReviewMessage::Choices(ChoiceMessage::Pick(1))));
    assert_eq!(page.app.table().arrows.len(), 1);
    page.send(Message::Review(ReviewMessage::Choices(ChoiceMessage::Deepen)));
    page.think();
    assert!(list(&page).choices[0].plies == 3 && !list(&page).can_deepen);
    page.press(Part::Forward);
    page.press(Part::Forward);
    assert_eq!(list(&page).played.unwrap(), "drop");

    page.import(&MAT.replace("24/20", "8/5 6/5")).unwrap();
    assert!(page.enabled().contains(&Button::NextMove) && details(&page).rows.len() > 3);
}

#[test]
fn a_match_from_elsewhere_sets_none_of_the_players_choices() {
    let mut page = Page::with(&[]);
    page.import(MAT).unwrap();
    page.import(MAT).unwrap();
    assert_eq!(page.library.matches.len(), 1);
    let matches = &page.app.matches;
    assert_eq!((matches.last_choices(), matches.last_players()), (Options::default(), Players::default()));
}

#[test]
fn an_illegal_play_is_shown_in_the_review_and_marked_but_not_rated() {
    let mut page = Page::with(&[]);
    page.import(include_str!("../../../tests/fixtures/imports/illegal-play-stood.mat")).unwrap();
    page.press(Part::Back);
    page.think();
    let (analysis, mut bot) = (&page.app.matches.current.analysis, Bot::new(Variant::SheshBesh).unwrap());
    let marked: Vec<_> = analysis.decisions.iter().filter_map(|it| Some((it.unrated?, it.choice().text()))).collect();
    assert_eq!(marked, [(crate::library::Unrated::Illegal, "13/10 13/8".into())]);
    let rated = bot.review(page.app.matches.current.game()).unwrap().black.decisions;
    assert_eq!(page.app.matches.current.analysis.rating(None, Side::Black).decisions, rated);
}
