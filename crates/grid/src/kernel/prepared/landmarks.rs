//! Estimates from landmarks (Goldberg and Harrelson, 2005). If a landmark is 90 from one cell and 20 from another, the
//! two are at least 70 apart, whatever walls and costs lie between.

use crate::kernel::Tables;
use crate::kernel::dijkstra::flood;
use crate::kernel::estimate::Estimate;
use crate::kernel::packing::Packing;
use crate::kernel::stamped_array::StampedArray;
use crate::{Cell, Diagonal, Grid, Result, memory};

const COUNT: usize = 8;

pub(crate) struct Landmarks {
    /// By a cell's packed index, its cost from each landmark. Zero where they cannot reach.
    costs: Vec<Costs>,
}

/// Just one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Costs([u64; COUNT]);

/// Landmarks, with one cell to estimate the way to.
#[derive(Clone, Copy)]
pub(crate) struct Bearings<'a> {
    costs: &'a [Costs],
    target: &'a [u64; COUNT],
}

impl Landmarks {
    /// What the cells may cost in all, so that no estimate overflows in any kernel.
    pub(super) const COST_LIMIT: u64 = 1 << 26;

    /// Each is put as far as can be from those before, in the region that holds `seed`. With `cell_costs` empty every
    /// cell costs 1.
    pub(super) fn new(
        grid: &Grid,
        moves: (Diagonal, Estimate),
        cell_costs: &[u16],
        seed: Cell,
        Tables { costs: flooded, queue, .. }: &mut Tables,
    ) -> Result<Self> {
        let (packing, size) = (Packing::new(grid), Packing::array_size(grid));
        let (mut costs, mut landmark) = (memory::filled(size, Costs::default())?, seed);
        // The first round only finds a cell far from the seed, and the second writes over it.
        for column in [0].into_iter().chain(0..COUNT) {
            let (mut flooded, mut farthest) = (flooded.new_epoch(size)?, (0, seed));
            flood(grid, moves, cell_costs, landmark, &mut flooded, queue, &mut |_| Ok(true))?;
            for cell in grid.cells() {
                let (index, cost) = (packing.index(cell) as usize, flooded.get(packing.index(cell)));
                if cost < StampedArray::<u64>::UNSEEN {
                    costs[index].0[column] = cost;
                    let nearest = costs[index].0[..column].iter().fold(cost, |least, &cost| least.min(cost));
                    farthest = farthest.max((nearest, cell));
                }
            }
            landmark = farthest.1;
        }
        Ok(Self { costs })
    }

    pub fn towards(&self, index: u32) -> Bearings<'_> {
        Bearings { costs: &self.costs, target: &self.costs[index as usize].0 }
    }
}

impl Bearings<'_> {
    /// The least that it can cost from the target to a cell.
    #[inline(always)]
    pub fn outwards(&self, index: u32) -> u64 {
        let pairs = self.costs[index as usize].0.iter().zip(self.target);
        pairs.fold(0, |most, (cell, target)| most.max(cell.saturating_sub(*target)))
    }

    /// The same, and tighter, where a route costs as much either way.
    #[inline(always)]
    pub fn either_way(&self, index: u32) -> u64 {
        let pairs = self.costs[index as usize].0.iter().zip(self.target);
        pairs.fold(0, |most, (cell, target)| most.max(cell.abs_diff(*target)))
    }
}
