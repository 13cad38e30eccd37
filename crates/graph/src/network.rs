//! The graph itself, and its edits.

use indexmap::IndexSet;
use mazewalk_base::{Error, Result, memory};

use crate::aids::Aids;
use crate::{Cost, Point, Problem};

pub const MAX_NODES: usize = 1_000_000;
/// An edge that runs both ways counts once.
pub const MAX_EDGES: usize = 4_000_000;
const MAX_COORDINATE: f64 = 1e9;

/// A node's place in the order of first mention. Removing a node renumbers those after it.
pub type NodeId = u32;
/// An index into [`Network::edges`]. Removing or splitting an edge renumbers those after it.
pub type EdgeId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: Cost,
    pub both_ways: bool,
}

impl Edge {
    pub fn one_way(from: NodeId, to: NodeId, cost: Cost) -> Self {
        Self { from, to, cost, both_ways: false }
    }

    pub fn two_way(from: NodeId, to: NodeId, cost: Cost) -> Self {
        Self { from, to, cost, both_ways: true }
    }

    /// Each (from, to) that it can be walked in. A loop is walked once.
    fn ways(self) -> impl Iterator<Item = (NodeId, NodeId)> {
        let back = (self.both_ways && self.from != self.to).then_some((self.to, self.from));
        [(self.from, self.to)].into_iter().chain(back)
    }
}

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The other end.
    pub node: NodeId,
    pub edge: EdgeId,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Node {
    estimate: Option<Cost>,
    position: Option<Point>,
    /// Both lists are in the order of the edges.
    successors: Vec<Link>,
    predecessors: Vec<Link>,
}

/// Named nodes, the edges between them in the order given, and a search's start, goals and estimates.
///
/// Methods that take an id panic on one that is not this network's: names are checked, by [`Network::node`].
#[derive(Clone, Debug, Default)]
pub struct Network {
    names: IndexSet<String>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    start: Option<NodeId>,
    goals: Vec<NodeId>,
    pub(crate) aids: Aids,
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        // Sets would be equal in any order.
        self.names.as_slice() == other.names.as_slice()
            && (&self.nodes, &self.edges, self.start, &self.goals)
                == (&other.nodes, &other.edges, other.start, &other.goals)
    }
}

