use super::*;
use crate::error::IdFault;

fn read(text: &str) -> Game {
    Game::from_id(text, with_seed("ids")).unwrap()
}

fn cause(text: &str) -> IdFault {
    let error = Game::from_id(text, Options::default()).unwrap_err();
    let &Fault::BadId { cause } = error.fault() else { panic!("{error}") };
    cause
}

fn sample() -> Game {
    let (score, cube_owner) = (Some(BySide { white: 4, black: 1 }), Some(Side::White));
    let options = Options {
        cube: true,
        triple: true,
        match_to: Some(7),
        score,
        cube_value: Some(2),
        cube_owner,
        ..Options::default()
    };
    rolled_with(options, "bar 24 13x4 8x3 6x4 5x2 | 24x2 13x5 8x3 6x5", "5-2")
}

#[test]
fn an_xgid_is_read_from_the_side_on_turn() {
    assert_eq!(sample().to_xgid().unwrap(), "XGID=-b---BD-C---eD---c-e----AA:1:1:1:52:4:1:0:7:6");
    let as_black =
        Game::from_id(&sample().to_xgid().unwrap(), Options { first: Some(Side::Black), ..Options::default() })
            .unwrap();
    assert_eq!(as_black.to_xgid().unwrap(), "XGID=aa----E-C---dE---c-db---B-:1:-1:-1:52:1:4:0:7:6");
    assert_eq!(read(&as_black.to_xgid().unwrap()).situation(), sample().situation());
}

#[test]
fn an_id_is_found_as_people_paste_it() {
    let id = sample().to_xgid().unwrap();
    let typeset = id.replace("---", "—").replace("--", "–");
    for pasted in [
        format!("Any thoughts on\u{200f} «{id}»؟ Or on XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"),
        format!("{id}:\r\n | X  O |"),
        id.replace("XGID=", ""),
        id.replace("XGID=", "xgid: "),
        id.replace("XGID=", "XGID:"),
        typeset,
    ] {
        assert_eq!(read(&pasted).situation(), sample().situation(), "{pasted}");
    }
    let checkers = Game::new(Options { position: Some(id), ..Options::default() }).unwrap().state();
    assert_eq!((checkers.position, checkers.cube, checkers.dice), (sample().state().position, None, None));
}

#[test]
fn a_match_id_is_read_as_its_manual_explains_it() {
    // Player 1 is on roll with 5-2, and leads 4-2 in a match to 9. Player 0 owns the cube at 2.
    for text in [
        "4HPwATDgc/ABMA:QYkqASAAIAAA",
        "Position ID: 4HPwATDgc/ABMA\n | X |\nMatch ID : QYkqASAAIAAA",
        "QYkqASAAIAAA:4HPwATDgc/ABMA",
    ] {
        assert_eq!(read(text).to_xgid().unwrap(), "XGID=-b----E-C---eE---c-e----B-:1:-1:1:52:4:2:0:9:6");
    }
    assert_eq!(read("4HPwATDgc/ABMA").state().match_to, 0);
}

#[test]
fn a_double_in_an_id_waits_for_its_answer() {
    let id = "XGID=-b---BD-C---eD---c-e----AA:0:0:1:D:0:0:0:0:6";
    assert!(read(id).is_offered());
    assert_eq!(Game::load(&read(id).save()).unwrap().to_xgid().unwrap(), id);
}

#[test]
fn a_damaged_id_is_refused_with_its_cause() {
    let id = sample().to_xgid().unwrap();
    assert_eq!(cause("Hello, what of this?"), IdFault::NotFound);
    assert_eq!(cause(&id[..id.len() - 6]), IdFault::BadXgid);
    assert_eq!(cause(&id.replace("-b", "-p")), IdFault::BadXgid);
    assert_eq!(cause(&id.replace(":1:1:1:", ":7:1:1:")), IdFault::CubeTooHigh);
    assert_eq!(cause(&id.replace("52", "B")), IdFault::Beaver);
    assert_eq!(cause("4HPwATDgc/ABMA:QYkqASAA"), IdFault::BadMatchId);
    assert_eq!(Game::from_id(&" ".repeat(10_001), Options::default()).unwrap_err().code(), ErrorCode::TooLong);
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn no_change_to_an_id_causes_a_panic(is_gnu: bool, at in 0..27_usize, cut in 0..3_usize, put in "[-:0-9A-Pa-p–é]{0,3}") {
        let mut id = if is_gnu { "4HPwATDgc/ABMA:QYkqASAAIAAA".into() } else { sample().to_xgid().unwrap() };
        let at = id.len() - 1 - at;
        id.replace_range(at..(at + cut).min(id.len()), &put);
        if let Ok(game) = Game::from_id(&id, Options::default()) {
            prop_assert_eq!(read(&game.to_xgid().unwrap()).situation(), game.situation());
        }
    }
}
