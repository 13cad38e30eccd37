//! Search over any space of numbered nodes.
//!
//! A [`Space`] says what there is to search, and a [`Strategy`] how. A [`Run`] carries that out a step at a time,
//! so that a page can spread it over many frames, and tells an [`Observer`], from which a [`trace`] is read.

mod algorithm;
mod best_first;
mod bucket_queue;
mod cost;
mod method;
mod observer;
mod open_list;
mod options;
mod problem;
mod reached;
mod run;
mod space;
pub mod stale;
pub mod trace;

pub use algorithm::{Algorithm, Facts, Frontier, Guarantee};
pub use best_first::BestFirst;
pub use bucket_queue::BucketQueue;
pub use cost::Cost;
pub use method::{Findings, IDA_STAR_BUDGET, MAX_LISTED_NODES, REPEAT_BUDGET, Stats};
pub use num_bigint::BigUint;
pub use observer::Observer;
pub use options::{Conventions, Course, DfsOrder, GoalTest, Mode, Repeats, Risk, Rules, TieBreak};
pub use options::{Estimates, Request, Strategy, check_ranges};
pub use problem::Problem;
pub use run::Run;
pub use space::{MAX_NODES, NodeId, Side, Space, Successor};
