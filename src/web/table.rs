//! The table on its canvas, for the element.

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bot::PostedQuestion;
use super::convert::to_js;
use super::game::JsGame;
use super::paint::{Painter, Palette};
use crate::board::{Area, Corner, Layout, Preferences, Rect, Stage, Table, Xy};
use crate::bot::Question;
use crate::coach::{Fairness, LESSONS, Lesson};
use crate::error::{ErrorCode, Expected, Result};
use crate::game::{Game, GameRecord, GameResult, Options, PastTurn, TurnRecord};
use crate::json::Field;
use crate::notation::{plain, read_dice, read_move, write_move, write_position, write_position_id};
use crate::rules::{BySide, Dice, Side, Turn};

#[wasm_bindgen(js_name = Table)]
pub struct JsTable {
    table: Table,
    painter: Painter,
    layout: Layout,
    with_numbers: bool,
    lesson: Option<&'static Lesson>,
}

/// Where the page is to lay its buttons over the canvas.
#[derive(Serialize)]
struct Overlay {
    places: Vec<Rect>,
    dice: [Rect; 2],
}

/// One game of the match, for the score sheet and the review.
#[derive(Serialize)]
struct Sheet {
    score: BySide<u32>,
    result: Option<GameResult>,
    turns: Vec<PastTurn>,
}

/// A turn's start, to copy or to play again.
#[derive(Serialize)]
struct Problem {
    position: String,
    id: Option<String>,
    first: Side,
    roll: Option<Dice>,
}

