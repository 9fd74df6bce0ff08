//! The post and the sitting together, as the page joins them.

use super::*;
use crate::board::Table;
use crate::sitting::{Attributes, Effect, MatchSummary, Part, Settings, Sitting};

struct Device {
    post: RemoteMatch,
    sitting: Sitting,
}

impl Device {
    fn new(post: RemoteMatch) -> Self {
        let mut sitting = Sitting::new(Attributes::default(), || 1e12).unwrap();
        sitting.prefer(Settings { tutor: true, ..Settings::default() }).unwrap();
        sitting.open(&post.record(1e12).unwrap(), true).unwrap();
        let mut device = Self { post, sitting };
        device.settle();
        device
    }

    fn settle(&mut self) {
        for _ in 0..2 {
            self.post.follow(&Game::load(&self.sitting.record()).unwrap()).unwrap();
            assert!(self.sitting.hear(&self.post.record(1e12).unwrap()).unwrap());
            let mut now = 0.0;
            while let Some(wait) = self.sitting.tick(now).unwrap() {
                now += wait.max(500.0);
            }
        }
        let effects = self.sitting.take_update().effects;
        assert!(
            !effects.iter().any(|it| matches!(it, Effect::Ask { .. } | Effect::Prepare { .. })),
            "the coach is off"
        );
    }

    fn game(&self) -> &Game {
        self.sitting.table().game()
    }

    fn make_move(&mut self, index: usize) {
        let moves = self.game().legal_moves();
        let text = &moves[index % moves.len()].text;
        self.sitting.handle(&mut |table: &mut Table| table.play(text).unwrap()).unwrap();
        self.sitting.press(Part::Confirm).unwrap();
    }

    fn summary(&self) -> MatchSummary {
        MatchSummary::at(&self.sitting.record()).unwrap()
    }
}

fn deliver(devices: &mut [Device; 2]) {
    for from in [0, 1, 0] {
        devices[from].settle();
        let link = devices[from].post.report().link;
        assert_eq!(devices[1 - from].post.receive(&link, Way::Relay).trouble, None);
        devices[1 - from].settle();
    }
}

#[test]
fn two_tables_play_whole_matches_by_their_buttons() {
    let all = [
        Options { match_to: Some(3), play_opening: true, first: None, ..with_cube() },
        Options { match_to: Some(2), winner_starts: true, variant: Variant::Mahbousa, ..Options::default() },
        Options { position: Some("6 5 | 6 5".into()), first: Some(Side::Black), ..with_cube() },
    ];
    for (seed, options) in (0..).zip(all) {
        let (mut devices, mut rng) = (pair(options, seed).map(Device::new), Rng::with_seed(seed));
        for step in 0.. {
            assert!(step < 2_000, "match {seed} is stuck");
            if devices.iter().all(|device| device.game().phase() == Phase::MatchOver) {
                break;
            }
            for device in &mut devices {
                assert!(!device.sitting.press(Part::Hint).unwrap() && !device.sitting.press(Part::Race).unwrap());
                if device.game().turn().is_some() {
                    device.make_move(rng.usize(..));
                }
                let bold = if rng.u8(..5) == 0 { &[Part::Double, Part::Drop][..] } else { &[] };
                let usual = [Part::Roll, Part::Take].into_iter();
                let next = (device.game().phase() == Phase::GameOver && rng.bool()).then_some(Part::Next);
                bold.iter().copied().chain(usual).chain(next).find(|&part| device.sitting.press(part).unwrap());
            }
            deliver(&mut devices);
        }
        assert_eq!(devices[0].game().state(), devices[1].game().state());
        assert!(devices[0].sitting.menu().can_review);
    }
}

#[test]
fn only_the_awaited_player_can_act_and_the_list_of_matches_says_who() {
    let mut devices = pair(with_cube(), 1).map(Device::new);
    let awaited = |devices: &[Device; 2]| {
        let may_resign = devices.each_ref().map(|it| !it.sitting.menu().resignations.is_empty());
        assert_eq!(devices.each_ref().map(|it| !it.summary().awaits_friend), may_resign);
        may_resign
    };
    assert_eq!(awaited(&devices), [true, false]);
    assert!(!devices[1].sitting.press(Part::Roll).unwrap() && devices[0].sitting.press(Part::Roll).unwrap());
    devices[0].make_move(0);
    deliver(&mut devices);
    assert_eq!(awaited(&devices), [false, true]);
    assert!(!devices[1].sitting.menu().can_review);

    assert!(devices[1].sitting.press(Part::Roll).unwrap());
    assert!(devices[1].summary().awaits_friend && !devices[1].sitting.press(Part::Double).unwrap());
    deliver(&mut devices);
    deliver(&mut devices);
    assert_eq!(devices[1].game().phase(), Phase::Move, "the dice roll once the friend's link has come");
}

#[test]
fn a_tab_that_was_second_with_its_move_is_shown_the_one_that_was_sent() {
    let [host, _] = pair(white_first(), 1);
    let mut tabs = [host.clone(), host].map(Device::new);
    for (index, tab) in tabs.iter_mut().enumerate() {
        tab.sitting.press(Part::Roll).unwrap();
        tab.make_move(index);
    }
    assert_ne!(tabs[0].game().state(), tabs[1].game().state());
    tabs[0].settle();
    tabs[1].post = RemoteMatch::restore(&tabs[0].post.store()).unwrap();
    tabs[1].settle();
    assert_eq!(tabs[0].sitting.record(), tabs[1].sitting.record());
}

#[test]
fn tabs_that_race_a_double_against_a_roll_both_show_the_one_that_was_sent() {
    for presses in [[Part::Double, Part::Roll], [Part::Roll, Part::Double]] {
        let [host, _] = pair(Options { position: Some("13 8 | 13 8".into()), ..with_cube() }, 1);
        let mut tabs = [host.clone(), host].map(Device::new);
        assert!(tabs.iter_mut().zip(presses).all(|(tab, part)| tab.sitting.press(part).unwrap()));
        tabs[0].settle();
        tabs[1].post = tabs[0].post.clone();
        tabs[1].settle();
        assert_eq!(tabs[0].sitting.record(), tabs[1].sitting.record());
    }
}

#[test]
fn a_friends_match_leaves_the_choices_for_a_game_against_the_computer_as_they_were() {
    let [_, guest] = pair(Options { variant: Variant::Mahbousa, ..Options::default() }, 1);
    let asked = Attributes::read(&|name| (name == "opponent").then(|| "6".into())).unwrap();
    let mut sitting = Sitting::new(asked, || 1e12).unwrap();
    let before = sitting.precedent();
    sitting.open(&guest.record(1e12).unwrap(), true).unwrap();
    assert_eq!(sitting.precedent(), before);
}
