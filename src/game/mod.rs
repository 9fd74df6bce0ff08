//! A match: opening throws, turns, the score, and the record of it all.

mod dice_stream;
mod forms;
mod mat;
mod options;
mod record;
mod save;
mod state;
mod terms;

pub(crate) use dice_stream::DiceStream;
pub use options::Options;
pub use record::GameResult;
pub(crate) use record::{GameRecord, Resignation, TurnRecord};
pub(crate) use save::check_save_size;
pub use state::{Move, PastTurn, State};

use crate::error::{Error, ErrorCode, Fault, Result};
use crate::notation::{read_move, write_move, write_position};
use crate::rules::{BySide, Checkers, Dice, Die, Outcome, Phase, Plays, Point, Position, Refusal, Side, Step, Turn};

/// A match of one or more games. A call that is refused changes nothing.
#[derive(Clone, Debug)]
pub struct Game {
    /// With the seed, the match length and the position's text filled in.
    options: Options,
    dice: DiceStream,
    finished: Vec<GameRecord>,
    current: GameRecord,
    side: Side,
    /// As the turn began.
    position: Position,
    /// The roll and the half-made move, in the move phase.
    turn: Option<Turn>,
}

impl Game {
    /// Sets up a match and makes the opening throw.
    pub fn new(mut options: Options) -> Result<Self> {
        let position = options.check()?;
        let seed = options.seed.take().map_or_else(dice_stream::random_seed, Ok)?;
        options.seed = Some(seed.clone());
        options.match_to = Some(options.match_length());
        options.position = options.position.map(|_| write_position(&position));
        let starter = options.first.or(options.position.as_ref().map(|_| Side::White));
        let mut dice = DiceStream::new(seed);
        let (current, side) = open_game(&mut dice, BySide::default(), starter);
        Ok(Self { options, dice, finished: Vec::new(), current, side, position, turn: None })
    }

    /// What the match is waiting for.
    pub fn phase(&self) -> Phase {
        let (length, score) = (u32::from(self.options.match_length()), self.score());
        match (self.current.result, &self.turn) {
            (None, None) => Phase::Roll,
            (None, Some(_)) => Phase::Move,
            _ if length > 0 && score.white.max(score.black) >= length => Phase::MatchOver,
            _ => Phase::GameOver,
        }
    }

    /// Throws the match's next two dice.
    pub fn roll(&mut self) -> Result<Dice> {
        self.expect(Phase::Roll, "roll")?;
        let dice = match self.preset_roll() {
            Some(dice) => dice,
            None if self.options.manual_dice => {
                return Err(ErrorCode::BadDice.because(Fault::RollNeeded));
            }
            None => Dice::new(self.dice.throw(), self.dice.throw()),
        };
        self.turn = Some(Turn::new(self.options.variant, self.position, dice));
        Ok(dice)
    }

    /// Takes the caller's roll, in a match with manual dice.
    pub fn roll_manually(&mut self, dice: Dice) -> Result<Dice> {
        self.expect(Phase::Roll, "roll")?;
        if !self.options.manual_dice {
            return Err(ErrorCode::BadDice.because(Fault::NotManual));
        }
        if let Some(preset) = self.preset_roll().filter(|&preset| preset != dice) {
            return Err(ErrorCode::BadDice.because(Fault::NotTheSetRoll { due: preset, given: dice }));
        }
        self.turn = Some(Turn::new(self.options.variant, self.position, dice));
        Ok(dice)
    }

    /// One whole-turn move for each distinct resulting position. With no play, that is one move with no steps.
    /// Outside the move phase it is empty.
    pub fn legal_moves(&self) -> Vec<Move> {
        let Some(turn) = &self.turn else { return Vec::new() };
        Plays::new(self.options.variant).generate(&self.position, turn.dice()).iter().map(Move::from).collect()
    }

    /// Plays a whole move, given as text, in place of any steps made, and ends the turn.
    pub fn apply(&mut self, text: &str) -> Result<()> {
        let turn = read_move(&self.turn_for("move")?.rewound(0), text)?;
        self.end_turn(&turn)
    }

    /// Plays one of the [`legal_moves`](Self::legal_moves) in place of any steps made, and ends the turn.
    pub fn play(&mut self, chosen: &Move) -> Result<()> {
        let steps = chosen.steps.iter().map(|step| (step.from, step.to, Some(step.die)));
        self.play_steps(&steps.collect::<Vec<_>>(), Some(&chosen.after))
    }

    /// Plays a whole move step by step. `after`, if given, guards against a move that was meant for another position.
    pub(crate) fn play_steps(&mut self, steps: &[(Point, Point, Option<Die>)], after: Option<&str>) -> Result<()> {
        let start = self.turn_for("move")?.rewound(0);
        let turn = steps.iter().try_fold(start, |turn, &(from, to, die)| stepped(&turn, from, to, die))?;
        if turn.is_whole() && after.is_some_and(|after| after != write_position(&turn.now().flipped())) {
            return Err(illegal(write_move(turn.steps()), &turn, Refusal::OtherPosition));
        }
        self.end_turn(&turn)
    }

    /// Every single step that can come next in some legal move.
    pub fn legal_steps(&self) -> Vec<Step> {
        self.turn.iter().flat_map(Turn::continuations).map(|(step, _)| step).collect()
    }

    /// Makes one step, with `die` or else with the larger die that fits. A step never ends the turn.
    pub fn step(&mut self, from: Point, to: Point, die: Option<Die>) -> Result<()> {
        self.turn = Some(stepped(&self.turn_for("step")?, from, to, die)?);
        Ok(())
    }

