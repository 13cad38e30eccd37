//! Which lines a maze shows: the solution's paths, a cell's way back, and a student's route.

use mazewalk_grid::trace::Visit;
use mazewalk_grid::{Cell, Path};

use super::MazeSheet;
use crate::render::routes::{MOST_SIDE_BY_SIDE, Route, Trail};

impl<'a> MazeSheet<'a> {
    /// Paths appear when the search is over, one after another, or as soon as one is asked for.
    pub(super) fn routes(&self) -> Vec<Route<'a, Cell>> {
        let Some(now) = self.moment.filter(|_| !self.board.is_secret()) else { return Vec::new() };
        let solution = &now.trace().solution;
        let paths = solution.paths.iter().chain(&solution.closest).enumerate();
        let picked = self.attention.hovered_path.or(self.attention.chosen_path).filter(|_| self.is_focused);
        let shown: Vec<_> = match picked {
            Some(number) => paths.skip(number).take(1).collect(),
            None if now.is_last() => paths.collect(),
            None => Vec::new(),
        };
        let is_bundle = shown.len() > MOST_SIDE_BY_SIDE;
        let route = |(turn, &(number, path)): (usize, &(usize, &'a Path))| {
            let share = if is_bundle { self.drawn } else { self.drawn * shown.len() as f64 - turn as f64 };
            let color =
                self.sheet.palette.path(if solution.paths.len() > MOST_SIDE_BY_SIDE { 0 } else { number });
            Route { nodes: &path.cells, color, moves: share.clamp(0.0, 1.0) * path.steps() as f64 }
        };
        shown.iter().enumerate().map(route).collect()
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
            let visit = traced.and_then(|cell| now.visit(cell));
            trails.extend(visit.map(|visit| way_back(visit, palette.accent, 0.65, true)));
        }
        if let Some(quiz) = self.board.quiz.as_ref().filter(|quiz| !quiz.is_order) {
            let inside =
                quiz.cells.iter().take_while(|&&cell| self.board.scene.maze.grid.contains(cell)).count();
            let sound = quiz.sound.min(inside);
            let color = palette.accent;
            let width = if quiz.is_revealed { 0.5 } else { 1.0 };
            let wrong = quiz.cells[sound.saturating_sub(1)..inside].to_vec();
            trails.push(Trail { nodes: wrong, color: palette.wrong, width: 0.7 * width, is_dotted: true });
            trails.push(Trail { nodes: quiz.cells[..sound].to_vec(), color, width, is_dotted: false });
        }
        trails
    }
}
