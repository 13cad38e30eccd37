use crate::{Cell, Grid, Result, memory};

/// A grid with the start and goals that were marked in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub grid: Grid,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
}

impl Maze {
    /// A copy, or an error where `clone` would abort for want of memory.
    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { grid: self.grid.try_clone()?, goals: memory::copied(&self.goals)?, ..*self })
    }
}

impl From<Grid> for Maze {
    fn from(grid: Grid) -> Self {
        Self { grid, start: None, goals: Vec::new() }
    }
}

/// A borrowed [`Maze`]. The released `Maze` is a type of its own, and lends its parts as this.
#[derive(Clone, Copy)]
pub struct MazeRef<'a> {
    pub grid: &'a Grid,
    pub start: Option<Cell>,
    pub goals: &'a [Cell],
}

impl<'a> From<&'a Maze> for MazeRef<'a> {
    fn from(maze: &'a Maze) -> Self {
        Self { grid: &maze.grid, start: maze.start, goals: &maze.goals }
    }
}
