use mazewalk_formats::scene::{Key, Scene};
use mazewalk_formats::{MazeText, ReadOptions, Reading};
use mazewalk_grid::{Algorithm, Cell, Direction, ErrorCode, Grid, Maze, Mode, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn failure(text: &str) -> (ErrorCode, Option<Position>, String) {
    let error = Scene::read(text).unwrap_err();
    (error.code(), error.position(), error.to_string())
}

#[test]
fn keys_become_the_query_however_they_are_typed() {
    let clean = Scene::read("algorithm: astar\nneighbor-order: N E\nstart: 0,1\n...\n..G").unwrap();
    let typed = "\u{feff}\r\n  Algorithm:  AStar \r\n\r\n  neighborOrder: n, e\r\n  start: (0, 1)\r\n  ...\r\n  ..G\r\n";
    assert_eq!(Scene::read(typed).unwrap(), clean);
    let query = &clean.queries()[0];
    assert_eq!((query.algorithm, query.mode), (Algorithm::Astar, Mode::Shortest));
    assert_eq!(query.neighbor_order, [Direction::N, Direction::E]);
    assert_eq!(clean.maze().unwrap().start, Some(Cell::new(0, 1)));
}

#[test]
fn defaults_suit_what_is_given() {
    let choice = |text| {
        Scene::read(text).map(|scene| (scene.queries()[0].mode, scene.queries()[0].algorithm)).unwrap()
    };
    assert_eq!(choice("S.."), (Mode::AllExits, Algorithm::Bfs));
    assert_eq!(choice("S.G"), (Mode::Shortest, Algorithm::Bfs));
    assert_eq!(choice("goals: border\nS.G"), (Mode::AllExits, Algorithm::Bfs));
    assert_eq!(choice("algorithm: astar\nS.."), (Mode::Shortest, Algorithm::Astar));
    assert_eq!(choice("mode: all-paths\nS.G"), (Mode::AllPaths, Algorithm::Auto));
}

#[test]
fn a_fault_names_its_place() {
    let at = |line, column| Some(Position { line, column });
    let (code, position, message) = failure("label: A\nalgoritm: astar\nS.G");
    assert_eq!((code, position), (ErrorCode::InvalidOption, at(2, 1)));
    assert!(message.contains("Did you mean \"algorithm\""), "{message}");
    assert_eq!(failure("\n  mode: fastest\nS.G").1, at(2, 9));
    assert_eq!(failure("start: 5,0\nS.G").0, ErrorCode::InvalidCell);
    assert_eq!(failure("step: 1\nstep: 2\nS.G").1, at(2, 1));
    assert_eq!(failure("version: 1\nS.G\n .X.").1, at(3, 3));
    assert_eq!(failure("version: 1\nS.G\n..").1, at(3, 1));
    assert_eq!(failure("version: 3\nS.G").0, ErrorCode::Unsupported);
}

#[test]
fn a_setting_that_is_plain_is_read_however_it_is_written() {
    let cases: &[(&str, &[&str])] = &[
        (
            "algorithm: astar",
            &[
                "algorithm astar",
                "algorithm = astar",
                "algorithm：astar",
                "algorithm ＝ astar",
                "algo: astar",
                "Algorithm\tA*",
                "algorithm=\"astar\";",
                "Algorithm: A star",
                "method: a-star",
                "算法：A*",
            ],
        ),
        ("exercise: next-cell", &["Exercise: next cell", "exercise next_cell", "quiz = nextCell"]),
        ("tie-break: last-in", &["tie break: last in", "tie break last-in", "tieBreak = last-in"]),
        ("compare: bfs astar", &["compare bfs, A*", "Compare = BFS astar"]),
        ("step: 3", &["step 3", "step = 3", "Step：3"]),
        ("max-paths: 3", &["max paths: 3", "Max paths = 3"]),
        ("label: Figure 1: a = b", &["label = Figure 1: a = b", "label Figure 1: a = b"]),
        ("autoplay: true", &["autoplay", "autoplay = True"]),
        ("goals: border", &["goals border"]),
        ("walls: 0,1", &["walls = 0,1"]),
    ];
    for (clean, spellings) in cases {
        let read = |line| Scene::read(&format!("{line}\nS.G\n...")).map_err(|error| error.to_string());
        assert_ne!(read(clean), read(&""));
        for spelling in *spellings {
            assert_eq!(read(spelling), Ok(read(clean).unwrap()), "{spelling}");
        }
    }
}

#[test]
fn any_other_setting_is_an_error_in_a_scene_and_a_title_to_a_maze() {
    for (line, said) in [
        ("steps: 3", "Did you mean \"step\""),
        ("steps 12", "Did you mean \"step\""),
        ("algo: astr", "Did you mean \"algorithm\""),
        ("weight = 2", "Did you mean \"heuristic-weight\""),
        ("caption: A detour", "Did you mean \"label\""),
        ("algorithm = fastest", "Unknown algorithm \"fastest\""),
        ("Algorithm: A* search", "Unknown algorithm"),
        ("Exercise: draw the path", "Unknown exercise"),
        ("step three", "a whole number or end"),
        ("step 1\nstep 2", "given twice"),
    ] {
        let text = format!("{line}\nS.G\n...");
        let (code, position, message) = failure(&text);
        assert!(message.contains(said), "{line}: {message}");
        assert_eq!(
            (code, position.map(|at| at.line)),
            (ErrorCode::InvalidOption, Some(line.lines().count() as _))
        );
        assert!(Reading::of_text(&text, &ReadOptions::default()).is_ok(), "{line}");
    }
}

#[test]
fn titles_prose_and_code_are_no_settings() {
    let titles = [
        "Exercise 3",
        "Step 1",
        "Steps: 3",
        "Exercise: find the way out",
        "Label the cells",
        "Compare the two routes",
        "Language: Python",
        "generator: dfs",
        "Closest exit",
        "Algorithm design, week 4",
        "search the maze below",
    ];
    let programs = ["step = 0", "diagonal = True", "mode = 1", "label = 'maze'"];
    let titled = titles.map(|title| format!("{title}\nS.G\n..."));
    for text in titled.into_iter().chain(programs.map(|line| format!("{line}\nmaze = [[0, 1], [0, 0]]"))) {
        assert_eq!(Scene::read(&text).map(|scene| scene.values().count()).ok(), Some(0), "{text}");
    }
}

#[test]
fn a_bad_value_changes_nothing() {
    let original = Scene::read("compare: bfs astar\nS.G").unwrap();
    let mut scene = original.clone();
    let bad = [
        (Key::Compare, "bfs"),
        (Key::NeighborOrder, "E E"),
        (Key::HeuristicWeight, "nan"),
        (Key::MaxPaths, "0"),
        (Key::Speed, "-1"),
        (Key::Goals, "0,1 9,9"),
    ];
    for (key, value) in bad {
        assert!(scene.set(key, value).is_err(), "{key}: {value}");
        assert_eq!(scene, original);
    }
}

#[test]
fn a_label_cannot_add_lines() {
    let mut scene = Scene::read("S.G").unwrap();
    scene.set(Key::Label, "Figure 1: a, b\nmode: all-paths").unwrap();
    assert_eq!(scene.to_string(), "version: 1\nlabel: Figure 1: a, b mode: all-paths\nS.G\n");
    assert_eq!(Scene::read(&scene.to_string()).unwrap(), scene);
}

#[test]
fn what_symbols_cannot_say_goes_in_key_lines() {
    let mut maze = Scene::read("S9.\n#.G").unwrap().maze().unwrap().clone();
    assert_eq!(MazeText((&maze).into()).to_string(), "S9.\n#.G");
    maze.grid.set_cost(Cell::new(0, 0), 12).unwrap();
    maze.grid.set_wall(Cell::new(0, 1), true).unwrap();
    assert_eq!(MazeText((&maze).into()).to_string(), "start: 0,0\nwalls: 0,1\n12,9,.\n#,.,G");
}

fn any_maze() -> impl Strategy<Value = Maze> {
    let costs = prop_oneof![Just(1..=1u16), Just(1..=3), Just(2..=9), Just(1..=30), Just(2..=65535)];
    (1..5u32, 1..5u32, costs, prop_oneof![Just(0.0), Just(0.3), Just(1.0)]).prop_flat_map(
        |(rows, cols, costs, walls)| {
            let cell = (0..rows, 0..cols).prop_map(Cell::from);
            let contents =
                prop::collection::vec((prop::bool::weighted(walls), costs), (rows * cols) as usize);
            (contents, prop::option::of(cell.clone()), prop::collection::vec(cell, 0..3)).prop_map(
                move |(contents, start, goals)| {
                    let mut maze = Maze::from(Grid::new(rows as usize, cols as usize).unwrap());
                    for (cell, (wall, cost)) in maze.grid.cells().zip(contents) {
                        maze.grid.set_wall(cell, wall).unwrap();
                        maze.grid.set_cost(cell, cost).unwrap();
                    }
                    (maze.start, maze.goals) = (start, goals);
                    maze
                },
            )
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_maze_reads_back_equal(maze in any_maze()) {
        prop_assert_eq!(Scene::read(&MazeText((&maze).into()).to_string())?.subject, maze.clone().into());
        let scene = Scene::from(maze);
        prop_assert_eq!(Scene::read(&scene.to_string())?, scene);
    }
}

/// Two rooms side by side, entered from above and left from below.
const DRAWING: &str = "+  +--+\n|     |\n+--+  +";

#[test]
fn a_drawing_is_shown_as_rooms_and_written_as_cells() {
    let mut scene = Scene::read(DRAWING).unwrap();
    assert_eq!(scene.maze().map(|maze| (maze.grid.rows(), maze.grid.cols())), Some((1, 2)));
    assert_eq!(scene.to_string(), "version: 2\nwall-style: thin\n#.###\n#...#\n###.#\n");
    assert_eq!(Scene::read(&scene.to_string()).unwrap(), scene);

    scene.set(Key::Start, "1,3").unwrap();
    assert_eq!(scene.maze().unwrap().start, Some((0, 1).into()));
    scene.set(Key::WallStyle, "blocks").unwrap();
    assert_eq!(scene.to_string(), "version: 1\n#.###\n#..S#\n###.#\n");
}

#[test]
fn moves_that_need_cells_show_blocks_while_they_are_set() {
    let mut scene = Scene::read(DRAWING).unwrap();
    for (key, value) in [(Key::Diagonal, "always"), (Key::Algorithm, "jps"), (Key::Compare, "astar jps")] {
        scene.set(key, value).unwrap();
        assert!(!scene.has_rooms(), "{key}");
        scene.set(key, "").unwrap();
        assert!(scene.has_rooms(), "{key}");
    }
}
