//! A space by its nodes' numbers alone, so that one marker serves mazes and graphs.

use mazewalk_search::{Cost, NodeId, Side, Space};

/// In place of a cell outside the maze, or a name that the graph lacks.
pub const NOWHERE: NodeId = NodeId::MAX;

/// Costs are exact, in the space's own units.
pub trait Nodes {
    fn count(&self) -> usize;
    fn start_id(&self) -> NodeId;
    fn goal_ids(&self) -> Vec<NodeId>;
    /// The successors or the predecessors in neighbour order, each with the cost of the edge.
    fn links(&self, side: Side, node: NodeId) -> Vec<(NodeId, u128)>;
    fn estimate_at(&self, node: NodeId) -> u128;
    fn rank_by_name(&self, node: NodeId) -> u32;
    /// A cost so far plus an estimate, as a number to show.
    fn shown(&self, cost: u128, estimate: u128) -> f64;
}

impl<S: Space> Nodes for S {
    fn count(&self) -> usize {
        self.node_count()
    }

    fn start_id(&self) -> NodeId {
        self.id(self.start())
    }

    fn goal_ids(&self) -> Vec<NodeId> {
        self.goals().iter().map(|&goal| self.id(goal)).collect()
    }

    fn links(&self, side: Side, node: NodeId) -> Vec<(NodeId, u128)> {
        self.neighbors(side, self.node(node)).map(|next| (self.id(next.node), next.cost.to_bits())).collect()
    }

    fn estimate_at(&self, node: NodeId) -> u128 {
        self.estimate(Side::Forward, self.node(node)).to_bits()
    }

    fn rank_by_name(&self, node: NodeId) -> u32 {
        self.name_rank(self.node(node))
    }

    fn shown(&self, cost: u128, estimate: u128) -> f64 {
        self.value(Cost::from_bits(cost), Cost::from_bits(estimate))
    }
}
