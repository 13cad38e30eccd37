//! Work done once so that later queries are faster. Each kind of aid is built within a budget, and the one that does
//! best on sample queries is kept, if it beats having none.

mod contraction;
mod hierarchy;
mod landmarks;
mod shortcuts;
mod subgoals;
mod trial;

use contraction::Budget;
pub(super) use hierarchy::{Hierarchy, HierarchySearch};
pub(super) use landmarks::{Bearings, Landmarks};
use trial::Trial;

use super::effort::Effort;
use super::errand::Errand;
use super::estimate::Estimate;
use super::{Kernel, Scratch};
use crate::game::{Moves, Route};
use crate::{Cell, Grid, Result};

/// A larger grid is not prepared at all.
const MOST_CELLS: usize = 1 << 22;
/// Landmarks take 64 bytes a cell.
const MOST_CELLS_FOR_LANDMARKS: usize = 1 << 20;
/// Between cells fewer rows and columns apart than this, a search is usually over before an aid could help it.
const NEAR: u32 = 12;

/// It holds only while its grid is unchanged.
pub(crate) struct Prepared {
    moves: Moves,
    aid: Aid,
}

pub(super) enum Aid {
    Hierarchy(Hierarchy),
    Landmarks(Landmarks),
}

impl Aid {
    /// `None` where the subgoal graph does not hold, or is too large to contract.
    pub fn hierarchy(grid: &Grid, moves: Moves) -> Result<Option<Self>> {
        if Kernel::heeds_costs(grid) || moves.diagonal.cuts_corners() {
            return Ok(None);
        }
        // At most a second or two. Half of the edges are kept, at up to 32 bytes each.
        let cells = grid.cell_count();
        let budget =
            Budget { work: (1500 * cells as u64).min(200_000_000), edges: (6 * cells).min(3_000_000) };
        Ok(Hierarchy::new(grid, moves.diagonal, Estimate::of_moves(moves), budget)?.map(Self::Hierarchy))
    }

    /// For the region that holds `seed`.
    pub fn landmarks(grid: &Grid, moves: Moves, seed: Cell, scratch: &mut Scratch) -> Result<Option<Self>> {
        let cell_costs = if Kernel::heeds_costs(grid) { grid.costs() } else { &[] };
        let are_too_high = !cell_costs.is_empty() && grid.total_cost() >= Landmarks::COST_LIMIT;
        if are_too_high || grid.cell_count() > MOST_CELLS_FOR_LANDMARKS {
            return Ok(None);
        }
        let moves = (moves.diagonal, Estimate::of_moves(moves));
        Ok(Some(Self::Landmarks(Landmarks::new(grid, moves, cell_costs, seed, &mut scratch.tables)?)))
    }
}

impl Prepared {
    /// `None` where nothing would help.
    pub fn new(grid: &Grid, moves: Moves, scratch: &mut Scratch) -> Result<Option<Self>> {
        if grid.cell_count() > MOST_CELLS || grid.open_count() == 0 || grid.has_partitions() {
            return Ok(None);
        }
        let mut trial = Trial::new(grid, moves, scratch)?;
        let Some(seed) = trial.seed() else { return Ok(None) };
        trial.offer(Aid::hierarchy(grid, moves)?, scratch)?;
        trial.offer(Aid::landmarks(grid, moves, seed, scratch)?, scratch)?;
        Ok(trial.best.map(|aid| Self { moves, aid }))
    }

    /// Whether it is for this movement, or for one with the same cheapest routes.
    pub fn serves(&self, moves: Moves) -> bool {
        (self.moves.diagonal, Estimate::of_moves(self.moves)) == (moves.diagonal, Estimate::of_moves(moves))
    }

    pub(super) fn aid_for(&self, moves: Moves, start: Cell, goals: &[Cell]) -> Option<&Aid> {
        (self.serves(moves) && !goals.iter().any(|&goal| is_near(start, goal))).then_some(&self.aid)
    }

    /// The answer, where it can be had without listing every cell of the route.
    pub fn route(
        &self,
        grid: &Grid,
        from: Cell,
        to: Cell,
        moves: Moves,
        scratch: &mut Scratch,
    ) -> Option<Result<Option<Route>>> {
        let Aid::Hierarchy(hierarchy) =
            self.aid_for(moves, from, &[to]).filter(|_| grid.has_equal_costs())?
        else {
            return None;
        };
        let priced = |waypoints: Vec<Cell>| {
            let mut sums = [0; 2];
            for leg in waypoints.windows(2) {
                let (rows, cols) = (leg[0].row.abs_diff(leg[1].row), leg[0].col.abs_diff(leg[1].col));
                sums[usize::from(rows == cols)] += u64::from(rows.max(cols)) * u64::from(grid.least_cost());
            }
            Route { waypoints, cost: moves.move_cost.total(sums[0], sums[1]), arrived: true }
        };
        let sources = [to];
        let errand = Errand::new(grid, moves, &sources, from, None);
        Some(
            hierarchy
                .search(&errand, &mut scratch.hierarchy, &mut Effort::new(false))
                .map(|found| found.map(priced)),
        )
    }
}

fn is_near(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row).max(one.col.abs_diff(other.col)) < NEAR
}
