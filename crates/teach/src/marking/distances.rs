//! What the best routes measure, which is what answers are held against.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use mazewalk_search::{NodeId, Side};

use super::nodes::Nodes;

/// How many partial routes are looked at before a question about all routes is given up.
const ROUTE_BUDGET: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yardstick {
    Cost,
    Steps,
}

impl Yardstick {
    pub fn of_edge(self, cost: u128) -> u128 {
        if self == Self::Cost { cost } else { 1 }
    }
}

pub struct Distances {
    yardstick: Yardstick,
    /// Each node's distance, and its neighbour on a best way to a source.
    settled: Vec<Option<(u128, NodeId)>>,
}

impl Distances {
    /// Dijkstra's algorithm, by cost or by steps, from every source at once.
    pub fn new(
        space: &dyn Nodes,
        yardstick: Yardstick,
        side: Side,
        sources: impl Iterator<Item = NodeId>,
    ) -> Self {
        let mut settled = vec![None; space.count()];
        let mut heap: BinaryHeap<_> = sources.map(|source| Reverse((0, source, source))).collect();
        while let Some(Reverse((distance, node, via))) = heap.pop() {
            if settled[node as usize].is_some() {
                continue;
            }
            settled[node as usize] = Some((distance, via));
            let fresh =
                space.links(side, node).into_iter().filter(|&(next, _)| settled[next as usize].is_none());
            heap.extend(fresh.map(|(next, cost)| Reverse((distance + yardstick.of_edge(cost), next, node))));
        }
        Self { yardstick, settled }
    }

    pub fn at(&self, node: NodeId) -> Option<u128> {
        Some(self.settled.get(node as usize).copied()??.0)
    }

    /// A best route from `node` to a source, or nothing if there is none.
    pub fn route_from(&self, node: NodeId) -> Vec<NodeId> {
        let next =
            |&node: &NodeId| self.settled[node as usize].map(|(_, via)| via).filter(|&via| via != node);
        std::iter::successors(self.at(node).map(|_| node), next).collect()
    }

    /// A move is on a best route exactly when it lowers the distance by its own measure.
    pub fn keeps_pace(&self, from: NodeId, to: NodeId, cost: u128) -> bool {
        self.at(from)
            .is_some_and(|left| Some(left) == self.at(to).map(|rest| rest + self.yardstick.of_edge(cost)))
    }

    /// What the best routes from `start` come to by another yardstick. `None` where there are too many to tell.
    pub fn totals(&self, space: &dyn Nodes, start: NodeId, other: Yardstick) -> Option<BTreeSet<u128>> {
        if other == self.yardstick {
            return Some(self.at(start).into_iter().collect());
        }
        let (mut seen, mut stack, mut totals) = (BTreeSet::new(), vec![(start, 0)], BTreeSet::new());
        while let Some((node, total)) = stack.pop() {
            if self.settled[node as usize].is_some_and(|(_, via)| via == node) {
                totals.insert(total);
                continue;
            }
            for (next, cost) in space.links(Side::Forward, node) {
                let state = (next, total + other.of_edge(cost));
                stack.extend((self.keeps_pace(node, next, cost) && seen.insert(state)).then_some(state));
            }
            if seen.len() > ROUTE_BUDGET {
                return None;
            }
        }
        Some(totals)
    }

    /// Whether some route from `start` that repeats no node has a total that `fits`. None of them does whose total
    /// `is_too_much`. `None` where there are too many to tell.
    pub fn has_route(
        &self,
        space: &dyn Nodes,
        start: NodeId,
        fits: &dyn Fn(u128) -> bool,
        is_too_much: &dyn Fn(u128) -> bool,
    ) -> Option<bool> {
        let mut is_on_path = vec![false; space.count()];
        let mut path = vec![(start, 0, space.links(Side::Forward, start))];
        is_on_path[start as usize] = true;
        for _ in 0..ROUTE_BUDGET {
            let Some((node, total, untried)) = path.last_mut() else { return Some(false) };
            if self.at(*node) == Some(0) && fits(*total) {
                return Some(true);
            }
            let Some((next, cost)) = untried.pop() else {
                is_on_path[*node as usize] = false;
                path.pop();
                continue;
            };
            let total = *total + self.yardstick.of_edge(cost);
            if !is_on_path[next as usize] && self.at(next).is_some_and(|left| !is_too_much(total + left)) {
                is_on_path[next as usize] = true;
                path.push((next, total, space.links(Side::Forward, next)));
            }
        }
        None
    }
}
