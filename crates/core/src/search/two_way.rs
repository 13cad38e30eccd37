//! Bidirectional search. The two ends take turns, one cell each.
//!
//! A cell that one end has taken is finished for the other too: the best route through it is already known.

use super::moves::GridSearch;
use super::run::{Context, Stored};
use super::{DONE, Event, MORE, Method, Observer, Progress, Side, Workspace};
use crate::{Cell, Heuristic, Result, memory};

pub(super) struct TwoWay<L> {
    turn: Side,
    /// The cheapest whole route seen so far, and the cell where its halves meet.
    meeting: Option<(L, Cell)>,
}

impl<L: Stored> TwoWay<L> {
    pub fn new<O: Observer>(
        context: &mut Context<O>,
        forward: &mut GridSearch<L>,
        backward: &mut GridSearch<L>,
    ) -> Result<Self> {
        context.begin(Side::Forward, forward)?;
        context.begin(Side::Backward, backward)?;
        context.note_frontier(forward.waiting + backward.waiting);
        let start = context.plan.start;
        Ok(Self {
            turn: Side::Forward,
            meeting: context.plan.goals.contains(start).then(|| (L::default(), start)),
        })
    }

    /// The first meeting need not be the best. The search goes on until no route through the two frontiers
    /// could be cheaper.
    fn is_settled(
        &self,
        heuristic: Heuristic,
        forward: &mut GridSearch<L>,
        backward: &mut GridSearch<L>,
    ) -> bool {
        let (Some(ahead), Some(behind)) = (forward.next_priority(), backward.next_priority()) else {
            return true;
        };
        // Without estimates a priority bounds half a route; with them, a whole one.
        let bound = if heuristic == Heuristic::Zero { ahead + behind } else { ahead.max(behind) };
        self.meeting.is_some_and(|(cost, _)| cost <= bound)
    }
}

impl<L: Stored, O: Observer> Method<O> for TwoWay<L> {
    fn step(&mut self, context: &mut Context<O>, workspace: &mut Workspace) -> Progress {
        let [forward, backward] = L::searches(workspace);
        let has_begun = context.findings.solution.stats.expanded > 0;
        if has_begun && self.is_settled(context.plan.heuristic, forward, backward) {
            if let Some((_, cell)) = self.meeting {
                let mut route = context.moves(Side::Forward).route_to(forward, cell)?;
                let rest = context.moves(Side::Backward).walk_back(backward, cell)?;
                memory::reserve(&mut route, rest.len())?;
                route.extend(&rest[1..]);
                return context.list(route).and(DONE);
            }
            return DONE;
        }

        let side = self.turn;
        let (search, other);
        (search, other, self.turn) = match side {
            Side::Forward => (forward, backward, Side::Backward),
            Side::Backward => (backward, forward, Side::Forward),
        };
        let Some(cell) = context.take(side, search)? else { return DONE };
        let grid = context.grid;
        other.withdraw(grid.index(cell));
        let is_unfinished = |next| other.visits.settled(grid.index(next)).is_none();
        search.expand_where(&context.moves(side), cell, is_unfinished, |next, cost| {
            if let Some(rest) = other.visits.get(grid.index(next))
                && self.meeting.is_none_or(|(best, _)| cost + rest.cost_so_far < best)
            {
                self.meeting = Some((cost + rest.cost_so_far, next));
            }
            context.observer.observe(Event::Offer(side, next, cost.into()))
        })?;
        context.note_frontier(search.waiting + other.waiting);
        MORE
    }
}
