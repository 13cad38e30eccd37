//! Settings that constrain one another, and the speed.

use mazewalk_formats::scene::Key;
use mazewalk_grid::Algorithm::{Astar, Bfs, Dfs, Dijkstra};
use mazewalk_grid::{Algorithm, Course, Mode};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::{finish, maze, seeded, solved, stroke};
use crate::state::board::Board;
use crate::state::gesture::Tool;
use crate::state::history::History;
use crate::state::wishes::{Hold, Setting};

fn choose(board: &mut Board, key: Key, value: &str) {
    board.choose(&[(key, value)]).unwrap();
}

fn running(board: &Board) -> (Mode, Vec<Algorithm>, bool) {
    let algorithms = board.searches.lanes.iter().map(|lane| lane.query.algorithm).collect();
    (board.lane().query.mode, algorithms, board.lane().query.bidirectional)
}

fn holds(board: &Board) -> Vec<Hold> {
    board.wishes.holds(&board.scene)
}

#[test]
fn a_mode_waits_out_an_algorithm_that_cannot_answer_it() {
    let mut board = solved("mode: all-shortest\nalgorithm: bfs\nS..G");
    choose(&mut board, Key::Algorithm, "dfs");
    assert_eq!(running(&board), (Mode::Shortest, vec![Dfs], false));
    let held = || [Hold { held: Setting::Mode(Mode::AllShortest), by: Setting::Algorithms(vec![Dfs]) }];
    assert_eq!(holds(&board), held());

    stroke(&mut board, Tool::Wall, &[(0, 1)]);
    choose(&mut board, Key::Algorithm, "dijkstra");
    assert_eq!((running(&board), holds(&board)), ((Mode::AllShortest, vec![Dijkstra], false), vec![]));
    board.travel(History::undo).unwrap();
    assert_eq!(holds(&board), held());
}

#[test]
fn a_comparison_keeps_what_can_run_and_gets_the_rest_back() {
    let mut board = solved("compare: bfs astar dfs\nS..G");
    choose(&mut board, Key::Mode, "all-exits");
    assert_eq!(running(&board).1, [Bfs, Dfs]);
    assert_eq!(
        holds(&board),
        [Hold { held: Setting::Algorithms(vec![Astar]), by: Setting::Mode(Mode::AllExits) }]
    );
    choose(&mut board, Key::Mode, "all-paths");
    assert_eq!(running(&board).1, [Dfs]);
    choose(&mut board, Key::Mode, "shortest");
    assert_eq!((running(&board).1, holds(&board)), (vec![Bfs, Astar, Dfs], vec![]));
}

#[test]
fn a_page_that_sets_the_mode_ends_the_wait() {
    let mut board = solved("mode: all-shortest\nS..G");
    choose(&mut board, Key::Algorithm, "dfs");
    board.set_attribute(Key::Mode, Some("all-exits")).unwrap();
    assert_eq!(holds(&board), []);
    choose(&mut board, Key::Algorithm, "bfs");
    assert_eq!(running(&board).0, Mode::AllExits);
}

#[test]
fn a_course_and_a_mode_take_turns() {
    let mut board = solved("#S#\n...\n#.#");
    choose(&mut board, Key::Course, "cs50");
    let (course, mode) = (|| Setting::Conventions(Some(Course::Cs50)), || Setting::Mode(Mode::AllExits));
    assert_eq!(
        (running(&board).0, holds(&board)),
        (Mode::Shortest, vec![Hold { held: mode(), by: course() }])
    );
    choose(&mut board, Key::Mode, "all-exits");
    assert_eq!(
        (board.scene.get(Key::Course), holds(&board)),
        (None, vec![Hold { held: course(), by: mode() }])
    );
    choose(&mut board, Key::Mode, "shortest");
    assert_eq!((board.scene.get(Key::Course), holds(&board)), (Some("cs50"), vec![]));
}

#[test]
fn a_depth_limit_is_idle_without_dfs_and_comes_back_with_it() {
    let mut board = solved("algorithm: dfs\ndepth-limit: 2\nS..G");
    choose(&mut board, Key::Algorithm, "bfs");
    choose(&mut board, Key::Repeats, "path");
    assert_eq!((board.scene.get(Key::DepthLimit), holds(&board)), (None, vec![]));
    choose(&mut board, Key::Algorithm, "dfs");
    assert_eq!(board.scene.get(Key::DepthLimit), Some("2"));
}

#[test]
fn the_speed_is_no_edit() {
    let mut board = solved("S..G");
    stroke(&mut board, Tool::Wall, &[(0, 1)]);
    board.travel(History::undo).unwrap();
    board.prefer(Key::Speed, "30").unwrap();
    assert!(!board.history.can_undo());
    assert!(board.travel(History::redo).unwrap());
    assert_eq!((maze(&board).as_str(), board.scene.speed()), ("S#.G", Some(30.0)));
}

fn choice() -> impl Strategy<Value = Setting> {
    prop_oneof![
        select(Mode::ALL).prop_map(Setting::Mode),
        subsequence(Algorithm::ALL, 1..=4).prop_map(Setting::Algorithms),
        select(&[()]).prop_map(|()| Setting::BothEnds),
        select(Course::ALL).prop_map(|course| Setting::Conventions(Some(course))),
    ]
}

/// Makes a choice as the settings panel does.
fn make(board: &mut Board, choice: &Setting) {
    match choice {
        Setting::Mode(mode) => choose(board, Key::Mode, mode.name()),
        Setting::BothEnds => choose(board, Key::Bidirectional, "true"),
        Setting::Conventions(course) => choose(board, Key::Course, course.map_or("", Course::name)),
        Setting::Algorithms(algorithms) => match algorithms[..] {
            [only] => _ = board.choose(&[(Key::Compare, ""), (Key::Algorithm, only.name())]).unwrap(),
            _ => choose(
                board,
                Key::Compare,
                &algorithms.iter().map(|one| format!("{one} ")).collect::<String>(),
            ),
        },
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_newest_choice_runs_and_each_older_one_runs_or_is_said_to_wait(
        text in select(&["#S#\n...\n#.#", "S..G"]),
        choices in prop::collection::vec(choice(), 1..6),
    ) {
        let mut board = solved(text);
        choices.iter().for_each(|choice| make(&mut board, choice));
        finish(&mut board);
        prop_assert!(board.searches.lanes.iter().all(|lane| lane.maze_trace().is_some()));

        let (mode, algorithms, is_bidirectional) = running(&board);
        let held: Vec<_> = holds(&board).into_iter().map(|hold| hold.held).collect();
        for (at, choice) in choices.iter().enumerate() {
            let later = &choices[at + 1..];
            if later.iter().any(|other| std::mem::discriminant(other) == std::mem::discriminant(choice)) {
                continue;
            }
            let missing = match choice {
                Setting::Mode(wished) => (*wished != mode).then_some(Setting::Mode(*wished)),
                Setting::BothEnds => (!is_bidirectional).then_some(Setting::BothEnds),
                Setting::Conventions(wished) => {
                    (*wished != board.scene.conventions().course).then_some(Setting::Conventions(*wished))
                }
                Setting::Algorithms(wished) => {
                    let idle: Vec<_> = wished.iter().copied().filter(|one| !algorithms.contains(one)).collect();
                    (!idle.is_empty()).then_some(Setting::Algorithms(idle))
                }
            };
            prop_assert!(missing.is_none_or(|missing| !later.is_empty() && held.contains(&missing)));
        }
    }
}
