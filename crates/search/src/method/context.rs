use std::ops::ControlFlow;

use mazewalk_base::{Result, memory};
use num_bigint::BigUint;

use crate::best_first::BestFirst;
use crate::observer::{Event, Fate, Observer, Way};
use crate::options::{Mode, Strategy};
use crate::problem::Problem;
use crate::space::{MAX_NODES, Side, Space, Successor};

/// Listing stops once the paths returned hold this many nodes.
pub const MAX_LISTED_NODES: usize = 10_000_000;

/// `Break` once the search is over.
pub(crate) type Progress = Result<ControlFlow<()>>;
pub(super) const MORE: Progress = Ok(ControlFlow::Continue(()));
pub(super) const DONE: Progress = Ok(ControlFlow::Break(()));

pub(crate) trait Method<S: Space> {
    fn begin<O: Observer>(&mut self, _context: &mut Context<S, O>) -> Progress {
        MORE
    }

    /// Does a small, bounded amount of work.
    fn step<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress;
}

/// How much work a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// How many nodes left the frontier.
    pub expanded: u64,
    /// The most that the frontier held at once.
    pub max_frontier: u32,
}

/// What a run has found so far.
pub struct Findings<S: Space> {
    pub paths: Vec<S::Path>,
    /// The mode has more paths than were listed.
    pub truncated: bool,
    pub stats: Stats,
    /// If asked for: the nodes in the order they left the frontier.
    pub order: Option<Vec<S::Node>>,
    /// If asked for: the number of shortest paths.
    pub count: Option<BigUint>,
    pub(crate) listed_nodes: usize,
}

impl<S: Space> Findings<S> {
    pub(crate) fn new(strategy: &Strategy) -> Self {
        Self {
            paths: Vec::new(),
            truncated: false,
            stats: Stats::default(),
            order: strategy.record_order.then(Vec::new),
            count: (strategy.counts_paths && strategy.mode == Mode::AllShortest).then_some(BigUint::ZERO),
            listed_nodes: 0,
        }
    }
}

/// What a method works on and reports to.
pub(crate) struct Context<'a, S: Space, O> {
    pub space: &'a S,
    pub strategy: &'a Strategy,
    pub search: &'a mut BestFirst<S::Cost, S::Edge>,
    pub findings: &'a mut Findings<S>,
    pub observer: &'a mut O,
}

impl<S: Space, O: Observer> Context<'_, S, O> {
    /// Seeds one end of a best-first search. The forward one comes first, and forgets the last search.
    pub fn seed(&mut self, side: Side) -> Progress {
        if side == Side::Forward {
            self.search.restart(self.space.node_count(), self.strategy)?;
        }
        self.search.seed(self.space, side, self.observer)?;
        self.note_frontier(self.search.waiting);
        MORE
    }

    #[inline(always)]
    pub fn pop(&mut self, side: Side) -> Result<Option<S::Node>> {
        let Some(id) = self.search.pop(side) else { return Ok(None) };
        let node = self.space.node(id);
        self.note_expanded(node)?;
        self.observer.observe(Event::Pop(side, id))?;
        Ok(Some(node))
    }

    #[inline(always)]
    pub fn expand(&mut self, side: Side, node: S::Node) -> Progress {
        self.search.expand(self.space, side, node, self.observer)?;
        self.note_frontier(self.search.waiting);
        MORE
    }

    /// Reports that the path of a backtracking search has grown to `length` nodes.
    #[inline]
    pub fn advance(
        &mut self,
        node: S::Node,
        edge: Option<S::Edge>,
        cost: S::Cost,
        length: usize,
    ) -> Result<()> {
        self.note_expanded(node)?;
        self.note_frontier(length as u32);
        self.observer.observe(Event::Advance(Way::new(self.space, Side::Forward, node, edge, cost)))
    }

    /// Reports that a successor, at this cost so far, was turned down.
    #[inline]
    pub fn prune(&mut self, next: &Successor<S>, cost: S::Cost, why: Fate) -> Result<()> {
        self.observer
            .observe(Event::Prune(Way::new(self.space, Side::Forward, next.node, Some(next.edge), cost), why))
    }

    #[inline]
    pub fn note_frontier(&mut self, size: u32) {
        let stats = &mut self.findings.stats;
        stats.max_frontier = stats.max_frontier.max(size);
    }

    #[inline]
    pub fn note_expanded(&mut self, node: S::Node) -> Result<()> {
        self.findings.stats.expanded += 1;
        match &mut self.findings.order {
            Some(order) if order.len() == MAX_NODES => Err(Problem::OrderTooLong.into()),
            Some(order) => memory::push(order, node),
            None => Ok(()),
        }
    }

    /// Lists a path or, if the list is full, marks it truncated and ends the search.
    pub fn list(&mut self, nodes: Vec<S::Node>, edges: impl Iterator<Item = S::Edge>) -> Progress {
        let findings = &mut *self.findings;
        if findings.paths.len() >= self.strategy.max_paths || findings.listed_nodes >= MAX_LISTED_NODES {
            findings.truncated = true;
            return DONE;
        }
        findings.listed_nodes += nodes.len();
        memory::push(&mut findings.paths, self.space.path(nodes, edges)?)?;
        self.observer.observe(Event::Found).and(MORE)
    }
}
