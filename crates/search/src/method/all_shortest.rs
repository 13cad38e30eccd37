//! Every path that ties for cheapest: settle the distances, sweep back from the nearest goals over the edges that keep
//! to them, then walk those edges. No edge may be free.

use std::collections::BinaryHeap;

use mazewalk_base::memory;
use num_bigint::BigUint;

use super::context::{Context, DONE, MORE, Method, Progress};
use super::path_stack::PathStack;
use crate::cost::Cost;
use crate::observer::Observer;
use crate::space::{NodeId, Side, Space};

pub(crate) struct AllShortest<S: Space> {
    phase: Phase,
    /// The cost of the nearest goal.
    best: Option<S::Cost>,
    /// Nodes on a cheapest path, farthest first, each with ways from it to a goal. A node has an entry for each edge
    /// out of it. The numbers stay zero, and so take no memory, unless the paths are being counted.
    sweep: BinaryHeap<(S::Cost, NodeId, BigUint)>,
    is_on_cheapest: Vec<bool>,
    /// Each node with its cost so far.
    path: PathStack<S, S::Cost>,
}

enum Phase {
    Settle,
    Sweep,
    Walk,
}

impl<S: Space> AllShortest<S> {
    pub fn new() -> Self {
        Self {
            phase: Phase::Settle,
            best: None,
            sweep: BinaryHeap::new(),
            is_on_cheapest: Vec::new(),
            path: PathStack::new(),
        }
    }

    fn settle<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        let Context { space, strategy, .. } = *context;
        // With an estimate, nodes of other tied paths can still be waiting after the last goal has left.
        let has_every_goal = !strategy.has_estimates && self.sweep.len() == space.goals().len();
        let next = context.search.next_priority(Side::Forward);
        // An estimate may have been through a double, which may have rounded it up.
        let may_tie = |best: u128| next.is_some_and(|next| next.to_bits() <= best + 1 + (best >> 50));
        if self.best.is_some_and(|best| has_every_goal || !may_tie(best.to_bits())) {
            self.is_on_cheapest = memory::filled(space.node_count(), false)?;
            self.phase = Phase::Sweep;
            return MORE;
        }
        let Some(node) = context.pop(Side::Forward)? else { return DONE };
        if space.is_goal(node) && (self.best.is_none() || self.best == next) {
            self.best = next;
            let ways = BigUint::from(context.findings.count.is_some());
            memory::check(self.sweep.try_reserve(1))?;
            self.sweep.push((next.unwrap_or_default(), space.id(node), ways));
            return MORE;
        }
        context.expand(Side::Forward, node)
    }

    fn sweep<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        let Context { space, strategy, .. } = *context;
        let Some((distance, id, mut ways)) = self.sweep.pop() else { return DONE };
        while self.sweep.peek().is_some_and(|&(_, next, _)| next == id) {
            ways += self.sweep.pop().map(|(.., more)| more).unwrap_or_default();
        }
        self.is_on_cheapest[id as usize] = true;
        let node = space.node(id);
        if id == space.id(space.start()) {
            context.findings.count = context.findings.count.is_some().then_some(ways);
            self.phase = Phase::Walk;
            return self.enter(context, node, None, distance);
        }
        for slot in space.slots(Side::Backward, node, None) {
            if let Some(before) = strategy.successor(space, Side::Backward, node, slot)
                && let Some(cost) = context.search.settled(Side::Forward, space.id(before.node))
                && cost + before.cost == distance
            {
                memory::check(self.sweep.try_reserve(1))?;
                self.sweep.push((cost, space.id(before.node), ways.clone()));
            }
        }
        MORE
    }

    fn walk<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        let Context { space, strategy, .. } = *context;
        let Some(top) = self.path.top() else { return DONE };
        while let Some(next) = top.next_successor(space, strategy) {
            let (id, cost) = (space.id(next.node), top.note + next.cost);
            if self.is_on_cheapest[id as usize] && context.search.settled(Side::Forward, id) == Some(cost) {
                return self.enter(context, next.node, Some(next.edge), cost);
            }
        }
        self.path.pop();
        MORE
    }

    fn enter<O: Observer>(
        &mut self,
        context: &mut Context<S, O>,
        node: S::Node,
        edge: Option<S::Edge>,
        cost: S::Cost,
    ) -> Progress {
        let has_arrived = Some(cost) == self.best;
        let onward =
            if has_arrived { S::Slots::default() } else { context.space.slots(Side::Forward, node, None) };
        self.path.push(node, edge, onward, cost)?;
        if has_arrived { self.path.list(context) } else { MORE }
    }
}

impl<S: Space> Method<S> for AllShortest<S> {
    fn begin<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        context.seed(Side::Forward)
    }

    fn step<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        match self.phase {
            Phase::Settle => self.settle(context),
            Phase::Sweep => self.sweep(context),
            Phase::Walk => self.walk(context),
        }
    }
}
