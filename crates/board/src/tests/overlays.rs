use mazewalk_formats::scene::Key;
use mazewalk_grid::Cell;

use super::pictures::svg;
use super::{finish, solved, stroke};
use crate::state::board::Board;
use crate::state::gesture::Tool;

fn arrows(board: &Board) -> String {
    let (field, count) = (board.shown_field().unwrap(), board.scene.maze().unwrap().grid.cell_count() as u32);
    (0..count).map(|index| field.heading(index).map_or("-", |heading| heading.name())).collect()
}

#[test]
fn a_field_follows_edits_and_keeps_an_exercise_secret() {
    let mut board = solved("cell-labels: field\nS.G\n..#");
    assert!(arrows(&board).starts_with("EE-"));
    stroke(&mut board, Tool::Wall, &[(1, 1)]);
    assert_eq!(arrows(&board), "EE-N--");
    assert!(solved("cell-labels: field\nexercise: draw-path\nS.G").shown_field().is_none());
}

#[test]
fn a_field_does_not_cross_thin_walls() {
    let board = solved("wall-style: thin\ncell-labels: field\n#####\n#S#G#\n#.#.#\n#...#\n#####");
    assert!(board.scene.has_rooms());
    assert_eq!(arrows(&board), "S-EN");
}

#[test]
fn an_any_angle_route_appears_with_the_path() {
    let mut board = solved("S....\n.....\n.....\n....G");
    let plain = svg(&board, "");
    board.set_attribute(Key::AnyAngle, Some("true")).unwrap();
    finish(&mut board);
    let route = board.shown_any_angle().unwrap();
    assert_eq!((&route.waypoints[..], route.cost), (&[Cell::new(0, 0), Cell::new(3, 4)][..], 5.0));
    assert_ne!(svg(&board, ""), plain);
    board.playback.seek(1);
    assert!(board.shown_any_angle().is_none());

    for scene in ["S5G", "exercise: draw-path\nS.G", "S#G", "diagonal: always\nS#\n#G"] {
        assert!(solved(&format!("any-angle: true\n{scene}")).shown_any_angle().is_none(), "{scene}");
    }
}
