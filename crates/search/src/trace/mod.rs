//! A search recorded for study, in node ids, so that one reader serves every space.
//!
//! Step 0 is the moment before anything has left the frontier. Step `k` is the `k`-th node leaving it and offering its
//! successors or, in a backtracking search, one advance or retreat of the current path.

mod history;
mod log;
mod moment;
mod reason;
mod shades;
mod subject;
mod visit;

pub use history::Trace;
pub use log::{Log, MAX_BACKTRACKING_STEPS, MAX_NODES_WITH_PRUNED, MAX_STOPPED_STEPS};
pub use moment::{Action, Moment, NodeState};
pub use reason::Reason;
pub use shades::SHADES;
pub use visit::Visit;

pub use crate::observer::Fate;
