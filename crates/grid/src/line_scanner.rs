//! Moving along rows and columns many cells at a time.

use std::hint::select_unpredictable;

use crate::bits::{BitGrid, SPAN};
use crate::{Cell, Direction};

/// A grid seen so that one straight heading runs along the rows of a [`BitGrid`].
#[derive(Clone, Copy)]
pub(crate) struct LineScanner<'a> {
    bits: &'a BitGrid,
    /// The transpose of `bits`.
    crossing: &'a BitGrid,
    is_vertical: bool,
    is_backwards: bool,
}

/// Where a corridor led.
pub(crate) struct Exit {
    pub cell: Cell,
    pub heading: Direction,
    pub moves: u32,
}

impl<'a> LineScanner<'a> {
    #[inline(always)]
    pub fn new(rows: &'a BitGrid, columns: &'a BitGrid, heading: Direction) -> Self {
        let is_vertical = matches!(heading, Direction::S | Direction::N);
        let is_backwards = matches!(heading, Direction::W | Direction::N);
        let (bits, crossing) = select_unpredictable(is_vertical, (columns, rows), (rows, columns));
        Self { bits, crossing, is_vertical, is_backwards }
    }

    /// A cell of the grid as a cell of `bits`, or the other way round.
    #[inline(always)]
    fn oriented(&self, cell: Cell) -> Cell {
        if self.is_vertical { transposed(cell) } else { cell }
    }

    #[inline(always)]
    pub fn position(&self, cell: Cell) -> usize {
        self.bits.position(self.oriented(cell))
    }

    /// How many moves lead from one position to `goal` or to just past the end of a wall on either side; with
    /// `early`, to beside its end. `None` if a wall bars the way first. It may stop anywhere from `limit` on.
    #[inline(always)]
    pub fn jump(&self, from: usize, goal: usize, early: bool, limit: u32) -> Option<u32> {
        let (mut moves, early) = (0, u32::from(early));
        // No jump leaves its row, so a goal in another is always too far.
        let to_goal = if self.is_backwards { from.wrapping_sub(goal) } else { goal.wrapping_sub(from) };
        loop {
            let (passed, is_open) = if self.is_backwards {
                let [above, row, below] = self.bits.leftwards(from - moves as usize);
                let turns = (above & !(above >> 1) | below & !(below >> 1)) << early;
                let passed = ((turns | !row) << 1 | 1).leading_zeros();
                (passed, (row << 1 << passed) >> 63 == 1)
            } else {
                let [above, row, below] = self.bits.rightwards(from + moves as usize);
                let turns = (above & !(above << 1) | below & !(below << 1)) >> early;
                let passed = ((turns | !row) >> 1 | 1 << 63).trailing_zeros();
                (passed, row >> 1 >> passed & 1 == 1)
            };
            moves += passed.min(SPAN - 1);
            if to_goal <= moves as usize {
                return Some(to_goal as u32);
            } else if passed < SPAN - 1 {
                return is_open.then_some(moves + 1);
            } else if moves >= limit {
                return Some(moves);
            }
        }
    }

    /// How many cells in a row, after the one at `from`, have their bit set. It may stop anywhere from `limit` on.
    #[inline(always)]
    pub fn clearance(&self, from: usize, limit: u32) -> u32 {
        let mut clear = 0;
        loop {
            let passed = if self.is_backwards {
                (self.bits.row_leftwards(from - clear as usize) << 1).leading_ones()
            } else {
                (self.bits.row_rightwards(from + clear as usize) >> 1).trailing_ones()
            };
            clear += passed.min(SPAN);
            if passed < SPAN || clear >= limit {
                return clear;
            }
        }
    }

    /// How many rows after that of `cell`, up to `most`, are open from the same wall to the same wall as it is there.
    /// It may answer 0 if a wall is `limit` cells away or more.
    #[inline(always)]
    pub fn count_rows_alike(self, cell: Cell, is_upwards: bool, mut most: u32, limit: u32) -> u32 {
        let position = self.position(cell);
        let [left, right] =
            [true, false].map(|is_backwards| Self { is_backwards, ..self }.clearance(position, limit));
        if left.max(right) >= limit {
            return 0;
        }
        let (first, last) = (position - left as usize - 1, position + right as usize + 1);
        let pitch = if is_upwards { self.bits.pitch().wrapping_neg() } else { self.bits.pitch() };
        for from in (first..last + 1).step_by(SPAN as usize) {
            let (model, columns) =
                (self.bits.row_rightwards(from), (2 << (last - from).min(SPAN as usize)) - 1);
            let row =
                |after: u32| self.bits.row_rightwards(from.wrapping_add(pitch.wrapping_mul(after as usize)));
            most = (0..most).find(|&alike| (row(alike + 1) ^ model) & columns != 0).unwrap_or(most);
        }
        most
    }

    /// Goes on from `from`, round any bends, to `goal` or to a cell with more than one straight move onward.
    /// `None` at a dead end. It may stop anywhere from `limit` moves on.
    ///
    /// Which way a bend turns cannot be predicted, so each stretch is measured both ways and one is selected.
    #[inline(always)]
    pub fn follow_corridor(mut self, from: Cell, goal: Cell, limit: u32) -> Option<Exit> {
        const MIDDLE: u32 = SPAN / 2;
        let (mut cell, mut goal, mut moves) = (self.oriented(from), self.oriented(goal), 0);
        loop {
            let [above, row, below] = self.bits.rightwards(self.bits.position(cell) - MIDDLE as usize);
            let stops = above | below | !row | 1 << 1 | 1 << (SPAN - 1);
            let forwards = (stops >> (MIDDLE + 1)).trailing_zeros() + 1;
            let backwards = (stops << (64 - MIDDLE)).leading_zeros() + 1;
            let (stretch, sign) = select_unpredictable(self.is_backwards, (backwards, -1), (forwards, 1));
            let to_goal = (goal.col as i32 - cell.col as i32) * sign;
            if (goal.row == cell.row) & (to_goal as u32 <= stretch) {
                return Some(self.exit(goal, moves + to_goal as u32));
            }
            let stop = MIDDLE.wrapping_add_signed(sign * stretch as i32);
            if row >> stop & 1 == 0 {
                return None;
            }
            cell.col = cell.col.wrapping_add_signed(sign * stretch as i32);
            moves += stretch;
            let [up, down, on] =
                [above >> stop & 1, below >> stop & 1, row >> stop.wrapping_add_signed(sign) & 1];
            if up + down + on > 1 || moves >= limit {
                return Some(self.exit(cell, moves));
            }
            if up + down == 1 {
                self = Self {
                    bits: self.crossing,
                    crossing: self.bits,
                    is_vertical: !self.is_vertical,
                    is_backwards: up == 1,
                };
                (cell, goal) = (transposed(cell), transposed(goal));
            }
        }
    }

    #[inline(always)]
    fn exit(&self, cell: Cell, moves: u32) -> Exit {
        let heading = Direction::from_index(2 * u8::from(self.is_backwards) + u8::from(self.is_vertical));
        Exit { cell: self.oriented(cell), heading, moves }
    }
}

#[inline(always)]
fn transposed(cell: Cell) -> Cell {
    Cell::new(cell.col, cell.row)
}
