//! Dijkstra's algorithm with no record of routes, and ties in any order.

use super::estimate::Estimate;
use super::packing::Packing;
use super::queue::MonotoneQueue;
use super::radix::RadixHeap;
use super::stamped_array::Epoch;
use crate::{Cell, Diagonal, Grid, Result, memory};

/// Notes in `costs` the cost from `start` to each cell. `settle` is given the packed cells of each cost in turn, from
/// the lowest, and says whether to go on. With `cell_costs` empty every cell costs 1.
pub(super) fn flood(
    grid: &Grid,
    (rule, prices): (Diagonal, Estimate),
    cell_costs: &[u16],
    start: Cell,
    costs: &mut Epoch<u64>,
    queue: &mut RadixHeap,
    settle: &mut dyn FnMut(&[u32]) -> Result<bool>,
) -> Result<()> {
    let (packing, dearest_move) = (Packing::new(grid), prices.times(u16::MAX).of(1, 1));
    let (mut ties, mut cost_so_far) = (vec![packing.pack(start)], 0);
    queue.restart(0);
    costs.set(packing.index(start), 0);
    while settle(&ties)? {
        costs.allow(cost_so_far + dearest_move);
        let (straight, diagonal) = (cost_so_far + prices.of(1, 0), cost_so_far + prices.of(1, 1));
        for cell in ties.drain(..).map(|packed| packing.unpack(packed)) {
            let promising = costs.above(packing.index(cell), packing.pitch, rule, straight, diagonal);
            for heading in grid.open_neighbors(cell).allowed_by(rule) & promising {
                let next = cell.neighbor(heading);
                let cell_cost = cell_costs.get(grid.index(next) as usize).map_or(1, |&cost| cost.into());
                let cost = cost_so_far + prices.of_move(heading) * cell_cost;
                if cost < costs.get(packing.index(next)) {
                    costs.set(packing.index(next), cost);
                    queue.push(cost, packing.pack(next), &|_| true)?;
                }
            }
        }
        let Some(least) = queue.serve_least(|packed| memory::push(&mut ties, packed))? else { break };
        cost_so_far = least;
        ties.retain(|&packed| costs.get(packing.index(packing.unpack(packed))) == least);
    }
    Ok(())
}
