use super::reasons::reason;
use super::*;
use crate::bot::{Bot, Question};
use crate::error::ErrorCode;
use crate::game::{Game, Options};
use crate::json::{Field, Value};
use crate::notation::{read_move, read_position};
use crate::rules::Variant::{Mahbousa, SheshBesh, Tawla31};
use crate::rules::{Dice, Phase, Plays, Point, PointSet, Position, Side, Turn, Variant};
use crate::testing::{SET_UP, point, random_game, rolled, turn};

fn reason_for(variant: Variant, position: &str, roll: &str, better: &str, worse: &str) -> Option<Reason> {
    let start = turn(variant, position, roll);
    let [better, worse] = [better, worse].map(|text| read_move(&start, text).unwrap().now().flipped());
    reason(variant, start.now(), &better, &worse)
}

#[test]
fn shots_are_those_of_the_books() {
    let shots_at = |position| shots(SheshBesh, &read_position(SheshBesh, position).unwrap(), PointSet::BOARD);
    // One away, six away, and eight away.
    assert_eq!(["20 | 6", "20 | 11", "20 | 13"].map(shots_at), [11, 17, 6]);
}

#[test]
fn a_reason_names_the_difference() {
    assert_eq!(reason_for(SheshBesh, SET_UP, "3-1", "8/5 6/5", "24/20"), Some(Reason::MakesPoint { point: point(5) }));
    assert_eq!(
        reason_for(SheshBesh, "13 | 18 1", "6-5", "13/7*/2", "13/2"),
        Some(Reason::Hits { better: 1, worse: 0 })
    );
    assert_eq!(
        reason_for(SheshBesh, "13 8x3 | 24x2", "4-1", "13/8", "13/9 8/7"),
        Some(Reason::FewerShots { better: 0, worse: 20 })
    );
    assert_eq!(
        reason_for(Mahbousa, "13 10 | 17 6", "5-2", "13/8* 10/8", "13/11 10/5"),
        Some(Reason::Pins { point: point(8) })
    );
    assert_eq!(
        reason_for(Tawla31, "6 3 2 | 6", "3-2", "3/off 2/off", "6/1"),
        Some(Reason::BearsOff { better: 2, worse: 0 })
    );
}

/// Counts again from single steps, and from the counts on each point.
fn is_true(variant: Variant, claim: Reason, before: &Position, results: [&Position; 2]) -> bool {
    let hitting_throws = |after: &Position, only: Option<Point>| {
        let hits = |dice: &Dice| {
            let mut ends = Default::default();
            Turn::new(variant, *after, *dice).collect_ends(&mut ends);
            let is_caught =
                |end: &Position, point| end.mover.pinned.contains(point) && !after.other.pinned.contains(point);
            let pins = |end: &Position| {
                PointSet::BOARD.into_iter().any(|point| only.is_none_or(|only| only == point) && is_caught(end, point))
            };
            ends.iter().any(|end| end.mover.on(Point::BAR) > after.other.on(Point::BAR) || pins(end))
        };
        Dice::ALL.into_iter().filter(hits).map(Dice::ways).sum::<u8>()
    };
    let own = |low, high| results.map(|after| (low..=high).map(|number| after.other.on(point(number))).sum::<u8>());
    let is_pinning = |point: Point| results.map(|after| after.mover.pinned.contains(point.mirrored()));
    let wall = |after: &Position| {
        let is_held = |number: u8| !variant.open_points(after).contains(point(25 - number));
        let runs = (after.mover.rearmost().mirrored().number().max(1)..=24)
            .map(|low| (low..=24).take_while(|&n| is_held(n)).count());
        runs.max().unwrap_or(0) as u8
    };
    match claim {
        Reason::WinsNow => results.map(|after| variant.points_won(after, false) > Some(0)) == [true, false],
        Reason::GuardsMother => results.map(|after| hitting_throws(after, Some(Point::START)) > 0) == [false, true],
        Reason::Hits { better, worse } => {
            results.map(|after| after.mover.on(Point::BAR) - before.other.on(Point::BAR)) == [better, worse]
        }
        Reason::Pins { point } => is_pinning(point) == [true, false] && !before.other.pinned.contains(point.mirrored()),
        Reason::KeepsPin { point } => {
            is_pinning(point) == [true, false] && before.other.pinned.contains(point.mirrored())
        }
        Reason::MakesPoint { point } => {
            results.map(|after| after.other.on(point) > 1) == [true, false] && before.mover.on(point) < 2
        }
        Reason::KeepsPoint { point } => {
            results.map(|after| after.other.on(point) > 1) == [true, false] && before.mover.on(point) > 1
        }
        Reason::FewerShots { better, worse } => results.map(|after| hitting_throws(after, None)) == [better, worse],
        Reason::LongerWall { better, worse } => results.map(wall) == [better, worse],
        Reason::BearsOff { better, worse } => own(0, 0).map(|off| off - before.mover.borne_off()) == [better, worse],
        Reason::BringsHome { better, worse } => own(0, 6) == [better, worse],
        Reason::Escapes { better, worse } => own(19, 25) == [better, worse],
    }
}

