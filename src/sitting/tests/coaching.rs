use super::*;
use crate::coach::{LESSONS, Reason};
use crate::sitting::view::Extra;

fn tutored(auto_confirm: bool, taps: &[u8]) -> Page {
    let mut page = Page::problem(SET_UP, "3-1", "human");
    page.prefer(Settings { tutor: true, auto_confirm, ..Settings::default() });
    page.tap(taps);
    if !auto_confirm {
        page.press(Part::Confirm);
    }
    page
}

/// A short game against the computer, in which White's first move is a blunder.
fn finished_game() -> Page {
    let mut page = Page::problem("8 6x2 5 | 4x2 3x2 2", "6-2", "5");
    page.tap(&[8, 2, 5, 3]);
    page.press(Part::Confirm);
    page.play_out();
    page
}

#[test]
fn hints_take_the_steps_back_go_round_and_leave_at_the_next_step() {
    let mut page = Page::problem(SET_UP, "3-1", "human");
    page.tap(&[24, 21]);
    page.press(Part::Hint);
    assert_eq!(page.controls().detail, Some(Fixed::Thinking.into()));
    page.think();
    assert!(page.game().state().steps.is_empty());
    assert_eq!(page.controls().detail, Some(Phrase::ThisMove { reason: Reason::MakesPoint { point: point(5) } }));
    for next in [1, 2, 0] {
        page.press(Part::Hint);
        assert!(matches!(page.controls().extra, Some(Extra::Hints { shown, .. }) if shown == next));
    }
    page.tap(&[8, 5]);
    assert!(page.controls().extra.is_none() && page.sitting.table().arrows.is_empty());
}

#[test]
fn a_step_cancels_a_hint_that_is_still_being_looked_for() {
    let mut page = Page::problem(SET_UP, "3-1", "human");
    page.press(Part::Hint);
    assert_eq!(page.pending.len(), 1);
    page.tap(&[8, 5]);
    assert!(page.pending.is_empty());
}

#[test]
fn the_tutor_stops_a_bad_move_once_and_lets_a_good_one_go() {
    for auto_confirm in [false, true] {
        let mut good = tutored(auto_confirm, &[8, 5, 6, 5]);
        assert_eq!(good.game().side(), Side::White);
        good.think();
        assert_eq!(good.game().side(), Side::Black);

        let mut bad = tutored(auto_confirm, &[6, 2]);
        bad.think();
        assert_eq!(bad.controls().detail, Some(Phrase::BetterMove { reason: Reason::MakesPoint { point: point(5) } }));
        assert_eq!(bad.enabled(), [Button::Undo, Button::Hint, Button::PlayAnyway]);
        bad.press(Part::Confirm);
        assert_eq!(bad.game().side(), Side::Black);
    }
}

#[test]
fn play_goes_on_without_a_tutor_that_cannot_be_loaded() {
    let mut page = tutored(false, &[6, 2]);
    page.fail();
    assert_eq!((page.game().side(), page.controls().detail), (Side::Black, Some(Fixed::NetFailed.into())));
}

#[test]
fn lessons_lead_one_to_the_next_and_back_to_the_untouched_match() {
    let mut page = Page::problem(SET_UP, "4-3", "3");
    page.prefer(Settings { auto_confirm: true, play_forced: true, ..Settings::default() });
    let (before, saves, news) = (page.game().state(), page.saves().len(), page.news());
    page.sitting.start_lesson(&posted(&"pin")).unwrap();
    for lesson in LESSONS.iter().filter(|lesson| lesson.variant.has_pins()) {
        assert_eq!(page.controls().detail, Some(Phrase::LessonTask { lesson: lesson.name }));
        assert_eq!(page.enabled(), [Button::ShowMe]);
        page.sitting.handle(&mut |table| table.play(lesson.answer).unwrap()).unwrap();
        page.wait();
        page.press(Part::Next);
    }
    assert_eq!((page.game().state(), page.saves().len(), page.news()), (before, saves, news));
}

