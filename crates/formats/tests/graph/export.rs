//! What is written for other programs reads back.

use mazewalk_formats::graph::{GraphFormat, export, read};
use mazewalk_graph::Network;

fn graph(text: &str) -> Network {
    read(text, &Default::default()).unwrap().network
}

fn successors(network: &Network, name: &str) -> Vec<String> {
    let links = network.successors(network.find(name).unwrap()).iter();
    links.map(|link| format!("{} {}", network.name(link.node), network.cost(link.edge))).collect()
}

#[test]
fn every_form_keeps_the_successors_and_all_but_csv_the_estimates() {
    let original =
        graph("S -> B 0.5\nS -- \"Old, \\\"Town\\\"\" 2\nS -> B 7\nB -> B 1\nB -> 北京 3\nh(B) = 2.5");
    for &format in GraphFormat::ALL {
        let text = export(&original, format);
        let copy = graph(&text);
        assert_eq!(successors(&copy, "S"), ["B 0.5", "Old, \"Town\" 2", "B 7"], "{text}");
        assert_eq!(successors(&copy, "B"), ["B 1", "北京 3"], "{text}");
        assert_eq!(successors(&copy, "Old, \"Town\""), ["S 2"], "{text}");
        let estimate = copy.estimate(copy.find("B").unwrap()).to_f64();
        assert_eq!(estimate, if format == GraphFormat::Csv { 0.0 } else { 2.5 }, "{text}");
    }
}

#[test]
fn a_name_is_no_formula_in_csv() {
    assert_eq!(export(&graph("\"=1+1\" -> A 2"), GraphFormat::Csv), "from,to,cost\n\"'=1+1\",A,2\n");
}
