//! Replays a `.mat` file's games as a match with manual dice.

use super::imported::{Imported, mat_error};
use super::result::Evidence;
use super::transcript::{Transcript, WrittenGame};
use crate::error::{Error, MatFault, Result, excerpt};
use crate::formats::unreadable::unreadable_kind;
use crate::game::{Action, ActionKind, Game, LONGEST_MATCH, MAT_SEED, Options, check_save_size};
use crate::rules::MatchScore;

impl Game {
    /// Reads `.mat` text of up to 8 MB. Anything that cannot be taken as written gets a warning.
    pub fn from_mat(text: &str) -> Result<Imported> {
        check_save_size(text.len())?;
        let transcript = Transcript::read(text);
        let Transcript { length, tags, games, second_match_line } = &transcript;
        let is_game =
            |game: &WrittenGame| game.heading.is_some() || game.cells.iter().any(|cell| cell.line > game.line);
        let no_match = || unreadable_kind(text).map_or_else(|| mat_error(MatFault::NoGames), Error::from);
        let first = games.first().filter(|_| games.iter().any(is_game)).ok_or_else(no_match)?;
        if let Some(name) = &tags.other_variation {
            return Err(mat_error(MatFault::OtherVariation { name: excerpt(name) }));
        }
        let match_to = u8::try_from(length.unwrap_or(0)).ok().filter(|&length| length <= LONGEST_MATCH);
        let options = Options {
            match_to: Some(match_to.ok_or_else(|| mat_error(MatFault::TooLong))?),
            cube: !tags.is_cubeless || games.iter().any(WrittenGame::uses_the_cube),
            triple: true,
            manual_dice: true,
            seed: Some(MAT_SEED.into()),
            first: Some(first.starter()),
            ..Options::default()
        };
        let mut imported =
            Imported { game: Self::new(options.clone())?, names: transcript.names(), warnings: Vec::new() };
        if let Some(line) = transcript.jacoby() {
            imported.warn(line, &mat_error(MatFault::Jacoby));
        }
        if length.is_none() {
            imported.warn(first.line, &mat_error(MatFault::NoLength));
        }
        if first.heading.is_none() && first.number > 1 {
            imported.warn(first.line, &mat_error(MatFault::NoScore));
        }
        let crawford = (!transcript.may_be_crawford(first)).then_some(false);
        match Self::new(Options { score: first.score(), crawford, ..options }) {
            Ok(game) => imported.game = game,
            Err(_) => imported.warn(first.line, &mat_error(MatFault::WrongScore)),
        }
        imported.play_all(&transcript);
        second_match_line.iter().for_each(|&line| imported.warn(line, &mat_error(MatFault::SecondMatch)));
        Ok(imported)
    }
}

impl Imported {
    fn play_all(&mut self, transcript: &Transcript) {
        for (index, written) in transcript.games.iter().enumerate() {
            let next = transcript.games.get(index + 1);
            // A file may leave games out, and its score then jumps.
            let follows = next.is_some_and(|next| next.number.checked_sub(written.number) <= Some(1));
            let evidence = Evidence {
                next_score: written.score_after.or(next.filter(|_| follows).and_then(WrittenGame::score)),
                was_read_to_the_end: self.play(written),
                has_jacoby: transcript.jacoby().is_some(),
            };
            if let Err(error) = self.conclude(written, &evidence) {
                self.warn(written.line, &error);
            }
            if let Some(next) = next.filter(|next| self.begin(next, follows, transcript.may_be_crawford(next)).is_err())
            {
                return self.warn(next.line, &mat_error(MatFault::AfterTheEnd));
            }
        }
    }

    fn begin(&mut self, written: &WrittenGame, follows: bool, may_be_crawford: bool) -> Result<()> {
        let (rules, before, reached) = (self.game.rules(), self.game.current().match_score.score, self.game.score());
        let is_known = follows && self.game.current().outcome.is_some();
        let given = written.score().unwrap_or(reached);
        let is_possible = rules.check_score(MatchScore { score: given, is_crawford: false }).is_ok();
        let score = if is_possible { given } else { reached };
        let is_crawford = rules.score_for_next_game(before, score).is_crawford && may_be_crawford;
        self.game
            .act(Action { side: written.starter(), kind: ActionKind::Begin(MatchScore { score, is_crawford }) })?;
        if !is_possible || (follows && given != reached) {
            self.warn(written.line, &mat_error(MatFault::WrongScore));
        } else if written.heading.is_none() && !is_known {
            self.warn(written.line, &mat_error(MatFault::NoScore));
        }
        Ok(())
    }
}
