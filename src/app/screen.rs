//! The screens, and what they all answer to. Each call is passed on to the screen on show.

use serde::Serialize;

use super::context::{Context, Navigation};
use super::diagram::Diagram;
use super::editor::Editor;
use super::effects::{Effects, RequestId};
use super::panel::Button;
use super::play::Play;
use super::problem::{Problem, Source};
use super::review::{MatchAnalysis, Review};
use super::{lesson, narration, welcome};
use crate::board::Event;
use crate::coach::{Answer, Lesson};
use crate::error::Result;

pub enum Screen {
    Welcome,
    Play(Play),
    Lesson(Lesson),
    Problem(Problem),
    Review(Review),
    Diagram(Diagram),
    Editor(Editor),
}

/// The screen by name, for the page's layout and styles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ScreenName {
    Welcome,
    Play,
    Lesson,
    Problem,
    Review,
    Diagram,
    Editor,
}

impl Screen {
    pub fn name(&self) -> ScreenName {
        match self {
            Self::Welcome => ScreenName::Welcome,
            Self::Play(_) => ScreenName::Play,
            Self::Lesson(_) => ScreenName::Lesson,
            Self::Problem(_) => ScreenName::Problem,
            Self::Review(_) => ScreenName::Review,
            Self::Diagram(_) => ScreenName::Diagram,
            Self::Editor(_) => ScreenName::Editor,
        }
    }

    pub fn review(&self) -> Option<&Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }

    /// The index of the review's decision that is being practised, if one is.
    pub fn practised(&self) -> Option<usize> {
        match *self {
            Self::Play(Play { practised, .. }) => practised,
            Self::Problem(Problem { source: Source::Review(decision), .. }) => Some(decision),
            _ => None,
        }
    }

    /// Whether the screen must close if the match in play is swapped for another.
    pub fn depends_on_match(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Review(_)) || self.practised().is_some()
    }

    pub fn has_edits(&self) -> bool {
        matches!(self, Self::Editor(editor) if editor.has_edits())
    }

    pub fn press(
        &mut self,
        button: Button,
        analysis: &MatchAnalysis,
        context: &mut Context,
    ) -> Result<Option<Navigation>> {
        match self {
            Self::Welcome => Ok(welcome::press(button)),
            Self::Play(play) => play.press(button, context),
            Self::Lesson(shown) => lesson::press(*shown, button, context),
            Self::Problem(problem) => problem.press(button, context),
            Self::Review(review) => review.press(button, analysis, context),
            Self::Diagram(_) | Self::Editor(_) => Ok(None),
        }
    }

    /// Acts on what has just happened on the table.
    pub fn follow(&mut self, events: &[Event], context: &mut Context) -> Result<()> {
        if matches!(self, Self::Play(_) | Self::Lesson(_) | Self::Problem(_)) {
            events.iter().for_each(|&event| narration::narrate(event, context));
        }
        match self {
            Self::Play(play) => play.follow(events, context)?,
            Self::Lesson(shown) => lesson::follow(*shown, events, context),
            Self::Problem(problem) => problem.follow(events, context),
            _ => {}
        }
        Ok(())
    }

    /// Takes the bot's answer if the screen awaits it.
    pub fn receive(
        &mut self,
        id: RequestId,
        answer: Option<Answer>,
        analysis: &mut MatchAnalysis,
        context: &mut Context,
    ) -> Result<()> {
        match self {
            Self::Play(play) => play.receive(id, answer, context),
            Self::Problem(problem) if problem.awaits(id) => problem.receive(answer, context),
            Self::Review(review) if review.awaits(id) => review.receive(answer, analysis, context),
            Self::Editor(editor) if editor.awaits(id) => editor.receive(answer, context),
            _ => Ok(()),
        }
    }

    pub fn cancel_requests(&mut self, effects: &mut Effects) {
        match self {
            Self::Play(play) => play.cancel_requests(effects),
            Self::Problem(problem) => problem.cancel_request(effects),
            Self::Review(review) => review.cancel_request(effects),
            Self::Editor(editor) => editor.cancel_request(effects),
            _ => {}
        }
    }
}
