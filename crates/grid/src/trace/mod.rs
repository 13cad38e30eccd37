//! A search recorded for study. It is the code that answers `solve`, with an observer attached.
//!
//! Step 0 is the moment before anything has left the frontier. Step `k` is the `k`-th cell leaving it and
//! offering its neighbours or, in a backtracking search, one advance or retreat of the current path.

mod log;
mod moment;
mod reason;
mod recorder;
mod shades;

use num_bigint::BigUint;

pub use log::MAX_BACKTRACKING_STEPS;
pub use moment::{Action, CellState, Moment, Visit};
pub use reason::Reason;
pub use recorder::Recorder;
pub use shades::SHADES;

use crate::plan::Plan;
pub use crate::search::Side;
use crate::{Algorithm, Cell, Grid, Heuristic, Mode, Solution};
pub use mazewalk_search::Risk;

/// A finished search, with every step of it.
pub struct Trace {
    grid: Grid,
    plan: Plan,
    log: log::Log,
    /// For each block of entries, the last step at which any of them is waiting. Finding a frontier skips the rest.
    block_ends: Vec<u32>,
    pub solution: Solution,
    /// How many paths the mode has, where that could be counted quickly.
    pub total: Option<BigUint>,
    /// What the cheapest path costs, where the solution's first may cost more.
    pub cheapest: Option<f64>,
    /// In mode all-exits with no guarantee, the least cost to the goal of each path.
    cheapest_to_goals: Vec<f64>,
}

impl Trace {
    /// The least that one of the solution's paths could have cost: to its own goal in mode all-exits, and to the
    /// nearest goal otherwise. `None` in mode all-paths, which seeks no cheap path.
    pub fn least_cost_for(&self, path: usize) -> Option<f64> {
        match self.plan.risk {
            None => Some(self.solution.paths.get(path)?.cost),
            Some(_) if self.plan.mode == Mode::AllExits => self.cheapest_to_goals.get(path).copied(),
            Some(_) => self.cheapest,
        }
    }

    pub fn step_count(&self) -> u32 {
        self.log.steps.len() as u32
    }

    /// The state after `step`, or at the end if there are fewer steps.
    pub fn at(&self, step: u32) -> Moment<'_> {
        Moment { trace: self, step: step.min(self.step_count()) }
    }

    /// The step at which each of the solution's paths was found.
    pub fn found_at(&self) -> &[u32] {
        &self.log.found
    }

    /// Whether the search ran on past [`MAX_BACKTRACKING_STEPS`].
    pub fn is_cut_short(&self) -> bool {
        self.log.is_cut_short
    }

    /// Whether a step is an advance or a retreat, there being no frontier.
    pub fn is_backtracking(&self) -> bool {
        self.plan.mode == Mode::AllPaths || self.plan.algorithm == Algorithm::IdaStar
    }

    pub fn is_bidirectional(&self) -> bool {
        self.plan.bidirectional
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn mode(&self) -> Mode {
        self.plan.mode
    }

    pub fn start(&self) -> Cell {
        self.plan.start
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.plan.goals.contains(cell)
    }

    pub fn heuristic(&self) -> Heuristic {
        self.plan.heuristic
    }

    /// Why the path may not be the cheapest.
    pub fn risk(&self) -> Option<Risk> {
        self.plan.risk
    }
}
