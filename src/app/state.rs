//! The app's state, and what follows in it from each change on the table.

use super::attributes::{Attributes, ElementMode};
use super::clock::Clock;
use super::context::Context;
use super::diagram::{self, Diagram};
use super::editor::Editor;
use super::effects::{Effect, Effects};
use super::matches::Matches;
use super::new_match::MatchForm;
use super::phrase::{Fixed, Phrase};
use super::play::{self, Play};
use super::problem::{Problem, Source};
use super::review::{MatchAnalysis, ReviewFilter};
use super::screen::{Screen, ScreenName};
use super::settings::Settings;
use crate::board::{Corner, Event, Layout, Table, Xy};
use crate::error::BadAttribute;
use crate::error::Result;
use crate::game::{Game, Situation, TurnId};
use crate::library::{Journal, Players, Seat};
use crate::rules::Side;

pub struct App {
    pub(super) screen: Screen,
    /// The table of every screen but that of the match in play, with those who sit at it.
    pub(super) side_table: Option<(Table, Players)>,
    pub(super) matches: Matches,
    /// The form for a new match. It outlives its dialog, until a match is started.
    pub(super) form: Option<MatchForm>,
    /// How the last review was shown, for the next to start with.
    pub(super) review_filter: ReviewFilter,
    /// Whether the element is there to show one thing, with no menu and no match to go back to.
    pub(super) is_alone: bool,
    /// The turns on which a replay's page has comments of its own, in order.
    pub(super) authors_turns: Vec<TurnId>,
    /// The game attributes as one text, under which the page's match is stored. Empty if there are none.
    pub(super) signature: String,
    /// True until the player starts or opens a match. Meanwhile every screen goes back to the first screen.
    pub(super) returns_to_welcome: bool,
    pub(super) settings: Settings,
    pub(super) journal: Journal,
    /// Why the last thing that the player tried came to nothing.
    pub(super) warning: Option<Phrase>,
    pub(super) effects: Effects,
    pub(super) layout: Layout,
    pub(super) clock: Clock,
}

impl App {
    pub fn new(attributes: Attributes, clock: Clock) -> std::result::Result<Self, BadAttribute> {
        let Attributes { start, players, mode, answer, signature } = attributes;
        let matches = Matches::new(&start, &players, clock).map_err(BadAttribute::named("position"))?;
        let mut app = Self {
            screen: Screen::Play(Play::default()),
            side_table: None,
            matches,
            form: None,
            review_filter: ReviewFilter::default(),
            is_alone: mode != ElementMode::Play,
            authors_turns: Vec::new(),
            signature,
            returns_to_welcome: false,
            settings: Settings::default(),
            journal: Journal::default(),
            warning: None,
            effects: Effects::default(),
            layout: Layout::fit(Xy::default(), Corner::default(), Side::White),
            clock,
        };
        if mode == ElementMode::Play {
            return Ok(app);
        }
        if mode == ElementMode::Daily {
            let source = Source::DailyQuiz((clock.today)());
            app.open_daily_problem(start.options.variant, source).map_err(BadAttribute::named("variant"))?;
            return Ok(app);
        }
        let game = diagram::game(start).map_err(BadAttribute::named("position"))?;
        let answer = answer.map(|text| diagram::read_answer(&game, &text));
        let answer = answer.transpose().map_err(BadAttribute::named("answer"))?;
        if mode == ElementMode::Quiz {
            let problem = Problem::by_author(&game, answer).map_err(BadAttribute::named("roll"))?;
            let players = Players::two_people().seated_as(game.decider());
            app.set_screen(Screen::Problem(problem), Some((game, players)));
        } else {
            let players = Players::two_people().seated_as(players.side);
            app.set_screen(Screen::Diagram(Diagram::new(answer)), Some((game, players)));
            diagram::show(app.parts().1.table, answer);
        }
        if mode == ElementMode::Editor {
            app.open_editor().map_err(BadAttribute::named("position"))?;
        }
        Ok(app)
    }

    pub fn signature(&self) -> &str {
        &self.signature
    }

    /// Lays the board out in a room of this size, with the near player's home in the given corner.
    pub fn fit(&mut self, room: Xy, home: Corner) -> Layout {
        // Face to face, each home must be at its own player's edge.
        let home = Corner { top: home.top && !self.is_facing(), ..home };
        self.layout = Layout::fit(room, home, self.players().side);
        self.layout
    }

    /// The table on show.
    pub fn table(&self) -> &Table {
        self.side_table.as_ref().map_or(&self.matches.current.table, |(table, _)| table)
    }

    /// Who sits at the table on show.
    pub fn players(&self) -> &Players {
        self.side_table.as_ref().map_or(&self.matches.current.info.players, |(_, players)| players)
    }

    /// Whether the screen is the match in play or its review.
    pub(super) fn shows_match(&self) -> bool {
        self.side_table.is_none() || self.screen.review().is_some()
    }

