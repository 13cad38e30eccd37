//! One working memory serves every maze.

use std::cell::Cell;

use mazewalk_base::{ErrorCode, Result};
use mazewalk_grid::{Grid, Solver};

thread_local!(static SOLVER: Cell<Option<Box<Solver>>> = const { Cell::new(None) });

/// Working memory for a maze with more cells than this is freed with the maze.
const LARGE: usize = 1 << 22;

/// The solver is taken out while in use, so a trap cannot leave it half updated.
pub(crate) fn with_solver<T>(ask: impl FnOnce(&mut Solver) -> Result<T>) -> Result<T> {
    let mut solver = SOLVER.take().unwrap_or_default();
    let answer = ask(&mut solver);
    if !answer.as_ref().is_err_and(|error| error.code() == ErrorCode::TooLarge) {
        SOLVER.set(Some(solver));
    }
    answer
}

pub(crate) fn release_memory_for(grid: &Grid) {
    if grid.cell_count() > LARGE {
        SOLVER.take();
    }
}
