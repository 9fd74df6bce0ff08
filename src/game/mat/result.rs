//! Ends a written game as the file says that it ended, and says where the file leaves that in doubt.

use super::{Imported, bad};
use crate::error::{MatFault, Result};
use crate::game::{Action, Deed, Game};
use crate::notation::{Cell, Content, WrittenGame};
use crate::rules::{BySide, Side};

/// What a game's `Wins`, `Losses` and `Resigned` cells say together.
#[derive(Clone, Copy, Default)]
struct Stated {
    line: usize,
    /// By the column of a `Wins` or a `Losses`.
    winner: Option<Side>,
    /// By the column of a `Resigned`.
    likely_winner: Option<Side>,
    points: Option<u32>,
    /// The same as a multiple of the cube.
    times: Option<u8>,
    wins_the_match: bool,
}

/// What bears on a game's result, besides its own cells.
pub struct Evidence {
    /// The surest word on the result.
    pub next_score: Option<BySide<u32>>,
    /// Whether every play was read. If not, the board and the cube prove nothing.
    pub is_whole: bool,
    pub has_jacoby: bool,
}

/// An answer, with whether the file bears it out.
#[derive(Clone, Copy)]
enum Finding<T> {
    Sure(T),
    Guessed(T),
}

impl Stated {
    fn of(written: &WrittenGame) -> Option<Self> {
        // A resignation that play went on after was refused.
        let last_play = written.cells.iter().rfind(|cell| cell.content.is_play()).map_or(0, |cell| cell.line);
        let mut stated = None;
        for &Cell { line, side, ref content } in &written.cells {
            let (known, other) = (stated.unwrap_or(Self { line, ..Self::default() }), side.map(|side| !side));
            stated = Some(match *content {
                Content::Wins { points, and_the_match } => Self {
                    line,
                    winner: known.winner.or(side),
                    points: known.points.or(points),
                    wins_the_match: known.wins_the_match || and_the_match,
                    ..known
                },
                Content::Loses(points) => {
                    Self { winner: known.winner.or(other), points: known.points.or(points), ..known }
                }
                Content::Resigned(times) if line >= last_play => Self { likely_winner: other, times, ..known },
                _ => continue,
            });
        }
        stated
    }
}

impl Imported {
    pub(super) fn conclude(&mut self, written: &WrittenGame, evidence: &Evidence) -> Result<()> {
        let (stated, played) = (Stated::of(written), self.game.current().outcome);
        let said = stated.unwrap_or(Stated { line: written.line, ..Stated::default() });
        if let Some((winner, points)) = evidence.next_score.and_then(|score| self.game.gain_by(score)) {
            // Where the moves cannot give the next score they stand, and the next game warns of that score.
            let fits = |played: Side| played == winner && self.game.possible_points().contains(&points);
            let is_credible =
                played.is_none_or(|played| played.winner.is_some_and(fits)) || written.score_after.is_some();
            return if is_credible { self.game.record_result(winner, points) } else { Ok(()) };
        }
        let winner = match played.and_then(|played| played.winner) {
            Some(winner) if said.winner == Some(!winner) => Finding::Guessed(winner),
            Some(winner) => Finding::Sure(winner),
            None if stated.is_none() => return Ok(()),
            None => self.game.find_winner(&said, evidence.is_whole),
        };
        let winner = self.accept(winner, said.line, |winner| MatFault::UnsureWinner { winner });
        let points = self.game.find_points(winner, &said, evidence);
        let points = self.accept(points, said.line, |points| MatFault::UnsurePoints { points });
        self.game.record_result(winner, points)
    }

    fn accept<T: Copy>(&mut self, finding: Finding<T>, line: usize, doubt: impl Fn(T) -> MatFault) -> T {
        match finding {
            Finding::Sure(answer) => answer,
            Finding::Guessed(answer) => {
                self.warn(line, &bad(doubt(answer)));
                answer
            }
        }
    }
}

