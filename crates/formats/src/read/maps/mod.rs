//! The maps that other programs save.

pub mod moving_ai;
pub mod tiled;
