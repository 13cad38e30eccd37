use mazewalk_base::Result;

use crate::cost::Cost;

/// The most nodes that a space may have.
pub const MAX_NODES: usize = 1 << 24;

/// A node's number, from 0.
pub type NodeId = u32;

/// The end from which a node is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// From the start.
    Forward,
    /// From the goals, against the direction of the edges.
    Backward,
}

impl Side {
    #[inline(always)]
    pub(crate) fn other(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }
}

pub struct Successor<S: Space> {
    pub node: S::Node,
    pub edge: S::Edge,
    pub cost: S::Cost,
}

/// What is searched: nodes, the edges between them, a start, goals, and a guess at the cost left.
pub trait Space: Sized {
    /// A node in whatever form makes its edges quickest to find.
    type Node: Copy;
    /// Enough about an edge to walk back along it.
    type Edge: Copy;
    type Cost: Cost;
    /// Numbers for the edges at one node, in neighbour order. They borrow nothing, so a paused search can keep them.
    type Slots: DoubleEndedIterator<Item = u32> + ExactSizeIterator + Default;
    type Path;

    fn node_count(&self) -> usize;
    fn id(&self, node: Self::Node) -> NodeId;
    fn node(&self, id: NodeId) -> Self::Node;

    fn start(&self) -> Self::Node;
    /// Each of them once.
    fn goals(&self) -> &[Self::Node];
    fn is_goal(&self, node: Self::Node) -> bool;

    /// The edges worth following from a node that was reached by `came_by`.
    fn slots(&self, side: Side, node: Self::Node, came_by: Option<Self::Edge>) -> Self::Slots;
    /// `None` for a jump that comes to nothing.
    fn successor(&self, side: Side, node: Self::Node, slot: u32) -> Option<Successor<Self>>;
    /// The node one move back along the `edge` that led to `node`, and what that move costs.
    fn step_back(&self, side: Side, node: Self::Node, edge: Self::Edge) -> (Self::Node, Self::Cost);
    /// What a search that only counts moves charges for each.
    fn unit(&self) -> Self::Cost;

    /// The path through `nodes`, from the start, along the `edges` between them.
    fn path(&self, nodes: Vec<Self::Node>, edges: impl Iterator<Item = Self::Edge>) -> Result<Self::Path>;
    /// The sum as a number to show.
    fn value(&self, cost_so_far: Self::Cost, estimate: Self::Cost) -> f64;

    /// The successors of `node` or, on the backward side, its predecessors.
    #[inline(always)]
    fn neighbors(&self, side: Side, node: Self::Node) -> impl Iterator<Item = Successor<Self>> {
        self.slots(side, node, None).filter_map(move |slot| self.successor(side, node, slot))
    }

    /// The weighted guess at the cost from `node` to the other end.
    fn estimate(&self, _side: Side, _node: Self::Node) -> Self::Cost {
        Self::Cost::default()
    }

    /// Whether an estimate takes so long that a search which asks again and again should remember it.
    fn is_slow_to_estimate(&self) -> bool {
        false
    }

    /// A node's place in the order of names.
    fn name_rank(&self, node: Self::Node) -> u32 {
        self.id(node)
    }

    /// What a trace calls an edge, where two nodes may have several between them.
    fn edge_id(&self, _edge: Self::Edge) -> u32 {
        0
    }
}
