//! The searches that keep one record a node.

use mazewalk_search::{Frontier, Mode, Side};

use super::Listing;
use super::statement::Statement::*;
use crate::view::step::Deed;

impl Listing<'_> {
    pub(super) fn one_way(&mut self) {
        let Self { record, now, step, method, .. } = *self;
        let took = step.action == Deed::Take;
        let (is_at_goal, has_ended) = (took && step.is_goal, took && step.is_last);
        let stopped_at_last_goal = has_ended && step.has_every_goal;
        self.line(0, Begin, step.action == Deed::Begin);
        self.line(0, Loop, false);
        if self.mode() == Mode::AllShortest {
            let stopped_early = has_ended && !now.frontier(Side::Forward).is_empty();
            self.line(1, StopPastTies, stopped_early && (method.has_estimates || !stopped_at_last_goal));
        }
        self.take(1);
        let ending = match self.mode() {
            Mode::AllExits => {
                self.record_path(is_at_goal);
                self.line(1, StopAtLastGoal, stopped_at_last_goal && !record.is_truncated());
                ReturnAll
            }
            Mode::AllShortest => {
                self.line(1, NoteGoal, is_at_goal);
                // With an estimate, cells of other tied paths can still be waiting after the last goal.
                if !method.has_estimates {
                    self.line(1, StopAtLastGoal, stopped_at_last_goal);
                }
                ListTies
            }
            _ => {
                self.line(1, ReturnPath, is_at_goal);
                NoRoute
            }
        };
        self.expand();
        self.line(0, ending, has_ended && !(is_at_goal && matches!(ending, NoRoute)));
    }

    pub(super) fn both_ends(&mut self) {
        self.line(0, BeginBothEnds, self.step.action == Deed::Begin);
        self.line(0, LoopBothEnds, false);
        self.take(1);
        self.expand();
        self.line(3, Meet, false);
        self.line(0, ReturnMeeting, self.step.is_last);
    }

    fn expand(&mut self) {
        let Self { record, step, method, .. } = *self;
        let each = match method.frontier {
            _ if method.is_bidirectional => EachNeighborNotTaken,
            _ if self.mode() == Mode::AllShortest => EachNeighborUnlessGoal,
            _ if method.algorithm.facts().jumps => EachJump,
            Frontier::Stack => EachNeighborLastFirst,
            _ => EachNeighbor,
        };
        let test = match method.frontier {
            Frontier::Queue => IfUnseen,
            Frontier::Stack => IfNotTaken,
            // A cell once taken stays so. Only a search with no guarantee can find a cheaper way to one.
            _ if record.strategy().risk.is_some() => IfWaitingAndCheaper,
            _ => IfCheaper,
        };
        let has_offered = step.is_expanded && !step.offered.is_empty();
        self.line(1, each, step.is_expanded);
        self.line(2, test, step.is_expanded);
        if method.frontier == Frontier::PriorityQueue {
            self.line(3, SetCost, has_offered);
        }
        self.line(3, SetParent, has_offered);
        self.line(3, Add, has_offered);
    }
}
