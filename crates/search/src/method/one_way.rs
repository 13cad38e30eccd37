//! Searching from the start until the first goal, or the last, leaves the frontier.

use super::context::{Context, DONE, Method, Progress};
use crate::observer::Observer;
use crate::space::{Side, Space};

pub(crate) struct OneWay {
    goals_wanted: usize,
}

impl OneWay {
    pub fn new(goals_wanted: usize) -> Self {
        Self { goals_wanted }
    }
}

impl<S: Space> Method<S> for OneWay {
    fn begin<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        context.seed(Side::Forward)
    }

    fn step<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        let Some(node) = context.pop(Side::Forward)? else { return DONE };
        if context.space.is_goal(node) {
            let (mut nodes, edges) = context.search.walk_back(context.space, Side::Forward, node)?;
            nodes.reverse();
            self.goals_wanted -= 1;
            if context.list(nodes, edges.into_iter().rev())?.is_break() || self.goals_wanted == 0 {
                return DONE;
            }
        }
        context.expand(Side::Forward, node)
    }
}
