//! Opens the screens on which the player studies: lessons, the review, problems, and the analysis of a position.

use super::attributes::start_of;
use super::effects::{AppNotice, Effect};
use super::lesson;
use super::open_match::OpenMatch;
use super::play::Play;
use super::problem::{Problem, Source};
use super::review::Review;
use super::screen::Screen;
use super::state::App;
use crate::coach::{Drill, Lesson};
use crate::error::Result;
use crate::game::{Choice, Game, Options};
use crate::library::{Players, Seat};
use crate::rules::{Side, Variant};

impl App {
    pub(super) fn open_lesson(&mut self, shown: Lesson) -> Result<()> {
        self.open_screen(Screen::Lesson(shown), Some((shown.game()?, Players::two_people())));
        self.effects.announce(lesson::introduction(shown));
        Ok(())
    }

    pub(super) fn open_review(&mut self, decision: usize) -> Result<()> {
        let current = &mut self.matches.current;
        current.load_analysis(&mut self.effects);
        if decision >= current.analysis.decisions.len() {
            return Ok(());
        }
        let players = current.info.players.clone();
        let side = current.near_in_review.filter(|_| players.opponent == Seat::Person).unwrap_or(players.side);
        let side_game = (current.game().clone(), Players { side, ..players });
        let filter = self.screen.review().map_or(self.review_filter, |review| review.filter);
        self.open_screen(Screen::Review(Review::new(filter)), Some(side_game));
        match self.parts() {
            (Screen::Review(review), mut context, analysis) => review.show(decision, analysis, &mut context),
            _ => Ok(()),
        }
    }

    /// The player takes the side that had to decide, even if that was the computer's.
    pub(super) fn open_practice(&mut self, index: usize) -> Result<()> {
        let OpenMatch { analysis, info, table, .. } = &self.matches.current;
        let Some((decision, verdict)) = analysis.decisions.get(index).zip(analysis.verdicts.get(index)) else {
            return Ok(());
        };
        let game = Game::at(&decision.situation(), table.game().dice().is_manual && !info.is_from_file)?;
        let players = info.players.clone().without_friend();
        let players = if players.computer().is_some() { players.seated_as(decision.side()) } else { players };
        let screen = match verdict.is_forced {
            true => Screen::Play(Play::practice(index)),
            false => Screen::Problem(Problem::new(Source::Review(index), decision.question(), game.clone())),
        };
        self.open_screen(screen, Some((game, players)));
        Ok(())
    }

    pub(super) fn play_on(&mut self, decision: usize, choice: Option<Choice>) -> Result<()> {
        self.screen = Screen::Play(Play::practice(decision));
        let table = self.parts().1.table;
        match choice {
            Some(Choice::Cube(action)) => table.decide(action),
            _ if table.game().turn().is_some() => table.confirm(),
            _ => Ok(()),
        }
    }

    pub(super) fn open_daily_problem(&mut self, variant: Variant, source: Source) -> Result<()> {
        let set_up = Game::new(Options { variant, first: Some(Side::White), ..Options::default() })?;
        let problem = Problem::awaited(source, variant);
        self.open_screen(Screen::Problem(problem), Some((set_up, Players::two_people())));
        if let (Screen::Problem(problem), mut context, _) = self.parts() {
            problem.start_over(&mut context);
        }
        Ok(())
    }

    pub(super) fn open_next_mistake(&mut self, variant: Variant) -> Result<()> {
        let today = (self.clock.today)();
        let Some(situation) = self.journal.mistakes.next_due(variant, today) else { return Ok(()) };
        let game = Game::at(&situation, false)?;
        let (problem, side) = (Problem::new(Source::Mistakes(today), situation.into(), game.clone()), game.decider());
        self.open_screen(Screen::Problem(problem), Some((game, Players::two_people().seated_as(side))));
        Ok(())
    }

    pub(super) fn open_drill(&mut self, drill: Drill) -> Result<()> {
        let Some((&(question, side), later)) = drill.split_first() else { return Ok(()) };
        let game = Game::at(&question.checked()?.situation_for(side), false)?;
        let problem = Problem::in_drill(question, game.clone(), later.into());
        self.open_screen(Screen::Problem(problem), Some((game, Players::two_people().seated_as(side))));
        Ok(())
    }

    /// Analyses the position that the attributes describe, or else the turn on show. The match in play stays as it is.
    pub(super) fn analyse_position(&mut self, attributes: Option<&[(String, String)]>) -> Result<()> {
        match attributes.map(|attributes| start_of(attributes)?.game()).transpose()? {
            Some(game) => self.edit(&game, game.decider())?,
            None => self.open_editor()?,
        }
        self.effects.push(Effect::CloseDialogs);
        self.effects.push(Effect::Dismiss { about: Some(AppNotice::PastedPosition) });
        match self.parts() {
            (Screen::Editor(editor), mut context, _) => editor.analyse(&mut context),
            _ => Ok(()),
        }
    }
}
