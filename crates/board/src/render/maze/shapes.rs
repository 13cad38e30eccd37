//! Shapes that say what colour alone must not: the frontier, parents, the start and goals, and highlights.

use mazewalk_formats::scene::CellLabels;
use mazewalk_grid::trace::{CellState, Moment};

use super::MazeSheet;
use super::labels::Number;
use crate::render::outline::Outline;

impl MazeSheet<'_> {
    pub(super) fn frontier_rings(&mut self) {
        let mut waiting = self.cells_of(self.exhibit.map_or(&[], |exhibit| exhibit.frontier));
        if let Some(now) = self.moment {
            waiting.extend(self.sheet.window.cells().filter(|&cell| now.state(cell) == CellState::Waiting));
        }
        let (sheet, mut rings) = (&mut self.sheet, Outline::default());
        let width = sheet.measure(0.045, 2.0).max(sheet.pane.ratio);
        let inset =
            if self.maze.grid.has_partitions() { sheet.measure(0.09, 4.5) } else { sheet.measure(0.03, 1.5) };
        for cell in waiting {
            rings.rect(sheet.rect(cell).grown(-inset - width / 2.0), sheet.measure(0.08, 4.0));
        }
        sheet.line(rings, sheet.palette.frontier_pen(width));
    }

    /// An arrowhead that points at the cell that each was reached from, unless a line says so. It is small and on
    /// the cell's edge, or, where it is all that a cell shows, large and in its middle.
    pub(super) fn parent_arrows(&mut self) {
        let (choice, is_crowded, sheet) =
            (self.board.scene.cell_labels(), self.is_crowded(), &mut self.sheet);
        let (has_room, reach, length) = match choice {
            CellLabels::Arrows => (sheet.pane.css_unit() >= 8.0, 0.0, sheet.measure(0.17, 8.0)),
            CellLabels::Auto => {
                (sheet.pane.css_unit() >= 28.0 && !is_crowded, 0.5, sheet.measure(0.065, 3.8))
            }
            _ => return,
        };
        let Some(now) = self.moment.filter(|now| has_room && !now.trace().is_backtracking()) else { return };
        let (size, mut arrows) = (sheet.pane.unit, Outline::default());
        for cell in sheet.window.cells() {
            let Some(parent) = now.visit(cell).and_then(|visit| visit.parent()) else { continue };
            if sheet.crossing(cell).and(sheet.crossing(parent.cell())).is_some() {
                continue;
            }
            let (here, there) = (sheet.center(cell), sheet.center(parent.cell()));
            let [x, y] = [0, 1].map(|axis| (there[axis] - here[axis]).max(-size).min(size));
            let unit = length / (x * x + y * y).sqrt();
            let point = |ahead: f64, aside: f64| {
                let reach = reach + ahead * unit;
                [here[0] + x * reach - y * aside * unit, here[1] + y * reach + x * aside * unit]
            };
            arrows.line(&[point(-1.0, -1.0), point(1.1, 0.0), point(-1.0, 1.0), point(-0.5, 0.0)], 0.0);
        }
        sheet.fill(arrows, sheet.palette.floor.toward(sheet.palette.ink, 0.66));
    }

    pub(super) fn endpoints(&mut self, numbers: &[Number]) {
        let searches = &self.board.searches;
        self.sheet.goals(&searches.goals, |goal| numbers.iter().any(|number| number.cell == goal));
        self.sheet.start(searches.start);
    }

    pub(super) fn highlights(&mut self) {
        let [hovered, inspected, cursor] =
            [self.attention.hovered, self.attention.inspected, self.attention.cursor]
                .map(|node| self.cell(node));
        let (palette, attention, sheet) = (self.sheet.palette, self.attention, &mut self.sheet);
        let current = self.moment.filter(|now| !now.is_last()).and_then(Moment::current);
        sheet.frame(current.map(|visit| visit.cell()), palette.ink, 2.0);
        sheet.frame(hovered, palette.accent, 1.5);
        sheet.frame(inspected, palette.accent, 3.0);
        let cursor = cursor.filter(|_| attention.shows_cursor);
        sheet.frame(cursor, palette.paper, 5.5);
        sheet.frame(cursor, palette.accent, 3.0);
    }
}
