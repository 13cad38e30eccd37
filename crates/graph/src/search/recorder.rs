use std::sync::Arc;

use mazewalk_base::Result;
use mazewalk_search::trace::{Log, Trace};
use mazewalk_search::{BigUint, Mode, Run, Side, Space, Strategy};

use super::plan::{conclude, plan};
use super::problem::in_nodes;
use super::query::{Path, Query, Solution};
use super::space::{NetworkSearch, NetworkSpace};
use crate::cost::Cost;
use crate::network::Network;

/// A search of a network being recorded, a slice at a time.
pub struct Recorder {
    run: Run<NetworkSpace<Arc<Network>>>,
    search: NetworkSearch,
    log: Log,
}

/// A finished search, with every step of it. The trace's node and edge ids are the network's.
pub struct Recording {
    pub trace: Trace,
    pub solution: Solution,
    /// How many paths the mode has, where that is known.
    pub total: Option<BigUint>,
    /// The least that each path could have cost: to its own goal in mode all-exits, and to the nearest goal otherwise.
    /// Empty in mode all-paths, which seeks no cheap path.
    pub least_costs: Vec<Cost>,
}

impl Recorder {
    pub fn new(network: impl Into<Arc<Network>>, query: &Query) -> Result<Self> {
        let mut search = NetworkSearch::default();
        let (space, mut strategy) = plan(network.into(), query, &mut search)?;
        strategy.counts_paths = true;
        if query.backtracking {
            strategy = strategy.backtracking();
        }
        let mut log = Log::new(space.node_count(), 0, &strategy)?;
        log.prepare(usize::MAX);
        Ok(Self { run: Run::new(space, strategy)?, search, log })
    }

    /// Makes up to `steps` steps, and returns whether the search is over.
    pub fn advance(&mut self, steps: u64) -> Result<bool> {
        let outcome = self.run.advance(&mut self.search, &mut Some(&mut self.log), steps);
        self.log.forgive_repeats(outcome.map_err(in_nodes))
    }

    /// How many nodes have been expanded so far.
    pub fn expanded(&self) -> u64 {
        self.run.findings.stats.expanded
    }

    /// Runs what is left of the search.
    pub fn finish(mut self) -> Result<Recording> {
        self.advance(u64::MAX)?;
        let Self { mut run, mut search, mut log } = self;
        let strategy = run.strategy;
        if log.is_stopped() && strategy.mode == Mode::AllPaths {
            // Backtracking got lost in dead ends, so the paths come from the listing that prunes them.
            run = Run::new(run.space, Strategy { is_recursive: false, ..strategy })?;
            run.advance(&mut search, &mut None::<&mut Log>, u64::MAX)?;
            log.finish_unseen(run.findings.paths.len())?;
        }
        let count = run.findings.count.take();
        let (solution, space) = conclude(run);
        let total =
            if solution.truncated || log.is_stopped() { count } else { Some(solution.paths.len().into()) };

        space.flood(&mut search, Side::Forward)?;
        let nearest = space.goals().iter().filter_map(|&goal| search.settled(Side::Forward, goal)).min();
        let least_cost = |path: &Path| match strategy.mode {
            Mode::AllPaths => None,
            Mode::AllExits => search.settled(Side::Forward, *path.nodes.last()?),
            _ => nearest,
        };
        let least_costs = solution.paths.iter().filter_map(least_cost).collect();
        Ok(Recording { trace: Trace::new(log, space, strategy), solution, total, least_costs })
    }
}

impl Recording {
    /// Records a whole search at once.
    pub fn of(network: impl Into<Arc<Network>>, query: &Query) -> Result<Self> {
        Recorder::new(network, query)?.finish()
    }
}
