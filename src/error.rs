//! The one error type: a code for programs and a message for people.

use std::fmt;

/// The longest position, move or seed that is read, in characters.
pub const MAX_TEXT_CHARS: usize = 1_000;

pub type Result<T> = std::result::Result<T, Error>;

/// The kind of a refused call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// An option is unknown or out of range.
    BadOption,
    /// Position text is unreadable, or cannot start a turn.
    BadPosition,
    /// Dice are missing, out of range or not the caller's to give.
    BadDice,
    /// A move or step is unreadable.
    BadMove,
    /// A move or step breaks a rule.
    IllegalMove,
    /// Move text fits several moves.
    AmbiguousMove,
    /// The call does not fit this moment of the match.
    WrongPhase,
    /// A save is damaged or from a newer version.
    BadSave,
    /// A net is missing or damaged.
    BadNet,
    /// The request cannot be met for this game or on this machine.
    Unsupported,
    /// The input is past a stated limit.
    TooLong,
}

impl ErrorCode {
    /// The code as JavaScript sees it, such as `"illegal-move"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::BadOption => "bad-option",
            Self::BadPosition => "bad-position",
            Self::BadDice => "bad-dice",
            Self::BadMove => "bad-move",
            Self::IllegalMove => "illegal-move",
            Self::AmbiguousMove => "ambiguous-move",
            Self::WrongPhase => "wrong-phase",
            Self::BadSave => "bad-save",
            Self::BadNet => "bad-net",
            Self::Unsupported => "unsupported",
            Self::TooLong => "too-long",
        }
    }

    pub(crate) fn because(self, message: impl Into<String>) -> Error {
        Error { code: self, message: message.into() }
    }
}

/// A refused call. It has changed nothing, and its message names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: ErrorCode,
    message: String,
}

impl Error {
    /// The kind of refusal.
    pub fn code(&self) -> ErrorCode {
        self.code
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Refuses text past the limit without reading the rest of it.
pub fn check_length(what: &str, text: &str) -> Result<()> {
    match text.chars().nth(MAX_TEXT_CHARS) {
        Some(_) => Err(too_long(what)),
        None => Ok(()),
    }
}

pub fn too_long(what: &str) -> Error {
    ErrorCode::TooLong.because(format!("the {what} is longer than {MAX_TEXT_CHARS} characters"))
}
