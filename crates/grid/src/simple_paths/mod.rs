//! Counting the paths that repeat no cell, without listing them.
//!
//! The usable cells shrink to a [`JunctionGraph`] of junctions, [`order`] picks a way to sweep it that keeps few
//! junctions half done, and [`sweep`] counts how many partial drawings leave each pattern of loose ends.

mod junctions;
mod order;
mod state_table;
mod sweep;

use num_bigint::BigUint;

use crate::plan::Plan;
use crate::search::biconnected::usable_cells;
use crate::{Diagonal, Grid};
use crate::{Error, Problem, Result};
use junctions::JunctionGraph;

/// The default work budget. One unit is one pattern carried past one junction, or other work that takes about
/// as long.
pub(crate) const BUDGET: u64 = 20_000_000;

/// How many paths from the start to a goal repeat no cell. The time is linear in `budget`.
pub(crate) fn count(grid: &Grid, plan: &Plan, budget: u64) -> Result<BigUint> {
    let budget = &mut Budget(budget);
    // Looking over the grid is paid for first.
    let eighths_per_open_cell = if plan.diagonal == Diagonal::Never { 8 } else { 12 };
    budget.spend((eighths_per_open_cell * grid.open_count() + grid.cell_count()) as u64 / 8)?;
    let usable = usable_cells(grid, plan)?;
    if !usable[grid.index(plan.start) as usize] {
        return Ok(BigUint::ZERO);
    }
    let graph = JunctionGraph::new(grid, plan, &usable, budget)?;
    let order = order::narrowest(&graph, budget)?;
    sweep::count(&graph, &order, budget).map(BigUint::new)
}

/// The units of work that are left.
struct Budget(u64);

impl Budget {
    #[inline]
    fn spend(&mut self, units: u64) -> Result<()> {
        self.0 = self.0.checked_sub(units).ok_or_else(too_large)?;
        Ok(())
    }
}

#[cold]
fn too_large() -> Error {
    Problem::TooManyLoops.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, ErrorCode, Maze, Query};

    fn corner_to_corner(side: u32, budget: u64) -> Result<BigUint> {
        let grid = Grid::new(side as usize, side as usize)?;
        let maze = Maze { goals: vec![Cell::new(side - 1, side - 1)], ..grid.into() };
        count(&maze.grid, &Plan::new((&maze).into(), &Query::default())?, budget)
    }

    #[test]
    fn the_budget_decides_whether_a_count_is_refused() {
        assert_eq!(corner_to_corner(7, 100_000), Ok(575_780_564u32.into()));
        assert_eq!(corner_to_corner(7, 5_000).unwrap_err().code(), ErrorCode::TooLarge);
    }
}
