//! Mazes that are a row on each line, among other text.

pub mod block;
pub mod labels;
mod prose;
pub mod rows;
mod size_line;
