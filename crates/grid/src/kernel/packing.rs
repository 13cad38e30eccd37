use crate::{Cell, Grid};

/// How the kernels number a grid's cells.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    col_bits: u32,
    /// From one row of an array to the next.
    pub pitch: u32,
}

impl Packing {
    pub fn new(grid: &Grid) -> Self {
        // With rows a power of two apart, the cells of a column would evict one another from the cache.
        let pitch = grid.cols() + if grid.cols().is_multiple_of(256) { 8 } else { 0 };
        Self { col_bits: grid.cols().ilog2() + 1, pitch }
    }

    /// A cell's place in an array.
    #[inline(always)]
    pub fn index(self, cell: Cell) -> u32 {
        cell.row * self.pitch + cell.col
    }

    pub fn array_size(grid: &Grid) -> usize {
        Self::new(grid).index(Cell::new(grid.rows(), 0)) as usize
    }

    /// The row and then the column, which unlike an index take no division to read.
    #[inline(always)]
    pub fn pack(self, cell: Cell) -> u32 {
        cell.row << self.col_bits | cell.col
    }

    #[inline(always)]
    pub fn unpack(self, packed: u32) -> Cell {
        Cell::new(packed >> self.col_bits, packed & ((1 << self.col_bits) - 1))
    }
}
