//! What a program answered for one puzzle, and what is wrong with that.

use mazewalk_grid::{Cell, Diagonal, Path, Result};
use serde::{Deserialize, Serialize};

use super::{Puzzle, Task};
use crate::Cause;

/// A row and a column as a program gives them, which may be off the grid.
pub(super) type Pair = (i32, i32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TestReply"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reply {
    Path {
        cells: Vec<Pair>,
    },
    Length {
        length: f64,
    },
    NoRoute,
    /// Neither a path nor a length. `value` is how it prints.
    Unreadable {
        value: String,
    },
    Threw {
        error: String,
        #[cfg_attr(feature = "typescript", ts(optional))]
        line: Option<u32>,
    },
    TimedOut {
        #[cfg_attr(feature = "typescript", ts(optional))]
        line: Option<u32>,
    },
    /// The pasted output ends before this puzzle's answer.
    Missing,
}

/// What is wrong with one reply.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TestFinding"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Finding {
    WrongStart {
        at: Pair,
    },
    Unfinished {
        at: Pair,
    },
    LeavesGrid {
        from: Pair,
        to: Pair,
    },
    EntersWall {
        from: Pair,
        to: Pair,
    },
    Jumps {
        from: Pair,
        to: Pair,
    },
    MovesDiagonally {
        from: Pair,
        to: Pair,
    },
    CutsCorner {
        from: Pair,
        to: Pair,
    },
    Costlier {
        given: f64,
        right: f64,
    },
    WrongLength {
        given: f64,
        right: f64,
    },
    MissedRoute {
        right: f64,
    },
    PhantomRoute {
        given: f64,
    },
    Unreadable {
        value: String,
    },
    Threw {
        error: String,
        #[cfg_attr(feature = "typescript", ts(optional))]
        line: Option<u32>,
    },
    TimedOut {
        #[cfg_attr(feature = "typescript", ts(optional))]
        line: Option<u32>,
    },
    Missing,
}

impl Finding {
    /// The cause that this one failure shows. Only many together can show "always one too many" and the like.
    pub(super) fn cause(&self) -> Cause {
        match self {
            Self::WrongStart { .. } | Self::Unfinished { .. } => Cause::WrongEnds,
            Self::LeavesGrid { .. }
            | Self::EntersWall { .. }
            | Self::Jumps { .. }
            | Self::MovesDiagonally { .. }
            | Self::CutsCorner { .. } => Cause::IllegalMove,
            Self::Costlier { .. } => Cause::NotCheapest,
            Self::WrongLength { .. } => Cause::WrongLength,
            Self::MissedRoute { .. } => Cause::MissedRoute,
            Self::PhantomRoute { .. } => Cause::PhantomRoute,
            Self::Unreadable { .. } => Cause::Unreadable,
            Self::Threw { .. } | Self::TimedOut { .. } | Self::Missing => Cause::Threw,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub puzzle: Puzzle,
    pub reply: Reply,
    /// A cheapest route.
    pub right: Option<Path>,
    /// `None` for a right reply.
    pub finding: Option<Finding>,
    /// How many puzzles the program had been given before this one.
    pub call: usize,
}

impl Attempt {
    pub fn judge(task: Task, puzzle: Puzzle, reply: Reply, call: usize) -> Result<Self> {
        let right = puzzle.solve(&task.query())?;
        let finding = match (&reply, right.as_ref().map(|path| path.cost)) {
            (Reply::Path { cells }, right) if !cells.is_empty() => judge_path(task, &puzzle, cells, right)?,
            (Reply::NoRoute | Reply::Path { .. }, right) => right.map(|right| Finding::MissedRoute { right }),
            (&Reply::Length { length: given }, None) => Some(Finding::PhantomRoute { given }),
            (&Reply::Length { length: given }, Some(right)) => {
                (!is_same_length(task, given, right)).then_some(Finding::WrongLength { given, right })
            }
            (Reply::Unreadable { value }, _) => Some(Finding::Unreadable { value: value.clone() }),
            (Reply::Threw { error, line }, _) => Some(Finding::Threw { error: error.clone(), line: *line }),
            (&Reply::TimedOut { line }, _) => Some(Finding::TimedOut { line }),
            (Reply::Missing, _) => Some(Finding::Missing),
        };
        Ok(Self { puzzle, reply, right, finding, call })
    }

    pub fn has_failed(&self) -> bool {
        self.finding.is_some()
    }

    pub fn has_timed_out(&self) -> bool {
        matches!(self.reply, Reply::TimedOut { .. })
    }

    pub fn cause(&self) -> Option<Cause> {
        self.finding.as_ref().map(Finding::cause)
    }

    /// The length given or the cost of the legal path given, and the right one.
    pub fn figures(&self) -> Option<(f64, f64)> {
        match self.finding {
            Some(Finding::Costlier { given, right } | Finding::WrongLength { given, right }) => {
                Some((given, right))
            }
            Some(_) => None,
            None => self.right.as_ref().map(|path| (path.cost, path.cost)),
        }
    }

    pub fn situation(&self) -> Situation {
        match self.right {
            None => Situation::NoRoute,
            Some(_) if self.puzzle.start == self.puzzle.goal => Situation::StartIsGoal,
            Some(_) => Situation::Ordinary,
        }
    }
}

/// The cases that a program tends to handle in separate lines, and so to get wrong separately.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Situation {
    Ordinary,
    NoRoute,
    StartIsGoal,
}

/// A sum of square roots may be rounded to two decimals, and √2 written as 1.414.
pub(super) fn is_same_length(task: Task, given: f64, right: f64) -> bool {
    (given - right).abs() <= if task.has_root_two() { 0.0051 + 0.00016 * right } else { 1e-6 }
}

/// `right` is what a cheapest route costs.
fn judge_path(task: Task, puzzle: &Puzzle, pairs: &[Pair], right: Option<f64>) -> Result<Option<Finding>> {
    // A negative index wraps to a cell that no grid contains.
    let cell = |(row, col): Pair| Cell::new(row as u32, col as u32);
    let (grid, first, last) = (puzzle.maze()?.grid, pairs[0], pairs[pairs.len() - 1]);
    if cell(first) != puzzle.start {
        return Ok(Some(Finding::WrongStart { at: first }));
    }
    for &[from, to] in pairs.array_windows() {
        return Ok(Some(match cell(from).direction_to(cell(to)) {
            _ if !grid.contains(cell(to)) => Finding::LeavesGrid { from, to },
            _ if !grid.is_open(cell(to)) => Finding::EntersWall { from, to },
            None => Finding::Jumps { from, to },
            Some(direction) if grid.moves(cell(from), task.diagonal).contains(direction) => continue,
            Some(_) if task.diagonal == Diagonal::Never => Finding::MovesDiagonally { from, to },
            Some(_) => Finding::CutsCorner { from, to },
        }));
    }
    if cell(last) != puzzle.goal {
        return Ok(Some(Finding::Unfinished { at: last }));
    }
    let given = Path::new(&grid, task.move_cost, pairs.iter().copied().map(cell).collect()).cost;
    // On mazes this small, unequal costs differ by far more than a double's rounding.
    Ok(right.filter(|right| given > right + 1e-9).map(|right| Finding::Costlier { given, right }))
}
