use std::collections::BTreeMap;

use mazewalk_formats::graph::{Options, read, write};
use mazewalk_graph::{Cost, Edge, Network, Point};
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn names() -> impl Strategy<Value = String> {
    let parts = vec![
        "a", "h", "at", "start", "goals", "graph", "p", "1", "0", "-", "->", "--", " ", "\"", "'", "\\", "#",
        "//", "\n", "\r", "\0", ":", "(", "（", "Ａ", "“", "```", "\u{feff}", "\u{2028}", "\u{1a}", "北",
        ".", "<", "%",
    ];
    prop_oneof![4 => prop::collection::vec(select(parts), 0..4).prop_map(|parts| parts.concat()), 1 => any::<String>()]
}

fn costs() -> impl Strategy<Value = Cost> {
    prop_oneof![(0..3u32).prop_map(Cost::from), (0..=Cost::LIMIT.units()).prop_map(Cost::from_units)]
}

prop_compose! {
    fn networks()(
        nodes in prop::collection::vec((names(), prop::option::of(costs()), prop::option::of((-1e9..1e9, -1.0..1.0))), 0..6),
        edges in prop::collection::vec((any::<Index>(), any::<Index>(), costs(), any::<bool>()), 0..6),
        start in prop::option::of(any::<Index>()),
        goals in prop::collection::vec(any::<Index>(), 0..3),
        is_bare in any::<bool>(),
    ) -> Network {
        let mut network = Network::new();
        for (name, estimate, position) in nodes {
            let node = network.add_node(&name).unwrap();
            network.set_estimate(node, estimate.filter(|_| !is_bare));
            network.set_position(node, position.filter(|_| !is_bare).map(|(x, y)| Point::new(x, y))).unwrap();
        }
        let count = network.node_count();
        let node = |choice: Index| choice.index(count) as u32;
        if count > 0 {
            for (from, to, cost, both_ways) in edges {
                network.add_edge(Edge { from: node(from), to: node(to), cost, both_ways }).unwrap();
            }
            network.set_start(start.map(node));
            network.set_goals(goals.into_iter().map(node));
        }
        network
    }
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn any_network_reads_back_equal(network in networks()) {
        let text = write(&network);
        let reading = read(&text, &Options::default())?;
        prop_assert_eq!(reading.network, network, "{}", text);
        prop_assert_eq!(reading.notes, []);
    }

    #[test]
    fn merging_opposite_edges_keeps_every_nodes_successors_in_order(
        lists in prop::collection::vec(prop::collection::vec((0..5usize, 1..3u32), 0..6), 5),
    ) {
        let named = |list: &Vec<(usize, u32)>| list.iter().map(|&(to, cost)| (format!("n{to}"), cost)).collect::<Vec<_>>();
        let dict: BTreeMap<_, _> = lists.iter().enumerate().map(|(node, list)| (format!("n{node}"), named(list))).collect();
        let network = read(&serde_json::to_string(&dict)?, &Options::default())?.network;
        for (name, list) in dict {
            let links = network.successors(network.node(&name)?).iter();
            let found = links.map(|link| (network.name(link.node).to_owned(), network.cost(link.edge).to_f64() as u32));
            prop_assert_eq!(found.collect::<Vec<_>>(), list);
        }
    }
}
