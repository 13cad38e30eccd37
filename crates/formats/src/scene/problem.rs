//! What can be wrong with a scene's text.

use mazewalk_base::{Error, ErrorCode};
use serde::Serialize;

/// What a key's value has to be.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Expected {
    #[error("true or false")]
    Flag,
    #[error("two to four algorithms")]
    Algorithms,
    #[error("a number from 0 to 1,000,000")]
    Weight,
    #[error("a whole number")]
    WholeNumber,
    #[error("a whole number or end")]
    Step,
    #[error("steps a second, above 0, or auto")]
    Speed,
    #[error("a language, such as en or zh")]
    Language,
    #[error("at most 1,000 characters")]
    ShortLabel,
    #[error("row-col or x-y, from-0 or from-1, and y-down or y-up")]
    Coordinates,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SceneProblem"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Problem {
    #[error("Unknown scene key \"{name}\". Did you mean \"{nearest}\"?")]
    UnknownKey { name: String, nearest: &'static str },
    #[error("\"{key}\" is given twice. Keep one.")]
    RepeatedKey { key: &'static str },
    #[error("\"{key}\" must be {expected}, not \"{value}\".")]
    BadKeyValue { key: &'static str, expected: Expected, value: String },
    #[error("\"{key}\" belongs in the scene's text.")]
    KeyOutsideText { key: &'static str },
    #[error("\"{value}\" is not a list of cells. Write each as row,col.")]
    BadCellList { value: String },
    #[error("Give one start, as row,col.")]
    SeveralStartCells,
    #[error(
        "This scene has version \"{version}\", and this mazewalk reads up to version {newest}. Open it in a newer one."
    )]
    NewerScene { version: String, newest: &'static str },
    #[error("That neighbour order is for graphs. A maze's is a list of directions, such as N S E W.")]
    OrderOfNodesOnMaze,
    #[error("This is for a maze, and the scene is a graph.")]
    NeedsMaze,
    #[error("This is for a graph, and the scene is a maze.")]
    NeedsGraph,
    #[error("The text is past the limit of 128 MiB.")]
    SceneTooLong,
    #[error(
        "\"{symbol}\" cannot stand here. With a version line, a maze has only # . G, costs from 2 and one S."
    )]
    StraySceneSymbol { symbol: String },
    #[error("This row has {cells} cells, but the first has {first}.")]
    UnevenSceneRow { cells: usize, first: usize },
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        use Problem::*;
        let code = match problem {
            UnknownKey { .. }
            | RepeatedKey { .. }
            | BadKeyValue { .. }
            | KeyOutsideText { .. }
            | OrderOfNodesOnMaze => ErrorCode::InvalidOption,
            BadCellList { .. } | SeveralStartCells => ErrorCode::InvalidCell,
            NewerScene { .. } | NeedsMaze | NeedsGraph => ErrorCode::Unsupported,
            SceneTooLong => ErrorCode::TooLarge,
            StraySceneSymbol { .. } | UnevenSceneRow { .. } => ErrorCode::InvalidGrid,
        };
        Self::of(code, problem)
    }
}

impl Problem {
    pub(super) fn at(self, line: usize, column: usize) -> Error {
        Error::from(self).at(line, column)
    }
}
