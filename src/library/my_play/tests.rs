use std::collections::BTreeSet;

use super::statistics::{MatchStatistics, SideStatistics, Tally};
use super::*;
use crate::binary::{decode, encode};
use crate::bot::Bot;
use crate::bot::net_file::shipped_net;
use crate::coach::{Answer, DecisionKind, Drill, RolloutJob, RolloutRequest, RolloutSize};
use crate::game::{Choice, Game, Options, SaveWriter, Situation, parse_save};
use crate::library::record::read_record;
use crate::library::{Import, ListEntry, MatchInfo, Players, StoredAnalysis, TextContents, decisions_of, write_record};
use crate::notation::{read_dice, read_position};
use crate::rules::{Phase, Side, Steps, Variant};
use crate::testing::with_seed;

const CLUB: &str = include_str!("../../../tests/fixtures/club.sgf");

fn record_of(text: &str) -> String {
    let Ok(TextContents::Match { record, .. }) = Import::new(2e12).add(text, &Default::default()) else { panic!() };
    record
}

/// A match as the page passes it, by way of its stored summary.
fn listed(id: &str, record: &str) -> ListedMatch {
    serde_json::from_value(serde_json::to_value(ListEntry::of(id.into(), record)).unwrap()).unwrap()
}

fn analysed(record: &str) -> AnalysisJob {
    let mut job = AnalysisJob::new(record, None).unwrap();
    let mut bot = Bot::new(job.variant).unwrap();
    while let Some(request) = job.next_request() {
        assert!(job.receive(&encode(&bot.respond(&decode(&request).unwrap(), &mut || true).unwrap())));
    }
    job
}

fn play_of(records: &[String], own: &[&str]) -> MyPlay {
    let mut play = MyPlay::default();
    play.set_matches(records.iter().enumerate().map(|(id, record)| listed(&id.to_string(), record)).collect());
    for (id, record) in records.iter().enumerate() {
        play.set_statistics(id.to_string(), &analysed(record).statistics());
    }
    play.set_own_keys(play.names().into_iter().filter(|it| own.contains(&&*it.name)).map(|it| it.key).collect());
    play
}

#[test]
fn the_figures_are_those_of_the_review_and_the_worst_errors_come_first() {
    let record = record_of(CLUB);
    let review = Bot::new(Variant::SheshBesh).unwrap().review(&Game::load(&record).unwrap()).unwrap().white;
    let play = play_of(&[record], &["<b>Zoë</b>"]);
    let report = play.report(None).unwrap();
    assert_eq!(report.overall.decisions, review.decisions);
    assert!(
        (report.overall.pr.unwrap() - review.pr).abs() < 1e-3 && (2.0 * report.overall.luck - review.luck).abs() < 1e-4
    );
    assert!((report.kinds.iter().map(|row| row.share).sum::<f32>() - 1.0).abs() < 1e-4 && report.leak.is_none());

    let errors = play.errors(&ErrorFilter::all(Variant::SheshBesh), 99).rows;
    assert!(errors.len() > 2 && errors.is_sorted_by(|one, next| one.loss >= next.loss));
    let worst = report.worst_cube.unwrap();
    assert_eq!((worst.kind, worst.at.turn, &*worst.better), (DecisionKind::WrongDrop, 6, "take"));
    let doubles = ErrorFilter { kind: Some(DecisionKind::WrongDouble), ..ErrorFilter::all(Variant::SheshBesh) };
    let drill: Drill = decode(&play.drill(&doubles, 1)).unwrap();
    assert!(matches!(drill[..], [(question, Side::White)] if question.dice.is_none()));
    assert_eq!(play.errors(&ErrorFilter { since: Some(1.8e12), ..doubles }, 9).count, 0);
}

#[test]
fn several_names_can_be_one_player_and_a_rating_makes_no_new_name() {
    let named = |name: &str| record_of(&CLUB.replace("PB[Sami]", &format!("PB[{name}]")));
    let records = ["Abu Ali (1650)", "abu_ali", "Abu Ali,1712", "Sami"].map(named);
    let names: Vec<_> = play_of(&records, &[]).names().into_iter().map(|it| (it.name, it.matches)).collect();
    assert_eq!(names, [("<b>Zoë</b>".into(), 4), ("abu_ali".into(), 3), ("Sami".into(), 1)]);
    let matches = |own| play_of(&records, own).report(None).map(|report| report.overall.matches);
    assert_eq!([&[][..], &["abu_ali"], &["abu_ali", "Sami"]].map(matches), [None, Some(3), Some(4)]);
}

