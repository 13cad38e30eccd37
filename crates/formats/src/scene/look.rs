//! How a scene looks: thin walls or blocks, and what its cells show.
//!
//! With thin walls a scene's maze is its [rooms], so that it is searched, edited and marked as a reader sees it.
//! Its text, like everything else that a program is given, stays in cells.

use std::borrow::Cow;
use std::sync::Arc;

use mazewalk_base::keywords;
use mazewalk_grid::{Diagonal, rooms};

use super::{Scene, Subject};
use crate::{Maze, Result};

keywords! {
    /// How walls are drawn.
    #[derive(Default)]
    pub enum WallStyle as "wall style" {
        #[default]
        Blocks = "blocks",
        /// Lines between rooms.
        Thin = "thin",
    }
}

keywords! {
    /// What is written on a cell or a node that a search has reached.
    #[derive(Default)]
    pub enum CellLabels as "cell label" {
        /// What the search goes by, as far as that leaves the maze legible.
        #[default]
        Auto = "auto",
        None = "none",
        /// How many moves its way from the start has.
        Distance = "distance",
        /// The step that takes it.
        Order = "order",
        G = "g",
        H = "h",
        F = "f",
        /// Where it was reached from.
        Arrows = "arrows",
        /// On every cell, reached or not: the first move of a cheapest way to a goal.
        Field = "field",
    }
}

impl Scene {
    pub fn cell_labels(&self) -> CellLabels {
        self.settings.cell_labels
    }

    /// Whether its maze is rooms with thin walls between them.
    pub fn has_rooms(&self) -> bool {
        self.maze().is_some_and(|maze| maze.grid.has_partitions())
    }

    /// Whether it would have rooms if it asked for thin walls.
    pub fn could_have_rooms(&self) -> bool {
        self.has_rooms() || self.moves_suit_rooms() && self.maze().is_some_and(rooms::are_rooms)
    }

    /// Diagonal moves and jumps mean something only among cells.
    fn moves_suit_rooms(&self) -> bool {
        self.queries().iter().all(|query| query.diagonal == Diagonal::Never && !query.algorithm.facts().jumps)
    }

    /// Its maze as programs know it.
    pub fn cells(&self) -> Result<Cow<'_, Maze>> {
        let maze = self.require_maze()?;
        Ok(match self.cells.as_deref().filter(|_| self.has_rooms()) {
            None => Cow::Borrowed(maze),
            Some(unedited) if rooms::rooms_of(unedited)? == *maze => Cow::Borrowed(unedited),
            Some(before) => Cow::Owned(rooms::cells_of(maze, before)?),
        })
    }

    /// Makes a change in terms of cells.
    pub fn change_cells<T>(&mut self, change: impl FnOnce(&mut Maze) -> Result<T>) -> Result<T> {
        self.show_cells()?;
        let outcome = change(self.maze_mut()?);
        self.follow_wall_style().and(outcome)
    }

    /// Turns cells into rooms or back, as the settings ask and the maze allows.
    pub(super) fn follow_wall_style(&mut self) -> Result<()> {
        if self.settings.wall_style == WallStyle::Blocks || !self.moves_suit_rooms() {
            return self.show_cells();
        }
        if let Subject::Maze(maze) = &mut self.subject
            && !maze.grid.has_partitions()
            && rooms::are_rooms(maze)
        {
            let rooms = rooms::rooms_of(maze)?;
            self.cells = Some(Arc::new(std::mem::replace(maze, rooms)));
        }
        Ok(())
    }

    fn show_cells(&mut self) -> Result<()> {
        if self.has_rooms() {
            self.subject = self.cells()?.try_clone()?.into();
        }
        self.cells = None;
        Ok(())
    }
}
