//! A network's edges laid out for a long search: side by side, each with its cost in 64 bits.

use mazewalk_base::{Result, memory};
use mazewalk_search::Side;

use crate::network::{EdgeId, Link, Network, NodeId};

/// A search gives up at this cost, so that no sum of costs and estimates overflows.
pub(crate) const TOO_HIGH: u64 = 1 << 61;

/// A way out of a node or, for a search from the goals, into it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    /// `u64::MAX` if it would not fit.
    pub cost: u64,
    pub node: NodeId,
    pub edge: EdgeId,
}

#[derive(Clone, Debug)]
pub(crate) struct Compact {
    /// For each side and node, where its steps begin, and then where the last node's end.
    firsts: [Vec<u32>; 2],
    steps: Vec<Step>,
    /// How many times the units of each cost have been halved.
    pub shift: u32,
    pub band_bits: u32,
}

impl Network {
    /// The steps from one node, their costs' units halved `shift` times.
    #[inline]
    pub(crate) fn steps(&self, side: Side, node: NodeId, shift: u32) -> impl Iterator<Item = Step> {
        let links = if side == Side::Forward { self.successors(node) } else { self.predecessors(node) };
        links.iter().map(move |&Link { node, edge }| Step {
            cost: (self.cost(edge).units() >> shift).try_into().unwrap_or(u64::MAX),
            node,
            edge,
        })
    }

    /// A cost whose units have been halved `shift` times, and then this many more, counts cheap edges.
    pub(crate) fn band_bits(&self, shift: u32) -> u32 {
        const SAMPLES: usize = 16;
        let sample = self.edges().iter().step_by((self.edges().len() / SAMPLES) | 1);
        let cheapest = sample.map(|edge| edge.cost.units()).filter(|&units| units > 0).min().unwrap_or(1);
        (cheapest.ilog2().saturating_sub(shift)).min(TOO_HIGH.ilog2())
    }
}

impl Compact {
    pub fn new(network: &Network) -> Result<Self> {
        // Dropping the low bits that no cost uses changes no comparison, and lets longer routes fit.
        let shift =
            network.edges().iter().fold(1 << 64, |bits, edge| bits | edge.cost.units()).trailing_zeros();
        let one_side = network.nodes().map(|node| network.successors(node).len()).sum::<usize>();
        let is_undirected = network.edges().iter().all(|edge| edge.both_ways);
        let mut steps = memory::with_capacity(if is_undirected { one_side } else { 2 * one_side })?;
        let mut lay_out = |side| -> Result<_> {
            let mut firsts = memory::with_capacity(network.node_count() + 1)?;
            for node in network.nodes() {
                firsts.push(steps.len() as u32);
                steps.extend(network.steps(side, node, shift));
            }
            firsts.push(steps.len() as u32);
            Ok(firsts)
        };
        let forward = lay_out(Side::Forward)?;
        let backward = if is_undirected { memory::copied(&forward)? } else { lay_out(Side::Backward)? };
        Ok(Self { firsts: [forward, backward], steps, shift, band_bits: network.band_bits(shift) })
    }

    pub fn node_count(&self) -> usize {
        self.firsts[0].len() - 1
    }

    #[inline]
    pub fn steps(&self, side: Side, node: NodeId) -> impl ExactSizeIterator<Item = Step> {
        let firsts = &self.firsts[side as usize];
        self.steps[firsts[node as usize] as usize..firsts[node as usize + 1] as usize].iter().copied()
    }
}
