//! The searches that follow a course's conventions to the letter.

use mazewalk_search::{DfsOrder, Frontier, GoalTest, Repeats, Rules};

use super::Listing;
use super::statement::Statement::*;
use crate::view::step::Deed;

impl Listing<'_> {
    pub(super) fn tree_search(&mut self) {
        let Self { record, step, method, .. } = *self;
        let is_beginning = step.action == Deed::Begin || step.is_new_round && self.now.step > 1;
        let took = step.action == Deed::Take;
        self.rounds(is_beginning, |listing, depth| {
            listing.line(depth, Begin, is_beginning);
            listing.line(depth, Loop, false);
            listing.take(depth + 1);
            if method.rules.repeats == Repeats::Skip {
                listing.line(depth + 1, DiscardIfTaken, !step.discarded.is_empty());
            }
            // Where goals are tested as they are generated, the only one that can be taken is the start.
            if method.rules.goal_test == GoalTest::Expansion || record.is_goal(record.start()) {
                listing.line(depth + 1, ReturnPath, took && step.is_goal);
            }
            if listing.has_depth_limit() {
                listing.line(depth + 1, SkipAtLimit, took && step.is_at_limit && !step.is_goal);
            }
            listing.successors(depth + 1);
        });
    }

    fn successors(&mut self, depth: u8) {
        let Self { step, method, .. } = *self;
        let Rules { repeats, goal_test, dfs_order, requeues_replaced, .. } = method.rules;
        let has_arrived = goal_test == GoalTest::Generation && step.is_expanded && self.now.paths_found() > 0;
        let has_added = step.is_expanded && !step.offered.is_empty();
        let test = match repeats {
            Repeats::Drop => Some(IfUnseen),
            Repeats::Replace => Some(IfWaitingAndCheaper),
            Repeats::Reopen => Some(IfCheaper),
            Repeats::Skip => Some(IfNotTaken),
            Repeats::Path => Some(IfOffPath),
            Repeats::Tree => None,
        };
        self.line(depth, EachNeighbor, step.is_expanded);
        if let Some(test) = test {
            self.line(depth + 1, test, step.is_expanded);
        }
        let inner = depth + 1 + u8::from(test.is_some());
        if goal_test == GoalTest::Generation {
            self.line(inner, ReturnIfNextIsGoal, has_arrived);
        }
        if matches!(repeats, Repeats::Skip | Repeats::Path | Repeats::Tree) {
            self.line(inner, AddWithPath, has_added);
        } else {
            if !method.counts_moves {
                self.line(inner, SetCost, has_added);
            }
            // A reopened node gets a new parent, but what was found through it keeps the old path.
            self.line(inner, if repeats == Repeats::Reopen { SetPath } else { SetParent }, has_added);
            let add = match repeats {
                Repeats::Drop => Add,
                _ if requeues_replaced => AddAfresh,
                _ => AddUnlessWaiting,
            };
            self.line(inner, add, has_added);
        }
        if method.frontier == Frontier::Stack && dfs_order == DfsOrder::First {
            self.line(depth, FirstOnTop, has_added && !has_arrived);
        }
    }
}
