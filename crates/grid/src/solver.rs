use num_bigint::BigUint;

use crate::kernel::{Kernel, Scratch};
use crate::plan::Plan;
use crate::search::{Run, Workspace, flood};
use crate::{Algorithm, Goals, MazeRef, Mode, Query, Result, Solution, simple_paths};

/// Answers queries, and keeps its working memory from one to the next. A query then costs only the cells it
/// looks at. Queries never affect one another, and one solver serves any number of mazes.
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
    pub fn solve<'a>(&mut self, maze: impl Into<MazeRef<'a>>, query: &Query) -> Result<Solution> {
        let maze = maze.into();
        let plan = Plan::new(maze, query)?;
        if let Some(kernel) = Kernel::choose(maze.grid, &plan, query.algorithm == Algorithm::Auto) {
            return kernel.solve(maze.grid, &plan, &mut self.scratch);
        }
        let mut run = Run::new(maze.grid, plan, &mut self.workspace, &mut ())?;
        run.advance(maze.grid, &mut self.workspace, &mut (), u64::MAX)?;
        Ok(run.findings.solution)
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
    pub fn distances<'a>(&mut self, maze: impl Into<MazeRef<'a>>, query: &Query) -> Result<Vec<f64>> {
        let maze = maze.into();
        let goals = Goals::Cells(vec![maze.start_for(query)?]);
        let query = Query { goals, mode: Mode::Shortest, algorithm: Algorithm::Dijkstra, ..query.clone() };
        flood::distances(maze.grid, &Plan::new(maze, &query)?, &mut self.workspace)
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Solver").finish_non_exhaustive()
    }
}
