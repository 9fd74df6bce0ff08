use fastrand::Rng;

use super::*;
use crate::app::panel::Panel;
use crate::app::play::Resignation;
use crate::library::Name;
use crate::rules::{Ending, Meeting, Outcome, Refusal};

#[test]
fn each_change_is_saved_once_and_the_host_hears_of_it() {
    let mut page = Page::problem("2 1 | 6x15", "2-1", "human");
    page.tap(&[1, 2]);
    assert_eq!(page.saves().len(), 3);
    assert_eq!(page.events(), [PlayEvent::Roll, PlayEvent::Move, PlayEvent::GameOver, PlayEvent::MatchOver]);
    assert_eq!(page.dialogs(), [AppDialog::Ending]);
    let Panel { headline, detail, .. } = page.panel();
    assert_eq!(headline, Some(Phrase::Wins { name: Name::Colour { side: Side::White }, is_match: false }));
    assert_eq!(detail, Some(Phrase::Scored { ending: Ending::Mars, points: 2 }));
    assert_eq!(page.enabled(), [Button::Review, Button::Rematch]);
}

#[test]
fn the_view_and_the_labels_each_change_only_with_what_they_show() {
    let mut page = Page::problem(SET_UP, "6-5", "human");
    let mut changes = |message| {
        let (view, labels) = (page.app.view(), page.table().labels());
        page.send(Message::Board(message));
        (view != page.app.view(), labels != page.table().labels())
    };
    assert_eq!(changes(BoardMessage::Deselect), (false, false));
    assert_eq!(changes(BoardMessage::TapDie(1)), (false, true));
    assert_eq!(changes(BoardMessage::TapPlace(12)), (true, true));
}

#[test]
fn the_computer_is_asked_once_and_after_a_failure_only_when_the_player_says() {
    let mut page = Page::with(&[("first", "black")]);
    page.wait();
    page.wait();
    assert_eq!((page.pending.len(), page.enabled()), (1, vec![]));
    page.fail();
    assert_eq!((page.pending.len(), page.enabled()), (0, vec![Button::Retry]));
    page.press(Part::Retry);
    page.think();
    assert_eq!((page.game().side(), page.enabled()), (Side::White, vec![Button::Roll]));
}

#[test]
fn an_answer_that_comes_after_its_match_has_gone_is_dropped() {
    let mut page = Page::with(&[("first", "black"), ("seed", "abc")]);
    page.wait();
    let (id, _) = page.pending[0];
    page.import(&format!("6-1: {SET_UP}")).unwrap();
    page.go(Destination::LeaveMatch);
    page.press(Part::Roll);
    assert!(page.pending.is_empty());
    page.answer(id, &Answer::Move { text: "13/7 8/7".into() });
    assert!(page.game().state().steps.is_empty());
}

#[test]
fn a_blow_is_called_a_hit_or_a_pin_by_the_game() {
    for (variant, blow) in [("shesh-besh", Meeting::Hit), ("mahbousa", Meeting::Pin)] {
        let mut page = Page::with(&[("variant", variant), ("position", "13 10 | 17 6"), ("roll", "5-2")]);
        page.press(Part::Roll);
        page.tap(&[13, 8]);
        assert!(page.has_said(&Phrase::Stepped { from: point(13), to: point(8), blow: Some(blow) }));
    }
}

#[test]
fn a_refusal_is_shown_until_its_moment_has_passed() {
    let mut page = Page::with(&[("position", "bar 13 | 6x2 5x2"), ("roll", "6-5"), ("opponent", "human")]);
    page.try_press(Part::Roll);
    page.send(Message::Board(BoardMessage::SettleDice));
    page.tap_area(Area::Bar);
    assert_eq!(page.panel().detail, Some(Phrase::Refused { reason: Refusal::Blocked }));
    page.wait();
    assert_eq!((page.game().side(), page.panel().detail), (Side::Black, Some(Fixed::RollNow.into())));
}

#[test]
fn real_dice_are_asked_for_by_name() {
    let mut page = Page::with(&[("dice", "manual"), ("first", "white")]);
    page.press(Part::Roll);
    assert_eq!((page.dialogs(), page.game().phase()), (vec![AppDialog::EnterDice { name: Name::You }], Phase::Roll));
    page.send(Message::Play(PlayMessage::EnterDice([1, 3].try_into().unwrap())));
    assert_eq!(page.game().state().dice.unwrap().to_string(), "3-1");
}

