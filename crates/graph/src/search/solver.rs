use mazewalk_base::{Result, memory};
use mazewalk_search::{Algorithm, Mode, Run, Side, Space};

use super::estimates::EstimateFaults;
use super::plan::{conclude, goals_of, plan, start_of};
use super::problem::in_nodes;
use super::query::{Query, Solution};
use super::space::{NetworkSearch, NetworkSpace};
use super::two_ended::{Outcome, TwoEnded};
use crate::cost::Cost;
use crate::network::{Network, NodeId};

/// Answers queries, and keeps its working memory from one to the next. One solver serves any number of networks.
#[derive(Default)]
pub struct Solver {
    plain: NetworkSearch,
    two_ended: TwoEnded,
}

impl Solver {
    /// The paths that `query` asks for. Having none is an answer, not an error.
    pub fn solve(&mut self, network: &Network, query: &Query) -> Result<Solution> {
        let (space, strategy) = plan(network, query, &mut self.plain)?;
        if query.algorithm == Algorithm::Auto && query.mode == Mode::Shortest && !query.record_order {
            let paths = match self.two_ended.search(network, space.start(), space.goals())? {
                Outcome::Found(path) => Some(vec![path]),
                Outcome::NoRoute => Some(Vec::new()),
                Outcome::GaveUp => None,
            };
            if let Some(paths) = paths {
                let (algorithm, stats) = (strategy.algorithm, self.two_ended.stats);
                return Ok(Solution {
                    paths,
                    truncated: false,
                    optimal: true,
                    algorithm,
                    stats,
                    order: None,
                });
            }
        }
        let mut run = Run::new(space, strategy)?;
        run.advance(&mut self.plain, &mut (), u64::MAX).map_err(in_nodes)?;
        Ok(conclude(run).0)
    }

    /// The cost from `start`, or the network's own, to each node; infinite where there is no route.
    pub fn distances(&mut self, network: &Network, start: Option<NodeId>) -> Result<Vec<f64>> {
        NetworkSpace::new(network, start_of(network, start)?, Vec::new())
            .flood(&mut self.plain, Side::Forward)?;
        let mut distances = memory::with_capacity(network.node_count())?;
        distances.extend(
            network
                .nodes()
                .map(|node| self.plain.settled(Side::Forward, node).map_or(f64::INFINITY, Cost::to_f64)),
        );
        Ok(distances)
    }

    /// What is wrong with the estimates, as guesses at the cost to the nearest of `goals` or of the network's own.
    pub fn check_estimates(&mut self, network: &Network, goals: Option<&[NodeId]>) -> Result<EstimateFaults> {
        let goals = goals_of(network, goals)?;
        // The search runs back from the goals, so any node will do for a start.
        NetworkSpace::new(network, goals[0], memory::copied(goals)?).faults(&mut self.plain)
    }
}
