//! A field as arrows, and an any-angle route.

use mazewalk_grid::game::Route;

use super::MazeSheet;
use crate::render::outline::Outline;
use crate::render::picture::Pen;

/// The cell size, in CSS pixels, below which an arrow cannot be read.
const ROOM_FOR_ARROWS: f64 = 8.0;

impl MazeSheet<'_> {
    /// They have shafts, which tells them from the arrowheads that point back at parents.
    pub(super) fn field_arrows(&mut self) {
        let (sheet, mut arrows) = (&mut self.sheet, Outline::default());
        if sheet.pane.css_unit() < ROOM_FOR_ARROWS {
            return;
        }
        let Some(field) = self.board.shown_field() else { return };
        let reach = sheet.measure(0.26, 13.0);
        for cell in sheet.window.cells().filter(|&cell| Some(cell) != self.board.searches.start) {
            let Some(heading) = field.heading(self.maze.grid.index(cell)) else { continue };
            let ((down, right), [x, y]) = (heading.offset(), sheet.center(cell));
            let [down, right] =
                [down, right].map(|part| reach * f64::from(part) / f64::from(down).hypot(right.into()));
            let point =
                |ahead: f64, aside: f64| [x + right * ahead - down * aside, y + down * ahead + right * aside];
            arrows.line(&[point(-1.0, 0.0), point(1.0, 0.0)], 0.0);
            arrows.line(&[point(0.35, -0.55), point(1.0, 0.0), point(0.35, 0.55)], 0.0);
        }
        let width = sheet.measure(0.05, 2.0).max(sheet.pane.ratio);
        sheet.line(arrows, Pen::new(sheet.palette.floor.toward(sheet.palette.ink, 0.7), width));
    }

    /// Only beside a path that has the same end, and once that is drawn.
    pub(super) fn any_angle_route(&mut self) {
        let Some(Route { waypoints, .. }) = self.board.shown_any_angle() else { return };
        if self.drawn < 1.0 || !self.routes().iter().any(|path| path.nodes.last() == waypoints.last()) {
            return;
        }
        let (sheet, mut line, mut turns) = (&mut self.sheet, Outline::default(), Outline::default());
        let points: Vec<_> = waypoints.iter().map(|&cell| sheet.center(cell)).collect();
        let width = sheet.measure(0.08, 4.0).max(1.5 * sheet.pane.ratio);
        line.line(&points, 0.0);
        points.iter().for_each(|&point| turns.circle(point, 1.4 * width));
        sheet.line(line, Pen::new(sheet.palette.ink, width));
        sheet.fill(turns, sheet.palette.ink);
    }
}
