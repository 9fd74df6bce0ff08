//! Stepping through the decisions of a match, with the coach's verdicts once there are any.

use std::ops::Range;

use serde::Serialize;

use super::context::Context;
use super::effects::{Outbox, Ticket};
use super::narration::outcome_words;
use super::phrase::{Fixed, Phrase};
use super::study::{MatchAnalysis, Moment, Unrated};
use super::view::{Button, Controls, Extra};
use crate::coach::{Answer, Hint, Mark, PLIES, Request, Verdict};
use crate::error::Result;
use crate::game::{Choice, Decision, Game};
use crate::library::{Players, Seat};
use crate::notation::read_move;
use crate::rules::{Dice, Side, Turn};

/// A fourth ply would take some ten seconds.
const DEEPEST: u8 = 3;

/// How the player likes to see a review. It outlasts any one.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReviewFilter {
    pub is_detailed: bool,
    /// Whose errors alone are stepped through.
    pub errors_of: Option<Side>,
}

#[derive(Debug, Default)]
pub struct Review {
    /// An index among the study's moments.
    pub shown: usize,
    asked: Option<Ticket>,
    /// Every choice at that moment, in the detailed view, and the one that is drawn on the board.
    choices: Vec<Hint>,
    picked: Option<usize>,
}

/// The detailed view.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Details {
    /// Where each game starts among the moments, if it has any.
    pub games: Vec<Option<usize>>,
    pub lines: Vec<Line>,
    pub errors_of: Option<Side>,
    pub is_judged: bool,
    pub choices: Vec<Hint>,
    pub played: String,
    pub picked: Option<usize>,
    pub is_thinking: bool,
    pub can_deepen: bool,
}

/// One step of the game on show.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    pub index: usize,
    /// As in a bookmark.
    pub turn: usize,
    pub side: Side,
    pub dice: Option<Dice>,
    pub text: String,
    pub mark: Option<Mark>,
    pub unrated: Option<Unrated>,
}

/// The moment on show. Its game and turn count from 1, and a cube action is part of the turn that it comes before.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bookmark {
    pub index: usize,
    pub game: usize,
    pub turn: usize,
}

impl Line {
    pub fn at(study: &MatchAnalysis, index: usize) -> Self {
        let Moment { decision: Decision { situation, choice }, turns_played, unrated, .. } = study.moments[index];
        let mark = study.verdicts.get(index).and_then(|verdict| verdict.mark);
        Self {
            index,
            turn: turns_played + 1,
            side: situation.decider(),
            dice: situation.dice,
            text: choice.text(),
            mark,
            unrated,
        }
    }
}

impl ReviewFilter {
    /// A match that has not been judged has no errors to keep to.
    fn shows(self, study: &MatchAnalysis, index: usize) -> bool {
        let errors_of = self.errors_of.filter(|_| study.is_judged());
        errors_of.is_none_or(|side| is_error(study, index) && study.moments[index].side() == side)
    }
}

fn is_error(study: &MatchAnalysis, index: usize) -> bool {
    study.verdicts.get(index).is_some_and(|verdict| verdict.mark.is_some())
}

impl Review {
    /// Puts a moment on the table, with the better move beside it if it was an error.
    pub fn show(
        &mut self,
        index: usize,
        study: &MatchAnalysis,
        filter: ReviewFilter,
        context: &mut Context,
    ) -> Result<()> {
        let Some(moment) = study.moments.get(index) else { return Ok(()) };
        self.close(context.outbox);
        *self = Self { shown: index, ..Self::default() };
        if filter.is_detailed && study.is_judged() {
            let plies = study.verdicts.get(index).map_or(PLIES, |verdict| verdict.best.plies.max(PLIES));
            self.examine(moment, plies, context.outbox);
        }
        let controls = self.status(study, context.table.game(), context.players);
        context
            .outbox
            .say([controls.aside, controls.headline, controls.detail].into_iter().flatten().collect::<Vec<_>>());
        self.draw(study, context)
    }

    fn draw(&self, study: &MatchAnalysis, context: &mut Context) -> Result<()> {
        let moment = &study.moments[self.shown];
        let Decision { situation, choice } = moment.decision;
        (context.table.shown_instead, context.table.arrows) = (Some(moment.snapshot()), Vec::new());
        let (Some(dice), Choice::Move(played) | Choice::IllegalMove(played)) = (situation.dice, choice) else {
            return Ok(());
        };
        let picked = self.picked.and_then(|index| self.choices.get(index));
        let better =
            study.verdicts.get(self.shown).filter(|verdict| verdict.mark.is_some()).map(|verdict| &verdict.best);
        if let Some(hint) = picked.or(better) {
            context
                .table
                .arrows
                .push(*read_move(&Turn::new(situation.rules.variant, situation.position, dice), &hint.text)?.steps());
        }
        context.table.arrows.extend(picked.is_none().then_some(played));
        Ok(())
    }

    /// Draws one of the choices alone, or goes back to what was played.
    pub fn pick(&mut self, choice: usize, study: &MatchAnalysis, context: &mut Context) -> Result<()> {
        self.picked = Some(choice).filter(|_| self.picked != Some(choice));
        self.draw(study, context)
    }

    pub fn deepen(&mut self, study: &MatchAnalysis, outbox: &mut Outbox) {
        self.close(outbox);
        self.examine(&study.moments[self.shown], DEEPEST, outbox);
    }

    fn examine(&mut self, moment: &Moment, plies: u8, outbox: &mut Outbox) {
        let (question, played) = (moment.question(), moment.played());
        self.asked = Some(outbox.ask(Request::Examine { question, played, answer: None, plies }));
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.asked == Some(ticket)
    }

