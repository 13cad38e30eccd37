//! The grid as a space for [`mazewalk_search`], with the few things that only a grid can add to a search.

pub(crate) mod biconnected;
mod closest;
mod jps;
pub(crate) mod jps_pruning;
mod run;
mod space;

pub use mazewalk_search::Side;
pub(crate) use run::GridRun;
pub use space::{GridSearch, GridSpace};
