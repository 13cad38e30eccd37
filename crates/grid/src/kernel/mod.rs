//! Tuned loops for the commonest question, one cheapest path, when nobody watches the search. Each has a
//! plain counterpart in [`search`](crate::search), against which it is tested.

mod astar;
mod block_jps;
mod effort;
mod estimate;
mod multi_fifo;
mod packing;
mod queue;
mod radix;
mod retrace;
mod search_problem;
mod stamped_array;
#[cfg(test)]
mod tests;
mod two_stack_astar;

use astar::Astar;
use block_jps::BlockJps;
use effort::Effort;
use packing::Packing;
pub(crate) use queue::MonotoneQueue;
pub(crate) use radix::RadixHeap;
pub(crate) use stamped_array::StampedArray;
use two_stack_astar::TwoStackAstar;

use crate::TieBreak;
use crate::bits::Blocks;
use crate::plan::Plan;
use crate::{Algorithm, Cell, Diagonal, Direction, Grid, Heuristic, Mode, Path, Result, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kernel {
    /// Jump point search to this goal: for open ground and corridors.
    BlockJps(Cell),
    /// Four-way A* to this goal on two stacks: for clutter.
    TwoStackAstar(Cell),
    /// A* or Dijkstra's algorithm in the very order of the plain loop: for costs, several goals, or by name.
    Astar,
}

/// What the kernels keep from one query to the next. Each part is allocated when first needed.
#[derive(Default)]
pub(crate) struct Scratch {
    /// How each cell was reached, in a form that is each kernel's own.
    links: StampedArray<u32>,
    queue: RadixHeap,
    block_jps: BlockJps,
    two_stack_astar: TwoStackAstar,
    astar: Astar,
}

impl Kernel {
    /// The fastest kernel that can carry out `plan`. With `is_auto`, any order of expansion will do.
    pub fn choose(grid: &Grid, plan: &Plan, is_auto: bool) -> Option<Self> {
        let strategy = &plan.strategy;
        if strategy.mode != Mode::Shortest
            || strategy.bidirectional
            || strategy.is_tree_search
            || plan.metric.is_wide
            || grid.has_partitions()
        {
            return None;
        }
        if let (true, &[goal]) = (is_auto && grid.has_equal_costs(), plan.goals.cells()) {
            let is_cluttered = plan.diagonal == Diagonal::Never && is_cluttered(grid);
            return Some(if is_cluttered { Self::TwoStackAstar(goal) } else { Self::BlockJps(goal) });
        }
        let has_usual_order = plan.order == Direction::ALL && strategy.rules.tie_break == TieBreak::LowH;
        // Such an estimate is consistent, so priorities never fall.
        let has_exact_estimate =
            plan.weight == 1.0 && plan.heuristic != Heuristic::Euclidean && strategy.risk.is_none();
        let is_best_first = matches!(strategy.algorithm, Algorithm::Astar | Algorithm::Dijkstra);
        (is_auto || is_best_first && has_usual_order && has_exact_estimate).then_some(Self::Astar)
    }

    pub fn solve(self, grid: &Grid, plan: &Plan, scratch: &mut Scratch) -> Result<Solution> {
        let Scratch { links, queue, block_jps, two_stack_astar, astar } = scratch;
        let epoch = &mut links.new_epoch(Packing::array_size(grid))?;
        let mut effort = Effort::new(plan.strategy.record_order);
        let route = match self {
            Self::BlockJps(goal) => block_jps.search(grid, plan, goal, epoch, queue, &mut effort)?,
            Self::TwoStackAstar(goal) => {
                two_stack_astar.search(grid, plan.start, goal, epoch, &mut effort)?
            }
            Self::Astar => astar.search(grid, plan, false, epoch, queue, &mut effort)?,
        };
        let closest = match route {
            None if plan.closest => {
                // A failed search may have filled these, and the next needs as much again.
                (*block_jps, *two_stack_astar) = Default::default();
                let epoch = &mut links.new_epoch(Packing::array_size(grid))?;
                astar.search(grid, plan, true, epoch, queue, &mut Effort::new(false))?
            }
            _ => None,
        };
        let priced = |cells| Path::new(grid, plan.move_cost, cells);
        Ok(Solution {
            paths: route.map(priced).into_iter().collect(),
            truncated: false,
            optimal: true,
            algorithm: if matches!(self, Self::BlockJps(_)) {
                Algorithm::Jps
            } else {
                plan.strategy.algorithm
            },
            stats: effort.stats,
            closest: closest.map(priced),
            order: effort.order,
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
