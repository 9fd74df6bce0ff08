use super::*;
use crate::app::effects::Sound;
use crate::app::finish::{Climb, Triumph};
use crate::bot::Level;
use crate::rules::Variant;

#[test]
fn a_win_a_mars_a_match_and_a_loss_each_have_their_own_picture_and_sound() {
    for (position, match_to, side, triumph, sound) in [
        ("1 | 6", "1", "white", Some(Triumph::Win), Sound::Win),
        ("1 | 6x15", "5", "white", Some(Triumph::Mars), Sound::Mars),
        ("1 | 6x15", "2", "white", Some(Triumph::Match), Sound::Match),
        ("1 | 6x15", "2", "black", None, Sound::Ending),
    ] {
        let mut page = Page::with(&[("position", position), ("match-to", match_to), ("side", side)]);
        page.app.press(Part::Race).unwrap();
        page.think();
        assert_eq!(page.app.finish().unwrap().triumph, triumph);
        assert!(page.done.iter().any(|effect| matches!(effect, Effect::Sound { sound: heard } if *heard == sound)));
    }
}

#[test]
fn a_first_win_earns_an_emblem_which_outlives_its_match_and_travels_in_the_export() {
    let mut page = Page::with(&[("opponent", "0"), ("seed", "emblem")]);
    let mut master = Bot::new(Variant::SheshBesh).unwrap();
    page.think();
    while page.game().current().outcome.is_none() {
        page.press(Part::Roll);
        if let Ok(chosen) = master.choose(page.game(), 5) {
            _ = page.app.handle(&mut |table| _ = table.play(&chosen.text));
            page.app.press(Part::Confirm).unwrap();
        }
        page.think();
    }
    let climb = Climb { opponent: Level::NOVICE, emblem: true, next: Level::new(2).ok() };
    assert_eq!(page.app.finish().unwrap().climb, Some(climb));

    let wins = |page: &Page| Variant::ALL.map(|variant| page.app.standing(variant, 0).wins[0]);
    let (mut imported, mut surveyed) = (Page::with(&[]), Page::with(&[]));
    imported.bring(&page.app.archive(&[]), &[]).unwrap();
    // As with a match that was stored before there was a journal.
    (0..2).for_each(|_| _ = surveyed.app.survey(&page.app.record()).unwrap());
    assert_eq!([&page, &imported, &surveyed].map(wins), [[1, 0, 0]; 3]);
}

#[test]
fn a_rung_of_the_ladder_is_always_a_match_that_can_be_won() {
    for (match_to, variant, length, is_manual) in
        [("5", Variant::SheshBesh, 5, true), ("0", Variant::SheshBesh, 1, false), ("5", Variant::Tawla31, 1, false)]
    {
        let mut page = Page::with(&[("match-to", match_to), ("dice", "manual")]);
        page.app.challenge(variant, Level::TOP).unwrap();
        assert_eq!((page.game().rules().length, page.game().dice().is_manual), (length, is_manual));
    }
}
