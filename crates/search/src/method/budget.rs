use mazewalk_base::{Result, memory};

use crate::problem::Problem;
use crate::space::NodeId;

/// How many repeats a search may make before it is refused as too large. Taking a node that has been taken before is
/// one, and so is each of its successors. First visits are free, so no space is too large merely to cross.
pub const REPEAT_BUDGET: u64 = 2_000_000;

pub(super) struct RepeatBudget {
    was_taken: Vec<bool>,
    spent: u64,
}

impl RepeatBudget {
    pub fn new(node_count: usize) -> Result<Self> {
        Ok(Self { was_taken: memory::filled(node_count, false)?, spent: 0 })
    }

    /// Pays for taking `node`.
    pub fn take(&mut self, node: NodeId, successors: usize) -> Result<()> {
        if std::mem::replace(&mut self.was_taken[node as usize], true) {
            self.spent += 1 + successors as u64;
        }
        if self.spent > REPEAT_BUDGET { Err(Problem::TooManyRepeats.into()) } else { Ok(()) }
    }

    /// Charges for other work. It is the next [`take`](Self::take) that fails.
    pub fn spend(&mut self, repeats: u32) {
        self.spent += u64::from(repeats);
    }
}
