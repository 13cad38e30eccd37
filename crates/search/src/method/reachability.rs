use std::collections::VecDeque;

use mazewalk_base::{Result, memory};

use crate::space::{NodeId, Side, Space};

/// Finds out whether any goal can be reached, in a byte a node and in a form that can be paused.
pub(super) struct Reachability {
    is_seen: Vec<bool>,
    waiting: VecDeque<NodeId>,
}

impl Reachability {
    pub fn new(space: &impl Space) -> Result<Self> {
        let mut check =
            Self { is_seen: memory::filled(space.node_count(), false)?, waiting: VecDeque::new() };
        check.see(space.id(space.start())).map(|()| check)
    }

    /// Looks around one node. The last step gives the answer.
    pub fn step(&mut self, space: &impl Space) -> Result<Option<bool>> {
        let Some(node) = self.waiting.pop_front().map(|id| space.node(id)) else { return Ok(Some(false)) };
        for next in space.neighbors(Side::Forward, node) {
            self.see(space.id(next.node))?;
        }
        Ok(space.is_goal(node).then_some(true))
    }

    fn see(&mut self, node: NodeId) -> Result<()> {
        if !std::mem::replace(&mut self.is_seen[node as usize], true) {
            memory::check(self.waiting.try_reserve(1))?;
            self.waiting.push_back(node);
        }
        Ok(())
    }
}
