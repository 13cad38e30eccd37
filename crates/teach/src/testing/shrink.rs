//! Making a failure as small as it will go.

use mazewalk_grid::Cell;

use super::Puzzle;
use super::attempt::Attempt;
use super::puzzle::FLOOR;

/// The student waits out the time limit for each of these.
const MOST_TIMEOUTS: usize = 3;

/// Goes round the ways to simplify a puzzle, keeping each that still fails, until a whole round keeps none.
pub(super) struct Shrinker {
    pub smallest: Attempt,
    /// Each is `smallest` with one thing taken away.
    candidates: Vec<Puzzle>,
    /// Going on from here after a success, rather than from the first, keeps the work linear.
    next: usize,
    passed_in_a_row: usize,
    timeouts: usize,
}

impl Shrinker {
    pub fn new(failure: Attempt) -> Self {
        Self {
            candidates: simpler(&failure.puzzle),
            smallest: failure,
            next: 0,
            passed_in_a_row: 0,
            timeouts: 0,
        }
    }

    pub fn is_minimal(&self) -> bool {
        self.passed_in_a_row == self.candidates.len()
    }

    pub fn candidate(&self) -> Option<&Puzzle> {
        let goes_on = !self.is_minimal() && self.timeouts < MOST_TIMEOUTS;
        goes_on.then(|| &self.candidates[self.next % self.candidates.len()])
    }

    /// Takes the program's attempt at the candidate.
    pub fn record(&mut self, attempt: Attempt) {
        self.timeouts += usize::from(attempt.has_timed_out());
        self.next %= self.candidates.len();
        // An endless loop hides every other fault, so it is never traded for one.
        if attempt.has_timed_out() || attempt.has_failed() && !self.smallest.has_timed_out() {
            self.candidates = simpler(&attempt.puzzle);
            (self.smallest, self.passed_in_a_row) = (attempt, 0);
        } else {
            self.next += 1;
            self.passed_in_a_row += 1;
        }
    }
}

/// The puzzle without each row, each column, each wall and each cost, and with each cost one lower.
fn simpler(puzzle: &Puzzle) -> Vec<Puzzle> {
    let turned = puzzle.transposed();
    let rows = (0..puzzle.rows()).filter_map(|row| without_row(puzzle, row));
    let cols = (0..puzzle.cols()).filter_map(|col| Some(without_row(&turned, col)?.transposed()));
    let with = |cell, cost| {
        let mut changed = puzzle.clone();
        changed.set_cost(cell, cost);
        changed
    };
    let cleared = puzzle.cells().filter(|&cell| puzzle.cost(cell) != FLOOR).map(|cell| with(cell, FLOOR));
    let lowered =
        puzzle.cells().filter(|&cell| puzzle.cost(cell) > 2).map(|cell| with(cell, puzzle.cost(cell) - 1));
    let mut all: Vec<_> = rows.chain(cols).chain(cleared).chain(lowered).collect();
    all.dedup();
    all
}

/// An end in that row moves to the row that takes its place, unless a wall or the other end is there.
fn without_row(puzzle: &Puzzle, row: u32) -> Option<Puzzle> {
    let last = puzzle.rows().checked_sub(2)?;
    let moved = |cell: Cell| Cell { row: (cell.row - u32::from(cell.row > row)).min(last), ..cell };
    let mut costs = puzzle.costs.clone();
    costs.remove(row as usize);
    let smaller = Puzzle { costs, start: moved(puzzle.start), goal: moved(puzzle.goal) };
    let merges_ends = smaller.start == smaller.goal && puzzle.start != puzzle.goal;
    (smaller.has_open_ends() && !merges_ends).then_some(smaller)
}
