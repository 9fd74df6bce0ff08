use super::*;
use crate::app::new_match::{FormChange, FormView};
use crate::bot::Level;
use crate::library::Seat;

fn change(page: &mut Page, changes: impl IntoIterator<Item = FormChange>) -> FormView {
    page.go(Destination::NewMatchForm);
    changes.into_iter().for_each(|change| page.send(Message::Form(change)));
    page.app.form().unwrap()
}

#[test]
fn a_tournament_match_has_the_cube_the_triple_and_a_length_and_only_in_a_game_with_a_cube() {
    let mut page = Page::with(&[]);
    let form = change(&mut page, [FormChange::Tournament(true)]);
    assert_eq!((form.length, form.lengths.len(), form.triple), (5, 25, Some(true)));
    assert_eq!(change(&mut page, [FormChange::Variant(Variant::Mahbousa)]).tournament, None);
    assert_eq!(change(&mut page, [FormChange::Variant(Variant::SheshBesh)]).tournament, Some(true));
    page.go(Destination::NewMatch);
    let options = page.game().options();
    assert_eq!((options.cube, options.triple, options.play_opening, options.match_to), (true, true, true, Some(5)));

    change(&mut page, [FormChange::Variant(Variant::Mahbousa)]);
    page.go(Destination::NewMatch);
    assert!(!page.game().options().cube && !page.game().options().play_opening);
}

#[test]
fn each_game_has_its_own_usual_length_and_a_chosen_one_becomes_the_nearest() {
    let mut page = Page::with(&[]);
    assert_eq!(change(&mut page, [FormChange::Variant(Variant::Tawla31)]).length, 31);
    assert_eq!(change(&mut page, [FormChange::Variant(Variant::SheshBesh)]).length, 1);
    let long = [FormChange::Tournament(true), FormChange::Length(25), FormChange::Tournament(false)];
    let form = change(&mut page, long);
    assert_eq!(Some(&form.length), form.lengths.iter().max());
}

#[test]
fn a_name_goes_with_its_player_against_the_computer_and_with_its_colour_between_two_people() {
    let mut page = Page::with(&[]);
    let named = [FormChange::Name(Side::White, " Huda ".into()), FormChange::Side(Side::Black)];
    assert_eq!(change(&mut page, named).players.names.black, " Huda ");
    assert_eq!(change(&mut page, [FormChange::Human]).players.names.white, " Huda ");
    change(&mut page, [FormChange::Level(Level::TOP)]);
    page.go(Destination::NewMatch);
    assert_eq!((page.app.players().side, &*page.app.players().names.black), (Side::Black, "Huda"));
}

#[test]
fn an_invitation_offers_no_dice_of_the_players_own_and_leaves_an_untouched_form_as_it_was() {
    let mut page = Page::with(&[]);
    page.go(Destination::InvitationForm);
    let form = page.app.form().unwrap();
    assert_eq!((form.players.opponent, form.real_dice, form.seed), (Seat::Remote, None, None));
    assert_eq!(change(&mut page, []).players, Players::default());
}
