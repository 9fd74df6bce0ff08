//! All that the page draws at one moment. The view has no words, and the page needs no rule to draw it.

use serde::Serialize;

use super::editor::EditorView;
use super::panel::{Button, Panel};
use super::play::facing::{self, FacingView};
use super::play::{guidance, read_only_panel};
use super::review::{AnalysisProgress, ReviewDetails, ReviewPlace};
use super::screen::{Screen, ScreenName};
use super::state::App;
use super::talk::Remark;
use super::{lesson, welcome};
use crate::board::{Layout, Prompt, Scene};
use crate::game::State;
use crate::library::{Name, RunningScore, Seat};
use crate::rules::{Side, Variant};

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    pub screen: ScreenName,
    pub is_practice: bool,
    pub is_guided: bool,
    /// Whether the element is there to show one thing, with no menu and no match to go back to.
    pub is_alone: bool,
    /// Whether closing the page would lose edits, or play that storage has refused.
    pub has_unsaved_work: bool,
    /// The ID of the stored match that is on the board, if one is.
    pub match_id: Option<String>,
    /// The name of a remote match's keys.
    pub address: Option<String>,
    pub variant: Variant,
    pub match_to: u8,
    pub is_crawford: bool,
    /// Whether the match has the cube.
    pub is_tournament: bool,
    #[cfg_attr(test, ts(type = "Players[\"opponent\"]"))]
    pub opponent: Seat,
    /// The near player, and then the far one.
    pub cards: [PlayerCard; 2],
    pub panel: Panel,
    pub facing: Option<FacingView>,
    /// How the two players stand, on the first screen and as their match begins.
    pub running_score: Option<RunningScore>,
    /// What the regular has just said.
    pub remark: Option<Remark>,
    /// How far the analysis has got, while the player waits for it.
    pub progress: Option<AnalysisProgress>,
    pub review_place: Option<ReviewPlace>,
    pub review_details: Option<ReviewDetails>,
    pub editor: Option<EditorView>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerCard {
    pub side: Side,
    pub name: Name,
    pub pips: u16,
    pub score: u32,
    pub is_on_turn: bool,
}

impl App {
    pub fn view(&self) -> View {
        let (current, players) = (&self.matches.current, self.players());
        let (table, rules) = (self.table().view(), self.table().game().rules());
        let is_anyones_turn = self.screen.name() != ScreenName::Welcome
            && !matches!(table.prompt, Prompt::Opening | Prompt::Tie | Prompt::AwaitingLink | Prompt::Over);
        let card = |side| PlayerCard {
            side,
            name: players.name(side),
            pips: table.pips[side],
            score: table.match_score.score[side],
            is_on_turn: is_anyones_turn && table.side == side,
        };
        View {
            screen: self.screen.name(),
            is_practice: self.screen.practised().is_some(),
            is_guided: self.is_guided(),
            is_alone: self.is_alone,
            has_unsaved_work: current.has_unsaved_play() || self.screen.has_edits(),
            match_id: (self.shows_match() && current.target.is_stored()).then(|| current.target.id.clone()),
            address: current.info.address().filter(|_| !self.returns_to_welcome).map(String::from),
            variant: rules.variant,
            match_to: rules.length,
            is_crawford: table.match_score.is_crawford,
            is_tournament: if let Screen::Editor(editor) = &self.screen { editor.has_cube() } else { rules.cube },
            opponent: players.opponent,
            cards: players.sides().map(card),
            panel: self.panel(),
            facing: self.is_facing().then(|| FacingView::of(self.table())),
            running_score: self.is_before_match().then(|| self.journal.running_score(players)).flatten(),
            remark: current.talk.on_show().filter(|_| self.talks()),
            progress: current.awaits_analysis.then(|| current.analysis.progress()),
            review_place: self
                .screen
                .review()
                .map(|review| review.place(&current.analysis, &current.info.notes, &self.authors_turns)),
            review_details: self.screen.review().and_then(|review| review.details(&current.analysis)),
            editor: if let Screen::Editor(editor) = &self.screen { Some(editor.view()) } else { None },
        }
    }

    /// Whether a match is about to begin, or has not yet had a turn from both sides.
    fn is_before_match(&self) -> bool {
        let game = self.table().game();
        let has_just_begun = game.current().turns_played < 2 && game.score() == Default::default();
        match self.screen {
            Screen::Welcome => true,
            Screen::Play(_) => self.side_table.is_none() && has_just_begun,
            _ => false,
        }
    }

    pub(super) fn panel(&self) -> Panel {
        let (table, players) = (self.table(), self.players());
        let mut panel = match &self.screen {
            Screen::Welcome => {
                welcome::panel(table.game().rules().variant, players, &self.journal, (self.clock.today)())
            }
            Screen::Play(_) if table.is_read_only => {
                read_only_panel(table.game(), players, self.matches.current.can_review())
            }
            Screen::Play(play) => play.panel(table, players),
            Screen::Lesson(shown) => lesson::panel(*shown, table),
            Screen::Problem(problem) => problem.panel(&table.view(), &self.journal),
            Screen::Review(review) => review.panel(&self.matches.current.analysis, table.game(), players),
            Screen::Diagram(diagram) => diagram.panel(table.game()),
            Screen::Editor(_) => Panel::default(),
        };
        if self.is_guided() {
            guidance::explain_more(&mut panel, table.game(), self.settings);
            guidance::offer_next_guided_game(&mut panel);
        }
        if self.is_without_hints() {
            panel.buttons.retain(|it| it.button != Button::Hint);
        }
        if self.has_two_people() && self.is_before_match() {
            facing::offer(&mut panel, self.settings);
        }
        self.warning.iter().for_each(|warning| panel.warn(warning.clone()));
        panel
    }

    /// What to paint on the board.
    pub fn scene(&self, layout: &Layout) -> Scene {
        let (table, scene) = (self.table(), self.table().scene(layout));
        // The coach names points by their numbers.
        let is_coached = match &self.screen {
            Screen::Play(play) => play.shows_advice() || !table.arrows.is_empty(),
            Screen::Welcome => false,
            _ => true,
        };
        let shows_direction = match self.screen {
            Screen::Lesson(lesson) => lesson.shows_direction(),
            _ => self.is_guided() && guidance::shows_direction(table.game()) && table.arrows.is_empty(),
        };
        Scene {
            numbering: scene.numbering.filter(|_| is_coached || self.settings().numbers),
            way: shows_direction.then_some(self.players().side),
            upside_down_for: self.is_facing().then_some(!self.players().side),
            ..scene
        }
    }

    /// The element's `state`. On the first screen it is the last match's, and in a replay that of the turn on show.
    pub fn state(&self) -> State {
        match self.screen {
            Screen::Welcome => self.matches.current.game().state(),
            Screen::Review(_) if self.is_alone => self.turn_on_show().as_ref().unwrap_or(self.table().game()).state(),
            _ => self.table().game().state(),
        }
    }
}
