//! An element that is there to show something, and not for a match: a diagram, a quiz, a replay or the editor.

use super::attributes::{Attributes, Purpose};
use super::phrase::Phrase;
use super::quiz::{Quiz, Source};
use super::view::Controls;
use super::{Activity, App, Players};
use crate::board::{Snapshot, TableView};
use crate::bot::Question;
use crate::coach::parse_cube_action;
use crate::error::BadAttribute;
use crate::error::{Error, ErrorCode, Fault, Result};
use crate::game::MatchStart;
use crate::game::{Game, Options};
use crate::library::Seat;
use crate::notation::read_move;
use crate::rules::{CubeAction, Side};

impl App {
    /// Lays the table for what the attributes ask.
    pub(super) fn set_out(
        &mut self,
        Attributes { start, players, answer, .. }: Attributes,
    ) -> std::result::Result<(), BadAttribute> {
        let wrong = |name: &'static str| move |error: Error| BadAttribute { name: name.into(), error };
        // No opening throw is made, so it shows the same to every reader.
        let options = Options { first: start.options.first.or(Some(Side::White)), ..start.options };
        let game = MatchStart { options, is_rolled: true, ..start }.game().map_err(wrong("position"))?;
        let check = |text: &String| match game.turn() {
            Some(turn) => read_move(turn, text).map(drop),
            None => parse_cube_action(text, game.is_offered()).map(drop),
        };
        answer.iter().try_for_each(check).map_err(wrong("answer"))?;
        if self.purpose == Purpose::Quiz {
            let missing = |error| {
                if game.cube().is_some() { error } else { ErrorCode::BadOption.because(Fault::NothingToAsk) }
            };
            let question = Question::of(&game).map_err(missing).map_err(wrong("roll"))?;
            let (quiz, players) =
                (Quiz::new(Source::Author, question, game.clone()), Players::two_people().seated_as(game.decider()));
            self.lay_table(Activity::Quiz(quiz.answered(answer)), Some((game, players)));
            return Ok(());
        }
        let snapshot = Snapshot::at(&game.situation(), 0);
        self.lay_table(Activity::Diagram, Some((game, Players::two_people().seated_as(players.side))));
        let table = self.parts().1.table;
        answer.map_or(Ok(()), |answer| table.show_move(&answer)).map_err(wrong("answer"))?;
        table.shown_instead = Some(snapshot);
        Ok(())
    }

    /// Steps through a match from its start, with no review until one is asked for.
    pub fn show(&mut self, record: &str) -> Result<()> {
        let near = self.players().side;
        self.current = self.take_up(record)?;
        if let players @ Players { opponent: Seat::Person, side: Side::White, .. } = &mut self.current.info.players {
            players.side = near;
        }
        // It is then not rated unasked, either.
        self.current.info.pr.get_or_insert_default();
        self.replay(0)
    }
}

/// A diagram's caption: who is to do what.
pub fn caption(view: &TableView, game: &Game, players: &Players) -> Controls {
    let headline = match game.cube().filter(|_| view.is_offered) {
        Some(cube) => {
            Phrase::Cubed { name: players.name(!view.side), action: CubeAction::Double, value: 2 * cube.value }
        }
        None => Phrase::Turn { name: players.name(view.side) },
    };
    Controls {
        headline: Some(headline),
        aside: Some(Phrase::Digits { dice: view.call, name: None }),
        ..Controls::default()
    }
}