#[test]
fn undo_takes_back_real_dice_even_once_the_computer_has_played_them() {
    let mut page = Page::with(&[("dice", "manual"), ("first", "white")]);
    let enter = |page: &mut Page, dice: [u8; 2]| {
        page.send(Message::Play(PlayMessage::EnterDice(dice.try_into().unwrap())));
        page.wait();
    };
    enter(&mut page, [6, 4]);
    page.tap(&[24, 18]);
    page.press(Part::Undo);
    page.press(Part::Undo);
    assert_eq!(page.enabled(), [Button::EnterDice]);
    enter(&mut page, [6, 5]);
    page.tap(&[24, 13]);
    page.press(Part::Confirm);
    let before = (page.game().state(), page.app.record());
    for has_played in [false, true] {
        enter(&mut page, [3, 1]);
        if has_played {
            page.think();
        }
        page.press(Part::Undo);
        assert_eq!((page.game().state(), page.saves().last().unwrap().to_string()), before);
        assert!(page.pending.is_empty() && page.enabled() == [Button::EnterDice]);
    }
}

#[test]
fn a_person_resigns_at_any_moment_and_nobody_resigns_for_the_computer() {
    for dice in [&[("dice", "manual")][..], &[]] {
        let mut page = Page::with(&[&[("first", "black")], dice].concat());
        page.wait();
        page.resign(Side::Black, None);
        assert!(matches!(page.app.menu().resignations[..], [Resignation { side: Side::White, points: 2, .. }]));
        page.resign(Side::White, None);
        page.wait();
        assert!(page.game().score().black == 2 && page.pending.is_empty());
        assert_eq!(Game::load(page.saves().last().unwrap()).unwrap().state(), page.game().state());
    }
}

#[test]
fn either_of_two_people_resigns_for_its_own_loss_and_the_sheet_shows_the_roll_and_who_did() {
    let resigns = || Some(Phrase::from(Fixed::Resigns));
    let roll = Some([6, 5].try_into().unwrap());
    for (side, points, white, black) in
        [(Side::White, 1, (roll, resigns()), None), (Side::Black, 2, (roll, None), Some((None, resigns())))]
    {
        let mut page = Page::problem("13x2 | 6x15", "6-5", "human");
        page.tap(&[13, 7]);
        assert!(
            page.app.menu().has_steps
                && page.app.menu().resignations.iter().any(|it| (it.side, it.points) == (side, points))
        );
        page.resign(side, None);
        let mut game = page.app.score_sheet().games.remove(0);
        assert_eq!(game.outcome, Some(Outcome { winner: Some(!side), points, ending: Ending::Resigned }));
        let round = game.rounds.remove(0);
        assert_eq!([round.white, round.black].map(|entry| entry.map(|it| (it.dice, it.action))), [Some(white), black]);
    }
}

#[test]
fn whatever_is_pressed_the_last_save_is_the_match() {
    for (seed, variant) in (0..6).zip(Variant::ALL.into_iter().cycle()) {
        let position = if variant.has_pins() { "8 5 2 | 9 4 3" } else { "8 5 2 | 19 4 3" };
        let mut page =
            Page::with(&[("variant", variant.name()), ("position", position), ("opponent", "1"), ("seed", "any")]);
        let mut rng = Rng::with_seed(seed);
        page.send(Message::Storage(StorageMessage::Resume { last: None, is_refused: false, is_reload: false }));
        page.prefer(Settings { tutor: rng.bool(), auto_confirm: rng.bool(), ..Settings::default() });
        for _ in 0..400 {
            match rng.u8(..40) {
                0 => page.send(Message::Review(ReviewMessage::Slide(rng.usize(..4)))),
                1 => page.go(Destination::Review(rng.usize(..4))),
                2 => page.send(Message::Play(PlayMessage::ShowHint(rng.usize(..4)))),
                24 => page.go(Destination::Back),
                3 if !page.pending.is_empty() => page.fail(),
                4..8 => page.think(),
                8..12 => _ = page.try_press(rng.choice(Part::ALL).unwrap()),
                12..20 => _ = page.try_press(page.panel().buttons.pop().unwrap().part),
                20..24 => page.tap(&[rng.u8(..10)]),
                _ => rng
                    .choice(page.game().legal_steps())
                    .iter()
                    .for_each(|step| page.tap(&[step.from.number(), step.to.number()])),
            }
            page.wait();
            let saved = Game::load(page.saves().last().unwrap()).unwrap();
            assert_eq!(saved.state(), page.app.matches.current.game().state());
        }
        assert!(page.events().contains(&PlayEvent::GameOver));
    }
}

