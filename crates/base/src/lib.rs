//! What every part of mazewalk shares: its one error type, keywords, and allocation that can fail.

mod error;
pub mod keyword;
pub mod memory;
mod said;

pub use error::{Error, ErrorCode, Position, Problem, Result};
pub use said::Said;
