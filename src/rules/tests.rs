use std::collections::HashSet;

use fastrand::Rng;
use proptest::prelude::*;

use super::Variant::{Mahbousa, SheshBesh, Tawla31};
use super::*;
use crate::game::{Game, GameResult, Options};
use crate::notation::{read_move, write_position};
use crate::testing::{SET_UP, moves, point, random_game, rolled, rolled_with, seeded, turn};

fn after(variant: Variant, position: &str, roll: &str, text: &str) -> Game {
    let mut game = rolled(variant, position, roll);
    game.apply(text).unwrap();
    game
}

fn refusal(variant: Variant, position: &str, roll: &str, from: u8, to: u8) -> Refusal {
    turn(variant, position, roll).stepped(point(from), point(to), None).unwrap_err()
}

fn white_wins(points: u8) -> Option<GameResult> {
    Some(GameResult { winner: Some(Side::White), points })
}

fn opened(seed: u32) -> Game {
    Game::new(Options { seed: Some(seed.to_string()), ..Options::default() }).unwrap()
}

/// One test for each rule of the Arabic statement of Shesh Besh, in its order.
mod as_stated_in_arabic {
    use super::*;

    #[test]
    fn checkers_travel_to_the_far_end_and_never_back() {
        assert_eq!(Point::START.mirrored(), point(1));
        assert_eq!(refusal(SheshBesh, SET_UP, "5-2", 8, 13), Refusal::Backwards);
    }

    #[test]
    fn the_first_to_bear_off_every_checker_wins() {
        assert_eq!(after(SheshBesh, "2 1 | 1", "2-1", "2/off 1/off").state().result, white_wins(1));
        assert_eq!(after(SheshBesh, "2 1 | 1", "2-1", "2/1 1/off").state().result, None);
    }

    #[test]
    fn the_board_is_four_quarters_of_six_points() {
        assert_eq!([PointSet::BOARD, PointSet::HOME, PointSet::FAR_QUARTER].map(PointSet::len), [24, 6, 6]);
        assert_eq!(PointSet::HOME.mirrored(), PointSet::FAR_QUARTER);
    }

    #[test]
    fn each_player_starts_with_fifteen_checkers_in_their_set_places() {
        let state = opened(0).state();
        assert_eq!(state.position, SET_UP);
        assert_eq!([state.board.white, state.board.black].map(|side| side[1..].iter().sum::<u8>()), [15, 15]);
    }

    #[test]
    fn colour_gives_no_advantage() {
        let [mut white_first, mut black_first] = Side::BOTH.map(|side| {
            let options = Options { first: Some(side), manual_dice: true, triple: true, ..Options::default() };
            Game::new(options).unwrap()
        });
        let mut rng = Rng::with_seed(1);
        while white_first.phase() == Phase::Roll {
            let dice = [rng.u8(1..=6), rng.u8(1..=6)].try_into().unwrap();
            white_first.roll_manually(dice).unwrap();
            black_first.roll_manually(dice).unwrap();
            let chosen = rng.choice(white_first.legal_moves()).unwrap();
            white_first.play(&chosen).unwrap();
            black_first.play(&chosen).unwrap();
            let [one, other] = [&white_first, &black_first].map(Game::state);
            assert_eq!(
                (one.turn, one.board.white, one.board.black),
                (!other.turn, other.board.black, other.board.white)
            );
            assert_eq!((one.score.white, one.score.black), (other.score.black, other.score.white));
        }
        let white_starts = (0..1_000).filter(|&seed| opened(seed).state().turn == Side::White).count();
        assert!((450..=550).contains(&white_starts), "{white_starts}");
    }

    #[test]
    fn the_program_throws_one_die_each_and_the_higher_starts() {
        for state in (0..30).map(|seed| opened(seed).state()) {
            let [white, black] = *state.opening.last().unwrap();
            assert_eq!(state.turn, if white > black { Side::White } else { Side::Black });
        }
    }

    #[test]
    fn a_tied_opening_throw_is_made_again() {
        let openings: Vec<_> = (0..30).map(|seed| opened(seed).state().opening).collect();
        assert!(openings.iter().any(|throws| throws.len() > 1));
        for (last, earlier) in openings.iter().filter_map(|throws| throws.split_last()) {
            assert!(last[0] != last[1] && earlier.iter().all(|[white, black]| white == black));
        }
    }

    #[test]
    fn the_starter_throws_both_dice_afresh() {
        assert_eq!(opened(0).phase(), Phase::Roll);
        assert!((0..30).any(|seed| opened(seed).roll().unwrap().is_double()));
    }

    #[test]
    fn each_die_moves_a_checker_or_one_checker_takes_their_sum() {
        assert_eq!(moves(SheshBesh, "20 15 | 1", "4-2"), ["15/9", "20/14", "20/16 15/13", "20/18 15/11"]);
    }

