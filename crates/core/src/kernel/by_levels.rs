//! A* for four directions and equal costs, with no priority queue.
//!
//! Under the Manhattan estimate a move towards the goal leaves the priority as it is, and any other raises it
//! by 2. So the frontier has two levels, this one and the next, and each is a stack.

use alloc::vec::Vec;

use super::{Ledger, Tally, retrace};
use crate::{Cell, Direction, Grid, Result, memory};

/// A link is the number of moves made away from the goal, times this, plus the last move.
const LEVEL: u32 = 8;

#[derive(Default)]
pub(super) struct ByLevels {
    stacks: [Vec<Cell>; 2],
}

impl ByLevels {
    #[inline(never)]
    pub fn search(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        links: &mut Ledger<u32>,
        tally: &mut Tally,
    ) -> Result<Option<Vec<Cell>>> {
        let [now, later] = &mut self.stacks;
        now.clear();
        later.clear();
        links.restart(grid.cell_count())?;
        links.set(grid.index(start), 0);
        memory::push(now, start)?;
        tally.waiting = 1;
        let mut level = 0;
        while !now.is_empty() {
            while let Some(cell) = now.pop() {
                let index = grid.index(cell);
                if links.get(index) < level {
                    continue;
                }
                tally.take(cell)?;
                if cell == goal {
                    return retrace(grid, links, start, goal).map(Some);
                }
                let moves = grid.open_neighbors(cell);
                let [east, south, west, north, ..] = links.around(index, grid.cols());
                let mut try_move = {
                    #[inline(always)]
                    |direction, known: u32, is_away: bool| {
                        let level = if is_away { level + LEVEL } else { level };
                        if !(moves.contains(direction) & (known >= level + LEVEL)) {
                            return Ok(());
                        }
                        let next = cell.neighbor(direction);
                        tally.waiting += u32::from(known >= Ledger::<u32>::UNSEEN);
                        links.set(grid.index(next), level + direction as u32);
                        memory::push(if is_away { later } else { now }, next)
                    }
                };
                try_move(Direction::E, east, cell.col >= goal.col)?;
                try_move(Direction::S, south, cell.row >= goal.row)?;
                try_move(Direction::W, west, cell.col <= goal.col)?;
                try_move(Direction::N, north, cell.row <= goal.row)?;
            }
            core::mem::swap(now, later);
            level += LEVEL;
        }
        Ok(None)
    }
}
