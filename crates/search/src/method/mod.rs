//! The ways of answering a query, each a small state machine that a [`Run`](crate::Run) steps.

mod all_paths;
mod all_shortest;
mod backtracking;
mod bidirectional;
mod budget;
mod context;
mod ida_star;
mod one_way;
mod path_stack;
mod reachability;
mod tree_search;

pub(crate) use all_paths::AllPaths;
pub(crate) use all_shortest::AllShortest;
pub(crate) use backtracking::Backtracking;
pub(crate) use bidirectional::Bidirectional;
pub use budget::REPEAT_BUDGET;
pub(crate) use context::{Context, Method};
pub use context::{Findings, MAX_LISTED_NODES, Stats};
pub use ida_star::IDA_STAR_BUDGET;
pub(crate) use ida_star::IdaStar;
pub(crate) use one_way::OneWay;
pub(crate) use tree_search::TreeSearch;
