//! A* and Dijkstra's algorithm, cell by cell, in the order of the plain loop under its default settings.

use std::collections::BinaryHeap;

use super::{Estimate, Ledger, RadixQueue, Tally, retrace};
use crate::goals::GoalSet;
use crate::metric::squared;
use crate::plan::Plan;
use crate::{Cell, Diagonal, Directions, Grid, Heuristic, Result, memory};

/// A link is the cell's turn of arrival times `ARRIVAL`, plus `CLOSED` once it has left the frontier, plus the
/// last move.
const ARRIVAL: u32 = 16;
const CLOSED: u32 = 8;

#[derive(Default)]
pub(super) struct BySteps {
    costs: Ledger<u64>,
    /// The cells that the queue last served, which share the lowest priority.
    served: BinaryHeap<Tie>,
    /// Their successors of that priority too. Each has a lower estimate than all of `served`, and leaves first.
    successors: Vec<Tie>,
}

/// A cell of the lowest priority. The greatest leaves first: it has the highest cost so far, and so the lowest
/// estimate, and then the earliest arrival.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Tie(u128);

impl Tie {
    #[inline]
    fn new(cost_so_far: u64, link: u32, index: u32) -> Self {
        Self(u128::from(cost_so_far) << 64 | u128::from(!link) << 32 | u128::from(index))
    }

    #[inline]
    fn parts(self) -> (u64, u32, u32) {
        ((self.0 >> 64) as u64, !(self.0 >> 32) as u32, self.0 as u32)
    }
}

impl BySteps {
    /// The way to the nearest goal or, with `to_closest`, to the reachable cell nearest one.
    #[inline(never)]
    pub fn search(
        &mut self,
        grid: &Grid,
        plan: &Plan,
        to_closest: bool,
        links: &mut Ledger<u32>,
        queue: &mut RadixQueue,
        tally: &mut Tally,
    ) -> Result<Option<Vec<Cell>>> {
        let Self { costs, served, successors } = self;
        let estimate = Estimate::new(plan.metric, if to_closest { Heuristic::Zero } else { plan.heuristic });
        let estimate = |cell| match plan.goals.cells() {
            &[goal] => estimate.between(cell, goal),
            _ => to_nearest(estimate, &plan.goals, cell),
        };
        let (mut priority, mut arrivals, mut closest) = (estimate(plan.start), 0, (u64::MAX, None));
        links.restart(grid.cell_count())?;
        costs.restart(grid.cell_count())?;
        queue.restart(priority);
        served.clear();
        successors.clear();
        costs.set(grid.index(plan.start), 0);
        memory::push(successors, Tie::new(0, 0, grid.index(plan.start)))?;
        tally.waiting = 1;
        loop {
            while let Some(tie) = successors.pop().or_else(|| served.pop()) {
                let (cost_so_far, link, index) = tie.parts();
                let cell = grid.cell(index);
                links.set(index, link | CLOSED);
                tally.take(cell)?;
                if plan.goals.contains(cell) {
                    return retrace(grid, links, plan.start, cell).map(Some);
                }
                if to_closest
                    && let Some(gap) = plan.goals.nearest(cell, squared)
                    && gap < closest.0
                {
                    closest = (gap, Some(cell));
                }
                for direction in grid.open_neighbors(cell).allowed_by(plan.diagonal)
                    & promising(grid, plan, costs, index, cost_so_far)
                {
                    let cell = cell.neighbor(direction);
                    let index = grid.index(cell);
                    let entry_cost = grid.costs().get(index as usize).map_or(1, |&cost| cost.into());
                    let (cost_so_far, known) =
                        (cost_so_far + plan.metric.moves::<u64>(direction, entry_cost), costs.get(index));
                    if cost_so_far >= known {
                        continue;
                    }
                    let is_new = u32::from(known >= Ledger::<u64>::UNSEEN);
                    arrivals += is_new;
                    tally.waiting += is_new;
                    let link = (links.get(index) / ARRIVAL).min(arrivals) * ARRIVAL + direction as u32;
                    costs.set(index, cost_so_far);
                    links.set(index, link);
                    match cost_so_far + estimate(cell) {
                        later if later > priority => queue.push(later, index)?,
                        _ => insert(successors, Tie::new(cost_so_far, link, index))?,
                    }
                }
            }
            let least = queue.serve_least(|index| {
                let link = links.get(index);
                if link & CLOSED == 0 {
                    memory::check(served.try_reserve(1))?;
                    served.push(Tie::new(costs.get(index), link, index));
                }
                Ok(())
            })?;
            let Some(least) = least else { break };
            priority = least;
        }
        closest.1.map(|cell| retrace(grid, links, plan.start, cell)).transpose()
    }
}

/// The neighbours that a move at the least price would reach more cheaply than is known. Most are not, and
/// this finds them with no branch to mispredict.
#[inline(always)]
fn promising(grid: &Grid, plan: &Plan, costs: &Ledger<u64>, index: u32, cost_so_far: u64) -> Directions {
    let known = costs.around(index, grid.cols());
    let beats = |way: usize, cost: u64| u8::from(cost < known[way]) << way;
    let four =
        |way, cost| beats(way, cost) | beats(way + 1, cost) | beats(way + 2, cost) | beats(way + 3, cost);
    let straight = four(0, cost_so_far + plan.metric.straight);
    if plan.diagonal == Diagonal::Never {
        return Directions(straight);
    }
    Directions(straight | four(4, cost_so_far + plan.metric.diagonal))
}

#[inline(never)]
fn to_nearest(estimate: Estimate, goals: &GoalSet, cell: Cell) -> u64 {
    goals.nearest(cell, |one, other| estimate.of(one, other)).unwrap_or(0)
}

/// Keeps `ties` ascending. A successor can be less only than its siblings, so it moves a few places at most.
#[inline]
fn insert(ties: &mut Vec<Tie>, tie: Tie) -> Result<()> {
    memory::push(ties, tie)?;
    let mut at = ties.len() - 1;
    while at > 0 && ties[at - 1] > tie {
        ties.swap(at - 1, at);
        at -= 1;
    }
    Ok(())
}