#[test]
fn a_reason_is_never_false() {
    let mut kinds = std::collections::HashSet::new();
    for variant in Variant::ALL {
        let mut plays = Plays::new(variant);
        for (before, dice) in (0..4).flat_map(|seed| random_game(variant, seed)) {
            let [first, .., last] = plays.generate(&before, dice) else { continue };
            for results @ [better, worse] in [[&first.after, &last.after], [&last.after, &first.after]] {
                let Some(claim) = reason(variant, &before, better, worse) else { continue };
                assert!(is_true(variant, claim, &before, results), "{claim:?} from {before:?} with {dice}");
                let posted = Field::new(Value::of(&claim), "reason", ErrorCode::BadOption);
                assert_eq!(requests::read_reason(&posted), Ok(claim));
                kinds.insert(std::mem::discriminant(&claim));
            }
        }
    }
    assert!(kinds.len() >= 10, "only {} kinds of reason were met", kinds.len());
}

#[test]
fn errors_are_marked_at_the_thresholds_of_gnu_backgammon() {
    assert_eq!(
        [0.029, 0.03, 0.06, 0.12].map(Mark::of),
        [None, Some(Mark::Doubtful), Some(Mark::Bad), Some(Mark::VeryBad)]
    );
}

#[test]
fn a_verdict_weighs_the_move_and_the_roll() {
    let mut bot = Bot::new(SheshBesh).unwrap();
    let question = Question::of(&rolled(SheshBesh, SET_UP, "3-1")).unwrap();
    let (best, blunder) = (bot.verdict(&question, "6/5 8/5").unwrap(), bot.verdict(&question, "6/2").unwrap());
    assert_eq!((best.loss, best.mark, blunder.mark), (0.0, None, Some(Mark::VeryBad)));
    assert_eq!(blunder.best.text, "8/5 6/5");
    assert!(best.luck > 0.05 && best.luck == blunder.luck);
}

#[test]
fn pr_is_five_hundred_times_the_mean_loss_of_unforced_moves() {
    let mut rating = Rating::default();
    rating.add(0.0, 0.25, true);
    assert_eq!(rating.pr, None);
    rating.add(0.0625, -0.5, false);
    rating.add(0.0, 0.0, false);
    assert_eq!((rating.pr, rating.luck, rating.decisions, rating.errors), (Some(15.625), -0.25, 2, 1));
}

#[test]
fn each_lesson_is_solved_by_its_answer_and_not_before() {
    for lesson in &LESSONS {
        let mut game = lesson.game().unwrap();
        assert_eq!(lesson.is_solved(&game), None);
        for step in read_move(game.turn().unwrap(), lesson.answer).unwrap().steps().iter() {
            game.step(step.from, step.to, Some(step.die)).unwrap();
        }
        assert_eq!(lesson.is_solved(&game), Some(true), "{}", lesson.name);
    }
}

#[test]
fn a_legal_move_that_misses_the_point_does_not_solve_a_lesson() {
    let lesson = LESSONS.iter().find(|lesson| lesson.name == "hit").unwrap();
    let mut game = lesson.game().unwrap();
    game.step(point(24), point(18), None).unwrap();
    game.step(point(13), point(11), None).unwrap();
    assert_eq!(lesson.is_solved(&game), Some(false));
}

#[test]
fn the_proof_of_the_dice_comes_only_at_the_end_and_covers_every_throw() {
    let mut game = Game::new(Options { seed: Some("fair".into()), ..Options::default() }).unwrap();
    while game.phase() == Phase::Roll {
        assert!(Fairness::of(&game).proof.is_none());
        game.roll().unwrap();
        game.play(&game.legal_moves()[0]).unwrap();
    }
    let (Fairness { tallies, proof, .. }, turns) = (Fairness::of(&game), game.history().remove(0));
    let throws = proof.unwrap().throws;
    assert_eq!(throws.len(), game.state().opening.len() + turns.len());
    assert!(throws.iter().all(|throw| throw.matches));
    let doubles = turns.iter().filter(|turn| turn.side == Side::White && turn.dice.is_double()).count();
    assert_eq!(tallies.white.doubles as usize, doubles);
}
