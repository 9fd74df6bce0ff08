use super::*;
use crate::error::Fault;
use crate::library::Addition;
use crate::library::Name;
use crate::rules::Variant;

#[test]
fn attributes_come_to_the_signature_that_matches_are_stored_under() {
    let signature = |attributes: &[_]| ask(attributes).unwrap().signature;
    assert_eq!(signature(&[]), "");
    assert_eq!(
        signature(&[("opponent", "Human"), ("triple", "FALSE"), ("match-to", "٥"), ("variant", " Mahbousa")]),
        r#"{"variant":"mahbousa","match-to":5,"triple":false,"opponent":"human"}"#
    );
    assert_eq!(
        signature(&[("position", "4HPwATDgc/ABMA"), ("roll", "5 6"), ("dice", "Manual"), ("opponent", "۴")]),
        format!(r#"{{"dice":"manual","position":"{SET_UP}","roll":[6,5],"opponent":4}}"#)
    );
}

#[test]
fn a_bad_attribute_is_named() {
    let wrong =
        [("variant", "chess"), ("match-to", "100"), ("seed", ""), ("roll", "6-5"), ("opponent", "9"), ("side", "")];
    for (name, text) in wrong {
        assert_eq!(ask(&[("triple", ""), (name, text)]).unwrap_err().name, name);
    }
}

#[test]
fn only_a_match_that_is_under_way_is_asked_about_and_only_one_that_has_begun_is_kept() {
    let left = |page: &Page| {
        let is_kept = |effect: &Effect| if let Effect::Leave { is_kept, .. } = *effect { Some(is_kept) } else { None };
        page.done.iter().filter_map(is_kept).collect::<Vec<_>>()
    };
    let mut page = Page::with(&[("opponent", "human")]);
    let start = |page: &mut Page| {
        page.app.start(Options::default(), page.app.players().clone()).unwrap();
        page.wait();
    };
    start(&mut page);
    assert_eq!((left(&page), page.dialogs()), (vec![false], vec![]));
    page.press(Part::Roll);
    start(&mut page);
    assert_eq!((page.game().phase(), page.dialogs()), (Phase::Move, vec![Prompted::Leave]));
    page.app.agree_to_leave().unwrap();
    page.wait();
    assert_eq!((page.game().phase(), left(&page)), (Phase::Roll, vec![false, true]));
}

#[test]
fn a_record_resumes_with_its_players_and_its_half_made_move() {
    let mut page = Page::with(&[]);
    let mut players = Players { side: Side::Black, ..Players::default() };
    players.names.black = "ليلى \"<b>\"\n".into();
    page.app.start(Options { first: Some(Side::Black), ..Options::default() }, players.clone()).unwrap();
    page.press(Part::Roll);
    let step = page.game().legal_steps()[0];
    page.tap(&[step.from.mirrored().number(), step.to.mirrored().number()]);
    let mut other = Page::with(&[]);
    other.app.resume(page.saves().last().unwrap()).unwrap();
    assert_eq!((other.game().state(), other.app.players()), (page.game().state(), &players));
    assert_eq!(other.app.record(), *page.saves().last().unwrap());
}

#[test]
fn a_bare_save_is_played_by_two_people_and_a_newer_table_is_refused() {
    let mut page = Page::problem(SET_UP, "6-5", "4");
    let (record, bare) = (page.app.record(), page.game().save());
    let error =
        page.app.open(&record.replace(r#""table":{"version":1"#, r#""table":{"version":2"#), false).unwrap_err();
    assert_eq!(error.fault(), &Fault::BadSave { action: None, cause: Fault::Newer { version: 2 }.into() });
    page.app.resume(&bare).unwrap();
    assert_eq!(page.app.players().computer(), None);
}

/// A match from the set-up against level 2, which the player has given up after a roll.
fn lost_match() -> Page {
    let mut page = Page::with(&[("first", "black"), ("side", "black"), ("opponent", "2")]);
    page.press(Part::Roll);
    page.app.resign(Side::Black, None).unwrap();
    page.wait();
    page
}

fn summary(page: &Page) -> MatchSummary {
    MatchSummary::at(&page.app.record()).unwrap()
}

#[test]
fn only_the_players_own_match_from_the_set_up_counts() {
    let mut own = lost_match();
    let (MatchSummary { names, scores, counted, .. }, level) = (summary(&own), crate::bot::Level::new(2).unwrap());
    assert_eq!((names, scores), ([Name::You, Name::Computer { level }], [0, 2]));
    assert_eq!(counted.map(|counted| (counted.level, counted.is_won)), Some((level, false)));
    assert!(MatchSummary::at(&own.game().save()).is_err());

    let mut from_a_position = Page::problem("1 | 6", "2-1", "2");
    from_a_position.tap(&[1]);
    assert!(summary(&from_a_position).is_over && summary(&from_a_position).counted.is_none());

    let (file, mut friend) = (own.app.record(), Page::with(&[]));
    friend.bring(&file, &[]).unwrap();
    assert!(summary(&friend).is_from_file && summary(&friend).counted.is_none());
    own.bring(&file, std::slice::from_ref(&file)).unwrap();
    assert!(summary(&own).counted.is_some());
}

#[test]
fn a_file_takes_the_place_of_a_stored_match_only_if_it_holds_all_of_it() {
    let mut page = Page::problem(SET_UP, "6-5", "human");
    let early = page.app.record();
    page.tap(&[24, 13]);
    page.press(Part::Confirm);
    let (late, bare, other) = (page.app.record(), page.game().save(), lost_match().app.record());
    for (file, stored, place) in [
        (&late, [&other, &early], Some(1)),
        (&late, [&late, &early], Some(0)),
        (&bare, [&"damaged".into(), &late], Some(1)),
        (&early, [&other, &late], None),
    ] {
        let opened = Page::with(&[]).bring(file, &stored.map(String::clone)).unwrap();
        assert!(matches!(opened, Import::Match { replaces, .. } if replaces == place));
    }

    let archive = page.app.archive(&[late.clone(), other.clone(), "damaged".into(), other.clone(), early.clone()]);
    let additions = vec![Addition { record: late, replaces: Some(0) }, Addition { record: other, replaces: None }];
    let merger = Merger { additions, known: 2, unreadable: 1, has_progress: false };
    assert_eq!(page.merge(&archive, &[early]), merger);
}

#[test]
fn a_name_in_a_file_is_refused_if_it_is_broken_or_past_the_limit_and_shown_short_if_it_is_long() {
    let record = lost_match().app.record();
    let named = |name: &str| record.replace(r#""black":"""#, &format!(r#""black":"{name}""#));
    let mut page = Page::with(&[]);
    assert_eq!(page.bring(&named("a\nb"), &[]).unwrap_err().code(), ErrorCode::BadSave);
    assert_eq!(page.bring(&named(&"n".repeat(5_000)), &[]).unwrap_err().code(), ErrorCode::TooLong);
    page.app.resume(&named(&"n".repeat(5_000))).unwrap();
    assert_eq!(page.app.view().cards[0].name, Name::Given { text: "n".repeat(24) + "…" });
}

#[test]
fn a_match_that_was_closed_before_its_rating_is_rated_later() {
    let mut closed = Page::problem("3 1 | 6", "4-3", "2");
    closed.tap(&[3, 1]);
    assert!(summary(&closed).wants_rating);
    let mut page = Page::with(&[("opponent", "human")]);
    let keys = [(); 2].map(|()| page.app.rate(&closed.app.record()).unwrap());
    page.think();
    for key in keys {
        let is_rating = |effect: &Effect| matches!(effect, Effect::Amend { key: amended, record } if *amended == key && !MatchSummary::at(record).unwrap().wants_rating);
        assert!(page.done.iter().any(is_rating));
    }
}

#[test]
fn a_finished_match_that_storage_has_refused_is_not_left_without_a_warning() {
    let mut page = lost_match();
    page.app.set_storage_failing(true);
    page.press(Part::Next);
    assert_eq!((page.game().phase(), page.dialogs().pop()), (Phase::MatchOver, Some(Prompted::Leave)));
}

#[test]
fn nothing_is_stored_or_said_until_someone_attends() {
    let mut page = Page::with(&[("first", "black")]);
    page.app.set_attended(false);
    page.think();
    assert!(page.game().side() == Side::White && page.saves().is_empty());
    assert!(page.done.iter().all(|effect| !matches!(effect, Effect::Say { .. })));
    page.app.set_attended(true);
    page.wait();
    assert_eq!(page.saves(), [page.app.record()]);
}

#[test]
fn a_shared_position_brings_its_game_colour_and_roll_and_can_be_started_again() {
    let attributes = [("variant", "mahbousa"), ("position", "20 17p | 8 6"), ("first", "black"), ("roll", "3-1")];
    let text = Page::with(&attributes).shared().text;
    assert_eq!(text, "mahbousa black 3-1: 20 17p | 8 6");
    assert_eq!(Page::with(&[("position", &text)]).shared().text, text);
    let mut page = Page::with(&[]);
    page.bring(&format!("“{text}”"), &[]).unwrap();
    for _ in 0..2 {
        page.press(Part::Roll);
        assert_eq!(page.shared().text, text);
        page.app.resign(Side::Black, None).unwrap();
        page.app.start_again().unwrap();
    }
}

#[test]
fn the_match_that_stands_in_for_a_deleted_one_is_stored_only_once_a_person_plays() {
    let mut page = Page::with(&[("first", "black")]);
    page.app.discard().unwrap();
    page.think();
    assert!(page.game().has_begun() && page.saves().is_empty());
    page.press(Part::Roll);
    assert_eq!(page.saves(), [page.app.record()]);
}

#[test]
fn the_players_own_record_takes_the_place_of_its_copy_and_the_match_on_the_board_is_not_asked_about() {
    let (own, mut page) = (lost_match().app.record(), Page::with(&[]));
    page.bring(&own, &[]).unwrap();
    let archive = page.app.archive(std::slice::from_ref(&own));
    let merger = page.merge(&archive, &[page.app.record()]);
    let additions = vec![Addition { record: own, replaces: Some(0) }];
    assert_eq!(merger, Merger { additions, ..Merger::default() });

    let mut page = Page::problem(SET_UP, "6-5", "human");
    page.bring(&page.app.record(), &[]).unwrap();
    page.wait();
    assert_eq!(page.dialogs(), []);
}

#[test]
fn an_archive_of_the_first_release_with_a_journal_brings_its_progress_and_its_guided_game() {
    let mut page = Page::with(&[]);
    let merger = page.merge(include_str!("../../../tests/fixtures/archive-1-with-journal.json"), &[]);
    let standing = page.app.standing(Default::default(), 20_812);
    assert_eq!((merger.unreadable, standing.wins[0], standing.streak, standing.mistakes_due), (0, 1, 1, 1));
    page.app.resume(&merger.additions[0].record).unwrap();
    assert!(page.app.is_guided());
}
