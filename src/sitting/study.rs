//! The coach's verdicts on a match's finished games. They are kept, so a review that is cancelled can go on later.

use super::effects::{Outbox, Ticket};
use super::seats::Players;
use super::view::{Graph, Progress};
use crate::board::Stage;
use crate::bot::Question;
use crate::coach::{Answer, Rating, Request, Verdict};
use crate::game::{Game, TurnRecord};
use crate::notation::write_move;
use crate::rules::{BySide, Side};

/// A turn of a finished game.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Both count from 0.
    pub game: usize,
    pub number: usize,
    /// As its game began.
    pub score: BySide<u32>,
    pub turn: TurnRecord,
}

impl Moment {
    pub fn stage(&self) -> Stage {
        Stage::before(&self.turn, self.score, self.number)
    }
}

#[derive(Debug)]
pub struct Judged {
    pub moment: Moment,
    pub verdict: Verdict,
}

#[derive(Debug, Default)]
pub struct Study {
    /// In the order of play.
    pub judged: Vec<Judged>,
    asked: Option<(Ticket, Moment)>,
    /// The coach could not be loaded, and is not asked again until the player says so.
    pub has_failed: bool,
}

impl Study {
    /// Asks about the next turn, unless it already has. Gives whether every turn is judged.
    pub fn pursue(&mut self, game: &Game, outbox: &mut Outbox) -> bool {
        if self.asked.is_some() || self.has_failed {
            return false;
        }
        let Some(moment) = self.next(game) else { return true };
        let TurnRecord { side, before, dice, steps } = moment.turn;
        let question = Question::new(game.terms(), moment.score, side, before, dice);
        self.asked = Some((outbox.ask(Request::Verdict { question, played: write_move(&steps) }), moment));
        false
    }

    pub fn pause(&mut self, outbox: &mut Outbox) {
        if let Some((ticket, _)) = self.asked.take() {
            outbox.cancel(ticket);
        }
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.asked.is_some_and(|(asked, _)| asked == ticket)
    }

    /// Takes the answer that it awaits, or nothing if none could be had.
    pub fn receive(&mut self, answer: Option<Answer>) {
        match (self.asked.take(), answer) {
            (Some((_, moment)), Some(Answer::Verdict { verdict })) => self.judged.push(Judged { moment, verdict }),
            _ => self.has_failed = true,
        }
    }

    pub fn progress(&self, game: &Game) -> Progress {
        let finished = game.log().games().filter(|record| record.outcome.is_some());
        let turns: usize = finished.map(|record| record.turns_played).sum();
        Progress { share: self.judged.len() as f32 / turns.max(1) as f32, has_failed: self.has_failed }
    }

    /// The indices of one game's turns among those judged, or with no game of them all.
    pub fn scope(&self, game: Option<usize>) -> std::ops::Range<usize> {
        let before = |game: usize| self.judged.partition_point(|judged| judged.moment.game < game);
        game.map_or(0..self.judged.len(), |game| before(game)..before(game.saturating_add(1)))
    }

    pub fn rating(&self, game: Option<usize>, side: Side) -> Rating {
        let mut rating = Rating::default();
        for Judged { verdict, .. } in self.judged[self.scope(game)].iter().filter(|each| each.moment.turn.side == side)
        {
            rating.add(verdict.loss, verdict.luck, verdict.is_forced);
        }
        rating
    }

    /// The near player's.
    pub fn graph(&self, game: Option<usize>, players: &Players) -> Graph {
        let judged = &self.judged[self.scope(game)];
        let chance = |Judged { moment, verdict }: &Judged| match moment.turn.side == players.side {
            true => verdict.win,
            false => 1.0 - verdict.win,
        };
        Graph {
            name: players.name(players.side),
            chances: judged.iter().map(chance).collect(),
            errors: (0..judged.len()).filter(|&index| judged[index].verdict.mark.is_some()).collect(),
        }
    }

    fn next(&self, game: &Game) -> Option<Moment> {
        let mut number = self.judged.len();
        for (index, record) in game.log().games().take_while(|record| record.outcome.is_some()).enumerate() {
            match number.checked_sub(record.turns_played) {
                Some(further) => number = further,
                None => {
                    return Some(Moment {
                        game: index,
                        number,
                        score: record.score,
                        turn: record.turns().nth(number)?,
                    });
                }
            }
        }
        None
    }
}
