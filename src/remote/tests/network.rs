//! Whole matches over a network that drops, repeats and reorders.

use super::*;
use crate::coach::Fairness;

const MATCHES: u64 = 1_000;
const ENDGAME: &str = "9 7 6x2 3 | 20 8 6 2";

fn options_at_random(rng: &mut Rng) -> Options {
    let variant = rng.choice(Variant::ALL).unwrap();
    let cube = variant.facts().is_backgammon && rng.bool();
    Options {
        variant,
        cube,
        match_to: Some(rng.u8(1..=if cube { 5 } else { 2 })),
        triple: rng.bool(),
        winner_starts: rng.bool(),
        play_opening: rng.bool(),
        first: rng.choice([None, None, Some(Side::White), Some(Side::Black)]).unwrap(),
        position: (variant.facts().is_backgammon && rng.u8(..4) == 0).then(|| ENDGAME.into()),
        ..Options::default()
    }
}

/// Returns both players as they end up, and how many packets came out of order.
fn simulate(seed: u64) -> ([RemoteMatch; 2], usize) {
    let mut rng = Rng::with_seed(seed);
    let side = rng.choice(Side::BOTH).unwrap();
    let host = RemoteMatch::invite(secret(&mut rng), options_at_random(&mut rng), side, choices("")).unwrap();
    let mut both = [host.clone(), joining(&host, &mut rng)];
    let (mut in_flight, mut late) = (Vec::<(usize, u32, String)>::new(), 0);
    let (rounds, mut newest) = (u32::from(seed.is_multiple_of(10)), [0; 2]);
    let is_done = |it: &RemoteMatch| it.log.round == rounds && it.game().phase() == Phase::MatchOver;
    for step in 0.. {
        assert!(step < 20_000, "match {seed} is stuck");
        if both.iter().all(|it| is_done(it) && it.log.last_game.is_none() && it.is_received()) {
            break;
        }
        let at = rng.usize(..2);
        let player = &mut both[at];
        if player.log.sender() == player.side() && player.log.required_kind().is_none() {
            play_at_random(player, &mut rng);
        } else if player.log.round < rounds || player.log.last_game.is_some() {
            player.ask_for_rematch().unwrap();
        }
        if rng.u16(..500) == 0 {
            *player = RemoteMatch::restore(&player.store()).unwrap();
        }
        if let Some(packet) = player.packet() {
            let copies = rng.choice([0, 1, 1, 2]).unwrap();
            in_flight.extend(vec![(1 - at, player.revision(), packet); copies]);
        }
        while in_flight.len() > rng.usize(..6) {
            let (to, revision, packet) = in_flight.swap_remove(rng.usize(..in_flight.len()));
            late += usize::from(revision < newest[to]);
            newest[to] = newest[to].max(revision);
            assert_eq!(both[to].receive(&packet, Source::Relay).error, None, "match {seed}");
        }
    }
    (both, late)
}

#[test]
fn both_sides_end_with_the_same_match_whatever_the_network_does() {
    let (mut late, mut kinds) = (0, std::collections::HashSet::new());
    for seed in 0..MATCHES {
        let ([host, guest], out_of_order) = simulate(seed);
        late += out_of_order;
        kinds.extend(host.log.messages.iter().map(|message| std::mem::discriminant(&message.kind)));
        assert_eq!(host.log.messages, guest.log.messages);
        let save = host.game().save();
        assert_eq!(save, guest.game().save());
        let loaded = Game::load(&save).unwrap();
        assert_eq!(loaded.state(), host.game().state());
        assert!(Fairness::of(&loaded).proof.unwrap().throws.iter().all(|throw| throw.matches), "match {seed}");
    }
    assert!(late > MATCHES as usize, "only {late} packets were late");
    assert_eq!(kinds.len(), 10, "some kind of message was never sent");
}
