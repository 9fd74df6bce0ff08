//! A match on the table: it takes the players' actions, does by itself what needs no decision, and queues the picture.

use super::hand::Hand;
use super::timeline::{Cue, Event, Flight, Motion, Timeline};
use super::{Area, Stage, Xy};
use crate::error::Result;
use crate::game::{Action, Deed, Game, TurnRecord};
use crate::notation::read_move;
use crate::rules::{Dice, Phase, Plays, Point, Side, Step, Steps};

// Milliseconds at the ordinary pace.
const GLIDE: f64 = 210.0;
const COMPUTER_GLIDE: f64 = 340.0;
const DROP: f64 = 110.0;
const KNOCK: f64 = 320.0;
const TUMBLE: f64 = 420.0;
const BEAT: f64 = 320.0;
const READING: f64 = 1_100.0;

#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    pub auto_roll: bool,
    pub auto_confirm: bool,
    pub play_forced: bool,
    /// Whether a checker that has one target goes there as soon as it is tapped.
    pub moves_at_one_tap: bool,
    /// What durations are multiplied by. At 0 nothing moves, though each thing is still shown in turn.
    pub pace: f64,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { auto_roll: false, auto_confirm: false, play_forced: false, moves_at_one_tap: true, pace: 1.0 }
    }
}

/// What the table does without being asked.
#[derive(Clone, Copy, PartialEq)]
enum Chore {
    Roll,
    PlayForced(Steps),
    Pass,
    Confirm,
}

pub struct Table {
    pub(super) game: Game,
    computer: Option<Side>,
    pub preferences: Preferences,
    pub(super) timeline: Timeline,
    pub(super) hand: Hand,
    /// A chore whose pause has been queued.
    announced: Option<Chore>,
    /// Once a player has taken a step back, the turn is theirs to make.
    has_undone: bool,
    /// A past turn that is shown in place of the match.
    pub exhibit: Option<Stage>,
    /// Moves that are drawn as arrows, the best first, until the match changes.
    pub arrows: Vec<Steps>,
}

impl Table {
    pub fn new(game: Game, computer: Option<Side>, preferences: Preferences) -> Self {
        let (timeline, hand, arrows) = Default::default();
        let mut table = Self {
            game,
            computer,
            preferences,
            timeline,
            hand,
            announced: None,
            has_undone: false,
            exhibit: None,
            arrows,
        };
        table.show_opening();
        if table.timeline.is_idle() {
            table.wait(0.0, Some(Event::Resumed));
        }
        table
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whose numbering the points are named in: the person's against the computer, and else that of the side on turn.
    pub(super) fn numbering(&self, on_turn: Side) -> Side {
        self.computer.filter(|_| self.exhibit.is_none()).map_or(on_turn, |computer| !computer)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer == Some(self.game.side())
    }

    /// Whether the computer has a roll to play.
    pub fn awaits_computer(&self) -> bool {
        self.is_computers_turn() && self.game.turn().is_some_and(|turn| !turn.is_whole())
    }

    /// Whether the next roll is thrown outside and typed in.
    pub fn awaits_dice(&self) -> bool {
        self.game.phase() == Phase::Roll && self.game.dice().next_roll().is_none()
    }

    /// Whether the turn ends without a press of the button.
    pub(super) fn confirms_itself(&self) -> bool {
        matches!(self.chore(), Some(Chore::Pass)) || self.is_computers_turn()
    }

    /// Whether the picture has caught up with the match.
    pub fn is_still(&self) -> bool {
        self.timeline.is_idle()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.timeline.events)
    }

