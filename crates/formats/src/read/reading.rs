//! What a reader gives back: the maze, and an account of how it was read.

use mazewalk_base::Said;
use serde::Serialize;

use super::problem::Problem;
use crate::{Cell, CellRole, Error, Maze, ReadOptions, Result, Tile, memory};

/// A maze, and what its reader assumed or skipped.
#[derive(Clone, Debug)]
pub struct Reading {
    pub maze: Maze,
    /// Everything that was assumed or skipped, the doubts included.
    pub notes: Vec<Said>,
    /// What only the user can settle, by giving a start or goals in [`ReadOptions`].
    pub doubts: Vec<Doubt>,
    /// The symbols in order of first appearance. It is empty for a form whose symbols have fixed meanings.
    pub legend: Vec<LegendEntry>,
    /// Whether rooms became the cells with odd coordinates, and the lines between them cells of their own.
    pub has_thin_walls: bool,
}

/// A symbol or a number that a maze uses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LegendEntry {
    /// Its key in [`ReadOptions::tiles`].
    pub symbol: String,
    pub count: u32,
    /// What it was taken for, unless it is unknown.
    pub tile: Option<Tile>,
}

/// Which end of a route something is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum End {
    #[error("start")]
    Start,
    #[error("goal")]
    Goal,
}

/// A start or goal that the text names and that could not be placed for certain. `written` quotes the text.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Doubt {
    #[error("The {end} \"{written}\" could not be placed on an open cell. Choose the {end} yourself.")]
    EndUnplaced { end: End, written: String },
    #[error("The {end} \"{written}\" fits in two ways. It was read as {taken}, and could be {other}.")]
    EndFitsTwoWays { end: End, written: String, taken: Cell, other: Cell },
}

impl Doubt {
    pub fn end(&self) -> End {
        let (Self::EndUnplaced { end, .. } | Self::EndFitsTwoWays { end, .. }) = self;
        *end
    }
}

impl From<Maze> for Reading {
    fn from(maze: Maze) -> Self {
        Self { maze, notes: Vec::new(), doubts: Vec::new(), legend: Vec::new(), has_thin_walls: false }
    }
}

impl Reading {
    /// Applies the start and goals that the caller chose.
    pub(crate) fn choose_ends(&mut self, options: &ReadOptions) -> Result<()> {
        let grid = &self.maze.grid;
        if let Some(start) = options.start {
            grid.check_inside(start, CellRole::Start)?;
            self.maze.start = Some(start);
        }
        if let Some(goals) = &options.goals {
            goals.iter().try_for_each(|&goal| grid.check_inside(goal, CellRole::Goal))?;
            self.maze.goals = memory::copied(goals)?;
        }
        Ok(())
    }
}

/// An error about what symbols mean, with all those that were found.
#[derive(Debug, thiserror::Error, Serialize)]
#[error("{problem}")]
#[serde(transparent)]
pub(super) struct Undecided {
    pub problem: Problem,
    #[serde(skip)]
    pub legend: Vec<LegendEntry>,
}

/// The symbols of a maze that was refused for what they mean, so that `tiles` can settle it. Otherwise none.
pub fn legend_of(error: &Error) -> &[LegendEntry] {
    error.problem::<Undecided>().map_or(&[], |undecided| &undecided.legend)
}
