//! Marking an order of visits. It is right if some run gives it, under any [`habits`] that the scene leaves open.

mod choices;
mod endings;
mod explain;
mod follow;
mod habits;
mod run;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use mazewalk_grid::Heuristic;
use mazewalk_search::{Algorithm, Conventions, GoalTest, Guarantee, Mode, NodeId, Side};

use super::distances::Yardstick;
use super::task::{Stated, Task};
use super::verdict::{Finding, Hint, Reading, Replay, Verdict};
use super::walk::Walk;
use crate::reading::ListKind;
use choices::Choices;
use follow::{Follower, Outcome};
use habits::{Habits, Listing};
use run::{Entry, Run};

/// How many entries are looked at for one list: in all, and in trying again under the same habits.
const BUDGET: usize = 2_000_000;
const RETRY_BUDGET: usize = 20_000;

/// How one run went along the list, and where it stood at the end.
struct Attempt<'a> {
    outcome: Outcome,
    run: Run<'a>,
    heuristic: Option<Heuristic>,
    /// In a list of additions: how many came before the step at fault, and what that step adds.
    listed: usize,
    successors: Vec<Entry>,
}

impl Attempt<'_> {
    fn sound(&self) -> usize {
        match self.outcome {
            Outcome::Fits(_) => usize::MAX,
            Outcome::Parts(sound, _) | Outcome::RunsOn(sound) => sound,
        }
    }
}

#[derive(Default)]
struct Inquiry<'a> {
    /// The correct run that holds the longest.
    best: Option<Attempt<'a>>,
    /// A shortcut that gives the whole list, and misses the best route.
    shortcut: Option<Habits>,
    is_incomplete: bool,
}

impl Inquiry<'_> {
    fn sound(&self) -> usize {
        self.best.as_ref().map_or(0, Attempt::sound)
    }

    fn fits(&self) -> bool {
        self.sound() == usize::MAX
    }
}

