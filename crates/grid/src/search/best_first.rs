//! The one loop behind BFS, DFS, Dijkstra, greedy search, A* and jump point search, on grids and on graphs.

use std::ops::Add;

use super::Side;
use super::frontier::{Discipline, Frontier};
use super::visits::Visits;
use crate::Result;

/// What is searched: nodes, the edges out of them, and a guess at the cost left.
pub trait Space {
    type Node: Copy;
    type Cost: Copy + Default + Ord + Add<Output = Self::Cost>;
    /// Enough about an edge to walk back along it. The default marks where the search began.
    type Link: Copy + Default;

    /// The end that it is searched from.
    fn side(&self) -> Side;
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

/// A search in progress, from one end or from both. Its driver alternates [`take`](Self::take) and
/// [`expand`](Self::expand), and decides when to stop.
///
/// A node that one end has taken is finished for the other too: the best route through it is already known.
#[derive(Default)]
pub struct BestFirst<Cost: Copy + Ord, Link: Copy> {
    pub visits: Visits<Cost, Link>,
    frontiers: [Frontier<Cost>; 2],
    /// How many nodes are on the frontiers, not counting stale entries.
    pub waiting: u32,
}

impl<Cost: Copy + Default + Ord + Add<Output = Cost>, Link: Copy + Default> BestFirst<Cost, Link> {
    pub fn restart(&mut self, node_count: usize, discipline: Discipline) -> Result<()> {
        self.frontiers.iter_mut().for_each(|frontier| frontier.restart(discipline));
        self.waiting = 0;
        self.visits.restart(node_count)
    }

    /// Puts a node on the frontier at no cost.
    pub fn seed<S: Space<Cost = Cost, Link = Link>>(&mut self, space: &S, node: S::Node) -> Result<()> {
        self.waiting += 1;
        self.admit(space, node, Link::default(), Cost::default())
    }

    /// The priority of the node that [`take`](Self::take) would return; in a queue, its cost so far.
    pub fn next_priority(&mut self, side: Side) -> Option<Cost> {
        let frontier = &mut self.frontiers[side as usize];
        loop {
            let (index, priority) = frontier.peek()?;
            let visit = self.visits.get(side, index)?;
            if !visit.is_closed() {
                return Some(priority.unwrap_or(visit.cost_so_far));
            }
            frontier.pop();
        }
    }

    /// Removes the next node from the frontier, for good.
    pub fn take<S: Space<Cost = Cost, Link = Link>>(&mut self, space: &S) -> Option<S::Node> {
        let side = space.side();
        loop {
            let index = self.frontiers[side as usize].pop()?;
            if self.visits.settled(side, index).is_none() {
                self.visits.close(side, index);
                self.waiting -= 1;
                if self.visits.get(side.other(), index).is_some() {
                    self.visits.close(side.other(), index);
                    self.waiting -= 1;
                }
                return Some(space.node(index));
            }
        }
    }

    /// Offers each successor of `node` to the frontier. `accepted` hears of those it keeps, with their cost from
    /// this end and, if it is known, from the other.
    #[inline(never)]
    pub fn expand<S: Space<Cost = Cost, Link = Link>>(
        &mut self,
        space: &S,
        node: S::Node,
        accepted: &mut dyn FnMut(S::Node, Cost, Option<Cost>) -> Result<()>,
    ) -> Result<()> {
        let side = space.side();
        let discipline = self.frontiers[side as usize].discipline;
        let Some(visit) = self.visits.get(side, space.index(node)) else { return Ok(()) };
        space.for_each_edge(
            node,
            visit.came_by,
            #[inline(always)]
            |next, link, edge_cost| {
                let (index, cost_so_far) = (space.index(next), visit.cost_so_far + edge_cost);
                let known = self.visits.get(side, index);
                if let Some(known) = known
                    && (known.is_closed() || !discipline.replaces(known.cost_so_far, cost_so_far))
                {
                    return Ok(());
                }
                let rest = match self.visits.get(side.other(), index) {
                    Some(rest) if rest.is_closed() => return Ok(()),
                    rest => rest.map(|rest| rest.cost_so_far),
                };
                self.waiting += u32::from(known.is_none());
                self.admit(space, next, link, cost_so_far)?;
                accepted(next, cost_so_far, rest)
            },
        )
    }

    #[inline(never)]
    fn admit<S: Space<Cost = Cost, Link = Link>>(
        &mut self,
        space: &S,
        node: S::Node,
        came_by: Link,
        cost_so_far: Cost,
    ) -> Result<()> {
        let (index, frontier) = (space.index(node), &mut self.frontiers[space.side() as usize]);
        let arrival = self.visits.open(space.side(), index, cost_so_far, came_by)?;
        let discipline = frontier.discipline;
        let is_current = |index, priority: Option<Cost>| {
            self.visits.get(space.side(), index).is_some_and(|visit| {
                let rank = || discipline.rank(visit.cost_so_far, space.estimate(space.node(index)), 0);
                !visit.is_closed() && (priority.is_none() || rank().map(|rank| rank.priority) == priority)
            })
        };
        frontier.push(index, discipline.rank(cost_so_far, space.estimate(node), arrival), &is_current)
    }
}
