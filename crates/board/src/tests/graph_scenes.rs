//! A graph as a scene: read, written, searched and drawn.

use mazewalk_base::ErrorCode;
use mazewalk_formats::scene::{Key, Scene};
use mazewalk_graph::{Cost, Edge, Network};
use mazewalk_grid::{Algorithm, Generator, Maze, Mode};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::pictures::{FIRST_PATH, look, svg};
use super::{finish, seeded, solved};
use crate::state::board::Board;

/// The palette's colour for faults.
const WRONG: &str = "#0000a0";
/// It has parallel edges, a pair of opposite ones, a loop, and a node that nothing reaches.
const TANGLE: &str =
    "start: S\ngoals: G\nS -> A 1\nS -> B 4\nA -> B 2\nB -> A 1\nA -> G 9\nA -> G 7\nB -- G 3\nB -> B\nZ\n";

fn paths(board: &Board) -> Vec<String> {
    (0..board.lane().record().unwrap().path_count()).map(|number| board.path_text(number).unwrap()).collect()
}

#[test]
fn a_pasted_dict_is_a_graph_with_its_ends_assumed() {
    let (scene, notes) =
        Scene::read_as("algorithm: A*\n{'A': ['B', 'C'], 'B': ['C']}", &Default::default()).unwrap();
    assert_eq!(
        scene.to_string(),
        "version: 2\nalgorithm: astar\nA -> B\nA -> C\nB -> C\nstart: A\ngoals: C\n"
    );
    assert!(notes.iter().any(|note| note.to_string() == "No goal is given, so the goal is \"C\"."));
    assert_eq!(paths(&solved("G -> X\nX -> S\nS -> G")), ["S -> G"]);
}

#[test]
fn a_version_line_assumes_nothing_and_settles_what_could_be_either() {
    assert_eq!(Scene::read("version: 2\nA -> B").unwrap().graph().unwrap().start(), None);
    let matrix = "0 1 0 0\n0 0 1 0\n0 0 0 1\n0 0 0 0";
    assert!(Scene::read(matrix).unwrap().maze().is_some());
    for matrix in [matrix.into(), matrix.replace(' ', ",")] {
        assert_eq!(
            paths(&solved(&format!("version: 2\nstart: 0\ngoals: 3\n{matrix}"))),
            ["0 -> 1 -> 2 -> 3"]
        );
    }
    assert_eq!(
        paths(&solved("int cost[3][3] = {{0, 2, INF}, {INF, 0, 3}, {INF, INF, 0}};")),
        ["0 -> 1 -> 2"]
    );
    assert_eq!(paths(&solved("version: 2\nstart: 1\ngoals: 3\n4 3 1\n1 2 2\n2 3 2\n2 4 1\n")).len(), 1);
    assert!(Scene::read("version: 2\nS\nG").unwrap().maze().is_some());
    let slip = Scene::read("version: 2\ncourse: cs50\nS.x\n..G").unwrap_err();
    assert_eq!(slip.position().map(|at| (at.line, at.column)), Some((3, 3)));
}

#[test]
fn a_bad_key_is_named_with_its_line() {
    for (text, code, line) in [
        ("mode: all\nA -> B", ErrorCode::InvalidOption, 1),
        ("label: x\nalgoritm: astar\n{'A': ['B'], 'B': []}", ErrorCode::InvalidOption, 2),
        ("step: 1\nA -> B\nstep: 2", ErrorCode::InvalidOption, 3),
        ("version: 3\nA -> B", ErrorCode::Unsupported, 1),
    ] {
        let error = Scene::read(text).unwrap_err();
        assert_eq!((error.code(), error.position().map(|at| at.line)), (code, Some(line)), "{text}");
    }
}

#[test]
fn a_label_keeps_its_punctuation() {
    assert_eq!(
        Scene::read("label：北京（起点），上海\nA -> B").unwrap().get(Key::Label),
        Some("北京（起点），上海")
    );
}

#[test]
fn attributes_name_nodes_and_give_way_to_the_text_again() {
    let mut board = solved("start: a\ngoals: \"x y\" b\na -- b\nb -- \"x y\"\nb -- \"New York\"");
    let mut set = |key, value| {
        board.set_attribute(key, value).map(|()| {
            finish(&mut board);
            paths(&board).concat()
        })
    };
    assert_eq!(set(Key::Goals, Some("New York")).unwrap(), "a -> b -> New York");
    assert_eq!(set(Key::Start, Some("x y")).unwrap(), "x y -> b -> New York");
    assert_eq!(set(Key::Start, Some("A")).unwrap_err().code(), ErrorCode::InvalidCell);
    assert_eq!(set(Key::Start, None).unwrap(), "a -> b -> New York");
    assert_eq!(set(Key::Goals, None).unwrap(), "a -> b");
}

#[test]
fn neighbours_go_by_name_on_a_graph_alone() {
    let text = "algorithm: dfs\nS -> B\nS -> A\nA -> G\nB -> G";
    assert_eq!(paths(&solved(text)), ["S -> B -> G"]);
    let mut board = solved(&format!("neighbor-order: Name\n{text}"));
    assert_eq!(paths(&board), ["S -> A -> G"]);
    assert!(Scene::read("neighbor-order: name\nS.G").is_err());

    let maze = Maze::generate(Generator::Scatter, 5, 5, 1, 0.0).unwrap();
    board.replace(|scene| scene.set_subject(maze)).unwrap();
    assert_eq!(Scene::read(&board.scene.to_string()).unwrap(), board.scene);
    assert!(board.diagram.is_none());
}

