//! Why one node leaves the frontier before another.

use mazewalk_base::keywords;

use super::moment::Moment;
use super::visit::Visit;
use crate::algorithm::Frontier;
use crate::options::TieBreak;

keywords! {
    pub enum Reason as "reason" {
        /// Nothing else was waiting.
        Alone = "alone",
        FrontOfQueue = "front-of-queue",
        TopOfStack = "top-of-stack",
        LowestPriority = "lowest-priority",
        /// The priorities tie, and it has the lower estimate.
        TieLowerEstimate = "tie-lower-estimate",
        /// The priorities tie, and it arrived first.
        TieArrivedFirst = "tie-arrived-first",
        /// The priorities tie, and it arrived last.
        TieArrivedLast = "tie-arrived-last",
        /// The priorities tie, and it comes first by name.
        TieName = "tie-name",
    }
}

impl Visit<'_> {
    /// Why this visit is served before `rival`, given that it is.
    pub fn reason_against(self, rival: Self) -> Reason {
        let (strategy, own, other) = (&self.trace.strategy, self.rank(), rival.rank());
        match (strategy.frontier, strategy.rules.tie_break) {
            (Frontier::Stack | Frontier::Path, _) => Reason::TopOfStack,
            (Frontier::Queue, _) => Reason::FrontOfQueue,
            _ if own.priority != other.priority => Reason::LowestPriority,
            (_, TieBreak::Name) if own.tie != other.tie => Reason::TieName,
            _ if own.tie != other.tie => Reason::TieLowerEstimate,
            (_, TieBreak::LastIn) => Reason::TieArrivedLast,
            _ => Reason::TieArrivedFirst,
        }
    }
}

impl<'a> Moment<'a> {
    /// Why this step's entry came next, and the one that it came just ahead of.
    pub fn reason(self) -> (Reason, Option<Visit<'a>>) {
        let Some(taken) = self.current().filter(|_| !self.trace.is_backtracking()) else {
            return (Reason::Alone, None);
        };
        let (strategy, own) = (&self.trace.strategy, taken.rank());
        let mut rivals = self.before().waiting(taken.side()).filter(|rival| rival.id != taken.id);
        let runner_up = match strategy.frontier {
            Frontier::Queue if !strategy.is_tree_search => rivals.next(),
            Frontier::Stack if !strategy.is_tree_search => rivals.last(),
            // Those that were ahead of it have been thrown away.
            _ => rivals
                .map(|rival| (rival.rank(), rival))
                .filter(|(rank, _)| *rank > own)
                .min_by_key(|(rank, _)| *rank)
                .map(|(_, rival)| rival),
        };
        (runner_up.map_or(Reason::Alone, |rival| taken.reason_against(rival)), runner_up)
    }
}
