use mazewalk_formats::scene::Key;
use mazewalk_grid::{Cell, Mode};
use proptest::prelude::*;

use super::{maze, seeded, solved, stroke};
use crate::state::edit;
use crate::state::gesture::Tool;
use crate::state::history::History;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_line_has_no_gaps_and_ends_on_its_target(from in (0..12u32, 0..12u32), to in (0..12u32, 0..12u32), diagonals: bool) {
        let cells = [vec![from.into()], edit::line(from.into(), to.into(), diagonals)].concat();
        prop_assert_eq!(cells.last(), Some(&to.into()));
        for pair in cells.windows(2) {
            prop_assert!(pair[0].direction_to(pair[1]).is_some_and(|way| diagonals || !way.is_diagonal()));
        }
    }
}

#[test]
fn a_stroke_paints_what_its_first_cell_became_and_spares_the_markers() {
    let mut board = solved("..S.#.G.");
    assert!(stroke(&mut board, Tool::Wall, &[(0, 0), (0, 7)]));
    assert_eq!(maze(&board), "##S###G#");
    assert!(stroke(&mut board, Tool::Wall, &[(0, 5), (0, 1)]));
    assert_eq!(maze(&board), "#.S...G#");
}

#[test]
fn a_whole_stroke_is_undone_at_once() {
    let mut board = solved("S....G");
    stroke(&mut board, Tool::Cost(7), &[(0, 1), (0, 2), (0, 3)]);
    assert!(board.travel(History::undo).unwrap());
    assert_eq!((maze(&board).as_str(), board.history.can_undo()), ("S....G", false));
    assert!(board.travel(History::redo).unwrap());
    assert_eq!(maze(&board), "S777.G");
}

#[test]
fn a_stroke_that_changes_nothing_is_no_edit() {
    let mut board = solved("S..G");
    assert!(!stroke(&mut board, Tool::Wall, &[(0, 0), (0, 1), (0, 0)]));
    assert!(!stroke(&mut board, Tool::Erase, &[(0, 1)]));
    assert!(!board.history.can_undo());
}

#[test]
fn a_dragged_marker_waits_outside_walls_and_other_markers() {
    let mut board = solved("S.#.G.");
    stroke(&mut board, Tool::Wall, &[(0, 0), (0, 1), (0, 2)]);
    assert_eq!(maze(&board), ".S#.G.");
    stroke(&mut board, Tool::Wall, &[(0, 4), (0, 3), (0, 2), (0, 1)]);
    assert_eq!(maze(&board), ".S#G..");
    stroke(&mut board, Tool::Wall, &[(0, 1), (0, 2), (0, 3)]);
    assert_eq!(maze(&board), ".S#G..");
}

#[test]
fn an_exit_is_walled_by_a_click_and_moved_by_a_drag() {
    let text = "#S#\n...\n###";
    let mut board = solved(text);
    stroke(&mut board, Tool::Wall, &[(1, 0)]);
    assert_eq!(maze(&board), "#S#\n#..\n###");
    let mut board = solved(text);
    stroke(&mut board, Tool::Wall, &[(1, 0), (1, 1)]);
    assert_eq!((maze(&board).as_str(), board.lane().query.mode), ("#S#\n.GG\n###", Mode::AllExits));
}

#[test]
fn an_implied_start_stays_put_when_the_border_opens() {
    let mut board = solved("##.\n#..\n#.#");
    stroke(&mut board, Tool::Wall, &[(0, 0)]);
    assert_eq!(board.searches.start, Some(Cell::new(0, 2)));
}

#[test]
fn the_goal_tool_adds_and_removes() {
    let mut board = solved("S.#.G");
    stroke(&mut board, Tool::Goal, &[(0, 2)]);
    stroke(&mut board, Tool::Goal, &[(0, 4)]);
    assert_eq!(maze(&board), "S.G..");
}

#[test]
fn an_abandoned_stroke_leaves_no_trace() {
    let mut board = solved("S..G");
    board.press(Cell::new(0, 1), Tool::Wall).unwrap();
    board.abandon();
    assert_eq!((maze(&board).as_str(), board.history.can_undo()), ("S..G", false));
}

#[test]
fn resizing_keeps_the_corner_and_brings_markers_inside() {
    let mut board = solved("S5#.\n.##.\n...G");
    board.edit(|scene| edit::resize(scene.maze_mut()?, 2, 3)).unwrap();
    assert_eq!(maze(&board), "S5#\n.#G");
    assert!(board.edit(|scene| edit::resize(scene.maze_mut()?, 0, 3)).is_err());
    assert_eq!(maze(&board), "S5#\n.#G");
}

#[test]
fn the_opposite_corner_is_the_nearest_open_cell_to_it() {
    let mut board = solved("..S\n...\n#..");
    edit::aim_at_opposite_corner(board.scene.maze_mut().unwrap());
    assert_eq!(maze(&board), "..S\nG..\n#..");
}

#[test]
fn a_removed_attribute_gives_way_to_the_text() {
    let mut board = solved("algorithm: dfs\nS..G");
    for (key, value) in [(Key::Algorithm, "astar"), (Key::Start, "0,1"), (Key::Goals, "border")] {
        board.set_attribute(key, Some(value)).unwrap();
        board.set_attribute(key, None).unwrap();
    }
    assert_eq!(board.scene.to_string(), "version: 1\nalgorithm: dfs\nS..G\n");
}
