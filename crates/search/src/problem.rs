//! What can be wrong with a question, whatever it is about.

use mazewalk_base::{Error, ErrorCode};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SearchProblem"))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Problem {
    #[error("The heuristic weight must be a number from 0 to 1,000,000.")]
    WeightOutOfRange,
    #[error("The most paths to list must be at least 1.")]
    NoPathsAllowed,
    #[error("{algorithm} cannot answer \"{mode}\". Use one of: {}.", accepted.join(", "))]
    WrongAlgorithm { algorithm: &'static str, mode: &'static str, accepted: Vec<&'static str> },
    #[error(
        "With these settings {algorithm} can miss the cheapest paths, so it cannot list them. Use auto or dijkstra."
    )]
    CannotListCheapest { algorithm: &'static str },
    #[error(
        "Bidirectional search is for bfs, dijkstra and astar in mode \"shortest\", not {algorithm} in \"{mode}\"."
    )]
    OneEndOnly { algorithm: &'static str, mode: &'static str },
    #[error(
        "A course and its conventions are for mode \"shortest\", from one end, with one of: {}.",
        accepted.join(", ")
    )]
    ConventionsOutOfPlace { accepted: Vec<&'static str> },
    #[error("The depth-first order is for dfs and iddfs, not {algorithm}.")]
    DfsOrderOutOfPlace { algorithm: &'static str },
    #[error("A depth limit is for dfs, not {algorithm}.")]
    DepthLimitOutOfPlace { algorithm: &'static str },
    #[error("ida-star entered 8,000,000 cells without finishing. Use astar.")]
    IdaStarOverBudget,
    #[error(
        "The search kept coming back to where it had been, and was stopped after 2,000,000 repeats. \
         Use one that remembers where it has been, such as bfs or astar with repeats \"skip\"."
    )]
    TooManyRepeats,
    #[error("The order has more than 16,777,216 cells. Search without recording it.")]
    OrderTooLong,
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        use Problem::*;
        let code = match problem {
            WeightOutOfRange | NoPathsAllowed => ErrorCode::InvalidOption,
            WrongAlgorithm { .. }
            | CannotListCheapest { .. }
            | OneEndOnly { .. }
            | ConventionsOutOfPlace { .. }
            | DfsOrderOutOfPlace { .. }
            | DepthLimitOutOfPlace { .. } => ErrorCode::Unsupported,
            IdaStarOverBudget | TooManyRepeats | OrderTooLong => ErrorCode::TooLarge,
        };
        Self::of(code, problem)
    }
}
