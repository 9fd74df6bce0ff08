//! The desk, for the page. Each function forwards to the one of its name.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use crate::app::Editor;
use crate::board::Area;
use crate::coach::Fairness;
use crate::error::Result;
use crate::formats::{self, SharedPosition};
use crate::game::{Game, Options, parse_save};
use crate::json::Field;
use crate::library::Journal;
use crate::library::{self, Device};
use crate::rules::Side;
use crate::wasm::convert::{argument, attribute_reader, returned};

/// The text of a file, in whatever encoding it was saved. `language` is the hint for that.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], language: &str) -> String {
    formats::decode(bytes, language)
}

/// If an attribute is wrong, the error has its name as `attribute`.
#[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
pub fn resolve(
    #[wasm_bindgen(unchecked_param_type = "Record<string, string | null>")] attributes: JsValue,
) -> std::result::Result<JsValue, JsValue> {
    returned(&formats::resolve(&attribute_reader(attributes))?)
}

#[wasm_bindgen(js_name = importText, unchecked_return_type = "Data.Import")]
pub fn import(
    text: &str,
    stored: Vec<String>,
    #[wasm_bindgen(
        unchecked_param_type = "{ current?: string; journal?: string; variant?: Data.Variant; side?: Data.Side; roll?: string }"
    )]
    device: JsValue,
) -> Result<JsValue> {
    let (device, mut journal) = (argument(device), Journal::default());
    let text_of = |name| device.get(name).optional(Field::long_text);
    text_of("journal")?.map(|text| journal.merge(&text)).transpose()?;
    let device = Device {
        stored,
        current: text_of("current")?,
        journal,
        now: Date::now(),
        variant: device.get("variant").optional(Field::variant)?.unwrap_or_default(),
        side: device.get("side").optional(Field::side)?.unwrap_or_default(),
        roll: text_of("roll")?.unwrap_or_default(),
    };
    returned(&library::import(text, device)?)
}

#[wasm_bindgen(js_name = toMat)]
pub fn to_mat(record: &str) -> Result<String> {
    library::to_mat(&parse_save(record)?)
}

#[wasm_bindgen(unchecked_return_type = "Data.Fairness")]
pub fn fairness(record: &str) -> Result<JsValue> {
    returned(&Fairness::of(&Game::load(record)?))
}

#[wasm_bindgen(unchecked_return_type = "Data.SharedPosition")]
pub fn problem(save: &str) -> Result<JsValue> {
    returned(&SharedPosition::of(&Game::load(save)?))
}

#[wasm_bindgen(js_name = Editor)]
pub struct JsEditor(Editor);

/// Places are given by their index among the mirror's.
#[wasm_bindgen(js_class = Editor)]
impl JsEditor {
    /// With no save, it starts from the set-up of Shesh Besh.
    #[wasm_bindgen(constructor)]
    pub fn new(save: Option<String>) -> Result<JsEditor> {
        Ok(Self(Editor::of(&save.map_or_else(|| Game::new(Options::default()), |save| Game::load(&save))?)))
    }

    pub fn set(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.GameOptions")] options: JsValue,
        #[wasm_bindgen(js_name = isDoubled)] is_doubled: bool,
    ) -> Result<()> {
        Options::read(&argument(options)).map(|options| self.0.set(options, is_doubled))
    }

    pub fn touch(
        &mut self,
        place: usize,
        #[wasm_bindgen(unchecked_param_type = "Data.Side | \"eraser\"")] brush: &str,
    ) -> bool {
        Area::all().nth(place).is_some_and(|area| self.0.touch(area, Side::named(brush)))
    }

    pub fn carry(
        &mut self,
        from: usize,
        to: usize,
        #[wasm_bindgen(unchecked_param_type = "Data.Side | \"eraser\"")] brush: &str,
    ) -> bool {
        Area::all()
            .nth(from)
            .zip(Area::all().nth(to))
            .is_some_and(|(from, to)| self.0.carry(from, to, Side::named(brush)))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    #[wasm_bindgen(unchecked_return_type = "Data.Draft")]
    pub fn draft(&self) -> Result<JsValue> {
        returned(&self.0.draft())
    }
}
