//! Neither side can choose a roll, or know one before it is due.

use super::super::message_log::{draw, shown};
use super::*;
use crate::coach::Fairness;
use crate::game::Link;

/// Whether a player who reads their own storage could work out the draw with this number.
fn could_know(player: &RemoteMatch, number: usize) -> bool {
    shown(&player.log.game, !player.side()) >= Some(number)
}

#[test]
fn nobody_can_work_out_a_later_draw_nor_one_that_a_decision_comes_before() {
    let mut decisions = 0;
    for seed in 0..40 {
        let position = (seed % 2 == 0).then(|| "9 7 6x2 3 | 20 8 6 2".into());
        let first = Side::BOTH.get(seed as usize % 3).copied();
        let (mut both, mut rng) = (pair(Options { position, first, ..with_cube() }, seed), Rng::with_seed(seed));
        while let Some(at) = both.iter().position(|player| player.report().awaits == Awaits::Player) {
            let game = both[at].game();
            let is_before_dice = game.is_worth_doubling() || game.is_offered();
            decisions += usize::from(is_before_dice);
            let first_secret = draw(game) + usize::from(!is_before_dice);
            assert!(!both.iter().any(|player| could_know(player, first_secret)), "match {seed}");
            play_at_random(&mut both[at], &mut rng);
            exchange(&mut both);
        }
    }
    assert!(decisions > 100);
}

#[test]
fn a_player_who_has_seen_a_draw_and_resigns_does_not_get_it_as_the_next_opening() {
    let mut both = pair(Options { match_to: Some(5), ..white_first() }, 1);
    let seen = draw(both[0].game());
    assert!(could_know(&both[0], seen));
    act(&mut both[0], |table| table.resign().unwrap());
    assert!(draw(both[0].game()) > seen && !could_know(&both[0], draw(both[0].game())));
}

#[test]
fn a_record_holds_no_link_that_is_not_due_and_no_secret() {
    let mut both = pair(with_cube(), 2);
    play_move(&mut both[0], 0);
    exchange(&mut both);
    for player in &both {
        let record = player.record(0.0).unwrap();
        let chain: Vec<Link> = player.local.secret.chain(&player.report().seed, player.side());
        assert!(!chain[2..].iter().any(|link| record.contains(link)));
        let report = player.report();
        for hidden in [crate::game::hex(&player.local.secret.0), report.inbox, report.outbox] {
            assert!(!record.contains(&hidden));
        }
    }
}

#[test]
fn a_save_whose_roll_or_link_was_changed_does_not_open() {
    let mut both = pair(white_first(), 3);
    play_move(&mut both[0], 0);
    let (game, save) = (both[0].game(), both[0].game().save());
    let Some(ActionKind::Roll(dice)) = game.log().since(0).next().map(|action| action.kind) else { panic!() };
    let other = if dice.is_double() { "roll 2-1" } else { "roll 6-6" };
    let (_, link) = game.remote_dice().unwrap().last_link(Side::White).unwrap();
    for changed in [save.replace(&format!("roll {dice}"), other), save.replace(link, &link.to_uppercase())] {
        assert!(Game::load(&changed).is_err());
    }
}

#[test]
fn the_faces_fall_evenly() {
    let mut faces = [0; 6];
    for seed in 0..60 {
        let mut both = pair(Options { match_to: Some(3), ..Options::default() }, seed);
        play_out(&mut both, &mut Rng::with_seed(seed));
        let throws = Fairness::of(both[0].game()).proof.unwrap().throws;
        throws.iter().flat_map(|throw| throw.dice).for_each(|die| faces[usize::from(die.pips() - 1)] += 1);
    }
    let expected = f64::from(faces.iter().sum::<i32>()) / 6.0;
    let chi_squared: f64 = faces.iter().map(|&seen| (f64::from(seen) - expected).powi(2) / expected).sum();
    assert!(expected > 500.0 && chi_squared < 20.5, "{faces:?}");
}

#[test]
fn a_chain_that_has_run_out_is_said_to() {
    let mut both = pair(Options { match_to: Some(0), ..Options::default() }, 4);
    for _ in 0..2 * keys::CHAIN_LENGTH {
        let at = both.iter().position(|player| player.report().awaits == Awaits::Player).unwrap();
        let mut table = both[at].game_for_table().unwrap();
        table.resign().unwrap();
        if let Err(error) = both[at].follow(&table) {
            return assert_eq!(error, RemoteError::ChainUsedUp);
        }
        for from in [at, 1 - at] {
            let link = both[from].report().link;
            if let Some(error) = both[1 - from].receive(&link, Source::Relay).error {
                return assert_eq!(error, RemoteError::ChainUsedUp);
            }
        }
    }
    panic!("it has no end");
}
