//! The screen of the position editor, which also analyses its position.

mod draft;

use draft::Draft;
pub use draft::DraftChange;
use serde::{Deserialize, Serialize};

use super::choice_list::{ChoiceList, ChoiceListView, ChoiceMessage, Received, arrows_of};
use super::context::{Context, Navigation};
use super::effects::{Effects, RequestId};
use crate::board::{Area, Preferences, Snapshot, Table};
use crate::bot::Question;
use crate::coach::{Answer, PLIES};
use crate::error::{Fault, Result};
use crate::formats::attributes_of;
use crate::game::{Game, OptionMap, Options, Situation};
use crate::rules::{CHECKERS, Side};

pub struct Editor {
    draft: Draft,
    /// What the editor opened on, and what it shows now.
    first: Situation,
    shown: Situation,
    /// Worked out after each change, since checking the position starts a game.
    view: EditorView,
    /// The analysis of the position on show, until that is changed.
    choices: Option<ChoiceList>,
}

/// Places are given by their index among the board's labels.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum EditorMessage {
    /// Chooses the colour that a tap puts down, or with `None` the eraser.
    Brush(Option<Side>),
    Tap(usize),
    Erase(usize),
    Carry(usize, usize),
    Set(DraftChange),
    Clear,
    Undo,
    Play,
    /// Shows the analysis, or with false the tools again.
    Analyse(bool),
    Choices(ChoiceMessage),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditorView {
    pub brush: Option<Side>,
    #[cfg_attr(test, ts(type = "GameOptions"))]
    pub options: OptionMap,
    pub is_doubled: bool,
    /// Whether the score is one at which a game can be the Crawford game.
    pub may_be_crawford: bool,
    pub can_undo: bool,
    /// Whether no checker is on the board.
    pub is_bare: bool,
    pub advice: EditorAdvice,
    /// Why the position cannot be played.
    pub fault: Option<Fault>,
    /// A position that can be played, as a save and as the element's attributes.
    pub save: Option<String>,
    #[cfg_attr(test, ts(type = "Record<string, string> | null"))]
    pub attributes: Option<OptionMap>,
    pub list: Option<ChoiceListView>,
}

/// What the editor tells the player to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum EditorAdvice {
    /// All the checkers of the brush's colour are on the board.
    NoneLeft,
    /// A side has no checker on the board.
    IsEmpty,
    HowToEdit,
    HowToBegin,
    /// An analysis was asked for, and the side on roll has neither a roll nor the cube.
    NeedsRoll,
    NotAnalysed,
}

impl Editor {
    /// Starts from the turn that `game` is at.
    pub fn new(game: &Game) -> Self {
        let draft = Draft::of(game);
        let (shown, view) = describe(&draft, Some(Side::White), false);
        Self { draft, first: shown, shown, view, choices: None }
    }

    pub fn has_edits(&self) -> bool {
        self.shown != self.first
    }

    /// A game from the position, if it can be played.
    pub fn game(&self) -> Option<Game> {
        self.draft.start().game().ok()
    }

    pub fn has_cube(&self) -> bool {
        self.shown.rules.cube
    }

    pub fn view(&self) -> EditorView {
        EditorView { list: self.choices.as_ref().map(ChoiceList::view), ..self.view.clone() }
    }

    /// A table that shows the draft, whether or not it can be played.
    pub fn table(&self) -> Result<Table> {
        let game = Game::new(Options { variant: self.shown.rules.variant, ..Options::default() })?;
        let mut table = Table::new(game, None, Preferences::default());
        table.shown_instead = Some(Snapshot::at(&self.shown, 0));
        Ok(table)
    }

