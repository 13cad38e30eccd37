use std::fmt;

use crate::{CellRole, Direction, Problem, Result};

/// A square of the grid. Zero-based, with row 0 at the top. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cell {
    /// Grows downwards.
    pub row: u32,
    /// Grows to the right.
    pub col: u32,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The adjacent cell. Off the top or left edge it wraps to a cell that no grid contains.
    #[inline(always)]
    pub fn neighbor(self, direction: Direction) -> Self {
        self.moved(direction, 1)
    }

    #[inline(always)]
    pub(crate) fn moved(self, direction: Direction, times: u32) -> Self {
        let ((down, right), times) = (direction.offset(), times as i32);
        Self::new(self.row.wrapping_add_signed(down * times), self.col.wrapping_add_signed(right * times))
    }

    /// Refuses a cell outside a grid of this shape.
    #[doc(hidden)]
    pub fn check_within(self, rows: u32, cols: u32, role: CellRole) -> Result<()> {
        if self.row < rows && self.col < cols {
            return Ok(());
        }
        let fits_swapped = self.col < rows && self.row < cols;
        Err(Problem::Outside { role, cell: self, rows, cols, fits_swapped }.into())
    }

    /// The heading and the number of moves to another cell in the same row, column or diagonal.
    #[inline]
    pub(crate) fn line_to(self, other: Self) -> Option<(Direction, u32)> {
        let towards = |from: u32, to: u32| from + u32::from(to > from) - u32::from(to < from);
        let heading =
            self.direction_to(Self::new(towards(self.row, other.row), towards(self.col, other.col)))?;
        Some((heading, self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))))
    }

    /// The move that leads to `other`, if it is adjacent.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.iter().copied().find(|&direction| self.neighbor(direction) == other)
    }
}

impl From<(u32, u32)> for Cell {
    fn from((row, col): (u32, u32)) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({},{})", self.row, self.col)
    }
}
