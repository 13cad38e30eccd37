//! A* and Dijkstra's algorithm, cell by cell, in the order of the plain loop under its default settings.

use alloc::vec::Vec;

use super::{Estimate, Ledger, RadixQueue, Tally, retrace};
use crate::goals::GoalSet;
use crate::metric::{Metric, squared};
use crate::plan::Plan;
use crate::{Cell, Diagonal, Direction, Directions, Grid, Heuristic, Result, memory};

/// A link is the cell's turn of arrival times `ARRIVAL`, plus `CLOSED` once it has left the frontier, plus the
/// last move.
const ARRIVAL: u32 = 16;
const CLOSED: u32 = 8;

#[derive(Default)]
pub(super) struct BySteps {
    costs: Ledger<u64>,
    /// Ascending. The queue holds the rest of the frontier.
    ties: Vec<Tie>,
}

/// A cell of the lowest priority. The greatest leaves first: it has the highest cost so far, and so the lowest
/// estimate, and then the earliest arrival.
type Tie = u128;

#[inline(always)]
fn pack(cost_so_far: u64, link: u32, index: u32) -> Tie {
    u128::from(cost_so_far) << 64 | u128::from(!link) << 32 | u128::from(index)
}

#[inline(always)]
fn unpack(tie: Tie) -> (u64, u32, u32) {
    ((tie >> 64) as u64, !(tie >> 32) as u32, tie as u32)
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
        let Self { costs, ties } = self;
        // Local copies stay in registers, which the compiler cannot prove safe for what is behind a reference.
        let (rule, metric, cols, entry_costs) = (plan.diagonal, plan.metric, grid.cols(), grid.costs());
        // Dividing by `cols` as a product, which is exact for any index below 2²⁴.
        let shift = 25 + cols.ilog2();
        let per_col = (1u64 << shift).div_ceil(cols.into());
        let only_goal = if let &[goal] = plan.goals.cells() { Some(goal) } else { None };
        let estimate = Estimate::new(plan.metric, if to_closest { Heuristic::Zero } else { plan.heuristic });
        let estimate = |cell| match only_goal {
            Some(goal) => estimate.between(cell, goal),
            None => to_nearest(estimate, &plan.goals, cell),
        };
        let (mut priority, mut arrivals, mut closest) = (estimate(plan.start), 0, (u64::MAX, None));
        links.restart(grid.cell_count())?;
        costs.restart(grid.cell_count())?;
        queue.restart(priority);
        ties.clear();
        costs.set(grid.index(plan.start), 0);
        memory::push(ties, pack(0, 0, grid.index(plan.start)))?;
        tally.waiting = 1;
        loop {
            while let Some(tie) = ties.pop() {
                let (cost_so_far, link, index) = unpack(tie);
                let row = ((u64::from(index) * per_col) >> shift) as u32;
                let cell = Cell::new(row, index - row * cols);
                links.set(index, link | CLOSED);
                tally.take(cell)?;
                if only_goal.map_or_else(|| plan.goals.contains(cell), |goal| goal == cell) {
                    return retrace(grid, links, plan.start, cell).map(Some);
                }
                if to_closest
                    && let Some(gap) = plan.goals.nearest(cell, squared)
                    && gap < closest.0
                {
                    closest = (gap, Some(cell));
                }
                let mut moves = grid.open_neighbors(cell).allowed_by(rule);
                if cost_so_far > 0 {
                    moves.0 ^= Directions::from(Direction::from_index(link as u8).opposite()).0;
                }
                // In a corridor there is nothing to sift, and the rows on either side need not be fetched.
                if moves.0 & moves.0.wrapping_sub(1) != 0 {
                    moves = moves & promising(costs.around(index, cols), rule, metric, cost_so_far);
                }
                for direction in moves {
                    let cell = cell.neighbor(direction);
                    let index = grid.index(cell);
                    let entry_cost = entry_costs.get(index as usize).map_or(1, |&cost| cost.into());
                    let (cost_so_far, known) =
                        (cost_so_far + metric.moves::<u64>(direction, entry_cost), costs.get(index));
                    if cost_so_far >= known {
                        continue;
                    }
                    let arrival = if known < Ledger::<u64>::UNSEEN {
                        links.get(index) / ARRIVAL
                    } else {
                        tally.waiting += 1;
                        arrivals += 1;
                        arrivals
                    };
                    let link = arrival * ARRIVAL + direction as u32;
                    costs.set(index, cost_so_far);
                    links.set(index, link);
                    match cost_so_far + estimate(cell) {
                        later if later > priority => queue.push(later, index)?,
                        _ => insert(ties, pack(cost_so_far, link, index))?,
                    }
                }
            }
            let least = queue.serve_least(|index| match links.get(index) {
                link if link & CLOSED != 0 => Ok(()),
                link => memory::push(ties, pack(costs.get(index), link, index)),
            })?;
            let Some(least) = least else { break };
            priority = least;
            ties.sort_unstable();
        }
        closest.1.map(|cell| retrace(grid, links, plan.start, cell)).transpose()
    }
}

/// The neighbours that a move at the least price would reach more cheaply than is known. Most are not, and
/// this finds them with no branch to mispredict.
#[inline(always)]
fn promising(known: [u64; 8], rule: Diagonal, metric: Metric, cost_so_far: u64) -> Directions {
    let beats = |way: usize, cost: u64| u8::from(cost < known[way]) << way;
    let four =
        |way, cost| beats(way, cost) | beats(way + 1, cost) | beats(way + 2, cost) | beats(way + 3, cost);
    let straight = four(0, cost_so_far + metric.straight);
    if rule == Diagonal::Never {
        return Directions(straight);
    }
    Directions(straight | four(4, cost_so_far + metric.diagonal))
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
