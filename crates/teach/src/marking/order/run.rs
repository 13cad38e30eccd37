//! A search that leaves its ties open. Where the crate `mazewalk_search` picks the next entry, this says which could
//! be next, and is told.

use std::collections::{BTreeMap, BTreeSet};

use mazewalk_search::{DfsOrder, Frontier, NodeId, Repeats, Side, TieBreak};

use super::habits::{Habits, Listing, Stale};
use crate::marking::nodes::Nodes;

/// The least is served first, and any of those that are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub priority: u128,
    pub tie: u128,
    /// The step that added it and, once that is known, its place among the others of that step.
    pub turn: (i64, i64),
}

/// A way to a node.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub node: NodeId,
    pub cost: u128,
    pub depth: u32,
    pub rank: Rank,
    parent: Option<usize>,
}

#[derive(Clone, Default)]
struct Mark {
    least_cost: u128,
    waiting: Vec<usize>,
    is_expanded: bool,
}

#[derive(Clone)]
pub struct Run<'a> {
    pub space: &'a dyn Nodes,
    pub habits: Habits,
    pub entries: Vec<Entry>,
    /// Priorities that differ by no more than this are equal but for rounding.
    slack: u128,
    frontier: BTreeSet<(Rank, usize)>,
    marks: BTreeMap<NodeId, Mark>,
    steps: i64,
    has_reached_limit: bool,
}

impl<'a> Run<'a> {
    pub fn new(space: &'a dyn Nodes, habits: Habits, slack: u128) -> Self {
        let (entries, frontier, marks) = Default::default();
        let mut run =
            Self { space, habits, entries, slack, frontier, marks, steps: 0, has_reached_limit: false };
        run.add(&[Entry { node: space.start_id(), cost: 0, depth: 0, rank: Rank::default(), parent: None }]);
        run
    }

    /// Nothing is waiting, and no round is to come.
    pub fn is_over(&self) -> bool {
        self.frontier.is_empty() && !(self.has_reached_limit && self.habits.algorithm.facts().deepens)
    }

    /// Begins the next round of iterative deepening, if this one is over.
    pub fn deepen(&mut self) {
        if self.frontier.is_empty() && self.habits.algorithm.facts().deepens {
            let depth_limit = self.habits.depth_limit.map(|limit| limit + 1);
            *self = Self::new(self.space, Habits { depth_limit, ..self.habits }, self.slack);
        }
    }

    /// The next to leave first.
    pub fn waiting(&self) -> impl Iterator<Item = usize> {
        self.frontier.iter().map(|&(_, entry)| entry)
    }

    pub fn waiting_at(&self, node: NodeId) -> impl Iterator<Item = usize> {
        self.marks.get(&node).into_iter().flat_map(|mark| mark.waiting.iter().copied())
    }

    pub fn may_be_next(&self, entry: usize) -> bool {
        let own = self.entries[entry].rank;
        self.frontier.first().is_some_and(|(first, _)| {
            own.priority <= first.priority + self.slack && (own.tie, own.turn) == (first.tie, first.turn)
        })
    }

    pub fn next_entries(&self) -> impl Iterator<Item = usize> {
        self.waiting().take_while(|&entry| self.may_be_next(entry))
    }

    pub fn is_expanded(&self, node: NodeId) -> bool {
        self.marks.get(&node).is_some_and(|mark| mark.is_expanded)
    }

    /// Whether a program that lists what it adds would list this.
    pub fn is_listed(&self, successor: &Entry) -> bool {
        self.habits.listing == Listing::WheneverAdded || !self.marks.contains_key(&successor.node)
    }

    /// What taking `parent` would add to the frontier, in neighbour order.
    pub fn successors(&self, parent: usize) -> Vec<Entry> {
        let (Entry { node: from, cost: so_far, depth, .. }, habits) = (self.entries[parent], self.habits);
        if Some(depth) == habits.depth_limit || habits.stale == Stale::Listed && self.is_expanded(from) {
            return Vec::new();
        }
        let keeps_one = matches!(habits.repeats, Repeats::Drop | Repeats::Replace | Repeats::Reopen)
            || habits.listing == Listing::WhenFirstAdded;
        let mut added: Vec<Entry> = Vec::new();
        for (node, cost) in self.space.links(Side::Forward, from) {
            let cost = so_far + cost;
            let entry = Entry { node, cost, depth: depth + 1, rank: Rank::default(), parent: Some(parent) };
            match added.iter_mut().filter(|_| keeps_one).find(|parallel| parallel.node == node) {
                Some(parallel) if habits.repeats != Repeats::Drop => parallel.cost = parallel.cost.min(cost),
                Some(_) => {}
                None => added.extend(self.admits(&entry, from).then_some(entry)),
            }
        }
        if habits.pushes_reversed {
            added.reverse();
        }
        added
    }

