//! What is going on at the table.

use super::editor::Editing;
use super::effects::Outbox;
use super::play::Play;
use super::quiz::{Quiz, Source};
use super::review::Review;
use super::view::{Caption, Mode};
use crate::coach::Lesson;

#[expect(clippy::large_enum_variant, reason = "a sitting has only one")]
pub enum Activity {
    Welcome,
    Play(Play),
    Lesson(Lesson),
    Quiz(Quiz),
    Review(Review),
    Diagram,
    Editor(Editing),
}

impl Activity {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Welcome => Mode::Welcome,
            Self::Play(_) => Mode::Play,
            Self::Lesson(_) => Mode::Lesson,
            Self::Quiz(_) => Mode::Quiz,
            Self::Review(_) => Mode::Review,
            Self::Diagram => Mode::Diagram,
            Self::Editor(_) => Mode::Editor,
        }
    }

    pub fn caption(&self) -> Caption {
        match self {
            _ if self.practised().is_some() => Caption::Practice,
            Self::Welcome | Self::Play(_) | Self::Diagram => Caption::Match,
            Self::Editor(_) => Caption::Editor,
            Self::Lesson(_) => Caption::Lesson,
            Self::Quiz(_) => Caption::Problem,
            Self::Review(_) => Caption::Review,
        }
    }

    pub fn review(&self) -> Option<&Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }

    /// The turn of the review from which it is practice, if it is.
    pub fn practised(&self) -> Option<usize> {
        match *self {
            Self::Play(Play { practised, .. }) => practised,
            Self::Quiz(Quiz { source: Source::Review(turn), .. }) => Some(turn),
            _ => None,
        }
    }

    /// Whether it must end if the match is swapped for another.
    pub fn rests_on_match(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Review(_)) || self.practised().is_some()
    }

    /// Withdraws what it has asked of the worker.
    pub fn close(&mut self, outbox: &mut Outbox) {
        match self {
            Self::Play(play) => play.close(outbox),
            Self::Quiz(quiz) => quiz.close(outbox),
            Self::Review(review) => review.close(outbox),
            _ => {}
        }
    }
}
