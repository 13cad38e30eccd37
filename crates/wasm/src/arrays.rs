//! Large values on their way across. A slice argument would trap when memory runs out; these return an error.

use std::fmt::{self, Display, Write};

use js_sys::{Float64Array, Uint8Array, Uint16Array, Uint32Array};
use mazewalk_core::{Error, ErrorCode, Result};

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
    if std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(HEADROOM).is_ok() {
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

pub(crate) trait CopyIn {
    type Item;

    fn copy_in(&self) -> Result<Vec<Self::Item>>;
}

macro_rules! impl_copy_in {
    ($($array:ty: $item:ty),+) => {$(
        impl CopyIn for $array {
            type Item = $item;

            fn copy_in(&self) -> Result<Vec<$item>> {
                let length = self.length() as usize;
                let mut items = with_capacity(length)?;
                items.resize(length, <$item>::default());
                self.copy_to(&mut items);
                Ok(items)
            }
        }
    )+};
}
impl_copy_in!(Uint8Array: u8, Uint16Array: u16, Uint32Array: u32, Float64Array: f64);