#[test]
fn a_match_with_no_date_counts_but_is_in_no_period() {
    let play = play_of(&[record_of(CLUB), record_of(&CLUB.replace("DT[2024-03-09]", ""))], &["Sami"]);
    let PlayReport { overall, periods, .. } = play.report(None).unwrap();
    assert_eq!((overall.matches, periods.len(), periods[0].matches, overall.until), (2, 1, 1, overall.from));
}

#[test]
fn a_match_against_the_computer_is_the_players_with_no_question_in_each_game() {
    for variant in Variant::ALL {
        let mut game = Game::new(Options { variant, match_to: Some(1), ..with_seed("own") }).unwrap();
        while game.phase() == Phase::Roll && game.current().turns_played < 16 {
            game.roll().unwrap();
            game.play(&game.legal_moves()[0]).unwrap();
        }
        game.resign().unwrap();
        let info = MatchInfo::new(Players::default().seated_as(Side::Black), 1.0);
        let play = play_of(&[write_record(&mut SaveWriter::default(), &game, &info)], &[]);
        let (report, review) = (play.report(None).unwrap(), Bot::new(variant).unwrap().review(&game).unwrap().black);
        assert_eq!((play.names().len(), report.variant, report.overall.decisions), (0, variant, review.decisions));
        assert_eq!((report.overall.cube_pr, report.overall.checker_pr), (None, report.overall.pr));
    }
}

#[test]
fn a_leak_is_named_only_among_enough_decisions_and_when_it_stands_out() {
    let leak = |matches: usize, race_errors: u32| {
        let tally = |errors: u32| Tally {
            decisions: 50,
            errors,
            loss: 0.1 * errors as f32,
            squared_loss: 0.01 * errors as f32,
        };
        let tallies = [(DecisionKind::Attack, tally(8)), (DecisionKind::Race, tally(race_errors))].into();
        let seats = [SideStatistics { tallies, ..Default::default() }, Default::default()];
        let (statistics, record) = (encode(&MatchStatistics { net: 1, games: 1, seats }), record_of(CLUB));
        let mut play = MyPlay::default();
        play.set_matches((0..matches).map(|id| listed(&id.to_string(), &record)).collect());
        (0..matches).for_each(|id| play.set_statistics(id.to_string(), &statistics));
        play.set_own_keys(vec![play.names().remove(0).key]);
        assert_eq!(play.outdated().len(), matches);
        let report = play.report(None).unwrap();
        assert!(report.periods.len() <= 24 && report.periods.iter().map(|it| it.matches).sum::<usize>() == matches);
        report.leak.map(|row| row.kind)
    };
    let attack = Some(DecisionKind::Attack);
    assert_eq!([leak(2, 1), leak(3, 1), leak(3, 7), leak(50, 7)], [None, attack, None, attack]);
}

#[test]
fn a_match_is_analysed_once_and_again_only_where_its_play_has_changed() {
    let (first_game, record) = (record_of(&CLUB[..CLUB.rfind("(;").unwrap()]), record_of(CLUB));
    let stored = analysed(&first_game).analysis();
    let next = |record| AnalysisJob::new(record, Some(&stored)).unwrap().next_request();
    let opening = |record| AnalysisJob::new(record, None).unwrap().next_request();
    assert_eq!(next(&first_game), None);
    assert!(next(&record).is_some_and(|request| Some(request) != opening(&record)));
    let other = record_of(&CLUB.replace("W[61xrfe]", "W[61xrxw]"));
    assert_eq!(next(&other), opening(&other));

    let [older, newer] = [listed("a", &first_game), listed("b", &record_of(&CLUB.replace("2024", "2025")))];
    let done = BTreeSet::from([older.statistics_key()]);
    let ids = |all: &[ListedMatch]| unanalysed(all, &done).into_iter().map(|(id, _)| id).collect::<Vec<_>>();
    assert_eq!(
        [ids(&[older, newer]), ids(&[listed("a", &record), listed("b", &record_of(&CLUB.replace("2024", "2025")))])],
        [vec!["b"], vec!["b", "a"]]
    );
}

#[test]
fn an_analysis_of_version_1_still_opens_and_names_its_net() {
    let record = record_of(CLUB);
    if std::env::var_os("WRITE_FIXTURES").is_some() {
        std::fs::write("tests/fixtures/analysis-1.bin", analysed(&record).analysis()).unwrap();
    }
    let job = AnalysisJob::new(&record, Some(include_bytes!("../../../tests/fixtures/analysis-1.bin"))).unwrap();
    assert_eq!((job.next_request(), decode::<MatchStatistics>(&job.statistics()).unwrap().net / 1_000), (None, 925));
    for variant in Variant::ALL {
        let nets = crate::bot::nets::Nets::from_bytes(crate::bot::nets::built_in_net(variant)).unwrap();
        assert_eq!(shipped_net(variant), nets.games_trained);
    }
}

