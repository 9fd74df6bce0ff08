mod ids;
mod mat;
mod mat_dialects;

use fastrand::Rng;
use proptest::prelude::*;

use super::*;
use crate::error::{ErrorCode, Fault, FileFault};
use crate::game::{ActionKind, Game, Options};
use crate::rules::{BySide, Cube, Phase, Side, Variant};
use crate::testing::{SET_UP, act, point, rolled, rolled_with, seeded, with_seed};

#[test]
fn each_format_is_detected_with_prose_around_it() {
    let save = Game::new(with_seed("detect")).unwrap().save();
    assert!(matches!(detect(&format!("My match: {save} Thanks")), Ok(Format::Json(_))));
    assert!(matches!(detect(&format!("{{\"unclosed\n{}", mat::PLAIN)), Ok(Format::Mat)));
    assert!(matches!(detect(&format!("{{{SET_UP}}}")), Ok(Format::Position)));
}

#[test]
fn an_unreadable_format_and_broken_json_are_refused_by_name() {
    assert_eq!(detect("(;FF[4]GM[6])").err(), Some(FileFault::Sgf.into()));
    assert_eq!(detect(r#"{"version":1,"#).err().map(|error| error.code()), Some(ErrorCode::BadSave));
}
