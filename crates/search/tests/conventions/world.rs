//! Small random graphs as a space, with the truth about each by exhaustion.

use std::ops::Range;

use mazewalk_base::Result;
use mazewalk_search::{Estimates, NodeId, Side, Space, Successor};
use proptest::prelude::*;

#[derive(Clone, Debug)]
pub struct World {
    /// From, to and cost. Loops, parallel edges and free edges all occur.
    pub edges: Vec<(NodeId, NodeId, u64)>,
    /// One for each node. The start is node 0, and names run against the numbers.
    pub estimates: Vec<u64>,
    pub goals: Vec<NodeId>,
}

/// Its nodes, and its cost.
pub type Path = (Vec<NodeId>, u64);

pub fn any_world() -> impl Strategy<Value = World> {
    let costs = prop_oneof![Just(1..=1u64), Just(1..=3), Just(0..=9)];
    (2..7u32, costs, 0..4).prop_flat_map(|(nodes, costs, kind)| {
        let edges = prop::collection::vec((0..nodes, 0..nodes, costs), 0..=3 * nodes as usize);
        let goals = prop_oneof![
            6 => Just(vec![nodes - 1]),
            3 => prop::sample::subsequence((1..nodes).collect::<Vec<_>>(), 1..nodes as usize),
            1 => Just(vec![0]),
        ];
        (edges, prop::collection::vec(0..10u64, nodes as usize), goals).prop_map(
            move |(edges, estimates, goals)| {
                let world = World { edges, estimates, goals };
                let estimate = |(node, &guess): (NodeId, &u64)| match (kind, world.cheapest_from(node)) {
                    (0, _) => 0,
                    (1, Some(truth)) => {
                        if guess % 2 == 0 {
                            truth
                        } else {
                            0
                        }
                    }
                    (2, truth) => truth.map_or(99, |truth| truth / 2),
                    _ => guess,
                };
                World { estimates: (0..).zip(&world.estimates).map(estimate).collect(), ..world.clone() }
            },
        )
    })
}

impl World {
    /// Each edge out of `node`, as where it leads and what it costs.
    pub fn out_of(&self, node: NodeId) -> Vec<(NodeId, u64)> {
        self.edges.iter().filter(|edge| edge.0 == node).map(|&(_, to, cost)| (to, cost)).collect()
    }

    /// Every path to a goal that repeats no node and begins with `path`, depth-first.
    pub fn paths_after(&self, (nodes, cost): Path) -> Vec<Path> {
        let end = nodes[nodes.len() - 1];
        let onward = self.out_of(end).into_iter().filter(|(next, _)| !nodes.contains(next));
        let longer =
            onward.flat_map(|(next, more)| self.paths_after(([&nodes[..], &[next]].concat(), cost + more)));
        self.goals.contains(&end).then(|| (nodes.clone(), cost)).into_iter().chain(longer).collect()
    }

    pub fn cheapest_from(&self, node: NodeId) -> Option<u64> {
        self.paths_after((vec![node], 0)).iter().map(|path| path.1).min()
    }

    pub fn has_equal_moves(&self) -> bool {
        self.edges.iter().all(|edge| edge.2 == self.edges[0].2)
    }

    pub fn assess(&self) -> Estimates {
        let h = |node: NodeId| self.estimates[node as usize];
        let mut nodes = 0..self.estimates.len() as NodeId;
        if nodes.clone().all(|node| h(node) == 0) {
            Estimates::Zero
        } else if nodes.any(|node| self.cheapest_from(node).is_some_and(|truth| h(node) > truth)) {
            Estimates::Overestimating
        } else if self.edges.iter().all(|&(from, to, cost)| h(from) <= cost + h(to)) {
            Estimates::Consistent
        } else {
            Estimates::Admissible
        }
    }
}

impl Space for World {
    type Node = NodeId;
    type Edge = usize;
    type Cost = u64;
    type Slots = Range<u32>;
    type Path = Path;

    fn node_count(&self) -> usize {
        self.estimates.len()
    }

    fn id(&self, node: NodeId) -> NodeId {
        node
    }

    fn node(&self, id: NodeId) -> NodeId {
        id
    }

    fn start(&self) -> NodeId {
        0
    }

    fn goals(&self) -> &[NodeId] {
        &self.goals
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.goals.contains(&node)
    }

    fn slots(&self, _: Side, _: NodeId, _: Option<usize>) -> Range<u32> {
        0..self.edges.len() as u32
    }

    fn successor(&self, side: Side, node: NodeId, slot: u32) -> Option<Successor<Self>> {
        let (from, to, cost) = self.edges[slot as usize];
        let (near, far) = if side == Side::Forward { (from, to) } else { (to, from) };
        (near == node).then_some(Successor { node: far, edge: slot as usize, cost })
    }

    fn step_back(&self, side: Side, _: NodeId, edge: usize) -> (NodeId, u64) {
        let (from, to, cost) = self.edges[edge];
        (if side == Side::Forward { from } else { to }, cost)
    }

    fn unit(&self) -> u64 {
        1
    }

    fn path(&self, nodes: Vec<NodeId>, edges: impl Iterator<Item = usize>) -> Result<Path> {
        Ok((nodes, edges.map(|edge| self.edges[edge].2).sum()))
    }

    fn value(&self, cost_so_far: u64, estimate: u64) -> f64 {
        (cost_so_far + estimate) as f64
    }

    fn estimate(&self, _: Side, node: NodeId) -> u64 {
        self.estimates[node as usize]
    }

    fn name_rank(&self, node: NodeId) -> u32 {
        self.node_count() as u32 - node
    }
}
