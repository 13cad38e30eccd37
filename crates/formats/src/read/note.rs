//! What a reader of text assumed or skipped.

use serde::Serialize;

use crate::Tile;

/// A symbol, and what it was taken for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Meaning {
    pub symbol: String,
    pub tile: Tile,
}

fn listed(meanings: &[Meaning]) -> String {
    let phrase = |Meaning { symbol, tile }: &Meaning| {
        let symbol = if symbol.trim().is_empty() { "a blank" } else { symbol };
        match tile {
            Tile::Wall => format!("{symbol} as a wall"),
            Tile::Start => format!("{symbol} as the start"),
            Tile::Goal => format!("{symbol} as a goal"),
            Tile::Cost(_) => format!("{symbol} as floor"),
        }
    };
    meanings.iter().map(phrase).collect::<Vec<_>>().join(", ")
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ReadNote"))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Note {
    // The text around the cells
    #[error("Skipped line {line}, \"{excerpt}\".")]
    SkippedLine { line: usize, excerpt: String },
    #[error("Skipped lines {from} to {to}, from \"{excerpt}\".")]
    SkippedLines { from: usize, to: usize, excerpt: String },
    #[error("Skipped another grid, at line {line}.")]
    SkippedGrid { line: usize },
    #[error("Skipped the comments between the rows.")]
    SkippedComments,
    #[error("Skipped blank lines between the rows.")]
    SkippedBlankLines,
    #[error("Skipped the column numbers above the rows.")]
    SkippedColumnNumbers,
    #[error("Skipped the number at the start of each row.")]
    SkippedRowNumbers,
    #[error("Skipped the number at the start of each line.")]
    SkippedLineNumbers,
    #[error("Skipped what follows the last cell.")]
    SkippedAfterCells,
    #[error("Read the array at line {line}, and skipped the text around it.")]
    ArrayAmongText { line: usize },

    // The shape
    #[error("Read line {line} as the size, {rows} rows of {cols} cells.")]
    SizeLine { line: usize, rows: u64, cols: u64 },
    #[error("Read the first line as a row. Remove it if it is the size.")]
    FirstLineAsRow,
    #[error("The first column counts up, and was read as cells. Remove it if it numbers the rows.")]
    FirstColumnAsCells,
    #[error("Read blank lines between the rows as floor.")]
    BlankLinesAsFloor,
    #[error("Read each two characters as one cell.")]
    TwoCharactersACell,
    #[error("Padded the short rows with floor.")]
    PaddedRows,
    #[error("The array is declared with another size than its {rows}×{cols} values.")]
    DeclaredOtherSize { rows: u64, cols: u64 },
    #[error("The array gives no size, so it became one row.")]
    ArrayAsOneRow,
    #[error("Read each line of the array as a row.")]
    ArrayLinesAsRows,

    // Thin walls
    #[error("Thin walls became cells of their own, so one cell of the drawing is two steps.")]
    TwoSteps,
    #[error(
        "Read each number as the {} of a room: north {north}, east {east}, south {south}, west {west}.",
        if *are_openings { "open sides" } else { "walls" }
    )]
    WallBits { north: u8, east: u8, south: u8, west: u8, are_openings: bool },
    #[error("Read the flags of a room as its {}.", if *are_openings { "open sides" } else { "walls" })]
    WallFlags { are_openings: bool },
    #[error("Where only one of two rooms has the wall between them, the wall was kept.")]
    OneSidedWalls,
    #[error("Put the start in the last room and the goal in the first, as pyamaze does.")]
    PyamazeEnds,

    // What the symbols mean
    #[error("Read {}.", listed(meanings))]
    Guessed { meanings: Vec<Meaning> },
    #[error("Read {}, as the text says.", listed(meanings))]
    Stated { meanings: Vec<Meaning> },
    #[error("Read 1 as a wall and 0 as floor.")]
    OneAsWall,
    #[error("Read each number as the cost of entering its cell. If they are tile ids, set tiles.")]
    NumbersAsCosts,
    #[error("Read both dots and spaces as floor.")]
    DotsAndSpaces,
    #[error("Read empty cells as 0.")]
    EmptyAsZero,
    #[error("Read empty cells as floor.")]
    EmptyAsFloor,
    #[error("Read as a Pacman layout: each dot is a goal, and ghosts and capsules are floor.")]
    Pacman,
    #[error("Read swamp (S) as floor and water (W) as a wall.")]
    SwampAndWater,
    #[error(
        "Read the Tiled map's tiles in \"{}\" as walls, and the rest as floor. Set tiles to say what each id means.",
        layers.join("\", \"")
    )]
    TiledWalls { layers: Vec<String> },
    #[error("Read the Tiled map's tile ids as plain numbers. Set tiles to say what each id means.")]
    TiledIdsAsNumbers,

    // The start and goals
    #[error(
        "Read \"{name}\" as {}{}, counted from {origin}.",
        if *is_column_first { "column and row" } else { "row and column" },
        if *counts_rooms { " of a room" } else { "" }
    )]
    EndPlaced { name: String, is_column_first: bool, origin: u8, counts_rooms: bool },
    #[error("Skipped \"{name}\", and kept what the maze itself marks.")]
    EndAlreadyMarked { name: String },
    #[error("Skipped \"{name}\": as row and column, counted from 0, it is not an open cell.")]
    EndNotOpen { name: String },
    #[error("Read an arrow that points into the maze as the start, and one that points out as a goal.")]
    Arrows,
}
