//! The searches that advance and retreat along one path.

use mazewalk_search::trace::Action;
use mazewalk_search::{DfsOrder, Mode, Repeats};

use super::Listing;
use super::statement::Statement::*;
use crate::view::step::Deed;

impl Listing<'_> {
    /// Whether the step entered a node from its parent.
    fn went_on(&self) -> bool {
        matches!(self.now.action(), Action::Advance(visit) if visit.parent().is_some())
    }

    fn is_at_start(&self) -> bool {
        self.step.action != Deed::Retreat && !self.went_on()
    }

    /// Backtracking as the textbooks write it.
    pub(super) fn recursion(&mut self) {
        let Self { record, step, method, .. } = *self;
        let (repeats, advanced, is_at_start) =
            (method.rules.repeats, step.action == Deed::Advance, self.is_at_start());
        let is_at_goal = advanced && step.is_goal;
        if self.mode() == Mode::Shortest {
            self.rounds(is_at_start, |listing, depth| listing.line(depth, WalkFromStart, is_at_start));
        } else {
            self.line(0, WalkFromStart, is_at_start);
            self.line(0, ReturnAll, self.has_ended());
        }
        self.line(0, Walk, false);
        self.line(1, if repeats == Repeats::Tree { Extend } else { ExtendAndMark }, advanced);
        match self.mode() {
            Mode::Shortest => self.line(1, ReturnPath, is_at_goal),
            _ => self.record_path(is_at_goal),
        }
        if self.mode() == Mode::AllExits {
            self.line(1, StopAtLastGoal, is_at_goal && step.has_every_goal && !record.is_truncated());
        }
        let guard = match self.mode() {
            Mode::AllPaths => Some(UnlessLastGoal),
            _ => self.has_depth_limit().then_some(IfWithinLimit),
        };
        if let Some(guard) = guard {
            self.line(1, guard, false);
        }
        let depth = 1 + u8::from(guard.is_some());
        let each =
            if method.rules.dfs_order == DfsOrder::First { EachNeighbor } else { EachNeighborLastFirst };
        self.line(depth, each, false);
        self.line(depth + 1, if repeats == Repeats::Tree { WalkOn } else { IfUnmarked }, self.went_on());
        let shorten = if repeats == Repeats::Path { ShortenAndUnmark } else { Shorten };
        self.line(1, shorten, step.action == Deed::Retreat);
    }

    /// IDA*, and the listing of every path that keeps out of dead ends.
    pub(super) fn pruned_recursion(&mut self) {
        let (step, deepens, is_at_start) = (self.step, self.deepens(), self.is_at_start());
        let advanced = step.action == Deed::Advance;
        if deepens {
            self.line(0, Rounds, is_at_start);
        }
        self.line(deepens.into(), WalkFromStart, is_at_start);
        self.line(0, Walk, false);
        self.line(1, Extend, advanced);
        if deepens {
            self.line(1, ReturnPath, advanced && step.is_goal);
        } else {
            self.record_path(advanced && step.is_goal);
        }
        self.line(1, EachOffPath, false);
        if deepens {
            self.line(2, SkipIfNoCheaper, false);
        }
        self.line(2, if deepens { IfWithin } else { IfNoDeadEnd }, self.went_on());
        self.line(1, Shorten, step.action == Deed::Retreat);
    }
}
