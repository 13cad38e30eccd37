use crate::bits::BitGrid;
use crate::line_scanner::LineScanner;
use crate::{Cell, Direction, Result};

/// A set of a grid's cells, held by rows and by columns so that either can be scanned a word at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mask {
    pub by_rows: BitGrid,
    pub by_columns: BitGrid,
}

impl Mask {
    pub fn new(by_rows: BitGrid, rows: u32, cols: u32) -> Result<Self> {
        Ok(Self { by_columns: by_rows.transposed(rows, cols)?, by_rows })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { by_rows: self.by_rows.try_clone()?, by_columns: self.by_columns.try_clone()? })
    }

    /// For a cell of the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.by_rows.get(cell)
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        self.by_rows.set(cell, is_member);
        self.by_columns.set(Cell::new(cell.col, cell.row), is_member);
    }

    /// The rows or the columns, to be scanned along a straight `heading`.
    #[inline(always)]
    pub fn scanner(&self, heading: Direction) -> LineScanner<'_> {
        LineScanner::new(&self.by_rows, &self.by_columns, heading)
    }
}
