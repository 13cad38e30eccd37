use crate::state::import_graph::{Assumptions, GraphCorrections, GraphPreview, TextKind};

fn preview(text: &str, assumptions: Assumptions) -> GraphPreview {
    GraphPreview::of(text, &GraphCorrections { assumptions: Some(assumptions), ..Default::default() })
}

fn scene(text: &str, assumptions: Assumptions) -> String {
    preview(text, assumptions).scene.unwrap()
}

#[test]
fn a_text_is_of_the_kind_that_it_looks() {
    for (text, kind) in [
        ("S.#\n..G", TextKind::Maze),
        ("A -> B", TextKind::Graph),
        ("version: 2\n", TextKind::Graph),
        ("0 1 0 0\n0 1 0 1\n0 0 0 0\n1 1 0 0", TextKind::LikelyMaze),
        ("1 5 0\n1 1 4", TextKind::LikelyMaze),
        ("4 3 1\n1 2 2\n2 3 7\n3 4 5", TextKind::LikelyGraph),
        ("{'<a>': ['B']}", TextKind::LikelyGraph),
        ("3 3\n0 1 0\n0 0 0\n1 1 0", TextKind::LikelyMaze),
        ("0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0", TextKind::LikelyGraph),
        ("0 4 0 0\n0 0 7 2\n0 0 0 3\n0 0 0 0", TextKind::LikelyGraph),
    ] {
        assert_eq!(TextKind::of(text), kind, "{text}");
    }
}

#[test]
fn only_what_the_text_leaves_open_can_be_corrected() {
    let none = Assumptions::default();
    assert_eq!(preview("A -> B", none).assumptions.directed, None);
    assert_eq!(preview("{'A': ['B']}", none).assumptions.directed, Some(true));
    let both_ways = Assumptions { directed: Some(false), ..none };
    assert_eq!(preview("{'A': ['B']}", both_ways).assumptions.directed, Some(false));
    assert!(scene("{'A': ['B']}", both_ways).contains("A -- B"));

    let square = "0 1 5\n0 0 2\n0 0 0";
    assert_eq!(preview(square, none).assumptions.matrix, Some(true));
    assert!(scene(square, none).contains("0 -> 2 5"));
    assert!(scene(square, Assumptions { matrix: Some(false), ..none }).contains("0 -> 1 5"));
}

#[test]
fn a_bare_graph_gets_the_search_that_uses_its_numbers_and_a_scene_keeps_its_own() {
    for (text, algorithm) in [
        ("A -> B\nB -> C", Some("bfs")),
        ("A -> B 2\nB -> C 3", Some("dijkstra")),
        ("A -> B 2\nh(A) = 1", Some("astar")),
        ("algorithm: dfs\nA -> B 2\nB -> C 3", Some("dfs")),
        ("version: 2\nA -> B 2\nB -> C 3", None),
    ] {
        let scene = scene(text, Assumptions::default());
        assert_eq!(scene.lines().find_map(|line| line.strip_prefix("algorithm: ")), algorithm, "{text}");
    }
}

#[test]
fn the_goal_is_assumed_where_the_estimates_come_to_zero() {
    let text = "A -> G\nG -> J\nA -> K\nh(A) = 2\nh(G) = 1\nh(J) = 0";
    assert_eq!(preview(text, Assumptions::default()).goals, ["J"]);
}