#[wasm_bindgen(js_class = Table)]
impl JsTable {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement) -> std::result::Result<JsTable, JsValue> {
        let idle = Game::new(Options { first: Some(Side::White), ..Options::default() })?;
        Ok(Self {
            table: Table::new(idle, None, Preferences::default()),
            painter: Painter::new(canvas)?,
            layout: Layout::fit(Xy::default(), Corner::default(), Side::White),
            with_numbers: false,
            lesson: None,
        })
    }

    /// Puts a match on the table, and takes it over.
    pub fn open(&mut self, game: JsGame, computer: JsValue) -> Result<()> {
        let computer = setting(computer).optional(Field::side)?;
        (self.table, self.lesson) = (Table::new(game.0, computer, self.table.preferences), None);
        Ok(())
    }

    #[wasm_bindgen(js_name = openLesson)]
    pub fn open_lesson(&mut self, name: &str) -> Result<()> {
        let lesson = LESSONS.iter().find(|lesson| lesson.name == name);
        let lesson = lesson.ok_or_else(|| ErrorCode::BadOption.must_be("lesson", Expected::Text, Some(name)))?;
        (self.table, self.lesson) = (Table::new(lesson.game()?, None, self.table.preferences), Some(lesson));
        Ok(())
    }

    /// Whether the lesson's move is right, once it is whole.
    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self) -> Option<bool> {
        self.lesson?.is_solved(self.table.game())
    }

    #[wasm_bindgen(js_name = lessonAnswer)]
    pub fn lesson_answer(&self) -> Option<String> {
        self.lesson.map(|lesson| lesson.answer.into())
    }

    pub fn prefer(&mut self, preferences: JsValue) -> Result<()> {
        let preferences = setting(preferences);
        let flag = |name| preferences.get(name).flag();
        self.with_numbers = flag("numbers")?;
        self.table.preferences = Preferences {
            auto_roll: flag("autoRoll")?,
            auto_confirm: flag("autoConfirm")?,
            play_forced: flag("playForced")?,
            pace: preferences.get("pace").number()?,
        };
        Ok(())
    }

    /// Fits the board into a room, and gives its width and height.
    pub fn fit(&mut self, look: JsValue) -> Result<JsValue> {
        let look = setting(look);
        let (number, text) = (|name| look.get(name).number(), |name| look.get(name).text());
        let home = text("home")?;
        let home = Corner { left: home.ends_with("left"), top: home.starts_with("top") };
        self.layout = Layout::fit(Xy::new(number("width")?, number("height")?), home, look.get("viewer").side()?);
        let palette = Palette {
            frame: text("frame")?,
            field: text("field")?,
            dark_point: text("dark-point")?,
            light_point: text("light-point")?,
            pearl: text("pearl")?,
            brass: text("brass")?,
            target: text("target")?,
            white: text("white")?,
            black: text("black")?,
            font: text("font")?,
        };
        let size = self.painter.prepare(self.layout, number("pixelRatio")?, palette);
        Ok(to_js(&[size.x, size.y]))
    }

    pub fn overlay(&self) -> JsValue {
        let side = self.table.game().side();
        let places = Area::all().map(|area| self.layout.rect(area, side)).collect();
        let die = |index| {
            let centre = self.layout.die(side, index, 2);
            Rect::between(centre, centre).inset(-0.55 * self.layout.unit)
        };
        to_js(&Overlay { places, dice: [0, 1].map(die) })
    }

    pub fn tick(&mut self, now: f64) -> Option<f64> {
        self.table.tick(now)
    }

    pub fn paint(&self) {
        self.painter.paint(&self.table.scene(&self.layout), self.with_numbers);
    }

    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events(&mut self) -> JsValue {
        to_js(&self.table.take_events())
    }

    pub fn view(&self) -> JsValue {
        to_js(&self.table.view())
    }

    pub fn state(&self) -> JsValue {
        to_js(&self.table.game().state())
    }

    pub fn save(&self) -> String {
        self.table.game().save()
    }

    pub fn press(&mut self, x: f64, y: f64) {
        self.table.press(&self.layout, Xy::new(x, y));
    }

    pub fn drag(&mut self, x: f64, y: f64) -> bool {
        self.table.drag(&self.layout, Xy::new(x, y))
    }

    pub fn release(&mut self, x: f64, y: f64) {
        self.table.release(&self.layout, Xy::new(x, y));
    }

    pub fn deselect(&mut self) {
        self.table.deselect();
    }

    /// `place` is an index into the view's places.
    pub fn tap(&mut self, place: usize) {
        Area::all().nth(place).into_iter().for_each(|area| self.table.tap(area));
    }

    #[wasm_bindgen(js_name = tapDie)]
    pub fn tap_die(&mut self, index: usize) {
        self.table.tap_die(index);
    }

    pub fn roll(&mut self, dice: JsValue) -> Result<()> {
        self.table.roll(setting(dice).optional(Field::dice)?)
    }

    pub fn play(&mut self, text: &str) -> Result<()> {
        self.table.play(text)
    }

    pub fn undo(&mut self) -> Result<()> {
        self.table.undo()
    }

    pub fn confirm(&mut self) -> Result<()> {
        self.table.confirm()
    }

    pub fn resign(&mut self) -> Result<()> {
        self.table.resign()
    }

    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&mut self) -> Result<()> {
        self.table.next_game()
    }

    /// The text of the steps made so far in this turn.
    #[wasm_bindgen(js_name = moveSoFar)]
    pub fn move_so_far(&self) -> String {
        self.table.game().turn().map(|turn| write_move(turn.steps())).unwrap_or_default()
    }

    /// What the opponent is told about this turn, or about a past one.
    pub fn question(&self, game: Option<usize>, turn: Option<usize>) -> Result<JsValue> {
        Ok(to_js(&PostedQuestion::from(self.question_at(game.zip(turn))?)))
    }

    /// Shows a past turn in place of the match, or with none the match again, and draws moves of that turn as arrows.
    pub fn show(&mut self, game: Option<usize>, turn: Option<usize>, moves: JsValue) -> Result<()> {
        let past = game.zip(turn);
        self.table.exhibit =
            past.and_then(|(game, turn)| Stage::before(self.table.game().log().games().nth(game)?, turn));
        self.table.arrows.clear();
        for text in setting(moves).items(2)? {
            let Question { variant, position, dice, .. } = self.question_at(past)?;
            self.table.arrows.push(*read_move(&Turn::new(variant, position, dice), &text.text()?)?.steps());
        }
        Ok(())
    }

    /// The start of this turn, or of a past one.
    pub fn problem(&self, game: Option<usize>, turn: Option<usize>) -> JsValue {
        let now = self.table.game();
        let (position, first, roll) =
            match game.zip(turn).and_then(|(game, turn)| now.log().games().nth(game)?.turns().nth(turn)) {
                Some(turn) => (turn.before, turn.side, Some(turn.dice)),
                None => (*now.position(), now.side(), now.turn().map(Turn::dice).or(now.dice().preset())),
            };
        let id = now.terms().variant.facts().is_backgammon.then(|| write_position_id(&position));
        to_js(&Problem { position: write_position(&position), id, first, roll })
    }

    /// A match for practice that starts at a past turn.
    pub fn retry(&self, game: usize, turn: usize) -> Result<JsGame> {
        let (record, turn) = self.turn_at(game, turn)?;
        self.table.game().branch(&turn, record.score).map(JsGame)
    }

    pub fn sheets(&self) -> JsValue {
        let game = self.table.game();
        let sheets = game.log().games().zip(game.history());
        to_js(
            &sheets
                .map(|(record, turns)| Sheet {
                    score: record.score,
                    result: record.outcome.map(GameResult::from),
                    turns,
                })
                .collect::<Vec<_>>(),
        )
    }

    /// What the `Game` constructor takes to play the same match again, with other dice.
    pub fn options(&self) -> JsValue {
        to_js(&Options { seed: None, ..self.table.game().options() }.given())
    }

    pub fn fairness(&self) -> JsValue {
        to_js(&Fairness::of(self.table.game()))
    }

    fn turn_at(&self, game: usize, turn: usize) -> Result<(GameRecord<'_>, TurnRecord)> {
        let found = self.table.game().log().games().nth(game).and_then(|game| Some((game, game.turns().nth(turn)?)));
        found.ok_or_else(|| ErrorCode::BadOption.must_be("turn", Expected::Number, None))
    }

    fn question_at(&self, past: Option<(usize, usize)>) -> Result<Question> {
        let now = self.table.game();
        let Some((game, turn)) = past else { return Question::of(now) };
        let (record, turn) = self.turn_at(game, turn)?;
        Ok(Question::new(now.terms(), record.score, turn.side, turn.before, turn.dice))
    }
}

/// Each lesson's name and game, in order.
#[wasm_bindgen]
pub fn lessons() -> JsValue {
    to_js(&LESSONS.iter().map(|lesson| (lesson.name, lesson.variant)).collect::<Vec<_>>())
}

/// A roll as people type it.
#[wasm_bindgen(js_name = readDice)]
pub fn read_typed_dice(text: &str) -> Result<JsValue> {
    Ok(to_js(&read_dice(text)?))
}

/// Typed text with plain digits, spaces and signs.
#[wasm_bindgen(js_name = plainText)]
pub fn plain_text(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}

fn setting(value: JsValue) -> Field {
    Field::new(value, "a setting", ErrorCode::BadOption)
}
