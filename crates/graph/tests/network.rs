use mazewalk_base::ErrorCode;
use mazewalk_graph::{Cost, Edge, Network, Point};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn cost(value: f64) -> Cost {
    Cost::new(value).unwrap()
}

fn successors(network: &Network, name: &str) -> Vec<(String, Cost)> {
    let links = network.find(name).map_or(&[][..], |node| network.successors(node));
    links.iter().map(|link| (network.name(link.node).to_owned(), network.cost(link.edge))).collect()
}

#[test]
fn decimals_add_and_tie_exactly() {
    assert_eq!(cost(0.1) + cost(0.2), cost(0.3));
    assert_eq!(cost(0.1 + 0.2), cost(0.3));
    assert_eq!((cost(0.1) + cost(0.2)).to_f64(), 0.3);
    assert_eq!(std::iter::repeat_n(cost(0.000001), 1_000_000).sum::<Cost>(), Cost::ONE);
    assert_eq!((cost(1e15) + cost(0.000001)).to_string(), "1000000000000000.000001");
    assert_eq!(cost(123456789012.345).to_string(), "123456789012.345");
    assert_eq!(cost(2f64.sqrt()).to_string(), "1.414213562373");
    assert_eq!(cost(-0.0), Cost::ZERO);
    for (text, read) in [("0.0000000000005", "0.000000000001"), ("1e3", "1000"), (".5", "0.5"), ("2.", "2")] {
        assert_eq!(text.parse::<Cost>().unwrap().to_string(), read);
    }
}

#[test]
fn costs_out_of_range_are_refused() {
    for value in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(Cost::new(value).unwrap_err().code(), ErrorCode::InvalidGrid);
    }
    assert_eq!(cost(1e18), Cost::LIMIT);
    assert_eq!(Cost::new(2e18).unwrap_err().code(), ErrorCode::TooLarge);
    assert_eq!("1e300".parse::<Cost>().unwrap_err().code(), ErrorCode::TooLarge);
    assert!(Cost::LIMIT.units().checked_mul(340_000_000).is_some());
}

#[test]
fn removing_a_node_renumbers_what_refers_to_the_rest() {
    let mut network = Network::new();
    let [a, b, c] = ["a", "b", "c"].map(|name| network.add_node(name).unwrap());
    for (from, to) in [(a, b), (b, c), (c, a)] {
        network.add_edge(Edge::two_way(from, to, Cost::ONE)).unwrap();
    }
    network.set_start(Some(b));
    network.set_goals([c, b, c]);
    network.set_estimate(c, Some(cost(2.0)));
    assert_eq!(network.goals(), [c, b]);
    network.remove_node(b);
    assert_eq!(network.names().collect::<Vec<_>>(), ["a", "c"]);
    assert_eq!(network.edges(), [Edge::two_way(1, 0, Cost::ONE)]);
    assert_eq!((network.start(), network.goals(), network.estimate(1)), (None, &[1][..], cost(2.0)));
    assert_eq!(successors(&network, "a"), [("c".into(), Cost::ONE)]);
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut network = Network::new();
    let [a, _] = ["a", "b"].map(|name| network.add_node(name).unwrap());
    let before = network.clone();
    assert!(network.rename_node(a, "b").is_err());
    assert!(network.set_position(a, Some(Point::new(f64::NAN, 0.0))).is_err());
    network.rename_node(a, "a").unwrap();
    network.set_edge("x", "y", None).unwrap();
    assert_eq!(network, before);
    network.rename_node(a, "z").unwrap();
    assert_eq!((network.find("z"), network.find("a")), (Some(a), None));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn set_edge_changes_only_the_ways_from_one_node_to_the_other(
        edges in prop::collection::vec((0..3u32, 0..3u32, 1..3u32, any::<bool>()), 0..8),
        (from, to, new) in (0..3usize, 0..3usize, prop::option::of(1..4u32)),
    ) {
        let names = ["a", "b", "c"];
        let mut network = Network::new();
        for name in names {
            network.add_node(name)?;
        }
        for (from, to, cost, both_ways) in edges {
            network.add_edge(Edge { from, to, cost: cost.into(), both_ways })?;
        }
        let mut expected = names.map(|name| successors(&network, name));
        let list = &mut expected[from];
        let turn = list.iter().position(|(name, _)| name == names[to]).unwrap_or(list.len());
        list.retain(|(name, _)| name != names[to]);
        list.splice(turn..turn, new.map(|cost| (names[to].to_owned(), cost.into())));

        network.set_edge(names[from], names[to], new.map(Cost::from))?;
        prop_assert_eq!(names.map(|name| successors(&network, name)), expected);
        for node in network.nodes() {
            for link in network.successors(node) {
                prop_assert!(network.predecessors(link.node).iter().any(|back| (back.node, back.edge) == (node, link.edge)));
            }
        }
    }

    #[test]
    fn a_decimal_of_fifteen_digits_survives_being_a_double(digits in 0..10u64.pow(15), places in 0..=12i32) {
        let value: f64 = format!("{digits}e-{places}").parse()?;
        prop_assert_eq!(cost(value).units(), u128::from(digits) * 10u128.pow(12 - places as u32));
        prop_assert_eq!(cost(value).to_f64(), value);
    }
}