    pub fn update(&mut self, message: EditorMessage, context: &mut Context) -> Result<Option<Navigation>> {
        let (draft, mut brush, mut is_refused) = (&mut self.draft, self.view.brush, false);
        let area = |index| Area::all().nth(index);
        match message {
            EditorMessage::Play => return Ok(Some(Navigation::PlayEdited(draft.start()))),
            EditorMessage::Analyse(true) => return self.analyse(context).map(|()| None),
            EditorMessage::Analyse(false) => {}
            EditorMessage::Choices(message) => {
                self.choices.iter_mut().for_each(|choices| choices.update(message, context.effects));
                return self.draw(context).map(|()| None);
            }
            EditorMessage::Brush(chosen) => brush = chosen,
            EditorMessage::Tap(place) => is_refused = area(place).is_some_and(|area| !draft.touch(area, brush)),
            EditorMessage::Erase(place) => _ = area(place).map(|area| draft.touch(area, None)),
            EditorMessage::Carry(from, to) => {
                _ = area(from).zip(area(to)).map(|(from, to)| draft.carry(from, to, brush))
            }
            EditorMessage::Set(change) => draft.set(change),
            EditorMessage::Clear => draft.clear(),
            EditorMessage::Undo => draft.undo(),
        }
        (self.shown, self.view) = describe(draft, brush, is_refused);
        self.cancel_request(context.effects);
        self.choices = None;
        self.draw(context).map(|()| None)
    }

    pub fn analyse(&mut self, context: &mut Context) -> Result<()> {
        self.cancel_request(context.effects);
        let question = Question::of(&self.draft.start().game()?).ok();
        self.choices = question.map(|question| ChoiceList::new(question, None, PLIES, context.effects));
        self.view.advice = if question.is_some() { EditorAdvice::HowToEdit } else { EditorAdvice::NeedsRoll };
        Ok(())
    }

    pub fn awaits(&self, request: RequestId) -> bool {
        self.choices.as_ref().is_some_and(|choices| choices.awaits(request))
    }

    pub fn receive(&mut self, answer: Option<Answer>, context: &mut Context) -> Result<()> {
        if let Some(Received::Failure) = self.choices.as_mut().map(|choices| choices.receive(answer)) {
            self.choices.take_if(|choices| choices.best().is_none());
            self.view.advice = EditorAdvice::NotAnalysed;
        }
        self.draw(context)
    }

    pub fn cancel_request(&mut self, effects: &mut Effects) {
        self.choices.iter_mut().for_each(|choices| choices.cancel_request(effects));
    }

    /// Lays the table, with the arrows of the choice that is picked, or else of the best.
    fn draw(&self, Context { table, .. }: &mut Context) -> Result<()> {
        **table = self.table()?;
        if let Some(hint) = self.choices.as_ref().and_then(|choices| choices.picked().or(choices.best())) {
            table.arrows.extend(arrows_of(&self.shown.into(), hint)?);
        }
        Ok(())
    }
}

fn describe(draft: &Draft, brush: Option<Side>, is_refused: bool) -> (Situation, EditorView) {
    let (start, spare) = (draft.start(), Side::BOTH.map(|side| draft.spare(side)));
    let game = start.game();
    let advice = match spare {
        _ if is_refused && brush.is_some_and(|side| draft.spare(side) == 0) => EditorAdvice::NoneLeft,
        [CHECKERS, _] | [_, CHECKERS] => EditorAdvice::IsEmpty,
        [0, 0] => EditorAdvice::HowToBegin,
        _ => EditorAdvice::HowToEdit,
    };
    let view = EditorView {
        brush,
        options: draft.options.to_map(),
        is_doubled: draft.is_doubled,
        may_be_crawford: draft.crawford().is_some(),
        can_undo: draft.can_undo(),
        is_bare: spare == [CHECKERS; 2],
        advice,
        fault: game.as_ref().err().map(|error| error.fault().clone()),
        save: game.as_ref().ok().map(Game::save),
        attributes: game.is_ok().then(|| attributes_of(&start)),
        list: None,
    };
    (game.map_or(draft.unchecked_situation(), |game| game.situation()), view)
}
