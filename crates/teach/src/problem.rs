use mazewalk_base::{Error, ErrorCode};

/// Why an answer cannot be marked, or a maze varied.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TeachProblem"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Problem {
    #[error("Answers are marked on at most 4,194,304 cells or nodes.")]
    TooLargeToMark,
    #[error("Variants are for mazes of at most 2,500 cells.")]
    TooLargeToVary,
    #[error("Variants are for graphs of at most 300 nodes and 3,000 edges.")]
    GraphTooLargeToVary,
    #[error("A generated graph has from 2 to 300 nodes.")]
    NodesOutOfRange,
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        let code = match problem {
            Problem::TooLargeToMark | Problem::TooLargeToVary | Problem::GraphTooLargeToVary => {
                ErrorCode::TooLarge
            }
            Problem::NodesOutOfRange => ErrorCode::InvalidOption,
        };
        Self::of(code, problem)
    }
}
