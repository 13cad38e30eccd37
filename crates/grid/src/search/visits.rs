use super::Side;
use crate::{MAX_CELLS, Result, memory};

/// What one end of a search knows about a node it has reached. Packed, it is 13 bytes a cell on most grids.
#[derive(Clone, Copy, Default)]
#[repr(C, packed)]
pub struct Visit<Cost: Copy, Link: Copy> {
    pub cost_so_far: Cost,
    /// The arrival time times [`TICK`], plus any of the flags below.
    stamp: u32,
    pub came_by: Link,
}

const TICK: u32 = 8;
/// Both ends have reached the node. The time since the search began is the place of their visits in `pairs`.
const PAIRED: u32 = 4;
const BACKWARD: u32 = 2;
/// The node has left the frontier.
const CLOSED: u32 = 1;

impl<Cost: Copy, Link: Copy> Visit<Cost, Link> {
    #[inline(always)]
    pub fn arrival(self) -> u32 {
        self.stamp / TICK
    }

    #[inline(always)]
    pub fn is_closed(self) -> bool {
        self.stamp & CLOSED != 0
    }
}

/// A [`Visit`] for each node. The clock runs on from one search to the next, so a visit that arrived before
/// this search began is stale, and nothing has to be cleared.
///
/// The two ends of a search share the nodes, since both reach only those along the seam where they meet.
#[derive(Default)]
pub struct Visits<Cost: Copy, Link: Copy> {
    nodes: Vec<Visit<Cost, Link>>,
    pairs: Vec<[Visit<Cost, Link>; 2]>,
    began: u32,
    clock: u32,
}

impl<Cost: Copy + Default, Link: Copy + Default> Visits<Cost, Link> {
    /// Forgets every visit, and makes room for `node_count` nodes.
    pub fn restart(&mut self, node_count: usize) -> Result<()> {
        let may_overflow = self.clock as usize + 2 * MAX_CELLS >= (u32::MAX / TICK) as usize;
        if self.nodes.len() < node_count || may_overflow {
            self.nodes = Vec::new();
            self.nodes = memory::filled(node_count, Visit::default())?;
            self.clock = 0;
        }
        self.pairs.clear();
        self.clock += 1;
        self.began = self.clock;
        Ok(())
    }

    #[inline(always)]
    pub fn get(&self, side: Side, node: u32) -> Option<Visit<Cost, Link>> {
        let visit = self.nodes[node as usize];
        let since = visit.arrival().checked_sub(self.began)?;
        if visit.stamp & PAIRED != 0 {
            return Some(self.pairs[since as usize][side as usize]);
        }
        (visit.stamp & BACKWARD == BACKWARD * side as u32).then_some(visit)
    }

    /// The final cost of a node that has left the frontier.
    #[inline(always)]
    pub fn settled(&self, side: Side, node: u32) -> Option<Cost> {
        let visit = self.get(side, node)?;
        visit.is_closed().then_some(visit.cost_so_far)
    }

    /// Notes a way to `node`, and returns the time at which the node first arrived.
    #[inline(always)]
    pub fn open(&mut self, side: Side, node: u32, cost_so_far: Cost, came_by: Link) -> Result<u32> {
        let arrival = self.get(side, node).map_or(self.clock, Visit::arrival);
        if arrival == self.clock {
            self.clock += 1;
            if self.nodes[node as usize].arrival() >= self.began {
                self.pair_up(node)?;
            }
        }
        *self.place(side, node) =
            Visit { cost_so_far, stamp: arrival * TICK + BACKWARD * side as u32, came_by };
        Ok(arrival)
    }

    #[inline(always)]
    pub fn close(&mut self, side: Side, node: u32) {
        self.place(side, node).stamp |= CLOSED;
    }

    #[cold]
    fn pair_up(&mut self, node: u32) -> Result<()> {
        let stamp = (self.began + self.pairs.len() as u32) * TICK + PAIRED;
        let first = &mut self.nodes[node as usize];
        memory::push(&mut self.pairs, [*first; 2])?;
        first.stamp = stamp;
        Ok(())
    }

    #[inline(always)]
    fn place(&mut self, side: Side, node: u32) -> &mut Visit<Cost, Link> {
        let visit = &mut self.nodes[node as usize];
        match visit.arrival().checked_sub(self.began) {
            Some(since) if visit.stamp & PAIRED != 0 => &mut self.pairs[since as usize][side as usize],
            _ => visit,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn visits_are_forgotten_even_when_the_clock_runs_out() {
        let mut visits = Visits::<u64, u8>::default();
        visits.restart(2).unwrap();
        visits.clock = u32::MAX / TICK - 2 * MAX_CELLS as u32 - 5;
        for cost in 0..5 {
            visits.restart(2).unwrap();
            for (side, cost) in [(Side::Backward, cost), (Side::Forward, cost + 7)] {
                assert!(visits.get(side, 1).is_none());
                visits.open(side, 1, cost, 0).unwrap();
            }
            visits.close(Side::Backward, 1);
            assert_eq!(
                (visits.settled(Side::Backward, 1), visits.settled(Side::Forward, 1)),
                (Some(cost), None)
            );
            assert_eq!(visits.get(Side::Forward, 1).map(|visit| visit.cost_so_far), Some(cost + 7));
        }
        assert!(visits.clock < 100);
    }
}
