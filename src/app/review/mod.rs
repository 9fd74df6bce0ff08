//! The screen of the review: it steps through a match's decisions, with the coach's verdicts once there are any.

mod analysis;
mod details;
mod place;
mod summary;

use std::ops::Range;

pub use analysis::{AnalysisProgress, MatchAnalysis};
#[cfg(test)]
pub use details::MoveRow;
pub use details::ReviewDetails;
pub use place::ReviewPlace;
use serde::Deserialize;
pub use summary::ReviewSummary;

use super::choice_list::{ChoiceList, ChoiceMessage, Received, arrows_of};
use super::context::{Context, Navigation};
use super::effects::{Effects, RequestId};
use super::narration::outcome_words;
use super::panel::{Button, Panel, Strip};
use super::phrase::{Fixed, Phrase};
use crate::coach::{Answer, Hint, PLIES, Verdict};
use crate::error::Result;
use crate::game::{Choice, Game};
use crate::library::{Players, ReviewedDecision, Seat};
use crate::rules::Side;

#[derive(Debug, Default)]
pub struct Review {
    /// The index of the decision on show.
    pub shown: usize,
    pub filter: ReviewFilter,
    /// In the detailed review, every choice at that decision.
    choices: Option<ChoiceList>,
}

/// How the player likes to see a review.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReviewFilter {
    is_detailed: bool,
    /// The side whose errors alone are stepped through.
    errors_of: Option<Side>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ReviewMessage {
    /// Shows the decision with this index.
    Show(usize),
    /// Moves the slider to this step.
    Slide(usize),
    ShowDetails(bool),
    /// Steps through one side's errors, or with `None` through everything.
    ErrorsOf(Option<Side>),
    Choices(ChoiceMessage),
    /// The player no longer waits for the analysis.
    StopAnalysis,
}

impl ReviewFilter {
    pub const DETAILED: Self = Self { is_detailed: true, errors_of: None };

    /// A match that has not been analysed has no errors to keep to.
    fn shows(self, analysis: &MatchAnalysis, index: usize) -> bool {
        let errors_of = self.errors_of.filter(|_| analysis.is_complete());
        errors_of.is_none_or(|side| is_error(analysis, index) && analysis.decisions[index].side() == side)
    }
}

fn is_error(analysis: &MatchAnalysis, index: usize) -> bool {
    analysis.verdicts.get(index).is_some_and(|verdict| verdict.mark.is_some())
}

impl Review {
    pub fn new(filter: ReviewFilter) -> Self {
        Self { filter, ..Self::default() }
    }

    pub fn update(&mut self, message: ReviewMessage, analysis: &MatchAnalysis, context: &mut Context) -> Result<()> {
        match message {
            ReviewMessage::Show(index) => return self.show(index, analysis, context),
            ReviewMessage::Slide(step) => {
                let index = analysis.steps(self.slider_range(analysis)).nth(step);
                return index.map_or(Ok(()), |index| self.show(index, analysis, context));
            }
            ReviewMessage::ShowDetails(is_detailed) => self.filter = ReviewFilter { is_detailed, errors_of: None },
            ReviewMessage::ErrorsOf(errors_of) => self.filter = ReviewFilter { is_detailed: true, errors_of },
            ReviewMessage::Choices(message) => {
                self.choices.iter_mut().for_each(|choices| choices.update(message, context.effects));
                return self.draw(analysis, context);
            }
            ReviewMessage::StopAnalysis => return Ok(()),
        }
        self.show(self.shown, analysis, context)
    }

    pub fn press(
        &mut self,
        button: Button,
        analysis: &MatchAnalysis,
        context: &mut Context,
    ) -> Result<Option<Navigation>> {
        match (button, self.target_of(button, analysis, context.players)) {
            (Button::Review, _) => Ok(Some(Navigation::Analyse)),
            (Button::FromHere, _) => Ok(Some(Navigation::Practice(self.shown))),
            (_, Some(index)) => self.show(index, analysis, context).map(|()| None),
            (_, None) => Ok(None),
        }
    }

    /// Puts a decision on the table, with the better move beside it if it was an error.
    pub fn show(&mut self, index: usize, analysis: &MatchAnalysis, context: &mut Context) -> Result<()> {
        let Some(decision) = analysis.decisions.get(index) else { return Ok(()) };
        self.cancel_request(context.effects);
        *self = Self { shown: index, ..Self::new(self.filter) };
        if self.filter.is_detailed && analysis.is_complete() {
            let plies = analysis.verdicts.get(index).map_or(PLIES, |verdict| verdict.best.plies.max(PLIES));
            self.choices = Some(match analysis.rollout_of(index) {
                Some(kept) => ChoiceList::known(decision.question(), decision.played(), Some(kept.clone())),
                None => ChoiceList::new(decision.question(), decision.played(), plies, context.effects),
            });
        }
        let status = self.status(analysis, context.table.game(), context.players);
        context.effects.announce([status.note, status.headline, status.detail].into_iter().flatten());
        self.draw(analysis, context)
    }

