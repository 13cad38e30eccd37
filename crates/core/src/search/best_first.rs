//! The one loop behind BFS, DFS, Dijkstra, greedy search, A* and jump point search, on grids and on graphs.

use core::ops::Add;

use super::frontier::{Discipline, Frontier};
use super::visits::Visits;
use crate::Result;

/// What is searched: nodes, the edges out of them, and a guess at the cost left.
pub(crate) trait Space {
    type Node: Copy;
    type Cost: Copy + Default + Ord + Add<Output = Self::Cost>;
    /// Enough about an edge to walk back along it. The default marks where the search began.
    type Link: Copy + Default;

    fn index(&self, node: Self::Node) -> u32;
    fn node(&self, index: u32) -> Self::Node;
    fn estimate(&self, node: Self::Node) -> Self::Cost;
    fn for_each_edge(
        &self,
        node: Self::Node,
        came_by: Self::Link,
        edge: impl FnMut(Self::Node, Self::Link, Self::Cost) -> Result<()>,
    ) -> Result<()>;
}

/// A search in progress. Its driver alternates [`take`](Self::take) and [`expand`](Self::expand), and decides
/// when to stop.
#[derive(Default)]
pub(crate) struct BestFirst<Cost: Copy + Ord, Link: Copy> {
    pub visits: Visits<Cost, Link>,
    frontier: Frontier<Cost>,
    /// How many nodes are on the frontier, not counting stale entries.
    pub waiting: u32,
}

impl<Cost: Copy + Default + Ord + Add<Output = Cost>, Link: Copy + Default> BestFirst<Cost, Link> {
    pub fn restart(&mut self, node_count: usize, discipline: Discipline) -> Result<()> {
        self.frontier.restart(discipline);
        self.waiting = 0;
        self.visits.restart(node_count)
    }

    /// Puts a node on the frontier at no cost.
    pub fn seed<S: Space<Cost = Cost, Link = Link>>(&mut self, space: &S, node: S::Node) -> Result<()> {
        self.offer(space, node, Link::default(), Cost::default()).map(|_| ())
    }

    /// The priority of the node that [`take`](Self::take) would return; in a queue, its cost so far.
    pub fn next_priority(&mut self) -> Option<Cost> {
        loop {
            let (index, priority) = self.frontier.peek()?;
            let visit = self.visits.get(index)?;
            if !visit.is_closed() {
                return Some(priority.unwrap_or(visit.cost_so_far));
            }
            self.frontier.pop();
        }
    }

    /// Removes the next node from the frontier, for good.
    #[inline]
    pub fn take<S: Space<Cost = Cost, Link = Link>>(&mut self, space: &S) -> Option<S::Node> {
        loop {
            let index = self.frontier.pop()?;
            if self.visits.settled(index).is_none() {
                self.visits.close(index);
                self.waiting -= 1;
                return Some(space.node(index));
            }
        }
    }

    /// Drops a node from the frontier, if it is there, so that it is never taken.
    pub fn withdraw(&mut self, index: u32) {
        if self.visits.get(index).is_some_and(|visit| !visit.is_closed()) {
            self.visits.close(index);
            self.waiting -= 1;
        }
    }

    /// Offers each successor of `node` to the frontier, and tells `accepted` about those it keeps.
    #[inline]
    pub fn expand<S: Space<Cost = Cost, Link = Link>>(
        &mut self,
        space: &S,
        node: S::Node,
        accepted: impl FnMut(S::Node, Cost) -> Result<()>,
    ) -> Result<()> {
        self.expand_where(space, node, |_| true, accepted)
    }

    /// [`expand`](Self::expand), for the successors of which `is_wanted` holds.
    #[inline]
    pub fn expand_where<S: Space<Cost = Cost, Link = Link>>(
        &mut self,
        space: &S,
        node: S::Node,
        is_wanted: impl Fn(S::Node) -> bool,
        mut accepted: impl FnMut(S::Node, Cost) -> Result<()>,
    ) -> Result<()> {
        let Some(visit) = self.visits.get(space.index(node)) else { return Ok(()) };
        space.for_each_edge(node, visit.came_by, |next, link, edge_cost| {
            let cost_so_far = visit.cost_so_far + edge_cost;
            let is_kept = is_wanted(next) && self.offer(space, next, link, cost_so_far)?;
            if is_kept { accepted(next, cost_so_far) } else { Ok(()) }
        })
    }

    #[inline]
    fn offer<S: Space<Cost = Cost, Link = Link>>(
        &mut self,
        space: &S,
        node: S::Node,
        came_by: Link,
        cost_so_far: Cost,
    ) -> Result<bool> {
        let index = space.index(node);
        let discipline = self.frontier.discipline;
        match self.visits.get(index) {
            None => self.waiting += 1,
            Some(known) if !known.is_closed() && discipline.replaces(known.cost_so_far, cost_so_far) => {}
            Some(_) => return Ok(false),
        }
        let arrival = self.visits.open(index, cost_so_far, came_by);
        self.frontier.push(index, discipline.rank(cost_so_far, space.estimate(node), arrival))?;
        Ok(true)
    }
}
