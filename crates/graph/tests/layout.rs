use mazewalk_base::ErrorCode;
use mazewalk_graph::layout::{Capsule, Drawing, NAME_FONT_SIZE, positions, text_width, tidy_tree};
use mazewalk_graph::{Cost, Edge, Network, Point};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

const NAMES: [&str; 5] = ["", "", "n", "Rimnicu Vilcea ", "乌鲁木齐"];

fn network(count: usize, edges: impl IntoIterator<Item = Edge>) -> Network {
    let mut network = Network::new();
    for node in 0..count {
        network.add_node(&format!("{}{node}", NAMES[node * count % NAMES.len()])).unwrap();
    }
    for edge in edges {
        network.add_edge(edge).unwrap();
    }
    network.set_start(Some(0));
    network
}

/// With up to half as many edges again as nodes: loops, parallel edges and lone nodes among them.
fn networks(most_nodes: usize) -> impl Strategy<Value = Network> {
    (1..=most_nodes, 0.0..1.0).prop_flat_map(|(count, share)| {
        let edge = (0..count as u32, 0..count as u32, 1..30u32, prop::bool::weighted(share))
            .prop_map(|(from, to, cost, both_ways)| Edge { from, to, cost: cost.into(), both_ways });
        prop::collection::vec(edge, count / 2..=count * 3 / 2).prop_map(move |edges| network(count, edges))
    })
}

fn draw(network: &Network) -> Drawing {
    Drawing::new(network, &positions(network).unwrap())
}

fn assert_nodes_apart(drawing: &Drawing) {
    for (index, node) in drawing.nodes.iter().enumerate() {
        assert!(
            drawing.nodes[..index].iter().all(|other| other.outline.gap(node.outline) > 0.0),
            "{}",
            node.name
        );
    }
}

fn assert_edges_clear_of_nodes(network: &Network, drawing: &Drawing) {
    for (edge, shape) in network.edges().iter().zip(&drawing.edges) {
        for node in network.nodes().filter(|&node| node != edge.from && node != edge.to) {
            let outline = drawing.nodes[node as usize].outline;
            assert!(shape.curve.segments().all(|part| part.gap(outline) > 0.0), "{node} is on {edge:?}");
        }
    }
}

fn labels(drawing: &Drawing) -> Vec<Capsule> {
    let costs = drawing.edges.iter().filter_map(|edge| edge.cost.as_ref());
    costs
        .chain(drawing.nodes.iter().filter_map(|node| node.estimate.as_ref()))
        .map(|label| label.area)
        .collect()
}

fn lattice(columns: u32, rows: u32) -> Network {
    let across = (0..columns * rows).filter(|node| node % columns > 0).map(|node| (node - 1, node));
    let down = (columns..columns * rows).map(|node| (node - columns, node));
    network((columns * rows) as usize, across.chain(down).map(|(a, b)| Edge::two_way(a, b, 2.into())))
}

#[test]
fn the_largest_graphs_are_drawn_clear() {
    let star = network(300, (1..300).map(|leaf| Edge::two_way(0, leaf, Cost::ONE)));
    let chords = (0..600).map(|at| Edge::one_way(at % 300, (at * at + at / 300 * 7 + 1) % 300, Cost::ONE));
    for network in [lattice(20, 15), star, network(300, chords)] {
        let drawing = draw(&network);
        assert_nodes_apart(&drawing);
        assert_edges_clear_of_nodes(&network, &drawing);
    }
    assert_eq!(positions(&network(301, [])).unwrap_err().code(), ErrorCode::TooLarge);
    assert_eq!(draw(&Network::new()), Drawing::default());
}

#[test]
fn lengths_follow_costs_that_could_be_a_maps() {
    let sides = [(0, 1, 30), (1, 2, 40), (2, 0, 50)];
    let at = positions(&network(3, sides.map(|(a, b, cost)| Edge::two_way(a, b, Cost::from(cost))))).unwrap();
    let [short, middle, long] = sides.map(|(a, b, _)| at[a as usize].distance(at[b as usize]));
    assert!(short * 1.15 < middle && middle * 1.15 < long, "{short} {middle} {long}");
}

#[test]
fn positions_in_other_units_keep_their_shape() {
    for unit in [0.01, 1.0, 1e6] {
        let mut network = network(3, []);
        for (node, at) in (0..).zip([Point::new(5.0, 5.0), Point::new(8.0, 5.0), Point::new(5.0, 9.0)]) {
            network.set_position(node, Some(at * unit)).unwrap();
        }
        let at = positions(&network).unwrap();
        let step = (at[1].x - at[0].x) / 3.0;
        assert!((15.0..100.0).contains(&step), "{step}");
        assert!(at[2].distance(at[0] + Point::new(0.0, 4.0 * step)) < 1e-6);
    }
}

#[test]
fn an_edge_bows_round_a_node_in_its_way() {
    let network = network(5, [(0, 1), (1, 2), (0, 2)].map(|(a, b)| Edge::one_way(a, b, Cost::ONE)));
    let drawing = Drawing::new(&network, &[0.0, 90.0, 180.0, 270.0, 360.0].map(|x| Point::new(x, 0.0)));
    assert_edges_clear_of_nodes(&network, &drawing);
    assert_eq!(
        drawing.edges.iter().map(|edge| edge.curve.is_straight()).collect::<Vec<_>>(),
        [true, true, false]
    );
    assert_eq!(drawing.edge_at(drawing.edges[2].curve.at(0.5), 2.0), Some(2));
    assert_eq!(drawing.node_at(Point::new(95.0, 5.0), 0.0), Some(1));
    assert_eq!(drawing.node_at(Point::new(45.0, 0.0), 4.0), None);
}

