//! A network's edges laid out for a long search: side by side, each with its cost in 64 bits.

use mazewalk_base::{Result, memory};
use mazewalk_search::Side;

use crate::network::{EdgeId, Link, Network, NodeId};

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
}

impl Compact {
    pub fn new(network: &Network) -> Result<Self> {
        // Dropping the low bits that no cost uses changes no comparison, and lets longer routes fit.
        let shift =
            network.edges().iter().fold(1 << 64, |bits, edge| bits | edge.cost.units()).trailing_zeros();
        let one_side = network.nodes().map(|node| network.successors(node).len()).sum::<usize>();
        let mut steps = memory::with_capacity(2 * one_side)?;
        let mut lay_out = |side| -> Result<_> {
            let mut firsts = memory::with_capacity(network.node_count() + 1)?;
            for node in network.nodes() {
                firsts.push(steps.len() as u32);
                steps.extend(network.steps(side, node, shift));
            }
            firsts.push(steps.len() as u32);
            Ok(firsts)
        };
        let firsts = [lay_out(Side::Forward)?, lay_out(Side::Backward)?];
        Ok(Self { firsts, steps, shift })
    }

    #[inline]
    pub fn steps(&self, side: Side, node: NodeId) -> impl Iterator<Item = Step> {
        let firsts = &self.firsts[side as usize];
        self.steps[firsts[node as usize] as usize..firsts[node as usize + 1] as usize].iter().copied()
    }
}
