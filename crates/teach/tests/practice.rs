//! Generated graphs and their variants, checked against Floyd and Warshall's algorithm.

use std::collections::BTreeSet;

use mazewalk_formats::graph::{read, write};
use mazewalk_graph::Network;
use mazewalk_graph::search::{Algorithm, Query, Solver};
use mazewalk_teach::{GraphKind, generate_graph, graph_variant};

fn cheapest(network: &Network) -> f64 {
    let count = network.node_count();
    let mut costs = vec![vec![f64::INFINITY; count]; count];
    for node in network.nodes() {
        for link in network.successors(node) {
            costs[node as usize][link.node as usize] = network.cost(link.edge).to_f64();
        }
    }
    for via in 0..count {
        for from in 0..count {
            for to in 0..count {
                costs[from][to] = costs[from][to].min(costs[from][via] + costs[via][to]);
            }
        }
    }
    costs[network.start().unwrap() as usize][network.goals()[0] as usize]
}

fn sudden_drops(network: &Network) -> Vec<(u32, u32)> {
    let ways = network.nodes().flat_map(|from| network.successors(from).iter().map(move |link| (from, link)));
    ways.filter(|&(from, link)| {
        network.estimate(from) > network.cost(link.edge) + network.estimate(link.node)
    })
    .map(|(from, link)| (from, link.node))
    .collect()
}

fn graph(text: &str) -> Network {
    read(text, &Default::default()).unwrap().network
}

fn query(algorithm: Algorithm) -> Query {
    Query { algorithm, ..Query::default() }
}

#[test]
fn a_generated_graph_has_its_nodes_a_route_and_consistent_estimates() {
    for &kind in GraphKind::ALL {
        for (nodes, seed) in (2..40).zip(0..) {
            let network = generate_graph(kind, nodes, seed).unwrap();
            assert_eq!(network.node_count(), nodes);
            assert!(cheapest(&network).is_finite(), "{kind:?} {nodes}");
            assert_eq!(sudden_drops(&network), []);
            assert_eq!(network, generate_graph(kind, nodes, seed).unwrap());
            let distances = Solver::default().distances(&network, None).unwrap();
            assert!(distances.iter().all(|distance| distance.is_finite()), "{kind:?} {nodes}");
        }
        assert_ne!(generate_graph(kind, 12, 1).unwrap(), generate_graph(kind, 12, 2).unwrap());
        assert!(generate_graph(kind, 1, 1).is_err() && generate_graph(kind, 301, 1).is_err());
    }
}

#[test]
fn a_generated_graph_lists_successors_alphabetically() {
    for &kind in GraphKind::ALL {
        let network = generate_graph(kind, 20, 1).unwrap();
        let names = |node| network.successors(node).iter().map(|link| network.name(link.node));
        assert!(network.nodes().all(|node| names(node).is_sorted()), "{kind:?}");
    }
}

#[test]
fn variants_differ_and_keep_the_cost_and_the_faulty_estimate() {
    let original = graph(
        "start: S\ngoals: G\nS -> A 10\nS -> B 20\nA -> C 20\nB -> C 30\nC -> G 50\nh(S) = 30\nh(A) = 70\nh(B) = 20\nh(C) = 10",
    );
    let (query, mut texts) = (query(Algorithm::Dijkstra), BTreeSet::new());
    for seed in 0..30 {
        let varied = graph_variant(&original, &query, seed).unwrap();
        assert!((68.0..=92.0).contains(&cheapest(&varied)), "within 15% of 80");
        assert!(varied.edges().iter().all(|edge| edge.cost.to_f64().fract() == 0.0));
        assert_eq!(sudden_drops(&varied), sudden_drops(&original));
        assert_eq!((varied.name(0), varied.name(1)), ("S", "G"));
        texts.insert(write(&varied));
    }
    assert_eq!(texts.len(), 30);
}

#[test]
fn a_graph_with_no_costs_gains_none_and_towns_keep_their_names() {
    let original = graph("start: S\ngoals: G\nS -> A\nS -> B\nA -> C\nB -> Arad\nArad -> D\nC -> G");
    let arad = original.find("Arad");
    let variants: Vec<_> =
        (0..10).map(|seed| graph_variant(&original, &query(Algorithm::Bfs), seed).unwrap()).collect();
    assert!(variants.iter().all(|varied| varied.edges() == original.edges() && varied.find("Arad") == arad));
    assert!(variants.iter().map(write).collect::<BTreeSet<_>>().len() > 5);
}
