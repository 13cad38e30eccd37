use alloc::vec::Vec;

use num_bigint::BigUint;

use crate::kernel::{Kernel, Scratch};
use crate::plan::Plan;
use crate::search::{Run, Workspace, flood};
use crate::{Algorithm, Goals, Maze, Mode, Query, Result, Solution, simple_paths};

/// Answers queries, and keeps its working memory from one to the next. A query then costs only the cells it
/// looks at. Queries never affect one another, and one solver serves any number of mazes.
///
/// ```
/// use mazewalk_core::{Cell, Maze, Query, Solver};
///
/// let mut maze: Maze = "S.G\n...".parse()?;
/// let mut solver = Solver::default();
/// assert_eq!(solver.solve(&maze, &Query::default())?.paths[0].steps(), 2);
/// maze.grid.set_wall(Cell::new(0, 1), true)?;
/// assert_eq!(solver.solve(&maze, &Query::default())?.paths[0].steps(), 4);
/// # Ok::<(), mazewalk_core::Error>(())
/// ```
#[derive(Default)]
pub struct Solver {
    workspace: Workspace,
    scratch: Scratch,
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
    /// | `TooLarge` | IDA* passed [`IDA_STAR_BUDGET`](crate::IDA_STAR_BUDGET), or memory ran out. |
    pub fn solve(&mut self, maze: &Maze, query: &Query) -> Result<Solution> {
        let plan = Plan::new(maze, query)?;
        if let Some(kernel) = Kernel::choose(&maze.grid, &plan, query.algorithm == Algorithm::Auto) {
            return kernel.solve(&maze.grid, &plan, &mut self.scratch);
        }
        let mut run = Run::new(&maze.grid, plan, &mut self.workspace, &mut ())?;
        run.advance(&maze.grid, &mut self.workspace, &mut (), u64::MAX)?;
        Ok(run.findings.solution)
    }

    /// Exactly how many paths the query's mode has, without listing them. `max_paths` does not limit it.
    ///
    /// # Errors
    ///
    /// Those of [`solve`](Self::solve), and `TooLarge` for [`Mode::AllPaths`] on a maze with too many loops.
    /// That refusal takes a few seconds at most. An open 12×12 grid is within reach.
    pub fn count(&mut self, maze: &Maze, query: &Query) -> Result<BigUint> {
        let grid = &maze.grid;
        let plan = Plan { max_paths: 0, closest: false, record_order: false, ..Plan::new(maze, query)? };
        match query.mode {
            Mode::Shortest => {
                let query = Query {
                    algorithm: Algorithm::Auto,
                    closest: false,
                    record_order: false,
                    ..query.clone()
                };
                Ok(self.solve(maze, &query)?.paths.len().into())
            }
            Mode::AllExits => {
                let distances = flood::distances(grid, &plan, &mut self.workspace)?;
                let goals = plan.goals.cells().iter();
                Ok(goals.filter(|&&goal| distances[grid.index(goal) as usize].is_finite()).count().into())
            }
            Mode::AllShortest => {
                let mut run = Run::new(grid, plan, &mut self.workspace, &mut ())?.counting();
                run.advance(grid, &mut self.workspace, &mut (), u64::MAX)?;
                Ok(run.findings.count.unwrap_or_default())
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
    pub fn distances(&mut self, maze: &Maze, query: &Query) -> Result<Vec<f64>> {
        let goals = Goals::Cells(vec![maze.start_for(query)?]);
        let query = Query { goals, mode: Mode::Shortest, algorithm: Algorithm::Dijkstra, ..query.clone() };
        flood::distances(&maze.grid, &Plan::new(maze, &query)?, &mut self.workspace)
    }
}

impl core::fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Maze {
    /// [`Solver::solve`], for a single query.
    ///
    /// ```
    /// use mazewalk_core::{Algorithm, Maze, Query};
    ///
    /// let maze: Maze = "S9G\n...".parse()?;
    /// let cheapest = maze.solve(&Query::default())?;
    /// assert_eq!((cheapest.paths[0].cost, cheapest.optimal), (4.0, true));
    /// let fewest_moves = maze.solve(&Query { algorithm: Algorithm::Bfs, ..Query::default() })?;
    /// assert_eq!((fewest_moves.paths[0].cost, fewest_moves.optimal), (10.0, false));
    /// # Ok::<(), mazewalk_core::Error>(())
    /// ```
    pub fn solve(&self, query: &Query) -> Result<Solution> {
        Solver::default().solve(self, query)
    }

    /// [`Solver::count`], for a single query.
    ///
    /// ```
    /// use mazewalk_core::{Maze, Mode, Query};
    ///
    /// let maze: Maze = "S..\n...\n..G".parse()?;
    /// assert_eq!(maze.count(&Query { mode: Mode::AllPaths, ..Query::default() })?, 12u32.into());
    /// # Ok::<(), mazewalk_core::Error>(())
    /// ```
    pub fn count(&self, query: &Query) -> Result<BigUint> {
        Solver::default().count(self, query)
    }

    /// [`Solver::distances`], for a single query.
    ///
    /// ```
    /// use mazewalk_core::{Maze, Query};
    ///
    /// let maze: Maze = "S#\n.5".parse()?;
    /// assert_eq!(maze.distances(&Query::default())?, [0.0, f64::INFINITY, 1.0, 6.0]);
    /// # Ok::<(), mazewalk_core::Error>(())
    /// ```
    pub fn distances(&self, query: &Query) -> Result<Vec<f64>> {
        Solver::default().distances(self, query)
    }
}
