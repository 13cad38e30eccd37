//! Other people's files, which are kept beside the project.

use std::fs;
use std::path::{Path, PathBuf};

use mazewalk_formats::graph::{Options, is_graph, read};
use mazewalk_graph::{Cost, Network};
use serde_json::Value;

fn folder(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    if !folder.is_dir() {
        println!("skipped: ../shared/data/{name} is absent");
    }
    Some(folder).filter(|folder| folder.is_dir())
}

/// By Bellman and Ford.
fn distance(network: &Network, from: &Value, to: &Value) -> Option<f64> {
    let node = |name: &Value| network.node(name.as_str().unwrap()).unwrap() as usize;
    let mut costs = vec![Cost::MAX; network.node_count()];
    costs[node(from)] = Cost::ZERO;
    for from in network.nodes().flat_map(|_| network.nodes()) {
        for link in network.successors(from) {
            let through = costs[from as usize] + network.cost(link.edge);
            costs[link.node as usize] = through.min(costs[link.node as usize]);
        }
    }
    Some(costs[node(to)]).filter(|&cost| cost != Cost::MAX).map(Cost::to_f64)
}

#[test]
fn graphs_as_people_keep_them() {
    let Some(folder) = folder("graphs") else { return };
    let cases: Vec<Value> = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for case in cases {
        let file = case["file"].as_str().unwrap();
        let text = fs::read_to_string(folder.join(file)).unwrap();
        let options = Options { directed: case["options"]["directed"].as_bool(), ..Options::default() };
        let network = read(&text, &options).unwrap_or_else(|error| panic!("{file}: {error}")).network;
        assert_eq!(network.node_count(), case["nodes"], "{file}");
        assert_eq!(network.has_estimates(), case["estimates"], "{file}");
        assert_eq!(distance(&network, &case["start"], &case["goal"]), case["cost"].as_f64(), "{file}");
        if let Some([from, to]) = case["noRoute"].as_array().map(Vec::as_slice) {
            assert_eq!(distance(&network, from, to), None, "{file}");
        }
        // These two are only numbers, and so could be mazes.
        assert_eq!(
            is_graph(&text),
            !matches!(file, "judge-luogu-p4779.txt" | "matrix-java-inf.java"),
            "{file}"
        );
    }
}

#[test]
fn no_maze_is_taken_for_a_graph() {
    let Some(folder) = folder("mazes") else { return };
    let entries =
        |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let texts: Vec<_> =
        entries(folder).flat_map(entries).filter_map(|path| fs::read_to_string(path).ok()).collect();
    assert!(texts.len() > 10);
    for text in texts {
        assert!(!is_graph(&text), "{text}");
    }
}
