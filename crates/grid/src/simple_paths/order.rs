//! The order in which to sweep the junctions. The sweep's work is exponential in the width of its front: the
//! junctions not yet swept that have a link to one that is.

use super::junctions::JunctionGraph;
use super::sweep::SLOTS;
use super::{Budget, too_large};
use crate::{Result, memory};

/// How to choose the next junction.
#[derive(Clone, Copy)]
enum Strategy<'a> {
    /// In this order. Straight lines are best across open ground.
    Listed(&'a [u32]),
    /// From `first`, always the one that widens the front least. This follows winding passages.
    Greedy { first: u32, newest_wins_ties: bool },
}

/// The most promising of several orders. It tries more of them the longer the sweep looks like taking.
pub(super) fn narrowest(graph: &JunctionGraph, budget: &mut Budget) -> Result<Vec<u32>> {
    let ids = &graph.by_row;
    let size = ids.len() as u64;
    let allowance = budget.0 / 8;
    let mut planner =
        Planner { graph, marks: Vec::new(), work: 0, best: Vec::new(), best_estimate: u64::MAX };
    for attempt in 0..2 * size + 4 {
        if attempt >= 4 && planner.work > allowance.min(planner.best_estimate / 256) {
            break;
        }
        let newest_wins_ties = attempt % 2 == 1;
        planner.attempt(match attempt {
            0 => Strategy::Listed(ids),
            1 => Strategy::Listed(&graph.by_column),
            2 | 3 => Strategy::Greedy { first: graph.start, newest_wins_ties },
            // A large prime stride spreads the first junctions over the maze.
            _ => {
                Strategy::Greedy { first: ids[(attempt / 2 * 15_485_863 % size) as usize], newest_wins_ties }
            }
        })?;
    }
    budget.spend(planner.work)?;
    if planner.best.is_empty() { Err(too_large()) } else { Ok(planner.best) }
}

#[derive(Clone, Copy, Default)]
struct Mark {
    /// It is in the front, or has been.
    seen: bool,
    swept_links: u8,
}

struct Planner<'a> {
    graph: &'a JunctionGraph,
    marks: Vec<Mark>,
    work: u64,
    best: Vec<u32>,
    best_estimate: u64,
}

impl Planner<'_> {
    /// Follows a strategy and keeps its order, unless it gets too wide or falls behind the best so far.
    fn attempt(&mut self, strategy: Strategy<'_>) -> Result<()> {
        let graph = self.graph;
        self.marks = memory::filled(graph.junctions.len(), Mark::default())?;
        self.work += 1 + self.marks.len() as u64 / 32;
        let mut order = memory::with_capacity(graph.by_row.len())?;
        let mut front = Vec::new();
        let mut estimate = 0u64;
        self.admit(graph.start, &mut front);
        while order.len() < graph.by_row.len() {
            let next = match strategy {
                Strategy::Listed(ids) => ids[order.len()],
                Strategy::Greedy { first, .. } if order.is_empty() => first,
                Strategy::Greedy { newest_wins_ties, .. } => self.least_widening(&front, newest_wins_ties),
            };
            self.admit(next, &mut front);
            for link in graph.junction(next).links() {
                self.admit(link.to, &mut front);
                self.marks[link.to as usize].swept_links += 1;
            }
            if front.len() > SLOTS {
                return Ok(());
            }
            front.retain(|&id| id != next);
            self.work += 1 + front.len() as u64 / 4;
            estimate = estimate.saturating_add(front.iter().map(|&id| self.variety(id)).product());
            if estimate >= self.best_estimate {
                return Ok(());
            }
            order.push(next);
        }
        (self.best, self.best_estimate) = (order, estimate);
        Ok(())
    }

    fn admit(&mut self, id: u32, front: &mut Vec<u32>) {
        if !std::mem::replace(&mut self.marks[id as usize].seen, true) {
            front.push(id);
        }
    }

    fn least_widening(&self, front: &[u32], newest_wins_ties: bool) -> u32 {
        let mut best = (usize::MAX, self.graph.start);
        for &id in front {
            let links = self.graph.junction(id).links();
            let unseen = links.iter().filter(|link| !self.marks[link.to as usize].seen).count();
            // The start holds a place in the front before the sweep comes near it.
            let is_near = self.marks[id as usize].swept_links > 0;
            if is_near && (unseen < best.0 || unseen == best.0 && newest_wins_ties) {
                best = (unseen, id);
            }
        }
        best.1
    }

    /// About how much a junction in the front multiplies the number of patterns. It is unused, or the left or
    /// right end of a piece, or, with two links on each side of the front, passed through.
    fn variety(&self, id: u32) -> u64 {
        let swept = usize::from(self.marks[id as usize].swept_links);
        match swept.min(self.graph.junction(id).links().len() - swept) {
            0 => 1,
            1 => 3,
            _ => 4,
        }
    }
}
