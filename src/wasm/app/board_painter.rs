//! The export that fits the board to the page's canvas and paints it.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::exports::JsApp;
use super::paint::Painter;
use crate::board::{Corner, Layout, Palette, Xy};
use crate::error::Result;
use crate::rules::Side;
use crate::wasm::convert::{argument, returned};

/// The height of the board in a picture, as a share of its width.
const PICTURE_HEIGHT: f64 = 0.75;

#[wasm_bindgen]
pub struct BoardPainter {
    painter: Painter,
    layout: Layout,
}

#[wasm_bindgen]
impl BoardPainter {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement) -> std::result::Result<BoardPainter, JsValue> {
        Ok(Self { painter: Painter::new(canvas)?, layout: Layout::fit(Xy::default(), Corner::default(), Side::White) })
    }

    /// Fits the board into `width` by `height` CSS pixels, with the near player's home in the corner that `home` names.
    #[wasm_bindgen(unchecked_return_type = "Data.Overlay")]
    pub fn fit(
        &mut self,
        app: &mut JsApp,
        width: f64,
        height: f64,
        #[wasm_bindgen(js_name = pixelRatio)] pixel_ratio: f64,
        home: &str,
        #[wasm_bindgen(unchecked_param_type = "Data.Palette")] palette: JsValue,
    ) -> Result<JsValue> {
        self.layout = app.app.fit(Xy::new(width, height), Corner::named(home));
        let size = self.painter.prepare(self.layout, pixel_ratio, Palette::read(&argument(palette))?);
        returned(&self.layout.overlay(size))
    }

    /// Every canvas in use. The page watches them, since a browser may drop their pixels.
    pub fn canvases(&self) -> Vec<HtmlCanvasElement> {
        self.painter.canvases()
    }

    /// Makes the next `fit` paint every canvas again.
    pub fn forget(&mut self) {
        self.painter.forget();
    }

    pub fn paint(&mut self, app: &JsApp) {
        self.painter.paint(app.app.scene(&self.layout));
    }

    /// Paints the board at rest, at any size. The app's own layout stays as it is.
    #[wasm_bindgen(js_name = paintPicture)]
    pub fn paint_picture(
        &mut self,
        app: &JsApp,
        width: f64,
        home: &str,
        #[wasm_bindgen(unchecked_param_type = "Data.Side")] near: &str,
        #[wasm_bindgen(unchecked_param_type = "Data.Palette")] palette: JsValue,
        #[wasm_bindgen(js_name = showsMove)] shows_move: bool,
    ) -> Result<()> {
        let room = Xy::new(width, PICTURE_HEIGHT * width);
        let layout = Layout::fit(room, Corner::named(home), Side::named(near).unwrap_or_default());
        self.painter.prepare(layout, 1.0, Palette::read(&argument(palette))?);
        self.painter.paint(app.app.picture_scene(shows_move, &layout));
        Ok(())
    }
}
