//! Allocation that grows with the grid. Running out is an error, because a trap in wasm would take every maze
//! on the page with it.

use std::collections::TryReserveError;
use std::fmt::{self, Write};
use std::sync::OnceLock;

use crate::{Error, Result};

/// Turns the outcome of any collection's `try_reserve` into our error.
#[inline]
pub fn check(reserved: std::result::Result<(), TryReserveError>) -> Result<()> {
    reserved.map_err(|_| Error::OUT_OF_MEMORY)
}

pub fn reserve<T>(items: &mut Vec<T>, additional: usize) -> Result<()> {
    check(items.try_reserve(additional))
}

pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, capacity)?;
    Ok(items)
}

pub fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

#[inline(always)]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    if items.len() == items.capacity() {
        reserve(items, 1)?;
    }
    items.push(item);
    Ok(())
}

pub fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = with_capacity(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// `get_or_init`, for a value that there may be no memory for.
pub fn get_or_make<T>(kept: &OnceLock<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match kept.get() {
        Some(value) => Ok(value),
        None => make().map(|value| kept.get_or_init(|| value)),
    }
}

/// `to_string`, for a value whose `Display` fails only when its writer does.
pub fn displayed(value: &impl fmt::Display) -> Result<String> {
    struct Text(String);

    impl Write for Text {
        fn write_str(&mut self, more: &str) -> fmt::Result {
            self.0.try_reserve(more.len()).map_err(|_| fmt::Error)?;
            self.0.write_str(more)
        }
    }

    let mut text = Text(String::new());
    write!(text, "{value}").map_err(|_| Error::OUT_OF_MEMORY)?;
    Ok(text.0)
}
