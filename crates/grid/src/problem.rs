//! What can be wrong with a grid or a question about it.

use serde::Serialize;

use crate::{Cell, Error, ErrorCode};

/// What a cell was given as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum CellRole {
    #[error("Cell")]
    Cell,
    #[error("The start")]
    Start,
    #[error("The goal")]
    Goal,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GridProblem"))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Problem {
    #[error("The grid is empty. Give it at least one row and one column.")]
    EmptyGrid,
    #[error("A {rows}×{cols} grid is past the limit of 16,777,216 cells.")]
    TooManyCells { rows: u64, cols: u64 },
    #[error("A cost is an integer from 1 to 65535, not 0.")]
    ZeroCost,
    #[error(
        "{role} {cell} is outside the {rows}×{cols} grid. {}",
        if *fits_swapped { "Cells are (row,col): are the two swapped?" } else { "Count from 0." }
    )]
    Outside { role: CellRole, cell: Cell, rows: u32, cols: u32, fits_swapped: bool },
    #[error("{role} {cell} is on a wall. Choose an open cell; cells are (row,col), from 0.")]
    OnWall { role: CellRole, cell: Cell },
    #[error("No start is marked and the border has no opening. Give a start.")]
    NoStart,
    #[error("The list of goals is empty. Give a cell, or \"border\".")]
    NoGoals,
    #[error("The share of loops must be a number from 0 to 1.")]
    LoopsOutOfRange,
    #[error("The neighbour order names {direction} twice. Name each direction once.")]
    RepeatedDirection { direction: &'static str },
    #[error("jps needs a grid without cell costs. Use auto or astar.")]
    JpsOverCosts,
    #[error(
        "This maze has too many loops to count all its paths. Add walls, or count \"all-shortest\" instead."
    )]
    TooManyLoops,
    #[error("{role} {cell} has no room for a unit of size {size}, whose top left cell it would be.")]
    NoRoom { role: CellRole, cell: Cell, size: u32 },
    #[error(
        "The goal {cell} is blocked by a cell to avoid. Leave one of them out, or use route with closest."
    )]
    AvoidedGoal { cell: Cell },
    #[error("The list of goals is empty. Give at least one cell.")]
    NoFieldGoals,
    #[error("anyAngle needs all open cells to cost the same. Use a diagonal rule instead.")]
    AnyAngleOverCosts,
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        use Problem::*;
        let code = match problem {
            EmptyGrid => ErrorCode::InvalidGrid,
            Outside { .. } | OnWall { .. } | NoStart | NoRoom { .. } | AvoidedGoal { .. } => {
                ErrorCode::InvalidCell
            }
            ZeroCost | NoGoals | NoFieldGoals | LoopsOutOfRange | RepeatedDirection { .. } => {
                ErrorCode::InvalidOption
            }
            JpsOverCosts | AnyAngleOverCosts => ErrorCode::Unsupported,
            TooManyCells { .. } | TooManyLoops => ErrorCode::TooLarge,
        };
        Self::of(code, problem)
    }
}
