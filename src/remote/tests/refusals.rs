//! What is illegal, forged or told twice changes nothing, and the player is told.

use fastrand::Rng;
use proptest::prelude::*;

use super::super::letter::Envelope;
use super::super::parcel::{Parcel, decode_whole, encode};
use super::*;
use crate::testing::seeded;

/// The trouble with a text, which must leave the player as they were.
fn refusal(player: &mut RemoteMatch, text: &str) -> Option<Trouble> {
    let before = (player.ledger.messages.clone(), player.report(), player.record(0.0));
    let trouble = player.receive(text, Way::Link).trouble;
    assert_eq!(before, (player.ledger.messages.clone(), player.report(), player.record(0.0)));
    trouble
}

fn envelope_of(player: &RemoteMatch) -> Envelope {
    let Ok(Parcel::Letter(envelope)) = Parcel::read(&player.report().link) else { panic!("it is no letter") };
    envelope
}

/// The player's letter as a cheat would change it, properly sealed.
fn doctored(player: &RemoteMatch, change: impl FnOnce(&mut Letter)) -> String {
    let opened = player.seal.as_ref().unwrap().open(player.own.is_host, &envelope_of(player).sealed).unwrap();
    let mut letter = decode_whole(&opened).unwrap();
    change(&mut letter);
    player.sealed(&letter).unwrap()
}

fn after_a_move(options: Options) -> [RemoteMatch; 2] {
    let mut both = pair(options, 1);
    play_move(&mut both[0], 0);
    both
}

#[test]
fn an_illegal_message_is_refused() {
    let [host, mut guest] = after_a_move(white_first());
    let chain = host.own.secret.chain(&host.report().seed, Side::White);
    let with_link = |message: &mut Message, number: u16| {
        (message.number, message.link) = (number, keys::bytes_of(&chain[usize::from(number)]));
    };
    let cheats: [&dyn Fn(&mut Letter); 11] = [
        &|it| it.messages[0].word = Word::Move(vec![[24, 1, 6]]),
        &|it| it.messages[0].word = Word::Move(vec![]),
        &|it| it.messages[0].word = Word::Move(vec![[99, 0, 0]; 9]),
        &|it| it.messages[0].word = Word::Double,
        &|it| it.messages[0].word = Word::Open,
        &|it| it.messages[0].link[0] ^= 1,
        // The link that the friend needs is held back, and one is shown too early.
        &|it| with_link(&mut it.messages[0], 1),
        &|it| with_link(&mut it.messages[0], 3),
        &|it| it.messages[0].number = u16::MAX,
        &|it| it.messages.push(Message { word: Word::Resign { has_rolled: false }, ..it.messages[0].clone() }),
        &|it| it.wish = 1,
    ];
    for (index, cheat) in cheats.into_iter().enumerate() {
        assert_eq!(refusal(&mut guest, &doctored(&host, cheat)), Some(Trouble::Illegal), "cheat {index}");
    }
    assert_eq!(guest.receive(&doctored(&host, |_| {}), Way::Link).trouble, None);
}

#[test]
fn nobody_doubles_after_asking_to_see_the_roll() {
    let mut both = after_a_move(with_cube());
    exchange(&mut both);
    act(&mut both[1], Game::decline_to_double);
    exchange(&mut both);
    let last = both[1].ledger.messages.iter().rfind(|message| message.word == Word::Decline).unwrap().clone();
    let double = doctored(&both[1], |letter| letter.messages.push(Message { word: Word::Double, ..last }));
    assert_eq!(refusal(&mut both[0], &double), Some(Trouble::Illegal));
}

#[test]
fn a_second_version_of_a_turn_is_refused() {
    let [mut host, mut guest] = pair(white_first(), 1);
    let mut twin = host.clone();
    play_move(&mut host, 0);
    play_move(&mut twin, 1);
    assert_eq!(guest.receive(&host.report().link, Way::Relay).trouble, None);
    assert_eq!(refusal(&mut guest, &twin.report().link), Some(Trouble::SecondVersion));
    play_move(&mut guest, 0);
    assert_eq!(refusal(&mut twin, &guest.report().link), Some(Trouble::SecondVersion));
}