    /// Takes back the last step of this turn.
    pub fn undo(&mut self) -> Result<()> {
        let turn = self.turn_for("undo")?;
        let kept = turn.steps().len().checked_sub(1);
        let kept = kept.ok_or_else(|| ErrorCode::WrongPhase.because(Fault::NothingToUndo))?;
        self.turn = Some(turn.rewound(kept));
        Ok(())
    }

    /// Ends the turn, once its steps make a whole move.
    pub fn confirm(&mut self) -> Result<()> {
        self.end_turn(&self.turn_for("confirm")?)
    }

    /// The side on turn gives up this game. Any steps made are dropped.
    pub fn resign(&mut self) -> Result<()> {
        if self.current.result.is_some() {
            return Err(self.wrong_phase("resign"));
        }
        self.current.resignation =
            Some(Resignation { side: self.side, dice: self.turn.take().map(|turn| turn.dice()) });
        self.current.result = Some(self.options.variant.resignation(self.side, &self.position.mover));
        Ok(())
    }

    /// Starts the match's next game.
    pub fn next_game(&mut self) -> Result<()> {
        self.expect(Phase::GameOver, "start the next game")?;
        let starter = self.current.result.and_then(|result| result.winner).filter(|_| self.options.winner_starts);
        let score = self.score();
        let (next, side) = open_game(&mut self.dice, score, starter);
        self.finished.push(std::mem::replace(&mut self.current, next));
        (self.side, self.position) = (side, self.options.variant.set_up());
        Ok(())
    }

    fn end_turn(&mut self, turn: &Turn) -> Result<()> {
        if !turn.is_whole() {
            return Err(illegal(write_move(turn.steps()), turn, Refusal::NotWhole));
        }
        let side = self.side;
        self.current.turns.push(TurnRecord { side, before: self.position, dice: turn.dice(), steps: *turn.steps() });
        (self.side, self.position, self.turn) = (!side, turn.now().flipped(), None);
        self.current.result = self.options.variant.outcome(side, &self.position, self.options.triple);
        Ok(())
    }

    fn turn_for(&self, action: &'static str) -> Result<Turn> {
        self.turn.ok_or_else(|| self.wrong_phase(action))
    }

    fn expect(&self, phase: Phase, action: &'static str) -> Result<()> {
        if self.phase() == phase { Ok(()) } else { Err(self.wrong_phase(action)) }
    }

    pub(crate) fn wrong_phase(&self, call: &'static str) -> Error {
        ErrorCode::WrongPhase.because(Fault::WrongPhase { call, phase: self.phase() })
    }
}

/// What the rest of the crate reads.
impl Game {
    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn side(&self) -> Side {
        self.side
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn turn(&self) -> Option<&Turn> {
        self.turn.as_ref()
    }

    pub(crate) fn current(&self) -> &GameRecord {
        &self.current
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &GameRecord> {
        self.finished.iter().chain([&self.current])
    }

    pub(crate) fn turn_at(&self, game: usize, turn: usize) -> Result<(&GameRecord, &TurnRecord)> {
        let found = self.games().nth(game).and_then(|record| Some((record, record.turns.get(turn)?)));
        found.ok_or_else(|| self.wrong_phase("look at that turn"))
    }

    /// A match for practice that starts at a past turn, with its roll made and its score, and fresh dice after that.
    /// It is not to be saved, since its options do not hold the score.
    pub(crate) fn branch(&self, game: usize, turn: usize) -> Result<Self> {
        let (record, turn) = self.turn_at(game, turn)?;
        let (position, first, roll) = (Some(write_position(&turn.before)), Some(turn.side), Some(turn.dice));
        let mut branch = Self::new(Options { position, first, roll, seed: None, ..self.options.clone() })?;
        branch.current.score = record.score;
        branch.roll()?;
        Ok(branch)
    }

    /// Both sides' checkers, with the half-made move.
    pub(crate) fn board(&self) -> BySide<Checkers> {
        self.turn.as_ref().map_or(&self.position, Turn::now).by_side(self.side)
    }

    pub(crate) fn score(&self) -> BySide<u32> {
        let mut score = self.current.score;
        if let Some(Outcome { winner: Some(winner), points, .. }) = self.current.result {
            score[winner] += u32::from(points);
        }
        score
    }

    /// What the side on turn would give away by resigning.
    pub(crate) fn resignation_points(&self) -> u8 {
        self.options.variant.points_against(&self.position.mover, false)
    }

    /// The roll that the options set, until it has been rolled.
    pub(crate) fn preset_roll(&self) -> Option<Dice> {
        self.options.roll.filter(|_| self.finished.is_empty() && self.current.turns.is_empty())
    }
}

/// A new game's record and its first player, who is thrown for unless `starter` is given.
fn open_game(dice: &mut DiceStream, score: BySide<u32>, mut starter: Option<Side>) -> (GameRecord, Side) {
    let mut opening = Vec::new();
    loop {
        if let Some(side) = starter {
            return (GameRecord { score, opening, turns: Vec::new(), resignation: None, result: None }, side);
        }
        let [white, black] = [dice.throw(), dice.throw()];
        opening.push([white, black]);
        starter = (white != black).then_some(if white > black { Side::White } else { Side::Black });
    }
}

fn stepped(turn: &Turn, from: Point, to: Point, die: Option<Die>) -> Result<Turn> {
    turn.stepped(from, to, die).map_err(|cause| illegal(format!("{from}/{to}"), turn, cause))
}

fn illegal(text: String, turn: &Turn, cause: Refusal) -> Error {
    ErrorCode::IllegalMove.because(Fault::IllegalMove { text, dice: turn.dice(), cause })
}

#[cfg(test)]
mod tests;
