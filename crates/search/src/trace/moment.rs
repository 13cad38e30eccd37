//! Reading one step of a trace.

use std::collections::BinaryHeap;

use super::history::{BLOCK, Trace};
use super::log::Mark;
use super::visit::Visit;
use crate::algorithm::Frontier;
use crate::observer::Fate;
use crate::options::Repeats;
use crate::space::{NodeId, Side};

/// The state of a search after one of its steps.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub(super) trace: &'a Trace,
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeState {
    Unseen,
    Waiting,
    Explored,
}

/// What a step did, and to which visit.
#[derive(Clone, Copy)]
pub enum Action<V> {
    /// Step 0.
    Begin,
    Take(V),
    Advance(V),
    /// The path gave up this node.
    Retreat(V),
}

impl<V> Action<V> {
    pub fn map<W>(self, convert: impl FnOnce(V) -> W) -> Action<W> {
        match self {
            Self::Begin => Action::Begin,
            Self::Take(visit) => Action::Take(convert(visit)),
            Self::Advance(visit) => Action::Advance(convert(visit)),
            Self::Retreat(visit) => Action::Retreat(convert(visit)),
        }
    }
}

impl Trace {
    /// The state after `step`, or at the end if there are fewer steps.
    pub fn at(&self, step: u32) -> Moment<'_> {
        Moment { trace: self, step: step.min(self.step_count()) }
    }

    /// Whether an explored node can stop being so: it is unmarked, reopened, or left behind by a new round.
    pub(super) fn forgets(&self) -> bool {
        let strategy = &self.strategy;
        let starts_afresh = strategy.algorithm.facts().deepens || strategy.rules.repeats == Repeats::Reopen;
        strategy.is_recursive || strategy.is_tree_search && starts_afresh
    }
}

