use super::estimate::Estimate;
use crate::goals::GoalSet;
use crate::metric::squared;
use crate::{Cell, Grid};

/// What is sought, and what it costs to get there.
pub(super) trait SearchProblem {
    fn estimate(&self, cell: Cell) -> u64;
    /// What the price of a move is multiplied by, on entering `cell`.
    fn cell_cost(&self, cell: Cell) -> u64;
    /// Asked once about each cell that leaves the frontier.
    fn ends_at(&mut self, cell: Cell) -> bool;
}

/// One goal on a grid without costs.
pub(super) struct SingleGoal {
    pub goal: Cell,
    pub estimate: Estimate,
}

impl SearchProblem for SingleGoal {
    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u64 {
        self.estimate.between(cell, self.goal)
    }

    #[inline(always)]
    fn cell_cost(&self, _: Cell) -> u64 {
        1
    }

    #[inline(always)]
    fn ends_at(&mut self, cell: Cell) -> bool {
        cell == self.goal
    }
}

pub(super) struct AnyGoals<'a> {
    pub goals: &'a GoalSet,
    pub estimate: Estimate,
    pub grid: &'a Grid,
    /// If it is wanted: the cell nearest a goal so far, and the square of its distance.
    pub closest: Option<(u64, Cell)>,
}

impl SearchProblem for AnyGoals<'_> {
    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u64 {
        self.goals.nearest(cell, |one, other| self.estimate.of(one, other)).unwrap_or(0)
    }

    #[inline(always)]
    fn cell_cost(&self, cell: Cell) -> u64 {
        self.grid.costs().get(self.grid.index(cell) as usize).map_or(1, |&cost| cost.into())
    }

    #[inline(always)]
    fn ends_at(&mut self, cell: Cell) -> bool {
        if let Some(closest) = &mut self.closest
            && let Some(gap) = self.goals.nearest(cell, squared)
            && gap < closest.0
        {
            *closest = (gap, cell);
        }
        self.goals.contains(cell)
    }
}
