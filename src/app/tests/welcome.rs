use super::*;

fn visit(stored: Option<&str>, is_reload: bool) -> Page {
    let mut page = Page::with(&[]);
    let last = stored.map(|record| MatchRecord { id: Some("stored".into()), record: record.into() });
    page.send(Message::Storage(StorageMessage::Resume { last, is_refused: false, is_reload }));
    page.wait();
    page
}

#[test]
fn the_first_screen_stores_and_says_nothing_and_a_lesson_leads_back_to_it() {
    let mut page = visit(None, false);
    page.prefer(Settings { quick: true, ..Settings::default() });
    page.wait();
    assert!(page.done.is_empty() && page.pending.is_empty());
    page.press(Part::Learn);
    assert_eq!(page.panel().headline, Some(Phrase::LessonTitle { lesson: "aim" }));
    page.tap(&[24, 0]);
    page.go(Destination::Back);
    page.press(Part::Learn);
    assert_eq!(page.panel().headline, Some(Phrase::LessonTitle { lesson: "move" }));
}

#[test]
fn its_button_a_checker_and_the_dice_each_start_the_match() {
    let starts: [fn(&mut Page); 3] = [
        |page| page.press(Part::Play),
        |page| page.tap(&[13]),
        |page| page.send(Message::Board(BoardMessage::TapDie(0))),
    ];
    for start in starts {
        let mut page = visit(None, false);
        start(&mut page);
        page.wait();
        assert!(page.app.view().screen == ScreenName::Play && !page.saves().is_empty());
    }
}

#[test]
fn after_a_finished_match_it_offers_the_same_again_but_not_at_a_reload_or_in_the_middle_of_one() {
    let mut played = Page::with(&[("variant", "mahbousa"), ("opponent", "1"), ("side", "black"), ("first", "black")]);
    played.press(Part::Roll);
    assert_eq!(visit(played.saves().pop(), false).app.view().screen, ScreenName::Play);
    played.resign(Side::Black, None);
    played.think();
    assert_eq!(visit(played.saves().pop(), true).app.view().screen, ScreenName::Play);

    let mut page = visit(played.saves().pop(), false);
    assert_eq!(page.app.state(), played.app.state());
    page.press(Part::Play);
    assert_eq!((page.game().rules().variant, page.app.players()), (Variant::Mahbousa, played.app.players()));
    assert!(page.game().current().outcome.is_none());
}
