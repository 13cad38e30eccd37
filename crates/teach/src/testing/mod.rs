//! Finding the bug in a student's program, from nothing but its answers.
//!
//! A [`Trial`] hands out one [`Puzzle`] at a time and takes the program's [`Reply`], so the program may run
//! anywhere. First come the trap mazes and the random ones, then ever smaller forms of one that it failed.

mod attempt;
mod batch;
mod diagnosis;
mod puzzle;
mod random;
mod report;
mod shrink;
mod traps;
mod trial;

pub use attempt::{Finding, Reply};
pub use batch::{BatchProblem, batch_input, record_batch};
pub use diagnosis::{Edges, Mistake};
pub use puzzle::{Puzzle, Question, Task};
pub use report::{Failure, Report};
pub use traps::Trap;
pub use trial::Trial;
