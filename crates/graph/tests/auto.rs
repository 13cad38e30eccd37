//! `auto` against Bellman and Ford's algorithm, with edits between the queries.

use mazewalk_graph::search::{Query, Solver};
use mazewalk_graph::{Cost, Edge, Network, NodeId};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn cheapest(network: &Network, start: NodeId, goals: &[NodeId]) -> Option<Cost> {
    let mut costs = vec![Cost::MAX; network.node_count()];
    costs[start as usize] = Cost::ZERO;
    loop {
        let before = costs.clone();
        for &Edge { from, to, cost, both_ways } in network.edges() {
            for (from, to) in [(from, to), if both_ways { (to, from) } else { (from, to) }] {
                costs[to as usize] = costs[to as usize].min(costs[from as usize] + cost);
            }
        }
        if costs == before {
            return goals.iter().map(|&goal| costs[goal as usize]).min().filter(|&cost| cost < Cost::MAX);
        }
    }
}

/// Small and large, with free edges, and with costs on both sides of what 64 bits hold.
const PALETTES: [[f64; 3]; 5] =
    [[1.0, 1.0, 2.0], [0.0, 0.1, 0.2], [0.123456789012, 7.0, 3e6], [1e5, 3e8, 2e10], [1.0, 1e-12, 1e18]];

#[test]
fn a_long_search_keeps_near_its_route() {
    const SIDE: u32 = 80;
    let mut network = Network::new();
    (0..SIDE * SIDE).for_each(|node| _ = network.add_node(&node.to_string()));
    for from in 0..SIDE * SIDE {
        let ahead = [(from % SIDE + 1 < SIDE, from + 1), (from / SIDE + 1 < SIDE, from + SIDE)];
        for (_, to) in ahead.into_iter().filter(|&(is_inside, _)| is_inside) {
            network.add_edge(Edge::two_way(from, to, Cost::from(10 + from * to % 7))).unwrap();
        }
    }
    let (start, goal) = (SIDE * SIDE / 2, SIDE * SIDE / 2 + SIDE - 1);
    let query = Query { start: Some(start), goals: Some(vec![goal]), ..Query::default() };
    let solution = Solver::default().solve(&network, &query).unwrap();
    assert_eq!(Some(solution.paths[0].cost), cheapest(&network, start, &[goal]));
    // With no estimate, each end would search a quarter of the square or more.
    assert!(solution.stats.expanded < u64::from(SIDE * SIDE / 4), "{:?}", solution.stats);
}

/// Each spoke in turn beats the last way to the far hub, which must not take all its own edges each time.
#[test]
fn two_hubs_with_many_spokes_are_searched() {
    const SPOKES: u32 = 200_000;
    let mut network = Network::new();
    let [near, far] = ["near", "far"].map(|name| network.add_node(name).unwrap());
    for spoke in 0..SPOKES {
        let node = network.add_node(&spoke.to_string()).unwrap();
        network.add_edge(Edge::two_way(near, node, Cost::from(1_000_000))).unwrap();
        network.add_edge(Edge::two_way(node, far, Cost::from(1_000_000 + SPOKES - spoke))).unwrap();
    }
    let query = Query { start: Some(near), goals: Some(vec![far]), ..Query::default() };
    assert_eq!(Solver::default().solve(&network, &query).unwrap().paths[0].cost, Cost::from(2_000_001));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn auto_finds_a_cheapest_walk_and_the_same_one_each_time(
        count in prop::sample::select(&[1u32, 4, 20, 900][..]),
        palette in prop::sample::select(&PALETTES[..]),
        edges in prop::collection::vec((0..40u32, 0..3usize, any::<bool>()), 1800),
        rounds in prop::collection::vec((any::<u32>(), prop::collection::vec(any::<u32>(), 1..3), 0..7u32), 8),
    ) {
        let (mut network, mut solver) = (Network::new(), Solver::default());
        (0..count).for_each(|node| _ = network.add_node(&node.to_string()));
        for (at, &(ahead, cost, both_ways)) in (0..2 * count).zip(&edges) {
            let (from, to) = (at / 2, (at / 2 + ahead) % count);
            network.add_edge(Edge { from, to, cost: Cost::new(palette[cost])?, both_ways })?;
        }
        for (round, (start, goals, edit)) in rounds.into_iter().enumerate() {
            let count = network.node_count() as u32;
            let (start, goals): (_, Vec<_>) = (start % count, goals.iter().map(|goal| goal % count).collect());
            let query = Query { start: Some(start), goals: Some(goals.clone()), ..Query::default() };
            let solution = solver.solve(&network, &query)?;
            prop_assert_eq!(solution.paths.first().map(|path| path.cost), cheapest(&network, start, &goals));
            prop_assert_eq!(&solver.solve(&network, &query)?.paths, &solution.paths);
            let Some(path) = solution.paths.first() else { continue };
            prop_assert!(path.nodes[0] == start && goals.contains(&path.nodes[path.edges.len()]));
            for (ends, &edge) in path.nodes.windows(2).zip(&path.edges) {
                prop_assert!(network.successors(ends[0]).iter().any(|link| (link.node, link.edge) == (ends[1], edge)));
            }
            match (edit, path.edges.first()) {
                (0, Some(&edge)) => network.set_cost(edge, Cost::from(1000)),
                (1, Some(&edge)) => network.remove_edge(edge),
                (2, _) => _ = network.add_edge(Edge::one_way((start + 1) % count, goals[0], Cost::ZERO))?,
                (3, _) => {
                    let (from, to) = (network.name(start / 2).to_owned(), network.name(count - 1).to_owned());
                    network.set_edge(&from, &format!("new {round}"), Some(Cost::new(palette[0])?))?;
                    network.set_edge(&format!("new {round}"), &to, Some(Cost::new(palette[1])?))?;
                }
                (4, Some(_)) => network.remove_node(start),
                _ => {}
            }
        }
    }
}
