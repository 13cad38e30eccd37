//! How the scene's search can end, where it does not promise the best route.

use mazewalk_search::{GoalTest, Repeats};

use super::choices::Choices;
use super::habits::{Habits, Listing};
use super::run::{Entry, Run};
use crate::marking::distances::Yardstick;
use crate::marking::task::Task;

/// How many steps, over all runs, are taken before any ending is held to be possible.
const ENDINGS_BUDGET: usize = 50_000;

impl Task<'_> {
    /// Whether a run that is misled by its estimates or its conventions ends on a route with such a total.
    pub(in crate::marking) fn may_end_with(&self, yardstick: Yardstick, fits: &dyn Fn(u128) -> bool) -> bool {
        let total = |goal: Entry| if yardstick == Yardstick::Cost { goal.cost } else { goal.depth.into() };
        let is_misled = self.strategy.risk.is_some_and(|risk| risk != mazewalk_search::Risk::UnequalMoves);
        is_misled
            && (!self.can_be_followed() || self.may_end(&|goal| goal.is_some_and(|goal| fits(total(goal)))))
    }

    /// Whether a depth limit can hide every route.
    pub(in crate::marking) fn may_find_nothing(&self) -> bool {
        self.stated.conventions.depth_limit.is_some() && self.may_end(&|goal| goal.is_none())
    }

    fn may_end(&self, is_wanted: &dyn Fn(Option<Entry>) -> bool) -> bool {
        let mut budget = ENDINGS_BUDGET;
        let all = Habits::all(self.strategy.algorithm, self.stated, Listing::WhenTaken, true);
        // A tree search may never end, and ends as one that reopens does.
        let is_tried = |it: &Habits| {
            !it.is_risky && (it.repeats != Repeats::Tree || self.stated.conventions.repeats.is_some())
        };
        for (estimator, habits) in
            self.estimators.iter().flat_map(|it| all.iter().map(move |&habits| (it, habits)))
        {
            let mut choices = Choices::default();
            while is_tried(&habits) {
                let run = Run::new(&*estimator.space, habits, 0);
                if self.finish(run, &mut choices, &mut budget, &mut |_, _| {}).is_none_or(is_wanted) {
                    return true;
                }
                if !choices.advance() {
                    break;
                }
            }
        }
        false
    }

    /// Carries a run on to its goal, if any, and tells `list` of each entry taken and its successors. `None` when the
    /// budget runs out.
    pub(super) fn finish(
        &self,
        mut run: Run,
        choices: &mut Choices,
        budget: &mut usize,
        list: &mut dyn FnMut(Entry, Vec<Entry>),
    ) -> Option<Option<Entry>> {
        while !run.is_over() {
            run.deepen();
            let next: Vec<_> = run.next_entries().collect();
            *budget = budget.checked_sub(next.len())?;
            let entry = *choices.pick(&next)?;
            let taken = run.entries[entry];
            if self.is_goal(taken.node) {
                list(taken, Vec::new());
                return Some(Some(taken));
            }
            let successors = run.successors(entry);
            list(taken, successors.iter().filter(|next| run.is_listed(next)).copied().collect());
            let goals: Vec<_> = successors.iter().filter(|next| self.is_goal(next.node)).collect();
            if let Some(&&goal) =
                choices.pick(if run.habits.goal_test == GoalTest::Generation { &goals } else { &[] })
            {
                return Some(Some(goal));
            }
            run.step(entry, &successors);
        }
        Some(None)
    }
}