impl Game {
    /// Who has won this game and how many points, if `score` can follow it.
    fn gain_by(&self, score: BySide<u32>) -> Option<(Side, u8)> {
        let before = self.current().stand.score;
        let winner =
            Side::BOTH.into_iter().find(|&side| score[side] > before[side] && score[!side] == before[!side])?;
        Some((winner, (score[winner] - before[winner]).try_into().ok()?))
    }

    fn possible_points(&self) -> [u8; 3] {
        [1, 2, 3].map(|times| times * self.cube.value)
    }

    /// The winner of a game that its moves do not end: by the column, or else by what the other side cannot have done.
    fn find_winner(&self, said: &Stated, is_whole: bool) -> Finding<Side> {
        if let Some(winner) = said.winner {
            return Finding::Sure(winner);
        }
        let board = self.position.by_side(self.side);
        let may_have_won = |&side: &Side| {
            let points = said.points.unwrap_or(self.possible_points()[2].into());
            let most = self.terms.variant.most_points_against(&board[!side]) * self.cube.value;
            let is_beyond_reach =
                said.points.is_some_and(|points| points > most.into() && !self.wins_the_match_with(side, points));
            let is_ruled_out_by_play = is_beyond_reach
                || (self.is_offered() && side != self.side && said.points == Some(self.cube.value.into()))
                || self.position.is_certain_to_lose(side == self.side);
            (!said.wins_the_match || self.wins_the_match_with(side, points)) && !(is_whole && is_ruled_out_by_play)
        };
        // Most programs write the last roll of the side that gives up.
        let by_last_roll = self.turn.filter(|_| is_whole).map(|_| !self.side);
        let leader = if board.white.pips() <= board.black.pips() { Side::White } else { Side::Black };
        match Side::BOTH.into_iter().filter(may_have_won).collect::<Vec<_>>()[..] {
            [winner] => Finding::Sure(winner),
            _ => Finding::Guessed(said.likely_winner.or(by_last_roll).unwrap_or(leader)),
        }
    }

    /// The points of a game that no score follows. A `Wins` line may have them capped at what the match needed, or have the
    /// final score in their place, or nonsense.
    fn find_points(&self, winner: Side, said: &Stated, evidence: &Evidence) -> Finding<u8> {
        let cube = self.cube.value;
        let by_jacoby = |points| if evidence.has_jacoby && cube == 1 { 1 } else { points };
        let played = self.current().outcome.map(|outcome| by_jacoby(outcome.points));
        let usual = || by_jacoby(self.resignation_prices(!winner).usual * cube);
        let Some(points) = said.points else {
            let known = played.or(said.times.filter(|_| evidence.is_whole).map(|times| by_jacoby(times * cube)));
            return known.map_or_else(|| Finding::Guessed(usual()), Finding::Sure);
        };
        let wins_too = |&other: &u8| [points, other.into()].into_iter().all(|it| self.wins_the_match_with(winner, it));
        let exact = self.possible_points().into_iter().find(|&possible| points == u32::from(possible));
        let enough = self.possible_points().into_iter().find(wins_too);
        match (played.filter(wins_too).or(exact), u8::try_from(points)) {
            (Some(points), _) => Finding::Sure(points),
            (None, Ok(points @ 1..)) if !evidence.is_whole => Finding::Sure(points),
            (None, written) => {
                let guess = || written.ok().filter(|&points| points > 0).or(played).unwrap_or_else(usual);
                enough.filter(|_| played.is_none()).map_or_else(|| Finding::Guessed(guess()), Finding::Sure)
            }
        }
    }

    /// Logs a result as the drop or the resignation that it was, or else as it was written down.
    fn record_result(&mut self, winner: Side, points: u8) -> Result<()> {
        let (resignation, cube) = (self.unpriced_resignation(!winner), self.cube.value);
        match self.current().outcome {
            Some(outcome) if (outcome.winner, outcome.points) == (Some(winner), points) => Ok(()),
            None if self.is_offered() && winner == self.side && points == cube => self.drop(),
            None if points.is_multiple_of(cube) && resignation.deed == Deed::Resign(points / cube) => {
                self.act(resignation)
            }
            _ => self.act(Action { side: winner, deed: Deed::Award(points) }),
        }
    }
}
