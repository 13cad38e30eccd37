//! Exact maze and grid search: the shortest way out, a path to every exit, every path there is.
//!
//! Read a [`Maze`] from text, or build one on a [`Grid`], and put a [`Query`] to it.
//!
//! ```
//! use mazewalk_core::{Cell, Maze, Mode, Query};
//!
//! let maze: Maze = "
//!     S.#.
//!     ...G
//! ".parse()?;
//!
//! let path = &maze.solve(&Query::default())?.paths[0];
//! assert_eq!((path.steps(), path.cells.last()), (4, Some(&Cell::new(1, 3))));
//!
//! let ties = Query { mode: Mode::AllShortest, ..Query::default() };
//! assert_eq!(maze.count(&ties)?, 2u32.into());
//! # Ok::<(), mazewalk_core::Error>(())
//! ```
//!
//! For many queries, keep a [`Solver`]. Nothing here panics on any input: bad input, a limit and a failed
//! allocation are each an [`Error`].

// This crate is the released interface and holds no logic. A type that users can match or build in full is
// declared here, so that its twin in the inner crates is free to grow.

#![warn(missing_docs)]

mod graph;
mod grid;
mod keywords;
mod maze;
mod query;
mod solver;

pub use graph::solve_graph;
pub use grid::Grid;
pub use keywords::{Diagonal, Format, Mode, MoveCost, Numbers, TieBreak};
pub use maze::Maze;
pub use mazewalk_base::{Error, ErrorCode, Position, Result};
pub use mazewalk_formats::MAX_TEXT_BYTES;
pub use mazewalk_graph::MAX_NODES;
pub use mazewalk_graph::search::Route;
pub use mazewalk_grid::{
    Algorithm, BigUint, Cell, Direction, Directions, Generator, Heuristic, IDA_STAR_BUDGET, MAX_CELLS,
    MAX_LISTED_CELLS, Path, Solution, Stats,
};
pub use query::{Goals, Query};
pub use solver::Solver;

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/algorithms.md")]
struct Manual;