    /// A game that starts at the turn on show. `None` if nothing can be played from it, as at the end of a game.
    pub(super) fn turn_on_show(&self) -> Option<Game> {
        let game = self.table().game();
        let situation = match &self.screen {
            Screen::Editor(editor) => return editor.game(),
            Screen::Review(review) => self.matches.current.analysis.decisions[review.shown].situation(),
            _ if game.current().outcome.is_some() => return None,
            _ => Situation { dice: game.situation().dice.or(game.preset_roll()), ..game.situation() },
        };
        Game::at(&situation, false).ok()
    }

    pub(super) fn is_guided(&self) -> bool {
        self.matches.current.info.is_guided && self.side_table.is_none()
    }

    /// The settings in force. A guided game has its own, and a match without hints has no tutor.
    pub(super) fn settings(&self) -> Settings {
        let tutor = self.settings.tutor && self.table().game().remote_dice().is_none() && !self.is_without_hints();
        if self.is_guided() { play::guidance::settings(self.settings) } else { Settings { tutor, ..self.settings } }
    }

    /// Whether the screen is a match between two people at this device.
    pub(super) fn has_two_people(&self) -> bool {
        self.side_table.is_none() && self.players().opponent == Seat::Person
    }

    pub(super) fn is_facing(&self) -> bool {
        self.has_two_people() && self.settings.facing
    }

    pub(super) fn is_without_hints(&self) -> bool {
        self.has_two_people() && !self.settings.hints_for_two
    }

    /// Whether a regular's remarks are heard, which they are only in the match in play.
    pub(super) fn talks(&self) -> bool {
        self.side_table.is_none() && self.settings().talk
    }

    /// The screen, what it works with, and the analysis of the match in play.
    pub(super) fn parts(&mut self) -> (&mut Screen, Context<'_>, &mut MatchAnalysis) {
        let (settings, current) = (self.settings(), &mut self.matches.current);
        let (table, players) = match &mut self.side_table {
            Some((table, players)) => (table, &*players),
            None => (&mut current.table, &current.info.players),
        };
        let (journal, effects, warning) = (&mut self.journal, &mut self.effects, &mut self.warning);
        (&mut self.screen, Context { table, players, settings, journal, effects, warning }, &mut current.analysis)
    }

    /// Shows `screen`: with the match in play, or with another game and its players on the side table.
    pub(super) fn set_screen(&mut self, screen: Screen, side_game: Option<(Game, Players)>) {
        self.screen.cancel_requests(&mut self.effects);
        self.review_filter = self.screen.review().map_or(self.review_filter, |review| review.filter);
        let preferences = self.settings.preferences(screen.name() == ScreenName::Play);
        self.screen = screen;
        self.side_table = side_game.map(|(game, players)| (Table::new(game, players.far_side(), preferences), players));
        let current = &mut self.matches.current;
        if self.side_table.is_none() {
            current.table = Table::new(current.game().clone(), current.info.players.far_side(), preferences);
        }
        (current.awaits_analysis, self.warning) = (false, None);
    }

    pub(super) fn open_screen(&mut self, screen: Screen, side_game: Option<(Game, Players)>) {
        self.set_screen(screen, side_game);
        self.effects.push(Effect::CloseDialogs);
    }

    /// Opens the editor on the turn on show, unless it is open already.
    pub(super) fn open_editor(&mut self) -> Result<()> {
        if self.screen.name() == ScreenName::Editor {
            return Ok(());
        }
        let game = self.turn_on_show().map_or_else(|| Game::new(Default::default()), Ok)?;
        self.edit(&game, self.players().side)
    }

    /// Opens the editor on the turn that `game` is at, with `near` as the near side.
    pub(super) fn edit(&mut self, game: &Game, near: Side) -> Result<()> {
        let editor = Editor::new(game);
        let table = editor.table()?;
        self.set_screen(Screen::Editor(editor), None);
        self.side_table = Some((table, Players::two_people().seated_as(near)));
        Ok(())
    }

    /// Lets the screen and the match act on what has happened on the table, until nothing more does.
    pub(super) fn follow_table(&mut self) -> Result<()> {
        let preferences = self.settings().preferences(self.screen.name() == ScreenName::Play);
        self.matches.current.table.is_read_only = self.matches.current.is_read_only();
        loop {
            let (screen, mut context, _) = self.parts();
            context.table.preferences = preferences;
            let events = context.table.take_events();
            // A refused move is forgotten at the next change. That the bot is missing, or has refused an offer, still holds.
            if events.iter().any(Event::is_change) {
                context.warning.take_if(|it| !matches!(it.fixed(), Some(Fixed::NetFailed | Fixed::OfferRefused)));
            }
            screen.follow(&events, &mut context)?;
            if events.is_empty() {
                break;
            }
            if self.side_table.is_none() {
                let (talks, current) = (self.talks(), &mut self.matches.current);
                current.follow(&events, (self.clock.now)(), &mut self.journal, &mut self.effects);
                let remark = current.talk.follow(&events, &current.table, &current.info, &self.journal);
                self.effects.announce(remark.filter(|_| talks).map(|remark| Phrase::Remark { remark }));
            }
        }
        self.matches.go_on_analysing(&mut self.journal, &mut self.effects);
        if let Some(journal) = self.journal.take_unsaved() {
            self.effects.push(Effect::SaveJournal { journal });
        }
        Ok(())
    }
}