#[test]
fn each_mode_lists_its_paths() {
    let listed = |keys: &str| paths(&solved(&format!("{keys}\n{TANGLE}")));
    assert_eq!(listed("algorithm: bfs"), ["S -> A -> G"]);
    assert_eq!(listed("algorithm: dijkstra"), ["S -> A -> B -> G"]);
    assert_eq!(listed("mode: all-shortest"), ["S -> A -> B -> G"]);
    // By A: through B, or along either parallel edge. By B: the same three, the other way about.
    assert_eq!(listed("mode: all-paths").len(), 6);
    assert_eq!(
        paths(&solved("mode: all-exits\nstart: S\ngoals: B A\nS -> A\nA -> B")),
        ["S -> A", "S -> A -> B"]
    );
}

#[test]
fn a_figure_shows_names_costs_estimates_and_the_path_at_the_end() {
    let mut board = solved("algorithm: astar\nS -> \"<b>&\" 1.25\n\"<b>&\" -> G 2\nh(S) = 1");
    let drawn = svg(&board, "");
    for text in [">S<", ">&#60;b&#62;&#38;<", ">1.25<", ">h=1<", ">f=3.25<", FIRST_PATH] {
        assert!(drawn.contains(text), "{text}");
    }
    assert!(!drawn.contains(WRONG));
    board.playback.seek(1);
    assert!(!svg(&board, "").contains(FIRST_PATH) && !svg(&board, "").contains("f=3.25"));
}

#[test]
fn a_backtracking_search_labels_only_its_path() {
    let mut board = solved("mode: all-paths\nS -- A\nS -- G\nA -- G");
    board.playback.seek(2);
    assert_eq!(svg(&board, "").matches(">g=").count(), 2);
    board.playback.seek(u32::MAX);
    assert_eq!(svg(&board, "").matches(">g=").count(), 0);
}

#[test]
fn a_fault_in_the_estimates_is_marked_unless_an_exercise_is_open() {
    let text = "S -> A 1\nA -> G 2\nh(A) = 5";
    let drawn = svg(&solved(text), "");
    let in_red: Vec<_> =
        drawn.lines().filter(|line| line.starts_with(&format!("<g fill=\"{WRONG}\""))).collect();
    assert!(in_red.len() == 2 && in_red[0].contains(">2<") && in_red[1].contains(">h=5<"), "{in_red:?}");
    assert!(!svg(&solved(&format!("exercise: check\n{text}")), "").contains(WRONG));
}

#[test]
fn a_graph_too_large_to_draw_is_solved() {
    let chain = |edges: u32| (0..edges).map(|at| format!("n{at} -> n{}\n", at + 1)).collect::<String>();
    let board = solved(&chain(300));
    assert_eq!(board.diagram.as_ref().unwrap().undrawn.as_ref().unwrap().code(), ErrorCode::TooLarge);
    assert_eq!(board.lane().record().unwrap().path(0).unwrap().steps, 300);
    assert!(!svg(&board, "").contains("<text"));
}

#[test]
fn every_search_can_be_drawn_at_any_step_and_size() {
    let choices = Mode::ALL.iter().map(|mode| format!("mode: {mode}"));
    let choices = choices.chain(Algorithm::ALL.iter().map(|algorithm| format!("algorithm: {algorithm}")));
    let others =
        ["compare: bfs astar", "bidirectional: true", "algorithm: dfs\nbacktracking: true", "course: aima"];
    for keys in choices.chain(others.map(String::from)) {
        let mut board = solved(&format!("{keys}\n{TANGLE}h(A) = 2"));
        assert_eq!(board.lane().record().is_none(), keys == "algorithm: jps", "{keys}");
        for (size, step) in
            [[0.0; 2], [700.0, 400.0]].into_iter().flat_map(|size| (0..9).map(move |step| (size, step)))
        {
            board.viewport.size = size;
            board.playback.seek(step);
            board.hover(Some(step % 5), true);
            let drawn = board.picture(&look()).to_svg("", "");
            assert!(!drawn.contains("NaN") && !drawn.contains("inf"), "{keys}");
            assert!(size[0] == 0.0 || drawn.contains(">Z<"), "{keys}");
            _ = (board.view(), board.code(), board.describe(step % 5));
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    /// The names are those that could pass for a maze's rows, for keys, or for another form.
    #[test]
    fn any_graph_scene_reads_back_equal(
        names in vec(select(&["S", "G", "SG", "A", "1", "23", "#", "..", "", "mode", "a: b", "x y", "北京"][..]), 0..5),
        edges in vec((0..5u32, 0..5u32, 0..3u32, any::<bool>()), 0..4),
        ends in [proptest::option::of(0..5u32), proptest::option::of(0..5u32)],
        label in select(&["", "A -> B", "{x: [1]}"][..]),
    ) {
        let mut network = Network::new();
        names.iter().try_for_each(|name| network.add_node(name).map(drop))?;
        let nodes = network.nodes();
        for (from, to, cost, both_ways) in edges.into_iter().filter(|edge| edge.0.max(edge.1) < nodes.end) {
            network.add_edge(Edge { from, to, cost: Cost::from(cost), both_ways })?;
        }
        let [start, goal] = ends.map(|end| end.filter(|node| nodes.contains(node)));
        network.set_start(start);
        network.set_goals(goal);
        let mut scene = Scene::from(network);
        scene.set(Key::Label, label)?;
        prop_assert_eq!(Scene::read(&scene.to_string())?, scene);
    }
}
