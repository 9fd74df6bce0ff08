//! The one way in: each message is passed to the part of the app that it is for.

use super::effects::Effect;
use super::effects::RequestId;
use super::message::{BoardMessage, Message};
use super::panel::Part;
use super::review::ReviewMessage;
use super::screen::Screen;
use super::settings::Settings;
use super::state::App;
use crate::binary::decode;
use crate::board::{Area, Pointer, Xy};
use crate::coach::Answer;
use crate::error::Result;

impl App {
    /// Acts on a message, and returns the effects to carry out, in order. An error means that the message held bad input.
    pub fn update(&mut self, message: Message) -> Result<Vec<Effect>> {
        let is_players_action = is_players_action(&message);
        let actions_before = self.matches.current.game().log().len();
        self.warning.take_if(|_| is_players_action);
        let handled = self.handle(message);
        let current = &mut self.matches.current;
        current.is_placeholder &= !is_players_action || current.game().log().len() == actions_before;
        self.follow_table()?;
        handled.map(|()| self.effects.take())
    }

    fn handle(&mut self, message: Message) -> Result<()> {
        match message {
            Message::Board(message) => return self.handle_board(message),
            Message::Press(part) => return self.press(&[part]),
            Message::Go(destination) => return self.go_to(destination),
            Message::Storage(message) => return self.handle_storage(message),
            Message::Annotate(stored, at, change) => {
                return self.matches.annotate(stored, at, change, &mut self.effects);
            }
            Message::RemoteRecord(record) => return self.matches.current.follow_remote(&record, &mut self.effects),
            Message::RemoteElsewhere(is_elsewhere) => {
                self.matches.current.set_elsewhere(is_elsewhere, &mut self.effects)
            }
            Message::Tick(now) => {
                let wait = self.parts().1.table.tick(now);
                wait.into_iter().for_each(|after| self.effects.push(Effect::Wake { after }));
            }
            Message::Form(change) => return self.change_form(change),
            Message::FirstScreen(change) => {
                self.prepare_form();
                return self.change_form(change);
            }
            Message::Settings(settings) => self.change_settings(settings),
            Message::AuthorsTurns(turns) => self.authors_turns = turns,
            Message::Interacted => self.effects.note_interaction(),
            Message::Review(ReviewMessage::StopAnalysis) => self.matches.current.awaits_analysis = false,
            Message::BotAnswered(id, answer) => return self.receive(id, answer.as_deref().and_then(decode)),
            Message::Play(_) | Message::Review(_) | Message::Editor(_) => return self.pass_to_screen(message),
        }
        Ok(())
    }

    fn change_settings(&mut self, settings: Settings) {
        self.settings = settings;
        if self.is_without_hints()
            && let (Screen::Play(play), mut context, _) = self.parts()
        {
            play.drop_advice(&mut context);
        }
    }

    fn receive(&mut self, id: RequestId, answer: Option<Answer>) -> Result<()> {
        if let Some(analysis) = self.matches.analysis_awaiting(id) {
            analysis.receive(answer);
            return Ok(());
        }
        let (screen, mut context, analysis) = self.parts();
        screen.receive(id, answer, analysis, &mut context)
    }

    /// A message for a screen that is no longer on show is dropped.
    fn pass_to_screen(&mut self, message: Message) -> Result<()> {
        let (screen, mut context, analysis) = self.parts();
        let navigation = match (screen, message) {
            (Screen::Play(play), Message::Play(message)) => play.update(message, &mut context)?,
            (Screen::Review(review), Message::Review(message)) => {
                return review.update(message, analysis, &mut context);
            }
            (Screen::Editor(editor), Message::Editor(message)) => editor.update(message, &mut context)?,
            _ => None,
        };
        navigation.map_or(Ok(()), |navigation| self.navigate(navigation))
    }

    /// Presses the first enabled button that stands in one of these places.
    fn press(&mut self, parts: &[Part]) -> Result<()> {
        let Some(button) = self.panel().enabled_button_in(parts) else { return Ok(()) };
        let (screen, mut context, analysis) = self.parts();
        screen.press(button, analysis, &mut context)?.map_or(Ok(()), |navigation| self.navigate(navigation))
    }

    fn handle_board(&mut self, message: BoardMessage) -> Result<()> {
        // Overruling the tutor takes its button, and not a tap on the dice.
        let is_tutored = matches!(&self.screen, Screen::Play(play) if play.is_held_by_tutor());
        let layout = self.layout;
        let table = self.parts().1.table;
        match message {
            BoardMessage::MouseDown(x, y) => table.press(&layout, Xy::new(x, y), Pointer::Mouse),
            BoardMessage::FingerDown(x, y) => table.press(&layout, Xy::new(x, y), Pointer::Finger),
            BoardMessage::PointerMove(x, y) => _ = table.drag(&layout, Xy::new(x, y)),
            BoardMessage::PointerUp(x, y) => table.release(&layout, Xy::new(x, y)),
            BoardMessage::TapPlace(index) => Area::all().nth(index).into_iter().for_each(|area| table.tap(area)),
            BoardMessage::TapDie(index) => table.tap_die(index),
            BoardMessage::Deselect => table.deselect(),
            BoardMessage::SettleDice => table.settle_dice(),
        }
        if !message.ends_gesture() {
            return Ok(());
        }
        // A tap on the dice stands for the main button. On the first screen, so does a tap on a checker.
        match table.take_dice_tap() && !is_tutored {
            true => self.press(&[Part::Play, Part::Roll, Part::Confirm]),
            false if table.was_touched_before_roll() => self.press(&[Part::Play]),
            false => Ok(()),
        }
    }
}

/// Whether the player has done something at the table, after which an earlier warning no longer holds.
fn is_players_action(message: &Message) -> bool {
    match message {
        Message::Board(BoardMessage::MouseDown(..) | BoardMessage::FingerDown(..))
        | Message::Review(ReviewMessage::StopAnalysis) => false,
        _ => matches!(message, Message::Board(_) | Message::Press(_) | Message::Play(_) | Message::Review(_)),
    }
}
