//! Steering a run along a student's list, for as long as it can be.

use mazewalk_search::{GoalTest, Guarantee, NodeId, Repeats};

use super::choices::Choices;
use super::habits::Listing;
use super::run::{Entry, Run};
use crate::marking::task::Task;

pub enum Outcome {
    /// The run gives the list, and ends by this way to a goal.
    Fits(Option<Entry>),
    /// So many of the list are right. In a list of additions, the entry is the one whose successors were being listed.
    Parts(usize, Option<usize>),
    /// So many are right, and there the search is over.
    RunsOn(usize),
}

pub struct Follower<'a, 'r> {
    pub task: &'a Task<'a>,
    pub list: &'a [NodeId],
    pub run: Run<'r>,
    pub choices: &'a mut Choices,
    /// How many more entries may be looked at.
    pub budget: &'a mut usize,
    /// How many goals a search for every exit reaches.
    pub exits: Option<usize>,
    /// How much of the list has been accounted for.
    pub at: usize,
    /// Each goal taken, with how much of the list had come by then.
    pub goals: Vec<(Entry, usize)>,
}

impl Follower<'_, '_> {
    /// `None` when the budget runs out.
    pub fn follow(&mut self) -> Option<Outcome> {
        let outcome = match self.run.habits.listing {
            Listing::WhenTaken => self.follow_takes()?,
            _ => self.follow_additions()?,
        };
        // A search may go on past its goal only to reach everything, as one for all distances does.
        let stated = self.task.stated.conventions;
        let may_flood = stated.goal_test.is_none() && stated.course.is_none();
        Some(
            match (
                outcome,
                self.goals.first().filter(|&&(_, at)| at < self.list.len() && self.exits.is_none()),
            ) {
                (Outcome::Fits(_), Some(&(goal, _))) if may_flood => Outcome::Fits(Some(goal)),
                (_, Some(&(_, at))) => Outcome::RunsOn(at),
                (outcome, None) => outcome,
            },
        )
    }

    fn successors(&mut self, entry: usize) -> Option<Vec<Entry>> {
        *self.budget = self.budget.checked_sub(1)?;
        Some(self.run.successors(entry))
    }

    fn ends_with_goal(&self, number: usize) -> bool {
        number == 1 || Some(number) == self.exits
    }

    /// How the run can end with nothing more listed: it is over, or the goal that ends it is next.
    fn ending(&self) -> Option<Outcome> {
        if self.run.is_over() {
            return Some(Outcome::Fits(self.goals.first().map(|&(goal, _)| goal)));
        }
        let mut next = self.run.next_entries().map(|entry| self.run.entries[entry]);
        let goal = next.find(|entry| self.task.is_goal(entry.node))?;
        self.ends_with_goal(self.goals.len() + 1).then_some(Outcome::Fits(Some(goal)))
    }

    fn step(&mut self, entry: usize, successors: &[Entry]) {
        let taken = self.run.entries[entry];
        if self.task.is_goal(taken.node) && !self.run.is_expanded(taken.node) {
            self.goals.push((taken, self.at));
        }
        self.run.step(entry, successors);
    }

    /// The goals among an entry's successors, if the search stops on meeting one.
    fn generated_goals(&self, entry: usize, successors: &[Entry]) -> Vec<Entry> {
        let is_tested = self.run.habits.goal_test == GoalTest::Generation
            && self.goals.is_empty()
            && !self.task.is_goal(self.run.entries[entry].node);
        let goals = successors.iter().filter(|next| is_tested && self.task.is_goal(next.node));
        goals.take(if self.run.habits.has_neighbor_order { 1 } else { usize::MAX }).copied().collect()
    }

    fn follow_takes(&mut self) -> Option<Outcome> {
        while let Some(&node) = self.list.get(self.at) {
            self.run.deepen();
            if self.run.is_over() {
                return Some(Outcome::RunsOn(self.at));
            }
            let mut ways: Vec<_> =
                self.run.waiting_at(node).filter(|&way| self.run.may_be_next(way)).collect();
            // Ways that tie differ in what follows only through their ancestors or their cost.
            if self.run.habits.repeats != Repeats::Path {
                ways.dedup_by_key(|way| self.run.entries[*way].cost);
            }
            let Some(&entry) = self.choices.pick(&ways) else { return Some(Outcome::Parts(self.at, None)) };
            let successors = self.successors(entry)?;
            self.at += 1;
            let met = self.generated_goals(entry, &successors);
            if !met.is_empty() {
                let rest = &self.list[self.at..];
                let goal = met
                    .into_iter()
                    .filter(|goal| rest.is_empty() || rest == [goal.node])
                    .min_by_key(|it| it.cost);
                return Some(goal.map_or(Outcome::RunsOn(self.at), |goal| Outcome::Fits(Some(goal))));
            }
            self.step(entry, &successors);
        }
        Some(match self.goals.last() {
            Some(&(goal, at)) if at == self.at && self.ends_with_goal(self.goals.len()) => {
                Outcome::Fits(Some(goal))
            }
            _ => self.ending().unwrap_or(Outcome::Parts(self.at, None)),
        })
    }

