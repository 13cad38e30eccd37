//! The one rule for stale entries.
//!
//! A node that gets a better way is queued again, and its old entry is skipped when it comes up. Those can outnumber
//! the nodes, so a queue that is full drops them before it grows, and then leaves [`headroom`].

use mazewalk_base::{Result, memory};

/// Enough pushes to pay for the next sweep. Doubling would add 1.7 bytes a cell to a depth-first search.
#[inline]
pub fn headroom(kept: usize) -> usize {
    kept / 4 + 1024
}

/// Makes room in a full list.
#[cold]
pub fn sweep<T>(entries: &mut Vec<T>, is_current: impl FnMut(&T) -> bool) -> Result<()> {
    entries.retain(is_current);
    memory::check(entries.try_reserve_exact(headroom(entries.len())))
}