    fn admits(&self, entry: &Entry, from: NodeId) -> bool {
        let Some(mark) = self.marks.get(&entry.node) else { return true };
        let (is_cheaper, is_expanded) =
            (entry.cost < mark.least_cost, mark.is_expanded || entry.node == from);
        let mut ancestors = std::iter::successors(entry.parent, |&place| self.entries[place].parent);
        match self.habits.repeats {
            Repeats::Drop => false,
            Repeats::Replace => is_cheaper && !is_expanded,
            Repeats::Reopen => is_cheaper,
            Repeats::Skip => !is_expanded,
            Repeats::Path => !is_expanded || !ancestors.any(|place| self.entries[place].node == entry.node),
            Repeats::Tree => true,
        }
    }

    /// Takes an entry off the frontier, and adds its successors in the order given.
    pub fn step(&mut self, entry: usize, successors: &[Entry]) {
        let Entry { node, depth, .. } = self.entries[entry];
        self.has_reached_limit |= Some(depth) == self.habits.depth_limit;
        let Self { marks, frontier, entries, habits, .. } = self;
        let mark = marks.entry(node).or_default();
        mark.is_expanded = true;
        for gone in mark.waiting.extract_if(.., |&mut other| other == entry || habits.stale == Stale::Thrown)
        {
            frontier.remove(&(entries[gone].rank, gone));
        }
        self.add(successors);
    }

    fn add(&mut self, successors: &[Entry]) {
        let habits = self.habits;
        self.steps += 1;
        for (place, successor) in (0..).zip(successors) {
            let is_placed = habits.has_neighbor_order || habits.listing != Listing::WhenTaken;
            let mut rank = self.rank(successor, if is_placed { place } else { 0 });
            let mark = self.marks.entry(successor.node).or_default();
            if habits.stale == Stale::Thrown && mark.is_expanded {
                continue;
            }
            if matches!(habits.repeats, Repeats::Replace | Repeats::Reopen)
                && habits.stale != Stale::Listed
                && let Some(old) = mark.waiting.pop()
            {
                self.frontier.remove(&(self.entries[old].rank, old));
                if !habits.requeues {
                    rank.turn = self.entries[old].rank.turn;
                }
            }
            mark.least_cost = successor.cost;
            mark.waiting.push(self.entries.len());
            self.frontier.insert((rank, self.entries.len()));
            self.entries.push(Entry { rank, ..*successor });
        }
    }

    fn rank(&self, entry: &Entry, place: i64) -> Rank {
        let Habits { algorithm, tie_break, dfs_order, .. } = self.habits;
        let (earliest, latest) = ((self.steps, place), (-self.steps, -place));
        let turn = match algorithm.facts().frontier {
            Frontier::Queue => earliest,
            Frontier::Stack | Frontier::Path if dfs_order == DfsOrder::First => (-self.steps, place),
            Frontier::Stack | Frontier::Path => latest,
            Frontier::PriorityQueue => {
                let estimate = self.estimate(entry.node);
                let (tie, turn) = match tie_break {
                    None => (0, (0, 0)),
                    Some(TieBreak::LowH) => (estimate, earliest),
                    Some(TieBreak::FirstIn) => (0, earliest),
                    Some(TieBreak::LastIn) => (0, latest),
                    Some(TieBreak::Name) => (self.space.rank_by_name(entry.node).into(), earliest),
                };
                return Rank { priority: algorithm.priority(entry.cost, estimate), tie, turn };
            }
        };
        Rank { turn, ..Rank::default() }
    }

    pub fn estimate(&self, node: NodeId) -> u128 {
        if self.habits.algorithm.is_informed() { self.space.estimate_at(node) } else { 0 }
    }
}
