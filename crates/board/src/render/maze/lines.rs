//! Which lines a maze shows: the solution's paths, a cell's way back, and a student's route.

use mazewalk_grid::Cell;
use mazewalk_grid::trace::Visit;

use super::MazeSheet;
use crate::render::routes::{Route, Shown, Trail, shown_paths};

impl<'a> MazeSheet<'a> {
    pub(super) fn routes(&self) -> Vec<Route<'a, Cell>> {
        let Some(now) = self.moment.filter(|_| !self.board.is_secret()) else { return Vec::new() };
        let solution = &now.trace().solution;
        let route = |Shown { number, color, share }| {
            let path = solution.paths.get(number).or(solution.closest.as_ref())?;
            Some(Route {
                nodes: &path.cells[..],
                color: self.sheet.palette.path(color),
                moves: share * path.steps() as f64,
            })
        };
        let count = solution.paths.len() + usize::from(solution.closest.is_some());
        let picked = self.attention.picked_path().filter(|_| self.is_focused);
        shown_paths(count, picked, now.is_last(), self.drawn).filter_map(route).collect()
    }

    pub(super) fn trails(&self) -> Vec<Trail<Cell>> {
        let (palette, attention) = (self.sheet.palette, self.attention);
        let way_back = |visit: Visit, color, width, is_dotted| Trail {
            nodes: visit.way_back().map(Visit::cell).collect(),
            color,
            width,
            is_dotted,
        };
        let mut trails = Vec::new();
        if let Some(now) = self.moment {
            let width = if now.trace().is_backtracking() { 0.7 } else { 0.35 };
            let current = now.current().filter(|_| !now.is_last());
            trails.extend(
                current.map(|visit| way_back(visit, palette.floor.toward(palette.ink, 0.8), width, false)),
            );
            let traced = attention.hovered.filter(|_| attention.traces_hovered).or(attention.inspected);
            let visit = self.cell(traced).and_then(|cell| now.visit(cell));
            trails.extend(visit.map(|visit| way_back(visit, palette.accent, 0.65, true)));
        }
        trails.extend(self.answer_trails());
        trails
    }
}