/// Rolls the last play out, as the review does.
fn with_a_rollout(record: &str) -> Vec<u8> {
    let (game, info) = read_record(&parse_save(record).unwrap(), 0.0).unwrap();
    let (decisions, mut bot) = (decisions_of(&game, &info), Bot::new(Variant::SheshBesh).unwrap());
    let stored = StoredAnalysis::read(&analysed(record).analysis(), &decisions).unwrap();
    let index = (0..decisions.len())
        .rfind(|&it| decisions[it].question().dice.is_some() && !stored.verdicts[it].is_forced)
        .unwrap();
    let (question, played) = (decisions[index].question(), decisions[index].choice());
    let examination = bot.examine(&question, played, None, 2).unwrap();
    let request = RolloutRequest { question, played: Some(played), examination, size: RolloutSize::Quick };
    let (mut job, mut news) = (RolloutJob::new(request).unwrap(), Vec::new());
    while let Some(batch) = job.next_request() {
        news.extend(job.receive(bot.respond(&batch, &mut || true).unwrap()).unwrap());
    }
    let Some(Answer::Examine(examination)) = news.pop() else { panic!("no conclusion") };
    StoredAnalysis::write(stored.net, &decisions, &stored.verdicts, &vec![(index, examination)])
}

#[test]
fn a_stored_rollout_of_version_1_still_opens() {
    let (record, path) = (record_of(CLUB), "tests/fixtures/analysis-1-with-rollout.bin");
    if std::env::var_os("WRITE_FIXTURES").is_some() {
        std::fs::write(path, with_a_rollout(&record)).unwrap();
    }
    let (game, info) = read_record(&parse_save(&record).unwrap(), 0.0).unwrap();
    let stored = StoredAnalysis::read(&std::fs::read(path).unwrap(), &decisions_of(&game, &info)).unwrap();
    let [(_, examination)] = &stored.rollouts[..] else { panic!("{:?}", stored.rollouts) };
    let summary = examination.rollout.as_ref().unwrap();
    assert_eq!((summary.size, summary.is_finished, summary.trials, summary.turns), (RolloutSize::Quick, true, 720, 11));
    assert!(summary.errors.len() >= 2 && summary.errors.iter().all(|error| (0.0..0.02).contains(error)));
}

#[test]
fn each_kind_of_position_is_told_from_the_others() {
    use DecisionKind::*;
    for (variant, position, turns_played, kind) in [
        (Variant::SheshBesh, "24x2 13x5 8x3 6x5 | 24x2 13x5 8x2 6x4 5x2", 1, Opening),
        (Variant::SheshBesh, "24x2 13x5 8x3 6x5 | 24x2 13x5 8x2 6x4 5x2", 9, Contact),
        (Variant::SheshBesh, "24x2 13x4 8x2 6x3 5x2 4x2 | bar 24 13x5 8x3 6x5", 9, Attack),
        (Variant::SheshBesh, "13x4 8x4 6x5 4x2 | 20x2 13x4 8x4 6x5", 9, Holding),
        (Variant::SheshBesh, "24x2 22x2 13x3 8x3 6x5 | 8x3 7x3 6x3 5x3 4x3", 0, BackGame),
        (Variant::SheshBesh, "8 6x5 | 6x5", 0, Race),
        (Variant::SheshBesh, "6x5 | 8 6x5", 0, BearOff),
        (Variant::Mahbousa, "24 18x4 12x5 6x5 | 24x5 18x5 10x5", 20, Mother),
        (Variant::Mahbousa, "24x5 18x4 12x5 6 | 24x5 19p 18x4 10x5", 20, Pinning),
        (Variant::Mahbousa, "24x5 19p 18x4 10x5 | 24x5 18x4 12x5 6", 20, Pinned),
        (Variant::Tawla31, "24x14 15 | 24x14 12", 2, FirstRunner),
        (Variant::Tawla31, "24x10 6 5 4 3 2 | 24x13 9 2", 20, Blocking),
        (Variant::Tawla31, "24x13 9 2 | 24x10 6 5 4 3 2", 20, Blocked),
    ] {
        let situation =
            Situation::open_play(variant, read_position(variant, position).unwrap(), read_dice("2-1").unwrap());
        assert_eq!(DecisionKind::of(&situation, Choice::Move(Steps::NONE), turns_played), kind, "{position}");
    }
}
