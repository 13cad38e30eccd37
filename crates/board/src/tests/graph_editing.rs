//! Editing a graph by pointer and by keyboard.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::pictures::look;
use super::{finish, seeded, solved};
use crate::geometry::layout::Geometry;
use crate::geometry::plane::Point;
use crate::state::board::Board;
use crate::state::gesture::Tool;
use crate::state::graph::change::{Change, Part};
use crate::state::history::History;

const LINE: &str = "start: S\ngoals: G\nS -> G 5\nat(S) = 0, 0\nat(G) = 200, 0";
const BARE_PAPER: Point = [300.0, 300.0];

fn center(board: &Board, name: &str) -> Point {
    let chart = board.chart().unwrap();
    board.panes()[0].project(chart.bounds(chart.network.node(name).unwrap()).center())
}

/// Presses at the first point and drags through the rest. Returns whether that was an edit.
fn gesture(board: &mut Board, tool: Tool, points: &[Point]) -> bool {
    board.press_graph(points[0], tool).unwrap();
    points[1..].iter().for_each(|&point| board.drag_graph(point).unwrap());
    board.release().unwrap()
}

fn click(board: &mut Board, tool: Tool, name: &str) -> bool {
    gesture(board, tool, &[center(board, name)])
}

/// Less the version and the positions.
fn text(board: &Board) -> String {
    let text = board.scene.to_string();
    text.lines().skip(1).filter(|line| !line.starts_with("at(")).collect::<Vec<_>>().join("; ")
}

#[test]
fn a_new_node_is_under_the_pointer_and_nothing_else_moves() {
    let mut board = solved("S -> G");
    let before = ["S", "G"].map(|name| center(&board, name));
    assert!(gesture(&mut board, Tool::Node, &[BARE_PAPER]));
    assert_eq!(board.editor.selected, Some(Part::Node(2)));
    assert_eq!(["S", "G"].map(|name| center(&board, name)), before);
    assert!((0..2).all(|axis| (center(&board, "A")[axis] - BARE_PAPER[axis]).abs() < 2.0));
}

#[test]
fn a_drag_is_one_edit_and_leaves_the_search_at_its_step() {
    let mut board = solved(LINE);
    board.playback.seek(1);
    let (from, revision) = (center(&board, "G"), board.revision);
    assert!(gesture(&mut board, Tool::Select, &[from, [400.0, 250.0], BARE_PAPER]));
    assert!((0..2).all(|axis| (center(&board, "G")[axis] - BARE_PAPER[axis]).abs() < 2.0));
    assert_eq!((board.step(), board.revision, board.is_edited), (1, revision, true));
    assert!(board.travel(History::undo).unwrap() && !board.history.can_undo());
    assert_eq!(center(&board, "G"), from);
}

#[test]
fn a_drag_that_turns_into_a_pinch_is_taken_back() {
    let mut board = solved(LINE);
    let (before, from) = (board.scene.clone(), center(&board, "G"));
    board.press_graph(from, Tool::Select).unwrap();
    board.drag_graph(BARE_PAPER).unwrap();
    board.abandon();
    assert_eq!((center(&board, "G"), board.history.can_undo()), (from, false));
    assert_eq!(board.scene, before);
}

#[test]
fn an_edge_is_a_drag_or_two_clicks() {
    let mut board = solved(LINE);
    let [start, goal] = ["S", "G"].map(|name| center(&board, name));
    assert!(gesture(&mut board, Tool::Edge, &[start, BARE_PAPER]));
    assert!(!click(&mut board, Tool::Edge, "A") && click(&mut board, Tool::Edge, "G"));
    assert!(gesture(&mut board, Tool::Edge, &[goal, start]));
    assert!(!click(&mut board, Tool::Edge, "A") && click(&mut board, Tool::Edge, "A"));
    assert_eq!(text(&board), "start: S; goals: G; S -> G 5; S -> A; A -> G; G -> S; A -> A");

    let mut board = solved("A -- B\nB -- C");
    assert!(!click(&mut board, Tool::Edge, "A") && click(&mut board, Tool::Edge, "C"));
    assert!(text(&board).contains("A -- C"));
}

