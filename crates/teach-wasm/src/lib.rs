//! The bindings behind `mazewalk/teach`. Conversion only: what they return is typed, and www/teach words it.

mod check;
mod testing;

use mazewalk_thrown::Result;
use serde::Serialize;
use wasm_bindgen::JsValue;

/// Plain data, of the type that ts-rs writes for it.
pub fn to_js(value: &impl Serialize) -> Result<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value).map_err(JsValue::from)?)
}
