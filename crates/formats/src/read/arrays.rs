//! Grids that a program hands over as arrays.

use mazewalk_base::Said;

use super::legend::{self, Context};
use super::note::Note;
use super::problem::Problem;
use super::reading::{Reading, Undecided};
use super::table::{Table, check_shape};
use super::text::source::{normalize, plain, spelled_tiles};
use crate::{Cell, Error, Grid, Maze, Numbers, ReadOptions, Result, memory};

impl Reading {
    /// Reads one number a cell, row after row. With no `numbers`, 0 and 1 alone are floor and wall, a grid with
    /// no 0 holds costs, and any other mix is ambiguous.
    pub fn of_numbers(rows: usize, cols: usize, values: &[u16], options: &ReadOptions) -> Result<Self> {
        check_shape(rows, cols, values.len())?;
        if options.tiles.is_some() {
            return Self::of_entries(rows, cols, values.iter().map(u16::to_string), options);
        }
        let mut reading = Self::from(maze_of_numbers(rows, cols, values, options.numbers)?);
        if options.numbers.is_none() && reading.maze.grid.has_costs() {
            reading.notes.push(Said::of(Note::NumbersAsCosts));
        }
        reading.choose_ends(options).map(|()| reading)
    }

    /// Reads one symbol a cell, row after row. Digits count as numbers. Nothing is trimmed or skipped.
    pub fn of_symbols(rows: usize, cols: usize, symbols: &[char], options: &ReadOptions) -> Result<Self> {
        check_shape(rows, cols, symbols.len())?;
        let mut table = Table::new(rows, cols)?;
        for (index, &symbol) in symbols.iter().enumerate() {
            table.push(plain(symbol).encode_utf8(&mut [0; 4]), index)?;
        }
        Self::of_table(&table, options)
    }

    /// Reads one symbol, word or number a cell, row after row.
    pub fn of_entries(
        rows: usize,
        cols: usize,
        entries: impl ExactSizeIterator<Item = impl AsRef<str>>,
        options: &ReadOptions,
    ) -> Result<Self> {
        check_shape(rows, cols, entries.len())?;
        let mut table = Table::new(rows, cols)?;
        for (index, entry) in entries.enumerate() {
            table.push(&normalize(entry.as_ref())?, index)?;
        }
        Self::of_table(&table, options)
    }

    fn of_table(table: &Table, options: &ReadOptions) -> Result<Self> {
        let mut notes = Vec::new();
        let context =
            Context { tiles: spelled_tiles(options)?, numbers: options.numbers, stated: Vec::new() };
        let mut reading = legend::interpret(table, &context, &mut notes, &|index, undecided| {
            let cell = Cell::new((index / table.cols) as u32, (index % table.cols) as u32);
            let Undecided { problem, legend } = undecided;
            let code = problem.code();
            Error::of(code, Undecided { problem: Problem::InCell { cell, problem: problem.into() }, legend })
        })?;
        reading.notes = notes.into_iter().map(Said::of).collect();
        reading.choose_ends(options).map(|()| reading)
    }
}

fn maze_of_numbers(rows: usize, cols: usize, values: &[u16], numbers: Option<Numbers>) -> Result<Maze> {
    let is_binary = values.iter().fold(0, |bits, value| bits | value) <= 1;
    let numbers = match numbers {
        Some(numbers) => numbers,
        None if is_binary => Numbers::OneIsWall,
        None if values.contains(&0) => return Err(Problem::AmbiguousNumbers.into()),
        None => Numbers::Costs,
    };
    let wall = u16::from(numbers == Numbers::OneIsWall);
    let mut maze = Maze::from(Grid::from_spans(rows, cols, |first, open| {
        let values = &values[first.row as usize * cols + first.col as usize..][..open.len()];
        open.iter_mut().zip(values).for_each(|(open, &value)| *open = u8::from(value != wall));
    })?);
    if is_binary {
        return Ok(maze);
    }
    if numbers == Numbers::Costs {
        return maze.grid.take_costs(values).map(|()| maze);
    }
    for (cell, &value) in maze.grid.cells().zip(values) {
        match value {
            0 | 1 => {}
            2 if maze.start.is_none() => maze.start = Some(cell),
            3 => memory::push(&mut maze.goals, cell)?,
            _ => return Err(Problem::MeaninglessEntry { value, cell, numbers }.into()),
        }
    }
    Ok(maze)
}
