use super::regions::Regions;
use super::{Level, Movement, Moves};
use crate::kernel::Prepared;
use crate::{Cell, CellRole, Diagonal, Grid, MazeRef, MoveCost, Problem, Query, Result, Solver};

/// A way for a unit to walk.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// The start, each cell where the direction changes, and the end.
    pub waypoints: Vec<Cell>,
    pub cost: f64,
    /// False if it stops short, at the closest cell.
    pub arrived: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RouteOptions {
    pub movement: Movement,
    /// If the goal is out of reach, end at the reachable cell nearest it. Ties go to the cheaper.
    pub closest: bool,
    /// Join the waypoints by lines of sight, whatever the movement's moves are.
    pub any_angle: bool,
}

/// The moves whose every straight stretch is a line of sight.
const IN_SIGHT: Moves = Moves { diagonal: Diagonal::NoCornerCutting, move_cost: MoveCost::Sqrt2 };

impl Level {
    /// A cheapest route, or `None` if there is none, as when `to` is a wall.
    pub fn route(
        &mut self,
        solver: &mut Solver,
        from: Cell,
        to: Cell,
        options: &RouteOptions,
    ) -> Result<Option<Route>> {
        let &RouteOptions { movement: Movement { moves, ref unit }, closest, any_angle } = options;
        let moves = if any_angle { IN_SIGHT } else { moves };
        self.grid().check_inside(to, CellRole::Goal)?;
        let prepared = self.prepared_for(unit);
        let (grid, regions) = self.ground(unit, Some(from), &[])?;
        let mut router = Router { solver, prepared: prepared.as_deref(), from, moves, any_angle };

        let may_arrive =
            grid.is_open(to) && regions.get(moves.diagonal).is_none_or(|known| known.are_joined(from, to));
        let direct = unit.avoiding(grid, Some(from), |grid| {
            if any_angle && !grid.has_equal_costs() {
                return Err(Problem::AnyAngleOverCosts.into());
            }
            if may_arrive && grid.is_open(to) { router.route(grid, to) } else { Ok(None) }
        })?;
        if direct.is_some() || !closest {
            return Ok(direct);
        }

        let regions = regions.get_or_label(grid, moves.diagonal)?;
        let short = unit.avoiding(grid, Some(from), |grid| match router.closest(grid, regions, to)? {
            // The cells to avoid have split the region.
            None => router.closest(grid, &Regions::new(grid, moves.diagonal)?, to),
            found => Ok(found),
        })?;
        Ok(short.map(|route| Route { arrived: false, ..route }))
    }
}

struct Router<'a> {
    solver: &'a mut Solver,
    prepared: Option<&'a Prepared>,
    from: Cell,
    moves: Moves,
    any_angle: bool,
}

impl Router<'_> {
    fn route(&mut self, grid: &Grid, to: Cell) -> Result<Option<Route>> {
        match self.grid_route(grid, to)? {
            Some(route) if self.any_angle => self.solver.game.any_angle.shorten(grid, route).map(Some),
            found => Ok(found),
        }
    }

    /// The cheapest route to any of the cells that `regions` put nearest `to`, which is known to be out of reach.
    fn closest(&mut self, grid: &Grid, regions: &Regions, to: Cell) -> Result<Option<Route>> {
        let mut cheapest: Option<Route> = None;
        for end in regions.nearest(grid, self.from, to)?.into_iter().filter(|&end| end != to) {
            if let Some(route) = self.route(grid, end)?
                && cheapest.as_ref().is_none_or(|cheapest| route.cost < cheapest.cost)
            {
                cheapest = Some(route);
            }
        }
        Ok(cheapest)
    }

    /// A cheapest route to an open cell, by the grid's own moves.
    fn grid_route(&mut self, grid: &Grid, to: Cell) -> Result<Option<Route>> {
        let Self { from, moves, prepared, .. } = *self;
        if let Some(answer) =
            prepared.and_then(|prepared| prepared.route(grid, from, to, moves, &mut self.solver.scratch))
        {
            return answer;
        }
        let query = Query { diagonal: moves.diagonal, move_cost: moves.move_cost, ..Query::default() };
        let maze = MazeRef { grid, start: Some(from), goals: &[to] };
        let path = self.solver.solve_prepared(maze, &query, prepared)?.paths.pop();
        Ok(path.map(|path| Route { waypoints: turns(path.cells), cost: path.cost, arrived: true }))
    }
}

/// The ends of a chain of adjacent cells, and those where it changes direction.
fn turns(mut cells: Vec<Cell>) -> Vec<Cell> {
    let step = |from: Cell, to: Cell| (to.row.wrapping_sub(from.row), to.col.wrapping_sub(from.col));
    let (mut kept, mut heading) = (0, (0, 0));
    for at in 1..cells.len() {
        let next = step(cells[at - 1], cells[at]);
        // A cell replaces the one before it, unless that was a turn.
        kept += usize::from(next != heading);
        (cells[kept], heading) = (cells[at], next);
    }
    cells.truncate(kept + 1);
    cells
}
