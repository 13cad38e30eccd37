use super::Trace;
use super::log::{BLOCK, Log};
use crate::plan::Plan;
use crate::search::flood::CheapestCosts;
use crate::search::{Run, Workspace};
use crate::{Algorithm, Grid, MazeRef, Mode, Query, Result, simple_paths};

/// The work allowed for counting simple paths, which cannot be paused: about 30 ms of wasm at worst.
const COUNT_BUDGET: u64 = simple_paths::BUDGET / 125;

/// How many cells of the log are set up in the time of one step.
const CELLS_PREPARED_A_STEP: u64 = 256;

/// A search being recorded, a slice at a time.
pub struct Recorder {
    grid: Grid,
    plan: Plan,
    workspace: Workspace,
    log: Log,
    /// It begins once the log is ready.
    run: Option<Run<Log>>,
    /// For a search that may miss the cheapest path: the plan of one that cannot, and then its run.
    yardstick_plan: Option<Plan>,
    yardstick: Option<Run<()>>,
    to_each_goal: Option<CheapestCosts>,
}

impl Recorder {
    pub fn new<'a>(maze: impl Into<MazeRef<'a>>, query: &Query) -> Result<Self> {
        let maze = maze.into();
        let plan = Plan::new(maze, query)?;
        let optimal =
            Query { mode: Mode::Shortest, algorithm: Algorithm::Auto, closest: false, ..query.clone() };
        let needs_yardstick = plan.risk.is_some() && plan.mode != Mode::AllPaths;
        let yardstick_plan = needs_yardstick.then(|| Plan::new(maze, &optimal)).transpose()?;
        let (grid, log) = (maze.grid.try_clone()?, Log::new(maze.grid, plan.bidirectional)?);
        Ok(Self {
            grid,
            plan,
            workspace: Workspace::default(),
            log,
            run: None,
            yardstick_plan,
            yardstick: None,
            to_each_goal: None,
        })
    }

    /// Makes up to `steps` steps, and returns whether the search is over.
    pub fn advance(&mut self, steps: u64) -> Result<bool> {
        let Self { grid, workspace, log, .. } = self;
        let run = match &mut self.run {
            Some(run) => run,
            None if !log.prepare(grid, (steps.min(1 << 20) * CELLS_PREPARED_A_STEP) as usize) => {
                return Ok(false);
            }
            None => self.run.insert(Run::new(grid, self.plan.clone(), workspace, log)?.counting()),
        };
        if !run.advance(grid, workspace, log, steps)? {
            return Ok(false);
        }
        if let Some(plan) = self.yardstick_plan.take().filter(|_| !run.findings.solution.paths.is_empty()) {
            self.yardstick = Some(Run::new(grid, plan, workspace, &mut ())?);
        }
        if !self.yardstick.as_mut().map_or(Ok(true), |run| run.advance(grid, workspace, &mut (), steps))? {
            return Ok(false);
        }
        if run.plan.mode != Mode::AllExits || run.plan.risk.is_none() {
            return Ok(true);
        }
        let ends = || run.findings.solution.paths.iter().map(|path| path.cells[path.steps()]).collect();
        let costs = self.to_each_goal.get_or_insert_with(|| CheapestCosts::new(&run.plan, ends()));
        costs.advance(grid, workspace, steps)
    }

    /// How many cells have been expanded so far.
    pub fn expanded(&self) -> u64 {
        self.run.as_ref().map_or(0, |run| run.findings.solution.stats.expanded)
    }

    /// Runs what is left of the search.
    pub fn finish(mut self) -> Result<Trace> {
        self.advance(u64::MAX)?;
        let Self { grid, log, run: Some(Run { plan, findings, .. }), yardstick, to_each_goal, .. } = self
        else {
            unreachable!("the largest log is prepared in one such advance")
        };
        let solution = findings.solution;
        let total = match plan.mode {
            _ if !solution.truncated => Some(solution.paths.len().into()),
            Mode::AllPaths => simple_paths::count(&grid, &plan, COUNT_BUDGET).ok(),
            _ => findings.count,
        };
        let cheapest = yardstick.and_then(|run| Some(run.findings.solution.paths.first()?.cost));
        let block_ends = log.until.chunks(BLOCK).map(|ends| ends.iter().copied().fold(0, u32::max)).collect();
        let cheapest_to_goals = to_each_goal.map(|measured| measured.costs).unwrap_or_default();
        Ok(Trace { grid, plan, log, block_ends, solution, total, cheapest, cheapest_to_goals })
    }
}

impl Trace {
    /// Records a whole search at once.
    pub fn record<'a>(maze: impl Into<MazeRef<'a>>, query: &Query) -> Result<Self> {
        Recorder::new(maze, query)?.finish()
    }
}