#[test]
fn a_resumed_roll_and_each_result_are_announced() {
    let mut page = Page::problem("1 | 6", "6-5", "3");
    let resumed = |page: &Page| {
        let mut other = Page::with(&[]);
        other.resume(&page.app.record());
        other.wait();
        other
    };
    assert!(resumed(&page).has_said(&Phrase::Rolled { name: Name::You, dice: [6, 5].try_into().unwrap() }));
    page.tap(&[1]);
    let wins = Phrase::Wins { name: Name::You, is_match: false };
    assert!(page.has_said(&wins) && resumed(&page).has_said(&wins));
}

#[test]
fn a_second_undo_asks_before_it_erases_the_computers_turn() {
    let mut page = Page::with(&[("dice", "manual"), ("first", "black")]);
    for dice in [[3, 1], [6, 4]] {
        page.send(Message::Play(PlayMessage::EnterDice(dice.try_into().unwrap())));
        page.think();
    }
    (0..2).for_each(|_| page.press(Part::Undo));
    assert_eq!((page.game().current().turns_played, page.dialogs()), (1, vec![AppDialog::UndoTurn]));
    page.send(Message::Play(PlayMessage::UndoTurn));
    assert_eq!((page.game().current().turns_played, page.game().side()), (0, Side::Black));
}

#[test]
fn undo_takes_back_real_dice_that_ended_the_game_whoever_threw_them() {
    for (first, taps) in [("black", &[][..]), ("white", &[6, 6])] {
        let mut page = Page::with(&[("dice", "manual"), ("first", first), ("position", "6x2 | 1x2")]);
        let before = page.app.record();
        page.send(Message::Play(PlayMessage::EnterDice([6, 6].try_into().unwrap())));
        page.think();
        page.tap(taps);
        page.think();
        assert_eq!(page.game().phase(), Phase::MatchOver);
        assert_eq!(page.app.game_over().unwrap().panel.buttons[0].button, Button::UndoRoll);
        page.press(Part::Undo);
        assert_eq!((*page.saves().last().unwrap(), page.enabled()), (&*before, vec![Button::EnterDice]));
    }
}

#[test]
fn a_result_that_is_taken_back_no_longer_counts_until_it_is_reached_again() {
    let mut page = Page::with(&[("dice", "manual"), ("first", "white"), ("opponent", "0"), ("match-to", "1")]);
    let mut rng = Rng::with_seed(1);
    let mut play = |page: &mut Page| {
        while page.game().current().outcome.is_none() {
            let dice = if page.game().side() == Side::White { [rng.u8(3..=6); 2] } else { [2, 1] };
            page.send(Message::Play(PlayMessage::EnterDice(dice.try_into().unwrap())));
            page.think();
            if let Some(chosen) = page.game().legal_moves().first() {
                page.make_move(&chosen.text);
                page.try_press(Part::Confirm);
            }
            page.think();
        }
    };
    let counts = |page: &Page| !page.app.results().is_empty();
    play(&mut page);
    let stored = page.app.journal.text();
    assert!(counts(&page));
    page.press(Part::Undo);
    page.read_journal(&stored);
    let mut reloaded = Page::with(&[]);
    reloaded.read_journal(&page.app.journal.text());
    assert!(!counts(&page) && !counts(&reloaded));
    play(&mut page);
    assert!(counts(&page));
}

#[test]
fn undo_takes_back_real_dice_whose_move_was_forced() {
    let mut page = Page::with(&[("dice", "manual"), ("position", "24 | 6x2"), ("opponent", "human")]);
    page.prefer(Settings { play_forced: true, auto_confirm: true, ..Settings::default() });
    let before = page.game().state();
    page.send(Message::Play(PlayMessage::EnterDice([6, 4].try_into().unwrap())));
    page.wait();
    assert_eq!(page.game().side(), Side::Black);
    page.press(Part::Undo);
    assert_eq!(page.game().state(), before);
}

