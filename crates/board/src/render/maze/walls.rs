//! Thin walls, as lines between the rooms.

use mazewalk_grid::{Cell, Direction};

use super::MazeSheet;
use crate::geometry::plane::{Point, Rect};
use crate::geometry::squares::Block;
use crate::render::outline::Outline;
use crate::render::picture::{Layer, Pen};
use crate::state::edit::Edge;

impl MazeSheet<'_> {
    /// A layer of its own, since the outer wall hangs over the pane's edge.
    pub fn thin_walls(&self) -> Option<Layer> {
        let (pane, palette) = (self.sheet.pane, self.sheet.palette);
        if !self.maze.grid.has_partitions() || pane.is_coarse() {
            return None;
        }
        let width = self.sheet.measure(0.11, 5.0).max(pane.ratio).round();
        let Block { cols, rows } = self.sheet.window.clone();
        let mut walls = Outline::default();
        for line in rows.start..=rows.end {
            let edge = |col| match line {
                0 => (Cell::new(0, col), Direction::N),
                _ => (Cell::new(line - 1, col), Direction::S),
            };
            self.add_runs(&mut walls, &cols.clone().map(edge).collect::<Vec<_>>(), width);
        }
        for line in cols.start..=cols.end {
            let edge = |row| match line {
                0 => (Cell::new(row, 0), Direction::W),
                _ => (Cell::new(row, line - 1), Direction::E),
            };
            self.add_runs(&mut walls, &rows.clone().map(edge).collect::<Vec<_>>(), width);
        }
        let mut hovered = Outline::default();
        self.attention.hovered_side.inspect(|&edge| hovered.line(&self.ends(edge, width), 0.0));
        let layers = [
            walls
                .finish()
                .map(|data| Layer::Line(data, Pen::new(palette.wall.toward(palette.ink, 0.35), width))),
            hovered.finish().map(|data| Layer::Line(data, Pen::new(palette.accent, width))),
        ];
        Some(Layer::Clipped(pane.visible.grown(width), layers.into_iter().flatten().collect()))
    }

    /// One line for each unbroken stretch of wall among edges that lie end to end.
    fn add_runs(&self, outline: &mut Outline, edges: &[Edge], width: f64) {
        let is_wall = |&(room, side): &Edge| self.maze.grid.has_partition(room, side);
        for run in edges.chunk_by(|one, next| is_wall(one) == is_wall(next)).filter(|run| is_wall(&run[0])) {
            outline.line(&[self.ends(run[0], width)[0], self.ends(run[run.len() - 1], width)[1]], 0.0);
        }
    }

    /// A line of odd width is crisp when it runs down the middle of a pixel.
    fn ends(&self, (room, side): Edge, width: f64) -> [Point; 2] {
        let rect: Rect = self.sheet.rect(room);
        let corners = match side {
            Direction::N => [[0.0, 0.0], [1.0, 0.0]],
            Direction::S => [[0.0, 1.0], [1.0, 1.0]],
            Direction::W => [[0.0, 0.0], [0.0, 1.0]],
            _ => [[1.0, 0.0], [1.0, 1.0]],
        };
        corners.map(|corner| rect.at(corner).map(|at| at + width % 2.0 / 2.0))
    }
}
