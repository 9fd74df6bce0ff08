//! The board's colours, and its ornament.

use crate::error::Result;
use crate::json::Field;

/// The CSS colours and the font that a page can set. The painter shades over them, so any colour works.
#[derive(Clone, Default, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub struct Palette {
    pub frame: String,
    pub field: String,
    pub dark_point: String,
    pub light_point: String,
    pub pearl: String,
    pub brass: String,
    pub target: String,
    pub white: String,
    pub black: String,
    pub font: String,
    pub ornament: Ornament,
}

#[derive(Clone, Copy, Default, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Ornament {
    /// Damascene marquetry, on walnut.
    #[default]
    Inlay,
    /// Glazed tiles, on plaster.
    Tiles,
    /// Cloth, in a bare frame.
    Plain,
}

impl Palette {
    pub fn read(palette: &Field) -> Result<Self> {
        let text = |name| palette.get(name).text();
        Ok(Self {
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
            ornament: palette.get("ornament").among(&[Ornament::Inlay, Ornament::Tiles, Ornament::Plain])?,
        })
    }
}
