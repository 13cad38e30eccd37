//! A contraction hierarchy over the subgoal graph (Uras and Koenig, 2018). A cheapest route climbs it from each end, so
//! two small searches that only go up are sure to meet on one.

use std::cmp::Reverse;

use super::contraction::{Budget, Edge, MinHeap, contract, enqueue};
use super::shortcuts::Shortcuts;
use super::subgoals::{Subgoals, Waypoints, is_clear};
use crate::kernel::effort::Effort;
use crate::kernel::errand::Errand;
use crate::kernel::estimate::Estimate;
use crate::kernel::stamped_array::{Epoch, StampedArray};
use crate::{Cell, Diagonal, Grid, Result, memory};

/// Its nodes are the subgoals, numbered from the bottom up.
pub(crate) struct Hierarchy {
    subgoals: Subgoals,
    /// Row-major. It means something only at a subgoal.
    node_at: Vec<u32>,
    /// And one more, which says where the edges end.
    nodes: Vec<Node>,
    /// Each leads up. Its `via` is the number of a shortcut, and not of a node.
    edges: Vec<Edge>,
    shortcuts: Shortcuts,
}

#[derive(Clone, Copy)]
struct Node {
    cell: Cell,
    first_edge: u32,
}

/// The working memory of the search from each end.
#[derive(Default)]
pub(crate) struct HierarchySearch {
    sides: [Side; 2],
}

#[derive(Default)]
struct Side {
    costs: StampedArray<u64>,
    parents: Vec<u32>,
    frontier: MinHeap<u64>,
}

/// The search from one end.
struct Climb<'a> {
    hierarchy: &'a Hierarchy,
    prices: Estimate,
    other_end: Cell,
    costs: Epoch<'a, u64>,
    /// The first node of a route is its own parent.
    parents: &'a mut [u32],
    frontier: &'a mut MinHeap<u64>,
}

impl Hierarchy {
    /// `None` if the budget runs out.
    pub(super) fn new(
        grid: &Grid,
        rule: Diagonal,
        prices: Estimate,
        mut budget: Budget,
    ) -> Result<Option<Self>> {
        let mut subgoals = Subgoals::new(grid, rule)?;
        let cells = std::mem::take(&mut subgoals.cells);
        let mut node_at = memory::filled(grid.cell_count(), 0)?;
        (0..).zip(&cells).for_each(|(node, &cell)| node_at[grid.index(cell) as usize] = node);
        let mut graph = memory::filled(cells.len(), Vec::new())?;
        for (&cell, edges) in cells.iter().zip(&mut graph) {
            let lines = subgoals.visit_direct(grid, cell, |other| {
                let (cost, to) = (prices.between(cell, other), node_at[grid.index(other) as usize]);
                memory::push(edges, Edge { cost, to, via: Edge::DIRECT })
            })?;
            if !budget.spend(2 * lines, edges.len()) {
                return Ok(None);
            }
        }
        let Some(order) = contract(&mut graph, &mut budget)? else { return Ok(None) };

        (0..).zip(&order).for_each(|(rank, &old)| node_at[grid.index(cells[old as usize]) as usize] = rank);
        let rank = |old: u32| node_at[grid.index(cells[old as usize]) as usize];
        let shortcuts = Shortcuts::number(&mut graph, &order, &cells)?;
        let mut nodes = memory::with_capacity(cells.len() + 1)?;
        let mut edges = memory::with_capacity(graph.iter().map(Vec::len).sum())?;
        for old in order.into_iter().map(|old| old as usize) {
            nodes.push(Node { cell: cells[old], first_edge: edges.len() as u32 });
            edges.extend(graph[old].iter().map(|edge| Edge { to: rank(edge.to), ..*edge }));
        }
        nodes.push(Node { cell: Cell::default(), first_edge: edges.len() as u32 });
        Ok(Some(Self { subgoals, node_at, nodes, edges, shortcuts }))
    }

    #[inline(always)]
    fn edges_of(&self, node: u32) -> &[Edge] {
        let node = node as usize;
        &self.edges[self.nodes[node].first_edge as usize..self.nodes[node + 1].first_edge as usize]
    }

