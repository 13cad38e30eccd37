//! A* for four directions and equal costs, with no priority queue.
//!
//! Under the Manhattan estimate a move towards the goal leaves the priority as it is, and any other raises it
//! by 2. So the frontier has two levels, this one and the next, and each is a stack. Several sources
//! may differ by 1, and then a third level lies between the two.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

use mazewalk_search::stale;

use super::effort::Effort;
use super::errand::Errand;
use super::packing::Packing;
use super::retrace::retrace;
use super::stamped_array::{Epoch, StampedArray};
use crate::{Cell, Direction, Result, memory};

/// A link is the priority times this, plus the last move.
const LEVEL: u32 = 8;

#[derive(Default)]
pub(super) struct TwoStackAstar {
    /// Of packed cells.
    stacks: [Vec<u32>; 3],
    /// The sources that have yet to join, each after its level.
    sources: BinaryHeap<Reverse<(u32, u32)>>,
}

impl TwoStackAstar {
    /// Every cell from the target back to the nearest source.
    #[inline(never)]
    pub fn search(
        &mut self,
        errand: &Errand,
        links: &mut Epoch<u32>,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>> {
        let Self { stacks, sources } = self;
        let Errand { grid, target: goal, prices, .. } = *errand;
        let packing = Packing::new(grid);
        stacks.iter_mut().for_each(Vec::clear);
        sources.clear();
        memory::check(sources.try_reserve(errand.sources.len()))?;
        for &cell in errand.sources {
            sources.push(Reverse((prices.between(cell, goal) as u32 * LEVEL, packing.pack(cell))));
        }
        let mut level = 0;
        loop {
            if stacks.iter().all(Vec::is_empty) {
                let Some(&Reverse((first, _))) = sources.peek() else { return Ok(None) };
                level = first;
            }
            let [now, _, later] = stacks;
            links.allow(level + 3 * LEVEL);
            while let Some(&Reverse((first, packed))) = sources.peek()
                && first == level
            {
                sources.pop();
                let index = packing.index(packing.unpack(packed));
                effort.waiting += u32::from(links.get(index) >= StampedArray::<u32>::UNSEEN);
                links.set(index, level);
                memory::push(now, packed)?;
            }
            while let Some(packed) = now.pop() {
                let cell = packing.unpack(packed);
                if links.get(packing.index(cell)) < level {
                    continue;
                }
                effort.pop(cell)?;
                if cell == goal {
                    return retrace(grid, links, errand.sources, goal).map(Some);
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
                        let level = if is_away { level + 2 * LEVEL } else { level };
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
            stacks.swap(0, 1);
            stacks.swap(1, 2);
            level += LEVEL;
        }
    }
}
