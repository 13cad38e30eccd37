//! Tuned loops for the commonest questions, one cheapest path and how many tie with it, when nobody watches the
//! search. Each is tested against the plain loop in [`search`](crate::search).

mod astar;
mod block_jps;
mod counting;
mod dijkstra;
mod effort;
mod errand;
mod estimate;
mod multi_fifo;
mod packing;
mod prepared;
mod queue;
mod radix;
mod retrace;
mod search_problem;
mod stamped_array;
#[cfg(test)]
mod tests;
mod tip;
mod two_stack_astar;
mod weighted_jps;

use astar::Astar;
use block_jps::BlockJps;
pub(crate) use counting::count_shortest;
use effort::Effort;
use errand::Errand;
use mazewalk_search::BucketQueue;
use packing::Packing;
pub(crate) use prepared::Prepared;
use prepared::{Aid, HierarchySearch};
pub(crate) use queue::MonotoneQueue;
pub(crate) use radix::RadixHeap;
use retrace::fill_in;
pub(crate) use stamped_array::StampedArray;
use two_stack_astar::TwoStackAstar;

use crate::TieBreak;
use crate::bits::Blocks;
use crate::plan::Plan;
use crate::{Algorithm, Cell, Diagonal, Direction, Grid, Heuristic, Mode, Path, Result, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kernel {
    /// Jump point search: for open ground and corridors.
    BlockJps,
    /// Four-way A* on two stacks: for clutter.
    TwoStackAstar,
    /// A* that prunes and jumps where the ground is level: for unequal costs.
    WeightedJps,
    /// Two searches up a prepared hierarchy.
    Hierarchy,
    /// A* or Dijkstra's algorithm in the very order of the plain loop: by name, or when the order is recorded.
    Astar,
}

/// What the kernels keep from one query to the next. Each part is allocated when first needed.
#[derive(Default)]
pub(crate) struct Scratch {
    tables: Tables,
    block_jps: BlockJps,
    two_stack_astar: TwoStackAstar,
    astar: Astar,
    hierarchy: HierarchySearch,
}

/// The part that they share.
#[derive(Default)]
struct Tables {
    /// How each cell was reached, in a form that is each kernel's own.
    links: StampedArray<u32>,
    costs: StampedArray<u64>,
    queue: RadixHeap,
    buckets: BucketQueue,
}

/// While no more than one open cell in this many is dear, the route that ignores costs is worth trying.
const RARELY_DEAR: usize = 32;

/// `None` where only the plain loop can answer.
pub(crate) fn solve(
    grid: &Grid,
    plan: &Plan,
    is_auto: bool,
    prepared: Option<&Prepared>,
    scratch: &mut Scratch,
) -> Result<Option<Solution>> {
    let prepared = prepared.filter(|_| !plan.strategy.record_order);
    let aid = prepared.and_then(|prepared| prepared.aid_for(plan.moves(), plan.start, plan.goals.cells()));
    Kernel::choose(grid, plan, is_auto, aid).map_or(Ok(None), |kernel| kernel.solve(grid, plan, aid, scratch))
}

impl Kernel {
    /// The fastest kernel that can carry out `plan`. With `is_auto`, any order of expansion will do.
    fn choose(grid: &Grid, plan: &Plan, is_auto: bool, aid: Option<&Aid>) -> Option<Self> {
        let strategy = &plan.strategy;
        if strategy.mode != Mode::Shortest
            || strategy.bidirectional
            || strategy.is_tree_search
            || grid.has_partitions()
        {
            return None;
        }
        // The others search from the goals, and an order should begin at the start.
        let goes_forwards = grid.has_equal_costs() && plan.goals.cells().len() == 1;
        if is_auto && (goes_forwards || !strategy.record_order && !plan.goals.cells().is_empty()) {
            return Some(Self::for_any_order(grid, plan.diagonal, aid, plan.goals.cells().len()));
        }
        let has_usual_order = plan.order == Direction::ALL && strategy.rules.tie_break == TieBreak::LowH;
        // Such an estimate is consistent, so priorities never fall.
        let has_exact_estimate =
            plan.weight == 1.0 && plan.heuristic != Heuristic::Euclidean && strategy.risk.is_none();
        let is_best_first = matches!(strategy.algorithm, Algorithm::Astar | Algorithm::Dijkstra);
        let is_suited = is_auto || is_best_first && has_usual_order && has_exact_estimate;
        (is_suited && !plan.metric.is_wide).then_some(Self::Astar)
    }

    /// Whether the route that ignores costs is not even worth trying.
    fn heeds_costs(grid: &Grid) -> bool {
        grid.dear_count() > grid.open_count() / RARELY_DEAR
    }

    fn for_any_order(grid: &Grid, rule: Diagonal, aid: Option<&Aid>, goal_count: usize) -> Self {
        match aid {
            _ if Self::heeds_costs(grid) => Self::WeightedJps,
            Some(Aid::Hierarchy(_)) if goal_count == 1 => Self::Hierarchy,
            Some(Aid::Landmarks(_)) => Self::BlockJps,
            _ if rule == Diagonal::Never && is_cluttered(grid) => Self::TwoStackAstar,
            _ => Self::BlockJps,
        }
    }

    /// `None` if the answer may need sums too wide for a kernel.
    fn solve(
        mut self,
        grid: &Grid,
        plan: &Plan,
        aid: Option<&Aid>,
        scratch: &mut Scratch,
    ) -> Result<Option<Solution>> {
        let mut effort = Effort::new(plan.strategy.record_order);
        let mut route = self.route(grid, plan, aid, scratch, &mut effort)?;
        // A route that is cheapest with every cell at the least cost is cheapest too if it enters only such cells.
        if !matches!(self, Self::WeightedJps | Self::Astar)
            && !grid.has_equal_costs()
            && route.iter().flatten().skip(1).any(|&cell| grid.cost(cell) > grid.least_cost())
        {
            self = Self::WeightedJps;
            route = self.route(grid, plan, aid, scratch, &mut effort)?;
        }
        if route.is_none()
            && (plan.metric.is_wide && plan.closest || self == Self::WeightedJps && effort.has_given_up)
        {
            return Ok(None);
        }
        let closest = match route {
            None if plan.closest => {
                // A failed search may have filled these, and the next needs as much again.
                (scratch.block_jps, scratch.two_stack_astar) = Default::default();
                scratch.astar.search(grid, plan, true, &mut scratch.tables, &mut Effort::new(false))?
            }
            _ => None,
        };
        let priced = |cells| Path::new(grid, plan.move_cost, cells);
        Ok(Some(Solution {
            paths: route.map(priced).into_iter().collect(),
            truncated: false,
            optimal: true,
            algorithm: if self == Self::BlockJps { Algorithm::Jps } else { plan.strategy.algorithm },
            stats: effort.stats,
            closest: closest.map(priced),
            order: effort.order,
        }))
    }

    /// Every cell from the start to the nearest goal.
    fn route(
        self,
        grid: &Grid,
        plan: &Plan,
        aid: Option<&Aid>,
        scratch: &mut Scratch,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>> {
        match (self, plan.goals.cells()) {
            (Self::Astar, _) => scratch.astar.search(grid, plan, false, &mut scratch.tables, effort),
            (Self::BlockJps | Self::TwoStackAstar, &[goal]) => {
                let mut route =
                    self.search(&Errand::new(grid, plan.moves(), &[plan.start], goal, aid), scratch, effort)?;
                route.iter_mut().for_each(|cells| cells.reverse());
                Ok(route)
            }
            (_, goals) => {
                self.search(&Errand::new(grid, plan.moves(), goals, plan.start, aid), scratch, effort)
            }
        }
    }

    /// Every cell from the target back to the nearest source, by any kernel that may choose its order.
    fn search(
        self,
        errand: &Errand,
        scratch: &mut Scratch,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>> {
        let Scratch { tables, block_jps, two_stack_astar, hierarchy, .. } = scratch;
        let size = Packing::array_size(errand.grid);
        effort.waiting = 0;
        match (self, errand.aid) {
            (Self::Hierarchy, Some(Aid::Hierarchy(built))) => {
                built.search(errand, hierarchy, effort)?.as_deref().map(fill_in).transpose()
            }
            (Self::WeightedJps, _) => weighted_jps::search(errand, tables, effort),
            (Self::TwoStackAstar, _) => {
                two_stack_astar.search(errand, &mut tables.links.new_epoch(size)?, effort)
            }
            _ => block_jps.search(errand, &mut tables.links.new_epoch(size)?, &mut tables.queue, effort),
        }
    }
}

/// Whether four-way jumps would be too short to pay: corners are many, and yet few cells lie in corridors, where no
/// 2×2 block is more than half open. Fewer corners will do where the walls are specks, which cause no long detours.
fn is_cluttered(grid: &Grid) -> bool {
    let (Blocks { corners, squares }, open) = (grid.blocks(), grid.open_count() as u32);
    let has_specks = corners > grid.cell_count() as u32 - open;
    corners * if has_specks { 10 } else { 3 } > open && 4 * (corners + squares) > 3 * open
}
