//! The square grid as a space to search: moves, costs, estimates, generators and the tuned kernels.

mod bits;
mod cell;
mod direction;
mod generate;
mod goals;
mod graph;
mod grid;
mod kernel;
mod lane;
mod maze;
mod metric;
pub mod plan;
mod problem;
mod query;
pub mod search;
mod simple_paths;
mod solution;
mod solver;
pub mod trace;
mod usable;

pub use cell::Cell;
pub use direction::{Diagonal, Direction, Directions};
pub use generate::Generator;
pub use graph::{MAX_NODES, Route, solve_graph};
pub use grid::{Grid, MAX_CELLS};
pub use maze::{Maze, MazeRef};
use mazewalk_base::memory;
pub use mazewalk_base::{Error, ErrorCode, Position, Result};
pub use mazewalk_search::{
    Algorithm, Conventions, Course, DfsOrder, Facts, Frontier, GoalTest, Guarantee, Mode, Repeats, Rules,
    TieBreak,
};
pub use num_bigint::BigUint;
pub use problem::{CellRole, Problem};
pub use query::{Goals, Heuristic, MoveCost, Query};
pub use search::{IDA_STAR_BUDGET, MAX_LISTED_CELLS};
pub use solution::{Path, Solution, Stats};
pub use solver::Solver;