    /// The ends and turns of a cheapest route from the errand's target to its one source, as if all cells cost the same.
    pub(in crate::kernel) fn search(
        &self,
        errand: &Errand,
        HierarchySearch { sides: [one, other] }: &mut HierarchySearch,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>> {
        let (Errand { grid, rule, prices, target: start, .. }, end) = (*errand, errand.sources[0]);
        let mut route = Waypoints::new(rule, start);
        effort.waiting = 1;
        effort.pop(start)?;
        if is_clear(grid, rule, start, end) {
            return route.go_to(end).map(|()| Some(route.cells));
        }
        let mut climbs = [one.begin(self, prices, end)?, other.begin(self, prices, start)?];
        for (climb, end) in climbs.iter_mut().zip([start, end]) {
            let mut enter = |cell| {
                let node = self.node_at[grid.index(cell) as usize];
                climb.relax(node, node, prices.between(end, cell), u64::MAX)
            };
            if self.subgoals.contains(end) {
                enter(end)?;
            } else {
                effort.scans += self.subgoals.visit_direct(grid, end, enter)?;
            }
        }

        let (mut best, mut summit) = (StampedArray::<u64>::UNSEEN, None);
        while climbs.iter().any(|climb| !climb.frontier.is_empty()) {
            for side in [0, 1] {
                let Some((node, cost)) = climbs[side].pop(best) else { continue };
                effort.waiting = (climbs[0].frontier.len() + climbs[1].frontier.len() + 1) as u32;
                effort.pop(self.nodes[node as usize].cell)?;
                let whole = cost.saturating_add(climbs[1 - side].costs.get(node));
                if whole < best {
                    (best, summit) = (whole, Some(node));
                }
                effort.scans += climbs[side].expand(node, cost, best)?;
            }
        }
        let Some(summit) = summit else { return Ok(None) };
        let [up, down] = climbs.each_ref().map(|climb| climb.descent(summit));
        let mut nodes: Vec<_> = up.collect();
        nodes.reverse();
        nodes.extend(down.skip(1));
        let cell = |node: u32| self.nodes[node as usize].cell;
        route.go_to(cell(nodes[0]))?;
        for &[from, to] in nodes.array_windows() {
            let edge = self.edges_of(from.min(to)).iter().find(|edge| edge.to == from.max(to));
            self.shortcuts.unpack(
                edge.map_or(Edge::DIRECT, |edge| edge.via),
                cell(from),
                cell(to),
                &mut route,
            )?;
        }
        route.go_to(end).map(|()| Some(route.cells))
    }
}

impl Side {
    fn begin<'a>(
        &'a mut self,
        hierarchy: &'a Hierarchy,
        prices: Estimate,
        other_end: Cell,
    ) -> Result<Climb<'a>> {
        let (Self { costs, parents, frontier }, count) = (self, hierarchy.nodes.len());
        if parents.len() < count {
            *parents = memory::filled(count, 0)?;
        }
        frontier.clear();
        Ok(Climb { hierarchy, prices, other_end, costs: costs.new_epoch(count)?, parents, frontier })
    }
}

impl Climb<'_> {
    #[inline(always)]
    fn estimate(&self, node: u32) -> u64 {
        self.prices.between(self.hierarchy.nodes[node as usize].cell, self.other_end)
    }

    /// The next node and its cost so far, unless none can be on a route cheaper than `best`.
    fn pop(&mut self, best: u64) -> Option<(u32, u64)> {
        while let Some(Reverse((priority, node))) = self.frontier.pop()
            && priority < best
        {
            if priority == self.costs.get(node) + self.estimate(node) {
                return Some((node, self.costs.get(node)));
            }
        }
        self.frontier.clear();
        None
    }

    /// Returns how many edges the node has.
    fn expand(&mut self, node: u32, cost: u64, best: u64) -> Result<u64> {
        let edges = self.hierarchy.edges_of(node);
        // Stall on demand: no cheapest route climbs through a node that is reached more cheaply from above.
        if !edges.iter().any(|edge| self.costs.get(edge.to) < cost.saturating_sub(edge.cost)) {
            edges.iter().try_for_each(|edge| self.relax(node, edge.to, cost + edge.cost, best))?;
        }
        Ok(edges.len() as u64)
    }

    #[inline(always)]
    fn relax(&mut self, parent: u32, node: u32, cost: u64, best: u64) -> Result<()> {
        if cost >= self.costs.get(node) {
            return Ok(());
        }
        self.costs.allow(cost);
        self.costs.set(node, cost);
        self.parents[node as usize] = parent;
        let priority = cost + self.estimate(node);
        if priority < best { enqueue(self.frontier, priority, node) } else { Ok(()) }
    }

    /// From `summit` down to this end.
    fn descent(&self, summit: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(summit), |&node| {
            Some(self.parents[node as usize]).filter(|&parent| parent != node)
        })
    }
}
