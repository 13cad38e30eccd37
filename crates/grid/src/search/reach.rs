use std::collections::VecDeque;

use crate::plan::Plan;
use crate::{Cell, Grid, Result, memory};

/// Finds out whether any goal can be reached, in a byte a cell and in a form that can be paused.
pub(super) struct Reach {
    is_seen: Vec<bool>,
    waiting: VecDeque<u32>,
}

impl Reach {
    pub fn new(grid: &Grid, plan: &Plan) -> Result<Self> {
        let mut reach = Self { is_seen: memory::filled(grid.cell_count(), false)?, waiting: VecDeque::new() };
        reach.see(grid, plan.start).map(|()| reach)
    }

    /// Looks around one cell. The last step gives the answer.
    pub fn step(&mut self, grid: &Grid, plan: &Plan) -> Result<Option<bool>> {
        let Some(cell) = self.waiting.pop_front().map(|index| grid.cell(index)) else {
            return Ok(Some(false));
        };
        for direction in grid.moves(cell, plan.diagonal) {
            self.see(grid, cell.neighbor(direction))?;
        }
        Ok(plan.goals.contains(cell).then_some(true))
    }

    fn see(&mut self, grid: &Grid, cell: Cell) -> Result<()> {
        let index = grid.index(cell);
        if !std::mem::replace(&mut self.is_seen[index as usize], true) {
            memory::check(self.waiting.try_reserve(1))?;
            self.waiting.push_back(index);
        }
        Ok(())
    }
}
