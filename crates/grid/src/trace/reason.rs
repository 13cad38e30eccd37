//! Why one cell leaves the frontier before another.

use super::{Moment, Visit};
use crate::TieBreak;
use crate::search::frontier::Discipline;
use mazewalk_base::keywords;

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
    }
}

impl Visit<'_> {
    /// Why this visit is served before `rival`, given that it is.
    pub fn reason_against(self, rival: Self) -> Reason {
        match (self.discipline(), self.rank().zip(rival.rank())) {
            (Discipline::Stack, _) => Reason::TopOfStack,
            (_, None) => Reason::FrontOfQueue,
            (_, Some((own, other))) if own.priority != other.priority => Reason::LowestPriority,
            (_, Some((own, other))) if own.estimate != other.estimate => Reason::TieLowerEstimate,
            (Discipline::Cheapest(TieBreak::LastIn) | Discipline::Nearest(TieBreak::LastIn), _) => {
                Reason::TieArrivedLast
            }
            _ => Reason::TieArrivedFirst,
        }
    }
}

impl<'a> Moment<'a> {
    /// Why this step's cell came next, and the cell that it came just ahead of.
    pub fn reason(self) -> (Reason, Option<Visit<'a>>) {
        let Some(taken) = self.current() else { return (Reason::Alone, None) };
        let rivals =
            self.trace.at(self.step - 1).waiting(taken.side()).filter(|rival| rival.cell() != taken.cell());
        let runner_up = rivals.min_by(|one, other| one.turn_against(*other));
        (runner_up.map_or(Reason::Alone, |rival| taken.reason_against(rival)), runner_up)
    }
}
