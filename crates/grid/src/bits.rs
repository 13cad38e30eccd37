use std::ops::{AddAssign, SubAssign};

use crate::{Cell, MAX_CELLS, Result, memory};

/// One bit a cell, row after row.
///
/// Each row is filled out to whole bytes with at least one clear bit, and a clear row and [`MARGIN`] more bytes
/// lie before and after the rows, so whatever is next to a cell can be read with no test for the edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BitGrid {
    /// Bytes to a row.
    stride: usize,
    bytes: Vec<u8>,
}

const MARGIN: usize = 16;

/// How many bits one load is sure to hold, wherever in a byte they begin.
pub(crate) const SPAN: u32 = 56;

impl BitGrid {
    pub fn new(rows: u32, cols: u32) -> Result<Self> {
        let stride = cols as usize / 8 + 1;
        Ok(Self { stride, bytes: memory::filled((rows as usize + 2) * stride + 2 * MARGIN, 0)? })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { stride: self.stride, bytes: memory::copied(&self.bytes)? })
    }

    /// The number of the bit for `cell`.
    #[inline]
    pub fn position(&self, cell: Cell) -> usize {
        8 * (MARGIN + (cell.row as usize + 1) * self.stride) + cell.col as usize
    }

    /// From a cell's position to that of the cell below.
    pub fn pitch(&self) -> usize {
        8 * self.stride
    }

    /// A byte of 0 or 1 for each position.
    pub fn to_flags(&self) -> Result<Vec<u8>> {
        static SPREAD: [[u8; 8]; 256] = {
            let mut table = [[0; 8]; 256];
            let mut entry = 0;
            while entry < 256 * 8 {
                table[entry / 8][entry % 8] = ((entry / 8) >> (entry % 8) & 1) as u8;
                entry += 1;
            }
            table
        };
        let mut flags = memory::with_capacity(self.bytes.len())?;
        flags.extend(self.bytes.iter().map(|&byte| SPREAD[usize::from(byte)]));
        Ok(flags.into_flattened())
    }

    #[inline]
    fn word(&self, byte: usize) -> u64 {
        self.bytes.get(byte..).and_then(<[u8]>::first_chunk).map_or(0, |word| u64::from_le_bytes(*word))
    }

    /// The words that begin at `byte` and at the same place in the rows above and below.
    #[inline(always)]
    fn words_around(&self, byte: usize) -> [u64; 3] {
        // Knowing this bound, the compiler checks the three rows at once.
        let stride = self.stride % MAX_CELLS;
        let rows = &self.bytes[byte - stride..][..2 * stride + 8];
        let word = {
            #[inline(always)]
            |at: usize| u64::from_le_bytes(rows[at..at + 8].try_into().unwrap_or_default())
        };
        [word(0), word(stride), word(2 * stride)]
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

    /// Sets up to [`SPAN`] bits of a row, the lowest at `first`, whose column is a multiple of 8. It clears none.
    #[inline(always)]
    pub fn set_span(&mut self, first: Cell, bits: u64) {
        let byte = self.position(first) / 8;
        let word = self.word(byte) | bits;
        self.bytes[byte..][..8].copy_from_slice(&word.to_le_bytes());
    }

    /// The 3×3 block around `cell`, in reading order from the lowest bit.
    #[inline(always)]
    pub fn block(&self, cell: Cell) -> usize {
        let [above, row, below] = self.rightwards(self.position(cell) - 1);
        (above & 7 | (row & 7) << 3 | (below & 7) << 6) as usize
    }

    /// [`SPAN`] or more bits of the row above `position`, its own and the one below, with its column lowest.
    #[inline(always)]
    pub fn rightwards(&self, position: usize) -> [u64; 3] {
        let ([above, row, below], shift) = (self.words_around(position / 8), position % 8);
        [above >> shift, row >> shift, below >> shift]
    }

    /// The same, with its column highest.
    #[inline(always)]
    pub fn leftwards(&self, position: usize) -> [u64; 3] {
        let ([above, row, below], shift) = (self.words_around(position / 8 - 7), 7 - position % 8);
        [above << shift, row << shift, below << shift]
    }

    /// More than [`SPAN`] bits from `position` on, with its own lowest.
    #[inline(always)]
    pub fn row_rightwards(&self, position: usize) -> u64 {
        self.word(position / 8) >> (position % 8)
    }

    /// More than [`SPAN`] bits up to `position`, with its own highest.
    #[inline(always)]
    pub fn row_leftwards(&self, position: usize) -> u64 {
        self.word(position / 8 - 7) << (7 - position % 8)
    }

    pub fn count_ones(&self) -> u64 {
        (0..self.bytes.len()).step_by(8).map(|byte| u64::from(self.word(byte).count_ones())).sum()
    }

    pub fn count_blocks(&self) -> Blocks {
        let mut blocks = Blocks::default();
        for byte in (0..self.bytes.len()).step_by(SPAN as usize / 8) {
            blocks += Blocks::between(self.word(byte), self.word(byte + self.stride), (1 << SPAN) - 1);
        }
        blocks
    }

    /// The four blocks that hold `cell`.
    #[inline]
    pub fn blocks_at(&self, cell: Cell) -> Blocks {
        let around = self.block(cell) as u64;
        Blocks::between(around, around >> 3, 0b011_011)
    }

    /// The same bits with rows and columns exchanged, moved an 8×8 tile at a time.
    pub fn transposed(&self, rows: u32, cols: u32) -> Result<Self> {
        let mut turned = Self::new(cols, rows)?;
        for top in (0..rows).step_by(8) {
            for left in (0..cols).step_by(8) {
                let corner = self.position(Cell::new(top, left)) / 8;
                let tile = (0..8.min(rows - top) as usize).fold(0, |tile, down| {
                    tile | u64::from(self.bytes[corner + down * self.stride]) << (8 * down)
                });
                for right in 0..8.min(cols - left) {
                    let byte = turned.position(Cell::new(left + right, top)) / 8;
                    turned.bytes[byte] = gather(tile >> right) as u8;
                }
            }
        }
        Ok(turned)
    }
}

/// A census of 2×2 blocks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Blocks {
    /// With one clear bit: the corners that a path may have to turn round.
    pub corners: u32,
    /// With none.
    pub squares: u32,
}

impl Blocks {
    /// The blocks of two rows that begin in one of `columns`.
    #[inline]
    fn between(upper: u64, lower: u64, columns: u64) -> Self {
        let [above, below] = [upper & upper >> 1 & columns, lower & lower >> 1 & columns];
        let corners = above & (lower ^ lower >> 1) | below & (upper ^ upper >> 1);
        Self { corners: corners.count_ones(), squares: (above & below).count_ones() }
    }
}

impl AddAssign for Blocks {
    fn add_assign(&mut self, other: Self) {
        self.corners += other.corners;
        self.squares += other.squares;
    }
}

impl SubAssign for Blocks {
    fn sub_assign(&mut self, other: Self) {
        self.corners -= other.corners;
        self.squares -= other.squares;
    }
}

/// The lowest bit of each of the eight bytes, side by side. The product's top byte collects them.
#[inline]
pub(crate) fn gather(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
