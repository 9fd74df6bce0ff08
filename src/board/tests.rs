use fastrand::Rng;
use proptest::prelude::*;

use super::*;
use crate::game::{Game, Options};
use crate::rules::Variant::{Mahbousa, SheshBesh};
use crate::rules::{Phase, Refusal, Side, Variant};
use crate::testing::{SET_UP, point, rolled, seeded};

fn table(position: &str, roll: &str) -> Table {
    Table::new(rolled(SheshBesh, position, roll), None, Preferences::default())
}

fn layout() -> Layout {
    Layout::fit(Xy::new(900.0, 640.0), Corner::default(), Side::White)
}

fn tap(table: &mut Table, numbers: &[u8]) {
    numbers.iter().for_each(|&number| table.tap(Area::of(Side::White, point(number))));
}

fn steps(table: &Table) -> Vec<[u8; 3]> {
    table.game().state().steps.iter().map(|step| [step.from.number(), step.to.number(), step.die.pips()]).collect()
}

/// Runs the clock until the table is idle, or for a minute. Returns each prompt that was shown.
fn settle(table: &mut Table) -> Vec<Prompt> {
    let (mut now, mut prompts) = (0.0, Vec::new());
    while let Some(wait) = table.tick(now).filter(|_| now < 60_000.0) {
        now += wait.max(16.0);
        prompts.push(table.view().prompt);
    }
    prompts.dedup();
    prompts
}

#[test]
fn a_checker_with_one_target_moves_at_one_tap() {
    let mut table = table("20 13 | 11x2 7x2", "4-2");
    tap(&mut table, &[20]);
    assert_eq!(steps(&table), [[20, 16, 4]]);
}

#[test]
fn a_trip_by_the_sum_takes_its_one_open_route() {
    let mut past_a_closed_point = table(SET_UP, "5-3");
    tap(&mut past_a_closed_point, &[24, 16]);
    assert_eq!(steps(&past_a_closed_point), [[24, 21, 3], [21, 16, 5]]);
    let mut with_a_double = table(SET_UP, "3-3");
    tap(&mut with_a_double, &[13, 4]);
    assert_eq!(steps(&with_a_double), [[13, 10, 3], [10, 7, 3], [7, 4, 3]]);
}

#[test]
fn the_larger_die_bears_off_unless_the_other_was_tapped() {
    for (tapped, die) in [(None, 6), (Some(1), 4)] {
        let mut table = table("3x3 | 6", "6-4");
        tapped.into_iter().for_each(|index| table.tap_die(index));
        tap(&mut table, &[3]);
        assert_eq!(steps(&table), [[3, 0, die]]);
    }
}

#[test]
fn the_last_checker_off_ends_the_game_at_once() {
    let mut table = table("1 | 6x3", "6-5");
    tap(&mut table, &[1]);
    assert_eq!(table.game().phase(), Phase::GameOver);
}

#[test]
fn a_refused_tap_says_why() {
    let mut table = table("bar 13 | 6x2", "3-1");
    tap(&mut table, &[13]);
    assert_eq!(table.take_events(), [Event::Refused { reason: Refusal::EnterFirst }]);
}

#[test]
fn a_drag_moves_a_checker_and_a_bad_drop_moves_none() {
    let (mut table, layout) = (table(SET_UP, "5-3"), layout());
    let at = |number| layout.rect(Area::Point(point(number)), Side::White).centre();
    for (to, made) in [(19, 0), (21, 1)] {
        table.press(&layout, at(24), Pointer::Mouse);
        assert!(table.drag(&layout, at(to)));
        table.release(&layout, at(to));
        assert_eq!(steps(&table).len(), made);
    }
}

#[test]
fn when_neither_side_can_enter_each_pass_is_shown_and_play_goes_on() {
    // A new match cannot start from this deadlock, but a save may hold it.
    let save = rolled(SheshBesh, "6 | 6", "6-5").save();
    let game = Game::load(&save.replace("6 | 6", "bar 6x2 5x2 4x2 3x2 2x2 1x2 | bar 6x2 5x2 4x2 3x2 2x2 1x2")).unwrap();
    let mut table = Table::new(game, Some(Side::Black), Preferences { auto_roll: true, ..Preferences::default() });
    let shown = settle(&mut table).into_iter().filter(|&prompt| prompt == Prompt::NoPlay).count();
    let passes = table.game().history()[0].len();
    assert!(passes > 10 && shown >= passes, "{shown} of {passes}");
}

