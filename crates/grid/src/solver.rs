use mazewalk_search::Strategy;
use num_bigint::BigUint;

use crate::game;
use crate::kernel::{self, Prepared, Scratch, count_shortest};
use crate::metric::Length;
use crate::plan::Plan;
use crate::search::{GridRun, GridSearch};
use crate::{Algorithm, Goals, Grid, MazeRef, Mode, Query, Result, Solution, simple_paths};

/// Answers queries, and keeps its working memory from one to the next. A query then costs only the cells it
/// looks at. Queries never affect one another, and one solver serves any number of mazes.
#[derive(Default)]
pub struct Solver {
    /// Each part is allocated when first needed.
    narrow: GridSearch<u64>,
    wide: GridSearch<u128>,
    pub(crate) scratch: Scratch,
    pub(crate) game: game::Scratch,
}

impl Solver {
    /// The paths that `query` asks for. Having none is an answer, not an error.
    ///
    /// # Errors
    ///
    /// | [`ErrorCode`](crate::ErrorCode) | Cause |
    /// |---|---|
    /// | `InvalidCell` | The start or a goal is on a wall or outside the grid, or there is no start. |
    /// | `InvalidOption` | A field of the query is out of its range. |
    /// | `Unsupported` | The algorithm cannot answer this mode, on this grid, or from both ends. |
    /// | `TooLarge` | A search that revisits cells passed its budget, or memory ran out. |
    pub fn solve<'a>(&mut self, maze: impl Into<MazeRef<'a>>, query: &Query) -> Result<Solution> {
        self.solve_prepared(maze.into(), query, None)
    }

    /// As [`solve`](Self::solve), with what was prepared for this very grid.
    pub(crate) fn solve_prepared(
        &mut self,
        maze: MazeRef,
        query: &Query,
        prepared: Option<&Prepared>,
    ) -> Result<Solution> {
        let plan = Plan::new(maze, query)?;
        let is_auto = query.algorithm == Algorithm::Auto;
        if let Some(solution) = kernel::solve(maze.grid, &plan, is_auto, prepared, &mut self.scratch)? {
            return Ok(solution);
        }
        Ok(self.run(maze.grid, plan)?.0)
    }

    /// Exactly how many paths the query's mode has, without listing them. `max_paths` does not limit it.
    ///
    /// # Errors
    ///
    /// Those of [`solve`](Self::solve), and `TooLarge` for [`Mode::AllPaths`] on a maze with too many loops.
    /// That refusal takes a few seconds at most. An open 12×12 grid is within reach.
    pub fn count<'a>(&mut self, maze: impl Into<MazeRef<'a>>, query: &Query) -> Result<BigUint> {
        let maze = maze.into();
        let grid = maze.grid;
        let plan = Plan::new(maze, query)?;
        match query.mode {
            Mode::Shortest => {
                let query = Query {
                    algorithm: Algorithm::Auto,
                    conventions: Default::default(),
                    closest: false,
                    record_order: false,
                    ..query.clone()
                };
                Ok(self.solve(maze, &query)?.paths.len().into())
            }
            Mode::AllExits => {
                let distances = flood(grid, &plan)?;
                let goals = plan.goals.cells().iter();
                Ok(goals.filter(|&&goal| distances[grid.index(goal) as usize].is_finite()).count().into())
            }
            Mode::AllShortest if !plan.metric.is_wide && !grid.has_partitions() => {
                count_shortest(grid, &plan, &mut self.scratch)
            }
            Mode::AllShortest => {
                let strategy =
                    Strategy { counts_paths: true, max_paths: 0, record_order: false, ..plan.strategy };
                Ok(self.run(grid, Plan { strategy, closest: false, ..plan })?.1.unwrap_or_default())
            }
            Mode::AllPaths => simple_paths::count(grid, &plan, simple_paths::BUDGET),
        }
    }

    /// The cost from the start to every cell, row-major; infinite for walls and unreachable cells. Only the
    /// query's start, diagonal rule and move cost shape the answer.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), except that the goals, mode and algorithm are ignored.
    pub fn distances<'a>(&mut self, maze: impl Into<MazeRef<'a>>, query: &Query) -> Result<Vec<f64>> {
        let maze = maze.into();
        let goals = Goals::Cells(vec![maze.start_for(query)?]);
        let (mode, algorithm, conventions) = (Mode::Shortest, Algorithm::Dijkstra, Default::default());
        flood(maze.grid, &Plan::new(maze, &Query { goals, mode, algorithm, conventions, ..query.clone() })?)
    }

    /// Answers by the plain loop, with the number of shortest paths if the plan asks for it.
    pub(crate) fn run(&mut self, grid: &Grid, plan: Plan) -> Result<(Solution, Option<BigUint>)> {
        fn run<L: Length>(
            grid: &Grid,
            plan: Plan,
            search: &mut GridSearch<L>,
        ) -> Result<(Solution, Option<BigUint>)> {
            let mut run = GridRun::new(grid, plan)?;
            run.advance(search, &mut (), u64::MAX).map(|_| run.finish())
        }
        if plan.metric.is_wide { run(grid, plan, &mut self.wide) } else { run(grid, plan, &mut self.narrow) }
    }
}

fn flood(grid: &Grid, plan: &Plan) -> Result<Vec<f64>> {
    game::distances(grid, plan.start, plan.moves())
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Solver").finish_non_exhaustive()
    }
}
