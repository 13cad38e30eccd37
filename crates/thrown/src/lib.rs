//! What an exported function throws, in each of the wasm builds.

use std::cell::{Cell, OnceCell};

use js_sys::{Array, Function, Object, Reflect};
use mazewalk_base::{Error, Said};
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, Thrown>;

/// The error type for an exported function. `?` makes one of an [`Error`] or of a JavaScript exception.
pub enum Thrown {
    /// It is thrown as a `MazeError`.
    Refusal(Error),
    /// The caller's own getter threw it, or the engine did. It is thrown on as it is.
    Exception(JsValue),
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self::Refusal(error)
    }
}

impl From<JsValue> for Thrown {
    fn from(exception: JsValue) -> Self {
        Self::Exception(exception)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        match thrown {
            Thrown::Refusal(error) => error_to_js(&error),
            Thrown::Exception(exception) => exception,
        }
    }
}

thread_local! {
    static ERROR_CLASS: OnceCell<Function> = const { OnceCell::new() };
    static HAS_PANICKED: Cell<bool> = const { Cell::new(false) };
}

/// Makes errors from now on instances of `class`, which is constructed with a code and a message.
#[wasm_bindgen(js_name = setErrorClass)]
pub fn set_error_class(class: Function) {
    ERROR_CLASS.with(|cell| drop(cell.set(class)));
}

/// A `MazeError`: an `Error` with a `code`, and a `line` and `column` where the fault is in text.
pub fn error_to_js(error: &Error) -> JsValue {
    new_error(error).unwrap_or_else(|exception| exception)
}

fn new_error(error: &Error) -> std::result::Result<JsValue, JsValue> {
    let (code, message) = (JsValue::from(error.code().name()), error.to_string());
    let object: Object = match ERROR_CLASS.with(|class| class.get().cloned()) {
        Some(class) => Reflect::construct(&class, &Array::of2(&code, &message.into()))?.into(),
        None => {
            let plain = js_sys::Error::new(&message);
            plain.set_name("MazeError");
            Reflect::set(&plain, &"code".into(), &code)?;
            plain.into()
        }
    };
    if let Some(position) = error.position() {
        Reflect::set(&object, &"line".into(), &position.line.into())?;
        Reflect::set(&object, &"column".into(), &position.column.into())?;
    }
    // The typed cause is for the widget's translations. It is no part of the interface, so not enumerable.
    // One that holds an integer past 2⁵³ cannot be converted, and stays in English.
    if let Ok(said) = serde_wasm_bindgen::to_value(&Said::from(error)) {
        let descriptor = Object::new();
        Reflect::set(&descriptor, &"value".into(), &Reflect::get(&said, &"detail".into())?)?;
        Reflect::define_property(&object, &"detail".into(), &descriptor)?;
    }
    Ok(object.into())
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|info| {
        HAS_PANICKED.set(true);
        console_error_panic_hook::hook(info);
    }));
}

/// Whether Rust has panicked since this was last asked. A trap without a panic is an allocation that failed.
#[wasm_bindgen(js_name = takePanic)]
pub fn take_panic() -> bool {
    HAS_PANICKED.take()
}
