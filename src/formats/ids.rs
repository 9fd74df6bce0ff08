//! Converts a match to and from other programs' IDs. The IDs' text is parsed and written in `notation::id`.

use crate::error::{ErrorCode, Fault, MAX_PASTED_CHARS, Result, check_length_within};
use crate::game::{Game, Options, Situation};
use crate::notation::{Id, write_position, write_xgid};
use crate::rules::{BySide, MatchScore, Side};

impl Id {
    /// Reads the first ID in pasted text.
    pub(crate) fn read(text: &str) -> Result<Self> {
        check_length_within(MAX_PASTED_CHARS, "id", text)?;
        Self::find(text).map_err(|cause| ErrorCode::BadPosition.because(Fault::BadId { cause }))
    }

    /// Returns `options`, overridden by everything that the ID specifies.
    pub(crate) fn applied_to(&self, options: Options) -> Options {
        let (first, MatchScore { score, is_crawford }) = (options.first.unwrap_or_default(), self.match_score);
        let common = Options { position: Some(write_position(&self.position)), cube: true, triple: true, ..options };
        let Some(length) = self.length else { return Options { match_to: common.match_to.or(Some(0)), ..common } };
        // Programs leave the Crawford flag on where it means nothing, as in a single game.
        let is_on_the_brink = length > 1 && score.white.max(score.black) == length - 1;
        Options {
            match_to: Some(length.try_into().unwrap_or(u8::MAX)),
            roll: self.dice.or(common.roll),
            score: Some(BySide::seen_by(first, [score.white, score.black])),
            crawford: Some(is_crawford && is_on_the_brink),
            cube_value: Some(self.cube.value),
            cube_owner: self.cube.owner.map(|owner| if owner == Side::White { first } else { !first }),
            ..common
        }
    }
}

impl Game {
    /// Sets up a match from the first XGID, or GNU Position ID with its Match ID, in pasted text of up to 10,000
    /// characters. The ID gives the checkers, cube, score, length and dice, and turns on the cube and the triple. The
    /// rest comes from `options`.
    pub fn from_id(text: &str, options: Options) -> Result<Self> {
        let id = Id::read(text)?;
        let mut game = Self::new(id.applied_to(options))?;
        game.make_preset_roll_or_double(id.is_offered).map(|()| game)
    }

    /// Writes the start of the turn, with its roll, as an XGID. This works only in Shesh Besh, and only during a game.
    pub fn to_xgid(&self) -> Result<String> {
        if self.current().outcome.is_some() {
            return Err(self.wrong_phase("write an XGID"));
        }
        self.situation().to_xgid().ok_or_else(|| ErrorCode::Unsupported.because(Fault::NotForId))
    }
}

impl Situation {
    pub fn to_xgid(self) -> Option<String> {
        let Self { rules, match_score, cube, is_offered, position, dice, .. } = self.with_on_turn(Side::White);
        let id =
            Id { position, dice, cube, is_offered, match_score, length: Some(rules.length.into()), has_more: false };
        rules.variant.facts().is_backgammon.then(|| write_xgid(&id, self.on_turn, rules.cube))
    }
}