#[test]
fn a_forced_move_is_played_when_asked_for_but_not_after_an_undo() {
    let preferences = Preferences { play_forced: true, ..Preferences::default() };
    let mut table = Table::new(rolled(SheshBesh, "20 | 11x2", "4-2"), None, preferences);
    settle(&mut table);
    assert_eq!(steps(&table), [[20, 16, 4]]);
    table.undo().unwrap();
    settle(&mut table);
    assert!(steps(&table).is_empty());
}

#[test]
fn the_computers_steps_are_shown_one_by_one_and_stay_marked() {
    let mut table = Table::new(rolled(SheshBesh, SET_UP, "3-1"), Some(Side::White), Preferences::default());
    table.play("8/5 6/5").unwrap();
    settle(&mut table);
    let landings = table.take_events().into_iter().filter(|event| matches!(event, Event::Landed { .. })).count();
    let scene = table.scene(&layout());
    let marked = scene.pieces.iter().filter(|piece| piece.ring == Some(Ring::Moved)).count();
    assert_eq!((landings, marked, scene.footprints.len(), scene.trails.len()), (2, 2, 2, 2));
    let states: Vec<_> = scene.dice.iter().map(|die| die.state).collect();
    assert_eq!(states, [DieState::Past, DieState::Past, DieState::Ready, DieState::Ready]);
}

#[test]
fn while_a_checker_glides_only_the_region_around_it_is_dirty() {
    let (mut table, layout) = (table(SET_UP, "6-5"), layout());
    let still = table.scene(&layout);
    assert_eq!(DirtyRegion::between(&still, &still, &layout), DirtyRegion::None);
    tap(&mut table, &[24, 18]);
    let [early, late] = [0.0, 50.0].map(|now| {
        table.tick(now);
        table.scene(&layout)
    });
    assert_eq!(DirtyRegion::between(&still, &early, &layout), DirtyRegion::All);
    let dirty_region = DirtyRegion::between(&early, &late, &layout);
    assert!([&early, &late].iter().all(|scene| dirty_region.touches(scene.flying.unwrap().at, &layout)));
    assert!(late.pieces.iter().filter(|piece| dirty_region.touches(piece.at, &layout)).count() < 5);
}

#[test]
fn used_dice_dim_and_a_double_shows_four() {
    let mut table = table(SET_UP, "3-3");
    tap(&mut table, &[13, 10]);
    settle(&mut table);
    assert_eq!(
        table.scene(&layout()).dice.iter().map(|die| die.state == DieState::Used).collect::<Vec<_>>(),
        [true, false, false, false]
    );
}

