//! An app, with a stand-in for the page that carries out its effects.

use super::*;
use crate::app::effects::RequestId;
use crate::app::panel::Panel;
use crate::app::{App, Attributes, Clock};
use crate::binary::{decode, encode};
use crate::board::Table;
use crate::coach::Answer;
use crate::coach::Day;
use crate::error::{BadAttribute, Result};
use crate::formats::SharedPosition;
use crate::library::tests::MemoryLibrary;
use crate::library::{Import, Intent, Owner, PositionDefaults, TextContents};

pub const TODAY: Day = 20_812;
pub const CLOCK: Clock = Clock { now: || 1e12, today: || TODAY };

pub struct Page {
    pub app: App,
    pub library: MemoryLibrary,
    /// Every effect but the bot's requests and the animation's waits.
    pub done: Vec<Effect>,
    /// The requests that have been neither answered nor cancelled.
    pub pending: Vec<(RequestId, Request)>,
    next_tick: Option<f64>,
}

pub fn attributes(given: &[(&str, &str)]) -> std::result::Result<Attributes, BadAttribute> {
    Attributes::read(&|name| given.iter().find(|(known, _)| *known == name).map(|(_, text)| (*text).into()))
}

impl Page {
    /// An embed that nobody has touched.
    pub fn untouched(given: &[(&str, &str)]) -> Self {
        let app = App::new(attributes(given).unwrap(), CLOCK).unwrap();
        Self { app, library: MemoryLibrary::default(), done: Vec::new(), pending: Vec::new(), next_tick: None }
    }

    pub fn with(given: &[(&str, &str)]) -> Self {
        let mut page = Self::untouched(given);
        page.send(Message::Interacted);
        page
    }

    /// A position with White's roll made.
    pub fn problem(position: &str, roll: &str, opponent: &str) -> Self {
        let mut page = Self::with(&[("position", position), ("roll", roll), ("opponent", opponent), ("seed", "test")]);
        page.press(Part::Roll);
        page
    }

    pub fn try_send(&mut self, message: Message) -> Result<()> {
        let mut loaded = Vec::new();
        for effect in self.app.update(message)? {
            match effect {
                Effect::AskBot { id, request, .. } => self.pending.push((id, decode(&request).unwrap())),
                Effect::CancelRequest { id } => self.pending.retain(|(asked, _)| *asked != id),
                Effect::Wake { after } => self.next_tick = Some(after),
                Effect::Save { ref save } => {
                    let (writer, (outcome, id)) = (save.writer.clone(), self.library.place(save.clone()));
                    self.done.push(effect);
                    self.send(Message::Storage(StorageMessage::Saved { writer, outcome, id }));
                }
                Effect::SaveJournal { ref journal } => {
                    self.library.save_journal(journal);
                    self.done.push(effect);
                }
                Effect::SaveAnalysis { id, analysis } => _ = self.library.analyses.insert(id, analysis),
                Effect::LoadAnalysis { id } => loaded.extend(self.library.analyses.get(&id).map(|it| (id, it.clone()))),
                other => self.done.push(other),
            }
        }
        loaded
            .into_iter()
            .try_for_each(|(id, bytes)| self.try_send(Message::Storage(StorageMessage::Analysis(id, bytes))))
    }

    pub fn send(&mut self, message: Message) {
        self.try_send(message).unwrap();
    }

    pub fn go(&mut self, destination: Destination) {
        self.send(Message::Go(destination));
    }

    /// Opens the page on a match that was stored, as a reload does.
    pub fn resume(&mut self, record: &str) {
        let last = Some(MatchRecord { id: Some(self.library.add(record)), record: record.into() });
        self.send(Message::Storage(StorageMessage::Resume { last, is_refused: false, is_reload: true }));
    }

    pub fn read_journal(&mut self, text: &str) {
        self.send(Message::Storage(StorageMessage::Journal(text.into())));
    }

    /// Lets the picture catch up with the match.
    pub fn wait(&mut self) {
        let mut now = 0.0;
        self.send(Message::Tick(now));
        while let Some(wait) = self.next_tick.take() {
            now += wait.max(200.0);
            self.send(Message::Tick(now));
        }
    }

    /// Answers the bot's requests until none is left.
    pub fn think(&mut self) {
        self.wait();
        while !self.pending.is_empty() {
            let (id, request) = self.pending.remove(0);
            let answer = Bot::new(request.variant()).unwrap().respond(&request, &mut || true).unwrap();
            self.answer(id, &answer);
            self.wait();
        }
    }

    pub fn answer(&mut self, id: RequestId, answer: &Answer) {
        let bytes = encode(answer);
        assert_eq!(decode(&bytes).as_ref(), Some(answer));
        self.send(Message::BotAnswered(id, Some(bytes)));
    }

