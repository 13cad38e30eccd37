//! Graphs as spaces for [`mazewalk_search`]: a [`Network`](crate::Network), and plain adjacency lists.

mod estimates;
mod lists;
mod names;
mod plan;
mod problem;
mod query;
mod recorder;
mod solver;
mod space;
mod two_ended;

pub use estimates::EstimateFaults;
pub use lists::{Route, run_on_lists, solve_graph};
pub use mazewalk_search::{Algorithm, Conventions, Mode, Side, Stats, TieBreak, trace};
pub use names::name_ranks;
pub use plan::space_for;
pub use problem::Problem;
pub use query::{NeighborOrder, Path, Query, Solution};
pub use recorder::{Recorder, Recording};
pub use solver::Solver;
