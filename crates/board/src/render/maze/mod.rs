//! A maze and its search, on a sheet of squares.

mod answer;
mod axes;
mod cells;
mod labels;
mod lines;
mod overlays;
mod shapes;
mod walls;

use mazewalk_grid::trace::Moment;
use mazewalk_grid::{Cell, Maze};
use mazewalk_search::NodeId;

use crate::geometry::squares::Squares;
use crate::render::sheet::Sheet;
use crate::state::board::{Attention, Board};
use crate::state::exercise::replaying::Exhibit;

/// A sheet, and what is to be drawn on it.
pub struct MazeSheet<'a> {
    pub sheet: Sheet<'a, Squares>,
    pub board: &'a Board,
    pub maze: &'a Maze,
    pub attention: &'a Attention,
    pub moment: Option<Moment<'a>>,
    pub exhibit: Option<Exhibit<'a>>,
    /// Whether the sentence and the panels are about this pane.
    pub is_focused: bool,
    /// The share of the paths that has been drawn so far.
    pub drawn: f64,
}

impl MazeSheet<'_> {
    fn cell(&self, node: Option<NodeId>) -> Option<Cell> {
        node.map(|node| self.maze.grid.cell(node))
    }

    /// From the bottom layer up.
    pub fn draw(&mut self) {
        self.cells();
        if self.sheet.pane.is_coarse() {
            self.any_angle_route();
            self.endpoints(&[]);
        } else {
            self.frontier_rings();
            self.field_arrows();
            self.sheet.routes(&self.routes());
            self.any_angle_route();
            self.trails().into_iter().for_each(|trail| self.sheet.trail(trail));
            self.parent_arrows();
            let numbers = self.numbers();
            self.endpoints(&numbers);
            self.labels(numbers);
        }
        self.answer_highlight();
        self.highlights();
    }
}