#[test]
fn a_deep_tree_needs_no_stack() {
    let chain: Vec<_> = (0..200_000u32).map(|node| (node.checked_sub(1), 10.0)).collect();
    let last = *tidy_tree(&chain, 5.0).last().unwrap();
    assert_eq!((last.x, last.depth), (5.0, 199_999));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn nothing_lies_on_what_is_not_its_own(mut network in networks(40)) {
        network.set_estimate(0, Some(12.into()));
        let drawing = draw(&network);
        assert_nodes_apart(&drawing);
        assert_edges_clear_of_nodes(&network, &drawing);
        let labels = labels(&drawing);
        for (index, label) in labels.iter().enumerate() {
            prop_assert!(drawing.nodes.iter().all(|node| node.outline.gap(*label) > 0.0));
            prop_assert!(labels[..index].iter().all(|other| other.gap(*label) > 0.0));
            prop_assert_eq!(drawing.bounds.union(label.bounds()), drawing.bounds);
        }
    }

    #[test]
    fn edges_meet_the_rims_and_keep_apart(network in networks(8)) {
        let drawing = draw(&network);
        for node in &drawing.nodes {
            prop_assert!(node.outline.bounds().width() > text_width(&node.name, NAME_FONT_SIZE));
        }
        let ends = |edge: &Edge| (edge.from.min(edge.to), edge.from.max(edge.to));
        for (index, (edge, shape)) in network.edges().iter().zip(&drawing.edges).enumerate() {
            let end = shape.arrowhead.map_or(shape.curve.at(1.0), |[tip, ..]| tip);
            prop_assert!(drawing.nodes[edge.from as usize].outline.distance_to(shape.curve.at(0.0)).abs() < 0.1);
            prop_assert!(drawing.nodes[edge.to as usize].outline.distance_to(end).abs() < 0.1);
            prop_assert_eq!(shape.arrowhead.is_none(), edge.both_ways);
            for (_, other) in network.edges()[..index].iter().zip(&drawing.edges).filter(|(other, _)| ends(other) == ends(edge)) {
                prop_assert!(other.curve.distance_to(shape.curve.at(0.5)) > 10.0);
            }
        }
    }

    #[test]
    fn given_positions_are_kept_and_the_rest_fit_round_them(
        mut network in networks(14),
        is_given in prop::collection::vec(any::<bool>(), 14),
    ) {
        let first = positions(&network)?;
        prop_assert_eq!(&positions(&network)?, &first);
        let given: Vec<_> = network.nodes().filter(|&node| is_given[node as usize]).collect();
        for &node in &given {
            network.set_position(node, Some(first[node as usize]))?;
        }
        let second = positions(&network)?;
        prop_assert!(given.iter().all(|&node| second[node as usize] == first[node as usize]));
        let drawing = Drawing::new(&network, &second);
        assert_nodes_apart(&drawing);
        assert_edges_clear_of_nodes(&network, &drawing);
    }

    #[test]
    fn a_small_acyclic_graph_runs_away_from_its_start(
        parents in prop::collection::vec(any::<(Index, Index)>(), 2..12),
    ) {
        let edges = (1..).zip(&parents).flat_map(|(node, (a, b))| {
            [a, b].map(|parent| Edge::one_way(parent.index(node) as u32, node as u32, Cost::ONE))
        });
        let network = network(parents.len() + 1, edges);
        let at = positions(&network)?;
        let runs = |along: fn(Point) -> f64| {
            at[1..].iter().all(|&other| along(other) > along(at[0]))
                && network.edges().iter().all(|edge| along(at[edge.to as usize]) >= along(at[edge.from as usize]))
        };
        prop_assert!(runs(|at| at.x) || runs(|at| at.y));
    }

    #[test]
    fn a_tidy_tree_keeps_order_gaps_and_parents_centred(
        nodes in prop::collection::vec((any::<Index>(), 1.0..40.0), 1..60),
    ) {
        let parent = |node: usize, choice: Index| (choice.index(node + 1) as u32).checked_sub(1);
        let nodes: Vec<_> = nodes.iter().enumerate().map(|(node, &(choice, width))| (parent(node, choice), width)).collect();
        let places = tidy_tree(&nodes, 6.0);
        let children = |parent| (0..nodes.len()).filter(|&node| nodes[node].0 == parent).collect::<Vec<_>>();
        let (mut level, mut depth) = (children(None), 0);
        while !level.is_empty() {
            for pair in level.windows(2) {
                let room = places[pair[1]].x - places[pair[0]].x - (nodes[pair[0]].1 + nodes[pair[1]].1) / 2.0;
                prop_assert!(room > 6.0 - 1e-6);
            }
            for &node in &level {
                prop_assert_eq!(places[node].depth, depth);
                let below = children(Some(node as u32));
                if let Some((&first, &last)) = below.first().zip(below.last()) {
                    prop_assert!((places[first].x + places[last].x - 2.0 * places[node].x).abs() < 1e-6);
                }
            }
            (level, depth) = (level.iter().flat_map(|&node| children(Some(node as u32))).collect(), depth + 1);
        }
    }
}
