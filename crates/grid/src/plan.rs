//! A query checked against a maze, with every default filled in.

use crate::goals::GoalSet;
use crate::metric::{Length, Metric};
use crate::{Algorithm, Cell, Diagonal, Direction, Goals, Grid, Heuristic, MazeRef, Mode, MoveCost};
use crate::{CellRole, Query, TieBreak, memory};
use crate::{Problem, Result};
use mazewalk_search::Risk;

const MAX_WEIGHT: f64 = 1e6;

#[derive(Clone, Debug)]
pub struct Plan {
    pub start: Cell,
    pub goals: GoalSet,
    pub mode: Mode,
    /// Never `Auto`.
    pub algorithm: Algorithm,
    pub diagonal: Diagonal,
    pub move_cost: MoveCost,
    pub metric: Metric,
    /// `Zero` for the algorithms that take no estimate.
    pub heuristic: Heuristic,
    pub weight: f64,
    pub bidirectional: bool,
    pub order: [Direction; 8],
    pub tie_break: TieBreak,
    pub max_paths: usize,
    pub closest: bool,
    pub record_order: bool,
    pub risk: Option<Risk>,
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
        let metric = Metric::new(query.move_cost, reach);

        let mut plan = Self {
            start,
            goals,
            mode: query.mode,
            algorithm,
            diagonal: query.diagonal,
            move_cost: query.move_cost,
            metric: if algorithm == Algorithm::Jps { metric.with_dearer_diagonals() } else { metric },
            heuristic,
            weight,
            bidirectional: query.bidirectional,
            order,
            tie_break: query.rules().tie_break,
            max_paths: query.max_paths,
            closest: query.closest,
            record_order: query.record_order,
            risk: None,
        };
        plan.risk = plan.assess(equal_moves);
        plan.check_supported(grid)?;
        Ok(plan)
    }

    /// The weighted estimate for a goal that is `one` cells away along one axis and `other` along the other.
    #[inline]
    pub fn estimate<L: Length>(&self, one: u32, other: u32) -> L {
        let plain: L = self.metric.estimate(self.heuristic, one, other);
        if self.weight == 1.0 { plain } else { L::rounded(plain.to_f64() * self.weight) }
    }

    fn assess(&self, equal_moves: bool) -> Option<Risk> {
        // Every heuristic is a norm, so one that overestimates no single move overestimates no path.
        // The products are left unrounded, since an excess below one unit adds up along a path.
        let overestimates = |weight: f64| {
            let estimate = |across| self.metric.estimate::<u64>(self.heuristic, 1, across) as f64 * weight;
            estimate(0) > self.metric.straight as f64
                || self.diagonal != Diagonal::Never && estimate(1) > self.metric.diagonal as f64
        };
        match self.algorithm {
            Algorithm::Dfs => Some(Risk::DepthFirst),
            Algorithm::Greedy => Some(Risk::Greedy),
            Algorithm::Bfs => (!equal_moves).then_some(Risk::UnequalMoves),
            _ if !overestimates(self.weight) => None,
            _ if overestimates(1.0) => Some(Risk::Overestimate),
            _ => Some(Risk::Weighted),
        }
    }

    fn check_supported(&self, grid: &Grid) -> Result<()> {
        let Self { mode, algorithm, .. } = *self;
        if !mode.accepts(algorithm) {
            let accepted = Algorithm::ALL.iter().filter(|&&other| mode.accepts(other));
            let accepted = accepted.map(|other| other.name()).collect();
            return Err(
                Problem::WrongAlgorithm { algorithm: algorithm.name(), mode: mode.name(), accepted }.into()
            );
        }
        if mode == Mode::AllShortest && self.risk.is_some() {
            return Err(Problem::CannotListCheapest { algorithm: algorithm.name() }.into());
        }
        if algorithm == Algorithm::Jps && grid.has_costs() {
            return Err(Problem::JpsOverCosts.into());
        }
        if self.bidirectional && !mode.accepts_bidirectional(algorithm) {
            return Err(Problem::OneEndOnly { algorithm: algorithm.name(), mode: mode.name() }.into());
        }
        Ok(())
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
        let entrance = || self.grid.border().find(|&cell| self.grid.is_open(cell));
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
                for exit in self.grid.border().filter(|&cell| cell != start && self.grid.is_open(cell)) {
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

fn check_open(grid: &Grid, cell: Cell, role: CellRole) -> Result<()> {
    grid.check_inside(cell, role)?;
    if grid.is_open(cell) {
        return Ok(());
    }
    Err(Problem::OnWall { role, cell }.into())
}

pub fn check_ranges(query: &Query) -> Result<()> {
    if !(0.0..=MAX_WEIGHT).contains(&query.heuristic_weight) {
        return Err(Problem::WeightOutOfRange.into());
    }
    if query.max_paths == 0 {
        return Err(Problem::NoPathsAllowed.into());
    }
    Ok(())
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