    #[test]
    fn a_checker_may_stop_on_an_empty_point_or_its_own() {
        assert_eq!(after(SheshBesh, SET_UP, "5-4", "13/8 13/9").state().board.white[8..=9], [4, 1]);
    }

    #[test]
    fn two_opposing_checkers_close_a_point() {
        assert_eq!(refusal(SheshBesh, SET_UP, "5-1", 13, 12), Refusal::Closed);
        assert_eq!(moves(SheshBesh, "20 | 9x2 7x2", "4-2"), [""]);
    }

    #[test]
    fn a_double_is_played_four_times() {
        assert_eq!(moves(SheshBesh, "13x4 | 22x2", "5-5"), ["13/8(4)"]);
    }

    #[test]
    fn a_lone_checker_is_hit_to_the_middle() {
        assert_eq!(after(SheshBesh, "13 8 | 18 6", "6-1", "13/7* 8/7").state().position, "bar 6 | 7x2");
    }

    #[test]
    fn a_hit_checker_enters_before_any_other_moves() {
        assert_eq!(refusal(SheshBesh, "bar 13 | 6x2", "3-1", 13, 10), Refusal::EnterFirst);
        assert_eq!(moves(SheshBesh, "barx2 13 | 3x2", "3-1"), ["bar/24"]);
    }

    #[test]
    fn bearing_off_waits_until_all_are_in_the_last_quarter() {
        assert_eq!(refusal(SheshBesh, "13 3 | 1", "3-1", 3, 0), Refusal::NotAllHome);
    }

    #[test]
    fn a_die_bears_off_from_the_point_of_its_number() {
        assert_eq!(after(SheshBesh, "6 5 3 | 1", "5-3", "5/off 3/off").state().position, "1 | 6");
        assert_eq!(refusal(SheshBesh, "6 5 3 | 1", "5-3", 6, 0), Refusal::NoSuchDie);
    }

    #[test]
    fn another_number_bears_off_only_when_no_checker_stands_that_high() {
        assert_eq!(moves(SheshBesh, "4 3 2 | 1", "6-5"), ["4/off 3/off"]);
        assert_eq!(refusal(SheshBesh, "6x2 2 | 1", "5-4", 2, 0), Refusal::HigherChecker);
    }

    #[test]
    fn bearing_off_is_a_choice() {
        assert_eq!(after(SheshBesh, "6x2 2 1 | 1", "2-1", "6/4 6/5").state().board.white[0], 11);
    }
}

#[test]
fn a_die_is_never_played_so_that_the_other_is_lost() {
    const POSITION: &str = "24 8 6x13 | 21x2 9x2 7x3 6x4 5x4";
    assert_eq!(moves(SheshBesh, POSITION, "6-2"), ["24/22 8/2"]);
    assert_eq!(refusal(SheshBesh, POSITION, "6-2", 8, 6), Refusal::BothDice);
}

#[test]
fn where_either_die_can_be_played_but_not_both_it_is_the_larger() {
    assert_eq!(moves(SheshBesh, "20 | 11x2", "4-2"), ["20/16"]);
    assert_eq!(refusal(SheshBesh, "20 | 11x2", "4-2", 20, 18), Refusal::LargerDie);
}

#[test]
fn of_two_ways_to_enter_it_is_the_one_that_lets_the_other_die_be_played() {
    assert_eq!(moves(SheshBesh, "bar 8 | 19x2 8x2", "6-2"), ["bar/23 8/2"]);
}

#[test]
fn the_last_checker_home_lets_the_second_die_bear_off() {
    assert!(moves(SheshBesh, "8 3 | 1", "4-3").contains(&"8/4 3/off".into()));
}

#[test]
fn bearing_off_the_last_checker_counts_as_every_die() {
    let turn = turn(SheshBesh, "2 | 6x3", "6-1").stepped(point(2), Point::OFF, None).unwrap();
    assert!(turn.is_whole());
}

#[test]
fn a_mars_is_two_points_and_with_the_option_can_be_three() {
    let points = |position, triple| {
        let mut game = rolled_with(Options { triple, ..Options::default() }, position, "2-1");
        game.apply("1/off").unwrap();
        game.state().result.unwrap().points
    };
    assert_eq!([points("1 | 6x14", true), points("1 | 18 6x14", true), points("1 | 19 6x14", false)], [1, 2, 2]);
    assert_eq!([points("1 | 19 6x14", true), points("1 | bar 6x14", true)], [3, 3]);
}

