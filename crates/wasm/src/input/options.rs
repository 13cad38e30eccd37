//! An options object. Serde would pass over an unknown key, and take `{ key: undefined }` as set.

use std::str::FromStr;
use std::thread::LocalKey;

use js_sys::Array;
use mazewalk_base::Error;
use wasm_bindgen::prelude::*;

use super::Misuse;
use super::value::{Argument, setting, show};
use crate::error::Result;
use crate::js;

/// The options that a function takes. Each list is made once, in a `thread_local!`.
pub(crate) struct Keys {
    names: Vec<&'static str>,
    in_js: Array,
}

impl Keys {
    pub fn new(groups: &[&[&'static str]]) -> Self {
        let names = groups.concat();
        Self { in_js: names.iter().copied().map(JsValue::from).collect(), names }
    }
}

/// The options that were given a value.
#[derive(Default)]
pub(crate) struct Options(Vec<(&'static str, JsValue)>);

impl Options {
    pub fn read(options: &JsValue, keys: &'static LocalKey<Keys>) -> Result<Self> {
        if options.is_undefined() {
            return Ok(Self::default());
        }
        keys.with(|keys| {
            let found = js::options_in(options, &keys.in_js)?
                .ok_or_else(|| setting(options, "The options").refusal("an object"))?;
            let mut given = Vec::new();
            while let Some(place) = found.place(2 * given.len()) {
                let value = found.value(2 * given.len() + 1);
                let Some(&name) = keys.names.get(place as usize) else {
                    return Err(
                        Misuse::UnknownOption { key: show(&value)?, known: keys.names.clone() }.into()
                    );
                };
                given.push((name, value));
            }
            Ok(Self(given))
        })
    }

    pub fn get(&self, name: &'static str) -> Option<Argument<'_, &'static str>> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| setting(value, name))
    }

    /// An option that has no default, so that leaving it out is refused as `undefined`.
    pub fn required(&self, name: &'static str) -> Argument<'_, &'static str> {
        const UNDEFINED: &JsValue = &JsValue::UNDEFINED;
        self.get(name).unwrap_or(setting(UNDEFINED, name))
    }

    pub fn flag(&self, name: &'static str) -> Result<Option<bool>> {
        self.get(name).map(|option| option.flag()).transpose()
    }

    pub fn keyword<T: FromStr<Err = Error>>(&self, name: &'static str) -> Result<Option<T>> {
        self.get(name).map(|option| option.keyword()).transpose()
    }
}
