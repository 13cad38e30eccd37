use std::ops::{AddAssign, SubAssign};

use crate::{Cell, Direction, Result, memory};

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

/// How many bits one load is sure to hold, wherever in a byte they begin.
pub(crate) const SPAN: u32 = 56;

/// How a [`BitGrid::scan`] ended.
#[derive(Clone, Copy)]
pub(crate) struct Scan {
    /// How far it went over set bits.
    pub moves: u32,
    /// It met a clear bit before any turn.
    pub is_dead_end: bool,
}

impl BitGrid {
    pub fn new(rows: u32, cols: u32) -> Result<Self> {
        let stride = cols as usize + 1;
        let bits = (rows as usize + 2) * stride + 2 * MARGIN;
        Ok(Self { stride, bytes: memory::filled(bits.div_ceil(8), 0)? })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { stride: self.stride, bytes: memory::copied(&self.bytes)? })
    }

    #[inline]
    pub fn position(&self, cell: Cell) -> usize {
        MARGIN + (cell.row as usize + 1) * self.stride + cell.col as usize
    }

    #[inline]
    fn word(&self, byte: usize) -> u64 {
        self.bytes
            .get(byte..byte + 8)
            .and_then(<[u8]>::first_chunk)
            .map_or(0, |word| u64::from_le_bytes(*word))
    }

    /// [`SPAN`] or more bits, with the one at `position` lowest.
    #[inline]
    fn starting_at(&self, position: usize) -> u64 {
        self.word(position / 8) >> (position % 8)
    }

    /// [`SPAN`] or more bits, with the one at `position` highest.
    #[inline]
    fn ending_at(&self, position: usize) -> u64 {
        self.word(position / 8 - 7) << (7 - position % 8)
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

    /// Sets up to [`SPAN`] bits of a row, the lowest at `first`. It clears none.
    #[inline]
    pub fn set_span(&mut self, first: Cell, bits: u64) {
        let position = self.position(first);
        let word = self.word(position / 8) | bits << (position % 8);
        self.bytes[position / 8..][..8].copy_from_slice(&word.to_le_bytes());
    }

    /// The 3×3 block around `cell`, in reading order from the lowest bit.
    #[inline]
    pub fn block(&self, cell: Cell) -> usize {
        let three = |position: usize| self.starting_at(position) as usize & 7;
        let left = self.position(cell) - 1;
        three(left - self.stride) | three(left) << 3 | three(left + self.stride) << 6
    }

    /// Goes along a row from `position`, a word at a time, to a clear bit or to where the row above or below
    /// turns from clear to set. With `early` it stops one bit before such a turn. It gives up, as if at a
    /// turn, once it has gone `limit` bits or more.
    #[inline(always)]
    pub fn scan(&self, position: usize, backwards: bool, early: bool, limit: u32) -> Scan {
        let (mut moves, early) = (0, u32::from(early));
        loop {
            let (ahead, is_open) = if backwards {
                let at = position - moves as usize;
                let [above, row, below] =
                    [at - self.stride, at, at + self.stride].map(|at| self.ending_at(at));
                let turns = (above & !(above >> 1) | below & !(below >> 1)) << early;
                let ahead = ((turns | !row) << 1 | 1).leading_zeros();
                (ahead, (row << 1 << ahead) >> 63 == 1)
            } else {
                let at = position + moves as usize;
                let [above, row, below] =
                    [at - self.stride, at, at + self.stride].map(|at| self.starting_at(at));
                let turns = (above & !(above << 1) | below & !(below << 1)) >> early;
                let ahead = ((turns | !row) >> 1 | 1 << 63).trailing_zeros();
                (ahead, row >> 1 >> ahead & 1 == 1)
            };
            if ahead < SPAN - 1 {
                return Scan { moves: moves + ahead + u32::from(is_open), is_dead_end: !is_open };
            }
            moves += SPAN - 1;
            if moves >= limit {
                return Scan { moves, is_dead_end: false };
            }
        }
    }

    pub fn count_ones(&self) -> u64 {
        (0..self.bytes.len()).step_by(8).map(|byte| u64::from(self.word(byte).count_ones())).sum()
    }

    pub fn count_blocks(&self) -> Blocks {
        let mut blocks = Blocks::default();
        for at in (0..8 * self.bytes.len()).step_by(SPAN as usize) {
            blocks +=
                Blocks::between(self.starting_at(at), self.starting_at(at + self.stride), (1 << SPAN) - 1);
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
                let row_of_tile = |down| self.starting_at(self.position(Cell::new(top + down, left))) & 0xff;
                let tile =
                    (0..8.min(rows - top)).fold(0, |tile, down| tile | row_of_tile(down) << (8 * down));
                for right in 0..8.min(cols - left) {
                    turned.set_span(Cell::new(left + right, top), gather(tile >> right));
                }
            }
        }
        Ok(turned)
    }
}

/// A grid seen so that one straight heading runs along the rows of a [`BitGrid`].
#[derive(Clone, Copy)]
pub(crate) struct Lane<'a> {
    bits: &'a BitGrid,
    is_vertical: bool,
    is_backwards: bool,
}

impl<'a> Lane<'a> {
    #[inline]
    pub fn new(rows: &'a BitGrid, columns: &'a BitGrid, heading: Direction) -> Self {
        let is_vertical = matches!(heading, Direction::S | Direction::N);
        let is_backwards = matches!(heading, Direction::W | Direction::N);
        Self { bits: if is_vertical { columns } else { rows }, is_vertical, is_backwards }
    }

    #[inline]
    pub fn position(&self, cell: Cell) -> usize {
        self.bits.position(if self.is_vertical { Cell::new(cell.col, cell.row) } else { cell })
    }

    /// A [`BitGrid::scan`] that also stops at the position `goal`.
    #[inline(always)]
    pub fn scan(&self, from: usize, goal: usize, early: bool, limit: u32) -> Scan {
        let scan = self.bits.scan(from, self.is_backwards, early, limit);
        // No scan leaves its row, so a goal in another is always too far.
        let to_goal = if self.is_backwards { from.wrapping_sub(goal) } else { goal.wrapping_sub(from) };
        if to_goal <= scan.moves as usize { Scan { moves: to_goal as u32, is_dead_end: false } } else { scan }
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
