//! Mazes whose walls are lines between rooms. n×m rooms become (2n+1)×(2m+1) cells.

pub mod drawing;
pub mod flags;
pub mod hex;
mod plan;
pub mod pyamaze;