#[test]
fn in_mahbousa_a_lone_checker_is_pinned_until_its_last_captor_leaves() {
    assert_eq!(after(Mahbousa, "13 10 | 17 6", "5-2", "13/8* 10/8").state().position, "17p 6 | 8x2");
    assert_eq!(refusal(Mahbousa, "17p 16 | 8x2", "2-1", 17, 15), Refusal::Pinned);
    assert_eq!(after(Mahbousa, "8x2 | 17p 6", "2-1", "8/5").state().position, "17p 6 | 8 5");
    assert_eq!(after(Mahbousa, "8x2 | 17p 6", "2-1", "8/6 8/7").state().position, "17 6 | 7 6");
}

#[test]
fn in_mahbousa_a_point_where_one_is_pinned_is_closed() {
    assert_eq!(refusal(Mahbousa, "20 17p | 8", "3-1", 20, 17), Refusal::ClosedByPin);
}

#[test]
fn in_mahbousa_the_pinned_cannot_bear_off_and_their_captors_can() {
    assert_eq!(refusal(Mahbousa, "6 3p | 22", "6-1", 6, 0), Refusal::PinnedCannotBearOff);
    assert!(moves(Mahbousa, "6 5 3 | 22p", "6-5").contains(&"6/off 5/off".into()));
}

#[test]
fn pinning_the_mother_wins_two_unless_ones_own_is_at_home() {
    assert_eq!(after(Mahbousa, "7 14 | 24 6", "6-2", "7/1* 14/12").state().result, white_wins(2));
    assert_eq!(after(Mahbousa, "24 7 14 | 24 6", "6-2", "7/1* 14/12").state().result, None);
    let void = after(Mahbousa, "24p 14 7 | 24x1 1", "6-2", "7/1* 14/12").state().result;
    assert_eq!(void, Some(GameResult { winner: None, points: 0 }));
}

#[test]
fn in_tawla_31_one_checker_closes_a_point() {
    assert_eq!(refusal(Tawla31, "13 6 | 17", "5-1", 13, 8), Refusal::ClosedByOne);
}

#[test]
fn in_tawla_31_the_first_runner_frees_the_others_as_it_gets_home() {
    assert_eq!(refusal(Tawla31, "24x14 11 | 24x15", "6-3", 24, 21), Refusal::RunnerFirst);
    assert_eq!(moves(Tawla31, "24x14 11 | 24x15", "6-3"), ["11/2", "24/21 11/5"]);
}

#[test]
fn in_tawla_31_each_checker_left_is_a_point() {
    assert_eq!(after(Tawla31, "1 | 6x4 5x3", "2-1", "1/off").state().result, white_wins(7));
}

#[test]
fn a_result_records_how_the_game_ended() {
    for (variant, position, roll, text, ending) in [
        (SheshBesh, "1 | 6x14", "2-1", "1/off", Ending::Single),
        (SheshBesh, "1 | 6x15", "2-1", "1/off", Ending::Mars),
        (SheshBesh, "1 | bar 6x14", "2-1", "1/off", Ending::Triple),
        (Mahbousa, "1 | 23 6x14", "2-1", "1/off", Ending::Mars),
        (Mahbousa, "7 14 | 24 6", "6-2", "7/1* 14/12", Ending::Mother),
        (Mahbousa, "24p 14 7 | 24x1 1", "6-2", "7/1* 14/12", Ending::Void),
        (Tawla31, "1 | 6x2", "2-1", "1/off", Ending::Count),
    ] {
        let end = read_move(&turn(variant, position, roll), text).unwrap().now().flipped();
        assert_eq!(variant.outcome(Side::Black, &end, true).map(|outcome| outcome.ending), Some(ending), "{position}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn random_games_end_and_keep_fifteen_checkers_a_side(seed: u64) {
        for (position, _) in Variant::ALL.into_iter().flat_map(|variant| random_game(variant, seed)) {
            prop_assert_eq!([position.mover, position.other].map(|side| side.within(PointSet::ALL)), [15, 15]);
        }
    }

    #[test]
    fn the_generator_lists_once_each_what_single_steps_can_reach(seed: u64) {
        for variant in Variant::ALL {
            let mut plays = Plays::new(variant);
            for (position, dice) in random_game(variant, seed) {
                let (listed, mut ends) = (plays.generate(&position, dice), HashSet::new());
                Turn::new(variant, position, dice).collect_ends(&mut ends);
                let is_same = listed.len() == ends.len() && listed.iter().all(|play| ends.remove(&play.after));
                prop_assert!(is_same, "{} with {dice}", write_position(&position));
            }
        }
    }
}

#[test]
fn the_generator_never_outgrows_its_first_allocation() {
    let mut plays = Plays::new(SheshBesh);
    let spread = turn(SheshBesh, "24 23 22 21 19 18 17 15 14 13 11 10 8 7 5 | 24x2", "1-1");
    let start = plays.as_ptr();
    assert!(plays.generate(spread.now(), spread.dice()).len() > 1_500);
    assert_eq!(plays.as_ptr(), start);
}
