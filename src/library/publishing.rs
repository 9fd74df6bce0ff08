//! A match as a replay on someone's page shows it.

use serde::Serialize;

use super::players::{Players, Seat};
use super::record::{MatchInfo, read_record, write_record};
use crate::error::Result;
use crate::game::{SaveWriter, TurnId, parse_save};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PublishedMatch {
    /// The play and the players' names. It has neither the seed nor anything else that is stored with the match.
    pub record: String,
    /// The notes, apart from the record so that the author can change or drop each.
    pub comments: Vec<(TurnId, String)>,
}

impl PublishedMatch {
    /// Readers played neither side, so the players become two people. The computer takes its level's name.
    pub fn of(record: &str, level_names: &[String]) -> Result<Self> {
        let (game, stored) = read_record(&parse_save(record)?, 0.0)?;
        let mut players = Players { opponent: Seat::Person, ..stored.players.clone() };
        if let Some(name) = stored.players.opponent.level().and_then(|level| level_names.get(level.number())) {
            players.names[!players.side].clone_from(name);
        }
        let games = game.log().games().filter(|game| stored.may_review(game)).count();
        let game = game.without_seed(games)?;
        let info = MatchInfo { played_out: stored.played_out, ..MatchInfo::new(players, 0.0) };
        Ok(Self { record: write_record(&mut SaveWriter::default(), &game, &info), comments: stored.notes.texts() })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::game::{Game, Options};
    use crate::library::{Name, NoteChange, Notes, decisions_of};
    use crate::rules::{BySide, Side, Variant};
    use crate::testing::{act, with_seed};

    #[test]
    fn a_published_match_has_the_finished_games_decisions_and_not_the_seed() {
        for seed in 0..60 {
            let (variant, mut rng) = (Variant::ALL[seed % 3], Rng::with_seed(seed as u64));
            let (cube, play_opening) = (variant == Variant::SheshBesh, seed % 2 == 0);
            let options =
                Options { variant, match_to: Some(0), cube, play_opening, ..with_seed(&format!("secret {seed}")) };
            let mut game = Game::new(options).unwrap();
            while game.log().games().count() < 3 || game.current().turns_played < 2 {
                act(&mut game, &mut rng);
            }
            let stored = MatchInfo::new(Players::default(), 0.0);
            let record = write_record(&mut SaveWriter::default(), &game, &stored);
            let published = PublishedMatch::of(&record, &[]).unwrap().record;
            assert!(record.contains("secret") && !published.contains("secret"));
            let (copy, info) = read_record(&parse_save(&published).unwrap(), 0.0).unwrap();
            let as_a_reader_opens_it = MatchInfo { is_from_file: true, ..info };
            assert_eq!(decisions_of(&copy, &as_a_reader_opens_it), decisions_of(&game, &stored), "{seed}");
        }
    }

    #[test]
    fn a_published_match_has_its_names_and_nothing_private() {
        let [first, second] = [1, 2].map(|turn| TurnId { game: 1, turn });
        let mut stored = MatchInfo {
            address: Some("the keys".into()),
            pr: Some(BySide::from_fn(|_| Some(12.5))),
            notes: Notes::from_comments(&[(first, "From the file.".into())]),
            ..MatchInfo::new(Players::default(), 1e12)
        };
        stored.notes.change(first, NoteChange::Text("My own.".into()));
        stored.notes.change(second, NoteChange::Star(true));
        let record = write_record(&mut SaveWriter::default(), &Game::new(Options::default()).unwrap(), &stored);

        let published =
            PublishedMatch::of(&record, &["Tea Boy", "Driver", "Barber", "Butcher"].map(String::from)).unwrap();
        assert_eq!(published.comments, [(first, "From the file.\nMy own.".into())]);
        let (_, info) = read_record(&parse_save(&published.record).unwrap(), 0.0).unwrap();
        let names = Side::BOTH.map(|side| info.players.name(side));
        assert_eq!(names, [Name::Colour { side: Side::White }, Name::Given { text: "Butcher".into() }]);
        assert_eq!(info, MatchInfo::new(info.players.clone(), 0.0));
    }
}