#[test]
fn a_pinned_checker_shows_under_a_tall_stack_with_its_count() {
    let table = Table::new(rolled(Mahbousa, "8x15 | 17p", "2-1"), None, Preferences::default());
    let pieces: Vec<_> = table.scene(&layout()).pieces.into_iter().filter(|piece| !piece.is_off).collect();
    assert!(
        pieces[0].is_pinned && pieces[1..].iter().all(|captor| captor.at.distance(pieces[0].at) > layout().radius())
    );
    assert_eq!(pieces.last().unwrap().count, Some(15));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_board_fits_its_room_and_a_press_finds_the_place_under_it(width in 200.0..4_000.0, height in 200.0..2_200.0, left: bool, top: bool, is_white: bool) {
        let viewer = if is_white { Side::White } else { Side::Black };
        let layout = Layout::fit(Xy::new(width, height), Corner { left, top }, viewer);
        prop_assert!(layout.size().x <= width + 1e-6 && layout.size().y <= height + 1e-6);
        for (area, side) in Area::all().flat_map(|area| Side::BOTH.map(|side| (area, side))) {
            prop_assert_eq!(layout.area_at(layout.rect(area, side).centre()), Some(area));
            prop_assert_eq!(layout.area_at(layout.slot(side, area.seen_by(side), 4, 5)), Some(area));
        }
        let ace = layout.slot(viewer, point(1), 0, 1);
        prop_assert_eq!((ace.x < layout.size().x / 2.0, ace.y < layout.size().y / 2.0), (left, top));
    }

    #[test]
    fn fast_taps_play_what_slow_taps_would(seed: u64, index in 0..3_usize) {
        let options = Options { variant: Variant::ALL[index], seed: Some(seed.to_string()), ..Options::default() };
        let play = |is_slow: bool| {
            let mut table = Table::new(Game::new(options.clone()).unwrap(), None, Preferences::default());
            let mut rng = Rng::with_seed(seed);
            for action in 0..600 {
                match rng.u8(..12) {
                    0 => drop(table.roll(None).map(|()| table.settle_dice())),
                    1 => drop(table.confirm()),
                    2 if rng.bool() => drop(table.undo()),
                    _ => table.tap(Area::all().nth(rng.usize(..26)).unwrap()),
                }
                if table.game().legal_moves().iter().any(|each| each.steps.is_empty()) {
                    table.confirm().unwrap();
                }
                if is_slow {
                    settle(&mut table);
                } else {
                    table.tick(f64::from(action));
                }
                table.scene(&layout());
            }
            table.game().save()
        };
        prop_assert_eq!(play(false), play(true));
    }
}

fn slide(table: &mut Table, from: Xy, to: Xy) {
    table.press(&layout(), from, Pointer::Finger);
    table.drag(&layout(), from.towards(to, 0.5));
    table.release(&layout(), to);
}

fn slot(number: u8, index: u8) -> Xy {
    layout().slot(Side::White, point(number), index, 5)
}

#[test]
fn a_finger_drags_a_checker_and_not_the_empty_part_of_its_point() {
    let mut table = table("20 13 | 11x2 7x2", "4-2");
    slide(&mut table, slot(20, 4), slot(16, 0));
    slide(&mut table, slot(20, 4), slot(20, 2));
    slide(&mut table, slot(20, 0), slot(20, 4));
    assert!(steps(&table).is_empty());
    slide(&mut table, slot(20, 0), slot(16, 0));
    assert_eq!(steps(&table), [[20, 16, 4]]);
}

#[test]
fn a_tap_on_a_target_may_slide_even_on_to_the_next_point() {
    for (target, die) in [(7, 6), (8, 5)] {
        let mut table = table(SET_UP, "6-5");
        tap(&mut table, &[13]);
        let edge = Xy { x: slot(target, 0).x + 0.4 * layout().unit, ..slot(target, 0) };
        slide(&mut table, edge, Xy { x: edge.x + 20.0, ..edge });
        assert_eq!(steps(&table), [[13, target, die]]);
    }
}

#[test]
fn dragging_a_checker_that_cannot_move_gives_the_reason_once() {
    for (variant, position, from, reason) in [
        (Mahbousa, "20 17p | 8", 17, Refusal::Pinned),
        (Variant::Tawla31, "24x14 13 | 24x15", 24, Refusal::RunnerFirst),
        (SheshBesh, "bar 13 | 6", 13, Refusal::EnterFirst),
    ] {
        let mut table = Table::new(rolled(variant, position, "3-1"), None, Preferences::default());
        slide(&mut table, slot(from, 0), slot(from - 3, 0));
        let refusals: Vec<_> =
            table.take_events().into_iter().filter(|event| matches!(event, Event::Refused { .. })).collect();
        assert_eq!(refusals, [Event::Refused { reason }]);
    }
}

#[test]
fn tapping_where_one_tap_has_just_sent_a_checker_is_no_error() {
    let mut table = table("6 5 | 6", "6-6");
    tap(&mut table, &[6, 0]);
    assert!(table.take_events().iter().all(|event| !matches!(event, Event::Refused { .. })));
}

