//! How many paths tie for cheapest: settle the costs, then sweep back from the nearest goals over the moves that keep
//! to them, adding up the ways.

use num_bigint::BigUint;

use super::dijkstra::flood;
use super::estimate::Estimate;
use super::packing::Packing;
use super::{Scratch, Tables};
use crate::plan::Plan;
use crate::{Grid, Heuristic, Result, memory};

/// The ways to a goal from each cell at the front of the sweep. A spent number is used again, with its memory.
#[derive(Default)]
struct Pool {
    numbers: Vec<BigUint>,
    spent: Vec<u32>,
}

impl Pool {
    /// The place of a new copy of `ways`.
    fn add(&mut self, ways: &BigUint) -> Result<u32> {
        let Some(place) = self.spent.pop() else {
            return memory::push(&mut self.numbers, ways.clone()).map(|()| self.numbers.len() as u32 - 1);
        };
        self.numbers[place as usize].clone_from(ways);
        Ok(place)
    }
}

/// For a plan whose metric is narrow, on a grid without partitions.
pub(crate) fn count_shortest(grid: &Grid, plan: &Plan, scratch: &mut Scratch) -> Result<BigUint> {
    let Tables { links, costs, queue, .. } = &mut scratch.tables;
    let (packing, size) = (Packing::new(grid), Packing::array_size(grid));
    // A link is a place in the pool.
    let (mut links, mut costs) = (links.new_epoch(size)?, costs.new_epoch(size)?);
    let (rule, prices) = (plan.diagonal, Estimate::new(plan.metric, Heuristic::Octile));
    let (mut settled, mut pool, mut ways) = (Vec::new(), Pool::default(), BigUint::from(1u8));
    links.allow(size as u32);
    flood(grid, (rule, prices), grid.costs(), plan.start, &mut costs, queue, &mut |ties| {
        for cell in
            ties.iter().map(|&packed| packing.unpack(packed)).filter(|&cell| plan.goals.contains(cell))
        {
            links.set(packing.index(cell), pool.add(&ways)?);
        }
        memory::reserve(&mut settled, ties.len())?;
        settled.extend_from_slice(ties);
        Ok(pool.numbers.is_empty())
    })?;

    for cell in settled.iter().rev().map(|&packed| packing.unpack(packed)) {
        let place = links.get(packing.index(cell));
        let Some(number) = pool.numbers.get_mut(place as usize) else { continue };
        std::mem::swap(number, &mut ways);
        if cell == plan.start {
            return Ok(ways);
        }
        memory::push(&mut pool.spent, place)?;
        let (cost, prices) = (costs.get(packing.index(cell)), prices.times(grid.cost(cell)));
        for back in grid.open_neighbors(cell).allowed_by(rule) {
            let before = packing.index(cell.neighbor(back));
            if cost.checked_sub(prices.of_move(back)) == Some(costs.get(before)) {
                match pool.numbers.get_mut(links.get(before) as usize) {
                    Some(number) => *number += &ways,
                    None => links.set(before, pool.add(&ways)?),
                }
            }
        }
    }
    Ok(BigUint::ZERO)
}
