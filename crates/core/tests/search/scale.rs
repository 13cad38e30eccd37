//! Grids that would sink a recursive, backtracking or unbounded search. Work is counted, never timed.

use mazewalk_core::{
    Algorithm, BigUint, Cell, Diagonal, ErrorCode, Goals, Grid, MAX_LISTED_CELLS, Maze, Mode,
};
use mazewalk_core::{Query, Solver};
use mazewalk_grid::trace::Recorder;

use crate::dice::{Dice, for_cases};

fn maze(rows: usize, cols: usize, goal: (u32, u32), is_wall: impl Fn(u32, u32) -> bool) -> Maze {
    let mut maze = Maze::from(Grid::from_fn(rows, cols, |cell| is_wall(cell.row, cell.col)).unwrap());
    (maze.start, maze.goals) = (Some(Cell::new(0, 0)), vec![goal.into()]);
    maze
}

fn asking(mode: Mode) -> Query {
    Query { mode, ..Query::default() }
}

#[test]
fn a_sealed_goal_costs_at_most_one_look_at_each_cell() {
    let sealed = maze(60, 60, (59, 59), |row, col| row.min(col) == 58);
    for &mode in Mode::ALL {
        for diagonal in [Diagonal::Never, Diagonal::Always] {
            let query = Query { diagonal, ..asking(mode) };
            let solution = sealed.solve(&query).unwrap();
            assert!(solution.paths.is_empty() && !solution.truncated && solution.stats.expanded < 3600);
            assert_eq!(sealed.count(&query), Ok(BigUint::ZERO));
        }
    }
}

#[test]
fn a_dead_pocket_is_never_entered() {
    // The only way runs down the first column, past a door to a room that would be tried first.
    let pocket = maze(60, 60, (59, 0), |row, col| col == 1 && row != 1);
    let solution = pocket.solve(&asking(Mode::AllPaths)).unwrap();
    assert_eq!((solution.paths.len(), solution.truncated, solution.stats.expanded), (1, false, 60));
    assert_eq!(pocket.count(&asking(Mode::AllPaths)), Ok(1u8.into()));
}

/// On open ground a path walls off pockets of its own, which no pruning beforehand can find.
#[test]
fn the_wait_for_each_further_path_is_linear() {
    let make = |dice: &mut Dice| {
        let shape = dice.shape_within(30);
        (dice.world(Mode::AllPaths, shape), 1 + dice.below(60))
    };
    for_cases(400, make, |(world, paths)| {
        let maze = world.maze();
        let work =
            |max_paths| maze.solve(&Query { max_paths, ..world.query.clone() }).unwrap().stats.expanded;
        let cells = maze.grid.open_count() as u64;
        assert!(work(1) <= 4 * cells && work(paths + 1) - work(*paths) <= 2 * cells);
    });
}

#[test]
fn a_corridor_of_100_000_cells_is_walked_in_every_way() {
    let is_snake_wall = |row, col| row % 2 == 1 && col != if row % 4 == 1 { 998 } else { 0 };
    let corridors = [
        maze(1, 100_000, (0, 99_999), |_, _| false),
        maze(100_000, 1, (99_999, 0), |_, _| false),
        maze(200, 999, (199, 0), is_snake_wall),
    ];
    let mut solver = Solver::default();
    for corridor in &corridors {
        for (&mode, &algorithm) in
            Mode::ALL.iter().flat_map(|mode| Algorithm::ALL.iter().map(move |with| (mode, with)))
        {
            for bidirectional in [false, true] {
                let is_winding = corridor.grid.open_count() < corridor.grid.cell_count();
                let is_hopeless =
                    is_winding && algorithm == Algorithm::IdaStar || algorithm == Algorithm::Iddfs;
                if !mode.accepts(algorithm)
                    || bidirectional && !mode.accepts_bidirectional(algorithm)
                    || is_hopeless
                {
                    continue;
                }
                let query = Query { algorithm, bidirectional, ..asking(mode) };
                let paths = solver.solve(corridor, &query).unwrap().paths;
                assert_eq!(
                    (paths.len(), paths[0].steps(), paths[0].cost),
                    (1, 99_999, 99_999.0),
                    "{query:?}"
                );
                assert_eq!(solver.count(corridor, &query), Ok(1u8.into()), "{query:?}");
            }
        }
    }
}