    /// Moves the clock to `now`. Gives the milliseconds until it should be called again, if it should.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        if self.exhibit.is_some() {
            return None;
        }
        if let Some(wait) = self.timeline.advance(now) {
            return Some(wait);
        }
        let chore = self.chore()?;
        if self.announced.replace(chore) == Some(chore) {
            // A chore is only ever one that the match allows.
            self.perform(chore).ok()?;
        } else {
            self.wait(if chore == Chore::Pass { READING } else { BEAT }, None);
        }
        Some(self.timeline.advance(now).unwrap_or(0.0))
    }

    fn chore(&self) -> Option<Chore> {
        let (Preferences { auto_roll, auto_confirm, play_forced, .. }, computer) =
            (self.preferences, self.is_computers_turn());
        let Some(turn) = self.game.turn() else {
            let rolls = self.game.phase() == Phase::Roll && !self.awaits_dice() && (computer || auto_roll);
            return rolls.then_some(Chore::Roll);
        };
        if turn.is_whole() {
            let has_won = turn.now().mover.occupied().is_empty();
            let confirm = (computer || auto_confirm || has_won).then_some(Chore::Confirm);
            return if turn.steps().is_empty() { Some(Chore::Pass) } else { confirm };
        }
        if computer || !play_forced || self.has_undone || !turn.steps().is_empty() {
            return None;
        }
        match Plays::new(turn.variant()).generate(turn.now(), turn.dice()) {
            [only] => Some(Chore::PlayForced(only.steps)),
            _ => None,
        }
    }

    fn perform(&mut self, chore: Chore) -> Result<()> {
        match chore {
            Chore::Roll => self.roll(None),
            Chore::PlayForced(steps) => self.make_steps(&steps, None),
            Chore::Pass | Chore::Confirm => self.confirm(),
        }
    }

    /// Rolls, with the given dice in a match with manual ones.
    pub fn roll(&mut self, given: Option<Dice>) -> Result<()> {
        let dice = match given {
            Some(dice) => self.game.roll_manually(dice),
            None => self.game.roll(),
        }?;
        self.changed(Event::Roll);
        self.animate(
            Stage::of(&self.game),
            Motion::Tumble,
            TUMBLE,
            Some(Event::Rolled { side: self.game.side(), dice }),
        );
        if self.awaits_computer() {
            self.wait(BEAT, None);
        }
        Ok(())
    }

    /// Makes a whole move in place of any steps made: the computer's, or a hint that the player takes.
    pub fn play(&mut self, text: &str) -> Result<()> {
        let turn = self.game.turn_for("move")?;
        let steps = *read_move(&turn.rewound(0), text)?.steps();
        self.take_back();
        self.make_steps(&steps, None)?;
        if self.is_computers_turn() { self.confirm() } else { Ok(()) }
    }

    /// Makes steps of the turn. A checker that was dragged is `dropped` at its goal, and does not travel there again.
    pub(super) fn make_steps(&mut self, steps: &[Step], dropped: Option<Xy>) -> Result<()> {
        let side = self.game.side();
        let glide = if self.is_computers_turn() { COMPUTER_GLIDE } else { GLIDE };
        for (index, &Step { from, to, die, hit }) in steps.iter().enumerate() {
            let before = self.game.board();
            self.game.step(from, to, Some(die))?;
            self.changed(Event::Changed);
            let named = |point| Area::of(side, point).seen_by(self.numbering(side));
            let landed = Some(Event::Landed { side, from: named(from), to: named(to), hit });
            let after = Stage::of(&self.game);
            let strikes = hit && !self.game.terms().variant.has_pins();
            let mut arriving = after;
            if strikes {
                arriving.board[!side] = before[!side];
            }
            let flight = Motion::Glide(Flight { side, from, to, origin: dropped, is_struck: false });
            match dropped {
                Some(_) if index + 1 < steps.len() => continue,
                Some(_) => self.animate(arriving, flight, DROP, landed),
                None => self.animate(arriving, flight, glide, landed),
            }
            if strikes {
                let victim = Flight { side: !side, from: to.mirrored(), to: Point::BAR, origin: None, is_struck: true };
                self.animate(after, Motion::Glide(victim), KNOCK, None);
            }
            if self.is_computers_turn() && self.preferences.pace == 0.0 {
                self.wait(BEAT, None);
            }
        }
        let has_won = self.game.turn().is_some_and(|turn| turn.now().mover.occupied().is_empty());
        if has_won && !self.is_computers_turn() { self.confirm() } else { Ok(()) }
    }

    /// Whether Undo would take back a roll of real dice: one that is yet to be played, or whose move was no person's choice.
    pub(super) fn can_take_back_roll(&self) -> bool {
        let was_no_choice = |TurnRecord { side, before, dice, .. }| {
            self.computer == Some(side) || Plays::new(self.game.terms().variant).generate(&before, dice).len() == 1
        };
        let is_open = || match self.game.turn() {
            Some(turn) => turn.steps().is_empty(),
            None => self.game.current().turns().next_back().is_some_and(was_no_choice),
        };
        self.game.has_given_roll() && self.exhibit.is_none() && is_open()
    }

    pub fn undo(&mut self) -> Result<()> {
        if !self.can_take_back_roll() {
            return self.undo_step();
        }
        self.timeline.skip();
        self.game.take_back_roll();
        self.changed(Event::Changed);
        self.has_undone = false;
        self.timeline.events.push(Event::Unrolled);
        Ok(())
    }

    fn undo_step(&mut self) -> Result<()> {
        let last = self.game.turn().and_then(|turn| turn.steps().last().copied());
        let (side, before) = (self.game.side(), self.game.board());
        self.game.undo()?;
        self.timeline.hurry();
        self.changed(Event::Changed);
        self.has_undone = true;
        let Some(Step { from, to, hit, .. }) = last else { return Ok(()) };
        let (restored, back) =
            (Stage::of(&self.game), Flight { side, from: to, to: from, origin: None, is_struck: false });
        let mut leaving = restored;
        leaving.board[!side] = before[!side];
        self.animate(leaving, Motion::Glide(back), GLIDE, Some(Event::Undone));
        if hit && !self.game.terms().variant.has_pins() {
            let victim = Flight { side: !side, from: Point::BAR, to: to.mirrored(), ..back };
            self.animate(restored, Motion::Glide(victim), GLIDE, None);
        }
        Ok(())
    }

    /// Takes back every step of the turn.
    pub fn take_back(&mut self) {
        while self.undo_step().is_ok() {}
    }

    /// Draws a move of the turn in hand as arrows. They start from the roll, so any steps are taken back first.
    pub fn point_out(&mut self, text: &str) -> Result<()> {
        self.take_back();
        self.arrows = vec![*read_move(&self.game.turn_for("show a move")?, text)?.steps()];
        Ok(())
    }

    pub fn confirm(&mut self) -> Result<()> {
        self.game.confirm()?;
        self.changed(Event::Move);
        self.has_undone = false;
        let played =
            self.game.current().turns().next_back().map(|turn| Event::Played { is_pass: turn.steps.is_empty() });
        self.wait(0.0, played);
        self.show_ending();
        Ok(())
    }

    pub fn resign(&mut self, side: Side) -> Result<()> {
        self.game.act(Action { side, deed: Deed::Resign })?;
        self.timeline.skip();
        self.changed(Event::Changed);
        self.show_ending();
        Ok(())
    }

    pub fn next_game(&mut self) -> Result<()> {
        self.game.next_game()?;
        self.timeline.skip();
        self.changed(Event::Changed);
        self.has_undone = false;
        self.show_opening();
        Ok(())
    }

    fn show_opening(&mut self) {
        let stage = Stage::of(&self.game);
        if stage.opening.is_none() || self.game.current().outcome.is_some() {
            return;
        }
        for dice in self.game.current().opening().collect::<Vec<_>>() {
            let stage = Stage { opening: Some(dice), ..stage };
            self.animate(stage, Motion::Tumble, TUMBLE, Some(Event::Opened { dice }));
            let milliseconds = self.pause(READING);
            self.timeline.push(Cue { stage, motion: Motion::Still, milliseconds, then: None });
        }
    }

    fn show_ending(&mut self) {
        if self.game.current().outcome.is_some() {
            self.timeline.events.push(Event::GameOver);
            self.wait(BEAT, Some(Event::Ended));
        }
    }

    fn changed(&mut self, event: Event) {
        if event == Event::Roll && !self.is_computers_turn() {
            self.timeline.hurry();
        }
        self.timeline.events.push(event);
        self.arrows.clear();
        self.announced = None;
        self.hand = Hand::default();
    }

    pub(super) fn glide_back(&mut self, from: Point, origin: Xy) {
        let flight = Flight { side: self.game.side(), from, to: from, origin: Some(origin), is_struck: false };
        self.animate(Stage::of(&self.game), Motion::Glide(flight), GLIDE, None);
    }

    fn animate(&mut self, stage: Stage, motion: Motion, milliseconds: f64, then: Option<Event>) {
        self.timeline.push(Cue { stage, motion, milliseconds: milliseconds * self.preferences.pace, then });
    }

    fn wait(&mut self, milliseconds: f64, then: Option<Event>) {
        let milliseconds = self.pause(milliseconds);
        self.timeline.push(Cue { stage: Stage::of(&self.game), motion: Motion::Still, milliseconds, then });
    }

    /// A pause follows the pace, but without motion it is still needed for reading.
    fn pause(&self, milliseconds: f64) -> f64 {
        milliseconds * self.preferences.pace.max(0.6)
    }
}
