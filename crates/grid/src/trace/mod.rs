//! A search of a grid, recorded for study. It is the plain loop with an observer attached; unwatched, `auto` may
//! choose a tuned kernel and another path of the same cost.
//!
//! The steps are those of [`mazewalk_search::trace`]. The types here dereference to its own, and add cells.

mod cells;
mod recorder;
mod yardstick;

pub use cells::{Action, Moment, Trace, Visit};
pub use mazewalk_search::trace::{Fate, MAX_BACKTRACKING_STEPS, NodeState as CellState, Reason, SHADES};
pub use mazewalk_search::{Risk, Side};
pub use recorder::Recorder;