#[test]
fn a_tap_on_the_dice_rolls_and_ends_a_whole_turn_but_not_behind_the_tutors_back() {
    let mut page = Page::with(&[("position", SET_UP), ("roll", "3-1"), ("opponent", "human")]);
    page.prefer(Settings { tutor: true, ..Settings::default() });
    let tap_dice = |page: &mut Page| {
        page.send(Message::Board(BoardMessage::TapDie(0)));
        page.think();
        (page.game().side(), page.game().phase())
    };
    assert_eq!(tap_dice(&mut page), (Side::White, Phase::Move));
    page.tap(&[6, 3]);
    assert_eq!(tap_dice(&mut page), (Side::White, Phase::Move));
    page.tap(&[3]);
    assert_eq!((tap_dice(&mut page), page.panel().is_warning), ((Side::White, Phase::Move), true));
    assert_eq!(tap_dice(&mut page), (Side::White, Phase::Move));
    (0..2).for_each(|_| page.press(Part::Undo));
    page.tap(&[5]);
    assert_eq!(tap_dice(&mut page), (Side::Black, Phase::Roll));
}

fn quick(position: &str, roll: &str) -> Page {
    let mut page = Page::with(&[("position", position), ("roll", roll), ("opponent", "3"), ("seed", "test")]);
    page.prefer(Settings { quick: true, ..Settings::default() });
    page.wait();
    page
}

#[test]
fn in_quick_play_a_tap_plays_the_larger_die_that_fits_and_a_tap_on_either_die_swaps_them() {
    for (swaps, from, die) in [(0, 13, 5), (0, 24, 3), (1, 13, 3), (2, 13, 5)] {
        let mut page = quick(SET_UP, "5-3");
        (0..swaps).for_each(|_| page.send(Message::Board(BoardMessage::TapDie(0))));
        page.tap(&[from]);
        assert_eq!(page.game().state().steps[0].die.pips(), die);
        page.tap(&[13]);
        assert_eq!(page.enabled(), [Button::Undo, Button::Hint, Button::Confirm]);
    }
}

#[test]
fn in_quick_play_a_forced_move_takes_no_tap() {
    assert_eq!(quick("20 | 11x2", "4-2").events(), [PlayEvent::Roll, PlayEvent::Move, PlayEvent::Roll]);
}

#[test]
fn one_press_plays_out_a_race_but_not_a_game_with_contact_or_real_dice() {
    for opponent in ["human", "2"] {
        let mut page = Page::problem("9 8 6x3 2 | 10 7 5x3", "3-1", opponent);
        page.tap(&[9, 6]);
        page.press(Part::Race);
        assert_eq!(page.enabled(), [Button::Stop]);
        page.think();
        assert_eq!(page.dialogs(), [AppDialog::Ending]);
        assert!(!page.app.table().is_playing_out());
    }
    assert!(!Page::problem(SET_UP, "3-1", "2").enabled().contains(&Button::PlayOut));
    assert!(!Page::with(&[("position", "6 | 6"), ("dice", "manual")]).enabled().contains(&Button::PlayOut));
}

#[test]
fn a_race_goes_back_to_the_player_when_it_is_stopped_or_the_computer_cannot_be_had() {
    for stop in [|page: &mut Page| page.press(Part::Stop), Page::fail] {
        let mut page = Page::problem("9 8 6x3 2 | 10 7 5x3", "3-1", "2");
        page.press(Part::Race);
        stop(&mut page);
        assert!(page.pending.is_empty() && page.game().state().steps.is_empty());
        assert_eq!(page.enabled(), [Button::Hint, Button::PlayOut]);
    }
}

#[test]
fn a_tap_that_is_ahead_of_the_automatic_roll_brings_it_on() {
    let mut page = Page::with(&[("position", SET_UP)]);
    page.prefer(Settings { quick: true, ..Settings::default() });
    page.tap_area(Area::of(Side::White, point(13)));
    assert!(page.game().turn().is_some() && !page.panel().is_warning);
}
