use crate::{Cell, Grid};

/// Cells in 32 bits that, unlike an index, take no division to read: the row, and then the column.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    col_bits: u32,
}

impl Packing {
    pub fn new(grid: &Grid) -> Self {
        Self { col_bits: grid.cols().ilog2() + 1 }
    }

    #[inline(always)]
    pub fn pack(self, cell: Cell) -> u32 {
        cell.row << self.col_bits | cell.col
    }

    #[inline(always)]
    pub fn unpack(self, packed: u32) -> Cell {
        Cell::new(packed >> self.col_bits, packed & ((1 << self.col_bits) - 1))
    }
}
