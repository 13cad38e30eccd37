//! Text and pictures that are being imported, and are on no board yet.

use mazewalk_base::Said;
use mazewalk_formats::scene::{Key, WallStyle};
use mazewalk_formats::{MazeText, Reading};
use mazewalk_wasm::error_to_js;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::state::import::{Preview, drop_two_steps};
use crate::state::import_graph::{GraphPreview, TextKind};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PictureReading {
    /// The maze as text.
    text: String,
    notes: Vec<Said>,
}

#[wasm_bindgen(js_name = previewText)]
pub fn preview_text(utf8: &[u8], corrections: JsValue) -> Result<JsValue, JsValue> {
    let preview = Preview::of(&String::from_utf8_lossy(utf8), &serde_wasm_bindgen::from_value(corrections)?);
    Ok(serde_wasm_bindgen::to_value(&preview)?)
}

#[wasm_bindgen(js_name = previewGraph)]
pub fn preview_graph(utf8: &[u8], corrections: JsValue) -> Result<JsValue, JsValue> {
    let corrections = serde_wasm_bindgen::from_value(corrections)?;
    Ok(serde_wasm_bindgen::to_value(&GraphPreview::of(&String::from_utf8_lossy(utf8), &corrections))?)
}

#[wasm_bindgen(js_name = kindOfText)]
pub fn kind_of_text(utf8: &[u8]) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&TextKind::of(&String::from_utf8_lossy(utf8)))?)
}

#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(width: usize, height: usize, rgba: &[u8]) -> Result<JsValue, JsValue> {
    let Reading { maze, mut notes, has_thin_walls, .. } =
        Reading::of_image(width, height, rgba).map_err(|error| error_to_js(&error))?;
    let mut text = MazeText((&maze).into()).to_string();
    if has_thin_walls {
        text.insert_str(0, &format!("{}: {}\n", Key::WallStyle, WallStyle::Thin));
        drop_two_steps(&mut notes);
    }
    Ok(serde_wasm_bindgen::to_value(&PictureReading { text, notes })?)
}
