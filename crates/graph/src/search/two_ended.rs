//! Dijkstra's algorithm from both ends, for one cheapest path when nobody watches the search.
//!
//! The frontiers are ordered only by *bands* of cost, about as wide as a cheap edge, as in Δ-stepping (Meyer and
//! Sanders, 2003). A node that is reached more cheaply after its turn takes another.

use mazewalk_base::{Result, memory};
use mazewalk_search::{BucketQueue, Side, Stats};

use super::query::Path;
use crate::compact::Step;
use crate::cost::Cost;
use crate::network::{Edge, EdgeId, Network, NodeId};

/// Sums stop here, so a route that comes to it is no answer.
const UNREACHED: u64 = u64::MAX;
/// What a node at which the search began came by.
const NO_EDGE: EdgeId = EdgeId::MAX;

/// Its memory serves one search after another.
#[derive(Default)]
pub(super) struct TwoEnded {
    labels: Vec<Label>,
    /// Those to forget before the next search.
    reached: Vec<NodeId>,
    frontiers: [BucketQueue; 2],
    /// A cost shifted right by this is its band.
    band_bits: u32,
    /// By side, the last band taken. All nodes in earlier ones have been expanded.
    bands: [u64; 2],
    /// The cheapest whole route so far, and the node where its halves meet.
    meeting: (u64, NodeId),
    has_overflowed: bool,
    pub stats: Stats,
}

/// By side.
#[derive(Clone, Copy)]
struct Label {
    costs: [u64; 2],
    came_by: [EdgeId; 2],
}

const BLANK: Label = Label { costs: [UNREACHED; 2], came_by: [NO_EDGE; 2] };

pub(super) enum Outcome {
    Found(Path),
    NoRoute,
    /// The costs are too high for 64 bits, or the search would have passed its limit.
    GaveUp,
}

impl TwoEnded {
    /// A short search reads the network as it is. Only a long one pays for its compact form, which then serves until
    /// the next edit. The order of the search is the same either way.
    pub fn search(&mut self, network: &Network, start: NodeId, goals: &[NodeId]) -> Result<Outcome> {
        let band_bits = cheap_edge(network).units().ilog2();
        if !network.is_compacted() {
            self.band_bits = band_bits.min(u64::BITS - 1);
            let limit = 256 + network.node_count() as u64 / 64;
            match self.run(network, start, goals, limit, |side, node| network.steps(side, node, 0))? {
                Outcome::GaveUp => {}
                outcome => return Ok(outcome),
            }
        }
        let compact = network.compact()?;
        self.band_bits = band_bits.saturating_sub(compact.shift).min(u64::BITS - 1);
        self.run(network, start, goals, u64::MAX, |side, node| compact.steps(side, node))
    }

    fn run<Steps: Iterator<Item = Step>>(
        &mut self,
        network: &Network,
        start: NodeId,
        goals: &[NodeId],
        limit: u64,
        steps: impl Fn(Side, NodeId) -> Steps,
    ) -> Result<Outcome> {
        self.restart(network.node_count())?;
        self.relax(Side::Forward, Step { cost: 0, node: start, edge: NO_EDGE })?;
        goals
            .iter()
            .try_for_each(|&node| self.relax(Side::Backward, Step { cost: 0, node, edge: NO_EDGE }))?;
        let mut nodes = Vec::new();
        loop {
            let [forward, backward] = self.frontiers.each_ref().map(BucketQueue::size);
            self.stats.max_frontier = self.stats.max_frontier.max((forward + backward) as u32);
            let side = if forward <= backward { Side::Forward } else { Side::Backward };
            let Some(band) = self.frontiers[side as usize].serve_least(&mut nodes)? else { break };
            self.bands[side as usize] = band;
            if self.has_overflowed || self.stats.expanded > limit {
                return Ok(Outcome::GaveUp);
            }
            // No route through both frontiers costs less than their two least costs together.
            if (self.bands[0] + self.bands[1]) << self.band_bits >= self.meeting.0 {
                break;
            }
            for &node in &nodes {
                let cost = self.labels[node as usize].costs[side as usize];
                if cost >> self.band_bits == band {
                    self.stats.expanded += 1;
                    for step in steps(side, node) {
                        self.relax(side, Step { cost: cost.saturating_add(step.cost), ..step })?;
                    }
                }
            }
        }
        Ok(match self.meeting {
            _ if self.has_overflowed => Outcome::GaveUp,
            (UNREACHED, _) => Outcome::NoRoute,
            (_, node) => Outcome::Found(self.path_through(node, network)?),
        })
    }

    fn restart(&mut self, node_count: usize) -> Result<()> {
        self.reached.drain(..).for_each(|node| self.labels[node as usize] = BLANK);
        self.frontiers.iter_mut().for_each(BucketQueue::restart);
        self.bands = [0; 2];
        (self.meeting, self.has_overflowed, self.stats) = ((UNREACHED, 0), false, Stats::default());
        if let Some(missing) = node_count.checked_sub(self.labels.len()) {
            memory::reserve(&mut self.labels, missing)?;
            self.labels.resize(node_count, BLANK);
        }
        Ok(())
    }

    /// The step's cost is that of the whole way.
    #[inline(always)]
    fn relax(&mut self, side: Side, Step { cost, node, edge }: Step) -> Result<()> {
        // Below this, the halves of a route cannot add up to `UNREACHED`.
        self.has_overflowed |= cost >= UNREACHED / 2;
        let Label { costs, came_by } = &mut self.labels[node as usize];
        if cost >= costs[side as usize] {
            return Ok(());
        }
        memory::push(&mut self.reached, node)?;
        let (band, old_band) = (cost >> self.band_bits, costs[side as usize] >> self.band_bits);
        let is_queued =
            costs[side as usize] != UNREACHED && band == old_band && band > self.bands[side as usize];
        (costs[side as usize], came_by[side as usize]) = (cost, edge);
        if costs[0].saturating_add(costs[1]) < self.meeting.0 {
            self.meeting = (costs[0] + costs[1], node);
        }
        if is_queued { Ok(()) } else { self.frontiers[side as usize].push(band, node) }
    }

    fn path_through(&self, meeting: NodeId, network: &Network) -> Result<Path> {
        let (mut nodes, mut edges) = (vec![meeting], Vec::new());
        for side in [Side::Forward, Side::Backward] {
            // The first half is walked from its end.
            nodes.reverse();
            edges.reverse();
            let mut node = meeting;
            while let edge = self.labels[node as usize].came_by[side as usize]
                && let Some(&Edge { from, to, .. }) = network.edges().get(edge as usize)
            {
                node = if node == to { from } else { to };
                memory::push(&mut nodes, node)?;
                memory::push(&mut edges, edge)?;
            }
        }
        Ok(Path { cost: edges.iter().map(|&edge| network.cost(edge)).sum(), nodes, edges })
    }
}

/// The least cost above zero among a few edges.
fn cheap_edge(network: &Network) -> Cost {
    const SAMPLES: usize = 16;
    let sample = network.edges().iter().step_by((network.edges().len() / SAMPLES) | 1);
    sample.map(|edge| edge.cost).filter(|&cost| cost > Cost::ZERO).min().unwrap_or(Cost::from_units(1))
}
