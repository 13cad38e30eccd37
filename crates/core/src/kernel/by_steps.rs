//! A* and Dijkstra's algorithm, cell by cell, in the order of the plain loop under its default settings.

use super::{Estimate, Ledger, RadixQueue, Tally, retrace};
use crate::metric::squared;
use crate::plan::Plan;
use crate::{Cell, Diagonal, Direction, Directions, Grid, Heuristic, Result, memory};

/// A link is the cell's turn of arrival times `ARRIVAL`, plus `CLOSED` once it has left the frontier, plus the
/// last move.
const ARRIVAL: u32 = 16;
const CLOSED: u32 = 8;

#[derive(Default)]
pub(super) struct BySteps {
    costs: Ledger<u64>,
    /// The cells of the lowest priority, the next to leave last. The queue holds the rest of the frontier.
    ties: Vec<Tie>,
}

#[derive(Clone, Copy)]
struct Tie {
    cost_so_far: u64,
    link: u32,
    cell: Cell,
}

impl Tie {
    /// At equal priority, the highest cost so far is the lowest estimate.
    #[inline]
    fn urgency(&self) -> u128 {
        u128::from(self.cost_so_far) << 32 | u128::from(!self.link)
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
        let Self { costs, ties } = self;
        let estimate = Estimate::new(plan.metric, if to_closest { Heuristic::Zero } else { plan.heuristic });
        let estimate = |cell| plan.goals.nearest(cell, |one, other| estimate.of(one, other)).unwrap_or(0);
        let steps: [u32; 8] = std::array::from_fn(|way| {
            let (down, right) = Direction::ALL[way].offset();
            (down * grid.cols() as i32 + right) as u32
        });
        let prices = [plan.metric.straight, plan.metric.diagonal];
        let cell_costs = grid.costs();
        let price = |way: usize, next: u32| {
            prices[way / 4] * cell_costs.get(next as usize).map_or(1, |&cost| u64::from(cost))
        };

        links.restart(grid.cell_count())?;
        costs.restart(grid.cell_count())?;
        costs.set(grid.index(plan.start), 0);
        let (mut priority, mut arrivals, mut closest) = (estimate(plan.start), 0, (u64::MAX, None));
        queue.restart(priority);
        ties.clear();
        memory::push(ties, Tie { cost_so_far: 0, link: 0, cell: plan.start })?;
        loop {
            while let Some(Tie { cost_so_far, link, cell }) = ties.pop() {
                let index = grid.index(cell);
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
                let is_better = |way: usize| {
                    let next = index.wrapping_add(steps[way]);
                    u8::from(cost_so_far + price(way, next) < costs.get(next)) << way
                };
                let mut better = is_better(0) | is_better(1) | is_better(2) | is_better(3);
                if plan.diagonal != Diagonal::Never {
                    better |= is_better(4) | is_better(5) | is_better(6) | is_better(7);
                }
                for direction in grid.moves(cell, plan.diagonal) & Directions(better) {
                    let way = direction as usize;
                    let (next, cell) = (index.wrapping_add(steps[way]), cell.neighbor(direction));
                    let cost_so_far = cost_so_far + price(way, next);
                    let is_new = costs.get(next) >= Ledger::<u64>::UNSEEN;
                    arrivals += u32::from(is_new);
                    tally.waiting += u32::from(is_new);
                    let link = (links.get(next) / ARRIVAL).min(arrivals) * ARRIVAL + way as u32;
                    costs.set(next, cost_so_far);
                    links.set(next, link);
                    match cost_so_far + estimate(cell) {
                        later if later > priority => queue.push(later, next)?,
                        _ => insert(ties, Tie { cost_so_far, link, cell })?,
                    }
                }
            }
            let least = queue.serve_least(|index| match links.get(index) {
                link if link & CLOSED != 0 => Ok(()),
                link => {
                    memory::push(ties, Tie { cost_so_far: costs.get(index), link, cell: grid.cell(index) })
                }
            })?;
            let Some(least) = least else { break };
            priority = least;
            ties.sort_unstable_by_key(Tie::urgency);
        }
        closest.1.map(|cell| retrace(grid, links, plan.start, cell)).transpose()
    }
}

/// A successor that ties is more urgent than all but its siblings, so this moves it a few places at most.
#[inline]
fn insert(ties: &mut Vec<Tie>, tie: Tie) -> Result<()> {
    memory::push(ties, tie)?;
    let mut at = ties.len() - 1;
    while at > 0 && ties[at - 1].urgency() > tie.urgency() {
        ties.swap(at - 1, at);
        at -= 1;
    }
    Ok(())
}
