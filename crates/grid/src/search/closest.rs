use std::ops::Deref;

use mazewalk_search::Side;

use super::space::{GridSearch, GridSpace};
use crate::metric::{Length, squared};
use crate::plan::Plan;
use crate::{Cell, Grid, Path, Result};

/// Finds the way to the reachable cell nearest a goal, for a search that found no path.
pub(super) struct Closest<G, L> {
    space: GridSpace<G, L>,
    /// The nearest cell so far, with its squared distance from a goal.
    nearest: Option<(u64, Cell)>,
    pub path: Option<Path>,
}

impl<G: Deref<Target = Grid>, L: Length> Closest<G, L> {
    pub fn new(grid: G, plan: &Plan, search: &mut GridSearch<L>) -> Result<Self> {
        let space = GridSpace::new(grid, plan.for_flood());
        search.flood(&space, Side::Forward, plan.strategy.rules.tie_break)?;
        Ok(Self { space, nearest: None, path: None })
    }

    /// Makes up to `steps` steps, and returns whether it is done.
    pub fn advance(&mut self, search: &mut GridSearch<L>, steps: u64) -> Result<bool> {
        for _ in 0..steps {
            let Some(cell) = search.settle_next(&self.space, Side::Forward)? else {
                self.path = self.nearest.map(|(_, cell)| search.path_to(&self.space, cell)).transpose()?;
                return Ok(true);
            };
            // A goal that only a depth limit kept the search from is not out of reach.
            let gap = self.space.plan.goals.nearest(cell, squared).filter(|&gap| gap > 0);
            let Some(gap) = gap else { return Ok(true) };
            // Cells come cheapest first, so a tie stays with the cheaper one.
            if self.nearest.is_none_or(|(least, _)| gap < least) {
                self.nearest = Some((gap, cell));
            }
        }
        Ok(false)
    }
}
