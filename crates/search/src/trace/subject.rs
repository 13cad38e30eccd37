use crate::cost::Cost;
use crate::open_list::Rank;
use crate::options::Strategy;
use crate::space::{NodeId, Side, Space};

/// What a trace asks of the space that was searched, in ids and the bits of costs.
pub(super) trait Subject {
    fn start(&self) -> NodeId;
    fn is_goal(&self, node: NodeId) -> bool;
    fn estimate(&self, side: Side, node: NodeId) -> u128;
    fn value(&self, cost_so_far: u128, estimate: u128) -> f64;
    fn moves(&self, cost_so_far: u128) -> f64;
    fn rank(&self, strategy: &Strategy, side: Side, node: NodeId, cost: u128, arrival: u32) -> Rank<u128>;
}

impl<S: Space> Subject for S {
    fn start(&self) -> NodeId {
        self.id(Space::start(self))
    }

    fn is_goal(&self, node: NodeId) -> bool {
        Space::is_goal(self, self.node(node))
    }

    fn estimate(&self, side: Side, node: NodeId) -> u128 {
        Space::estimate(self, side, self.node(node)).to_bits()
    }

    fn value(&self, cost_so_far: u128, estimate: u128) -> f64 {
        Space::value(self, Cost::from_bits(cost_so_far), Cost::from_bits(estimate))
    }

    fn moves(&self, cost_so_far: u128) -> f64 {
        Subject::value(self, cost_so_far, 0) / Subject::value(self, self.unit().to_bits(), 0)
    }

    fn rank(&self, strategy: &Strategy, side: Side, node: NodeId, cost: u128, arrival: u32) -> Rank<u128> {
        let Rank { priority, tie, turn } =
            strategy.rank(self, side, self.node(node), Cost::from_bits(cost), arrival);
        Rank { priority: priority.to_bits(), tie: tie.to_bits(), turn }
    }
}
