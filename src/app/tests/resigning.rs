use super::*;

fn at(position: &str, opponent: &str, more: &[(&str, &str)]) -> Page {
    let mut page = Page::with(&[&[("position", position), ("opponent", opponent), ("first", "white")], more].concat());
    page.wait();
    page
}

fn prices(page: &Page) -> Vec<u8> {
    page.app.menu().resignations.swap_remove(0).prices
}

/// White cannot save the game, and will most likely save the mars.
const LIKELY_SINGLE: &str = "14 13 6x5 5x4 4x4 | 6x5 5x5 4x5";
/// Here it will most likely not.
const LIKELY_MARS: &str = "18 17 6x5 5x4 4x4 | 3x3 2x3 1x2";

#[test]
fn another_price_is_on_offer_only_where_it_is_open_and_matters() {
    let owned = [("match-to", "7"), ("cube", ""), ("triple", ""), ("cube-value", "2"), ("cube-owner", "white")];
    for (position, opponent, more, expected) in [
        (SET_UP, "3", &[("match-to", "5")][..], &[1, 2][..]),
        (SET_UP, "3", &[("match-to", "1")], &[2]),
        (SET_UP, "3", &[("match-to", "5"), ("score", "0-4")], &[2]),
        ("18x15 | 1", "3", &[("match-to", "5")], &[2]),
        (SET_UP, "3", &owned, &[2, 4]),
        (SET_UP, "human", &owned, &[2, 4, 6]),
        (SET_UP, "human", &[("match-to", "2"), ("triple", "")], &[1, 2]),
    ] {
        assert_eq!(prices(&at(position, opponent, more)), expected, "{position} {more:?}");
    }
    assert_eq!(prices(&at("24x15 | 24x15", "3", &[("variant", "tawla-31")])).len(), 15);
}

#[test]
fn the_computer_takes_an_offer_that_is_worth_its_equity_and_no_other() {
    for (position, more, is_taken) in [
        (SET_UP, &[("match-to", "5")][..], true),
        (LIKELY_SINGLE, &[("match-to", "0")], true),
        (LIKELY_SINGLE, &[("match-to", "5"), ("cube", "")], true),
        (LIKELY_MARS, &[("match-to", "0")], false),
        (LIKELY_MARS, &[("match-to", "5"), ("cube", "")], false),
    ] {
        for has_rolled in [false, true] {
            let mut page = at(position, "3", &[more, &[("roll", "4-3")]].concat());
            if has_rolled {
                page.press(Part::Roll);
            }
            assert_eq!(prices(&page), [1, 2], "{position}");
            page.resign(Side::White, Some(1));
            page.think();
            assert_eq!(page.game().score().black, u32::from(is_taken), "{position} {more:?}");
            assert_eq!(page.has_said(&Fixed::OfferRefused.into()), !is_taken);
        }
    }
}

#[test]
fn two_people_resign_for_the_price_that_they_agree_on() {
    let mut page = at(LIKELY_MARS, "human", &[("match-to", "5")]);
    page.resign(Side::White, Some(3));
    assert_eq!(page.game().score().black, 0);
    page.resign(Side::White, Some(1));
    page.wait();
    assert_eq!(Game::load(page.saves().last().unwrap()).unwrap().score().black, 1);
}

#[test]
fn an_offer_is_shown_while_it_waits_and_lapses_if_the_player_plays_on() {
    let mut page = at(LIKELY_SINGLE, "3", &[("match-to", "5")]);
    page.resign(Side::White, Some(1));
    assert_eq!(page.panel().detail, Some(Fixed::OfferWaits.into()));
    page.press(Part::Roll);
    page.think();
    assert_eq!((page.game().state().result, page.panel().detail == Some(Fixed::OfferWaits.into())), (None, false));
}

#[test]
fn a_player_who_has_been_doubled_resigns_for_no_more_than_a_drop() {
    let mut page = at("1x2 | 18x15", "human", &[("match-to", "5"), ("cube", ""), ("doubled", "")]);
    page.resign(Side::Black, None);
    assert_eq!(page.game().score().white, 1);
}
