//! Marking a student's work, and making each student a maze of their own.

mod cause;
pub mod marking;
mod next_cell;
mod practice;
mod problem;
mod reading;
pub mod testing;
mod variant;

pub use cause::Cause;
pub use next_cell::{Choice, judge_choice};
pub use practice::{GraphKind, generate_graph, graph_variant};
pub use problem::Problem;
pub use variant::variant;