    fn follow_additions(&mut self) -> Option<Outcome> {
        self.at = usize::from(self.list[0] == self.task.start);
        let (habits, strategy) = (self.run.habits, self.task.strategy);
        // Where nothing that is added can overtake a tie, the order in which ties are taken changes nothing.
        let is_monotone =
            habits.algorithm.facts().guarantee == Guarantee::Cheapest && strategy.risk.is_none();
        let is_listed_once = habits.listing == Listing::WhenFirstAdded;
        loop {
            if let Some(ending) = self.ending().filter(|_| self.at == self.list.len()) {
                return Some(ending);
            }
            if self.run.is_over() {
                return Some(Outcome::RunsOn(self.at));
            }
            let (mut options, mut nearest) = (Vec::new(), None);
            for entry in Vec::from_iter(self.run.next_entries()) {
                let mut successors = self.successors(entry)?;
                let (matched, missing) = self.arrange(&mut successors);
                let is_at_end = self.at + matched == self.list.len();
                if let Some(goal) = self.last_addition(entry, &successors, matched).filter(|_| is_at_end) {
                    return Some(Outcome::Fits(Some(goal)));
                }
                let is_goal = self.task.is_goal(self.run.entries[entry].node);
                let lacks_only_goal = is_at_end && matches!(missing[..], [last] if self.task.is_goal(last));
                if !self.generated_goals(entry, &successors).is_empty()
                    || !missing.is_empty() && !lacks_only_goal
                {
                    nearest = nearest.max(Some((matched, entry)));
                    continue;
                }
                let is_silent = matched == 0 && !is_goal;
                options.push(((is_goal, matched), entry, successors));
                if is_silent
                    && is_listed_once
                    && (is_monotone || habits.algorithm.facts().priority == Some("h"))
                {
                    options.drain(..options.len() - 1);
                    break;
                }
            }
            options.sort_by_key(|&(preference, ..)| preference);
            if is_monotone && is_listed_once {
                options.truncate(1);
            }
            let Some(((_, matched), entry, successors)) = self.choices.pick(&options) else {
                let (matched, entry) = nearest.unzip();
                return Some(Outcome::Parts(self.at + matched.unwrap_or(0), entry));
            };
            self.step(*entry, successors);
            self.at += matched;
        }
    }

    /// Brings the successors that the list goes on with to the front, in its order. Returns how many those are, and
    /// the others that it should have.
    pub fn arrange(&self, successors: &mut [Entry]) -> (usize, Vec<NodeId>) {
        let (run, rest) = (&self.run, &self.list[self.at..]);
        let places: Vec<_> =
            (0..successors.len()).filter(|&place| run.is_listed(&successors[place])).collect();
        let mut matched = 0;
        while let Some(&node) = rest.get(matched) {
            let open =
                places[matched..].iter().take(if run.habits.has_neighbor_order { 1 } else { usize::MAX });
            let Some(place) = open.copied().find(|&place| successors[place].node == node) else { break };
            successors.swap(places[matched], place);
            matched += 1;
        }
        (matched, places[matched..].iter().map(|&place| successors[place].node).collect())
    }

    /// The goal that stops the search when `matched` of the successors have been listed, with or without it.
    fn last_addition(&self, entry: usize, successors: &[Entry], matched: usize) -> Option<Entry> {
        let goal = *self.generated_goals(entry, successors).iter().min_by_key(|goal| goal.cost)?;
        let listed = successors.iter().filter(|next| self.run.is_listed(next));
        let before_goal = listed.take_while(|next| next.node != goal.node).count();
        (!self.run.habits.has_neighbor_order || matched >= before_goal).then_some(goal)
    }
}
