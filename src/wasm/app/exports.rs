//! The app, for the element. Each method forwards to the one of its name.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::board_painter::BoardPainter;
use crate::app::{App, Attributes, Key, Part, Settings, Ticket};
use crate::board::{Area, Pointer, Table, Xy};
use crate::bot::Level;
use crate::coach::Answer;
use crate::error::Result;
use crate::game::Options;
use crate::json::{Field, Value};
use crate::library::{MatchSummary, Players};
use crate::notation::read_die;
use crate::rules::Die;
use crate::wasm::convert::{argument, attribute_reader, returned};

/// The second field is the attributes' signature.
#[wasm_bindgen(js_name = App)]
pub struct JsApp(pub(super) App, String);

#[wasm_bindgen(js_class = App)]
impl JsApp {
    /// If an attribute is wrong, the error has its name as `attribute`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Record<string, string | null>")] attributes: JsValue,
    ) -> std::result::Result<JsApp, JsValue> {
        let asked = Attributes::read(&attribute_reader(attributes))?;
        let signature = asked.signature.clone();
        Ok(Self(App::new(asked, Date::now)?, signature))
    }

    /// What the attributes asked for as one text, which is empty if there were none.
    pub fn signature(&self) -> String {
        self.1.clone()
    }

    #[wasm_bindgen(js_name = takeUpdate, unchecked_return_type = "Data.Update")]
    pub fn take_update(&mut self) -> Result<JsValue> {
        returned(&self.0.take_update())
    }

    #[wasm_bindgen(unchecked_return_type = "Data.State")]
    pub fn state(&self) -> Result<JsValue> {
        returned(&self.0.state())
    }

    pub fn tick(&mut self, now: f64) -> Result<Option<f64>> {
        self.0.tick(now)
    }

    #[wasm_bindgen(js_name = pointerDown)]
    pub fn pointer_down(
        &mut self,
        painter: &BoardPainter,
        x: f64,
        y: f64,
        #[wasm_bindgen(js_name = isMouse)] is_mouse: bool,
    ) {
        self.0.pointer_down(&painter.layout, Xy::new(x, y), if is_mouse { Pointer::Mouse } else { Pointer::Finger });
    }

    #[wasm_bindgen(js_name = pointerMove)]
    pub fn pointer_move(&mut self, painter: &BoardPainter, x: f64, y: f64) -> Result<()> {
        self.0.pointer_move(&painter.layout, Xy::new(x, y))
    }

    #[wasm_bindgen(js_name = pointerUp)]
    pub fn pointer_up(&mut self, painter: &BoardPainter, x: f64, y: f64) -> Result<()> {
        self.0.handle(&mut |table| table.release(&painter.layout, Xy::new(x, y)))
    }

    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) -> Result<()> {
        self.0.handle(&mut Table::deselect)
    }

    #[wasm_bindgen(js_name = settleDice)]
    pub fn settle_dice(&mut self) -> Result<()> {
        self.0.handle(&mut Table::settle_dice)
    }

    /// `index` is among the mirror's places.
    #[wasm_bindgen(js_name = tapPlace)]
    pub fn tap_place(&mut self, index: usize) -> Result<()> {
        self.0.handle(&mut |table| Area::all().nth(index).into_iter().for_each(|area| table.tap(area)))
    }

    #[wasm_bindgen(js_name = tapDie)]
    pub fn tap_die(&mut self, index: usize) -> Result<()> {
        self.0.handle(&mut |table| table.tap_die(index))
    }

    pub fn press(&mut self, #[wasm_bindgen(unchecked_param_type = "Data.Part")] part: JsValue) -> Result<bool> {
        self.0.press(Part::read(&argument(part))?)
    }

    #[wasm_bindgen(js_name = enterDice)]
    pub fn enter_dice(&mut self, #[wasm_bindgen(unchecked_param_type = "Data.Dice")] dice: JsValue) -> Result<()> {
        self.0.enter_dice(argument(dice).dice()?)
    }

    #[wasm_bindgen(js_name = undoTurn)]
    pub fn undo_turn(&mut self) -> Result<()> {
        self.0.undo_turn()
    }

    pub fn resign(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.Side")] side: JsValue,
        price: u8,
    ) -> Result<()> {
        self.0.resign(argument(side).side()?, Some(price))
    }

    pub fn pick(&mut self, index: usize) -> Result<()> {
        self.0.pick(index)
    }

    pub fn prefer(&mut self, #[wasm_bindgen(unchecked_param_type = "Data.Settings")] settings: JsValue) -> Result<()> {
        self.0.prefer(Settings::read(&argument(settings))?)
    }

    /// Anything but an answer means that none could be had.
    pub fn receive(
        &mut self,
        ticket: Ticket,
        #[wasm_bindgen(unchecked_param_type = "unknown")] answer: JsValue,
    ) -> Result<()> {
        self.0.receive(ticket, Value::from(answer).read::<Answer>().ok())
    }

    pub fn resume(&mut self, record: &str) -> Result<Key> {
        self.0.resume(record)
    }

    pub fn hear(&mut self, record: &str) -> Result<bool> {
        self.0.hear(record)
    }

    #[wasm_bindgen(js_name = isInviting)]
    pub fn is_inviting(&self) -> bool {
        self.0.is_inviting()
    }

    pub fn greet(&mut self, #[wasm_bindgen(js_name = isReload)] is_reload: bool) -> Result<()> {
        self.0.greet(is_reload)
    }

    pub fn save(&mut self) {
        self.0.save();
    }

    #[wasm_bindgen(js_name = setAttended)]
    pub fn set_attended(&mut self, #[wasm_bindgen(js_name = isAttended)] is_attended: bool) {
        self.0.set_attended(is_attended);
    }

    #[wasm_bindgen(js_name = setStorageFailing)]
    pub fn set_storage_failing(&mut self, #[wasm_bindgen(js_name = isFailing)] is_failing: bool) {
        self.0.set_storage_failing(is_failing);
    }

    #[wasm_bindgen(js_name = hasUnsavedWork)]
    pub fn has_unsaved_work(&self) -> bool {
        self.0.has_unsaved_work()
    }

    #[wasm_bindgen(js_name = readJournal)]
    pub fn read_journal(&mut self, text: &str) -> Result<()> {
        self.0.read_journal(text)
    }

    pub fn journal(&self) -> String {
        self.0.journal()
    }

    pub fn archive(&self, records: Vec<String>) -> String {
        self.0.archive(&records)
    }

    pub fn survey(&mut self, record: &str) -> Result<bool> {
        self.0.survey(record)
    }

    pub fn rate(&mut self, record: &str) -> Result<Key> {
        self.0.rate(record)
    }

    pub fn discard(&mut self) -> Result<()> {
        self.0.discard()
    }

    #[wasm_bindgen(js_name = startAgain)]
    pub fn start_again(&mut self) -> Result<()> {
        self.0.start_again()
    }

    #[wasm_bindgen(js_name = takeIn)]
    pub fn take_in(&mut self, journal: &str, records: Vec<String>) -> Result<()> {
        self.0.take_in(journal, &records)
    }

    pub fn start(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.GameOptions")] options: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Data.Players")] players: JsValue,
    ) -> Result<()> {
        self.0.start(Options::read(&argument(options))?, Players::read(&argument(players))?)
    }

    #[wasm_bindgen(js_name = startFrom)]
    pub fn start_from(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Record<string, string | null>")] attributes: JsValue,
    ) -> std::result::Result<(), JsValue> {
        Ok(self.0.start_from(Attributes::read(&attribute_reader(attributes))?.start)?)
    }

    #[wasm_bindgen(js_name = startFromEditor)]
    pub fn start_from_editor(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Record<string, string | null>")] attributes: JsValue,
    ) -> std::result::Result<(), JsValue> {
        Ok(self.0.start_from_editor(Attributes::read(&attribute_reader(attributes))?.start)?)
    }

    #[wasm_bindgen(js_name = discardEdits)]
    pub fn discard_edits(&mut self) -> Result<()> {
        self.0.discard_edits()
    }

    pub fn open(&mut self, record: &str, #[wasm_bindgen(js_name = coversCurrent)] covers_current: bool) -> Result<Key> {
        self.0.open(record, covers_current)
    }

    pub fn show(&mut self, record: &str) -> Result<()> {
        self.0.show(record)
    }

    pub fn sketch(&mut self, #[wasm_bindgen(unchecked_param_type = "unknown")] sketch: JsValue) -> Result<()> {
        self.0.sketch(&argument(sketch))
    }

    #[wasm_bindgen(js_name = agreeToLeave)]
    pub fn agree_to_leave(&mut self) -> Result<()> {
        self.0.agree_to_leave()
    }

    #[wasm_bindgen(js_name = returnToMatch)]
    pub fn return_to_match(&mut self) -> Result<()> {
        self.0.return_to_match()
    }

    #[wasm_bindgen(js_name = startLesson)]
    pub fn start_lesson(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.Variant")] variant: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Data.LessonName")] name: JsValue,
    ) -> Result<()> {
        self.0.start_lesson(argument(variant).variant()?, &argument(name))
    }

    #[wasm_bindgen(js_name = startGuided)]
    pub fn start_guided(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.Variant")] variant: JsValue,
    ) -> Result<()> {
        self.0.start_guided(argument(variant).variant()?)
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Course")]
    pub fn course(&self, #[wasm_bindgen(unchecked_param_type = "Data.Variant")] variant: JsValue) -> Result<JsValue> {
        returned(&self.0.course(argument(variant).variant()?))
    }

    #[wasm_bindgen(js_name = startDaily)]
    pub fn start_daily(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.Variant")] variant: JsValue,
        today: u32,
    ) -> Result<()> {
        self.0.start_daily(argument(variant).variant()?, today)
    }

    #[wasm_bindgen(js_name = startMistake)]
    pub fn start_mistake(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.Variant")] variant: JsValue,
        today: u32,
    ) -> Result<()> {
        self.0.start_mistake(argument(variant).variant()?, today)
    }

    pub fn challenge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.Variant")] variant: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Data.Level")] level: JsValue,
    ) -> Result<()> {
        self.0.challenge(argument(variant).variant()?, Level::read(&argument(level))?)
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Standing")]
    pub fn standing(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Data.Variant")] variant: JsValue,
        today: u32,
    ) -> Result<JsValue> {
        returned(&self.0.standing(argument(variant).variant()?, today))
    }

    pub fn leave(&mut self) -> Result<()> {
        self.0.leave()
    }

    #[wasm_bindgen(js_name = startReview)]
    pub fn start_review(&mut self) -> Result<()> {
        self.0.start_review()
    }

    #[wasm_bindgen(js_name = cancelReview)]
    pub fn cancel_review(&mut self) -> Result<()> {
        self.0.cancel_review()
    }

    pub fn replay(&mut self, turn: usize) -> Result<()> {
        self.0.replay(turn)
    }

    #[wasm_bindgen(js_name = showMoment)]
    pub fn show_moment(&mut self, index: usize) -> Result<()> {
        self.0.show_moment(index)
    }

    #[wasm_bindgen(js_name = setFilter)]
    pub fn set_filter(
        &mut self,
        #[wasm_bindgen(js_name = isDetailed)] is_detailed: bool,
        #[wasm_bindgen(js_name = errorsOf, unchecked_param_type = "Data.Side | null")] errors_of: JsValue,
    ) -> Result<()> {
        self.0.set_filter(is_detailed, argument(errors_of).optional(Field::side)?)
    }

    #[wasm_bindgen(js_name = pickChoice)]
    pub fn pick_choice(&mut self, index: usize) -> Result<()> {
        self.0.pick_choice(index)
    }

    pub fn deepen(&mut self) -> Result<()> {
        self.0.deepen()
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Menu")]
    pub fn menu(&self) -> Result<JsValue> {
        returned(&self.0.menu())
    }

    #[wasm_bindgen(unchecked_return_type = "Data.MatchSetup")]
    pub fn precedent(&self) -> Result<JsValue> {
        returned(&self.0.precedent())
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Finish | null")]
    pub fn finish(&self) -> Result<JsValue> {
        returned(&self.0.finish())
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Sheet")]
    pub fn sheet(&self) -> Result<JsValue> {
        returned(&self.0.sheet())
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Exports")]
    pub fn exports(&self) -> Result<JsValue> {
        returned(&self.0.exports())
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Summary")]
    pub fn summary(&self, game: Option<usize>) -> Result<JsValue> {
        returned(&self.0.summary(game))
    }

    pub fn record(&self) -> String {
        self.0.record()
    }
}

/// Nothing, if the record is damaged or newer.
#[wasm_bindgen(js_name = summarize, unchecked_return_type = "Data.MatchSummary | null")]
pub fn summarize(record: &str) -> Result<JsValue> {
    returned(&MatchSummary::at(record).ok())
}

/// The die that a key stands for, in any script.
#[wasm_bindgen(js_name = dieOfKey)]
pub fn die_of_key(key: &str) -> Option<u8> {
    read_die(key).map(Die::pips)
}
