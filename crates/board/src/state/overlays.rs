//! What a game would ask of the maze, to be shown beside the search: a field, and an any-angle route.

use std::cell::OnceCell;

use mazewalk_formats::scene::{CellLabels, Key};
use mazewalk_grid::game::{Field, Level, Moves, Route, RouteOptions};
use mazewalk_grid::{Cell, Maze, Result, Solver};

use crate::state::board::Board;

/// Each is worked out when it is first shown, and dropped with the searches.
#[derive(Default)]
pub struct Overlays {
    field: OnceCell<Option<Field>>,
    any_angle: OnceCell<Option<Route>>,
}

/// Either would give an exercise's answer away.
impl Board {
    pub fn shown_field(&self) -> Option<&Field> {
        let is_shown = self.scene.cell_labels() == CellLabels::Field && !self.is_secret();
        let grid = &self.scene.maze().filter(|_| is_shown)?.grid;
        let field = || {
            let query = &self.lane().query;
            let goals: Vec<_> =
                self.searches.goals.iter().copied().filter(|&goal| grid.is_open(goal)).collect();
            Field::new(grid, &goals, Moves { diagonal: query.diagonal, move_cost: query.move_cost }).ok()
        };
        self.searches.overlays.field.get_or_init(field).as_ref()
    }

    /// Lines of sight know nothing of costs or of thin walls.
    pub fn allows_any_angle(&self) -> bool {
        self.scene.maze().is_some_and(|Maze { grid, .. }| grid.has_equal_costs() && !grid.has_partitions())
    }

    /// It joins the ends of the first search's first path, and appears with it.
    pub fn shown_any_angle(&self) -> Option<&Route> {
        let is_shown =
            self.scene.get(Key::AnyAngle) == Some("true") && self.allows_any_angle() && !self.is_secret();
        let lane = self.searches.lanes.first().filter(|_| is_shown)?;
        let cells = &lane.maze_trace()?.solution.paths.first()?.cells;
        let (maze, &from, &to) = (self.scene.maze()?, cells.first()?, cells.last()?);
        self.moment(lane).filter(|now| now.is_last())?;
        self.searches.overlays.any_angle.get_or_init(|| any_angle(maze, from, to).ok().flatten()).as_ref()
    }
}

fn any_angle(maze: &Maze, from: Cell, to: Cell) -> Result<Option<Route>> {
    let options = RouteOptions { any_angle: true, ..RouteOptions::default() };
    Level::from(maze.try_clone()?).route(&mut Solver::default(), from, to, &options)
}
