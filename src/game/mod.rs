//! A match: its set-up, its source of dice, and a log of its actions. The rest of its state follows from those three.

mod act;
mod cube;
mod decisions;
mod dice_source;
mod dice_stream;
mod legal_move;
mod log;
mod match_rules;
mod option_kinds;
mod options;
mod remote_dice;
mod remote_play;
mod resigning;
mod save;
mod start;
mod state;
mod take_back_roll;
mod without_seed;

pub use cube::CubeState;
pub(crate) use decisions::{Choice, Decision, Situation, TurnId};
use dice_source::DiceSource;
pub(crate) use dice_stream::{DiceStream, hex};
pub use legal_move::Move;
use log::Log;
pub(crate) use log::{Action, ActionKind, Entry, GameRecord, TurnRecord, in_rounds};
pub(crate) use match_rules::MatchRules;
pub(crate) use option_kinds::{LONGEST_MATCH, OptionValue, Switch};
#[cfg(test)]
pub(crate) use options::OptionSpec;
pub use options::Options;
pub(crate) use options::{OPTIONS, OptionMap};
pub(crate) use remote_dice::{LAST_LINK, Link, RemoteDice, link_before};
pub(crate) use save::{SaveWriter, check_save_size, check_version, parse_json, parse_save, read_options};
pub(crate) use start::MatchStart;
pub use state::{GameResult, PastTurn, State};

use crate::error::{Error, ErrorCode, Fault, Result};
use crate::notation::{read_move, read_sides, write_move, write_position};
use crate::rules::{
    BySide, Checkers, Cube, Dice, Die, MatchScore, Phase, Plays, Point, Position, Refusal, Setup, SetupFault, Side,
    Step, Turn,
};

/// The seed of every match from another program's file, so that the same file opens as the same match. No die comes from it.
pub(crate) const ELSEWHERE_SEED: &str = "mat";

impl Options {
    pub(crate) fn is_played_elsewhere(&self) -> bool {
        self.manual_dice && self.seed.as_deref() == Some(ELSEWHERE_SEED)
    }
}

/// A step as a caller gives it: from, to, and optionally the die.
pub(crate) type AskedStep = (Point, Point, Option<Die>);

/// A match of one or more games. A call that is refused changes nothing.
#[derive(Clone, Debug)]
pub struct Game {
    rules: MatchRules,
    setup: Setup,
    dice: DiceSource,
    log: Log,
    /// The side on turn. This field and those below are the state to which the log has led.
    side: Side,
    /// Whether the sides are still throwing for who starts.
    is_opening: bool,
    /// The position at the start of the turn, seen from the side on turn.
    position: Position,
    cube: Cube,
    /// The roll and the half-made move, in the move phase.
    turn: Option<Turn>,
}

impl Game {
    /// Sets up a match and makes the opening throw.
    pub fn new(options: Options) -> Result<Self> {
        let game = Self::new_lenient(options, None)?;
        game.rules.check_cube(game.setup.match_score, game.cube)?;
        if game.rules.variant.is_deadlock(&game.position) { Err(SetupFault::Deadlock.into()) } else { Ok(game) }
    }

    /// Like [`new`](Self::new), but accepts a deadlock or a Crawford game with a turned cube, which a save may hold.
    fn new_lenient(options: Options, remote_dice: Option<RemoteDice>) -> Result<Self> {
        let (rules, dice) = (options.rules()?, options.dice_source()?);
        let is_manual = dice.is_manual && remote_dice.is_none();
        Self::start(rules, options.setup(rules)?, DiceSource { remote_dice, is_manual, ..dice })
    }

    /// Sets up a match between remote players, before any link of their hash chains is known.
    pub(crate) fn new_remote(options: Options) -> Result<Self> {
        Self::new_lenient(Self::new(options)?.options(), Some(RemoteDice::new()))
    }

    fn start(rules: MatchRules, setup: Setup, dice: DiceSource) -> Result<Self> {
        let position = setup.position().unwrap_or_else(|| rules.variant.set_up());
        let log = Log::new(setup.match_score);
        let mut game = Self {
            rules,
            setup,
            dice,
            log,
            side: Side::White,
            is_opening: false,
            position,
            cube: setup.cube,
            turn: None,
        };
        game.give_first_turn(setup.on_roll());
        game.throw_for_the_start()?;
        Ok(game)
    }

