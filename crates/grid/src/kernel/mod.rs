//! Tuned loops for the commonest question, one cheapest path, when nobody watches the search. Each has a
//! plain counterpart in [`search`](crate::search), against which it is tested.

mod belts;
mod by_jumps;
mod by_levels;
mod by_steps;
mod estimate;
mod ledger;
mod packing;
mod quest;
mod radix;
#[cfg(test)]
mod tests;
mod turns;

use belts::Belts;
use by_jumps::ByJumps;
use by_levels::ByLevels;
use by_steps::BySteps;
use estimate::Estimate;
use ledger::{Ledger, Page};
use packing::Packing;
use radix::RadixQueue;

use crate::bits::Blocks;
use crate::plan::Plan;
use crate::{Algorithm, Cell, Diagonal, Direction, Grid, Heuristic, Mode, Path, Result, Solution, Stats};
use crate::{TieBreak, memory};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kernel {
    /// Jump point search to this goal: for open ground and corridors.
    Jumps(Cell),
    /// Four-way A* to this goal on two stacks: for clutter.
    Levels(Cell),
    /// A* or Dijkstra's algorithm in the very order of the plain loop: for costs, several goals, or by name.
    Steps,
}

/// What the kernels keep from one query to the next. Each part is allocated when first needed.
#[derive(Default)]
pub(crate) struct Scratch {
    /// How each cell was reached, in a form that is each kernel's own.
    links: Ledger<u32>,
    queue: RadixQueue,
    by_jumps: ByJumps,
    by_levels: ByLevels,
    by_steps: BySteps,
}

/// A priority queue for keys that exceed the last one served.
trait Queue {
    /// Empties the queue, as if `key` had just been served.
    fn restart(&mut self, key: u64);
    /// Before taking more room it drops the items of which `is_waiting` is false. With four directions nearly
    /// every cell is queued and then reached more cheaply, so those would fill it.
    fn push(&mut self, key: u64, item: u32, is_waiting: &dyn Fn(u32) -> bool) -> Result<()>;
    /// Hands every item with the least key to `serve`, and returns that key.
    fn serve_least(&mut self, serve: impl FnMut(u32) -> Result<()>) -> Result<Option<u64>>;
}

/// The work done so far.
struct Tally {
    stats: Stats,
    /// How many cells are on the frontier, not counting stale entries.
    waiting: u32,
    order: Option<Vec<Cell>>,
}

impl Kernel {
    /// The fastest kernel that can carry out `plan`. With `is_auto`, any order of expansion will do.
    pub fn choose(grid: &Grid, plan: &Plan, is_auto: bool) -> Option<Self> {
        if plan.mode != Mode::Shortest || plan.bidirectional || plan.metric.is_wide {
            return None;
        }
        if let (true, &[goal]) = (is_auto && grid.has_equal_costs(), plan.goals.cells()) {
            let is_cluttered = plan.diagonal == Diagonal::Never && is_cluttered(grid);
            return Some(if is_cluttered { Self::Levels(goal) } else { Self::Jumps(goal) });
        }
        let has_usual_order = plan.order == Direction::ALL && plan.tie_break == TieBreak::LowH;
        // Such an estimate is consistent, so priorities never fall.
        let has_exact_estimate =
            plan.weight == 1.0 && plan.heuristic != Heuristic::Euclidean && plan.risk.is_none();
        let is_best_first = matches!(plan.algorithm, Algorithm::Astar | Algorithm::Dijkstra);
        (is_auto || is_best_first && has_usual_order && has_exact_estimate).then_some(Self::Steps)
    }

    pub fn solve(self, grid: &Grid, plan: &Plan, scratch: &mut Scratch) -> Result<Solution> {
        let Scratch { links, queue, by_jumps, by_levels, by_steps } = scratch;
        let page = &mut links.fresh_page(Packing::ledger_size(grid))?;
        let mut tally = Tally::new(plan.record_order);
        let route = match self {
            Self::Jumps(goal) => by_jumps.search(grid, plan, goal, page, queue, &mut tally)?,
            Self::Levels(goal) => by_levels.search(grid, plan.start, goal, page, &mut tally)?,
            Self::Steps => by_steps.search(grid, plan, false, page, queue, &mut tally)?,
        };
        let closest = match route {
            None if plan.closest => {
                // A failed search may have filled these, and the next needs as much again.
                (*by_jumps, *by_levels) = Default::default();
                let page = &mut links.fresh_page(Packing::ledger_size(grid))?;
                by_steps.search(grid, plan, true, page, queue, &mut Tally::new(false))?
            }
            _ => None,
        };
        let priced = |cells| Path::new(grid, plan.move_cost, cells);
        Ok(Solution {
            paths: route.map(priced).into_iter().collect(),
            truncated: false,
            optimal: true,
            algorithm: if matches!(self, Self::Jumps(_)) { Algorithm::Jps } else { plan.algorithm },
            stats: tally.stats,
            closest: closest.map(priced),
            order: tally.order,
        })
    }
}

/// Whether four-way jumps would be too short to pay: corners are many, and yet few cells lie in corridors, where no
/// 2×2 block is more than half open. Fewer corners will do where the walls are specks, which cause no long detours.
fn is_cluttered(grid: &Grid) -> bool {
    let (Blocks { corners, squares }, open) = (grid.blocks(), grid.open_count() as u32);
    let has_specks = corners > grid.cell_count() as u32 - open;
    corners * if has_specks { 10 } else { 3 } > open && 4 * (corners + squares) > 3 * open
}

impl Tally {
    fn new(record_order: bool) -> Self {
        Self { stats: Stats::default(), waiting: 0, order: record_order.then(Vec::new) }
    }

    /// Notes that `cell` leaves the frontier, which is at its fullest just before.
    #[inline(always)]
    fn take(&mut self, cell: Cell) -> Result<()> {
        self.stats.expanded += 1;
        self.stats.max_frontier = self.stats.max_frontier.max(self.waiting);
        self.waiting -= 1;
        match &mut self.order {
            Some(order) => memory::push(order, cell),
            None => Ok(()),
        }
    }
}

/// Every cell from `start` to `end`, given links whose lowest three bits are the move into each cell.
fn retrace(grid: &Grid, links: &Page<u32>, start: Cell, end: Cell) -> Result<Vec<Cell>> {
    let mut cells =
        memory::with_capacity((start.row.abs_diff(end.row) + start.col.abs_diff(end.col)) as usize + 1)?;
    let (mut cell, packing) = (end, Packing::new(grid));
    while cell != start {
        memory::push(&mut cells, cell)?;
        cell = cell.neighbor(Direction::from_index(links.get(packing.index(cell)) as u8).opposite());
    }
    memory::push(&mut cells, start)?;
    cells.reverse();
    Ok(cells)
}
