//! Checking a query against a network.

use std::ops::Deref;

use mazewalk_base::keyword::excerpt;
use mazewalk_base::{Result, memory};
use mazewalk_search::{
    Algorithm, Estimates, Frontier, Guarantee, Mode, Request, Run, Side, Space, Strategy, TieBreak,
    check_ranges,
};

use super::problem::Problem;
use super::query::{NeighborOrder, Query, Solution};
use super::space::{NetworkSearch, NetworkSpace};
use crate::cost::Cost;
use crate::network::{Network, NodeId};

pub(super) fn plan<N: Deref<Target = Network>>(
    network: N,
    query: &Query,
    search: &mut NetworkSearch,
) -> Result<(NetworkSpace<N>, Strategy)> {
    let Query { mode, bidirectional, tie_break, conventions, max_paths, record_order, .. } = *query;
    check_ranges(query.heuristic_weight, max_paths)?;
    let start = start_of(&network, query.start)?;
    let goals = memory::copied(goals_of(&network, query.goals.as_deref())?)?;
    let algorithm = match (query.algorithm, mode) {
        (Algorithm::Auto, Mode::AllPaths) => Algorithm::Dfs,
        (Algorithm::Auto, _) => Algorithm::Dijkstra,
        (chosen, _) => chosen,
    };
    let facts = algorithm.facts();
    if facts.jumps {
        return Err(Problem::NeedsGrid { algorithm: algorithm.name() }.into());
    }
    if mode == Mode::AllShortest
        && let Some(free) = network.edges().iter().find(|edge| edge.cost == Cost::ZERO)
    {
        let [from, to] = [free.from, free.to].map(|node| excerpt(network.name(node)));
        return Err(Problem::FreeEdge { from, to }.into());
    }

    let mut space = NetworkSpace::new(network, start, goals);
    space.set_weight(query.heuristic_weight);
    // These two look at every edge, so they are worked out only where the guarantee turns on them.
    let has_equal_moves = (facts.guarantee == Guarantee::FewestMoves || !conventions.is_empty())
        && space.network.edges().windows(2).all(|pair| pair[0].cost == pair[1].cost);
    let estimates = match facts.guarantee {
        _ if !facts.is_informed => Estimates::Zero,
        Guarantee::Never(_) => Estimates::Overestimating,
        _ => space.assess(search)?,
    };
    let request = Request {
        mode,
        algorithm: query.algorithm,
        bidirectional,
        tie_break,
        conventions,
        max_paths,
        record_order,
    };
    let mut strategy = Strategy::new(&request, algorithm, has_equal_moves, estimates)?;
    // An answer key lists a node each time it is on the stack.
    strategy.is_tree_search |= mode == Mode::Shortest && strategy.frontier == Frontier::Stack;

    let sorts_links = query.neighbor_order == NeighborOrder::Name;
    if sorts_links || strategy.rules.tie_break == TieBreak::Name {
        space.rank_names()?;
    }
    if sorts_links {
        space.sort_links(Side::Forward)?;
    }
    if sorts_links && bidirectional {
        space.sort_links(Side::Backward)?;
    }
    Ok((space, strategy))
}

/// The space that `query` searches, and how, for a caller that steps through it in its own way.
pub fn space_for<'a>(network: &'a Network, query: &Query) -> Result<(impl Space + use<'a>, Strategy)> {
    plan(network, query, &mut NetworkSearch::default())
}

pub(super) fn start_of(network: &Network, start: Option<NodeId>) -> Result<NodeId> {
    let start = start.or(network.start()).ok_or(Problem::NoStartNode)?;
    check_among(network, &[start]).map(|()| start)
}

pub(super) fn goals_of<'a>(network: &'a Network, goals: Option<&'a [NodeId]>) -> Result<&'a [NodeId]> {
    match goals.unwrap_or(network.goals()) {
        [] => Err(Problem::NoGoalNode.into()),
        goals => check_among(network, goals).map(|()| goals),
    }
}

fn check_among(network: &Network, nodes: &[NodeId]) -> Result<()> {
    let is_among = nodes.iter().all(|node| network.nodes().contains(node));
    if is_among { Ok(()) } else { Err(Problem::NotAmongNodes { count: network.node_count() }.into()) }
}

/// What a run has found, and the space that it searched.
pub(super) fn conclude<N: Deref<Target = Network>>(run: Run<NetworkSpace<N>>) -> (Solution, NetworkSpace<N>) {
    let Run { space, strategy, findings, .. } = run;
    let solution = Solution {
        paths: findings.paths,
        truncated: findings.truncated,
        optimal: strategy.risk.is_none(),
        algorithm: strategy.algorithm,
        stats: findings.stats,
        order: findings.order,
    };
    (solution, space)
}
