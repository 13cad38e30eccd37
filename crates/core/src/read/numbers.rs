use crate::error::{Result, error};
use crate::keyword::keywords;
use crate::{Grid, Maze, memory};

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

pub(super) fn check_shape(rows: usize, cols: usize, len: usize) -> Result<()> {
    Grid::check_size(rows as u64, cols as u64)?;
    if rows * cols != len {
        return Err(error!(InvalidGrid, "A {rows}×{cols} grid has {} cells, not {len}.", rows * cols));
    }
    Ok(())
}

impl Maze {
    /// Reads one number a cell, row after row.
    pub fn from_numbers(rows: usize, cols: usize, values: &[u16], numbers: Option<Numbers>) -> Result<Self> {
        check_shape(rows, cols, values.len())?;
        let largest = values.iter().copied().max().unwrap_or(0);
        let numbers = match numbers {
            Some(numbers) => numbers,
            None if largest <= 1 => Numbers::OneIsWall,
            None if !values.contains(&0) => Numbers::Costs,
            None => {
                return Err(error!(
                    AmbiguousInput,
                    "The grid mixes 0 with numbers above 1. Set numbers to one-is-wall, zero-is-wall or costs."
                ));
            }
        };
        let wall = u16::from(numbers == Numbers::OneIsWall);
        let grid =
            Grid::from_fn(rows, cols, |cell| values[cell.row as usize * cols + cell.col as usize] == wall)?;
        let mut maze = Self::from(grid);
        for (cell, &value) in maze.grid.cells().zip(values).filter(|(_, value)| **value > 1) {
            match value {
                _ if numbers == Numbers::Costs => maze.grid.set_cost(cell, value)?,
                2 if maze.start.is_none() => maze.start = Some(cell),
                3 => memory::push(&mut maze.goals, cell)?,
                _ => {
                    return Err(error!(InvalidGrid, "The {value} at {cell} has no meaning under {numbers}."));
                }
            }
        }
        Ok(maze)
    }
}
