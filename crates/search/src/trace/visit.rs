use super::history::Trace;
use super::log::{Entry, Mark, NONE};
use crate::observer::Fate;
use crate::open_list::Rank;
use crate::options::Repeats;
use crate::space::{NodeId, Side};

/// One way to one node: an entry of the frontier, and a vertex of the search tree.
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    pub(super) trace: &'a Trace,
    /// Its place among the log's entries, which the pruned ones follow.
    pub(super) id: u32,
}

impl Trace {
    pub(super) fn visit(&self, id: u32) -> Option<Visit<'_>> {
        (id != NONE).then_some(Visit { trace: self, id })
    }
}

impl<'a> Visit<'a> {
    pub(super) fn entry(self) -> &'a Entry {
        let (log, id) = (&self.trace.log, self.id as usize);
        log.entries.get(id).unwrap_or_else(|| &log.pruned[id - log.entries.len()])
    }

    fn mark(self) -> &'a Mark {
        &self.trace.log.marks[self.side() as usize][self.node() as usize]
    }

    /// The step at which it meets its fate.
    pub(super) fn until(self) -> u32 {
        self.trace.log.until.get(self.id as usize).copied().unwrap_or(self.step())
    }

    /// Tells it from every other visit of the trace.
    pub fn id(self) -> u32 {
        self.id
    }

    pub fn node(self) -> NodeId {
        self.entry().node
    }

    /// The edge from its parent, as the space numbers them.
    pub fn edge(self) -> Option<u32> {
        Some(self.entry().edge).filter(|&edge| edge != NONE)
    }

    pub fn side(self) -> Side {
        self.entry().side
    }

    /// The step that found this way.
    pub fn step(self) -> u32 {
        self.entry().step
    }

    /// The step that first found any way to the node.
    pub fn discovered(self) -> u32 {
        self.mark().opened
    }

    /// The step at which the node first leaves the frontier or, in a tree search, at which this way does.
    pub fn taken(self) -> Option<u32> {
        if self.trace.strategy.is_tree_search {
            return (self.entry().fate == Fate::Expanded).then(|| self.until());
        }
        Some(self.mark().closed).filter(|&step| step != NONE)
    }

    /// What has become of it after `step`.
    pub fn fate_at(self, step: u32) -> Fate {
        match self.until() <= step {
            true => self.entry().fate,
            false if self.trace.is_backtracking() => Fate::Expanded,
            false => Fate::Waiting,
        }
    }

    pub fn parent(self) -> Option<Self> {
        self.trace.visit(self.entry().parent)
    }

    /// This visit, its parent, and so on to where the search began.
    pub fn way_back(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |visit| visit.parent())
    }

    pub(super) fn previous(self) -> Option<Self> {
        self.trace.visit(self.entry().previous)
    }

    /// The way to the same node that this one took over from.
    pub fn replaced(self) -> Option<Self> {
        let was_added = (self.id as usize) < self.trace.log.entries.len();
        let is_replaced =
            |before: &Self| self.trace.is_backtracking() || before.entry().fate == Fate::Replaced;
        self.previous().filter(|before| was_added && is_replaced(before))
    }

    /// Whether the tree of its round already has its node.
    pub fn is_repeat(self) -> bool {
        let member = self.parent().unwrap_or(self).id;
        let first =
            self.trace.round(|round| round.first_entry <= member).map_or(0, |round| round.first_entry);
        self.previous().is_some_and(|before| before.id >= first)
    }

    /// Whether it was added for a node that had been expanded, being a cheaper way to it.
    pub fn is_reopened(self) -> bool {
        self.trace.strategy.rules.repeats == Repeats::Reopen && self.is_repeat() && self.replaced().is_none()
    }

    /// The cost so far, or the number of moves in a search that only counts them.
    pub fn g(self) -> f64 {
        let (subject, cost) = (&self.trace.subject, self.entry().cost);
        if self.trace.strategy.counts_moves { subject.moves(cost) } else { subject.value(cost, 0) }
    }

    /// The weighted estimate, for the algorithms that take one.
    pub fn h(self) -> Option<f64> {
        self.trace.strategy.algorithm.is_informed().then(|| self.trace.subject.value(0, self.estimate()))
    }

    /// `g + h`, for the algorithms that go by it.
    pub fn f(self) -> Option<f64> {
        let goes_by_it = self.trace.strategy.algorithm.facts().priority == Some("f");
        goes_by_it.then(|| self.trace.subject.value(self.entry().cost, self.estimate()))
    }

    fn estimate(self) -> u128 {
        self.trace.subject.estimate(self.side(), self.node())
    }

    pub(super) fn rank(self) -> Rank<u128> {
        let Entry { side, node, cost, arrival, .. } = *self.entry();
        self.trace.subject.rank(&self.trace.strategy, side, node, cost, arrival)
    }
}
