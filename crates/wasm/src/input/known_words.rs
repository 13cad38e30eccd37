//! The keywords that have been read before. Copying one into wasm afresh would take as long as a short search.

use std::cell::RefCell;

use js_sys::Array;
use wasm_bindgen::prelude::*;

thread_local! {
    static IN_JS: Array = Array::new();
    static IN_RUST: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn find(value: &JsValue) -> Option<&'static str> {
    let place = usize::try_from(IN_JS.with(|words| words.index_of(value, 0))).ok()?;
    IN_RUST.with_borrow(|words| words.get(place).copied())
}

/// Only for valid keywords, of which there are a few dozen.
pub(super) fn add(value: &JsValue, word: String) {
    IN_RUST.with_borrow_mut(|words| words.push(word.leak()));
    IN_JS.with(|words| words.push(value));
}
