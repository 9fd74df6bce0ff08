use super::coach::finished_game;
use super::page::TODAY;
use super::*;
use crate::bot::Question;
use crate::notation::write_move;
use crate::rules::Variant::SheshBesh;

/// Plays the best move or the worst, and has it judged.
fn answer(page: &mut Page, is_right: bool) {
    let question = Question::of(page.game()).unwrap();
    let ranked = Bot::new(question.variant).unwrap().rank(&question, 2, &mut || true).unwrap();
    let text = write_move(&ranked[if is_right { 0 } else { ranked.len() - 1 }].play.steps);
    page.make_move(&text);
    page.try_press(Part::Confirm);
    page.think();
}

fn daily(variant: Variant) -> Page {
    let mut page = Page::with(&[]);
    page.go(Destination::DailyProblem(variant));
    page.think();
    page
}

#[test]
fn the_problem_of_the_day_has_a_verdict_a_reason_and_a_streak() {
    for variant in Variant::ALL {
        let mut page = daily(variant);
        answer(&mut page, false);
        assert_eq!(page.enabled(), [Button::Undo, Button::ShowMe, Button::Retry]);
        page.press(Part::Retry);
        answer(&mut page, true);
        assert!(matches!(page.panel().detail, Some(Phrase::ThisMove { .. })));
        page.press(Part::Next);
        let [AppDialog::Daily { attempt, streak: 1 }] = page.dialogs()[..] else { panic!("{:?}", page.dialogs()) };
        assert!(attempt.is_solved && attempt.tries == 2 && page.saves().is_empty() && page.events().is_empty());
    }
}

#[test]
fn an_embeds_daily_quiz_is_the_problem_of_the_day_and_stores_nothing() {
    let mut page = Page::with(&[("mode", "daily"), ("variant", "mahbousa")]);
    page.think();
    assert_eq!(page.game().situation(), daily(Variant::Mahbousa).game().situation());
    answer(&mut page, true);
    assert!(page.done.iter().any(|effect| matches!(effect, Effect::EmitAnswer { answer } if answer.correct)));
    assert!(!page.done.iter().any(|effect| matches!(effect, Effect::Save { .. } | Effect::SaveJournal { .. })));
    assert_eq!(page.enabled(), [Button::Again]);
}

#[test]
fn an_embed_with_no_other_attribute_keeps_to_its_mode() {
    for (mode, screen) in [("daily", ScreenName::Problem), ("diagram", ScreenName::Diagram)] {
        let mut page = Page::with(&[("mode", mode)]);
        page.send(Message::Storage(StorageMessage::Resume { last: None, is_refused: false, is_reload: false }));
        assert_eq!(page.app.view().screen, screen);
    }
}

#[test]
fn a_problem_whose_answer_was_shown_is_not_solved() {
    let mut page = daily(SheshBesh);
    answer(&mut page, false);
    page.press(Part::Hint);
    assert!(page.app.table().arrows.len() == 1 && page.game().state().steps.is_empty());
    answer(&mut page, true);
    assert!(page.enabled().contains(&Button::Result));
    page.go(Destination::DailyProblem(SheshBesh));
    page.think();
    assert_eq!(page.enabled(), [Button::PastResult]);
    answer(&mut page, true);
    assert_eq!(page.panel().strip, Some(Strip::Banner { text: Phrase::Daily { streak: 0 } }));
}

#[test]
fn a_problem_that_cannot_be_had_is_asked_for_again_and_one_that_is_left_no_more() {
    let mut page = Page::with(&[("first", "white")]);
    page.go(Destination::DailyProblem(SheshBesh));
    page.tap(&[13]);
    page.fail();
    page.press(Part::Retry);
    assert_eq!(page.pending.len(), 1);
    page.go(Destination::Back);
    page.wait();
    assert!(page.pending.is_empty());
}

#[test]
fn an_error_in_a_rated_match_comes_back_and_only_its_first_try_counts() {
    let mut page = finished_game();
    assert!(page.done.iter().any(|effect| matches!(effect, Effect::SaveJournal { .. })));
    let due = |page: &Page, day| page.app.journal.mistakes.count_due(SheshBesh, day);
    let errors = due(&page, TODAY);
    assert!((1..=3).contains(&errors));
    page.go(Destination::NextMistake(SheshBesh));
    answer(&mut page, false);
    page.press(Part::Retry);
    answer(&mut page, true);
    assert_eq!([TODAY, TODAY + 1].map(|day| due(&page, day)), [errors - 1, errors]);
}

#[test]
fn practice_from_the_computers_turn_gives_the_player_its_side() {
    let mut page = Page::with(&[("first", "black"), ("seed", "test")]);
    page.think();
    page.resign(Side::White, None);
    page.go(Destination::Analysis);
    page.think();
    page.go(Destination::Review(0));
    page.press(Part::Next);
    assert_eq!((page.game().side(), page.app.players().side), (Side::Black, Side::Black));
    answer(&mut page, true);
    assert_eq!(page.panel().headline, Some(Fixed::Solved.into()));
    page.press(Part::Next);
    page.think();
    assert_eq!(page.game().history()[0].len(), 2);
}
