use mazewalk_base::{Error, ErrorCode};
use serde::Serialize;

use crate::Thrown;

/// A mistake in a call. These are for programmers, and have no translation.
#[derive(Debug, thiserror::Error, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Misuse {
    #[error("{name} must be {expected}, not {found}.")]
    WrongValue {
        #[serde(skip)]
        code: ErrorCode,
        name: String,
        expected: String,
        found: String,
    },
    #[error("Unknown option {key}. Use one of: {}.", known.join(", "))]
    UnknownOption { key: String, known: Vec<&'static str> },
    #[error("The mode comes after the start. Write \"shortest\", {{ goals: [goal] }}.")]
    ModeLeftOut,
    #[error(
        "{role} is an {{x, y}} point. Write {{ row: y, col: x }}, or convert a world position with cellAt()."
    )]
    PointAsCell { role: &'static str },
    #[error("{role} ({row},{col}) is outside the grid. Count from 0.")]
    OutsideAnyGrid { role: &'static str, row: String, col: String },
    #[error("{name} is a list of cells. Write a single {one} as [[row, col]].")]
    CellAsList { name: &'static str, one: &'static str },
    #[error(
        "{option} has no meaning with anyAngle, whose moves are straight lines at their true length. Leave it out."
    )]
    BesideAnyAngle { option: &'static str },
    #[error("{count} {one}s are past the limit of 16,777,216.")]
    ListTooLong { count: usize, one: &'static str },
    #[error("Row {row} is a number. Give a flat array as {{ rows, cols, walls }}.")]
    NumberAsRow { row: usize },
    #[error(
        "The grid is ragged: row {row} has length {length}, but row 0 has length {cols}. Make them equal."
    )]
    RaggedArray { row: usize, length: String, cols: usize },
    #[error(
        "The entry at ({row},{col}) is {found}. Among characters, each entry is one character or digit; otherwise make them all numbers."
    )]
    NotOneSymbol { row: usize, col: usize, found: String },
    #[error("The text is past the limit of 128 MiB.")]
    TextPastLimit,
    #[error("The graph is past the limit of 1,000,000 nodes.")]
    TooManyNames,
}

impl From<Misuse> for Thrown {
    fn from(misuse: Misuse) -> Self {
        use Misuse::*;
        let code = match misuse {
            WrongValue { code, .. } => code,
            UnknownOption { .. } | ModeLeftOut => ErrorCode::InvalidOption,
            PointAsCell { .. } | OutsideAnyGrid { .. } | CellAsList { .. } => ErrorCode::InvalidCell,
            NumberAsRow { .. } | RaggedArray { .. } | NotOneSymbol { .. } => ErrorCode::InvalidGrid,
            BesideAnyAngle { .. } => ErrorCode::Unsupported,
            ListTooLong { .. } | TextPastLimit | TooManyNames => ErrorCode::TooLarge,
        };
        Error::of(code, misuse).into()
    }
}
