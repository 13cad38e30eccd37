//! Readers for mazes as people have them.

mod numbers;
mod picture;

pub use numbers::Numbers;

use crate::error::{Result, error};
use crate::{Cell, Grid, Maze};

/// The longest text that is read, in bytes.
pub const MAX_TEXT_BYTES: usize = 128 << 20;

/// Reads a grid of characters or of separated numbers.
#[allow(dead_code)]
pub(crate) fn text(text: &str, numbers: Option<Numbers>) -> Result<Maze> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(error!(TooLarge, "The text is past the limit of 128 MiB."));
    }
    let mut rows: Vec<Vec<&str>> = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let cells =
            if line.contains([',', ' ']) { line.split(&[',', ' '][..]).collect() } else { packed(line) };
        rows.push(cells);
    }
    let cols = rows.first().map_or(0, Vec::len);
    if rows.iter().any(|row| row.len() != cols) {
        return Err(error!(InvalidGrid, "The rows differ in length."));
    }
    from_words(rows.len(), cols, &rows.concat(), numbers)
}

fn packed(line: &str) -> Vec<&str> {
    line.split_inclusive(|_| true).collect()
}

fn from_words(rows: usize, cols: usize, words: &[&str], numbers: Option<Numbers>) -> Result<Maze> {
    if let Ok(values) = words.iter().map(|word| word.parse()).collect::<std::result::Result<Vec<u16>, _>>() {
        return Maze::from_numbers(rows, cols, &values, numbers);
    }
    let mut maze = Maze::from(Grid::new(rows, cols)?);
    for (cell, &word) in maze.grid.cells().zip(words) {
        let cell: Cell = cell;
        match (word, word.parse()) {
            ("#", _) => maze.grid.set_wall(cell, true)?,
            ("." | " ", _) => {}
            ("S", _) => maze.start = Some(cell),
            ("G", _) => maze.goals.push(cell),
            (_, Ok(cost)) => maze.grid.set_cost(cell, cost)?,
            _ => return Err(error!(InvalidGrid, "Unknown symbol {word}.").at(cell.row as usize + 1, 1)),
        }
    }
    Ok(maze)
}

impl Maze {
    /// Reads one symbol a cell, row after row. Nothing is trimmed or skipped.
    pub fn from_symbols(
        rows: usize,
        cols: usize,
        symbols: &[char],
        numbers: Option<Numbers>,
    ) -> Result<Self> {
        numbers::check_shape(rows, cols, symbols.len())?;
        from_words(rows, cols, &packed(&symbols.iter().collect::<String>()), numbers)
    }
}