    /// What the match is waiting for.
    pub fn phase(&self) -> Phase {
        match (self.current().outcome, &self.turn) {
            (None, None) => Phase::Roll,
            (None, Some(_)) => Phase::Move,
            _ if self.rules.is_won_at(self.score()) => Phase::MatchOver,
            _ => Phase::GameOver,
        }
    }

    /// Throws the match's next two dice.
    pub fn roll(&mut self) -> Result<Dice> {
        self.expect(Phase::Roll, "roll")?;
        self.dice.due_mut()?;
        let dice = self.next_roll().ok_or_else(|| ErrorCode::BadDice.because(Fault::RollNeeded))?;
        self.act_in_turn(ActionKind::Roll(dice))?;
        Ok(dice)
    }

    /// Takes the caller's roll, in a match with manual dice.
    pub fn roll_manually(&mut self, dice: Dice) -> Result<Dice> {
        self.expect(Phase::Roll, "roll")?;
        if !self.dice.is_manual {
            return Err(ErrorCode::BadDice.because(Fault::NotManual));
        }
        self.act_in_turn(ActionKind::Roll(dice))?;
        Ok(dice)
    }

    /// Returns one whole-turn move for each distinct resulting position. A roll that cannot be played has one move with
    /// no steps. Outside the move phase the list is empty.
    pub fn legal_moves(&self) -> Vec<Move> {
        let Some(turn) = &self.turn else { return Vec::new() };
        Plays::new(self.rules.variant).generate(&self.position, turn.dice()).iter().map(Move::from).collect()
    }

    /// Plays a whole move, given as text, in place of any steps made, and ends the turn.
    pub fn apply(&mut self, text: &str) -> Result<()> {
        let turn = read_move(&self.turn_for("move")?.rewound(0), text)?;
        self.act_in_turn(ActionKind::Move(*turn.steps()))
    }

    /// Plays one of the [`legal_moves`](Self::legal_moves) in place of any steps made, and ends the turn.
    pub fn play(&mut self, chosen: &Move) -> Result<()> {
        self.play_steps(chosen.steps.iter().map(|step| (step.from, step.to, Some(step.die))), Some(&chosen.after))
    }

    /// Every single step that can come next in some legal move.
    pub fn legal_steps(&self) -> Vec<Step> {
        self.turn.iter().flat_map(Turn::continuations).map(|(step, _)| step).collect()
    }

    /// Makes one step, with `die` or else with the larger die that fits. A step never ends the turn.
    pub fn step(&mut self, from: Point, to: Point, die: Option<Die>) -> Result<()> {
        self.turn = Some(stepped(self.turn_for("step")?, (from, to, die))?);
        Ok(())
    }

    /// Takes back the last step of this turn.
    pub fn undo(&mut self) -> Result<()> {
        let turn = self.turn_for("undo")?;
        let kept =
            turn.steps().len().checked_sub(1).ok_or_else(|| ErrorCode::WrongPhase.because(Fault::NothingToUndo))?;
        self.turn = Some(turn.rewound(kept));
        Ok(())
    }

    /// Ends the turn, once its steps make a whole move.
    pub fn confirm(&mut self) -> Result<()> {
        self.act_in_turn(ActionKind::Move(*self.turn_for("confirm")?.steps()))
    }

    /// Starts the match's next game.
    pub fn next_game(&mut self) -> Result<()> {
        self.act_in_turn(ActionKind::NextGame)?;
        self.throw_for_the_start()
    }

    /// Plays a whole move step by step. `after`, if given, guards against a move that was meant for another position.
    pub(crate) fn play_steps(&mut self, steps: impl Iterator<Item = AskedStep>, after: Option<&str>) -> Result<()> {
        let turn = self.turn_after(steps)?;
        if turn.is_whole() && after.is_some_and(|after| read_sides(after) != Ok(turn.now().flipped())) {
            return Err(illegal(write_move(turn.steps()), &turn, Refusal::OtherPosition));
        }
        self.act_in_turn(ActionKind::Move(*turn.steps()))
    }

    pub(crate) fn act_in_turn(&mut self, kind: ActionKind) -> Result<()> {
        self.act(Action { side: self.side, kind })
    }

