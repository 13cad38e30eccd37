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

#![cfg_attr(not(test), no_std)]
#![warn(missing_docs)]

#[cfg_attr(not(test), macro_use)]
extern crate alloc;

mod bits;
mod cell;
mod decimal;
mod direction;
mod error;
mod generate;
mod goals;
mod graph;
mod grid;
mod kernel;
mod keyword;
mod lane;
mod maze;
mod memory;
mod metric;
mod plan;
mod query;
mod read;
mod search;
mod simple_paths;
mod solution;
mod solver;
mod usable;
mod write;

// These serve the widget. They are not part of the stable interface.
#[doc(hidden)]
pub mod exercise;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod trace;

pub use cell::Cell;
pub use direction::{Diagonal, Direction, Directions};
pub use error::{Error, ErrorCode, Position, Result};
pub use generate::Generator;
pub use graph::{MAX_NODES, Route, solve_graph};
pub use grid::{Grid, MAX_CELLS};
pub use maze::Maze;
pub use num_bigint::BigUint;
pub use query::{Algorithm, Goals, Heuristic, Mode, MoveCost, Query, TieBreak};
pub use read::{MAX_TEXT_BYTES, Numbers};
pub use search::{IDA_STAR_BUDGET, MAX_LISTED_CELLS};
pub use solution::{Path, Solution, Stats};
pub use solver::Solver;
pub use write::Format;

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/algorithms.md")]
struct Manual;