#[test]
fn a_second_tab_cannot_send_another_version() {
    let [mut host, _] = pair(white_first(), 1);
    let tables = [0, 1].map(|index| {
        let mut table = host.game_for_table().unwrap();
        table.roll().and_then(|_| table.play(&table.legal_moves()[index])).unwrap();
        table
    });
    host.follow(&tables[0]).unwrap();
    let mut other_tab = RemoteMatch::restore(&host.store()).unwrap();
    other_tab.follow(&tables[1]).unwrap();
    assert_eq!(other_tab.report(), host.report());
}

#[test]
fn a_third_person_cannot_take_the_seat_or_speak_for_the_guest() {
    let mut rng = Rng::with_seed(1);
    let host = invited(white_first(), &mut rng);
    let mut third = joining(&host, &mut rng);
    let mut both = [host.clone(), joining(&host, &mut rng)];
    exchange(&mut both);
    assert_eq!(refusal(&mut both[0], &third.report().link), Some(Trouble::Intruder));
    assert_eq!(refusal(&mut third, &both[0].report().link), Some(Trouble::SeatTaken));
    for (victim, is_from_host) in [(0, false), (1, true)] {
        let forged = Envelope { guest: envelope_of(&both[1]).guest, is_from_host, ..envelope_of(&third) };
        assert_eq!(refusal(&mut both[victim], &Parcel::Letter(forged).write()), Some(Trouble::Forged));
    }
    let turned_round = Envelope { is_from_host: false, ..envelope_of(&both[0]) };
    assert_eq!(refusal(&mut both[0], &Parcel::Letter(turned_round).write()), Some(Trouble::Forged));
}

#[test]
fn a_letter_that_does_not_ask_for_the_seat_does_not_fill_it() {
    let mut rng = Rng::with_seed(1);
    let mut host = invited(white_first(), &mut rng);
    let empty = doctored(&joining(&host, &mut rng), |letter| letter.messages.clear());
    assert_eq!(refusal(&mut host, &empty), Some(Trouble::Illegal));
    assert_eq!(host.report().awaits, Awaits::Guest);
}

#[test]
fn what_a_relay_delivers_again_is_complained_of_once() {
    let [host, mut guest] = after_a_move(white_first());
    let bad = doctored(&host, |letter| letter.messages[0].link[0] ^= 1);
    assert_eq!(guest.receive(&bad, Way::Relay).trouble, Some(Trouble::Illegal));
    assert_eq!(RemoteMatch::restore(&guest.store()).unwrap().receive(&bad, Way::Relay), Arrival::default());
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Each layer is reached with its checks passed: the parcel's, the letter's, and that of what is stored.
    #[test]
    fn no_bytes_cause_a_panic_or_a_match_that_cannot_be_saved(
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
        text in ".{0,80}",
    ) {
        let changed = |mut bytes: Vec<u8>| {
            let length = bytes.len();
            changes.iter().for_each(|(index, byte)| bytes[index.index(length)] = *byte);
            bytes
        };
        let [host, mut guest] = after_a_move(with_cube());
        let (seal, envelope) = (host.seal.as_ref().unwrap(), envelope_of(&host));
        let sealed = seal.close(true, &changed(seal.open(true, &envelope.sealed).unwrap()));
        let mut texts = vec![Parcel::Letter(Envelope { sealed, ..envelope.clone() }).write(), format!("play={text}")];
        texts.push(String::from_utf8_lossy(&changed(host.report().link.into())).into());
        for parcel in [Parcel::Letter(envelope), Parcel::Invitation(host.ledger.invitation.clone())] {
            texts.extend(decode_whole::<Parcel>(&changed(encode(&parcel))).map(|parcel| parcel.write()));
        }
        for text in texts {
            _ = inspect(&text);
            guest.receive(&text, Way::Link);
            for player in RemoteMatch::join(Secret([1; 32]), &text, choices("")).iter().chain([&guest]) {
                prop_assert!(Game::load(&player.record(0.0).unwrap()).is_ok());
            }
        }
        _ = RemoteMatch::restore(&changed(host.store())).map(|restored| restored.report());
    }
}
