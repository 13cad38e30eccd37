//! What a search tells whoever is watching.

use mazewalk_base::{Result, keywords};

use crate::cost::Cost;
use crate::space::{NodeId, Side, Space};

keywords! {
    /// What has become of one way to a node.
    pub enum Fate as "fate" {
        /// It is on the frontier.
        Waiting = "waiting",
        /// It was taken or, when backtracking, is on the current path.
        Expanded = "expanded",
        /// While it waited, another way to its node took over.
        Replaced = "replaced",
        /// It was thrown away, because its node was expanded while it waited.
        Discarded = "discarded",
        /// The current path stepped back out of it.
        Retreated = "retreated",
        /// It was found to be a goal as it was generated.
        Goal = "goal",
        /// It was never added, because its node had been met before.
        Repeated = "repeated",
        /// It was never added, because its node lies on its own path.
        Cycle = "cycle",
        /// It was never entered, because its total is past the round's bound.
        OverBound = "over-bound",
    }
}

/// A way to a node: from the node being expanded or, with no edge, from nowhere.
#[derive(Clone, Copy)]
pub struct Way {
    pub side: Side,
    pub node: NodeId,
    pub edge: Option<u32>,
    /// The [bits](Cost::to_bits) of its cost so far.
    pub cost: u128,
}

impl Way {
    #[inline(always)]
    pub(crate) fn new<S: Space>(
        space: &S,
        side: Side,
        node: S::Node,
        edge: Option<S::Edge>,
        cost: S::Cost,
    ) -> Self {
        Self { side, node: space.id(node), edge: edge.map(|edge| space.edge_id(edge)), cost: cost.to_bits() }
    }
}

#[derive(Clone, Copy)]
pub enum Event {
    /// A way joined the frontier, in place of the last one to its node if it `replaces`. `arrival` orders ties.
    Push { way: Way, arrival: u32, replaces: bool },
    /// A way was considered and turned down.
    Prune(Way, Fate),
    /// A way was found to end at a goal before it could join the frontier.
    Arrive(Way),
    /// The last way to a node left the frontier. If the node was waiting on the other side too, it is dropped there.
    Pop(Side, NodeId),
    /// In a tree search, the way that was pushed at this place in the round left the frontier.
    PopEntry(u32),
    /// Such a way was thrown away.
    Discard(u32),
    /// The current path of a backtracking search grew.
    Advance(Way),
    /// It gave up its last node.
    Retreat,
    /// A round began, under the bound that has these bits.
    Round(u128),
    /// A path was listed.
    Found,
}

pub trait Observer {
    fn observe(&mut self, event: Event) -> Result<()>;
}

/// Sees nothing, and compiles to nothing.
impl Observer for () {
    #[inline(always)]
    fn observe(&mut self, _: Event) -> Result<()> {
        Ok(())
    }
}

/// Lets one compiled search run both watched and unwatched.
impl<O: Observer> Observer for Option<&mut O> {
    #[inline(always)]
    fn observe(&mut self, event: Event) -> Result<()> {
        self.as_mut().map_or(Ok(()), |observer| observer.observe(event))
    }
}
