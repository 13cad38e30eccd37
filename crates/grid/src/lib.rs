//! The square grid as a space to search: moves, costs, estimates, generators and the tuned kernels.

mod bits;
mod cell;
mod costs;
mod direction;
pub mod game;
mod generate;
mod goals;
mod grid;
mod kernel;
mod line_scanner;
mod mask;
mod maze;
mod metric;
pub mod plan;
mod problem;
mod query;
pub mod rooms;
pub mod search;
mod simple_paths;
mod solution;
mod solver;
pub mod trace;

pub use cell::Cell;
pub use direction::{Diagonal, Direction, Directions};
pub use generate::{Generation, Generator};
pub use grid::{Grid, MAX_CELLS};
pub use maze::{Maze, MazeRef};
use mazewalk_base::memory;
pub use mazewalk_base::{Error, ErrorCode, Position, Result};
pub use mazewalk_search::Problem as SearchProblem;
pub use mazewalk_search::{
    Algorithm, Conventions, Course, DfsOrder, Facts, Frontier, GoalTest, Guarantee, IDA_STAR_BUDGET, Mode,
    Repeats, Rules, Stats, TieBreak,
};
pub use num_bigint::BigUint;
pub use problem::{CellRole, Problem};
pub use query::{Goals, Heuristic, MoveCost, Query};
pub use solution::{Path, Solution};
pub use solver::Solver;

/// Listing stops once the paths returned hold this many cells.
pub const MAX_LISTED_CELLS: usize = mazewalk_search::MAX_LISTED_NODES;
