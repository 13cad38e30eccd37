use mazewalk_formats::scene::{Key, Scene};
use mazewalk_grid::{Algorithm, Generator, Maze, Mode};

use super::{finish, solved};
use crate::render::{Look, Palette};
use crate::state::board::Board;

pub const FIRST_PATH: &str = "#0000b0";

/// Each colour is its place in the palette, times 16.
pub fn look() -> Look {
    Look {
        annotations: Default::default(),
        palette: Palette::new(std::array::from_fn(|at| 16 * at as u32)),
        font: "serif".into(),
        titles: Vec::new(),
    }
}

pub fn svg(board: &Board, title: &str) -> String {
    board.figure(600.0, 1.0, &look()).to_svg(title, "serif")
}

#[test]
fn a_path_is_drawn_at_the_last_step_and_not_in_an_exercise() {
    let mut board = solved("S..\n#.G");
    assert!(svg(&board, "").contains(FIRST_PATH));
    board.playback.seek(board.searches.step_count() - 1);
    assert!(!svg(&board, "").contains(FIRST_PATH));

    let mut board = solved("exercise: draw-path\nS..\n#.G");
    assert!(!svg(&board, "").contains(FIRST_PATH));
    board.reveal();
    assert!(svg(&board, "").contains(FIRST_PATH));
}

#[test]
fn a_figure_gives_compared_searches_equal_titles() {
    let look = Look { titles: vec!["One".into(), "Other".into()], ..look() };
    let svg = solved("compare: bfs astar\nS..\n#.G").figure(600.0, 1.0, &look).to_svg("", "serif");
    let style = |title| svg.lines().find(|line| line.contains(title))?.split('>').next();
    assert!(style(">One<").is_some());
    assert_eq!(style(">One<"), style(">Other<"));
}

#[test]
fn explored_cells_keep_their_costs_on_a_phone() {
    let mut board = solved("S59995G");
    for width in [200.0, 230.0, 260.0, 400.0] {
        board.viewport.size = [width, 100.0];
        let drawn = board.picture(&look()).to_svg("", "");
        assert_eq!([drawn.matches(">×5<").count(), drawn.matches(">×9<").count()], [2, 3], "{width} wide");
    }
}

#[test]
fn a_title_stays_text() {
    assert!(
        svg(&solved("SG"), "<a b=\"c\">&\u{1}").contains("<title>&#60;a b=&#34;c&#34;&#62;&#38;</title>")
    );
}

#[test]
fn every_search_can_be_drawn_at_any_step_size_and_zoom() {
    let choices = Mode::ALL.iter().map(|mode| (Key::Mode, mode.name()));
    let choices = choices.chain(Algorithm::ALL.iter().map(|algorithm| (Key::Algorithm, algorithm.name())));
    for (seed, (key, value)) in (0..).zip(choices) {
        let mut scene = Scene::from(Maze::generate(Generator::Scatter, 5, 7, seed, 0.0).unwrap());
        scene.set(key, value).unwrap();
        scene.set(Key::Diagonal, "always").unwrap();
        let mut board = Board::new(scene).unwrap();
        finish(&mut board);
        for (size, zoom) in
            [([0.0, 0.0], 1.0), ([40.0, 36.0], 1.0), ([300.0, 200.0], 1.0), ([300.0, 200.0], 5.0)]
        {
            board.viewport.size = size;
            board.viewport.zoom(board.extent(), zoom, None);
            for step in [0, 1, 7, u32::MAX] {
                board.playback.seek(step);
                let drawn = board.picture(&look()).to_svg("", "");
                assert!(!drawn.contains("NaN") && !drawn.contains("inf"));
                assert!(drawn.contains(">S</text>") || zoom > 1.0, "{value} at step {step} in {size:?}");
            }
        }
    }
}
