//! A* for four directions and equal costs, with no priority queue.
//!
//! Under the Manhattan estimate a move towards the goal leaves the priority as it is, and any other raises it
//! by 2. So the frontier has two levels, this one and the next, and each is a stack.

use std::hint::select_unpredictable;

use mazewalk_search::stale;

use super::effort::Effort;
use super::packing::Packing;
use super::retrace::retrace;
use super::stamped_array::{Epoch, StampedArray};
use crate::{Cell, Direction, Grid, Result, memory};

/// A link is the number of moves made away from the goal, times this, plus the last move.
const LEVEL: u32 = 8;

#[derive(Default)]
pub(super) struct TwoStackAstar {
    /// Of packed cells.
    stacks: [Vec<u32>; 2],
}

impl TwoStackAstar {
    #[inline(never)]
    pub fn search(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        links: &mut Epoch<u32>,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>> {
        let [now, later] = &mut self.stacks;
        let packing = Packing::new(grid);
        now.clear();
        later.clear();
        links.set(packing.index(start), 0);
        memory::push(now, packing.pack(start))?;
        effort.waiting = 1;
        let mut level = 0;
        while !now.is_empty() {
            links.allow(level + 2 * LEVEL);
            while let Some(packed) = now.pop() {
                let cell = packing.unpack(packed);
                if links.get(packing.index(cell)) < level {
                    continue;
                }
                effort.pop(cell)?;
                if cell == goal {
                    return retrace(grid, links, start, goal).map(Some);
                }
                // Most cells that are put off to the next level are then reached on this one.
                if later.capacity() - later.len() < 4 {
                    stale::sweep(later, |&packed| {
                        links.get(packing.index(packing.unpack(packed))) >= level + LEVEL
                    })?;
                }
                let moves = grid.open_neighbors(cell);
                let mut try_move = {
                    #[inline(always)]
                    |direction, is_away: bool| {
                        let level = if is_away { level + LEVEL } else { level };
                        let next = cell.neighbor(direction);
                        let index =
                            packing.index(select_unpredictable(moves.contains(direction), next, cell));
                        let known = links.get(index);
                        if known < level + LEVEL {
                            return Ok(());
                        }
                        effort.waiting += u32::from(known >= StampedArray::<u32>::UNSEEN);
                        links.set(index, level + direction as u32);
                        memory::push(if is_away { later } else { now }, packing.pack(next))
                    }
                };
                let (down, right) = (goal.row as i32 - cell.row as i32, goal.col as i32 - cell.col as i32);
                // The longer way left is tried first, and so pushed last. While both ways lead towards the goal,
                // a wall in one costs no detour.
                if down.abs() > right.abs() {
                    try_move(Direction::E, right <= 0)?;
                    try_move(Direction::W, right >= 0)?;
                    try_move(Direction::S, down <= 0)?;
                    try_move(Direction::N, down >= 0)?;
                } else {
                    try_move(Direction::S, down <= 0)?;
                    try_move(Direction::N, down >= 0)?;
                    try_move(Direction::E, right <= 0)?;
                    try_move(Direction::W, right >= 0)?;
                }
            }
            std::mem::swap(now, later);
            level += LEVEL;
        }
        Ok(None)
    }
}