#[test]
fn a_corridor_of_exits_is_counted_in_full_and_listed_up_to_the_limit() {
    let corridor = maze(1, 100_000, (0, 0), |_, _| false);
    for mode in [Mode::AllExits, Mode::AllPaths] {
        let query = Query { goals: Goals::Border, max_paths: usize::MAX, ..asking(mode) };
        assert_eq!(corridor.count(&query), Ok(99_999u32.into()));
        let solution = corridor.solve(&query).unwrap();
        let sizes: Vec<_> = solution.paths.iter().map(|path| path.cells.len()).collect();
        let before_the_last: usize = sizes.iter().rev().skip(1).sum();
        assert!(solution.truncated && before_the_last < MAX_LISTED_CELLS);
        assert!(sizes.iter().sum::<usize>() >= MAX_LISTED_CELLS);
    }
}

#[test]
fn counts_of_any_length_are_exact() {
    // Between opposite corners of a ladder, a path chooses a rail at each gap between rungs.
    let ladder = maze(2, 5000, (1, 4999), |_, _| false);
    assert_eq!(ladder.count(&asking(Mode::AllPaths)), Ok(BigUint::from(1u8) << 4999));
    // A chain of rings, each passed on one side or the other.
    let mut rings = maze(3, 4 * 500, (1, 4 * 500 - 1), |row, col| col % 4 == if row == 1 { 1 } else { 3 });
    rings.start = Some(Cell::new(1, 0));
    for mode in [Mode::AllShortest, Mode::AllPaths] {
        assert_eq!(rings.count(&asking(mode)), Ok(BigUint::from(1u8) << 500));
    }
}

/// The page relies on this to stay responsive.
#[test]
fn a_few_steps_of_a_recording_do_little_work() {
    let slices = |maze: &Maze, query: Query| {
        let mut recorder = Recorder::new(maze.inner(), &query.inner().unwrap()).unwrap();
        std::iter::repeat_with(|| recorder.advance(100).unwrap()).take_while(|is_over| !is_over).count()
    };
    // Finding that the goal is sealed off takes a look at 40,000 cells.
    assert!(
        slices(&maze(200, 200, (199, 199), |row, col| row.min(col) == 198), asking(Mode::AllPaths)) > 100
    );
    // These 2,000 steps list two million cells.
    let exits = Query { goals: Goals::Border, max_paths: 2000, ..asking(Mode::AllExits) };
    assert!(slices(&maze(1, 2000, (0, 0), |_, _| false), exits) > 1000);
}

#[test]
fn a_hopeless_count_is_refused() {
    let open = maze(40, 40, (39, 39), |_, _| false);
    assert_eq!(open.count(&asking(Mode::AllPaths)).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn ida_star_reports_a_sealed_goal_that_its_rounds_would_never_rule_out() {
    let sealed = maze(100, 100, (99, 99), |row, col| row.min(col) == 98);
    let query = Query {
        algorithm: Algorithm::IdaStar,
        diagonal: Diagonal::Always,
        closest: true,
        ..Query::default()
    };
    let solution = sealed.solve(&query).unwrap();
    assert!(solution.paths.is_empty() && solution.stats.expanded < 600_000);
    assert_eq!(solution.closest.unwrap().steps(), 99);
}

#[test]
fn a_hopeless_ida_star_is_refused() {
    // With no estimate, each round gets one cell further.
    let corridor = maze(1, 100_000, (0, 99_999), |_, _| false);
    let query = Query { algorithm: Algorithm::IdaStar, heuristic_weight: 0.0, ..Query::default() };
    assert_eq!(corridor.solve(&query).unwrap_err().code(), ErrorCode::TooLarge);
}
