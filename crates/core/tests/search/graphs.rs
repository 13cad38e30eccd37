//! Adjacency lists.

use mazewalk_core::{ErrorCode, MAX_NODES, solve_graph};
use pathfinding::prelude::dijkstra;

use crate::dice::{Dice, for_cases};

#[test]
fn routes_are_legal_and_cheapest_despite_cycles_loops_and_parallel_edges() {
    // Eighths add up exactly in a double.
    let make = |dice: &mut Dice| {
        let nodes = 1 + dice.below(30);
        let (degree, dearest) = (1 + dice.below(6), dice.pick(&[1, 3, 1000]));
        let mut edges = vec![Vec::new(); nodes];
        for list in &mut edges {
            list.extend(
                (0..dice.below(degree)).map(|_| (dice.below(nodes), (1 + dice.below(dearest)) as f64 / 8.0)),
            );
        }
        (edges, dice.below(nodes), dice.below(nodes))
    };
    for_cases(4000, make, |(edges, start, goal)| {
        let out_of = |&node: &usize| edges[node].iter().map(|&(to, cost)| (to, (cost * 8.0) as u64));
        let expected = dijkstra(start, out_of, |node| node == goal).map(|(_, eighths)| eighths);
        let route = solve_graph(edges, *start, *goal).unwrap();
        assert_eq!(route.as_ref().map(|route| route.cost), expected.map(|eighths| eighths as f64 / 8.0));
        if let Some(route) = route {
            assert_eq!((route.nodes.first(), route.nodes.last()), (Some(start), Some(goal)));
            let price =
                |pair: &[usize]| out_of(&pair[0]).filter(|edge| edge.0 == pair[1]).map(|edge| edge.1).min();
            assert_eq!(route.nodes.windows(2).map(price).sum::<Option<u64>>(), expected);
        }
    });
}

#[test]
fn bad_graphs_are_refused() {
    let code = |edges: &[Vec<(usize, f64)>], start, goal| solve_graph(edges, start, goal).unwrap_err().code();
    for edge in
        [(1, 0.0), (1, -0.0), (1, -1.0), (1, f64::NAN), (1, f64::INFINITY), (2, 1.0), (usize::MAX, 1.0)]
    {
        assert_eq!(code(&[vec![edge], vec![]], 0, 1), ErrorCode::InvalidGrid, "{edge:?}");
    }
    assert_eq!(code(&[], 0, 0), ErrorCode::InvalidCell);
    assert_eq!(code(&[vec![]], 0, usize::MAX), ErrorCode::InvalidCell);
    assert_eq!(code(&[vec![(1, f64::MAX)], vec![(2, f64::MAX)], vec![]], 0, 2), ErrorCode::TooLarge);
    assert_eq!(code(&vec![Vec::new(); MAX_NODES + 1], 0, 0), ErrorCode::TooLarge);
}

#[test]
fn the_longest_chain_is_walked() {
    let ring: Vec<_> = (1..=MAX_NODES).map(|next| vec![(next % MAX_NODES, 1.0)]).collect();
    assert_eq!(solve_graph(&ring, 1, 0).unwrap().unwrap().nodes.len(), MAX_NODES);
}
