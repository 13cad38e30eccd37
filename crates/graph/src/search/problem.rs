//! What can be wrong with a question about a graph.

use mazewalk_base::{Error, ErrorCode};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraphSearchProblem"))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Problem {
    #[error("The graph has no start. Name one.")]
    NoStartNode,
    #[error("The graph has no goal. Name at least one.")]
    NoGoalNode,
    #[error("{algorithm} needs a grid. On a graph, use auto or astar.")]
    NeedsGrid { algorithm: &'static str },
    #[error(
        "The edge from \"{from}\" to \"{to}\" is free, so the cheapest paths cannot be listed. Give it a cost."
    )]
    FreeEdge { from: String, to: String },
    #[error("ida-star entered 8,000,000 nodes without finishing. Use astar.")]
    IdaStarOverBudgetOnGraph,
    #[error("A graph of {count} nodes is past the limit of 1,000,000.")]
    TooManyLists { count: usize },
    #[error("The start and the goal must be among the graph's {count} nodes.")]
    NotAmongNodes { count: usize },
    #[error("Each edge out of node {node} must lead to a node of the graph, at a positive, finite cost.")]
    BadEdgeInList { node: usize },
    #[error("The route's cost overflows a double. Scale the costs down.")]
    RouteOverflows,
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        use Problem::*;
        let code = match problem {
            NoStartNode | NoGoalNode | NotAmongNodes { .. } => ErrorCode::InvalidCell,
            NeedsGrid { .. } | FreeEdge { .. } => ErrorCode::Unsupported,
            BadEdgeInList { .. } => ErrorCode::InvalidGrid,
            IdaStarOverBudgetOnGraph | TooManyLists { .. } | RouteOverflows => ErrorCode::TooLarge,
        };
        Self::of(code, problem)
    }
}

/// The same error, speaking of nodes where the released one speaks of cells.
pub(super) fn in_nodes(error: Error) -> Error {
    match error.problem() {
        Some(mazewalk_search::Problem::IdaStarOverBudget) => Problem::IdaStarOverBudgetOnGraph.into(),
        _ => error,
    }
}
