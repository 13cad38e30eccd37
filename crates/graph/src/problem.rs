//! What can be wrong with a network.

use mazewalk_base::{Error, ErrorCode};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraphProblem"))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Problem {
    #[error("The graph is past the limit of 1,000,000 nodes.")]
    TooManyNodes,
    #[error("The graph is past the limit of 4,000,000 edges.")]
    TooManyEdges,
    #[error("A cost or an estimate is a finite number, 0 or more, not {value}.")]
    BadEdgeCost { value: String },
    #[error("A cost or an estimate of {value} is past the limit of 1e18. Scale them down.")]
    EdgeCostTooHigh { value: String },
    #[error("A position is two numbers, each between -1e9 and 1e9.")]
    BadPosition,
    #[error("The graph has no node \"{name}\".")]
    UnknownNode { name: String },
    #[error("The graph already has a node \"{name}\". Choose another name.")]
    NameTaken { name: String },
    #[error(
        "A graph of {nodes} nodes and {edges} edges is not drawn: the limit is 300 nodes and 3,000 edges."
    )]
    TooLargeToDraw { nodes: u32, edges: u32 },
}

impl Problem {
    /// As much of a user's text as a message should quote.
    pub fn excerpt(text: &str) -> String {
        text.char_indices().nth(40).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        use Problem::*;
        let code = match problem {
            TooManyNodes | TooManyEdges | EdgeCostTooHigh { .. } | TooLargeToDraw { .. } => {
                ErrorCode::TooLarge
            }
            BadEdgeCost { .. } | BadPosition => ErrorCode::InvalidGrid,
            UnknownNode { .. } | NameTaken { .. } => ErrorCode::InvalidCell,
        };
        Self::of(code, problem)
    }
}
