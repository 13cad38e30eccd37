//! Grids of numbers alone.

use crate::error::{Error, Result, error};
use crate::{Grid, Maze, ReadOptions, Reading, memory};
use mazewalk_base::keywords;

keywords! {
    /// What a grid of numbers means.
    pub enum Numbers as "meaning of numbers" {
        /// 0 is floor, 1 a wall, 2 the start and 3 a goal.
        OneIsWall = "one-is-wall",
        /// 1 is floor, 0 a wall, 2 the start and 3 a goal.
        ZeroIsWall = "zero-is-wall",
        /// 0 is a wall, and any other number is the cost of entering its cell.
        Costs = "costs",
    }
}

impl Numbers {
    fn wall(self) -> u16 {
        u16::from(self == Self::OneIsWall)
    }

    pub(super) fn meaningless(self, what: &str) -> Error {
        error!(
            InvalidGrid,
            "{what} has no meaning under {self}, where one 2 is the start and 3 a goal. \
             If it is a cost, set numbers to costs."
        )
    }
}

pub(super) fn ambiguous() -> Error {
    error!(
        AmbiguousInput,
        "It is not clear what these numbers mean. Set numbers to one-is-wall, zero-is-wall or costs."
    )
}

pub(super) fn check_shape(rows: usize, cols: usize, len: usize) -> Result<()> {
    Grid::check_size(rows as u64, cols as u64)?;
    if rows * cols != len {
        return Err(error!(InvalidGrid, "A {rows}×{cols} grid has {} cells, not {len}.", rows * cols));
    }
    Ok(())
}

impl Reading {
    /// Reads one number a cell, row after row. With no `numbers`, 0 and 1 alone are floor and wall, a grid with
    /// no 0 holds costs, and any other mix is ambiguous.
    pub fn of_numbers(rows: usize, cols: usize, values: &[u16], options: &ReadOptions) -> Result<Self> {
        check_shape(rows, cols, values.len())?;
        let is_binary = values.iter().fold(0, |bits, value| bits | value) <= 1;
        let numbers = match options.numbers {
            Some(numbers) => numbers,
            None if is_binary => Numbers::OneIsWall,
            None if values.contains(&0) => return Err(ambiguous()),
            None => Numbers::Costs,
        };
        let wall = numbers.wall();
        let mut maze = Maze::from(Grid::from_spans(rows, cols, |first, open| {
            let values = &values[first.row as usize * cols + first.col as usize..][..open.len()];
            open.iter_mut().zip(values).for_each(|(open, &value)| *open = u8::from(value != wall));
        })?);
        if is_binary {
            return Ok(maze.into());
        }
        if numbers == Numbers::Costs {
            return maze.grid.take_costs(values).map(|()| maze.into());
        }
        for (cell, &value) in maze.grid.cells().zip(values) {
            match value {
                0 | 1 => {}
                2 if maze.start.is_none() => maze.start = Some(cell),
                3 => memory::push(&mut maze.goals, cell)?,
                _ => return Err(numbers.meaningless(&format!("The {value} at {cell}"))),
            }
        }
        Ok(maze.into())
    }
}
