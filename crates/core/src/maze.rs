use alloc::string::String;
use alloc::vec::Vec;

use crate::{Cell, Grid};

/// A grid with the start and goals that were marked in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Maze {
    /// The walls and costs.
    pub grid: Grid,
    /// The marked start.
    pub start: Option<Cell>,
    /// The marked goals.
    pub goals: Vec<Cell>,
    /// What the reader assumed or skipped, one sentence each. Equality ignores them.
    pub notes: Vec<String>,
}

impl From<Grid> for Maze {
    fn from(grid: Grid) -> Self {
        Self { grid, start: None, goals: Vec::new(), notes: Vec::new() }
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        (&self.grid, self.start, &self.goals) == (&other.grid, other.start, &other.goals)
    }
}

impl Eq for Maze {}
