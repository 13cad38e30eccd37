//! Shapes that say what colour alone must not: the frontier, parents, the start and goals, and highlights.

use mazewalk_grid::trace::{CellState, Moment};

use super::MazeSheet;
use crate::render::outline::Outline;
use crate::render::picture::Pen;

impl MazeSheet<'_> {
    pub(super) fn frontier_rings(&mut self) {
        let Some(now) = self.moment else { return };
        let (sheet, mut rings) = (&mut self.sheet, Outline::default());
        let width = sheet.measure(0.045, 2.0).max(sheet.pane.ratio);
        for cell in sheet.window.cells().filter(|&cell| now.state(cell) == CellState::Waiting) {
            rings.rect(
                sheet.rect(cell).grown(-sheet.measure(0.03, 1.5) - width / 2.0),
                sheet.measure(0.08, 4.0),
            );
        }
        sheet.line(rings, Pen::new(sheet.palette.frontier, width));
    }

    /// A small arrowhead on each cell's edge, pointing at the cell it was reached from, unless a line says so.
    pub(super) fn parent_arrows(&mut self) {
        let sheet = &mut self.sheet;
        let has_room = sheet.pane.css_unit() >= 28.0;
        let Some(now) = self.moment.filter(|now| has_room && !now.trace().is_backtracking()) else { return };
        let (size, mut arrows) = (sheet.pane.unit, Outline::default());
        for cell in sheet.window.cells() {
            let Some(parent) = now.visit(cell).and_then(|visit| visit.parent()) else { continue };
            if sheet.crossing(cell).and(sheet.crossing(parent.cell())).is_some() {
                continue;
            }
            let (here, there) = (sheet.center(cell), sheet.center(parent.cell()));
            let [x, y] = [0, 1].map(|axis| (there[axis] - here[axis]).max(-size).min(size));
            let unit = sheet.measure(0.065, 3.8) / (x * x + y * y).sqrt();
            let point = |ahead: f64, aside: f64| {
                let reach = 0.5 + ahead * unit;
                [here[0] + x * reach - y * aside * unit, here[1] + y * reach + x * aside * unit]
            };
            arrows.line(&[point(-1.0, -1.0), point(1.1, 0.0), point(-1.0, 1.0)], 0.0);
        }
        sheet.fill(arrows, sheet.palette.floor.toward(sheet.palette.ink, 0.66));
    }

    pub(super) fn endpoints(&mut self) {
        let (searches, labelled_visit) = (&self.board.searches, self.labelled_visits());
        self.sheet.goals(&searches.goals, |goal| labelled_visit(goal).is_some());
        self.sheet.start(searches.start);
    }

    pub(super) fn highlights(&mut self) {
        let [hovered, inspected, cursor] =
            [self.attention.hovered, self.attention.inspected, self.attention.cursor]
                .map(|node| self.cell(node));
        let (palette, attention, sheet) = (self.sheet.palette, self.attention, &mut self.sheet);
        let current = self.moment.filter(|now| !now.is_last()).and_then(Moment::current);
        sheet.frame(current.map(|visit| visit.cell()), palette.ink, 2.0);
        if let Some(quiz) = &self.board.quiz {
            sheet.frame(quiz.expected, palette.path(1), 3.0);
            sheet.frame(quiz.wrong, palette.wrong, 3.0);
            sheet.cross(quiz.wrong);
        }
        sheet.frame(hovered, palette.accent, 1.5);
        sheet.frame(inspected, palette.accent, 3.0);
        let cursor = cursor.filter(|_| attention.shows_cursor);
        sheet.frame(cursor, palette.paper, 5.5);
        sheet.frame(cursor, palette.accent, 3.0);
    }
}