impl Network {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn nodes(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len() as NodeId
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub fn name(&self, node: NodeId) -> &str {
        &self.names[node as usize]
    }

    pub fn find(&self, name: &str) -> Option<NodeId> {
        self.names.get_index_of(name).map(|index| index as NodeId)
    }

    /// As [`Network::find`], but an unknown name is an error.
    pub fn node(&self, name: &str) -> Result<NodeId> {
        self.find(name).ok_or_else(|| Problem::UnknownNode { name: Problem::excerpt(name) }.into())
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    #[inline]
    pub fn cost(&self, edge: EdgeId) -> Cost {
        self.edges[edge as usize].cost
    }

    /// The ways out of `node`, in the order their edges were given.
    #[inline]
    pub fn successors(&self, node: NodeId) -> &[Link] {
        &self.nodes[node as usize].successors
    }

    /// The ways into `node`, in the order their edges were given.
    #[inline]
    pub fn predecessors(&self, node: NodeId) -> &[Link] {
        &self.nodes[node as usize].predecessors
    }

    /// Zero where none is given.
    #[inline]
    pub fn estimate(&self, node: NodeId) -> Cost {
        self.given_estimate(node).unwrap_or_default()
    }

    #[inline]
    pub fn given_estimate(&self, node: NodeId) -> Option<Cost> {
        self.nodes[node as usize].estimate
    }

    pub fn has_estimates(&self) -> bool {
        self.nodes.iter().any(|node| node.estimate.is_some())
    }

    pub fn position(&self, node: NodeId) -> Option<Point> {
        self.nodes[node as usize].position
    }

    pub fn start(&self) -> Option<NodeId> {
        self.start
    }

    pub fn goals(&self) -> &[NodeId] {
        &self.goals
    }

    /// The node of this name, which is added last if there is none.
    pub fn add_node(&mut self, name: &str) -> Result<NodeId> {
        if let Some(node) = self.find(name) {
            return Ok(node);
        }
        if self.nodes.len() == MAX_NODES {
            return Err(Problem::TooManyNodes.into());
        }
        let mut owned = String::new();
        memory::check(owned.try_reserve_exact(name.len()))?;
        owned.push_str(name);
        self.names.try_reserve(1).map_err(|_| Error::OUT_OF_MEMORY)?;
        memory::push(&mut self.nodes, Node::default())?;
        self.aids.outdate();
        Ok(self.names.insert_full(owned).0 as NodeId)
    }

    pub fn rename_node(&mut self, node: NodeId, name: &str) -> Result<()> {
        let renamed = self.names.replace_index(node as usize, name.to_owned());
        renamed.map(drop).map_err(|_| Problem::NameTaken { name: Problem::excerpt(name) }.into())
    }

    /// Removes its edges too, and its part as the start or a goal.
    pub fn remove_node(&mut self, node: NodeId) {
        let renumbered = |other: NodeId| (other != node).then(|| other - NodeId::from(other > node));
        self.names.shift_remove_index(node as usize);
        self.nodes.remove(node as usize);
        self.start = self.start.and_then(renumbered);
        self.goals = self.goals.iter().copied().filter_map(renumbered).collect();
        self.edges.retain_mut(|edge| {
            let ends = renumbered(edge.from).zip(renumbered(edge.to));
            ends.inspect(|&ends| (edge.from, edge.to) = ends).is_some()
        });
        self.relink();
    }

    /// `None` leaves the node to the layout.
    pub fn set_position(&mut self, node: NodeId, position: Option<Point>) -> Result<()> {
        if !position.is_none_or(|at| at.x.abs() <= MAX_COORDINATE && at.y.abs() <= MAX_COORDINATE) {
            return Err(Problem::BadPosition.into());
        }
        self.nodes[node as usize].position = position;
        Ok(())
    }

    pub fn set_estimate(&mut self, node: NodeId, estimate: Option<Cost>) {
        self.nodes[node as usize].estimate = estimate;
    }

    pub fn set_start(&mut self, start: Option<NodeId>) {
        self.start = start;
    }

    /// A goal given twice is kept once.
    pub fn set_goals(&mut self, goals: impl IntoIterator<Item = NodeId>) {
        self.goals = goals.into_iter().collect::<IndexSet<_>>().into_iter().collect();
    }

    /// Adds it last, beside any that already join its ends.
    pub fn add_edge(&mut self, edge: Edge) -> Result<EdgeId> {
        self.make_room_for(edge)?;
        self.edges.push(edge);
        let id = self.edges.len() as EdgeId - 1;
        self.link(id);
        Ok(id)
    }

    pub fn remove_edge(&mut self, edge: EdgeId) {
        self.edges.remove(edge as usize);
        self.relink();
    }

    pub fn set_cost(&mut self, edge: EdgeId, cost: Cost) {
        self.edges[edge as usize].cost = cost;
        self.aids.outdate();
    }

    /// Puts `edge` in the place of another, as when one is turned round or made to run both ways.
    pub fn replace_edge(&mut self, id: EdgeId, edge: Edge) {
        self.edges[id as usize] = edge;
        self.relink();
    }

    /// Makes this the only edge from → to, adding nodes as needed; `None` removes it. The way back is
    /// untouched, and every successor keeps its turn.
    ///
    /// Adding an edge or changing a lone one-way edge looks only at `from`. The rest renumbers every edge.
    pub fn set_edge(&mut self, from: &str, to: &str, cost: Option<Cost>) -> Result<()> {
        let (from, to) = match (self.find(from), self.find(to), cost) {
            (Some(from), Some(to), _) => (from, to),
            (_, _, Some(_)) => (self.add_node(from)?, self.add_node(to)?),
            (_, _, None) => return Ok(()),
        };
        let old: Vec<_> = self.successors(from).iter().filter(|link| link.node == to).copied().collect();
        let has_way_back = |edge: Edge| edge.both_ways && from != to;
        match (&old[..], cost) {
            ([], None) => {}
            ([], Some(cost)) => _ = self.add_edge(Edge::one_way(from, to, cost))?,
            ([only], Some(cost))
                if !has_way_back(self.edges[only.edge as usize]) || self.cost(only.edge) == cost =>
            {
                self.set_cost(only.edge, cost);
            }
            ([first, ..], _) => {
                let mut edges = memory::with_capacity(self.edges.len() + 1)?;
                let mut old = old.iter().peekable();
                for (id, &edge) in (0..).zip(&self.edges) {
                    if old.next_if(|link| link.edge == id).is_none() {
                        edges.push(edge);
                        continue;
                    }
                    edges.extend(cost.filter(|_| id == first.edge).map(|cost| Edge::one_way(from, to, cost)));
                    edges.extend(has_way_back(edge).then(|| Edge::one_way(to, from, edge.cost)));
                }
                if edges.len() > MAX_EDGES {
                    return Err(Problem::TooManyEdges.into());
                }
                self.edges = edges;
                self.relink();
            }
        }
        Ok(())
    }

    /// So that an edge is added whole or not at all.
    fn make_room_for(&mut self, edge: Edge) -> Result<()> {
        if self.edges.len() == MAX_EDGES {
            return Err(Problem::TooManyEdges.into());
        }
        for (from, to) in edge.ways() {
            memory::reserve(&mut self.nodes[from as usize].successors, 1)?;
            memory::reserve(&mut self.nodes[to as usize].predecessors, 1)?;
        }
        memory::reserve(&mut self.edges, 1)
    }

    fn link(&mut self, edge: EdgeId) {
        self.aids.outdate();
        for (from, to) in self.edges[edge as usize].ways() {
            self.nodes[from as usize].successors.push(Link { node: to, edge });
            self.nodes[to as usize].predecessors.push(Link { node: from, edge });
        }
    }

    fn relink(&mut self) {
        self.aids.outdate();
        for node in &mut self.nodes {
            node.successors.clear();
            node.predecessors.clear();
        }
        (0..self.edges.len() as EdgeId).for_each(|edge| self.link(edge));
    }
}
