//! What can be wrong with a graph's text.

use mazewalk_base::{Error, ErrorCode};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraphTextProblem"))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Problem {
    #[error("This is a graph of nodes and edges, not a maze. Read it with Network.")]
    GraphNotMaze,
    #[error(
        "There is no graph here. Write an edge on each line, such as A -> B 3, or A -- B 3 for both ways."
    )]
    NoGraph,
    #[error("The text is past the limit of 128 MiB.")]
    GraphTextTooLong,
    #[error("This is not plain text. Save it as UTF-8.")]
    GraphNotText,
    #[error(
        "\"{found}\" does not fit here. A line is A -> B 3, A -- B 3, h(A) = 3, at(A) = 10, 20, start: A, \
         goals: A B or one name. Put a name with spaces in double quotes."
    )]
    BadGraphLine { found: String },
    #[error(
        "The line stops short. An edge is A -> B 3, an estimate h(A) = 3, and a position at(A) = 10, 20."
    )]
    GraphLineCutShort,
    #[error("This name's quotes do not close, or it has an escape that JSON does not.")]
    BadQuotedName,
    #[error("\"{what}\" is given twice. Keep one.")]
    GivenTwiceInGraph { what: String },
    #[error("\"{found}\" cannot be read as {syntax} here.")]
    BadGraphSyntax { syntax: &'static str, found: String },
    #[error("This bracket is never closed. Is the end of the graph missing?")]
    GraphBracketOpen,
    #[error("Brackets are nested more than 64 deep.")]
    GraphTooDeep,
    #[error("\"{found}\" is not a node, or a node and a cost. Is a comma or a quote missing?")]
    BadNeighbour { found: String },
    #[error("\"{found}\" is not an edge like the others. An edge is two nodes and perhaps a cost.")]
    BadEdgeRow { found: String },
    #[error("\"{found}\" has several values that could be the cost. Keep one, or name it \"cost\".")]
    SeveralCosts { found: String },
    #[error(
        "The comma in \"{found}\" could mark thousands or decimals. Write it with none, or with a point."
    )]
    CommaInCost { found: String },
    #[error("Node {node} is not among the {count} that the graph is said to have.")]
    NodePastCount { node: String, count: u32 },
    #[error("This row of the adjacency matrix has {found} entries, and the matrix has {rows} rows.")]
    MatrixNotSquare { found: u32, rows: u32 },
    #[error("The row \"{name}\" has no column of that name. Is it spelt differently there?")]
    MatrixRowUnnamed { name: String },
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        use Problem::*;
        let code = match problem {
            GraphTextTooLong | GraphTooDeep => ErrorCode::TooLarge,
            SeveralCosts { .. } | CommaInCost { .. } => ErrorCode::AmbiguousInput,
            _ => ErrorCode::InvalidGrid,
        };
        Self::of(code, problem)
    }
}
