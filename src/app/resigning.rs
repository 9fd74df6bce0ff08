//! Resigning at the table: who may, at what prices, and an offer that the computer has yet to answer.

use serde::Serialize;

use super::context::Context;
use super::effects::{Effect, Outbox, Ticket};
use super::phrase::Fixed;
use super::{Activity, App};
use crate::board::Event;
use crate::coach::{Answer, Request};
use crate::error::Result;
use crate::game::Game;
use crate::library::Seat;
use crate::rules::{CubeAction, ResignationPrices, Side};

/// What a person can give the game up for. The points are those that the other side would score.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Resignation {
    pub side: Side,
    /// The usual price, which cannot be refused.
    pub points: u8,
    /// The usual price, and the others that are open and would leave the match at another score, from the lowest.
    pub prices: Vec<u8>,
    /// Whether the computer decides on another price. Two people at one table have agreed on it.
    pub can_be_refused: bool,
}

/// A resignation below the usual price, which the computer is weighing.
#[derive(Clone, Copy, Debug)]
pub struct ResignationOffer {
    pub ticket: Ticket,
    side: Side,
    /// The price before the cube.
    points: u8,
}

impl Resignation {
    fn of(game: &Game, side: Side, opponent: Seat) -> Self {
        let ResignationPrices { least, usual, most } = match is_doubled(game, side) {
            true => ResignationPrices { least: 1, usual: 1, most: 1 },
            false => game.resignation_prices(side),
        };
        let open = match opponent {
            Seat::Person => least..=most,
            Seat::Computer(_) => least..=usual,
            Seat::Remote => usual..=usual,
        };
        let cube = cube_value(game);
        let wins_the_match = |points: u8| game.wins_the_match_with(!side, (points * cube).into());
        let matters =
            |&points: &u8| points == usual || !wins_the_match(if points < usual { points } else { points - 1 });
        let prices = open.filter(matters).map(|points| points * cube).collect();
        Self { side, points: usual * cube, prices, can_be_refused: opponent != Seat::Person }
    }
}

impl App {
    /// The resignations on offer: one for each person who may resign now.
    pub(super) fn resignations(&self) -> Vec<Resignation> {
        let (game, players) = (self.table().game(), self.players());
        // Distant players speak in turn, or their messages would cross.
        let must_wait = game.remote_dice().is_some() && game.awaited() != players.side;
        let is_playing = matches!(self.activity, Activity::Play(_)) && game.current().outcome.is_none() && !must_wait;
        let resigners = players.sides().into_iter().filter(|&side| is_playing && players.seat(side) == Seat::Person);
        resigners.map(|side| Resignation::of(game, side, players.seat(!side))).collect()
    }

    /// Gives up the game for one of a [`Resignation`]'s prices, or else for the usual one.
    pub fn resign(&mut self, side: Side, price: Option<u8>) -> Result<()> {
        self.outbox.push(Effect::CloseDialogs);
        let resignation = self.resignations().into_iter().find(|resignation| resignation.side == side);
        self.act(|app| {
            let (Some(resignation), (Activity::Play(play), context, _)) = (resignation, app.parts()) else {
                return Ok(());
            };
            let (price, game) = (price.unwrap_or(resignation.points), context.table.game());
            let points = price / cube_value(game);
            if !resignation.prices.contains(&price) {
                Ok(())
            } else if is_doubled(game, side) {
                context.table.decide(CubeAction::Drop)
            } else if price != resignation.points && resignation.can_be_refused {
                let (question, mover_resigns) = (game.situation().into(), side == game.side());
                ResignationOffer::withdraw(&mut play.offer, context.outbox);
                let ticket = context.outbox.ask(Request::Resignation { question, mover_resigns, points });
                play.offer = Some(ResignationOffer { ticket, side, points });
                Ok(())
            } else {
                context.table.resign(side, points)
            }
        })
    }
}

impl ResignationOffer {
    /// Whether the resigner has just played on, or the game has ended or changed its stake.
    pub fn lapses_at(&self, event: &Event, game: &Game) -> bool {
        match event {
            Event::Roll => game.side() == self.side,
            Event::Move => game.side() != self.side,
            _ => matches!(event, Event::Cube | Event::GameOver),
        }
    }

    pub fn withdraw(offer: &mut Option<Self>, outbox: &mut Outbox) {
        if let Some(offer) = offer.take() {
            outbox.cancel(offer.ticket);
        }
    }

    /// Takes the computer's answer, or nothing if none could be had.
    pub fn receive(self, answer: Option<Answer>, context: &mut Context) -> Result<()> {
        match answer {
            Some(Answer::Resignation { is_accepted: true }) => return context.table.resign(self.side, self.points),
            Some(_) => context.complain(Fixed::OfferRefused.into()),
            None => context.complain(Fixed::NetFailed.into()),
        }
        Ok(())
    }
}

/// A side that has been doubled gives up by dropping, which never costs more.
fn is_doubled(game: &Game, side: Side) -> bool {
    game.is_offered() && game.decider() == side
}

fn cube_value(game: &Game) -> u8 {
    game.cube().map_or(1, |cube| cube.value)
}
