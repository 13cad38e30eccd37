//! Reading one JavaScript value, and saying what was wrong with it.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use js_sys::{Array, JSON, JsString, Reflect};
use mazewalk_base::{Error, ErrorCode};
use wasm_bindgen::prelude::*;

use super::{Misuse, known_words};
use crate::error::{Result, Thrown};
use crate::js::{self, Fields};

/// Longer than any keyword, and than any text that a message quotes.
const LONGEST_WORD: u32 = 48;

/// A value, with what it is called and the kind of error that a wrong one is.
pub(crate) struct Argument<'a, Name> {
    pub value: &'a JsValue,
    pub name: Name,
    pub code: ErrorCode,
}

/// A setting: a wrong one is `invalid-option`.
pub(crate) fn setting<Name>(value: &JsValue, name: Name) -> Argument<'_, Name> {
    Argument { value, name, code: ErrorCode::InvalidOption }
}

/// Part of a grid or a graph: a wrong one is `invalid-grid`.
pub(crate) fn content<Name>(value: &JsValue, name: Name) -> Argument<'_, Name> {
    Argument { value, name, code: ErrorCode::InvalidGrid }
}

/// Part of a cell or a node: a wrong one is `invalid-cell`.
pub(crate) fn place<Name>(value: &JsValue, name: Name) -> Argument<'_, Name> {
    Argument { value, name, code: ErrorCode::InvalidCell }
}

impl<Name: Display> Argument<'_, Name> {
    /// "`name` must be `expected`, not `value`."
    #[cold]
    pub fn refusal(&self, expected: impl Display) -> Thrown {
        wrong_value(self.code, &self.name, &expected, self.value)
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.refusal("true or false"))
    }

    pub fn number(&self, expected: &str, is_valid: impl Fn(f64) -> bool) -> Result<f64> {
        self.value.as_f64().filter(|&number| is_valid(number)).ok_or_else(|| self.refusal(expected))
    }

    /// An integer as a double, since it may be far beyond any of Rust's.
    pub fn integer(&self, expected: &str, range: RangeInclusive<f64>) -> Result<f64> {
        self.number(expected, |number| is_integer(number) && range.contains(&number))
    }

    pub fn string(&self, expected: &str) -> Result<&JsString> {
        self.value.dyn_ref().ok_or_else(|| self.refusal(expected))
    }

    pub fn keyword<T: FromStr<Err = Error>>(&self) -> Result<T> {
        self.keyword_of("a string")
    }

    /// As `keyword`, for one whose message says more when it is not a string.
    pub fn keyword_of<T: FromStr<Err = Error>>(&self, expected: &str) -> Result<T> {
        if let Some(word) = known_words::find(self.value) {
            return Ok(word.parse()?);
        }
        let word = js::word_in(self.value, LONGEST_WORD).ok_or_else(|| self.refusal(expected))?;
        let keyword = word.parse()?;
        known_words::add(self.value, word);
        Ok(keyword)
    }

    /// The length of a true array.
    pub fn array_length(&self, expected: &str) -> Result<usize> {
        js::array_length(self.value)?.ok_or_else(|| self.refusal(expected))
    }

    /// The length of an array, a typed array or anything like one.
    pub fn list_length(&self, expected: &str) -> Result<f64> {
        let length = if self.value.is_object() { length_of(self.value)? } else { None };
        length.ok_or_else(|| self.refusal(expected))
    }

    pub fn expect_record(&self, expected: &str) -> Result<()> {
        if js::is_record(self.value)? { Ok(()) } else { Err(self.refusal(expected)) }
    }
}

#[cold]
fn wrong_value(code: ErrorCode, name: &dyn Display, expected: &dyn Display, value: &JsValue) -> Thrown {
    match show(value) {
        Ok(found) => {
            Misuse::WrongValue { code, name: name.to_string(), expected: expected.to_string(), found }.into()
        }
        Err(exception) => exception,
    }
}

pub(crate) fn is_integer(number: f64) -> bool {
    number.fract() == 0.0
}

pub(crate) fn fields(object: &JsValue) -> &Fields {
    object.unchecked_ref()
}

pub(crate) fn property(object: &JsValue, key: &str) -> Result<JsValue> {
    Ok(Reflect::get(object, &key.into())?)
}

pub(crate) fn has(object: &JsValue, key: &str) -> Result<bool> {
    Ok(Reflect::has(object, &key.into())?)
}

fn length_of(list: &JsValue) -> Result<Option<f64>> {
    Ok(fields(list).length()?.as_f64().filter(|&length| is_integer(length) && length >= 0.0))
}

/// A value as a message shows it. None of the value's own code is asked to describe it.
pub(crate) fn show(value: &JsValue) -> Result<String> {
    const QUOTED: u32 = 40;
    Ok(if let Some(text) = value.dyn_ref::<JsString>() {
        let ellipsis = if text.length() > QUOTED { "…" } else { "" };
        JSON::stringify(&text.slice(0, QUOTED).concat(&ellipsis.into()))?.into()
    } else if value.is_bigint() {
        "a BigInt".into()
    } else if value.is_symbol() || value.is_function() {
        format!("a {}", value.js_typeof().as_string().unwrap_or_default())
    } else if !value.is_object() {
        JsString::from("").concat(value).into()
    } else if Array::is_array(value) {
        format!("an array of length {}", length_of(value)?.unwrap_or_default())
    } else {
        match js::kind_of(value)? {
            kind if kind == "Object" => "an object".into(),
            kind if kind.starts_with(['A', 'E', 'I', 'O']) => format!("an {kind}"),
            kind => format!("a {kind}"),
        }
    })
}