impl Task<'_> {
    /// `walks` are one list, under each way of naming cells. A list of additions may begin after the start.
    pub(super) fn mark_order(&self, walks: &[Walk], may_omit_start: bool) -> Verdict {
        if !self.can_be_followed() {
            return self.mark_against_own_order(walks);
        }
        // On a maze, auto stands for any of these. On a graph it takes no estimates.
        let is_any = self.query.algorithm == Algorithm::Auto && self.strategy.algorithm == Algorithm::Astar;
        let algorithms =
            if is_any { vec![Algorithm::Astar, Algorithm::Dijkstra] } else { vec![self.strategy.algorithm] };
        let mut inquiries = Vec::new();
        for (walk, &algorithm) in walks.iter().flat_map(|walk| algorithms.iter().map(move |it| (walk, it))) {
            let has_start = walk.nodes[0] == self.start;
            let inquiry = self.inquire(&walk.nodes, algorithm, self.stated, has_start || may_omit_start);
            let fits = inquiry.fits();
            inquiries.push((walk, inquiry));
            if fits {
                break;
            }
        }
        let is_incomplete = inquiries.iter().any(|(_, inquiry)| inquiry.is_incomplete);
        let open = |walk: &Walk| walk.nodes.iter().filter(|&&node| self.is_open(node)).count();
        let best = inquiries.into_iter().min_by_key(|(walk, it)| {
            Reverse((it.fits(), walk.nodes[0] == self.start, open(walk), it.sound()))
        });
        let Some((walk, Inquiry { best: Some(attempt), shortcut, .. })) = best else {
            return Verdict::new(Finding::TooManyRuns);
        };
        let is_as_added = attempt.run.habits.listing != Listing::WhenTaken;
        let read =
            vec![Reading::Order { count: walk.nodes.len(), is_as_added, heuristic: attempt.heuristic }];
        let verdict = match attempt.outcome {
            Outcome::Fits(_) => right_order(walk),
            _ if is_incomplete => Verdict::new(Finding::TooManyRuns),
            _ => {
                let (finding, replay) = self.explain(walk, &attempt);
                Verdict {
                    hint: self.hint(&walk.nodes, shortcut),
                    replay: Some(replay),
                    ..Verdict::new(finding)
                }
            }
        };
        Verdict { read, coordinates: walk.coordinates, ..verdict }
    }

    /// Whether it is one of the textbook searches from one end, whose steps programs agree on.
    fn can_be_followed(&self) -> bool {
        let strategy = self.strategy;
        strategy.algorithm.facts().takes_conventions
            && !strategy.bidirectional
            && matches!(strategy.mode, Mode::Shortest | Mode::AllExits)
    }

    fn mark_against_own_order(&self, walks: &[Walk]) -> Verdict {
        let own = self.own_order().unwrap_or_default();
        let without_goal = own.split_last().filter(|(last, _)| self.is_goal(**last)).map(|(_, rest)| rest);
        let Some(walk) = walks.iter().find(|walk| walk.nodes == own || Some(&walk.nodes[..]) == without_goal)
        else {
            return Verdict::new(Finding::OrderNotJudged);
        };
        let read = vec![Reading::Order { count: walk.nodes.len(), is_as_added: false, heuristic: None }];
        Verdict { read, coordinates: walk.coordinates, ..right_order(walk) }
    }

    fn inquire(
        &self,
        list: &[NodeId],
        algorithm: Algorithm,
        stated: Stated,
        may_be_added: bool,
    ) -> Inquiry<'_> {
        let lists_twice = BTreeSet::from_iter(list).len() < list.len();
        let mut all = Habits::all(algorithm, stated, Listing::WhenTaken, lists_twice);
        if may_be_added && !algorithm.facts().deepens {
            let listing = if lists_twice { Listing::WheneverAdded } else { Listing::WhenFirstAdded };
            all.extend(Habits::all(algorithm, stated, listing, lists_twice));
        }
        let estimators = &self.estimators[..if algorithm.is_informed() { self.estimators.len() } else { 1 }];
        let (mut inquiry, mut budget, exits) = (
            Inquiry::default(),
            BUDGET,
            (self.strategy.mode == Mode::AllExits).then(|| self.reachable_goals()),
        );
        let first_additions = 1 + self.space().links(Side::Forward, self.start).len();
        for (habits, estimator) in
            all.into_iter().flat_map(|habits| estimators.iter().map(move |it| (habits, it)))
        {
            // A straight-line distance is rounded to the grid's unit.
            let slack = u128::from(self.grid().is_some() && habits.tie_break.is_none());
            let (mut choices, mut floor) = (Choices::default(), None);
            loop {
                let run = Run::new(&*estimator.space, habits, slack);
                let (choices, budget) = (&mut choices, &mut budget);
                let mut follower =
                    Follower { task: self, list, run, choices, budget, exits, at: 0, goals: Vec::new() };
                let Some(outcome) = follower.follow() else {
                    return Inquiry { is_incomplete: true, ..inquiry };
                };
                let mut successors = Vec::new();
                if let Outcome::Parts(_, Some(parent)) = outcome {
                    successors = follower.run.successors(parent);
                    follower.arrange(&mut successors);
                }
                let Follower { run, at: listed, .. } = follower;
                let attempt = Attempt { outcome, run, heuristic: estimator.heuristic, listed, successors };
                match attempt.outcome {
                    Outcome::Fits(goal) if habits.is_risky && !self.is_best(goal, algorithm) => {
                        inquiry.shortcut.get_or_insert(habits);
                    }
                    Outcome::Fits(_) => return Inquiry { best: Some(attempt), ..inquiry },
                    // Nearly any order begins as a list of additions does, which is no reason to explain it as one.
                    _ if habits.listing != Listing::WhenTaken && attempt.sound() <= first_additions => {}
                    _ if habits.is_risky || inquiry.best.is_some() && attempt.sound() <= inquiry.sound() => {}
                    _ => inquiry.best = Some(attempt),
                }
                if !choices.advance() {
                    break;
                }
                if *budget < *floor.get_or_insert(budget.saturating_sub(RETRY_BUDGET)) {
                    inquiry.is_incomplete |= !habits.is_risky;
                    break;
                }
            }
        }
        inquiry
    }

    fn is_best(&self, goal: Option<Entry>, algorithm: Algorithm) -> bool {
        match algorithm.facts().guarantee {
            Guarantee::Cheapest => goal.map(|goal| goal.cost) == self.best(Yardstick::Cost),
            _ => goal.map(|goal| goal.depth.into()) == self.best(Yardstick::Steps),
        }
    }

    /// What would have to be different for a wrong order to be right.
    fn hint(&self, list: &[NodeId], shortcut: Option<Habits>) -> Option<Hint> {
        use Algorithm::{Astar, Bfs, Dfs, Dijkstra, Greedy};
        let (own, stated) = (self.strategy.algorithm, self.stated);
        if let Some(habits) = shortcut.filter(|_| !own.facts().deepens) {
            return Some(if habits.goal_test == GoalTest::Generation {
                Hint::StopsWhenAdded
            } else {
                Hint::NeverImproves
            });
        }
        let fits = |algorithm, stated| self.inquire(list, algorithm, stated, false).fits();
        let eased = [
            (stated.neighbor_order, Stated { neighbor_order: false, ..stated }, Hint::OtherNeighborOrder),
            (stated.tie_break.is_some(), Stated { tie_break: None, ..stated }, Hint::OtherTieBreak),
            (
                !stated.conventions.is_empty(),
                Stated { conventions: Conventions::default(), ..stated },
                Hint::OtherConventions,
            ),
        ];
        if let Some(&(.., hint)) = eased.iter().find(|&&(is_stated, eased, _)| is_stated && fits(own, eased))
        {
            return Some(hint);
        }
        let mut others = [Bfs, Dfs, Dijkstra, Astar, Greedy].into_iter().filter(|&other| other != own);
        // With every estimate zero, as on a graph that gives none, any order at all is greedy's.
        let is_told_apart = |other| other != Greedy || self.space().estimate_at(self.start) > 0;
        others.find(|&other| is_told_apart(other) && fits(other, Stated::default())).map(|algorithm| {
            match (own, algorithm) {
                (Bfs, Dfs) => Hint::StackForQueue,
                _ => Hint::OrderOf { algorithm },
            }
        })
    }
}

fn right_order(walk: &Walk) -> Verdict {
    let (theirs, sound) = (walk.nodes.clone(), walk.nodes.len());
    let replay = Replay { kind: ListKind::Order, right: theirs.clone(), theirs, sound, frontier: Vec::new() };
    Verdict { replay: Some(replay), ..Verdict::new(Finding::RightOrder) }
}
