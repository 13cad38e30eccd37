use alloc::vec::Vec;

use crate::{MAX_CELLS, Result, memory};

/// What a search knows about a node it has reached. Packed, it is 13 bytes a cell on most grids.
#[derive(Clone, Copy, Default)]
#[repr(C, packed)]
pub(crate) struct Visit<Cost: Copy, Link: Copy> {
    pub cost_so_far: Cost,
    /// Twice the arrival time, plus 1 once the node has left the frontier.
    stamp: u32,
    pub came_by: Link,
}

impl<Cost: Copy, Link: Copy> Visit<Cost, Link> {
    #[inline]
    pub fn arrival(self) -> u32 {
        self.stamp >> 1
    }

    #[inline]
    pub fn is_closed(self) -> bool {
        self.stamp & 1 == 1
    }
}

/// A [`Visit`] for each node. The clock runs on from one search to the next, so a visit that arrived before
/// this search began is stale, and nothing has to be cleared.
#[derive(Default)]
pub(crate) struct Visits<Cost: Copy, Link: Copy> {
    nodes: Vec<Visit<Cost, Link>>,
    began: u32,
    clock: u32,
}

impl<Cost: Copy + Default, Link: Copy + Default> Visits<Cost, Link> {
    /// Forgets every visit, and makes room for `node_count` nodes.
    pub fn restart(&mut self, node_count: usize) -> Result<()> {
        let may_overflow = self.clock as usize + MAX_CELLS >= i32::MAX as usize;
        if self.nodes.len() < node_count || may_overflow {
            self.nodes = Vec::new();
            self.nodes = memory::filled(node_count, Visit::default())?;
            self.clock = 0;
        }
        self.clock += 1;
        self.began = self.clock;
        Ok(())
    }

    #[inline]
    pub fn get(&self, node: u32) -> Option<Visit<Cost, Link>> {
        Some(self.nodes[node as usize]).filter(|visit| visit.arrival() >= self.began)
    }

    /// The final cost of a node that has left the frontier.
    #[inline]
    pub fn settled(&self, node: u32) -> Option<Cost> {
        self.get(node).filter(|visit| visit.is_closed()).map(|visit| visit.cost_so_far)
    }

    /// Notes a way to `node`, and returns the time at which the node first arrived.
    #[inline]
    pub fn open(&mut self, node: u32, cost_so_far: Cost, came_by: Link) -> u32 {
        let arrival = self.get(node).map_or(self.clock, Visit::arrival);
        self.clock += u32::from(arrival == self.clock);
        self.nodes[node as usize] = Visit { cost_so_far, stamp: arrival << 1, came_by };
        arrival
    }

    #[inline]
    pub fn close(&mut self, node: u32) {
        self.nodes[node as usize].stamp |= 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn visits_are_forgotten_even_when_the_clock_runs_out() {
        let mut visits = Visits::<u64, u8>::default();
        visits.restart(2).unwrap();
        visits.clock = i32::MAX as u32 - MAX_CELLS as u32 - 3;
        for cost in 0..5 {
            visits.restart(2).unwrap();
            assert!(visits.get(1).is_none());
            visits.open(1, cost, 0);
            visits.close(1);
            assert_eq!(visits.settled(1), Some(cost));
        }
        assert!(visits.clock < 100);
    }
}
