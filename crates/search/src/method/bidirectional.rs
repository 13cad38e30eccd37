//! Bidirectional search. The two ends take turns, one node each.

use mazewalk_base::memory;

use super::context::{Context, DONE, Method, Progress};
use crate::observer::Observer;
use crate::space::{Side, Space};

pub(crate) struct Bidirectional {
    turn: Side,
}

impl Bidirectional {
    pub fn new() -> Self {
        Self { turn: Side::Forward }
    }
}

impl<S: Space> Method<S> for Bidirectional {
    fn begin<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        let (space, progress) =
            (context.space, context.seed(Side::Forward).and_then(|_| context.seed(Side::Backward)));
        context.search.meeting =
            space.is_goal(space.start()).then(|| (S::Cost::default(), space.id(space.start())));
        progress
    }

    fn step<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        if context.findings.stats.expanded > 0 && is_settled(context) {
            return list_meeting(context);
        }
        let side = self.turn;
        self.turn = side.other();
        let Some(node) = context.pop(side)? else { return DONE };
        context.expand(side, node)
    }
}

/// The first meeting need not be the best. The search goes on until no route through the two frontiers could be
/// cheaper.
fn is_settled<S: Space, O>(Context { search, strategy, .. }: &mut Context<S, O>) -> bool {
    let (Some(ahead), Some(behind)) =
        (search.next_priority(Side::Forward), search.next_priority(Side::Backward))
    else {
        return true;
    };
    // Without estimates a priority bounds half a route; with them, a whole one.
    let bound = if strategy.has_estimates { ahead.max(behind) } else { ahead + behind };
    search.meeting.is_some_and(|(cost, _)| cost <= bound)
}

fn list_meeting<S: Space, O: Observer>(context: &mut Context<S, O>) -> Progress {
    let space = context.space;
    let Some((_, meeting)) = context.search.meeting else { return DONE };
    let (mut nodes, edges) = context.search.walk_back(space, Side::Forward, space.node(meeting))?;
    let (more_nodes, more_edges) = context.search.walk_back(space, Side::Backward, space.node(meeting))?;
    nodes.reverse();
    memory::reserve(&mut nodes, more_nodes.len())?;
    nodes.extend(&more_nodes[1..]);
    context.list(nodes, edges.into_iter().rev().chain(more_edges)).and(DONE)
}
