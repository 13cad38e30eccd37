//! Plain adjacency lists, whose costs are any positive doubles and add as doubles do.

use std::ops::{Add, Range};

use mazewalk_base::Result;
use mazewalk_search::{
    Algorithm, BestFirst, Cost, Estimates, Request, Run, Side, Space, Strategy, Successor,
};

use super::problem::Problem;
use crate::network::{MAX_NODES, NodeId};

/// A way through a graph.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    /// The start first and the goal last.
    pub nodes: Vec<usize>,
    /// The sum of its edges' costs.
    pub cost: f64,
}

/// A cheapest route, by BFS or Dijkstra as the costs require, or `None` when `goal` cannot be reached.
///
/// `edges[node]` lists the edges out of `node`, each as its target and a positive, finite cost. Any other edge, a
/// start or goal that is not a node, and more than [`MAX_NODES`] nodes are errors.
pub fn solve_graph(edges: &[Vec<(usize, f64)>], start: usize, goal: usize) -> Result<Option<Route>> {
    let mut run = run_on_lists(edges, start, goal)?;
    run.advance(&mut BestFirst::default(), &mut (), u64::MAX)?;
    Ok(run.findings.paths.pop())
}

/// The search behind [`solve_graph`], for a caller who wants to pause or trace it.
pub fn run_on_lists<E: AsRef<[Vec<(usize, f64)>]>>(
    edges: E,
    start: usize,
    goal: usize,
) -> Result<Run<Lists<E>>> {
    check(edges.as_ref(), start, goal)?;
    let mut costs = edges.as_ref().iter().flatten().map(|&(_, cost)| cost);
    let first = costs.next();
    let is_uniform = costs.all(|cost| Some(cost) == first);
    let algorithm = if is_uniform { Algorithm::Bfs } else { Algorithm::Dijkstra };
    let strategy = Strategy::new(
        &Request { max_paths: 1, ..Request::default() },
        algorithm,
        is_uniform,
        Estimates::Zero,
    )?;
    Run::new(Lists { edges, start, goal }, strategy)
}

fn check(edges: &[Vec<(usize, f64)>], start: usize, goal: usize) -> Result<()> {
    let count = edges.len();
    if count > MAX_NODES {
        return Err(Problem::TooManyLists { count }.into());
    }
    if start >= count || goal >= count {
        return Err(Problem::NotAmongNodes { count }.into());
    }
    let is_sound = |&(target, cost): &(usize, f64)| target < count && cost > 0.0 && cost.is_finite();
    match edges.iter().position(|list| !list.iter().all(is_sound)) {
        Some(node) => Err(Problem::BadEdgeInList { node }.into()),
        None => Ok(()),
    }
}

/// Lists know only the edges out of a node, so they are searched forward alone.
pub struct Lists<E> {
    edges: E,
    start: usize,
    goal: usize,
}

/// The bits of a double that is not negative, which order as the number does.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Real(u64);

impl Real {
    fn new(value: f64) -> Self {
        Self(value.to_bits())
    }

    fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl Add for Real {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.get() + other.get())
    }
}

impl Cost for Real {
    fn to_bits(self) -> u128 {
        self.0.into()
    }

    fn from_bits(bits: u128) -> Self {
        Self(bits as u64)
    }

    fn times(self, count: u32) -> Self {
        Self::new(self.get() * f64::from(count))
    }
}

impl<E: AsRef<[Vec<(usize, f64)>]>> Space for Lists<E> {
    type Node = usize;
    /// A node, and a place in its list.
    type Edge = (NodeId, u32);
    type Cost = Real;
    type Slots = Range<u32>;
    type Path = Route;

    fn node_count(&self) -> usize {
        self.edges.as_ref().len()
    }

    fn id(&self, node: usize) -> NodeId {
        node as NodeId
    }

    fn node(&self, id: NodeId) -> usize {
        id as usize
    }

    fn start(&self) -> usize {
        self.start
    }

    fn goals(&self) -> &[usize] {
        std::slice::from_ref(&self.goal)
    }

    fn is_goal(&self, node: usize) -> bool {
        node == self.goal
    }

    fn slots(&self, _: Side, node: usize, _: Option<Self::Edge>) -> Range<u32> {
        0..self.edges.as_ref()[node].len() as u32
    }

    fn successor(&self, _: Side, node: usize, slot: u32) -> Option<Successor<Self>> {
        let (target, cost) = self.edges.as_ref()[node][slot as usize];
        Some(Successor { node: target, edge: (node as NodeId, slot), cost: Real::new(cost) })
    }

    fn step_back(&self, _: Side, _: usize, (source, slot): Self::Edge) -> (usize, Real) {
        (source as usize, Real::new(self.edges.as_ref()[source as usize][slot as usize].1))
    }

    fn unit(&self) -> Real {
        Real::new(1.0)
    }

    fn path(&self, nodes: Vec<usize>, edges: impl Iterator<Item = Self::Edge>) -> Result<Route> {
        let cost = edges
            .fold(0.0, |sum, (source, slot)| sum + self.edges.as_ref()[source as usize][slot as usize].1);
        if cost.is_finite() { Ok(Route { nodes, cost }) } else { Err(Problem::RouteOverflows.into()) }
    }

    fn value(&self, cost_so_far: Real, estimate: Real) -> f64 {
        (cost_so_far + estimate).get()
    }
}
