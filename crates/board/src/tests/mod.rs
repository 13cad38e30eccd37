mod choosing;
mod editing;
mod geometries;
mod graph_editing;
mod graph_scenes;
mod importing;
mod importing_graphs;
mod looking;
mod overlays;
mod pictures;
mod typescript;

use mazewalk_formats::scene::Scene;
use mazewalk_grid::Cell;
use proptest::test_runner::{Config, RngSeed};

use crate::state::board::Board;
use crate::state::gesture::Tool;

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn solved(text: &str) -> Board {
    let mut board = Board::new(Scene::read(text).unwrap()).unwrap();
    finish(&mut board);
    board
}

fn finish(board: &mut Board) {
    while board.searches.work(&board.scene) {}
}

/// Presses on the first cell and drags through the rest. Returns whether that was an edit.
fn stroke(board: &mut Board, tool: Tool, cells: &[(u32, u32)]) -> bool {
    board.press(cells[0].into(), tool).unwrap();
    cells[1..].iter().for_each(|&cell| board.drag(Cell::from(cell)).unwrap());
    board.release().unwrap()
}

fn maze(board: &Board) -> String {
    mazewalk_formats::MazeText(board.scene.maze().unwrap().into()).to_string()
}