impl<'a> Moment<'a> {
    pub fn trace(self) -> &'a Trace {
        self.trace
    }

    pub fn is_last(self) -> bool {
        self.step == self.trace.step_count()
    }

    fn marks(self, node: NodeId) -> impl Iterator<Item = (Side, &'a Mark)> {
        let marks = [Side::Forward, Side::Backward].into_iter().zip(&self.trace.log.marks);
        marks.filter_map(move |(side, marks)| Some((side, marks.get(node as usize)?)))
    }

    pub fn state(self, node: NodeId) -> NodeState {
        if self.trace.forgets() {
            return match self.visit_from(Side::Forward, node).map(|visit| visit.fate_at(self.step)) {
                None => NodeState::Unseen,
                Some(Fate::Waiting | Fate::Goal) => NodeState::Waiting,
                Some(_) => NodeState::Explored,
            };
        }
        let mut state = NodeState::Unseen;
        for (_, mark) in self.marks(node) {
            if mark.closed <= self.step {
                return NodeState::Explored;
            }
            if mark.opened <= self.step {
                state = NodeState::Waiting;
            }
        }
        state
    }

    /// The way to `node` that counts by now, on the side that got to it first.
    pub fn visit(self, node: NodeId) -> Option<Visit<'a>> {
        let first = self.marks(node).min_by_key(|(_, mark)| (mark.closed > self.step, mark.opened))?;
        self.visit_from(first.0, node)
    }

    /// Of several ways in a tree search, that is the last one taken, or else the next to be.
    pub fn visit_from(self, side: Side, node: NodeId) -> Option<Visit<'a>> {
        let (strategy, (_, mark)) =
            (&self.trace.strategy, self.marks(node).find(|(marked, _)| *marked == side)?);
        let first = if self.trace.forgets() { self.first_entry() } else { 0 };
        let mut latest_first = std::iter::successors(self.trace.visit(mark.latest), |visit| visit.previous())
            .skip_while(|visit| visit.step() > self.step)
            .take_while(|visit| visit.id >= first);
        let is_expanded = |visit: &Visit| visit.fate_at(self.step) == Fate::Expanded;
        match strategy.rules.repeats {
            Repeats::Path | Repeats::Tree if strategy.is_recursive => latest_first.find(is_expanded),
            Repeats::Skip | Repeats::Path | Repeats::Tree if strategy.is_tree_search => {
                let taken = latest_first.clone().filter(is_expanded).max_by_key(|visit| visit.until());
                taken.or_else(|| latest_first.min_by_key(|visit| visit.rank()))
            }
            _ => latest_first.next(),
        }
    }

    /// The way just taken or, when backtracking, the end of the current path.
    pub fn current(self) -> Option<Visit<'a>> {
        self.trace.visit(*self.trace.log.steps.get(self.step.checked_sub(1)? as usize)?)
    }

    pub fn action(self) -> Action<Visit<'a>> {
        match (self.current(), self.before().current()) {
            (Some(taken), _) if !self.trace.is_backtracking() => Action::Take(taken),
            (Some(entered), _) if entered.step() == self.step => Action::Advance(entered),
            (_, Some(left)) => Action::Retreat(left),
            _ => Action::Begin,
        }
    }

    pub(super) fn before(self) -> Self {
        self.trace.at(self.step.saturating_sub(1))
    }

    /// What this step added to the frontier or improved on it, in neighbour order.
    pub fn offered(self) -> Vec<Visit<'a>> {
        let Trace { log, strategy, .. } = self.trace;
        let ids = log.entries.partition_point(|entry| entry.step < self.step) as u32..self.entry_end();
        let mut offered: Vec<_> = ids.filter_map(|id| self.trace.visit(id)).collect();
        if strategy.frontier == Frontier::Stack && !strategy.is_tree_search {
            offered.reverse();
        }
        offered
    }

    /// What was thrown away, unexpanded, on the way to this step's entry.
    pub fn discarded(self) -> Vec<Visit<'a>> {
        let strategy = &self.trace.strategy;
        if !strategy.is_tree_search || strategy.rules.repeats != Repeats::Skip {
            return Vec::new();
        }
        let waited = self.before().waiting(Side::Forward);
        let mut discarded: Vec<_> =
            waited.filter(|visit| visit.fate_at(self.step) == Fate::Discarded).collect();
        discarded.sort_by_cached_key(|visit| visit.rank());
        discarded
    }

    /// The search tree of this round as it stands, in the order it grew, so each visit follows its parent. In a small
    /// space it has the successors that were turned down too.
    pub fn tree(self) -> impl Iterator<Item = Visit<'a>> {
        let (trace, first) = (self.trace, self.first_entry());
        let (pruned, offset) = (&trace.log.pruned, trace.log.entries.len() as u32);
        let mut added = (first..self.entry_end()).peekable();
        let mut turned_down = (pruned.partition_point(|entry| entry.arrival <= first)
            ..pruned.partition_point(|entry| entry.step <= self.step))
            .peekable();
        std::iter::from_fn(move || {
            let earlier =
                turned_down.next_if(|&place| added.peek().is_none_or(|&id| pruned[place].arrival <= id));
            trace.visit(earlier.map(|place| offset + place as u32).or_else(|| added.next())?)
        })
    }

    fn first_entry(self) -> u32 {
        self.trace.round(|round| round.first_step <= self.step).map_or(0, |round| round.first_entry)
    }

    /// How many entries have been made by now.
    fn entry_count(self) -> usize {
        self.trace.log.entries.partition_point(|entry| entry.step <= self.step)
    }

    /// The same, without the root of the next round, which waits from the last step of this one.
    fn entry_end(self) -> u32 {
        let next = self.trace.round(|round| round.first_step <= self.step + 1);
        let is_between = |first_step| self.step > 0 && first_step == self.step + 1;
        next.filter(|round| is_between(round.first_step))
            .map_or(self.entry_count() as u32, |round| round.first_entry)
    }

    /// What is on one side's frontier, in the order it was added.
    pub(super) fn waiting(self, side: Side) -> impl Iterator<Item = Visit<'a>> {
        let blocks =
            (0..).step_by(BLOCK).zip(self.trace.log.until[..self.entry_end() as usize].chunks(BLOCK));
        let live = blocks.zip(&self.trace.block_ends).filter(move |&(_, &end)| end > self.step);
        let ends = live.flat_map(|((first, block), _)| (first..).zip(block));
        let visits = ends
            .filter(move |&(_, &until)| until > self.step)
            .map(move |(id, _)| Visit { trace: self.trace, id });
        visits.filter(move |visit| visit.side() == side)
    }

    /// One side's frontier in the order it will be served or, when backtracking, the current path from its end.
    pub fn frontier(self, side: Side) -> Vec<Visit<'a>> {
        let strategy = &self.trace.strategy;
        if self.trace.is_backtracking() {
            return self
                .current()
                .filter(|_| side == Side::Forward)
                .into_iter()
                .flat_map(Visit::way_back)
                .collect();
        }
        let mut waiting: Vec<_> = self.waiting(side).collect();
        match strategy.frontier {
            Frontier::Queue if !strategy.is_tree_search => {}
            Frontier::Stack if !strategy.is_tree_search => waiting.reverse(),
            _ => waiting.sort_by_cached_key(|visit| visit.rank()),
        }
        waiting
    }

    /// The size of that frontier, and its first `count`. A tree search may have a million entries to sort.
    pub fn frontier_head(self, side: Side, count: usize) -> (usize, Vec<Visit<'a>>) {
        if !self.trace.strategy.is_tree_search {
            let mut all = self.frontier(side);
            let size = all.len();
            all.truncate(count);
            return (size, all);
        }
        let (mut size, mut least) = (0, BinaryHeap::new());
        for visit in self.waiting(side) {
            let key = (visit.rank(), visit.id);
            size += 1;
            if least.len() < count {
                least.push(key);
            } else if let Some(mut last) = least.peek_mut().filter(|last| key < **last) {
                *last = key;
            }
        }
        (size, least.into_sorted_vec().into_iter().map(|(_, id)| Visit { trace: self.trace, id }).collect())
    }

    /// Whether this step is the first of a round.
    pub fn begins_round(self) -> bool {
        self.trace
            .round(|round| round.first_step <= self.step)
            .is_some_and(|round| round.first_step == self.step)
    }

    /// The last step of this round or, where there are no rounds, of the search.
    pub fn end_of_round(self) -> Self {
        let rounds = &self.trace.log.rounds;
        let next = rounds.get(rounds.partition_point(|round| round.first_step <= self.step.max(1)));
        self.trace.at(next.map_or(u32::MAX, |round| round.first_step - 1))
    }

    /// Whether `visit` lies at the depth limit, the search's own or this round's, and so has no successors.
    pub fn is_at_limit(self, visit: Visit) -> bool {
        let strategy = &self.trace.strategy;
        let of_round = self.bound().filter(|_| !strategy.algorithm.is_informed()).map(|limit| limit as u32);
        of_round
            .or(strategy.rules.depth_limit)
            .is_some_and(|limit| visit.way_back().nth(limit as usize).is_some())
    }

    /// How many paths have been found by now.
    pub fn paths_found(self) -> usize {
        self.trace.log.found.partition_point(|&step| step <= self.step)
    }

    /// The bound of the round under way: on `g + h`, or in iterative deepening on the depth.
    pub fn bound(self) -> Option<f64> {
        let bound = self.trace.round(|round| round.first_step <= self.step)?.bound;
        Some(if self.trace.strategy.algorithm.is_informed() {
            self.trace.subject.value(0, bound)
        } else {
            bound as f64
        })
    }
}
