//! Uses what the release added to the crate.

use shesh_besh::{Bot, BySide, Error, ErrorCode, Game, Options, Side, Variant};

fn seeded() -> Options {
    let mut options = Options::default();
    options.seed = Some("abc".into());
    options
}

#[test]
fn a_double_is_taken_or_dropped_and_reviewed() -> Result<(), Error> {
    let mut options = seeded();
    (options.match_to, options.cube, options.score) = (Some(5), true, Some(BySide { white: 1, black: 2 }));
    options.position = Some("6x2 | 6x2 5".into());
    let (mut taken, mut dropped) = (Game::new(options.clone())?, Game::new(options)?);
    let mut bot = Bot::new(Variant::SheshBesh)?;
    let analysis = bot.analyse_cube(&taken, 2)?;
    assert!(analysis.no_double > 0.0 && analysis.take > 0.0 && analysis.drop > 0.0);

    taken.double()?;
    taken.take()?;
    assert_eq!(taken.state().cube.map(|cube| (cube.value, cube.owner)), Some((2, Some(Side::Black))));
    assert_eq!(bot.review(&taken)?.black.decisions, 1);
    dropped.double()?;
    dropped.drop()?;
    assert_eq!(dropped.state().score, BySide { white: 2, black: 2 });
    Ok(())
}

#[test]
fn an_id_and_a_match_file_are_read() -> Result<(), Error> {
    let xgid = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:2:1:0:7";
    assert!(Game::from_id(&format!("{xgid}:10"), seeded())?.to_xgid()?.starts_with(xgid));

    let imported = Game::from_mat("1 point match\n\n Game 1\n Layla : 0          Omar : 0\n  1) 31: 8/5 6/5\n")?;
    assert_eq!((imported.names.white.as_str(), imported.warnings.len()), ("Layla", 0));
    assert_eq!(imported.game.history()[0][0].text, "8/5 6/5");
    assert_eq!(Game::from_mat("no match").err().map(|error| error.code()), Some(ErrorCode::BadMat));
    Ok(())
}
