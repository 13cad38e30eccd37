use crate::{Result, Route};

/// A cheapest route, by BFS or Dijkstra as the costs require, or `None` when `goal` cannot be reached.
///
/// `edges[node]` lists the edges out of `node`, each as its target and a positive, finite cost. Any other
/// edge, a start or goal that is not a node, and more than [`MAX_NODES`](crate::MAX_NODES) nodes are errors.
///
/// ```
/// let edges = [vec![(1, 1.0), (2, 5.0)], vec![(2, 1.5)], vec![]];
/// let route = mazewalk_core::solve_graph(&edges, 0, 2)?.unwrap();
/// assert_eq!((route.nodes, route.cost), (vec![0, 1, 2], 2.5));
/// assert_eq!(mazewalk_core::solve_graph(&edges, 2, 0)?, None);
/// # Ok::<(), mazewalk_core::Error>(())
/// ```
pub fn solve_graph(edges: &[Vec<(usize, f64)>], start: usize, goal: usize) -> Result<Option<Route>> {
    mazewalk_graph::search::solve_graph(edges, start, goal)
}