    fn throw_for_the_start(&mut self) -> Result<()> {
        while let Some(mut due) = self.dice.due().filter(|_| self.is_opening) {
            self.act_in_turn(ActionKind::Throw(due.throw()))?;
        }
        Ok(())
    }

    /// Returns the turn with these steps in place of any already made.
    fn turn_after(&self, mut steps: impl Iterator<Item = AskedStep>) -> Result<Turn> {
        steps.try_fold(self.turn_for("move")?.rewound(0), stepped)
    }

    pub(crate) fn expect(&self, phase: Phase, call: &'static str) -> Result<()> {
        if self.phase() == phase && !self.is_offered() { Ok(()) } else { Err(self.wrong_phase(call)) }
    }

    pub(crate) fn wrong_phase(&self, call: &'static str) -> Error {
        let fault = if self.is_offered() { Fault::Unanswered } else { Fault::WrongPhase { call, phase: self.phase() } };
        ErrorCode::WrongPhase.because(fault)
    }
}

/// Accessors for the rest of the crate.
impl Game {
    pub(crate) fn rules(&self) -> MatchRules {
        self.rules
    }

    /// The options that would start this same match, with the defaults filled in.
    pub(crate) fn options(&self) -> Options {
        let MatchRules { variant, length, triple, winner_starts, cube, play_opening } = self.rules;
        let MatchScore { score, is_crawford } = self.setup.match_score;
        Options {
            variant,
            match_to: Some(length),
            triple,
            winner_starts,
            seed: Some(self.dice.stream.seed().into()),
            manual_dice: self.dice.is_manual,
            first: self.setup.first(),
            position: self.setup.position().as_ref().map(write_position),
            roll: self.dice.first_roll,
            cube,
            play_opening,
            score: Some(score).filter(|&score| score != BySide::default()),
            crawford: (self.rules.sides_at_match_point(score) > 0).then_some(is_crawford),
            cube_value: Some(self.setup.cube.value).filter(|&value| value > 1),
            cube_owner: self.setup.cube.owner,
        }
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn cube_value(&self) -> u8 {
        self.cube.value
    }

    pub(crate) fn is_played_elsewhere(&self) -> bool {
        self.dice.is_manual && self.dice.stream.seed() == ELSEWHERE_SEED
    }

    pub(crate) fn dice(&self) -> &DiceSource {
        &self.dice
    }

    pub(crate) fn log(&self) -> &Log {
        &self.log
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

    /// Returns the current turn, or a wrong-phase error that names `call`.
    pub(crate) fn turn_for(&self, call: &'static str) -> Result<Turn> {
        self.turn.ok_or_else(|| self.wrong_phase(call))
    }

    pub(crate) fn current(&self) -> GameRecord<'_> {
        self.log.current()
    }

    pub(crate) fn score(&self) -> BySide<u32> {
        self.current().score_after()
    }

    /// Whether `side` would have won the match if this game gave it `points`.
    pub(crate) fn wins_the_match_with(&self, side: Side, points: u32) -> bool {
        self.rules.length > 0
            && self.current().match_score.score[side].saturating_add(points) >= self.rules.length.into()
    }

    /// Both sides' checkers, including the half-made move.
    pub(crate) fn board(&self) -> BySide<Checkers> {
        self.turn.as_ref().map_or(&self.position, Turn::now).by_side(self.side)
    }

    /// Whether the log holds any action besides the opening throws.
    pub(crate) fn has_begun(&self) -> bool {
        self.log.since(0).any(|action| !matches!(action.kind, ActionKind::Throw(_)))
    }

    /// The seed, once the match is over.
    pub(crate) fn revealed_seed(&self) -> Option<&str> {
        (self.phase() == Phase::MatchOver).then(|| self.dice.stream.seed())
    }
}

fn stepped(turn: Turn, (from, to, die): AskedStep) -> Result<Turn> {
    turn.stepped(from, to, die).map_err(|cause| illegal(format!("{from}/{to}"), &turn, cause))
}

fn illegal(text: String, turn: &Turn, cause: Refusal) -> Error {
    ErrorCode::IllegalMove.because(Fault::IllegalMove { text, dice: turn.dice(), cause })
}

#[cfg(test)]
mod tests;