#[test]
fn typed_changes_apply_or_are_refused_whole() {
    let mut board = solved(LINE);
    let typed = |text: &str| Change::Number(text.into());
    assert!(board.change_part(Part::Edge(0), typed(" 2.5 ")).unwrap());
    assert!(board.change_part(Part::Node(0), typed("2")).unwrap());
    assert!(board.change_part(Part::Node(1), Change::Rename("New York ".into())).unwrap());
    let done = "start: S; goals: \"New York\"; S -> \"New York\" 2.5; h(S) = 2";
    assert_eq!(text(&board), done);
    assert!(board.change_part(Part::Edge(0), typed("-1")).is_err());
    assert!(board.change_part(Part::Node(1), Change::Rename("S".into())).is_err());
    assert!(!board.change_part(Part::Node(1), Change::Rename(" ".into())).unwrap());
    assert!(!board.change_part(Part::Edge(7), Change::Remove).unwrap());
    assert!(board.rewrite_graph("S -> ").is_err());
    assert_eq!(text(&board), done);
    assert!(board.change_part(Part::Node(0), typed("")).unwrap());
    assert!(board.change_part(Part::Edge(0), Change::Reverse).unwrap());
    assert!(text(&board).ends_with("\"New York\" -> S 2.5"));
}

#[test]
fn opposite_edges_that_share_a_line_are_changed_together() {
    let chain = "start: A; goals: G; A -> B; B -- C; C -- D; D -- E; E -- F; F -- H; H -- G; B -> A";
    let changed = |change| {
        let mut board = solved(&chain.replace("; ", "\n"));
        board.change_part(Part::Edge(7), change).unwrap();
        board
            .scene
            .graph()
            .unwrap()
            .edges()
            .iter()
            .filter(|edge| edge.from == 0 || edge.to == 0)
            .map(|edge| edge.cost.to_f64())
            .collect::<Vec<_>>()
    };
    assert_eq!(changed(Change::Number("4".into())), [4.0, 4.0]);
    assert_eq!(changed(Change::ToggleBothWays), [1.0]);
    assert!(changed(Change::Remove).is_empty());
}

#[test]
fn the_keyboard_builds_a_graph_from_nothing() {
    let mut board = solved("version: 2");
    for tool in [Tool::Node, Tool::Node, Tool::Goal] {
        board.use_tool_at_cursor(tool).unwrap();
    }
    board.move_graph_cursor(0, -1);
    board.use_tool_at_cursor(Tool::Edge).unwrap();
    board.move_graph_cursor(0, 1);
    board.use_tool_at_cursor(Tool::Edge).unwrap();
    assert_eq!(text(&board), "start: A; goals: B; A -> B");
    board.turn_to_node(1);
    board.turn_to_edge(1);
    board.use_tool_at_cursor(Tool::Erase).unwrap();
    assert_eq!(text(&board), "A; B; start: A; goals: B");
}

#[test]
fn editing_stops_at_what_can_be_drawn() {
    let node = |at: u32| format!("at(n{at}) = {}, {}\n", at % 20 * 90, at / 20 * 90);
    let mut board = solved(&(0..300).map(node).collect::<String>());
    assert!(board.use_tool_at_cursor(Tool::Node).is_err());
    assert_eq!(board.scene.subject.node_count(), 300);
}

const TOOLS: &[Tool] =
    &[Tool::Select, Tool::Node, Tool::Edge, Tool::Erase, Tool::Start, Tool::Goal, Tool::Inspect];

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn any_gestures_can_be_undone(
        gestures in vec((select(TOOLS), 0..6u32, proptest::option::of([-50.0..650.0, -50.0..450.0]), any::<bool>()), 1..14),
    ) {
        let mut board = solved("S -> A 2\nA -- G\nS -> G 4\nh(A) = 3");
        let first = board.scene.clone();
        for (tool, node, to, is_by_key) in gestures {
            let name = board.scene.graph().unwrap().names().nth(node as usize).map(String::from);
            let from = name.map_or(BARE_PAPER, |name| center(&board, &name));
            if is_by_key {
                board.turn_to_edge(node as i32 - 3);
                board.use_tool_at_cursor(tool)?;
            } else {
                gesture(&mut board, tool, &[from].into_iter().chain(to).collect::<Vec<_>>());
            }
            finish(&mut board);
            prop_assert!(!board.picture(&look()).to_svg("", "").contains("NaN"));
            prop_assert_eq!(&solved(&board.scene.to_string()).scene, &board.scene);
            _ = board.view();
        }
        while board.travel(History::undo)? {}
        prop_assert_eq!(board.scene, first);
    }
}
