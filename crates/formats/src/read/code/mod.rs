//! Mazes that are arrays in code.

pub mod brackets;
mod candidate;
pub mod literal;
mod tokens;
