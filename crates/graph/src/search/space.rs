use std::ops::{Deref, Range};

use mazewalk_base::{Result, memory};
use mazewalk_search::{BestFirst, Side, Space, Successor};

use super::names::name_ranks;
use super::query::Path;
use crate::cost::Cost;
use crate::network::{Edge, EdgeId, Link, Network, NodeId};

/// A weight is held as a whole number of these parts of 1.
const MILLION: u128 = 1_000_000;

pub(super) type NetworkSearch = BestFirst<Cost, EdgeId>;

impl mazewalk_search::Cost for Cost {
    #[inline]
    fn to_bits(self) -> u128 {
        self.units()
    }

    #[inline]
    fn from_bits(bits: u128) -> Self {
        Self::from_units(bits)
    }

    fn times(self, count: u32) -> Self {
        Self::from_units(self.units().saturating_mul(count.into()))
    }
}

/// A network, which `N` borrows or shares, with the ends of one question.
pub(super) struct NetworkSpace<N> {
    pub network: N,
    start: NodeId,
    /// Ascending.
    goals: Vec<NodeId>,
    weight: u128,
    /// Empty unless names order anything.
    name_ranks: Vec<u32>,
    /// For each side and node, its links in order of name. Empty while they are in the order listed.
    sorted_links: [Vec<Vec<Link>>; 2],
}

impl<N: Deref<Target = Network>> NetworkSpace<N> {
    pub fn new(network: N, start: NodeId, mut goals: Vec<NodeId>) -> Self {
        goals.sort_unstable();
        goals.dedup();
        Self {
            network,
            start,
            goals,
            weight: MILLION,
            name_ranks: Vec::new(),
            sorted_links: Default::default(),
        }
    }

    pub fn set_weight(&mut self, weight: f64) {
        self.weight = (weight * MILLION as f64).round() as u128;
    }

    pub fn rank_names(&mut self) -> Result<()> {
        self.name_ranks = name_ranks(&self.network)?;
        Ok(())
    }

    /// Names must have been ranked. Parallel edges keep their order.
    pub fn sort_links(&mut self, side: Side) -> Result<()> {
        let mut sorted = memory::with_capacity(self.node_count())?;
        for node in self.network.nodes() {
            let mut links = memory::copied(self.links(side, node))?;
            links.sort_unstable_by_key(|link| (self.name_rank(link.node), link.edge));
            sorted.push(links);
        }
        self.sorted_links[side as usize] = sorted;
        Ok(())
    }

    #[inline]
    fn links(&self, side: Side, node: NodeId) -> &[Link] {
        match self.sorted_links[side as usize].get(node as usize) {
            Some(sorted) => sorted,
            None if side == Side::Forward => self.network.successors(node),
            None => self.network.predecessors(node),
        }
    }
}

impl<N: Deref<Target = Network>> Space for NetworkSpace<N> {
    type Node = NodeId;
    type Edge = EdgeId;
    type Cost = Cost;
    type Slots = Range<u32>;
    type Path = Path;

    fn node_count(&self) -> usize {
        self.network.node_count()
    }

    fn id(&self, node: NodeId) -> NodeId {
        node
    }

    fn node(&self, id: NodeId) -> NodeId {
        id
    }

    fn start(&self) -> NodeId {
        self.start
    }

    fn goals(&self) -> &[NodeId] {
        &self.goals
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.goals.binary_search(&node).is_ok()
    }

    fn slots(&self, side: Side, node: NodeId, _: Option<EdgeId>) -> Range<u32> {
        0..self.links(side, node).len() as u32
    }

    #[inline]
    fn successor(&self, side: Side, node: NodeId, slot: u32) -> Option<Successor<Self>> {
        let Link { node, edge } = self.links(side, node)[slot as usize];
        Some(Successor { node, edge, cost: self.network.cost(edge) })
    }

    fn step_back(&self, _: Side, node: NodeId, edge: EdgeId) -> (NodeId, Cost) {
        let Edge { from, to, cost, .. } = self.network.edges()[edge as usize];
        (if node == to { from } else { to }, cost)
    }

    fn unit(&self) -> Cost {
        Cost::ONE
    }

    fn path(&self, nodes: Vec<NodeId>, along: impl Iterator<Item = EdgeId>) -> Result<Path> {
        let mut edges = memory::with_capacity(nodes.len() - 1)?;
        edges.extend(along);
        Ok(Path { cost: edges.iter().map(|&edge| self.network.cost(edge)).sum(), nodes, edges })
    }

    fn value(&self, cost_so_far: Cost, estimate: Cost) -> f64 {
        (cost_so_far + estimate).to_f64()
    }

    /// The estimates are of the way to a goal, so they say nothing to the search from the goals.
    #[inline]
    fn estimate(&self, side: Side, node: NodeId) -> Cost {
        let units = if side == Side::Forward { self.network.estimate(node).units() } else { 0 };
        // The product is taken in two parts, since whole it could overflow.
        Cost::from_units(match self.weight {
            MILLION => units,
            weight => units / MILLION * weight + units % MILLION * weight / MILLION,
        })
    }

    fn name_rank(&self, node: NodeId) -> u32 {
        self.name_ranks[node as usize]
    }

    fn edge_id(&self, edge: EdgeId) -> u32 {
        edge
    }
}
