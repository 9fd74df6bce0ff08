//! A match as a replay on someone's page shows it.

use serde::Serialize;

use super::players::{Players, Seat};
use super::record::{MatchInfo, read_record, write_record};
use crate::error::Result;
use crate::game::{SaveWriter, TurnId, parse_save};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PublishedMatch {
    /// The play and the players' names, and nothing else of what is stored with the match.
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
        let info = MatchInfo { played_out: stored.played_out, ..MatchInfo::new(players, 0.0) };
        Ok(Self { record: write_record(&mut SaveWriter::default(), &game, &info), comments: stored.notes.texts() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Options};
    use crate::library::{Name, NoteChange, Notes};
    use crate::rules::{BySide, Side};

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
