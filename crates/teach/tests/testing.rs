use mazewalk_grid::{Algorithm, Cell, Conventions, Diagonal, Direction, Goals, Grid, Maze, MoveCost};
use mazewalk_grid::{GoalTest, Query, Repeats, Solver, TieBreak};
use mazewalk_teach::Cause;
use mazewalk_teach::testing::{
    Finding, Mistake, Question, Reply, Report, Task, Trial, batch_input, record_batch,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// What our own search answers under `query`, which may have a mistake in it.
fn answer(task: Task, query: &Query, Question { grid: rows, start, goal }: &Question) -> Reply {
    let value = |cell: Cell| rows[cell.row as usize][cell.col as usize];
    let mut grid =
        Grid::from_fn(rows.len(), rows[0].len(), |cell| value(cell) == u16::from(!task.costs)).unwrap();
    if task.costs {
        grid.take_costs(&rows.concat()).unwrap();
    }
    let query = Query {
        start: Some((*start).into()),
        goals: Goals::Cells(vec![(*goal).into()]),
        diagonal: task.diagonal,
        move_cost: task.move_cost,
        ..query.clone()
    };
    let path = Solver::default().solve(&Maze::from(grid), &query).unwrap().paths.pop();
    path.map_or(Reply::NoRoute, |path| Reply::Path {
        cells: path.cells.iter().map(|cell| (cell.row as i32, cell.col as i32)).collect(),
    })
}

fn sound(question: &Question) -> Reply {
    answer(Task::default(), &Query::default(), question)
}

fn run(task: Task, mut program: impl FnMut(&Question) -> Reply) -> Report {
    let mut trial = Trial::new(task).unwrap();
    while let Some(puzzle) = trial.puzzle() {
        trial.record(program(&puzzle.question(task))).unwrap();
    }
    trial.report().unwrap()
}

fn tasks() -> impl Strategy<Value = Task> {
    (any::<bool>(), prop::sample::select(Diagonal::ALL), prop::sample::select(MoveCost::ALL))
        .prop_map(|(costs, diagonal, move_cost)| Task { costs, diagonal, move_cost })
}

fn styles() -> impl Strategy<Value = Query> {
    (Just(Direction::ALL.to_vec()).prop_shuffle(), prop::sample::select(TieBreak::ALL))
        .prop_map(|(neighbor_order, tie)| Query { neighbor_order, tie_break: Some(tie), ..Query::default() })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_cheapest_path_passes(task in tasks(), style in styles()) {
        let query = Query { algorithm: Algorithm::Astar, ..style };
        prop_assert_eq!(run(task, |question| answer(task, &query, question)).failure, None);
    }

    #[test]
    fn the_traps_alone_catch_each_mistake_of_order(
        style in styles(),
        diagonal in prop::sample::select(&Diagonal::ALL[1..]),
    ) {
        let (plain, slanted) = (Task::default(), Task { diagonal, ..Task::default() });
        let search = |algorithm, conventions| Query { algorithm, conventions, ..style.clone() };
        let (none, drop) = (Conventions::default(), Conventions { repeats: Some(Repeats::Drop), ..Default::default() });
        let early = Conventions { goal_test: Some(GoalTest::Generation), ..none };
        for (task, query) in [
            (plain, search(Algorithm::Dfs, none)),
            (plain, search(Algorithm::Dfs, drop)),
            (plain, search(Algorithm::Astar, drop)),
            (plain, Query { heuristic_weight: 1.1, ..search(Algorithm::Astar, none) }),
            (Task { costs: true, ..plain }, search(Algorithm::Bfs, none)),
            (slanted, search(Algorithm::Dijkstra, early)),
            (slanted, search(Algorithm::Dijkstra, drop)),
        ] {
            let mut trial = Trial::new(task).unwrap();
            while trial.report().unwrap().failed == 0 {
                trial.record(answer(task, &query, &trial.puzzle().unwrap().question(task))).unwrap();
                let Report { tried, traps, .. } = trial.report().unwrap();
                prop_assert_eq!(tried, traps, "{:?} {:?}", task, query);
            }
        }
    }
}

#[test]
fn a_failure_that_only_a_large_maze_shows_shrinks_to_its_threshold() {
    let failure = run(Task::default(), |question| match question.grid.len() {
        ..14 => sound(question),
        _ => Reply::Threw { error: "overflow".into(), line: None },
    })
    .failure
    .unwrap();
    assert_eq!((failure.cause, failure.is_minimal), (Cause::Threw, true));
    assert_eq!(failure.question.grid, vec![[0]; 14]);
}

#[test]
fn an_endless_loop_ends_the_suite_and_is_waited_for_only_a_few_times() {
    let mut waits = 0;
    let report = run(Task::default(), |question| {
        if question.grid.len() < 14 {
            return sound(question);
        }
        waits += 1;
        Reply::TimedOut { line: None }
    });
    let failure = report.failure.unwrap();
    assert_eq!((report.failed, waits, failure.is_minimal), (1, 4, false));
    assert_eq!(failure.mistake, Some(Mistake::TooSlow));
}

/// The right length for each maze of the input, read as a judge's program reads it.
fn right_lengths() -> Vec<i32> {
    let input = batch_input(&Trial::new(Task::default()).unwrap());
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u16>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mazes = next();
    let solve_next = |_| {
        let [rows, cols, start_row, start_col, goal_row, goal_col] = [(); 6].map(|()| u32::from(next()));
        let grid = (0..rows).map(|_| (0..cols).map(|_| next()).collect()).collect();
        match sound(&Question { grid, start: (start_row, start_col), goal: (goal_row, goal_col) }) {
            Reply::Path { cells } => cells.len() as i32 - 1,
            _ => -1,
        }
    };
    (0..mazes).map(solve_next).collect()
}

fn mark(output: &str) -> mazewalk_grid::Result<Report> {
    let mut trial = Trial::new(Task::default())?;
    record_batch(&mut trial, output)?;
    trial.report()
}

fn printed(line: impl Fn(usize, i32) -> String) -> String {
    (1..).zip(right_lengths()).map(|(case, length)| line(case, length)).collect()
}

#[test]
fn output_is_read_through_chatter() {
    let in_words = |length: i32, none: &str| if length < 0 { none.into() } else { length.to_string() };
    for output in [
        printed(|case, length| format!("expanded 17\n3 4\nCase #{case}: {length}.0\r\n")),
        printed(|case, length| format!("debug Case {case}: {}\n", in_words(length, "Impossible!"))),
        printed(|_, length| format!("{}\n\n", in_words(length, "无解"))),
    ] {
        let report = mark(&format!("$ ./main\n{output}\nProcess finished with exit code 0")).unwrap();
        assert_eq!((report.failure, report.tried), (None, right_lengths().len()));
    }
}

#[test]
fn output_gets_the_same_diagnosis_as_a_function() {
    let output =
        printed(|case, length| format!("Case #{case}: {}\n", if length < 0 { -1 } else { length + 1 }));
    let failure = mark(&output).unwrap().failure.unwrap();
    assert_eq!((failure.cause, failure.question.grid.concat()), (Cause::CountsCells, vec![0, 0]));
}

#[test]
fn paths_are_read_and_output_that_stops_names_the_next_maze() {
    let failure = mark("Case #1: (0,0) -> (0,1) -> (0,2)\nCase #2: 0 0 1 0 2 0\nSegmentation fault").unwrap();
    assert_eq!(failure.failed, 1);
    assert_eq!(failure.failure.map(|failure| (failure.finding, failure.call)), Some((Finding::Missing, 2)));
}

#[test]
fn output_that_cannot_be_matched_to_the_mazes_is_refused() {
    let input = batch_input(&Trial::new(Task::default()).unwrap());
    let too_many = printed(|case, _| format!("Case #{}: 1\nCase #{}: 1\n", 2 * case - 1, 2 * case));
    for (output, message) in [
        ("", "No answer was found"),
        ("2\n2\n2\n", "There are 3 lines"),
        (&input, "cannot be told apart"),
        ("Case #7: 2", "Case #7 comes where Case #1 should"),
        (&too_many, "Run the program on the input again"),
        (&"1\n".repeat(3 << 20), "4 MiB"),
    ] {
        let error = mark(output).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
