//! Whether a network's estimates are admissible and consistent.

use std::ops::Deref;

use mazewalk_base::{Result, memory};
use mazewalk_search::{Estimates, Side, Space, TieBreak};

use super::space::{NetworkSearch, NetworkSpace};
use crate::cost::Cost;
use crate::network::{Edge, EdgeId, Network, NodeId};

/// Both lists are empty where the estimates are admissible and consistent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EstimateFaults {
    /// The nodes whose estimate exceeds their true cost to the nearest goal, each with that cost.
    pub overestimated: Vec<(NodeId, Cost)>,
    /// The edges along which it falls by more than they cost, each as from, to and the edge.
    pub inconsistent: Vec<(NodeId, NodeId, EdgeId)>,
}

impl<N: Deref<Target = Network>> NetworkSpace<N> {
    pub fn faults(&self, search: &mut NetworkSearch) -> Result<EstimateFaults> {
        let mut faults = EstimateFaults::default();
        self.inconsistent().try_for_each(|edge| memory::push(&mut faults.inconsistent, edge))?;
        self.flood(search, Side::Backward)?;
        let estimate = |node| self.estimate(Side::Forward, node);
        overestimated(&self.network, search, estimate)
            .try_for_each(|node| memory::push(&mut faults.overestimated, node))?;
        Ok(faults)
    }

    pub fn assess(&self, search: &mut NetworkSearch) -> Result<Estimates> {
        let network = &*self.network;
        let estimate = |node| self.estimate(Side::Forward, node);
        if network.nodes().all(|node| estimate(node) == Cost::ZERO) {
            return Ok(Estimates::Zero);
        }
        if self.goals().iter().all(|&goal| estimate(goal) == Cost::ZERO)
            && self.inconsistent().next().is_none()
        {
            return Ok(Estimates::Consistent);
        }
        self.flood(search, Side::Backward)?;
        Ok(if overestimated(network, search, estimate).next().is_none() {
            Estimates::Admissible
        } else if overestimated(network, search, |node| network.estimate(node)).next().is_none() {
            Estimates::Overweighted
        } else {
            Estimates::Overestimating
        })
    }

    /// Settles every node that can be reached from one end.
    pub fn flood(&self, search: &mut NetworkSearch, side: Side) -> Result<()> {
        search.flood(self, side, TieBreak::FirstIn)?;
        while search.settle_next(self, side)?.is_some() {}
        Ok(())
    }

    fn inconsistent(&self) -> impl Iterator<Item = (NodeId, NodeId, EdgeId)> {
        let falls = move |from, to, cost| {
            self.estimate(Side::Forward, from) > cost + self.estimate(Side::Forward, to)
        };
        (0..).zip(self.network.edges()).filter_map(move |(id, &Edge { from, to, cost, both_ways })| {
            let forward = falls(from, to, cost).then_some((from, to, id));
            forward.or_else(|| (both_ways && falls(to, from, cost)).then_some((to, from, id)))
        })
    }
}

/// `search` has flooded back from the goals.
fn overestimated(
    network: &Network,
    search: &NetworkSearch,
    estimate: impl Fn(NodeId) -> Cost,
) -> impl Iterator<Item = (NodeId, Cost)> {
    let true_costs = network.nodes().filter_map(|node| Some((node, search.settled(Side::Backward, node)?)));
    true_costs.filter(move |&(node, cost)| estimate(node) > cost)
}
