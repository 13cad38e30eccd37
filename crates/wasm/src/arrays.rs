//! Large values on their way across. A slice argument would trap when memory runs out; these return an error.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

use mazewalk_grid::{Error, ErrorCode, Result};
use wasm_bindgen::prelude::*;

#[cold]
pub(crate) fn out_of_memory() -> Error {
    let message = "There is not enough memory for this. Use a smaller input, or dispose of other mazes.";
    Error::new(ErrorCode::TooLarge, message.into())
}

pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| out_of_memory())?;
    Ok(items)
}

/// Passes `kept` on only if it leaves room for the small allocations that cannot fail gracefully, such as an
/// error's message.
pub(crate) fn with_headroom<T>(kept: T) -> Result<T> {
    const HEADROOM: usize = 256 << 10;
    // Without `black_box` the compiler removes an allocation that is never used.
    if core::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(HEADROOM).is_ok() {
        return Ok(kept);
    }
    drop(kept);
    Err(out_of_memory())
}

pub(crate) fn to_text(value: &dyn Display) -> Result<String> {
    struct Text(String);

    impl Write for Text {
        fn write_str(&mut self, more: &str) -> fmt::Result {
            self.0.try_reserve(more.len()).map_err(|_| fmt::Error)?;
            self.0.write_str(more)
        }
    }

    let mut text = Text(String::new());
    if write!(text, "{value}").is_ok() { Ok(text.0) } else { Err(out_of_memory()) }
}

#[wasm_bindgen]
extern "C" {
    /// Any typed array. `js-sys` has these, but brings 2 KB of code that nothing here calls.
    #[wasm_bindgen(typescript_type = "Uint8Array | Uint16Array | Uint32Array | Float64Array")]
    pub type TypedArray;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn length(this: &TypedArray) -> usize;

    #[wasm_bindgen(method)]
    pub(crate) fn set(this: &TypedArray, from: &[f64]);
}

/// What a typed array can hold.
pub(crate) trait Item: Copy + Default {
    fn copy(from: &TypedArray, to: &mut [Self]);
}

macro_rules! impl_item {
    ($($item:ty),+) => {$(
        impl Item for $item {
            fn copy(from: &TypedArray, to: &mut [Self]) {
                #[wasm_bindgen(raw_module = "#values")]
                extern "C" {
                    #[wasm_bindgen(js_name = copyArray)]
                    fn copy_array(from: &TypedArray, to: &mut [$item]);
                }
                copy_array(from, to)
            }
        }
    )+};
}
impl_item!(u8, u16, u32, f64);

impl TypedArray {
    pub(crate) fn copy_in<T: Item>(&self) -> Result<Vec<T>> {
        let length = self.length();
        let mut items = with_capacity(length)?;
        items.resize(length, T::default());
        T::copy(self, &mut items);
        Ok(items)
    }
}
