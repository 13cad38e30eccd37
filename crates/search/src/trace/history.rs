use mazewalk_base::Error;

use super::log::{Log, NONE, Round};
use super::subject::Subject;
use crate::algorithm::Frontier;
use crate::options::Strategy;
use crate::space::{NodeId, Space};

pub(super) const BLOCK: usize = 64;

/// A finished search, with every step of it.
pub struct Trace {
    pub(super) log: Log,
    pub(super) subject: Box<dyn Subject>,
    pub(super) strategy: Strategy,
    /// For each block of entries, the last step at which any of them is waiting. Finding a frontier skips the rest.
    pub(super) block_ends: Vec<u32>,
}

impl Trace {
    /// `log` has watched `strategy` run on `space`.
    pub fn new(mut log: Log, space: impl Space + 'static, strategy: Strategy) -> Self {
        // What was thrown away after the last step is gone by the end.
        let last = log.steps.len() as u32;
        if strategy.is_tree_search {
            log.until.iter_mut().filter(|until| **until != NONE).for_each(|until| *until = last.min(*until));
        }
        let block_ends = log.until.chunks(BLOCK).map(|ends| ends.iter().copied().fold(0, u32::max)).collect();
        Self { log, subject: Box::new(space), strategy, block_ends }
    }

    /// What ran: the algorithm, the mode, the conventions, and whether it can miss the cheapest path.
    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    pub fn step_count(&self) -> u32 {
        self.log.steps.len() as u32
    }

    /// The step at which each path was found.
    pub fn found_at(&self) -> &[u32] {
        &self.log.found
    }

    /// Whether the search ran on, unrecorded, past the last step.
    pub fn is_cut_short(&self) -> bool {
        self.log.is_cut_short
    }

    /// Why the search was stopped before it had an answer. The steps are the first that it made.
    pub fn stopped(&self) -> Option<&Error> {
        self.log.stopped.as_ref()
    }

    /// Whether a step is an advance or a retreat, there being no frontier.
    pub fn is_backtracking(&self) -> bool {
        self.strategy.frontier == Frontier::Path
    }

    pub fn start(&self) -> NodeId {
        self.subject.start()
    }

    pub fn is_goal(&self, node: NodeId) -> bool {
        self.subject.is_goal(node)
    }

    /// The last round of which `has_begun` is true.
    pub(super) fn round(&self, has_begun: impl Fn(&Round) -> bool) -> Option<Round> {
        self.log.rounds[..self.log.rounds.partition_point(has_begun)].last().copied()
    }
}
