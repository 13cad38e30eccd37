//! Search over any space of numbered nodes.

mod algorithm;
mod cost;
mod options;

pub use algorithm::{Algorithm, Facts, Frontier, Guarantee};
pub use cost::Cost;
pub use options::{Conventions, Course, DfsOrder, GoalTest, Mode, Repeats, Risk, Rules, TieBreak};
