//! Finds out what a text is, and what opening it comes to.

use serde::Serialize;

use super::archive::is_archive;
use super::merge::{Entry, Merger, Stored};
use super::record::{MatchInfo, read_record, write_record};
use super::{Journal, Players};
use crate::error::{Result, check_length, shortened};
use crate::formats::{
    Format, Imported, Warning, as_unknown_format, attributes_of, detect, has_several_ids, read_start,
};
use crate::game::{Game, OptionMap, SaveWriter, parse_save};
use crate::json::Field;
use crate::rules::{BySide, Side, Variant};

/// More than anyone's name with their rating and their club.
const LONGEST_NAME: usize = 100;

/// What there is already.
#[derive(Default)]
pub struct Device {
    /// The records of the stored matches, and of the one in play.
    pub stored: Vec<String>,
    pub current: Option<String>,
    pub journal: Journal,
    /// In milliseconds since 1970.
    pub now: f64,
    /// For a position that does not name its own: the game, the player's colour, and any roll as it was typed.
    pub variant: Variant,
    pub side: Side,
    pub roll: String,
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Import {
    Match {
        record: String,
        /// The index of the stored match that it is, or goes on from.
        replaces: Option<usize>,
        covers_current: bool,
        warnings: Vec<Warning>,
    },
    Archive {
        merger: Merger,
        journal: String,
    },
    Position {
        #[cfg_attr(test, ts(type = "Record<string, string>"))]
        attributes: OptionMap,
        /// Whether its ID has the Jacoby rule, beavers or an offer to resign, which are left out.
        has_more: bool,
        /// Whether the text has IDs of other positions too.
        has_others: bool,
    },
}

/// Takes a save, a file of many matches, a `.mat` file, an ID or position text, with anything around it.
pub fn import(text: &str, mut device: Device) -> Result<Import> {
    match detect(text)? {
        Format::Json(file) if is_archive(&file) => {
            let merger = Stored::read(&device.stored).merge(&file, &mut device.journal)?;
            Ok(Import::Archive { merger, journal: device.journal.text() })
        }
        Format::Mat => {
            let Imported { game, names, warnings } = Game::from_mat(text)?;
            let players = Players {
                names: BySide::from_fn(|side| shortened(&names[side], LONGEST_NAME)),
                ..Players::two_people()
            };
            let entry = Entry::of(&parse_save(&game.save())?)?.played_by(&players.names);
            import_match(&game, MatchInfo::new(players, device.now), entry, warnings, &device)
        }
        Format::Json(file) => {
            let (game, info) = read_record(&file, device.now)?;
            Side::BOTH.into_iter().try_for_each(|side| check_length("name", &info.players.names[side]))?;
            let entry = Entry::of(&file)?;
            // Every match from a `.mat` file has the same seed, so only its players tell it from another.
            let entry = if game.is_from_mat() { entry.played_by(&info.players.names) } else { entry };
            import_match(&game, info, entry, Vec::new(), &device)
        }
        Format::Position => {
            let (start, has_more) = read_start(text, device.variant, &device.roll, device.side)
                .map_err(|error| as_unknown_format(error, text))?;
            Ok(Import::Position { attributes: attributes_of(&start), has_more, has_others: has_several_ids(text) })
        }
    }
}

fn import_match(game: &Game, info: MatchInfo, entry: Entry, warnings: Vec<Warning>, device: &Device) -> Result<Import> {
    let (replaces, known) = Stored::read(&device.stored).take_covered_by(&entry).unzip();
    let info = match known.and_then(|known| known.info) {
        Some(known) => {
            // The file has gone at least as far, but a bare save does not say who made its moves.
            let played_out = if info.played_out.is_empty() { known.played_out } else { info.played_out };
            MatchInfo { pr: known.pr.or(info.pr), played_out, ..known }
        }
        None => MatchInfo { is_from_file: true, ..info },
    };
    let current = device.current.as_ref().map(|record| Entry::of(&parse_save(record)?)).transpose()?;
    let (record, covers_current) =
        (write_record(&mut SaveWriter::default(), game, &info), current.is_some_and(|it| entry.covers(&it)));
    Ok(Import::Match { record, replaces, covers_current, warnings })
}

pub fn to_mat(record: &Field) -> Result<String> {
    let (game, info) = read_record(record, 0.0)?;
    game.to_mat(BySide::from_fn(|side| info.players.name_in_files(side)))
}