#[test]
fn a_review_finds_the_blunder_and_practice_from_it_is_not_recorded() {
    let mut page = finished_game();
    let (end, saves) = (page.game().state(), page.saves().len());
    page.press(Part::Back);
    assert_eq!(page.dialogs(), [Prompted::Ending, Prompted::Progress, Prompted::Summary]);
    let summary = page.sitting.summary(Some(0));
    assert_eq!(summary.graph.chances.len(), page.game().history()[0].len());
    assert!(summary.slips[0].index == 0 && summary.ratings[0].pr > summary.ratings[1].pr);

    page.sitting.replay(1).unwrap();
    page.press(Part::Previous);
    assert!(matches!(page.controls().detail, Some(Phrase::Slip { .. })));
    assert!(page.sitting.table().arrows.len() == 2 && !page.enabled().contains(&Button::PreviousMove));
    page.press(Part::Next);
    assert_eq!(page.game().state().position, "8 6x2 5 | 4x2 3x2 2");
    page.tap(&[8, 2]);
    page.press(Part::Back);
    assert_eq!((page.game().state(), page.saves().len()), (end, saves));
}

#[test]
fn a_cancelled_review_asks_nothing_more_and_a_failed_one_can_be_tried_again() {
    let mut page = Page::problem("1 | 6", "2-1", "human");
    page.tap(&[1]);
    page.press(Part::Back);
    page.sitting.cancel_review().unwrap();
    page.wait();
    assert!(page.pending.is_empty());
    page.press(Part::Back);
    page.fail();
    assert!(page.sitting.view().progress.unwrap().has_failed && page.pending.is_empty());
    page.sitting.start_review().unwrap();
    page.think();
    assert_eq!(page.dialogs(), [Prompted::Ending, Prompted::Progress, Prompted::Progress, Prompted::Summary]);
}

#[test]
fn a_match_is_rated_even_if_a_rematch_starts_first() {
    let mut page = Page::problem("3 1 | 6", "4-3", "2");
    page.tap(&[3, 1]);
    page.press(Part::Next);
    page.think();
    let amended = page.done.iter().find_map(|effect| match effect {
        Effect::Amend { key: 0, record } => Some(record),
        _ => None,
    });
    assert!(amended.unwrap().contains(r#""pr":{"#) && page.sitting.departed.is_empty());
}

#[test]
fn each_lesson_is_solved_by_tapping_a_checker_and_then_its_target_with_no_error() {
    for lesson in &LESSONS {
        let mut page = Page::with(&[]);
        page.sitting.start_lesson(&posted(&lesson.name)).unwrap();
        let answer = crate::notation::read_move(page.game().turn().unwrap(), lesson.answer).unwrap();
        for step in answer.steps().iter() {
            page.tap(&[step.from.number()]);
            assert!(page.sitting.table().mirror().places.iter().any(|place| place.is_selected), "{}", lesson.name);
            page.tap(&[step.to.number()]);
            assert!(!page.controls().is_warning, "{}", lesson.name);
        }
        assert_eq!(page.controls().headline, Some(Fixed::Solved.into()));
    }
}

#[test]
fn the_runners_lesson_wants_a_checker_freed() {
    let mut page = Page::with(&[]);
    page.sitting.start_lesson(&posted(&"runner")).unwrap();
    page.tap(&[11, 2]);
    assert_eq!(page.controls().detail, Some(Fixed::NotSolved.into()));
}

#[test]
fn the_tutor_and_the_hints_show_the_figure_that_moves_are_ranked_by() {
    let position = "16 12 11 7 6x3 4 3x2 2x3 1x2 | 5x2 4x4";
    let mut page = Page::with(&[("variant", "tawla-31"), ("position", position), ("roll", "6-3")]);
    page.prefer(Settings { tutor: true, ..Settings::default() });
    page.press(Part::Roll);
    page.sitting.handle(&mut |table| table.play("7/1 4/1").unwrap()).unwrap();
    page.press(Part::Confirm);
    page.think();
    let Some(Phrase::BetterWorth { played, best }) = page.controls().detail else { panic!("{:?}", page.controls()) };
    assert!(!best.is_chance && best.value > played.value + 0.25);

    for (match_to, is_chance) in [("1", true), ("5", false)] {
        let mut page = Page::with(&[("position", SET_UP), ("roll", "6-4"), ("match-to", match_to)]);
        page.press(Part::Roll);
        page.press(Part::Hint);
        page.think();
        let Some(Extra::Hints { hints, .. }) = page.controls().extra else { panic!("no hints") };
        assert!(hints.is_sorted_by(|a, b| a.worth.value >= b.worth.value) && hints[0].worth.is_chance == is_chance);
    }
}

#[test]
fn the_last_hint_is_compared_with_the_first() {
    let mut page = Page::problem(SET_UP, "3-1", "human");
    page.press(Part::Hint);
    page.think();
    page.sitting.pick(2).unwrap();
    assert_eq!(page.controls().detail, Some(Phrase::FirstHint { reason: Reason::MakesPoint { point: point(5) } }));
}
