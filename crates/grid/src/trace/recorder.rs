use std::sync::Arc;

use mazewalk_search::Strategy;
use mazewalk_search::trace::{self as by_id, Log};

use super::cells::Trace;
use super::yardstick::Yardstick;
use crate::metric::Length;
use crate::plan::Plan;
use crate::search::{GridRun, GridSearch, GridSpace};
use crate::{Algorithm, Conventions, Grid, MazeRef, Mode, Query, Result, simple_paths};

/// The work allowed for counting simple paths, which cannot be paused: about 30 ms of wasm at worst.
const COUNT_BUDGET: u64 = simple_paths::BUDGET / 125;

/// How many cells of the log are set up in the time of one step.
const CELLS_PREPARED_A_STEP: usize = 256;

/// A search being recorded, a slice at a time.
pub struct Recorder(AnyWidth);

enum AnyWidth {
    Narrow(Box<Recording<u64>>),
    Wide(Box<Recording<u128>>),
}

impl Recorder {
    pub fn new<'a>(maze: impl Into<MazeRef<'a>>, query: &Query) -> Result<Self> {
        let maze = maze.into();
        let mut plan = Plan::new(maze, query)?;
        plan.strategy.counts_paths = true;
        if query.backtracking {
            plan.strategy = plan.strategy.backtracking();
        }
        let (mode, algorithm, conventions) = (Mode::Shortest, Algorithm::Auto, Conventions::default());
        let optimal =
            || Plan::new(maze, &Query { mode, algorithm, conventions, closest: false, ..query.clone() });
        let optimal =
            (plan.strategy.risk.is_some() && query.mode != Mode::AllPaths).then(optimal).transpose()?;
        let grid = Arc::new(maze.grid.try_clone()?);
        Ok(Self(if plan.metric.is_wide || optimal.as_ref().is_some_and(|plan| plan.metric.is_wide) {
            AnyWidth::Wide(Box::new(Recording::new(grid, plan, optimal)?))
        } else {
            AnyWidth::Narrow(Box::new(Recording::new(grid, plan, optimal)?))
        }))
    }

    /// Makes up to `steps` steps, and returns whether the search is over.
    pub fn advance(&mut self, steps: u64) -> Result<bool> {
        match &mut self.0 {
            AnyWidth::Narrow(recording) => recording.advance(steps),
            AnyWidth::Wide(recording) => recording.advance(steps),
        }
    }

    /// How many cells have been expanded so far.
    pub fn expanded(&self) -> u64 {
        match &self.0 {
            AnyWidth::Narrow(recording) => recording.run.findings().stats.expanded,
            AnyWidth::Wide(recording) => recording.run.findings().stats.expanded,
        }
    }

    /// Runs what is left of the search.
    pub fn finish(mut self) -> Result<Trace> {
        while !self.advance(u64::MAX)? {}
        Ok(match self.0 {
            AnyWidth::Narrow(recording) => recording.finish(),
            AnyWidth::Wide(recording) => recording.finish(),
        })
    }
}

impl Trace {
    /// Records a whole search at once.
    pub fn record<'a>(maze: impl Into<MazeRef<'a>>, query: &Query) -> Result<Self> {
        Recorder::new(maze, query)?.finish()
    }
}

struct Recording<L: Length> {
    grid: Arc<Grid>,
    plan: Plan,
    search: GridSearch<L>,
    log: Log,
    run: GridRun<Arc<Grid>, L>,
    stage: Stage,
    /// For a search that may miss the cheapest path: the plan of one that cannot, and then what it finds.
    optimal: Option<Plan>,
    yardstick: Option<Yardstick<L>>,
}

#[derive(PartialEq)]
enum Stage {
    Watching,
    /// Backtracking for every path got lost in dead ends, so `run` is now the listing that prunes them.
    Relisting,
    Measuring,
}

impl<L: Length> Recording<L> {
    fn new(grid: Arc<Grid>, plan: Plan, optimal: Option<Plan>) -> Result<Self> {
        let log = Log::new(grid.cell_count(), grid.open_count(), &plan.strategy)?;
        let (run, search) = (GridRun::new(grid.clone(), plan.clone())?, GridSearch::default());
        Ok(Self { grid, plan, search, log, run, stage: Stage::Watching, optimal, yardstick: None })
    }

    fn advance(&mut self, steps: u64) -> Result<bool> {
        let Self { grid, plan, search, log, run, stage, .. } = self;
        if *stage == Stage::Watching {
            if !log.prepare(steps.min(1 << 20) as usize * CELLS_PREPARED_A_STEP) {
                return Ok(false);
            }
            let outcome = run.advance(search, &mut Some(&mut *log), steps);
            if !log.forgive_repeats(outcome)? {
                return Ok(false);
            }
            *stage = Stage::Measuring;
            if log.is_stopped() && plan.strategy.mode == Mode::AllPaths {
                let strategy = Strategy { is_recursive: false, ..plan.strategy };
                (*run, *stage) =
                    (GridRun::new(grid.clone(), Plan { strategy, ..plan.clone() })?, Stage::Relisting);
            }
        }
        if *stage == Stage::Relisting {
            if !run.advance(search, &mut None::<&mut Log>, steps)? {
                return Ok(false);
            }
            log.finish_unseen(run.findings().paths.len())?;
            *stage = Stage::Measuring;
        }
        let paths = &run.findings().paths;
        if let Some(optimal) = self.optimal.take().filter(|_| !paths.is_empty()) {
            self.yardstick = Some(Yardstick::new(grid.clone(), optimal, plan.strategy.mode, search)?);
        }
        self.yardstick.as_mut().map_or(Ok(true), |yardstick| yardstick.advance(search, paths, steps))
    }

    fn finish(self) -> Trace {
        let Self { grid, plan, log, run, yardstick, .. } = self;
        let ((solution, count), strategy, heuristic) = (run.finish(), plan.strategy, plan.heuristic);
        let total = match strategy.mode {
            _ if log.is_stopped() => None,
            _ if !solution.truncated => Some(solution.paths.len().into()),
            Mode::AllPaths => simple_paths::count(&grid, &plan, COUNT_BUDGET).ok(),
            _ => count,
        };
        let (cheapest, cheapest_to_goals) = yardstick.map(Yardstick::finish).unwrap_or_default();
        let steps = by_id::Trace::new(log, GridSpace::<_, L>::new(grid.clone(), plan), strategy);
        Trace { steps, grid, heuristic, solution, total, cheapest, cheapest_to_goals }
    }
}