#[test]
fn a_picked_checker_that_is_tapped_again_plays_the_larger_die_or_the_one_picked() {
    for (selected_before, step) in [(None, [13, 8, 5]), (Some(1), [13, 10, 3])] {
        let mut table = table(SET_UP, "5-3");
        selected_before.into_iter().for_each(|index| table.tap_die(index));
        tap(&mut table, &[13]);
        // A finger that trembles has still tapped.
        slide(&mut table, slot(13, 0), Xy { y: slot(13, 0).y + 20.0, ..slot(13, 0) });
        assert_eq!(steps(&table), [step]);
    }
}

#[test]
fn a_tapped_target_brings_the_two_checkers_that_make_it_or_the_only_one_that_can_reach_it() {
    for (variant, position, roll, target, expected) in [
        (SheshBesh, SET_UP, "3-1", 5, vec![[8, 5, 3], [6, 5, 1]]),
        (SheshBesh, SET_UP, "6-6", 18, vec![[24, 18, 6], [24, 18, 6]]),
        (SheshBesh, SET_UP, "3-1", 10, vec![[13, 10, 3]]),
        (SheshBesh, SET_UP, "4-2", 18, vec![[24, 20, 4], [20, 18, 2]]),
        (SheshBesh, "6 5 2x2 | 6", "5-2", 0, vec![[5, 0, 5], [2, 0, 2]]),
        (SheshBesh, "6 5 3 | 6", "5-1", 0, vec![[5, 0, 5]]),
        (Mahbousa, "13 10 | 17 6", "5-2", 8, vec![[13, 8, 5], [10, 8, 2]]),
        // One checker holds a point, so a second would be wasted.
        (Variant::Tawla31, "13x3 6 | 24x15", "3-3", 10, vec![[13, 10, 3]]),
    ] {
        let mut table = Table::new(rolled(variant, position, roll), None, Preferences::default());
        tap(&mut table, &[target]);
        assert_eq!(steps(&table), expected, "{position} with {roll}");
    }
}

#[test]
fn a_target_that_either_of_two_checkers_could_reach_brings_neither() {
    let mut table = table(SET_UP, "2-1");
    tap(&mut table, &[5]);
    assert_eq!((steps(&table), table.take_events()), (vec![], vec![Event::AmbiguousTap]));
}

#[test]
fn on_a_phone_a_short_stack_does_not_overlap() {
    let layout = Layout::fit(Xy::new(350.0, 560.0), Corner::default(), Side::White);
    let gap =
        |height| layout.slot(Side::White, point(6), 0, height).distance(layout.slot(Side::White, point(6), 1, height));
    assert!(gap(2) >= 2.0 * layout.radius() && gap(3) >= 2.0 * layout.radius() && gap(5) < 2.0 * layout.radius());
}

#[test]
fn a_double_tap_on_a_target_does_not_spend_the_other_die() {
    let mut table = table(SET_UP, "6-4");
    tap(&mut table, &[9, 9]);
    assert_eq!(steps(&table), [[13, 9, 4]]);
}

#[test]
fn no_tap_or_drag_plays_dice_that_rolled_themselves_and_have_not_settled() {
    let quick = Preferences { auto_roll: true, first_tap: FirstTap::Plays, ..Preferences::default() };
    for preferences in [quick, Preferences { pace: 0.0, ..quick }] {
        let position = Some("20 13 | 11x2 7x2".into());
        let game = Game::new(Options { position, roll: [4, 2].try_into().ok(), ..Options::default() }).unwrap();
        let mut table = Table::new(game, None, preferences);
        table.roll(None).unwrap();
        table.tick(0.0);
        table.tick(200.0);
        table.tap_die(1);
        tap(&mut table, &[20]);
        slide(&mut table, slot(20, 0), slot(16, 0));
        table.press(&layout(), slot(20, 0), Pointer::Finger);
        table.tick(500.0);
        table.release(&layout(), slot(20, 0));
        assert_eq!((steps(&table), table.input.preferred_die), (vec![], None));
        tap(&mut table, &[20]);
        assert_eq!(steps(&table), [[20, 16, 4]]);
    }
}
