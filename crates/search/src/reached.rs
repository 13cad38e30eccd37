use mazewalk_base::{Result, memory};

use crate::space::{MAX_NODES, NodeId, Side};

/// What one end of a search knows about a node it has reached. Packed, it is 13 bytes on most grids.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(crate) struct Record<Cost: Copy, Edge: Copy> {
    pub cost_so_far: Cost,
    /// The arrival time times [`TICK`], plus any of the flags below.
    stamp: u32,
    /// `None` where the search began.
    pub came_by: Option<Edge>,
}

const TICK: u32 = 8;
/// Both ends have reached the node. The time since the search began is the place of their records in `pairs`.
const PAIRED: u32 = 4;
const BACKWARD: u32 = 2;
/// The node has left the frontier.
const CLOSED: u32 = 1;

impl<Cost: Copy, Edge: Copy> Record<Cost, Edge> {
    #[inline(always)]
    pub fn arrival(self) -> u32 {
        self.stamp / TICK
    }

    #[inline(always)]
    pub fn is_closed(self) -> bool {
        self.stamp & CLOSED != 0
    }
}

/// A [`Record`] for each node. The clock runs on from one search to the next, so a record that arrived before
/// this search began is stale, and nothing has to be cleared.
///
/// The two ends of a search share the nodes, since both reach only those along the seam where they meet.
pub(crate) struct Reached<Cost: Copy, Edge: Copy> {
    nodes: Vec<Record<Cost, Edge>>,
    pairs: Vec<[Record<Cost, Edge>; 2]>,
    began: u32,
    clock: u32,
}

impl<Cost: Copy + Default, Edge: Copy> Reached<Cost, Edge> {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), pairs: Vec::new(), began: 0, clock: 0 }
    }

    /// Forgets every record, and makes room for `node_count` nodes.
    pub fn restart(&mut self, node_count: usize) -> Result<()> {
        let may_overflow = self.clock as usize + 2 * MAX_NODES >= (u32::MAX / TICK) as usize;
        if self.nodes.len() < node_count || may_overflow {
            self.nodes = Vec::new();
            self.nodes =
                memory::filled(node_count, Record { cost_so_far: Cost::default(), stamp: 0, came_by: None })?;
            self.clock = 0;
        }
        self.pairs.clear();
        self.clock += 1;
        self.began = self.clock;
        Ok(())
    }

    #[inline(always)]
    pub fn get(&self, side: Side, node: NodeId) -> Option<Record<Cost, Edge>> {
        let record = self.nodes[node as usize];
        let since = record.arrival().checked_sub(self.began)?;
        if record.stamp & PAIRED != 0 {
            return Some(self.pairs[since as usize][side as usize]);
        }
        (record.stamp & BACKWARD == BACKWARD * side as u32).then_some(record)
    }

    /// The final cost of a node that has left the frontier.
    #[inline(always)]
    pub fn settled(&self, side: Side, node: NodeId) -> Option<Cost> {
        let record = self.get(side, node)?;
        record.is_closed().then_some(record.cost_so_far)
    }

    /// Notes a way to `node`, and returns the time at which the node first arrived.
    #[inline(always)]
    pub fn open(
        &mut self,
        side: Side,
        node: NodeId,
        cost_so_far: Cost,
        came_by: Option<Edge>,
    ) -> Result<u32> {
        let arrival = self.get(side, node).map_or(self.clock, Record::arrival);
        if arrival == self.clock {
            self.clock += 1;
            if self.nodes[node as usize].arrival() >= self.began {
                self.pair_up(node)?;
            }
        }
        *self.place(side, node) =
            Record { cost_so_far, stamp: arrival * TICK + BACKWARD * side as u32, came_by };
        Ok(arrival)
    }

    #[inline(always)]
    pub fn close(&mut self, side: Side, node: NodeId) {
        self.place(side, node).stamp |= CLOSED;
    }

    #[cold]
    fn pair_up(&mut self, node: NodeId) -> Result<()> {
        let stamp = (self.began + self.pairs.len() as u32) * TICK + PAIRED;
        let first = &mut self.nodes[node as usize];
        memory::push(&mut self.pairs, [*first; 2])?;
        first.stamp = stamp;
        Ok(())
    }

    #[inline(always)]
    fn place(&mut self, side: Side, node: NodeId) -> &mut Record<Cost, Edge> {
        let record = &mut self.nodes[node as usize];
        match record.arrival().checked_sub(self.began) {
            Some(since) if record.stamp & PAIRED != 0 => &mut self.pairs[since as usize][side as usize],
            _ => record,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_are_forgotten_even_when_the_clock_runs_out() {
        let mut reached = Reached::<u64, u8>::new();
        reached.restart(2).unwrap();
        reached.clock = u32::MAX / TICK - 2 * MAX_NODES as u32 - 5;
        for cost in 0..5 {
            reached.restart(2).unwrap();
            for (side, cost) in [(Side::Backward, cost), (Side::Forward, cost + 7)] {
                assert!(reached.get(side, 1).is_none());
                reached.open(side, 1, cost, None).unwrap();
            }
            reached.close(Side::Backward, 1);
            assert_eq!(
                (reached.settled(Side::Backward, 1), reached.settled(Side::Forward, 1)),
                (Some(cost), None)
            );
            assert_eq!(reached.get(Side::Forward, 1).map(|record| record.cost_so_far), Some(cost + 7));
        }
        assert!(reached.clock < 100);
    }
}
