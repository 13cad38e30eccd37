use crate::{Cell, Result, memory};

/// One bit a cell, row after row.
///
/// A clear bit separates the rows, and a clear row and [`MARGIN`] more bits lie before and after them, so
/// whatever is next to a cell can be read with no test for the edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BitGrid {
    stride: usize,
    bytes: Vec<u8>,
}

const MARGIN: usize = 128;

impl BitGrid {
    pub fn new(rows: u32, cols: u32) -> Result<Self> {
        let stride = cols as usize + 1;
        let bits = (rows as usize + 2) * stride + 2 * MARGIN;
        Ok(Self { stride, bytes: memory::filled(bits.div_ceil(8), 0)? })
    }

    #[inline]
    fn position(&self, cell: Cell) -> usize {
        MARGIN + (cell.row as usize + 1) * self.stride + cell.col as usize
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> bool {
        let position = self.position(cell);
        self.bytes[position / 8] >> (position % 8) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, value: bool) {
        let position = self.position(cell);
        let byte = &mut self.bytes[position / 8];
        *byte = *byte & !(1 << (position % 8)) | u8::from(value) << (position % 8);
    }

    /// The 3×3 block around `cell`, in reading order from the lowest bit.
    #[inline]
    pub fn block(&self, cell: Cell) -> usize {
        let three = |position: usize| {
            let pair = self.bytes[position / 8..].first_chunk().map_or(0, |pair| u16::from_le_bytes(*pair));
            usize::from(pair >> (position % 8) & 7)
        };
        let left = self.position(cell) - 1;
        three(left - self.stride) | three(left) << 3 | three(left + self.stride) << 6
    }
}
