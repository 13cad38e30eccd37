//! Large arrays on their way in. A slice argument would trap when memory runs out; these return an error.

use js_sys::{Float64Array, Uint8Array, Uint16Array, Uint32Array};
use mazewalk_core::{Error, ErrorCode, Result};

pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    match items.try_reserve_exact(capacity) {
        Ok(()) => Ok(items),
        Err(_) => Err(Error::new(
            ErrorCode::TooLarge,
            "There is not enough memory for this. Use a smaller input, or dispose of other mazes.".into(),
        )),
    }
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
