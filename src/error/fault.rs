//! Everything that can be wrong with an input or a call. Programs get the English messages here. The page receives the
//! same data, and words it in the player's language.

use serde::Serialize;
use thiserror::Error;

use super::{MAX_EXPORT_BYTES, MAX_IMPORTED_BYTES, MAX_IMPORTED_FILES, MAX_SAVE_BYTES};
use crate::rules::{CHECKERS, Dice, Phase, Point, Refusal, SetupFault, Side, Variant};

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Fault {
    /// `name` is the option, argument or field. `found` is the start of the value that was given.
    #[error("{name} must be {expected}{}", found.as_ref().map(|found| format!(", not {found}")).unwrap_or_default())]
    MustBe { name: &'static str, expected: Expected, found: Option<String> },
    #[error("\"{name}\" is no option; they are {}", known.join(", "))]
    NoSuchOption { name: String, known: Vec<&'static str> },
    #[error("the {name} is longer than {most} characters")]
    TooLong { name: &'static str, most: usize },
    #[error("roll needs a position to go with it")]
    RollNeedsPosition,
    #[error("a quiz needs a roll, or a cube that can be turned")]
    NothingToAsk,
    #[error("the quiz's roll cannot be played at all")]
    NoMoveToAsk,
    #[error("{} has no doubling cube", variant.name())]
    NoCubeIn { variant: Variant },
    #[error("the Crawford game needs the cube, and a side that is one point from winning the match")]
    NotCrawford,
    #[error("the cube cannot have been turned in the Crawford game")]
    CubeInCrawford,
    #[error("this system gives no random numbers, so a seed must be given")]
    NoRandomness,

    #[error("the position cannot be read: {cause}")]
    UnreadablePosition { cause: TextFault },
    #[error("the ID cannot be read: {cause}")]
    BadId { cause: IdFault },
    #[error("the position cannot be played: {cause}")]
    Unplayable { cause: SetupFault },
    #[error("the move cannot be read: {cause}")]
    UnreadableMove { cause: TextFault },
    /// `text` is empty for a pass.
    #[error("{} is not legal with {dice}: {cause}", if text.is_empty() { "passing" } else { text })]
    IllegalMove { text: String, dice: Dice, cause: Refusal },
    #[error("{text} could be {}", routes.join(" or "))]
    AmbiguousMove { text: String, routes: Vec<String> },

    #[error("the dice are manual, so the roll must be given")]
    RollNeeded,
    #[error("a roll can be given or taken back only when the dice are manual")]
    NotManual,
    #[error("the first roll is set to {due}, not {given}")]
    NotTheSetRoll { due: Dice, given: Dice },
    #[error("the seed gives {due}, not {given}")]
    NotTheSeedsRoll { due: Dice, given: Dice },
    #[error("the dice need a link from a distant player")]
    LinkMissing,
    #[error("a link of the dice does not fit its chain")]
    WrongLink,

    #[error("cannot {call}: {}", describe(*phase))]
    WrongPhase {
        #[serde(skip)]
        call: &'static str,
        phase: Phase,
    },
    #[error("it is not the turn of {}", side.name())]
    OutOfTurn { side: Side },
    #[error("cannot undo: no step has been made in this turn")]
    NothingToUndo,
    #[error("the cube cannot be turned: {cause}")]
    CannotDouble { cause: NoDouble },
    #[error("nobody has doubled")]
    NotDoubled,
    #[error("the double must be taken or dropped first")]
    Unanswered,

    /// `action` counts from 1.
    #[error("the save cannot be opened: {}{cause}", action.map(|at| format!("at action {at}, ")).unwrap_or_default())]
    BadSave { action: Option<u32>, cause: Box<Fault> },
    #[error("the file is larger than {} MB", MAX_SAVE_BYTES >> 20)]
    SaveTooLarge,
    #[error("the export is larger than {} MB", MAX_EXPORT_BYTES >> 20)]
    ExportTooLarge,
    #[error("it is not JSON, or is cut short")]
    NotJson,
    #[error("it is from a newer version, in format {version}")]
    Newer { version: u8 },
    #[error("it has no \"{name}\"")]
    Missing { name: &'static str },
    #[error("its seed does not fit its commitment")]
    WrongSeed,
    #[error("the action is unreadable")]
    UnreadableAction,
    #[error("a .mat file holds only Shesh Besh, played from the set-up")]
    NotForMat,
    #[error("{cause}")]
    BadMat { cause: TranscriptFault },
    #[error("{cause}")]
    BadFile { cause: FileFault },
    #[error("an XGID holds only Shesh Besh")]
    NotForId,

    #[error("the net cannot be used: {cause}")]
    BadNet {
        #[serde(skip)]
        cause: NetFault,
    },
}

/// What a value should have been.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Expected {
    #[error("text")]
    Text,
    #[error("text that is not empty")]
    SomeText,
    #[error("true or false")]
    Flag,
    #[error("a number")]
    Number,
    #[error("a whole number from {least} to {most}")]
    Whole { least: u32, most: u32 },
    #[error("one of {}", choices.join(", "))]
    OneOf { choices: Vec<String> },
    #[error("two dice from 1 to 6, such as 6 and 5")]
    Roll,
    #[error("White's points and Black's, such as 2-3")]
    Score,
    #[error("an object")]
    Object,
    #[error("a list of up to {most}")]
    List { most: u32 },
    #[error("text, or one of legalMoves()")]
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum NoDouble {
    #[error("this match is played without one")]
    NoCube,
    #[error("this is the Crawford game")]
    Crawford,
    #[error("the other side owns it")]
    NotOwner,
    #[error("it stops at 64")]
    AtMost,
    #[error("the first move has yet to be made")]
    TooEarly,
    #[error("the side on turn has chosen to roll")]
    Declined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum IdFault {
    #[error("the text has no XGID and no GNU Backgammon ID")]
    NotFound,
    #[error("the XGID is damaged or cut short")]
    BadXgid,
    #[error("the Match ID is damaged or cut short")]
    BadMatchId,
    #[error("its cube is above 64")]
    CubeTooHigh,
    #[error("it holds a beaver, which is not played here")]
    Beaver,
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum TranscriptFault {
    #[error("the text is no match file: it has no game")]
    NoGames,
    #[error("the match is to more than 99 points")]
    TooLong,
    #[error("the match's length is not given, so it is taken to have no end")]
    NoLength,
    #[error("the score does not follow from the games before it")]
    WrongScore,
    #[error("the double is not to twice the cube's value")]
    WrongCube,
    #[error("\"{text}\" is unreadable")]
    Unreadable { text: String },
    #[error("the match is already over, so the games from here on are left out")]
    AfterTheEnd,
    #[error("another match begins here, and is left out")]
    SecondMatch,
    #[error("the line cannot be read as a row, and is left out")]
    UnreadLine,
    #[error("the match is of {name}, which is not played here")]
    OtherVariation { name: String },
    #[error("the Jacoby rule is not played here: the games keep their scores, but the coach counts every mars")]
    Jacoby,
    #[error("the score before this game is not given")]
    NoScore,
    #[error("{cause}, so this game's record ends here")]
    CutShort { cause: Box<Fault> },
    #[error("the play is illegal, and stands as it is written")]
    IllegalPlay,
    #[error("the play lands on a point that the opponent holds, so that checker is left where it was")]
    BlockedPlay,
    #[error("nothing shows whose move this is, so it is taken as the left player's")]
    UnsureStarter,
    #[error("the file leaves in doubt who won, so it is taken to be the {} player", if *winner == Side::White { "left" } else { "right" })]
    UnsureWinner { winner: Side },
    #[error("the file leaves this game's points in doubt, so they are taken as {points}")]
    UnsurePoints { points: u8 },
}

/// Why a file or a pasted text cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum FileFault {
    #[error("it is empty")]
    Empty,
    #[error("it is an .sgf file, and not .mat text")]
    Sgf,
    #[error("it is an .xg file, and not text")]
    Xg,
    #[error("it is an .sgf file that is damaged or cut short")]
    DamagedSgf,
    #[error("it is an .sgf file of another game than backgammon")]
    OtherGame,
    #[error("it is an .xg file that is damaged or cut short")]
    DamagedXg,
    #[error("it is a zip that is damaged, cut short or locked")]
    DamagedZip,
    #[error("it holds far more than any match")]
    TooMuch,
    #[error("there are more than {MAX_IMPORTED_FILES} files")]
    TooManyFiles,
    #[error("the files are larger than {} GB in all", MAX_IMPORTED_BYTES >> 30)]
    FilesTooLarge,
    #[error("it is a zip: unpack it, and open a file from it")]
    Zip,
    #[error("it is GNU Backgammon's text export, which cannot be opened: export the match as .mat")]
    GnuText,
    #[error("it is not a text file")]
    NotText,
    #[error("it is a match whose lines have been run together")]
    LinesJoined,
    #[error("it holds no match, ID or position")]
    Unknown,
}

/// Why the text of a position or a move cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum TextFault {
    #[error("\"{word}\" is unreadable")]
    UnknownWord { word: String },
    #[error("{number} is too large")]
    TooLarge { number: String },
    #[error("there is no point {number}")]
    NoSuchPoint { number: u8 },
    #[error("a point is missing before \"{sign}\"")]
    PointMissingBefore { sign: &'static str },
    #[error("a point is missing at the end")]
    PointMissingAtEnd,
    #[error("it needs two sides with one \"|\" between them")]
    NeedsTwoSides,
    #[error("checkers that are borne off are left out")]
    ListsBorneOff,
    #[error("\"{point}x\" needs a count of 1 or more")]
    NeedsCount { point: Point },
    #[error("a side has {count} checkers, and the most is {CHECKERS}")]
    TooManyCheckers { count: u32 },
    #[error("{from} needs a point to go to, as in 13/8")]
    NeedsTarget { from: Point },
    #[error("a repeat is 1 to 4 in brackets, as in 8/5(2)")]
    BadRepeat,
    #[error("it is written for {written}, and the roll is {rolled}")]
    OtherRoll { written: Dice, rolled: Dice },
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NetFault {
    #[error("the file is not a net of this version")]
    UnknownFormat,
    #[error("the file is damaged or cut short")]
    Damaged,
    #[error("its weights do not fit its header")]
    WrongSize,
    #[error("it can have up to {layers} layers, each a multiple of {step} units up to {widest}")]
    WrongShape { layers: usize, step: usize, widest: usize },
    #[error("it plays {}, not {}", plays.name(), asked.name())]
    OtherGame { plays: Variant, asked: Variant },
}

fn describe(phase: Phase) -> &'static str {
    match phase {
        Phase::Roll => "the dice have yet to be rolled",
        Phase::Move => "a roll has yet to be played",
        Phase::GameOver => "the game is over",
        Phase::MatchOver => "the match is over",
    }
}
