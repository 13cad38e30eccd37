//! Saying why an order is wrong where it is, and how a right one goes on from there.

use mazewalk_search::trace::Reason;
use mazewalk_search::{Frontier, NodeId, TieBreak};

use super::Attempt;
use super::choices::Choices;
use super::follow::Outcome;
use super::habits::Listing;
use super::run::{Entry, Run};
use crate::marking::task::Task;
use crate::marking::verdict::{Finding, Priority, Replay};
use crate::marking::walk::Walk;
use crate::reading::ListKind;

/// How far the right order is carried on.
const CONTINUATION_BUDGET: usize = 100_000;

impl Task<'_> {
    pub(super) fn explain(&self, walk: &Walk, attempt: &Attempt) -> (Finding, Replay) {
        let (run, sound) = (&attempt.run, attempt.sound());
        let mut right = walk.nodes[..sound].to_vec();
        let mut frontier = Vec::new();
        if let Outcome::Parts(_, parent) = attempt.outcome {
            frontier = run.waiting().map(|entry| run.entries[entry].node).collect();
            right.extend(self.continuation(run.clone(), parent, &attempt.successors, sound - attempt.listed));
        }
        let finding = self.order_finding(walk, attempt, right.get(sound).copied());
        (finding, Replay { kind: ListKind::Order, theirs: walk.on_board(), sound, right, frontier })
    }

    /// `parent` is being expanded, and `listed` of its `successors` are in the list already.
    fn continuation(
        &self,
        mut run: Run,
        parent: Option<usize>,
        successors: &[Entry],
        listed: usize,
    ) -> Vec<NodeId> {
        let mut nodes = Vec::new();
        if let Some(parent) = parent {
            nodes.extend(successors.iter().filter(|it| run.is_listed(it)).skip(listed).map(|it| it.node));
            run.step(parent, successors);
        }
        let listing = run.habits.listing;
        self.finish(run, &mut Choices::default(), &mut { CONTINUATION_BUDGET }, &mut |taken, added| {
            match listing {
                Listing::WhenTaken => nodes.push(taken.node),
                _ => nodes.extend(added.iter().map(|entry| entry.node)),
            }
        });
        nodes
    }

    fn order_finding(&self, walk: &Walk, attempt: &Attempt, expected: Option<NodeId>) -> Finding {
        let (run, sound) = (&attempt.run, attempt.sound());
        let name = |node| self.name_in(walk, node);
        let before = || self.name_at(walk, sound.saturating_sub(1));
        let (Outcome::Parts(_, parent), Some(expected)) = (&attempt.outcome, expected) else {
            return Finding::RunsOn { node: before() };
        };
        let Some(&given) = walk.nodes.get(sound) else {
            return Finding::StopsEarly { node: before(), next: name(expected) };
        };
        let (at, node) = (sound + 1, self.name_at(walk, sound));
        let waiting = run.waiting_at(given).map(|entry| run.entries[entry]).min_by_key(|entry| entry.rank);
        match (parent, waiting.zip(run.waiting().next())) {
            _ if sound == 0 => Finding::BeginsElsewhere { node, start: name(self.start) },
            _ if !self.is_open(given) => Finding::NoSuchPlace { at, node },
            (&Some(parent), _) => Finding::NotAddedNext {
                at,
                node,
                expected: name(expected),
                parent: name(run.entries[parent].node),
            },
            (None, Some((own, first))) => {
                let first = run.entries[first];
                let priorities = (priority(run, first), priority(run, own));
                Finding::Outranked {
                    at,
                    node,
                    first: name(first.node),
                    reason: reason(run, first, own),
                    priorities,
                }
            }
            _ if run.is_expanded(given) => Finding::TakenAlready { at, node },
            _ => Finding::NotWaiting { at, node, frontier: run.habits.algorithm.facts().frontier },
        }
    }
}

fn priority(run: &Run, entry: Entry) -> Priority {
    let name = run.habits.algorithm.facts().priority.unwrap_or("g");
    Priority {
        name,
        value: run.space.shown(if name == "h" { 0 } else { entry.cost }, run.estimate(entry.node)),
    }
}

fn reason(run: &Run, first: Entry, other: Entry) -> Reason {
    match (run.habits.algorithm.facts().frontier, run.habits.tie_break) {
        (Frontier::Queue, _) => Reason::FrontOfQueue,
        (Frontier::Stack | Frontier::Path, _) => Reason::TopOfStack,
        _ if first.rank.priority != other.rank.priority => Reason::LowestPriority,
        (_, Some(TieBreak::Name)) if first.rank.tie != other.rank.tie => Reason::TieName,
        _ if first.rank.tie != other.rank.tie => Reason::TieLowerEstimate,
        (_, Some(TieBreak::LastIn)) => Reason::TieArrivedLast,
        _ => Reason::TieArrivedFirst,
    }
}
