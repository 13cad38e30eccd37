//! A student's answer on a maze, or the right one beside it.

use mazewalk_grid::Cell;
use mazewalk_search::NodeId;
use mazewalk_teach::marking::ListKind;

use super::MazeSheet;
use crate::render::palette::Color;
use crate::render::routes::Trail;

impl MazeSheet<'_> {
    pub(super) fn cells_of(&self, nodes: &[NodeId]) -> Vec<Cell> {
        nodes.iter().map(|&node| self.maze.grid.cell(node)).collect()
    }

    pub(super) fn answer_trails(&self) -> Vec<Trail<Cell>> {
        let Some(exhibit) = self.exhibit.filter(|it| it.kind == ListKind::Path) else { return Vec::new() };
        let (palette, width) = (self.sheet.palette, if self.board.is_secret() { 1.0 } else { 0.5 });
        vec![
            Trail {
                nodes: self.cells_of(exhibit.astray),
                color: palette.wrong,
                width: 0.7 * width,
                is_dotted: true,
            },
            Trail {
                nodes: self.cells_of(exhibit.nodes),
                color: palette.of_answer(exhibit),
                width,
                is_dotted: false,
            },
        ]
    }

    /// The cells of an order, and those that are waiting, in a search's colours.
    pub(super) fn answer_shades(&self) -> Vec<(Cell, Color)> {
        let shades = self.exhibit.into_iter().flat_map(|exhibit| self.sheet.palette.answer_shades(exhibit));
        shades.map(|(node, color)| (self.maze.grid.cell(node), color)).collect()
    }

    pub(super) fn answer_highlight(&mut self) {
        let Some(exhibit) = self.exhibit else { return };
        let (cell, palette) = (exhibit.parting.map(|node| self.maze.grid.cell(node)), self.sheet.palette);
        self.sheet.frame(cell, palette.of_parting(exhibit), 3.0);
        self.sheet.cross(cell.filter(|_| exhibit.is_theirs));
    }
}
