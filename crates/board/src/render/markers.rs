//! Shapes that say what colour alone must not: the frontier, parents, the start and goals, and highlights.

use mazewalk_grid::Cell;
use mazewalk_grid::trace::{CellState, Moment};

use super::{Align, Color, Crossed, Outline, Pen, Sheet, Type};

/// With tiny cells, markers are drawn larger than life, which many of them cannot afford.
const MOST_ENLARGED_GOALS: usize = 64;

impl Sheet<'_> {
    pub(super) fn frontier_rings(&mut self) {
        let Some(now) = self.moment else { return };
        let (pane, mut rings) = (self.pane, Outline::default());
        let width = self.measure(0.045, 2.0).max(pane.ratio);
        for cell in self.visible_cells().filter(|&cell| now.state(cell) == CellState::Waiting) {
            rings
                .rect(pane.rect(cell).grown(-self.measure(0.03, 1.5) - width / 2.0), self.measure(0.08, 4.0));
        }
        self.line(rings, Pen::new(self.palette.frontier, width));
    }

    /// A small arrowhead on each cell's edge, pointing at the cell it was reached from, unless a line says so.
    pub(super) fn parent_arrows(&mut self, crossed: &mut Crossed) {
        let has_room = self.pane.css_cell() >= 28.0;
        let Some(now) = self.moment.filter(|now| has_room && !now.trace().is_backtracking()) else { return };
        let (size, mut arrows) = (self.pane.cell, Outline::default());
        for cell in self.visible_cells() {
            let Some(parent) = now.visit(cell).and_then(|visit| visit.parent()) else { continue };
            if crossed.get(cell).and(crossed.get(parent.cell())).is_some() {
                continue;
            }
            let (here, there) = (self.pane.center(cell), self.pane.center(parent.cell()));
            let [x, y] = [0, 1].map(|axis| (there[axis] - here[axis]).max(-size).min(size));
            let unit = self.measure(0.065, 3.8) / (x * x + y * y).sqrt();
            let point = |ahead: f64, aside: f64| {
                let reach = 0.5 + ahead * unit;
                [here[0] + x * reach - y * aside * unit, here[1] + y * reach + x * aside * unit]
            };
            arrows.line(&[point(-1.0, -1.0), point(1.1, 0.0), point(-1.0, 1.0)], 0.0);
        }
        self.fill(arrows, self.palette.floor.toward(self.palette.ink, 0.66));
    }

    /// Markers fill more of a small cell than of a large one.
    fn marker_radius(&self, is_enlarged: bool) -> f64 {
        let radius = self.measure(0.42, 10.0).max(self.measure(0.33, 22.0));
        if is_enlarged { radius.max(6.0 * self.pane.ratio) } else { radius }
    }

    pub(super) fn endpoints(&mut self) {
        let (pane, searches, palette) = (self.pane, &self.board.searches, self.palette);
        let radius = self.marker_radius(searches.goals.len() <= MOST_ENLARGED_GOALS);
        let (mut rings, mut dots) = (Outline::default(), Outline::default());
        if radius >= 2.0 * pane.ratio {
            for &goal in searches.goals.iter().filter(|&&goal| self.is_near_view(goal)) {
                rings.circle(pane.center(goal), radius);
                if !self.has_label(goal) {
                    dots.circle(pane.center(goal), radius * 0.4);
                }
            }
        }
        self.fill(rings.clone(), palette.floor);
        self.line(rings, Pen::new(palette.ink, (radius * 0.22).min(3.5 * pane.ratio).max(pane.ratio * 1.2)));
        self.fill(dots, palette.ink);

        let Some(start) = searches.start.filter(|&start| self.is_near_view(start)) else { return };
        let (radius, mut disc) = (self.marker_radius(true), Outline::default());
        disc.circle(pane.center(start), radius);
        self.line(disc.clone(), Pen::new(palette.floor, pane.ratio * 2.0));
        self.fill(disc, palette.ink);
        let size = (radius * 1.1).max(9.0 * pane.ratio);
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