    /// Takes the answer that it awaits. A deeper verdict takes the place of the first.
    pub fn receive(&mut self, answer: Option<Answer>, study: &mut MatchAnalysis, context: &mut Context) -> Result<()> {
        (self.asked, self.picked) = (None, None);
        match (answer, study.verdicts.get_mut(self.shown)) {
            (Some(Answer::Examine { verdict, choices }), Some(kept)) => {
                let verdict = study.moments[self.shown].without_unrated_loss(verdict);
                // It stays a step, since the player is standing on it.
                (*kept, self.choices) = (Verdict { is_forced: kept.is_forced, ..verdict }, choices)
            }
            _ => context.complain(Fixed::NetFailed.into()),
        }
        self.draw(study, context)
    }

    pub fn close(&mut self, outbox: &mut Outbox) {
        if let Some(ticket) = self.asked.take() {
            outbox.cancel(ticket);
        }
    }

    /// The moment to which one of its buttons leads, if there is one.
    pub fn goal(
        &self,
        button: Button,
        study: &MatchAnalysis,
        filter: ReviewFilter,
        players: &Players,
    ) -> Option<usize> {
        let mut later = study.steps(self.shown + 1..study.moments.len()).filter(|&index| filter.shows(study, index));
        match button {
            Button::PreviousMove => study.steps(0..self.shown).rfind(|&index| filter.shows(study, index)),
            Button::NextMove => later.next(),
            Button::NextError => {
                later.find(|&index| is_error(study, index) && players.seat(study.moments[index].side()) == Seat::Person)
            }
            _ => None,
        }
    }

    /// What its slider runs over: the game on show, or the whole match while that has no graph.
    pub fn span(&self, study: &MatchAnalysis) -> Range<usize> {
        study.scope(study.is_judged().then(|| study.moments[self.shown].game))
    }

    pub fn bookmark(&self, study: &MatchAnalysis) -> Bookmark {
        let Moment { game, turns_played, .. } = study.moments[self.shown];
        Bookmark { index: self.shown, game: game + 1, turn: turns_played + 1 }
    }

    pub fn details(&self, study: &MatchAnalysis, filter: ReviewFilter) -> Details {
        let (moment, games) = (&study.moments[self.shown], study.moments.last().map_or(0, |last| last.game + 1));
        let in_game = |game| study.steps(study.scope(Some(game)));
        Details {
            games: (0..games).map(|game| in_game(game).next()).collect(),
            lines: in_game(moment.game)
                .filter(|&index| filter.shows(study, index))
                .map(|index| Line::at(study, index))
                .collect(),
            errors_of: filter.errors_of,
            is_judged: study.is_judged(),
            choices: self.choices.clone(),
            played: moment.decision.choice.text(),
            picked: self.picked,
            is_thinking: self.asked.is_some(),
            can_deepen: self.asked.is_none()
                && self.choices.len() > 1
                && self.choices.iter().all(|it| it.plies < DEEPEST),
        }
    }

    pub fn controls(&self, study: &MatchAnalysis, filter: ReviewFilter, game: &Game, players: &Players) -> Controls {
        let mut controls = self.status(study, game, players);
        let (span, moment) = (self.span(study), &study.moments[self.shown]);
        controls.extra = Some(Extra::Slider {
            graph: study.is_judged().then(|| study.graph(Some(moment.game), players)),
            shown: study.steps(span.start..self.shown).count(),
            count: study.steps(span).count(),
        });
        let mut offer = |button| controls.offer(button, self.goal(button, study, filter, players).is_some());
        [Button::PreviousMove, Button::NextMove]
            .into_iter()
            .chain(study.is_judged().then_some(Button::NextError))
            .for_each(&mut offer);
        controls.offer(if study.is_judged() { Button::FromHere } else { Button::Review }, true);
        controls
    }

    fn status(&self, study: &MatchAnalysis, game: &Game, players: &Players) -> Controls {
        let moment = &study.moments[self.shown];
        let (Decision { situation, choice }, name) = (moment.decision, players.name(moment.side()));
        let verdict = study.verdicts.get(self.shown).filter(|_| study.is_judged());
        let is_last = self.shown + 1 == study.scope(Some(moment.game)).end;
        let outcome = is_last.then(|| game.log().games().nth(moment.game)?.outcome).flatten();
        Controls {
            headline: Some(Phrase::Move { text: choice.text() }),
            aside: Some(Phrase::Digits { dice: situation.dice, name: Some(name) }),
            detail: verdict
                .filter(|verdict| verdict.mark.is_some())
                .map(|verdict| comment(moment, verdict, players))
                .or(outcome.map(|outcome| outcome_words(outcome, players)))
                .or(moment.unrated.map(|reason| Phrase::Unrated { reason }))
                .or(verdict.map(|verdict| comment(moment, verdict, players))),
            is_warning: verdict.is_some_and(|verdict| verdict.mark.is_some()),
            ..Controls::default()
        }
    }
}

fn comment(moment: &Moment, verdict: &Verdict, players: &Players) -> Phrase {
    let Hint { text, reason, .. } = &verdict.best;
    match (verdict.mark, *reason) {
        (Some(mark), reason) => {
            Phrase::Slip { name: players.name(moment.side()), mark, loss: verdict.loss, better: text.clone(), reason }
        }
        (None, Some(reason)) if moment.decision.situation.dice.is_none() => Phrase::ThisMove { reason },
        _ if verdict.is_forced => Fixed::Forced.into(),
        _ if verdict.loss == 0.0 => Fixed::BestMove.into(),
        _ => Fixed::CloseEnough.into(),
    }
}
