//! The same search, on adjacency lists.

use std::ops::Add;

use crate::search::Side;
use crate::search::best_first::{BestFirst, Space};
use crate::search::frontier::Discipline;
use crate::{Error, ErrorCode, Result};
use crate::{TieBreak, memory};

/// The most nodes a graph may have.
pub const MAX_NODES: usize = 1_000_000;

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
/// `edges[node]` lists the edges out of `node`, each as its target and a positive, finite cost. Any other
/// edge, a start or goal that is not a node, and more than [`MAX_NODES`] nodes are errors.
pub fn solve_graph(edges: &[Vec<(usize, f64)>], start: usize, goal: usize) -> Result<Option<Route>> {
    check(edges, start, goal)?;
    let mut costs = edges.iter().flatten().map(|&(_, cost)| cost);
    let first = costs.next();
    let is_uniform = costs.all(|cost| Some(cost) == first);

    let graph = Graph(edges);
    let mut search = BestFirst::default();
    search.restart(
        edges.len(),
        if is_uniform { Discipline::Queue } else { Discipline::Cheapest(TieBreak::FirstIn) },
    )?;
    search.seed(&graph, start)?;
    while let Some(node) = search.take(&graph) {
        if node == goal {
            let parent = |&node: &usize| search.visits.get(Side::Forward, node as u32)?.came_by;
            let mut nodes = Vec::new();
            std::iter::successors(Some(goal), parent).try_for_each(|node| memory::push(&mut nodes, node))?;
            nodes.reverse();
            let cost =
                f64::from_bits(search.visits.settled(Side::Forward, goal as u32).unwrap_or_default().0);
            if cost.is_infinite() {
                return Err(Error::new(
                    ErrorCode::TooLarge,
                    "The route's cost overflows a double. Scale the costs down.".into(),
                ));
            }
            return Ok(Some(Route { nodes, cost }));
        }
        search.expand(&graph, node, &mut |_, _, _| Ok(()))?;
    }
    Ok(None)
}

fn check(edges: &[Vec<(usize, f64)>], start: usize, goal: usize) -> Result<()> {
    let count = edges.len();
    if count > MAX_NODES {
        return Err(Error::new(
            ErrorCode::TooLarge,
            format!("A graph of {count} nodes is past the limit of 1,000,000."),
        ));
    }
    if start >= count || goal >= count {
        return Err(Error::new(
            ErrorCode::InvalidCell,
            format!("The start and the goal must be among the graph's {count} nodes."),
        ));
    }
    let is_sound = |&(target, cost): &(usize, f64)| target < count && cost > 0.0 && cost.is_finite();
    match edges.iter().position(|list| !list.iter().all(is_sound)) {
        Some(node) => Err(Error::new(
            ErrorCode::InvalidGrid,
            format!(
                "Each edge out of node {node} must lead to a node of the graph, at a positive, finite cost."
            ),
        )),
        None => Ok(()),
    }
}

struct Graph<'a>(&'a [Vec<(usize, f64)>]);

/// The bits of a double that is not negative, which order as the number does.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Real(u64);

impl Add for Real {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self((f64::from_bits(self.0) + f64::from_bits(other.0)).to_bits())
    }
}

impl Space for Graph<'_> {
    type Node = usize;
    type Cost = Real;
    type Link = Option<usize>;

    fn side(&self) -> Side {
        Side::Forward
    }

    fn index(&self, node: usize) -> u32 {
        node as u32
    }

    fn node(&self, index: u32) -> usize {
        index as usize
    }

    fn estimate(&self, _: usize) -> Real {
        Real::default()
    }

    fn for_each_edge(
        &self,
        node: usize,
        _: Option<usize>,
        mut edge: impl FnMut(usize, Option<usize>, Real) -> Result<()>,
    ) -> Result<()> {
        self.0[node].iter().try_for_each(|&(target, cost)| edge(target, Some(node), Real(cost.to_bits())))
    }
}
