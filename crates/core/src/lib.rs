//! Exact maze and grid search.

#![warn(missing_docs)]

mod bits;
mod cell;
mod direction;
mod error;
mod generate;
mod grid;
mod keyword;
mod maze;
mod memory;
mod query;
mod read;
mod simple_paths;
mod solution;
mod usable;

pub use cell::Cell;
pub use direction::{Diagonal, Direction, Directions};
pub use error::{Error, ErrorCode, Position, Result};
pub use generate::Generator;
pub use grid::{Grid, MAX_CELLS};
pub use maze::Maze;
pub use query::{Algorithm, Goals, Heuristic, Mode, MoveCost, Query, TieBreak};
pub use read::{MAX_TEXT_BYTES, Numbers};
pub use solution::{Path, Solution, Stats};
