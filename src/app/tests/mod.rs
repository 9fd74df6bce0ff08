mod coaching;
mod doubling;
mod finishing;
mod importing;
mod keeping;
mod playing;
mod playing_out;
mod problems;
mod resigning;
mod showing;
mod welcoming;

use super::effects::{News, Prompted};
use super::view::{Button, Controls};
use super::*;
use crate::board::Area;
use crate::bot::Bot;
use crate::coach::{Answer, Request};
use crate::error::ErrorCode;
use crate::formats::SharedPosition;
use crate::game::Options;
use crate::json::{Field, Value};
use crate::library::{Device, Import, Merger, Seat, import};
use crate::rules::{Phase, Side, Variant};
use crate::testing::{SET_UP, point, through_json};

/// A app, with a stand-in for the page that carries out its effects.
struct Page {
    app: App,
    /// All but the requests.
    done: Vec<Effect>,
    /// Asked, and neither answered nor cancelled.
    pending: Vec<(Ticket, Request)>,
}

/// As it would arrive from the page or the worker.
fn posted(data: &impl serde::Serialize) -> Field {
    Field::new(Value::of(data), "message", ErrorCode::BadOption)
}

fn ask(attributes: &[(&str, &str)]) -> std::result::Result<Attributes, BadAttribute> {
    Attributes::read(&|name| attributes.iter().find(|(known, _)| *known == name).map(|(_, text)| (*text).into()))
}

impl Page {
    fn with(attributes: &[(&str, &str)]) -> Self {
        Self { app: App::new(ask(attributes).unwrap(), || 1e12).unwrap(), done: Vec::new(), pending: Vec::new() }
    }

    /// A position with White's roll made.
    fn problem(position: &str, roll: &str, opponent: &str) -> Self {
        let mut page = Self::with(&[("position", position), ("roll", roll), ("opponent", opponent), ("seed", "test")]);
        page.press(Part::Roll);
        page
    }

    /// Lets the picture catch up, and takes in the effects.
    fn wait(&mut self) {
        let mut now = 0.0;
        while let Some(wait) = self.app.tick(now).unwrap() {
            now += wait.max(200.0);
        }
        for effect in self.app.take_update().effects {
            match effect {
                Effect::Ask { ticket, request, .. } => self.pending.push((ticket, request)),
                Effect::Cancel { ticket } => self.pending.retain(|(asked, _)| *asked != ticket),
                other => self.done.push(other),
            }
        }
    }

    /// Answers requests until none is left.
    fn think(&mut self) {
        self.wait();
        while !self.pending.is_empty() {
            let (ticket, request) = self.pending.remove(0);
            let request = through_json(&request);
            let answer = Bot::new(request.variant()).unwrap().respond(&request, &mut || true).unwrap();
            assert_eq!(through_json(&answer), answer);
            self.app.receive(ticket, Some(answer)).unwrap();
            self.wait();
        }
    }

    /// Opens a text as the page does, through the desk.
    fn bring(&mut self, text: &str, stored: &[String]) -> Result<Import> {
        let mut device = Device { stored: stored.into(), current: Some(self.app.record()), ..Device::default() };
        device.journal.merge(&self.app.journal())?;
        let import = import(text, device)?;
        match &import {
            Import::Match { record, covers_current, .. } => _ = self.app.open(record, *covers_current)?,
            Import::Archive { merger, journal } => {
                self.app.take_in(journal, &merger.additions.iter().map(|it| it.record.clone()).collect::<Vec<_>>())?
            }
            Import::Position { attributes, .. } => {
                let attribute =
                    |name: &str| attributes.0.iter().find(|(known, _)| known == name).map(|(_, text)| text.text());
                self.app.start_from(Attributes::read(&attribute).unwrap().start)?
            }
        }
        Ok(import)
    }

    fn merge(&mut self, archive: &str, stored: &[String]) -> Merger {
        let Ok(Import::Archive { merger, .. }) = self.bring(archive, stored) else { panic!("it is no archive") };
        merger
    }

    fn shared(&self) -> SharedPosition {
        SharedPosition::of(&Game::load(&self.app.exports().turn.unwrap()).unwrap())
    }

    fn fail(&mut self) {
        let (ticket, _) = self.pending.remove(0);
        self.app.receive(ticket, None).unwrap();
        self.wait();
    }

    fn press(&mut self, part: Part) {
        assert!(self.app.press(part).unwrap(), "{part:?} cannot be pressed");
        self.wait();
    }

    /// Taps White's points.
    fn tap(&mut self, numbers: &[u8]) {
        for &number in numbers {
            self.app.handle(&mut |table| table.tap(Area::of(Side::White, point(number)))).unwrap();
            self.wait();
        }
    }

    fn prefer(&mut self, settings: Settings) {
        self.app.prefer(Settings::read(&posted(&settings)).unwrap()).unwrap();
    }

    /// Plays White's first legal move each turn, to the end of the game.
    fn play_out(&mut self) {
        self.think();
        while self.game().current().outcome.is_none() {
            self.press(Part::Roll);
            let text = self.game().legal_moves().remove(0).text;
            self.app.handle(&mut |table| table.play(&text).unwrap()).unwrap();
            self.app.press(Part::Confirm).unwrap();
            self.think();
        }
    }

    fn game(&self) -> &Game {
        self.app.table().game()
    }

    fn controls(&self) -> Controls {
        self.app.view().controls
    }

    fn enabled(&self) -> Vec<Button> {
        self.controls().offers.iter().filter(|offer| offer.is_enabled).map(|offer| offer.button).collect()
    }

    fn saves(&self) -> Vec<&str> {
        self.done
            .iter()
            .filter_map(|effect| if let Effect::Save { record, .. } = effect { Some(&**record) } else { None })
            .collect()
    }

    fn news(&self) -> Vec<News> {
        self.done
            .iter()
            .filter_map(|effect| if let Effect::Tell { news } = effect { Some(*news) } else { None })
            .collect()
    }

    fn dialogs(&self) -> Vec<Prompted> {
        self.done
            .iter()
            .filter_map(|effect| if let Effect::Open { dialog } = effect { Some(dialog.clone()) } else { None })
            .collect()
    }

    fn has_said(&self, phrase: &Phrase) -> bool {
        self.done.iter().any(|effect| matches!(effect, Effect::Say { phrases } if phrases.contains(phrase)))
    }
}
