//! Depth-first search as the recursion of the textbooks: one path, which advances into every node that is not marked
//! and steps back out of every dead end.

use mazewalk_base::{Result, memory};

use super::budget::RepeatBudget;
use super::context::{Context, DONE, MORE, Method, Progress};
use super::path_stack::PathStack;
use crate::cost::Cost;
use crate::observer::{Event, Fate, Observer};
use crate::options::{Mode, Repeats, Strategy};
use crate::space::{Side, Space};

pub(crate) struct Backtracking<S: Space> {
    path: PathStack<S, ()>,
    /// A node is marked while this holds the number of the round, so a new round has nothing to clear.
    marked_in: Vec<u32>,
    /// From 1.
    round: u32,
    depth_limit: Option<u32>,
    has_reached_limit: bool,
    /// The goals still to be found or, when listing all paths, those that are not on the path.
    goals_ahead: usize,
    budget: RepeatBudget,
}

impl<S: Space> Backtracking<S> {
    pub fn new(space: &S, strategy: &Strategy) -> Result<Self> {
        Ok(Self {
            path: PathStack::new(),
            marked_in: memory::filled(space.node_count(), 0)?,
            round: 0,
            depth_limit: strategy.rules.depth_limit,
            has_reached_limit: false,
            goals_ahead: if strategy.mode == Mode::Shortest { 1 } else { space.goals().len() },
            budget: RepeatBudget::new(space.node_count())?,
        })
    }

    fn begin_round<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        if context.strategy.algorithm.facts().deepens {
            (self.depth_limit, self.has_reached_limit) = (Some(self.round), false);
            context.observer.observe(Event::Round(self.round.into()))?;
        }
        self.round += 1;
        self.enter(context, context.space.start(), None)
    }

    fn enter<O: Observer>(
        &mut self,
        context: &mut Context<S, O>,
        node: S::Node,
        edge: Option<S::Edge>,
    ) -> Progress {
        let Context { space, strategy, .. } = *context;
        let (depth, is_goal) = (self.path.len() as u32, space.is_goal(node));
        self.goals_ahead -= usize::from(is_goal);
        let (is_at_limit, is_last_goal) = (Some(depth) == self.depth_limit, is_goal && self.goals_ahead == 0);
        let onward = if is_at_limit || is_last_goal {
            S::Slots::default()
        } else {
            space.slots(Side::Forward, node, edge)
        };
        self.has_reached_limit |= is_at_limit;
        self.budget.take(space.id(node), onward.len())?;
        if strategy.rules.repeats != Repeats::Tree {
            self.marked_in[space.id(node) as usize] = self.round;
        }
        self.path.push(node, edge, onward, ())?;
        context.advance(node, edge, space.unit().times(depth), self.path.len())?;
        let is_full = is_goal && self.path.list(context)?.is_break();
        if is_full || is_last_goal && strategy.mode != Mode::AllPaths { DONE } else { MORE }
    }
}

impl<S: Space> Method<S> for Backtracking<S> {
    fn step<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        let Context { space, strategy, .. } = *context;
        let (unmarks, depth) = (strategy.rules.repeats == Repeats::Path, self.path.len() as u32);
        let Some(top) = self.path.top() else {
            let goes_on = self.round == 0 || strategy.algorithm.facts().deepens && self.has_reached_limit;
            return if goes_on { self.begin_round(context) } else { DONE };
        };
        while let Some(next) = top.next_successor(space, strategy) {
            if self.marked_in[space.id(next.node) as usize] != self.round {
                return self.enter(context, next.node, Some(next.edge));
            }
            context.prune(
                &next,
                space.unit().times(depth),
                if unmarks { Fate::Cycle } else { Fate::Repeated },
            )?;
        }
        if unmarks {
            self.marked_in[space.id(top.node) as usize] = 0;
            self.goals_ahead += usize::from(space.is_goal(top.node));
        }
        self.path.pop();
        context.observer.observe(Event::Retreat).and(MORE)
    }
}