    /// The bot fails to answer the first request.
    pub fn fail(&mut self) {
        let (id, _) = self.pending.remove(0);
        self.send(Message::BotAnswered(id, None));
        self.wait();
    }

    /// Imports a text as the page does. An export is taken as the player's own.
    pub fn import(&mut self, text: &str) -> Result<()> {
        let mut import = Import::new(1e12);
        if let TextContents::Position { attributes, .. } = import.add(text, &PositionDefaults::default())? {
            let attributes = attributes.0.into_iter().map(|(name, value)| (name, value.text())).collect();
            return self.try_send(Message::Go(Destination::Position(attributes)));
        }
        let opened = self.library.import(import, Owner::Player, true).opened;
        self.read_journal(&self.library.journal.clone().unwrap());
        opened
            .into_iter()
            .for_each(|it| self.go(Destination::Match(MatchRecord { id: Some(it.id), record: it.record.unwrap() })));
        Ok(())
    }

    /// Presses a button if it can be pressed, and returns whether it could. The picture is left behind.
    pub fn try_press(&mut self, part: Part) -> bool {
        let is_enabled = self.panel().enabled_button_in(&[part]).is_some();
        self.send(Message::Press(part));
        is_enabled
    }

    pub fn press(&mut self, part: Part) {
        assert!(self.try_press(part), "{part:?} cannot be pressed");
        self.wait();
    }

    pub fn tap_area(&mut self, area: Area) {
        self.send(Message::Board(BoardMessage::TapPlace(Area::all().position(|each| each == area).unwrap())));
    }

    /// Taps White's points.
    pub fn tap(&mut self, numbers: &[u8]) {
        for &number in numbers {
            self.tap_area(Area::of(Side::White, point(number)));
            self.wait();
        }
    }

    /// Makes a whole move on the table, without ending the turn.
    pub fn make_move(&mut self, text: &str) {
        self.app.parts().1.table.play(text).unwrap();
        self.send(Message::Interacted);
    }

    /// Resigns for a price, or else for the usual one.
    pub fn resign(&mut self, side: Side, price: Option<u8>) {
        let usual = self.app.menu().resignations.iter().find(|it| it.side == side).map_or(1, |it| it.points);
        self.send(Message::Play(PlayMessage::Resign(side, price.unwrap_or(usual))));
    }

    pub fn prefer(&mut self, settings: Settings) {
        self.send(Message::Settings(settings));
    }

    /// Plays White's first legal move each turn, to the end of the game.
    pub fn play_out(&mut self) {
        self.think();
        while self.game().current().outcome.is_none() {
            self.press(Part::Roll);
            self.make_move(&self.game().legal_moves().remove(0).text);
            self.try_press(Part::Confirm);
            self.think();
        }
    }

    pub fn table(&self) -> &Table {
        self.app.table()
    }

    pub fn game(&self) -> &Game {
        self.table().game()
    }

    pub fn panel(&self) -> Panel {
        self.app.view().panel
    }

    pub fn summary(&self) -> MatchSummary {
        MatchSummary::of(&self.app.record()).unwrap()
    }

    pub fn shared(&self) -> SharedPosition {
        SharedPosition::of(&Game::load(&self.app.shareable().turn_save.unwrap()).unwrap())
    }

    pub fn enabled(&self) -> Vec<Button> {
        self.panel().buttons.iter().filter(|it| it.is_enabled).map(|it| it.button).collect()
    }

    /// The records that have been saved for the match in play.
    pub fn saves(&self) -> Vec<&str> {
        let saves = self.done.iter().filter_map(|it| if let Effect::Save { save } = it { Some(save) } else { None });
        saves
            .filter(|save| matches!(save.intent, Intent::Play | Intent::PlayRemote))
            .map(|save| &*save.record)
            .collect()
    }

    pub fn events(&self) -> Vec<PlayEvent> {
        self.done.iter().filter_map(|it| if let Effect::Emit { event } = *it { Some(event) } else { None }).collect()
    }

    pub fn dialogs(&self) -> Vec<AppDialog> {
        self.done
            .iter()
            .filter_map(|it| if let Effect::OpenDialog { dialog } = it { Some(dialog.clone()) } else { None })
            .collect()
    }

    pub fn notices(&self) -> Vec<AppNotice> {
        self.done
            .iter()
            .filter_map(|it| if let Effect::Notify { about, .. } = *it { Some(about) } else { None })
            .collect()
    }

    pub fn has_said(&self, phrase: &Phrase) -> bool {
        self.done.iter().any(|effect| matches!(effect, Effect::Announce { phrases } if phrases.contains(phrase)))
    }
}
