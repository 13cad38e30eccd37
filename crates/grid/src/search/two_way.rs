//! Bidirectional search. The two ends take turns, one cell each.

use super::moves::GridSearch;
use super::run::{Context, Stored};
use super::{DONE, MORE, Method, Observer, Progress, Side, Workspace};
use crate::{Cell, Heuristic, Result, memory};

pub(super) struct TwoWay<L> {
    turn: Side,
    /// The cheapest whole route seen so far, and the cell where its halves meet.
    meeting: Option<(L, Cell)>,
}

impl<L: Stored> TwoWay<L> {
    pub fn new<O: Observer>(context: &mut Context<O>, search: &mut GridSearch<L>) -> Result<Self> {
        context.begin(Side::Forward, search)?;
        context.begin(Side::Backward, search)?;
        let start = context.plan.start;
        Ok(Self {
            turn: Side::Forward,
            meeting: context.plan.goals.contains(start).then(|| (L::default(), start)),
        })
    }

    /// The first meeting need not be the best. The search goes on until no route through the two frontiers
    /// could be cheaper.
    fn is_settled(&self, heuristic: Heuristic, search: &mut GridSearch<L>) -> bool {
        let (Some(ahead), Some(behind)) =
            (search.next_priority(Side::Forward), search.next_priority(Side::Backward))
        else {
            return true;
        };
        // Without estimates a priority bounds half a route; with them, a whole one.
        let bound = if heuristic == Heuristic::Zero { ahead + behind } else { ahead.max(behind) };
        self.meeting.is_some_and(|(cost, _)| cost <= bound)
    }
}

impl<L: Stored, O: Observer> Method<O> for TwoWay<L> {
    fn step(&mut self, context: &mut Context<O>, workspace: &mut Workspace) -> Progress {
        let search = L::search(workspace);
        let has_begun = context.findings.solution.stats.expanded > 0;
        if has_begun && self.is_settled(context.plan.heuristic, search) {
            if let Some((_, cell)) = self.meeting {
                let mut route = context.moves(Side::Forward).route_to(search, cell)?;
                let rest = context.moves(Side::Backward).walk_back(search, cell)?;
                memory::reserve(&mut route, rest.len())?;
                route.extend(&rest[1..]);
                return context.list(route).and(DONE);
            }
            return DONE;
        }

        let side = self.turn;
        self.turn = side.other();
        let Some(cell) = context.take(side, search)? else { return DONE };
        context.expand(side, search, cell, &mut self.meeting).and(MORE)
    }
}
