use std::ops::Deref;

use mazewalk_search::{BigUint, Findings, Observer, Run};

use super::biconnected::Biconnected;
use super::closest::Closest;
use super::space::{GridSearch, GridSpace};
use crate::metric::Length;
use crate::plan::Plan;
use crate::{Grid, Mode, Result, Solution};

/// A search of a grid, with what comes before and after it. Like a [`Run`], it can be paused.
pub(crate) struct GridRun<G: Deref<Target = Grid>, L: Length> {
    /// Until it is known which cells a listing of all paths can use.
    pruning: Option<Biconnected>,
    run: Run<GridSpace<G, L>>,
    closest: Option<Closest<G, L>>,
}

impl<G: Deref<Target = Grid> + Clone, L: Length> GridRun<G, L> {
    pub fn new(grid: G, plan: Plan) -> Result<Self> {
        let strategy = plan.strategy;
        let is_pruned = strategy.mode == Mode::AllPaths && !strategy.is_recursive;
        let pruning = is_pruned.then(|| Biconnected::new(&grid, &plan)).transpose()?;
        Ok(Self { pruning, run: Run::new(GridSpace::new(grid, plan), strategy)?, closest: None })
    }

    pub fn findings(&self) -> &Findings<GridSpace<G, L>> {
        &self.run.findings
    }

    /// Makes up to `steps` steps of each stage, and returns whether all are over.
    pub fn advance(
        &mut self,
        search: &mut GridSearch<L>,
        observer: &mut impl Observer,
        steps: u64,
    ) -> Result<bool> {
        if !self.prune(steps)? || !self.run.advance(search, observer, steps)? {
            return Ok(false);
        }
        let GridSpace { grid, plan, .. } = &self.run.space;
        if plan.closest && self.run.findings.paths.is_empty() && self.closest.is_none() {
            self.closest = Some(Closest::new(grid.clone(), plan, search)?);
        }
        self.closest.as_mut().map_or(Ok(true), |closest| closest.advance(search, steps))
    }

    fn prune(&mut self, steps: u64) -> Result<bool> {
        let Some(pruning) = &mut self.pruning else { return Ok(true) };
        for _ in 0..steps {
            if let Some(is_usable) = pruning.step(&self.run.space.grid, &self.run.space.plan.goals)? {
                self.pruning = None;
                self.run.restrict_to(&is_usable);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The solution, and the number of shortest paths if the plan asked for it.
    pub fn finish(self) -> (Solution, Option<BigUint>) {
        let Run { strategy, findings: Findings { paths, truncated, stats, order, count, .. }, .. } = self.run;
        let (optimal, algorithm) = (strategy.risk.is_none(), strategy.algorithm);
        let closest = self.closest.and_then(|closest| closest.path);
        (Solution { paths, truncated, optimal, algorithm, stats, closest, order }, count)
    }
}
