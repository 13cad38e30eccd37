//! A graph of each student's own.

use mazewalk_base::{Dice, Result};
use mazewalk_graph::search::{Query, Solution, Solver};
use mazewalk_graph::{Cost, EdgeId, Network, NodeId};

use crate::Problem;
use crate::variant::is_close;

const MOST_NODES: usize = 300;
const MOST_EDGES: usize = 3000;
const CHANGES_TRIED: usize = 400;
/// A longer name means something, as a town's does, and so stays with its node.
const LONGEST_LABEL: usize = 2;

/// What must hold of a variant as of the original.
struct Character {
    solution: Solution,
    overestimated: Vec<NodeId>,
    inconsistent: Vec<(NodeId, NodeId, EdgeId)>,
}

impl Character {
    fn of(network: &Network, query: &Query, solver: &mut Solver) -> Result<Self> {
        let solution = solver.solve(network, query)?;
        let faults = solver.check_estimates(network, query.goals.as_deref())?;
        let overestimated = faults.overestimated.iter().map(|&(node, _)| node).collect();
        Ok(Self { solution, overestimated, inconsistent: faults.inconsistent })
    }

    fn resembles(&self, original: &Self) -> bool {
        let (new, old) = (&self.solution, &original.solution);
        let cost = |solution: &Solution| solution.paths.first().map_or(0.0, |path| path.cost.to_f64());
        (&self.overestimated, &self.inconsistent) == (&original.overestimated, &original.inconsistent)
            && new.paths.len() == old.paths.len()
            && is_close(new.stats.expanded as f64, old.stats.expanded as f64)
            && is_close(cost(new), cost(old))
    }
}

/// The same nodes and edges with other numbers on them, one graph for each seed.
///
/// Costs and estimates change at random, and a change is undone if the search then gets much longer or shorter, or
/// if other estimates are then at fault. Short names trade places too, which is all that a search by moves can tell.
pub fn graph_variant(network: &Network, query: &Query, seed: u64) -> Result<Network> {
    let edges = network.edges();
    if network.node_count() > MOST_NODES || edges.len() > MOST_EDGES {
        return Err(Problem::GraphTooLargeToVary.into());
    }
    let (mut solver, mut dice) = (Solver::default(), Dice::new(seed));
    let original = Character::of(network, query, &mut solver)?;
    let has_costs = edges.windows(2).any(|pair| pair[0].cost != pair[1].cost);
    let is_label = |node: &NodeId| network.name(*node).chars().count() <= LONGEST_LABEL;
    let is_end = |node: &NodeId| network.start() == Some(*node) || network.goals().contains(node);
    let labelled: Vec<_> = network.nodes().filter(is_label).filter(|node| !is_end(node)).collect();

    let mut varied = network.clone();
    // A long search gets fewer tries, so that a class's worth of variants takes seconds at most.
    let work = original.solution.stats.expanded as usize + network.node_count() + edges.len();
    for _ in 0..CHANGES_TRIED.min(100_000 / work) {
        let mut tried = varied.clone();
        match dice.index(3) {
            0 if has_costs => {
                let edge = dice.index(edges.len()) as EdgeId;
                tried.set_cost(edge, nudged(network.cost(edge), &mut dice));
            }
            1 if network.has_estimates() => {
                let node = dice.index(network.node_count()) as NodeId;
                tried.set_estimate(node, network.given_estimate(node).map(|given| nudged(given, &mut dice)));
            }
            2 if labelled.len() > 1 => {
                let [one, other] = [(); 2].map(|()| labelled[dice.index(labelled.len())]);
                trade_names(&mut tried, one, other)?;
            }
            _ => continue,
        }
        if Character::of(&tried, query, &mut solver).is_ok_and(|new| new.resembles(&original)) {
            varied = tried;
        }
    }
    Ok(varied)
}

/// Within a third of `cost`, or within 2 in its last place, and with no more decimals. Only zero becomes zero.
fn nudged(cost: Cost, dice: &mut Dice) -> Cost {
    let mut last_place = Cost::ONE.units();
    while !cost.units().is_multiple_of(last_place) {
        last_place /= 10;
    }
    let count = cost.units() / last_place;
    let reach = (count / 3).clamp(2, u128::from(u16::MAX));
    let least = count.saturating_sub(reach).max(1);
    let new = least + dice.index((count + reach - least + 1) as usize) as u128;
    if count == 0 { cost } else { Cost::from_units(new * last_place).min(Cost::LIMIT) }
}

fn trade_names(network: &mut Network, one: NodeId, other: NodeId) -> Result<()> {
    let [first, second] = [one, other].map(|node| network.name(node).to_owned());
    // No two nodes may share a name even for a moment, so one steps aside under a name longer than any.
    let spare = network.names().map(str::len).max().map_or(String::new(), |most| "_".repeat(most + 1));
    network.rename_node(one, &spare)?;
    network.rename_node(other, &first)?;
    if one == other { Ok(()) } else { network.rename_node(one, &second) }
}
