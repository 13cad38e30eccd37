use mazewalk_base::{Result, memory};

use super::context::{Context, Progress};
use crate::observer::Observer;
use crate::options::{DfsOrder, Strategy};
use crate::space::{Side, Space, Successor};

/// The current path of a backtracking search, with the edges that each of its nodes has yet to try.
pub(super) struct PathStack<S: Space, Note> {
    frames: Vec<Frame<S, Note>>,
}

pub(super) struct Frame<S: Space, Note> {
    pub node: S::Node,
    came_by: Option<S::Edge>,
    untried: S::Slots,
    pub note: Note,
}

impl<S: Space, Note> Frame<S, Note> {
    #[inline(always)]
    pub fn next_successor(&mut self, space: &S, strategy: &Strategy) -> Option<Successor<S>> {
        loop {
            let slot = match strategy.rules.dfs_order {
                DfsOrder::First => self.untried.next(),
                DfsOrder::Last => self.untried.next_back(),
            };
            if let Some(next) = strategy.successor(space, Side::Forward, self.node, slot?) {
                return Some(next);
            }
        }
    }
}

impl<S: Space, Note> PathStack<S, Note> {
    pub fn new() -> Self {
        Self { frames: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.frames.len()
    }

    #[inline]
    pub fn push(
        &mut self,
        node: S::Node,
        came_by: Option<S::Edge>,
        untried: S::Slots,
        note: Note,
    ) -> Result<()> {
        memory::push(&mut self.frames, Frame { node, came_by, untried, note })
    }

    pub fn pop(&mut self) -> Option<Frame<S, Note>> {
        self.frames.pop()
    }

    pub fn top(&mut self) -> Option<&mut Frame<S, Note>> {
        self.frames.last_mut()
    }

    /// Lists the path as it stands.
    pub fn list<O: Observer>(&self, context: &mut Context<S, O>) -> Progress {
        let mut nodes = memory::with_capacity(self.frames.len())?;
        nodes.extend(self.frames.iter().map(|frame| frame.node));
        context.list(nodes, self.frames.iter().filter_map(|frame| frame.came_by))
    }
}
