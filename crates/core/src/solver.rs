use crate::{BigUint, Maze, Query, Result, Solution};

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
#[derive(Debug, Default)]
pub struct Solver(mazewalk_grid::Solver);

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
        self.0.solve(maze.inner(), &query.inner()?)
    }

    /// Exactly how many paths the query's mode has, without listing them. `max_paths` does not limit it.
    ///
    /// # Errors
    ///
    /// Those of [`solve`](Self::solve), and `TooLarge` for [`Mode::AllPaths`](crate::Mode::AllPaths) on a maze with too many loops.
    /// That refusal takes a few seconds at most. An open 12×12 grid is within reach.
    pub fn count(&mut self, maze: &Maze, query: &Query) -> Result<BigUint> {
        self.0.count(maze.inner(), &query.inner()?)
    }

    /// The cost from the start to every cell, row-major; infinite for walls and unreachable cells. Only the
    /// query's start, diagonal rule and move cost shape the answer.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), except that the goals, mode and algorithm are ignored.
    pub fn distances(&mut self, maze: &Maze, query: &Query) -> Result<Vec<f64>> {
        self.0.distances(maze.inner(), &query.inner()?)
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
