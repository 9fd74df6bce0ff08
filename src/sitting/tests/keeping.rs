use super::*;
use crate::error::Fault;
use crate::sitting::record::Counted;
use crate::sitting::seats::Name;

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
        page.sitting.start(Options::default(), page.sitting.players().clone()).unwrap();
        page.wait();
    };
    start(&mut page);
    assert_eq!((left(&page), page.dialogs()), (vec![false], vec![]));
    page.press(Part::Roll);
    start(&mut page);
    assert_eq!((page.game().phase(), page.dialogs()), (Phase::Move, vec![Prompted::Leave]));
    page.sitting.agree_to_leave().unwrap();
    page.wait();
    assert_eq!((page.game().phase(), left(&page)), (Phase::Roll, vec![false, true]));
}

#[test]
fn a_record_resumes_with_its_players_and_its_half_made_move() {
    let mut page = Page::with(&[]);
    let mut players = Players { side: Side::Black, ..Players::default() };
    players.names.black = "ليلى \"<b>\"\n".into();
    page.sitting.start(Options { first: Some(Side::Black), ..Options::default() }, players.clone()).unwrap();
    page.press(Part::Roll);
    let step = page.game().legal_steps()[0];
    page.tap(&[step.from.mirrored().number(), step.to.mirrored().number()]);
    let mut other = Page::with(&[]);
    other.sitting.resume(page.saves().last().unwrap()).unwrap();
    assert_eq!((other.game().state(), other.sitting.players()), (page.game().state(), &players));
    assert_eq!(other.sitting.record(), *page.saves().last().unwrap());
}

#[test]
fn a_bare_save_is_played_by_two_people_and_a_newer_table_is_refused() {
    let mut page = Page::problem(SET_UP, "6-5", "4");
    let (record, bare) = (page.sitting.record(), page.game().save());
    let error = page.sitting.open(&record.replace(r#""table":{"version":1"#, r#""table":{"version":2"#)).unwrap_err();
    assert_eq!(error.fault(), &Fault::BadSave { action: None, cause: Fault::Newer { version: 2 }.into() });
    page.sitting.resume(&bare).unwrap();
    assert_eq!(page.sitting.players().computer(), None);
}

#[test]
fn a_glance_says_who_won_against_which_level() {
    let mut page = Page::with(&[("position", "1 | 6"), ("first", "black"), ("side", "black"), ("opponent", "2")]);
    assert_eq!(Glance::at(&page.sitting.record()).unwrap().counted, None);
    page.press(Part::Roll);
    page.tap(&[24]);
    let Glance { names, scores, counted, .. } = Glance::at(page.saves().last().unwrap()).unwrap();
    let level = crate::bot::Level::new(2).unwrap();
    assert_eq!((names, scores), ([Name::You, Name::Computer { level }], [1, 0]));
    assert_eq!(counted, Some(Counted { level, is_won: true }));
    assert!(Glance::at(&page.game().save()).is_err());
}