    fn draw(&self, analysis: &MatchAnalysis, Context { table, .. }: &mut Context) -> Result<()> {
        let decision = &analysis.decisions[self.shown];
        (table.shown_instead, table.arrows) = (Some(decision.snapshot()), Vec::new());
        let (Choice::Move(played) | Choice::IllegalMove(played)) = decision.choice() else { return Ok(()) };
        let picked = self.choices.as_ref().and_then(ChoiceList::picked);
        let error = analysis.verdicts.get(self.shown).filter(|verdict| verdict.mark.is_some());
        if let Some(hint) = picked.or(error.map(|verdict| &verdict.best)) {
            table.arrows.extend(arrows_of(&decision.question(), hint)?);
        }
        table.arrows.extend(picked.is_none().then_some(played));
        Ok(())
    }

    pub fn awaits(&self, request: RequestId) -> bool {
        self.choices.as_ref().is_some_and(|choices| choices.awaits(request))
    }

    /// Takes the bot's answer. A deeper verdict takes the place of the first.
    pub fn receive(
        &mut self,
        answer: Option<Answer>,
        analysis: &mut MatchAnalysis,
        context: &mut Context,
    ) -> Result<()> {
        match self.choices.as_mut().map(|choices| choices.receive(answer)) {
            Some(Received::Examination(examination)) => analysis.revise(self.shown, examination),
            Some(Received::Progress) => return Ok(()),
            Some(Received::Failure) | None => context.warn(Fixed::NetFailed.into()),
        }
        self.draw(analysis, context)
    }

    pub fn cancel_request(&mut self, effects: &mut Effects) {
        self.choices.iter_mut().for_each(|choices| choices.cancel_request(effects));
    }

    /// The index of the decision to which a button leads, if it leads to one.
    fn target_of(&self, button: Button, analysis: &MatchAnalysis, players: &Players) -> Option<usize> {
        let is_shown = |&index: &usize| self.filter.shows(analysis, index);
        let is_persons = |index: usize| players.seat(analysis.decisions[index].side()) == Seat::Person;
        let mut later = analysis.steps(self.shown + 1..analysis.decisions.len()).filter(is_shown);
        match button {
            Button::PreviousMove => analysis.steps(0..self.shown).rfind(is_shown),
            Button::NextMove => later.next(),
            Button::NextError => later.find(|&index| is_error(analysis, index) && is_persons(index)),
            _ => None,
        }
    }

    /// The slider runs over the game on show, or over the whole match while that has no graph.
    fn slider_range(&self, analysis: &MatchAnalysis) -> Range<usize> {
        analysis.scope(analysis.is_complete().then(|| analysis.decisions[self.shown].game))
    }

    pub fn panel(&self, analysis: &MatchAnalysis, game: &Game, players: &Players) -> Panel {
        let (mut panel, range) = (self.status(analysis, game, players), self.slider_range(analysis));
        let is_analysed = analysis.is_complete();
        panel.strip = Some(Strip::Slider {
            graph: is_analysed.then(|| analysis.graph(Some(analysis.decisions[self.shown].game), players)),
            shown: analysis.steps(range.start..self.shown).count(),
            count: analysis.steps(range).count(),
        });
        for button in
            [Button::PreviousMove, Button::NextMove].into_iter().chain(is_analysed.then_some(Button::NextError))
        {
            panel.add_button(button, self.target_of(button, analysis, players).is_some());
        }
        panel.add_button(if is_analysed { Button::FromHere } else { Button::Review }, true);
        panel
    }

    fn status(&self, analysis: &MatchAnalysis, game: &Game, players: &Players) -> Panel {
        let decision = &analysis.decisions[self.shown];
        let verdict = analysis.verdicts.get(self.shown).filter(|_| analysis.is_complete());
        let error = verdict.filter(|verdict| verdict.mark.is_some());
        let is_last = self.shown + 1 == analysis.scope(Some(decision.game)).end;
        let outcome = is_last.then(|| game.log().games().nth(decision.game)?.outcome).flatten();
        Panel {
            headline: Some(Phrase::Move { text: decision.choice().text() }),
            note: Some(Phrase::Digits { dice: decision.situation().dice, name: Some(players.name(decision.side())) }),
            detail: (error.map(|verdict| comment(decision, verdict, players)))
                .or(outcome.map(|outcome| outcome_words(outcome, players)))
                .or(decision.unrated.map(|reason| Phrase::Unrated { reason }))
                .or(verdict.map(|verdict| comment(decision, verdict, players))),
            is_warning: error.is_some(),
            ..Panel::default()
        }
    }
}

fn comment(decision: &ReviewedDecision, verdict: &Verdict, players: &Players) -> Phrase {
    let Hint { text, reason, .. } = &verdict.best;
    match (verdict.mark, *reason) {
        (Some(mark), reason) => Phrase::Error {
            name: players.name(decision.side()),
            mark,
            loss: verdict.loss,
            better: text.clone(),
            reason,
        },
        (None, Some(reason)) if decision.situation().dice.is_none() => Phrase::ThisMove { reason },
        _ if verdict.is_forced => Fixed::Forced.into(),
        _ if verdict.loss == 0.0 => Fixed::BestMove.into(),
        _ => Fixed::CloseEnough.into(),
    }
}
