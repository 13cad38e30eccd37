//! Playback and the viewport.

use mazewalk_grid::Cell;
use proptest::prelude::*;
use proptest::sample::select;

use super::{seeded, solved};
use crate::geometry::layout::Geometry;
use crate::geometry::plane::Point;
use crate::geometry::squares::Squares;
use crate::geometry::viewport::{Extent, Viewport};
use crate::state::board::Board;
use crate::state::playback::{END, Pace, Playback};

const PACE: Pace = Pace { step_count: 10, speed: Some(4.0), paths: 1, loops: false };

#[test]
fn playback_keeps_its_speed_then_draws_the_path_then_ends() {
    let mut playback = Playback::at(END);
    playback.play(10);
    (0..8).for_each(|_| assert!(!playback.tick(0.125, &PACE)));
    assert_eq!(playback.step(10), 4);
    assert!(!playback.tick(1.5, &PACE));
    assert_eq!((playback.step(10), playback.drawn()), (10, 0.0));
    assert!(!playback.tick(0.3, &PACE));
    assert_eq!(playback.drawn(), 0.5);
    assert!(playback.tick(0.3, &PACE));
    assert_eq!((playback.is_playing(), playback.drawn()), (false, 1.0));
}

#[test]
fn a_loop_rests_at_the_end_and_begins_again() {
    let (mut playback, pace) = (Playback::default(), Pace { loops: true, ..PACE });
    playback.play(10);
    assert!(!playback.tick(3.0, &pace) && !playback.tick(1.0, &pace));
    assert_eq!(playback.step(10), 10);
    assert!(!playback.tick(2.0, &pace));
    assert_eq!((playback.step(10), playback.is_playing()), (0, true));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fitted_panes_lie_inside_the_canvas_and_apart(
        (rows, cols) in prop_oneof![(1..250u32, 1..250u32), select(&[(1, 1), (2001, 2001), (1, 1 << 24)])],
        panes in 1..=4usize,
        size in [375..2000u16, 300..900u16],
    ) {
        let (squares, size) = (Squares { rows, cols }, size.map(f64::from));
        let laid = Viewport::new(size, 1.0).panes(Extent::new(&squares, panes));
        for (number, pane) in laid.iter().enumerate() {
            let rect = pane.visible;
            prop_assert!((0..2).all(|axis| rect.origin[axis] >= 0.0 && rect.at([1.0; 2])[axis] <= size[axis]));
            prop_assert!(rect.contains(pane.project(squares.bounds(Cell::new(rows - 1, cols - 1)).center())));
            prop_assert!(laid[..number].iter().all(|other| !other.visible.contains(rect.origin)));
        }
    }
}

fn center(board: &Board, cell: Cell) -> Point {
    board.panes()[0].project(board.geometry().unwrap().bounds(cell).center())
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    let mut board = solved(&vec![".".repeat(60); 40].join("\n"));
    let point = center(&board, Cell::new(12, 47));
    for _ in 0..4 {
        board.viewport.zoom(board.extent(), 1.5, Some(point));
        assert_eq!(board.cell_at(point), Some((0, Cell::new(12, 47))));
    }
}

#[test]
fn panning_stops_at_the_edge_and_the_cursor_stays_in_view() {
    let mut board = solved(&vec![".".repeat(60); 40].join("\n"));
    assert!(!board.viewport.pan(board.extent(), [50.0, 0.0]));
    board.viewport.zoom(board.extent(), 4.0, None);
    assert!(board.viewport.pan(board.extent(), [1e6, 0.0]));
    assert!(!board.viewport.pan(board.extent(), [50.0, 0.0]));
    let cursor = board.move_cursor(100, 100).unwrap();
    assert_eq!(board.cell_at(center(&board, cursor)), Some((0, Cell::new(39, 59))));
}
