//! All that the app can be told.

use serde::Deserialize;

use super::editor::EditorMessage;
use super::effects::RequestId;
use super::new_match::FormChange;
use super::panel::Part;
use super::play::PlayMessage;
use super::review::ReviewMessage;
use super::settings::Settings;
use crate::bot::Level;
use crate::game::TurnId;
use crate::library::{NoteChange, SaveOutcome};
use crate::rules::Variant;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Message {
    Board(BoardMessage),
    /// Presses the panel's button in this place, if there is one to press.
    Press(Part),
    /// Moves the animations on to this time, in milliseconds.
    Tick(f64),
    Go(Destination),
    Play(PlayMessage),
    Review(ReviewMessage),
    Editor(EditorMessage),
    Form(FormChange),
    /// Picks the game or the way to play on the first screen.
    FirstScreen(FormChange),
    Storage(StorageMessage),
    /// Changes the note on a turn of a stored match, or with `None` of the match in play.
    Annotate(Option<MatchRecord>, TurnId, NoteChange),
    /// The turns on which a replay's page has comments of its own, in order.
    AuthorsTurns(Vec<TurnId>),
    Settings(Settings),
    /// The first tap, click or key on the game.
    Interacted,
    /// The bot's answer to a request, as bytes, or `None` if none could be had. One that is no longer awaited is dropped.
    BotAnswered(RequestId, #[cfg_attr(test, ts(type = "Uint8Array | undefined"))] Option<Vec<u8>>),
    /// A remote match's record, as the two players now have it. That of another match is ignored.
    RemoteRecord(String),
    /// Whether the remote match in play goes on in another browser.
    RemoteElsewhere(bool),
}

/// What a pointer, a key or a screen reader does on the board. Places are in CSS pixels.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum BoardMessage {
    MouseDown(f64, f64),
    FingerDown(f64, f64),
    PointerMove(f64, f64),
    PointerUp(f64, f64),
    /// Taps the place with this index among the board's labels.
    TapPlace(usize),
    TapDie(usize),
    Deselect,
    /// Ends the dice's tumbling at once, for a host's script that taps straight after a roll.
    SettleDice,
}

impl BoardMessage {
    /// False while a pointer is still down.
    pub fn ends_gesture(self) -> bool {
        !matches!(self, Self::MouseDown(..) | Self::FingerDown(..) | Self::PointerMove(..))
    }
}

/// A screen or a match that the player asks for.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Destination {
    /// From practice to the review, and from anything else to the match or the first screen.
    Back,
    /// Yes to the question whether to leave the match.
    LeaveMatch,
    /// Yes to the question whether to drop the editor's changes.
    DiscardEdits,
    NewMatchForm,
    /// The form for a new match, with a distant friend as the opponent.
    InvitationForm,
    /// The match that the form describes.
    NewMatch,
    /// A match against a level of the ladder.
    Challenge(Variant, Level),
    GuidedGame(Variant),
    /// A match from the position that these attributes describe.
    Position(Vec<(String, String)>),
    /// The last position that was given, from its start.
    PositionAgain,
    /// A stored or imported match.
    Match(MatchRecord),
    /// The detailed review of a stored match, at the decision with this index.
    Decision(MatchRecord, usize),
    /// A remote match. The match that it replaces stays stored, so the player is not asked.
    RemoteMatch(MatchRecord),
    /// The match of an element that is there to replay it.
    Replay(String),
    /// Has the match analysed, and then shows the summary.
    Analysis,
    /// The review, at the decision with this index.
    Review(usize),
    Lesson(Variant, #[cfg_attr(test, ts(type = "LessonName"))] String),
    DailyProblem(Variant),
    NextMistake(Variant),
    /// A drill from "My play", as bytes.
    Drill(#[cfg_attr(test, ts(type = "Uint8Array"))] Vec<u8>),
    Editor,
    /// The analysis of the position that these attributes describe, or with `None` of the turn on show.
    PositionAnalysis(Option<Vec<(String, String)>>),
}

/// A match's record, with its ID if it is stored.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchRecord {
    pub id: Option<String>,
    pub record: String,
}

/// What the page has read from storage, or found on writing to it.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum StorageMessage {
    /// The match that was last played on this page, if there is one. The app is told this first.
    Resume {
        last: Option<MatchRecord>,
        /// Whether the database has refused its last save.
        is_refused: bool,
        is_reload: bool,
    },
    Journal(String),
    Saved {
        writer: String,
        outcome: SaveOutcome,
        /// The ID under which the match now stands.
        id: String,
    },
    /// Matches have been deleted, in this tab or in another.
    Deleted {
        ids: Vec<String>,
        is_elsewhere: bool,
    },
    /// An import has brought a later state of a stored match.
    Replaced(MatchRecord),
    /// A finished match that was closed before it got its PR.
    Unrated(MatchRecord),
    /// The stored analysis of the match with this ID.
    Analysis(String, #[cfg_attr(test, ts(type = "Uint8Array"))] Vec<u8>),
}
