//! A query checked against a maze, with every default filled in.

use mazewalk_search::{Estimates, Request, Strategy};

use crate::game::Moves;
use crate::goals::GoalSet;
use crate::metric::{Length, Metric};
use crate::{
    Algorithm, Cell, CellRole, Diagonal, Direction, Goals, Grid, Heuristic, MazeRef, Mode, MoveCost,
};
use crate::{Problem, Query, Result, memory};

#[derive(Clone, Debug)]
pub struct Plan {
    pub start: Cell,
    pub goals: GoalSet,
    pub strategy: Strategy,
    pub diagonal: Diagonal,
    pub move_cost: MoveCost,
    pub metric: Metric,
    /// `Zero` for the algorithms that take no estimate.
    pub heuristic: Heuristic,
    pub weight: f64,
    pub order: [Direction; 8],
    pub closest: bool,
}

impl Plan {
    pub fn new(maze: MazeRef, query: &Query) -> Result<Self> {
        let grid = maze.grid;
        check_ranges(query)?;
        let order = full_order(query.first_directions())?;
        let start = maze.start_for(query)?;
        let goals = GoalSet::new(maze.goals_for(query, start)?)?;

        let equal_moves = grid.has_equal_costs()
            && (query.diagonal == Diagonal::Never || query.move_cost == MoveCost::Uniform);
        let algorithm = match (query.algorithm, query.mode) {
            (Algorithm::Auto, Mode::Shortest) => Algorithm::Astar,
            (Algorithm::Auto, Mode::AllPaths) => Algorithm::Dfs,
            (Algorithm::Auto, _) if equal_moves => Algorithm::Bfs,
            (Algorithm::Auto, _) => Algorithm::Dijkstra,
            (chosen, _) => chosen,
        };
        let (heuristic, weight) = match query.algorithm {
            _ if !algorithm.is_informed() => (Heuristic::Zero, 1.0),
            Algorithm::Auto => (query.tightest_heuristic(), 1.0),
            _ => (query.heuristic.unwrap_or(query.tightest_heuristic()), query.heuristic_weight),
        };
        let reach = grid.total_cost() as f64 + (1.0 + weight) * f64::from(grid.rows() + grid.cols());
        let Query { mode, bidirectional, tie_break, conventions, max_paths, record_order, .. } = *query;
        let Query { diagonal, move_cost, closest, .. } = *query;
        let mut metric = Metric::new(move_cost, reach);
        if algorithm.facts().jumps && mode.accepts(algorithm) {
            if grid.has_costs() {
                return Err(Problem::JpsOverCosts.into());
            }
            metric = metric.with_dearer_diagonals();
        }
        let request = Request {
            mode,
            algorithm: query.algorithm,
            bidirectional,
            tie_break,
            conventions,
            max_paths,
            record_order,
        };
        let strategy =
            Strategy::new(&request, algorithm, equal_moves, assess(metric, diagonal, heuristic, weight))?;
        Ok(Self { start, goals, strategy, diagonal, move_cost, metric, heuristic, weight, order, closest })
    }

    pub(crate) fn moves(&self) -> Moves {
        Moves { diagonal: self.diagonal, move_cost: self.move_cost }
    }

    /// The same moves, with no jumps and no estimates.
    pub(crate) fn for_flood(&self) -> Self {
        let strategy = Strategy::flood(self.strategy.rules.tie_break);
        Self { strategy, heuristic: Heuristic::Zero, ..self.clone() }
    }

    /// The weighted estimate for a goal that is `one` cells away along one axis and `other` along the other.
    #[inline]
    pub fn estimate<L: Length>(&self, one: u32, other: u32) -> L {
        let plain: L = self.metric.estimate(self.heuristic, one, other);
        if self.weight == 1.0 { plain } else { L::rounded(plain.to_f64() * self.weight) }
    }
}

/// Every heuristic is a norm, so one that overestimates no single move is consistent.
fn assess(metric: Metric, rule: Diagonal, heuristic: Heuristic, weight: f64) -> Estimates {
    // The products are left unrounded, since an excess below one unit adds up along a path.
    let overestimates = |weight: f64| {
        let estimate = |across| metric.estimate::<u64>(heuristic, 1, across) as f64 * weight;
        estimate(0) > metric.straight as f64
            || rule != Diagonal::Never && estimate(1) > metric.diagonal as f64
    };
    match heuristic {
        Heuristic::Zero => Estimates::Zero,
        _ if !overestimates(weight) => Estimates::Consistent,
        _ if overestimates(1.0) => Estimates::Overestimating,
        _ => Estimates::Overweighted,
    }
}

impl Query {
    fn tightest_heuristic(&self) -> Heuristic {
        match (self.diagonal, self.move_cost) {
            (Diagonal::Never, _) => Heuristic::Manhattan,
            (_, MoveCost::Uniform) => Heuristic::Chebyshev,
            _ => Heuristic::Octile,
        }
    }
}

impl MazeRef<'_> {
    /// The cell that `query` starts from.
    pub fn start_for(self, query: &Query) -> Result<Cell> {
        let entrance = || self.grid.border().find(|&cell| self.grid.is_exit(cell));
        let start = query.start.or(self.start).or_else(entrance).ok_or(Problem::NoStart)?;
        check_open(self.grid, start, CellRole::Start).map(|()| start)
    }

    /// The cells at which `query` may end, when it starts from `start`.
    pub fn goals_for(self, query: &Query, start: Cell) -> Result<Vec<Cell>> {
        let mut goals = Vec::new();
        let listed = match &query.goals {
            Goals::Cells(cells) if cells.is_empty() => {
                return Err(Problem::NoGoals.into());
            }
            Goals::Cells(cells) => cells,
            Goals::Marked if !self.goals.is_empty() => self.goals,
            Goals::Marked | Goals::Border => {
                for exit in self.grid.border().filter(|&cell| cell != start && self.grid.is_exit(cell)) {
                    memory::push(&mut goals, exit)?;
                }
                return Ok(goals);
            }
        };
        for &goal in listed {
            check_open(self.grid, goal, CellRole::Goal)?;
            memory::push(&mut goals, goal)?;
        }
        Ok(goals)
    }
}

pub(crate) fn check_open(grid: &Grid, cell: Cell, role: CellRole) -> Result<()> {
    grid.check_inside(cell, role)?;
    if grid.is_open(cell) {
        return Ok(());
    }
    Err(Problem::OnWall { role, cell }.into())
}

pub fn check_ranges(query: &Query) -> Result<()> {
    mazewalk_search::check_ranges(query.heuristic_weight, query.max_paths)
}

pub fn full_order(first: &[Direction]) -> Result<[Direction; 8]> {
    if let Some((_, twice)) =
        first.iter().enumerate().find(|&(at, direction)| first[..at].contains(direction))
    {
        return Err(Problem::RepeatedDirection { direction: twice.name() }.into());
    }
    let rest = Direction::ALL.iter().filter(|direction| !first.contains(direction));
    let mut order = [Direction::E; 8];
    order.iter_mut().zip(first.iter().chain(rest)).for_each(|(place, &direction)| *place = direction);
    Ok(order)
}
