//! What the board holds of a graph: its drawing, and the editing of it.

pub mod change;
pub mod diagram;
pub mod gesture;
mod keys;
