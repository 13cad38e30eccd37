//! The search of docs/conventions.md, as plainly as it can be written: a list of whole paths, in order of arrival.

use mazewalk_search::{Algorithm, DfsOrder, GoalTest, NodeId, Repeats, Rules, TieBreak};

use crate::world::{Path, World};

/// A search that remembers too little may never end.
pub const MOST_STEPS: usize = 150;

#[derive(Default)]
pub struct Outcome {
    pub order: Vec<NodeId>,
    /// After each step, the paths that are waiting, in the order they would be served.
    pub frontiers: Vec<Vec<Vec<NodeId>>>,
    pub path: Option<Path>,
    pub is_over: bool,
}

struct Search<'a> {
    world: &'a World,
    algorithm: Algorithm,
    rules: Rules,
    outcome: Outcome,
}

pub fn search(world: &World, algorithm: Algorithm, rules: Rules) -> Outcome {
    let mut search = Search { world, algorithm, rules, outcome: Outcome::default() };
    if algorithm == Algorithm::Iddfs {
        (0..).find(|&limit| !search.round(Some(limit)));
    } else {
        search.round(rules.depth_limit);
    }
    Outcome { is_over: search.outcome.order.len() < MOST_STEPS, ..search.outcome }
}

fn end((nodes, _): &Path) -> NodeId {
    nodes[nodes.len() - 1]
}

impl Search<'_> {
    fn has_stack(&self) -> bool {
        matches!(self.algorithm, Algorithm::Dfs | Algorithm::Iddfs)
    }

    /// The places in `waiting`, in the order they are served.
    fn turns(&self, waiting: &[Path]) -> Vec<usize> {
        let mut turns: Vec<_> = (0..waiting.len()).collect();
        let is_ranked = !self.has_stack() && self.algorithm != Algorithm::Bfs;
        if self.has_stack() || is_ranked && self.rules.tie_break == TieBreak::LastIn {
            turns.reverse();
        }
        if is_ranked {
            turns.sort_by_key(|&at| {
                let (node, g) = (end(&waiting[at]), waiting[at].1);
                let h = if self.algorithm == Algorithm::Dijkstra {
                    0
                } else {
                    self.world.estimates[node as usize]
                };
                let tie = match self.rules.tie_break {
                    TieBreak::LowH => h as i64,
                    TieBreak::Name => -i64::from(node),
                    TieBreak::FirstIn | TieBreak::LastIn => 0,
                };
                (if self.algorithm == Algorithm::Greedy { h } else { g + h }, tie)
            });
        }
        turns
    }

    /// Returns whether a deeper round might find more.
    fn round(&mut self, limit: Option<u32>) -> bool {
        let Rules { repeats, goal_test, dfs_order, requeues_replaced, .. } = self.rules;
        let mut waiting: Vec<Path> = vec![(vec![0], 0)];
        let mut least = vec![None; self.world.estimates.len()];
        least[0] = Some(0);
        let (mut expanded, mut has_reached_limit) = (Vec::new(), false);
        while let Some(&turn) = self.turns(&waiting).first() {
            let path = waiting.remove(turn);
            let node = end(&path);
            if repeats == Repeats::Skip && expanded.contains(&node) {
                continue;
            }
            expanded.push(node);
            self.outcome.order.push(node);
            if self.world.goals.contains(&node) || self.outcome.order.len() == MOST_STEPS {
                self.outcome.path = Some(path);
                return false;
            }
            let is_at_limit = limit == Some(path.0.len() as u32 - 1);
            has_reached_limit |= is_at_limit;
            let mut fresh: Vec<Path> = Vec::new();
            for (next, cost) in if is_at_limit { Vec::new() } else { self.world.out_of(node) } {
                let longer = ([&path.0[..], &[next]].concat(), path.1 + cost);
                let known = least[next as usize];
                let is_cheaper = known.is_none_or(|known| longer.1 < known);
                let is_wanted = match repeats {
                    Repeats::Drop => known.is_none(),
                    Repeats::Replace => is_cheaper && !expanded.contains(&next),
                    Repeats::Reopen => is_cheaper,
                    Repeats::Skip => !expanded.contains(&next),
                    Repeats::Path => !path.0.contains(&next),
                    Repeats::Tree => true,
                };
                if !is_wanted {
                    continue;
                }
                if goal_test == GoalTest::Generation && self.world.goals.contains(&next) {
                    self.outcome.path = Some(longer);
                    return false;
                }
                least[next as usize] = Some(longer.1);
                let replaces =
                    |old: &Path| matches!(repeats, Repeats::Replace | Repeats::Reopen) && end(old) == next;
                if requeues_replaced {
                    waiting.retain(|old| !replaces(old));
                    fresh.retain(|old| !replaces(old));
                }
                match waiting.iter_mut().chain(&mut fresh).find(|old| replaces(old)) {
                    Some(old) => *old = longer,
                    None => fresh.push(longer),
                }
            }
            if self.has_stack() && dfs_order == DfsOrder::First {
                fresh.reverse();
            }
            waiting.extend(fresh);
            self.outcome
                .frontiers
                .push(self.turns(&waiting).iter().map(|&at| waiting[at].0.clone()).collect());
        }
        has_reached_limit
    }
}
