//! A* for four directions and equal costs, with no priority queue.
//!
//! Under the Manhattan estimate a move towards the goal leaves the priority as it is, and any other raises it
//! by 2. So the frontier has two levels, this one and the next, and each is a stack.

use super::{Ledger, Tally, retrace};
use crate::{Cell, Diagonal, Direction, Directions, Grid, Result, memory};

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
        let cols = grid.cols();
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
                let moves = grid.moves(cell, Diagonal::Never);
                let is_away =
                    [cell.col >= goal.col, cell.row >= goal.row, cell.col <= goal.col, cell.row <= goal.row];
                let steps = [1, cols, u32::MAX, cols.wrapping_neg()];
                let (known, mut better) = (links.around(index, cols), 0);
                for way in 0..4 {
                    better |= u8::from(known[way] >= level + LEVEL + LEVEL * u32::from(is_away[way])) << way;
                }
                for direction in moves & Directions(better) {
                    let way = direction as usize & 3;
                    let next = index.wrapping_add(steps[way]);
                    tally.waiting += u32::from(known[way] >= Ledger::<u32>::UNSEEN);
                    links.set(next, level + LEVEL * u32::from(is_away[way]) + way as u32);
                    memory::push(
                        std::hint::select_unpredictable(is_away[way], &mut *later, &mut *now),
                        cell.neighbor(Direction::from_index(way as u8)),
                    )?;
                }
            }
            std::mem::swap(now, later);
            level += LEVEL;
        }
        Ok(None)
    }
}
