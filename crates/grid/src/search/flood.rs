//! Questions that need the cost of every reachable cell.

use super::moves::{GridSearch, Moves};
use super::run::{Context, Stored};
use super::{DONE, MORE, Method, Observer, Progress, Side, Workspace};
use crate::metric::{Length, squared};
use crate::plan::Plan;
use crate::{Algorithm, Cell, Grid, Heuristic, Path, Result, memory};

/// Dijkstra's algorithm under another plan's rules of movement, run to the end and unobserved.
struct Flood {
    plan: Plan,
    has_begun: bool,
}

impl Flood {
    fn new(plan: &Plan) -> Self {
        let plan = Plan { algorithm: Algorithm::Dijkstra, heuristic: Heuristic::Zero, ..plan.clone() };
        Self { plan, has_begun: false }
    }

    /// The reachable cells, cheapest first.
    fn next<L: Length>(&mut self, grid: &Grid, search: &mut GridSearch<L>) -> Result<Option<Cell>> {
        let moves = Moves::new(grid, &self.plan, Side::Forward);
        if !std::mem::replace(&mut self.has_begun, true) {
            moves.restart(search)?;
            moves.seed(search)?;
        }
        let Some(cell) = search.take(&moves) else { return Ok(None) };
        search.expand(&moves, cell, &mut |_, _, _| Ok(()))?;
        Ok(Some(cell))
    }
}

/// The row-major cost from the start to every cell.
pub(crate) fn distances(grid: &Grid, plan: &Plan, workspace: &mut Workspace) -> Result<Vec<f64>> {
    fn measure<L: Stored>(grid: &Grid, plan: &Plan, search: &mut GridSearch<L>) -> Result<Vec<f64>> {
        let mut distances = memory::filled(grid.cell_count(), f64::INFINITY)?;
        let mut flood = Flood::new(plan);
        while let Some(index) = flood.next(grid, search)?.map(|cell| grid.index(cell)) {
            distances[index as usize] =
                plan.metric.path_cost(search.visits.settled(Side::Forward, index).unwrap_or_default().into());
        }
        Ok(distances)
    }
    match plan.metric.is_wide {
        false => measure(grid, plan, u64::search(workspace)),
        true => measure(grid, plan, u128::search(workspace)),
    }
}

/// Finds what the cheapest way to each of some cells costs, a slice at a time.
pub(crate) struct CheapestCosts {
    flood: Flood,
    cells: Vec<Cell>,
    pub costs: Vec<f64>,
}

impl CheapestCosts {
    pub fn new(plan: &Plan, cells: Vec<Cell>) -> Self {
        Self { flood: Flood::new(plan), cells, costs: Vec::new() }
    }

    /// Makes up to `steps` steps, and returns whether every cost is known.
    pub fn advance(&mut self, grid: &Grid, workspace: &mut Workspace, steps: u64) -> Result<bool> {
        match self.flood.plan.metric.is_wide {
            false => self.measure(grid, u64::search(workspace), steps),
            true => self.measure(grid, u128::search(workspace), steps),
        }
    }

    fn measure<L: Length>(&mut self, grid: &Grid, search: &mut GridSearch<L>, steps: u64) -> Result<bool> {
        for _ in 0..steps {
            let Some(&cell) = self.cells.get(self.costs.len()) else { return Ok(true) };
            match search.visits.settled(Side::Forward, grid.index(cell)).filter(|_| self.flood.has_begun) {
                Some(cost) => memory::push(&mut self.costs, self.flood.plan.metric.path_cost(cost.into()))?,
                None => _ = self.flood.next(grid, search)?,
            }
        }
        Ok(false)
    }
}

/// After a search that found no path, finds the way to the cell nearest a goal.
pub(super) struct Closest<L> {
    flood: Flood,
    /// The nearest cell so far, with its squared distance from a goal.
    nearest: Option<(u64, Cell)>,
    length: std::marker::PhantomData<L>,
}

impl<L> Closest<L> {
    pub fn new(plan: &Plan) -> Self {
        Self { flood: Flood::new(plan), nearest: None, length: std::marker::PhantomData }
    }
}

impl<L: Stored, O: Observer> Method<O> for Closest<L> {
    fn step(&mut self, context: &mut Context<O>, workspace: &mut Workspace) -> Progress {
        let Context { grid, plan, .. } = *context;
        let solution = &mut context.findings.solution;
        let search = L::search(workspace);
        if !solution.paths.is_empty() {
            return DONE;
        }
        if let Some(cell) = self.flood.next(grid, search)? {
            let Some(gap) = plan.goals.nearest(cell, squared) else { return DONE };
            // Cells come cheapest first, so a tie stays with the cheaper one.
            if self.nearest.is_none_or(|(least, _)| gap < least) {
                self.nearest = Some((gap, cell));
            }
            return MORE;
        }
        if let Some((_, cell)) = self.nearest {
            let route = Moves::new(grid, &self.flood.plan, Side::Forward).route_to(search, cell)?;
            solution.closest = Some(Path::new(grid, plan.move_cost, route));
        }
        DONE
    }
}
