//! What every part of mazewalk shares: its one error type, keywords, seeded chance, and allocation that can fail.

mod dice;
mod error;
pub mod keyword;
pub mod memory;
mod said;

pub use dice::Dice;
pub use error::{Error, ErrorCode, Position, Problem, Result};
pub use said::Said;

// What `keywords!` expands to names these, in this crate and in others.
extern crate self as mazewalk_base;
#[doc(hidden)]
pub use serde;
#[cfg(feature = "typescript")]
#[doc(hidden)]
pub use ts_rs;
