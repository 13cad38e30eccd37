//! Random graphs with a route from S to G. Any estimates are consistent.

use std::ops::Range;

use mazewalk_base::{Dice, Result, keywords};
use mazewalk_graph::{Cost, Edge, Network, NodeId, Point};

use crate::Problem;

const MOST_NODES: usize = 300;
const DEAREST_EDGE: usize = 9;
/// How far apart towns are drawn, and how far each may stray from its place in the rows.
const PITCH: usize = 140;
const STRAY: usize = 64;
/// The length on the map of a straight road that costs 1.
const MILE: f64 = 25.0;

keywords! {
    pub enum GraphKind as "kind of graph" {
        /// Two-way roads that never cross, with straight-line estimates.
        Roads = "roads",
        /// One-way edges from each layer to the next, as exams set them.
        Layers = "layers",
        /// One way to every node, and no estimates.
        Tree = "tree",
    }
}

/// A graph whose nodes are still numbers. The start is 0.
#[derive(Default)]
struct Sketch {
    goal: usize,
    /// From, to and cost.
    edges: Vec<(usize, usize, usize)>,
    estimates: Vec<usize>,
    positions: Vec<Point>,
}

/// Each node's successors are listed in the order of their names, as a student would take them.
pub fn generate_graph(kind: GraphKind, nodes: usize, seed: u64) -> Result<Network> {
    if !(2..=MOST_NODES).contains(&nodes) {
        return Err(Problem::NodesOutOfRange.into());
    }
    let sketch = match kind {
        GraphKind::Roads => roads,
        GraphKind::Layers => layers,
        GraphKind::Tree => tree,
    };
    let Sketch { goal, mut edges, estimates, positions } = sketch(nodes, &mut Dice::new(seed));
    let (names, both_ways) = (names(nodes, goal), kind == GraphKind::Roads);
    let rank = |node: usize| (names[node].parse().unwrap_or(usize::MAX), &names[node]);
    for (from, to, _) in edges.iter_mut().filter(|edge| both_ways && rank(edge.0) > rank(edge.1)) {
        std::mem::swap(from, to);
    }
    edges.sort_by_key(|&(from, to, _)| (both_ways || from != 0, rank(from), rank(to)));

    let mut network = Network::new();
    let (start, goal) = (network.add_node(&names[0])?, network.add_node(&names[goal])?);
    network.set_start(Some(start));
    network.set_goals([goal]);
    for (from, to, cost) in edges {
        let (from, to) = (network.add_node(&names[from])?, network.add_node(&names[to])?);
        network.add_edge(Edge { from, to, cost: Cost::from(cost as u32), both_ways })?;
    }
    for (number, name) in names.iter().enumerate() {
        let node: NodeId = network.node(name)?;
        network.set_estimate(node, estimates.get(number).map(|&estimate| Cost::from(estimate as u32)));
        network.set_position(node, positions.get(number).copied())?;
    }
    Ok(network)
}

/// S and G, and for the rest letters if there are enough, or else numbers.
fn names(nodes: usize, goal: usize) -> Vec<String> {
    let mut letters = ('A'..='Z').filter(|letter| !"SG".contains(*letter)).filter(|_| nodes <= 26);
    let name = |node| match node {
        0 => "S".into(),
        _ if node == goal => "G".into(),
        _ => letters.next().map_or_else(|| node.to_string(), String::from),
    };
    (0..nodes).map(name).collect()
}

/// The relative neighbourhood graph, which is connected, and half of the further edges of the Gabriel graph, which
/// is planar.
fn roads(nodes: usize, dice: &mut Dice) -> Sketch {
    let columns = (nodes * 2).isqrt();
    let mut near = |step: usize| (step * PITCH + dice.index(STRAY)) as f64;
    let towns: Vec<_> =
        (0..nodes).map(|town| Point::new(near(town % columns), near(town / columns))).collect();
    let mut edges = Vec::new();
    for (from, &one) in towns.iter().enumerate() {
        for (to, &other) in towns.iter().enumerate().skip(from + 1) {
            let length = one.distance(other);
            let is_in_circle = |&town: &Point| (one - town).dot(other - town) < 0.0;
            let is_nearer_both = |&town: &Point| town.distance(one).max(town.distance(other)) < length;
            if towns.iter().any(is_in_circle) || towns.iter().any(is_nearer_both) && dice.index(2) == 0 {
                continue;
            }
            let straight = (length / MILE).ceil() as usize;
            edges.push((from, to, straight + between(dice, 0, straight / 2)));
        }
    }
    let remoteness = |town: &usize| towns[0].distance(towns[*town]) as usize;
    let goal = (1..nodes).max_by_key(remoteness).unwrap_or_default();
    let estimates = towns.iter().map(|town| (town.distance(towns[goal]) / MILE) as usize).collect();
    Sketch { goal, edges, estimates, positions: towns }
}

/// A node leads to the one or two that face it in the next layer, so that few edges need to cross.
fn layers(nodes: usize, dice: &mut Dice) -> Sketch {
    let (goal, widest) = (nodes - 1, nodes.isqrt().max(2));
    let mut edges = Vec::new();
    let mut layer: Range<usize> = 0..1;
    while layer.start < goal {
        let next =
            layer.end..(layer.end + between(dice, widest.max(3) - 1, widest)).min(goal).max(layer.end + 1);
        let (mut from, mut to) = (layer.start, next.start);
        while from < layer.end && to < next.end {
            edges.push((from, to, between(dice, 1, DEAREST_EDGE)));
            let (tails_left, heads_left) = (layer.end - 1 - from, next.end - 1 - to);
            if dice.index(tails_left + heads_left) < tails_left { from += 1 } else { to += 1 }
        }
        layer = next;
    }
    let mut to_goal = vec![usize::MAX; nodes];
    to_goal[goal] = 0;
    for &(from, to, cost) in edges.iter().rev() {
        to_goal[from] = to_goal[from].min(cost + to_goal[to]);
    }
    Sketch { goal, edges, estimates: to_goal.iter().map(|cost| cost * 3 / 4).collect(), ..Sketch::default() }
}

fn tree(nodes: usize, dice: &mut Dice) -> Sketch {
    let (mut edges, mut parent) = (Vec::new(), 0);
    while edges.len() + 1 < nodes {
        for child in (edges.len() + 1..nodes).take(between(dice, 2, 3)) {
            edges.push((parent, child, between(dice, 1, DEAREST_EDGE)));
        }
        parent += 1;
    }
    Sketch { goal: between(dice, parent, nodes - 1), edges, ..Sketch::default() }
}

fn between(dice: &mut Dice, least: usize, most: usize) -> usize {
    dice.between(least as u32, most as u32) as usize
}
