//! Checks for the element's own methods, so that they refuse as the package does.

use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::input::cell;
use crate::input::value::Argument;
use crate::output::cell_to_js;

#[wasm_bindgen(js_name = readCell)]
pub fn read_cell(value: &JsValue) -> Result<JsValue> {
    Ok(cell_to_js(Some(cell::read_cell(value, "The cell")?)))
}

/// The error "`name` must be `expected`, not `value`."
#[wasm_bindgen(js_name = wrongValue)]
pub fn wrong_value(code: &str, name: &str, expected: &str, value: &JsValue) -> Result<JsValue> {
    Ok(Argument { value, name, code: code.parse()? }.refusal(expected).into())
}
