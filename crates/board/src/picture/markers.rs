//! Shapes that say what colour alone must not: the frontier, parents, the start and goals, and highlights.

use mazewalk_core::Cell;
use mazewalk_core::trace::{CellState, Moment};

use super::{Align, Color, Outline, Pen, Sheet, Type};

/// With tiny cells, markers are drawn larger than life, which many of them cannot afford.
const MOST_ENLARGED_GOALS: usize = 64;
pub(super) const GOAL_RADIUS: f64 = 0.33;

impl Sheet<'_> {
    pub(super) fn search_marks(&mut self) {
        let Some(now) = self.moment.filter(|_| !self.is_coarse()) else { return };
        let (pane, mut rings) = (self.pane, Outline::default());
        let width = (pane.cell / 22.0).max(pane.ratio);
        for cell in self.visible_cells().filter(|&cell| now.state(cell) == CellState::Waiting) {
            rings.rect(pane.rect(cell).grown(-pane.cell * 0.05 - width / 2.0), pane.cell * 0.1);
        }
        self.line(rings, Pen::new(self.palette.frontier, width));
        if pane.css_cell() >= 28.0 && !now.trace().is_backtracking() {
            self.parent_arrows(now);
        }
    }

    /// A small arrowhead on each cell's edge, pointing at the cell it was reached from.
    fn parent_arrows(&mut self, now: Moment) {
        let (size, mut arrows) = (self.pane.cell, Outline::default());
        for cell in self.visible_cells() {
            let Some(parent) = now.visit(cell).and_then(|visit| visit.parent()) else { continue };
            let (here, there) = (self.pane.center(cell), self.pane.center(parent.cell()));
            let [x, y] = [0, 1].map(|axis| (there[axis] - here[axis]).clamp(-size, size));
            let unit = 0.055 * size / (x * x + y * y).sqrt();
            let point = |ahead: f64, aside: f64| {
                let reach = 0.5 + ahead * unit;
                [here[0] + x * reach - y * aside * unit, here[1] + y * reach + x * aside * unit]
            };
            arrows.line(&[point(-1.0, -1.2), point(1.0, 0.0), point(-1.0, 1.2)], 0.0);
        }
        self.fill(arrows, self.palette.floor.toward(self.palette.ink, 0.62));
    }

    pub(super) fn endpoints(&mut self) {
        let (pane, searches, palette) = (self.pane, &self.board.searches, self.palette);
        let size =
            pane.cell.max(if searches.goals.len() <= MOST_ENLARGED_GOALS { 14.0 * pane.ratio } else { 0.0 });
        let (mut rings, mut dots) = (Outline::default(), Outline::default());
        if size >= 5.0 * pane.ratio {
            for &goal in searches.goals.iter().filter(|&&goal| self.is_near_view(goal)) {
                rings.circle(pane.center(goal), size * GOAL_RADIUS);
                if !self.has_label(goal) {
                    dots.circle(pane.center(goal), size * 0.13);
                }
            }
        }
        self.fill(rings.clone(), palette.floor);
        self.line(rings, Pen::new(palette.ink, (size * 0.055).max(pane.ratio * 1.2)));
        self.fill(dots, palette.ink);

        let Some(start) = searches.start.filter(|&start| self.is_near_view(start)) else { return };
        let (size, mut disc) = (pane.cell.max(14.0 * pane.ratio), Outline::default());
        disc.circle(pane.center(start), size * if size < 24.0 * pane.ratio { 0.44 } else { GOAL_RADIUS });
        self.line(disc.clone(), Pen::new(palette.floor, pane.ratio * 2.0));
        self.fill(disc, palette.ink);
        let size = (size * 0.4).max(9.0 * pane.ratio);
        let letter = Type { color: palette.floor, size, weight: 700, align: Align::Middle };
        self.text(vec![(pane.center(start), "S".into())], letter);
    }

    pub(super) fn highlights(&mut self) {
        let (palette, attention) = (self.palette, self.attention);
        let current = self.moment.filter(|now| !now.is_last()).and_then(Moment::current);
        self.frame(current.map(|visit| visit.cell()), palette.ink, 2.0);
        if let Some(quiz) = &self.board.quiz {
            self.frame(quiz.expected, palette.path(1), 3.0);
            self.frame(quiz.wrong, palette.wrong, 3.0);
            self.cross(quiz.wrong);
        }
        self.frame(attention.hovered, palette.accent, 1.5);
        self.frame(attention.inspected, palette.accent, 3.0);
        let cursor = attention.cursor.filter(|_| attention.shows_cursor);
        self.frame(cursor, palette.paper, 5.5);
        self.frame(cursor, palette.accent, 3.0);
    }

    fn frame(&mut self, cell: Option<Cell>, color: Color, css_width: f64) {
        let Some(cell) = cell.filter(|&cell| self.is_near_view(cell)) else { return };
        let (pane, mut outline) = (self.pane, Outline::default());
        let size = (pane.cell - 3.0 * pane.ratio).max(8.0 * pane.ratio);
        outline.rect(pane.rect(cell).grown((size - pane.cell) / 2.0), size * 0.1);
        self.line(outline, Pen::new(color, css_width * pane.ratio));
    }

    fn cross(&mut self, cell: Option<Cell>) {
        let Some(cell) = cell.filter(|&cell| self.is_near_view(cell)) else { return };
        let (rect, mut strokes) = (self.pane.rect(cell), Outline::default());
        let point = |x: f64, y: f64| [rect.origin[0] + x * rect.size[0], rect.origin[1] + y * rect.size[1]];
        strokes.line(&[point(0.14, 0.14), point(0.3, 0.3)], 0.0);
        strokes.line(&[point(0.3, 0.14), point(0.14, 0.3)], 0.0);
        self.line(strokes, Pen::new(self.palette.wrong, 2.0 * self.pane.ratio));
    }
}
