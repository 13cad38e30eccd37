//! Why a text is not a maze.

use serde::Serialize;

use crate::{Cell, Error, Numbers};
use mazewalk_base::ErrorCode;

const MARKERS: &str = "where one 2 is the start and 3 a goal. If it is a cost, set numbers to costs.";

#[derive(Clone, Debug, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ReadProblem"))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Problem {
    // The text as a whole
    #[error(
        "There is no maze here. Write a row on each line, with # for a wall and . for floor, or 1 and 0."
    )]
    NoMaze,
    #[error("This is not plain text. Save it as UTF-8.")]
    NotPlainText,
    #[error("This character could not be decoded. Save the file as UTF-8.")]
    Undecoded,
    #[error("The text has more rows than the limit of 16,777,216 cells allows.")]
    TooManyRows,
    #[error("A blank line splits the rows evenly, as if into several mazes. Keep one, or remove the line.")]
    SeveralMazes,

    // The shape
    #[error("This row has fewer cells than another. Make all rows the same length.")]
    ShortRow,
    #[error("This row has more cells than the others. Make all rows the same length.")]
    LongRow,
    #[error("This row has {count} cells, but the first has {cols}.")]
    UnevenRow { count: usize, cols: usize },
    #[error("This cell is empty. Fill it in, or remove the extra separator.")]
    EmptyCell,
    #[error("A {rows}×{cols} grid has {} cells, not {count}.", rows * cols)]
    WrongCellCount { rows: usize, cols: usize, count: usize },
    #[error("The size says {rows}×{cols}, but {count} cells follow it.")]
    CellsDifferFromSize { rows: u64, cols: u64, count: u64 },
    #[error(
        "This line says {rows} rows of {cols} cells, but the lines below differ. Correct it or remove it."
    )]
    RowsDifferFromSize { rows: u64, cols: u64 },
    #[error("The header promises {rows} rows of {cols} cells, but {found} such rows follow it.")]
    RowsDifferFromHeader { rows: usize, cols: usize, found: usize },

    // Arrays
    #[error("The brackets are nested too deeply. A maze needs two levels.")]
    BracketsTooDeep,
    #[error("Expected a row in quotes.")]
    RowNotQuoted,
    #[error("Expected another row or the closing bracket.")]
    ArrayBreaksOff,
    #[error("A bracket is missing or out of place before this row.")]
    BracketMissing,
    #[error("A value is missing before this comma.")]
    ValueMissing,
    #[error("The array is declared {rows}×{cols}, but has {count} values.")]
    ValuesDifferFromDeclaration { rows: u64, cols: u64, count: usize },

    // Thin walls
    #[error("The drawing ends without its bottom edge.")]
    NoBottomEdge,
    #[error("This is out of line with the posts of the drawing.")]
    OutOfLine,
    #[error("A cell of a drawing holds S, G or nothing.")]
    StrangeMark,
    #[error("Each number here seems to hold the walls of a room, but this one disagrees with its neighbour.")]
    WallsDisagree,
    #[error("Expected a room's row and column, and then 0 or 1 for each of its four sides.")]
    MalformedRoom,
    #[error(
        "These {count} rooms do not fill a rectangle. Give each room once, in rows or with its row and column."
    )]
    RoomsNotRectangular { count: usize },

    // Other programs' maps
    #[error("A Moving AI map has only . G S @ O T and W.")]
    StrangeTerrain,
    #[error(
        "This Tiled layer is compressed or infinite. Set the tile layer format to CSV, and the size to fixed."
    )]
    TiledEncoding,

    // What the symbols mean
    #[error(
        "\"{symbol}\" is not a maze symbol. Write # for a wall, . for floor, S for the start and G for a goal, or use numbers."
    )]
    UnknownSymbol { symbol: String },
    #[error(
        "\"{symbol}\" is not a whole number from 0 to 65535. Among costs, write # for a wall. For tile ids, set tiles."
    )]
    NotWholeNumber { symbol: String },
    #[error("\"{symbol}\" is not one cell. Put the same separator between all cells.")]
    NotOneCell { symbol: String },
    #[error("\"{symbol}\" is not in tiles. List every symbol or number that the maze uses.")]
    NotInTiles { symbol: String },
    #[error("The maze has more than 66,000 different symbols.")]
    TooManySymbols,
    #[error("This is a second start. Keep one.")]
    SecondStart,
    #[error(
        "It is not clear what these numbers mean. Set numbers to one-is-wall, zero-is-wall or costs; or for tile ids, set tiles."
    )]
    AmbiguousNumbers,
    #[error("This number has no meaning under {numbers}, {MARKERS}")]
    MeaninglessNumber { numbers: Numbers },
    #[error("The {value} at {cell} has no meaning under {numbers}, {MARKERS}")]
    MeaninglessEntry { value: u16, cell: Cell, numbers: Numbers },
    /// Places a problem in an array, which has no lines.
    #[error("Cell {cell}: {problem}")]
    InCell { cell: Cell, problem: Box<Problem> },
}

impl Problem {
    pub(super) fn code(&self) -> ErrorCode {
        match self {
            Self::AmbiguousNumbers => ErrorCode::AmbiguousInput,
            Self::InCell { problem, .. } => problem.code(),
            Self::TooManyRows => ErrorCode::TooLarge,
            _ => ErrorCode::InvalidGrid,
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::of(problem.code(), problem)
    }
}
