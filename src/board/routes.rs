//! Where a person's checkers can go, and by which steps.

use super::{Table, Xy};
use crate::rules::{Point, PointSet, Step, Turn};

impl Table {
    /// Returns the current turn if a person at this table is to play it.
    pub(super) fn persons_turn(&self) -> Option<Turn> {
        self.game.turn().copied().filter(|_| !self.is_opponents_turn() && self.shown_instead.is_none())
    }

    /// Returns one route to each point that the checker on `from` can reach. It prefers the fewest steps, then the die
    /// that the player tapped, then no hit on the way, then the larger die first.
    pub(super) fn routes(&self, from: Point) -> Vec<Vec<Step>> {
        let Some(turn) = self.persons_turn() else { return Vec::new() };
        let cost = |route: &[Step]| {
            let hits_on_the_way = route[..route.len() - 1].iter().any(|step| step.hit);
            (route.len(), self.input.preferred_die.is_some_and(|die| die != route[0].die), hits_on_the_way)
        };
        let mut routes: Vec<Vec<Step>> = Vec::new();
        for (last, after) in turn.trips(from) {
            let route = after.steps()[turn.steps().len()..].to_vec();
            match routes.iter_mut().find(|known| route_end(known) == last.to) {
                Some(known) if cost(&route) < cost(known) => *known = route,
                Some(_) => {}
                None => routes.push(route),
            }
        }
        routes
    }

    /// The places whose top checker a person can move now.
    pub(super) fn movable(&self) -> PointSet {
        self.persons_turn().iter().flat_map(|turn| turn.continuations()).map(|(step, _)| step.from).collect()
    }

    /// Moves the checker on `from` to `to`. Returns false if it has no route there.
    pub(super) fn move_checker(&mut self, from: Point, to: Point, dropped: Option<Xy>) -> bool {
        let route = self.routes(from).into_iter().find(|route| route_end(route) == to);
        route.is_some_and(|route| self.make_steps(&route, dropped).is_ok())
    }
}

pub(super) fn route_end(route: &[Step]) -> Point {
    route.last().map_or(Point::OFF, |step| step.to)
}
