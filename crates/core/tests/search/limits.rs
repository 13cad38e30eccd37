//! Queries at and past the edge of what makes sense.

use mazewalk_core::{Algorithm, Cell, Diagonal, Direction, ErrorCode, Goals, Grid, Heuristic, Maze, Mode};
use mazewalk_core::{MoveCost, Query, Solver};
use mazewalk_grid::trace::Trace;

use crate::costs::check_solution;
use crate::dice::{Dice, for_cases};
use crate::world::World;

fn wild_world(dice: &mut Dice) -> World {
    let shape = dice.shape_within(5);
    let mut world = dice.world(Mode::Shortest, shape);
    let cell = |dice: &mut Dice| match dice.below(3) {
        0 => Cell::new(dice.pick(&[0, 5, 1 << 24, 1 << 31, u32::MAX]), dice.pick(&[0, 5, 1 << 31, u32::MAX])),
        _ => dice.cell(shape),
    };
    let weights = [-1.0, -0.0, 5e-324, 1e-9, 1.0 - 1e-16, 1e6, 1e6 + 1.0, f64::MAX, f64::INFINITY, f64::NAN];
    let query = &mut world.query;
    for _ in 0..3 {
        match dice.below(8) {
            0 => query.start = Some(cell(dice)),
            1 => query.goals = Goals::Cells((0..dice.below(3)).map(|_| cell(dice)).collect()),
            2 => query.mode = dice.pick(Mode::ALL),
            3 => query.algorithm = dice.pick(&Algorithm::ALL[..8]),
            4 => query.heuristic_weight = dice.pick(&weights),
            5 => query.bidirectional = true,
            6 => query.neighbor_order = (0..dice.below(12)).map(|_| dice.pick(Direction::ALL)).collect(),
            _ => query.max_paths = dice.pick(&[0, 1, 2]),
        }
    }
    query.max_paths = if query.mode == Mode::AllPaths { query.max_paths.min(9) } else { query.max_paths };
    world
}

/// Every code that the query has earned.
fn faults(world: &World) -> Vec<ErrorCode> {
    use Algorithm::{Astar, Auto, Bfs, Dfs, Dijkstra, Jps};
    let Query { mode, algorithm, ref neighbor_order, .. } = world.query;
    let can_tie = matches!(algorithm, Auto | Bfs | Dijkstra | Astar);
    let is_bad_option = !(0.0..=1e6).contains(&world.query.heuristic_weight)
        || world.query.max_paths == 0
        || world.query.goals == Goals::Cells(Vec::new())
        || Direction::ALL.iter().any(|way| neighbor_order.iter().filter(|&named| named == way).count() > 1);
    let is_bad_cell = world.goals().iter().chain([&world.start()]).any(|&cell| world.cost(cell) == 0);
    let is_supported = match mode {
        Mode::Shortest if world.query.bidirectional => can_tie,
        Mode::Shortest => algorithm != Jps || world.open_cells().all(|cell| world.cost(cell) == 1),
        _ if world.query.bidirectional => false,
        Mode::AllExits => matches!(algorithm, Auto | Bfs | Dfs | Dijkstra),
        Mode::AllShortest => can_tie && crate::costs::is_guaranteed(world),
        Mode::AllPaths => matches!(algorithm, Auto | Dfs),
    };
    let codes = [ErrorCode::InvalidOption, ErrorCode::InvalidCell, ErrorCode::Unsupported];
    codes
        .into_iter()
        .zip([is_bad_option, is_bad_cell, !is_supported])
        .filter(|pair| pair.1)
        .map(|pair| pair.0)
        .collect()
}

#[test]
fn any_query_gets_a_right_answer_or_the_right_error() {
    let mut solver = Solver::default();
    for_cases(8000, wild_world, |world| {
        let (maze, query, faults) = (world.maze(), &world.query, faults(world));
        let outcome = solver.solve(&maze, query);
        match &outcome {
            Ok(solution) if faults.is_empty() => check_solution(world, solution),
            _ => assert!(outcome.as_ref().is_err_and(|error| faults.contains(&error.code())), "{outcome:?}"),
        }
        assert_eq!(solver.count(&maze, query).err(), outcome.clone().err());
        assert_eq!(query.inner().and_then(|query| Trace::record(maze.inner(), &query)).err(), outcome.err());
        assert!(solver.distances(&maze, query).err().is_none_or(|error| faults.contains(&error.code())));
    });
}

#[test]
fn marks_are_checked_and_defaults_filled_in() {
    let mut maze: Maze = "###\n#..\n#.#".parse().unwrap();
    let route = maze.solve(&Query::default()).unwrap().paths.remove(0).cells;
    assert_eq!(route, [(1, 2), (1, 1), (2, 1)].map(Cell::from));
    let code = |maze: &Maze| maze.solve(&Query::default()).unwrap_err().code();
    maze.goals = vec![Cell::new(u32::MAX, 0)];
    assert_eq!(code(&maze), ErrorCode::InvalidCell);
    assert_eq!(code(&"###\n#.#\n###".parse().unwrap()), ErrorCode::InvalidCell);
}

#[test]
fn the_slightest_overestimate_voids_the_guarantee() {
    let maze: Maze = "S.\n.G".parse().unwrap();
    let is_optimal = |diagonal, move_cost, heuristic_weight| {
        let (algorithm, heuristic) = (Algorithm::Astar, Some(Heuristic::Manhattan));
        let query = Query { algorithm, heuristic, diagonal, move_cost, heuristic_weight, ..Query::default() };
        maze.solve(&query).unwrap().optimal
    };
    for (diagonal, move_cost, highest) in [
        (Diagonal::Never, MoveCost::Sqrt2, 1.0),
        (Diagonal::Never, MoveCost::Uniform, 1.0),
        (Diagonal::Always, MoveCost::Uniform, 0.5),
        (Diagonal::Always, MoveCost::TenFourteen, 0.7),
        (Diagonal::Always, MoveCost::Sqrt2, 0.5f64.sqrt()),
    ] {
        assert!(is_optimal(diagonal, move_cost, highest), "{diagonal} {move_cost}");
        assert!(!is_optimal(diagonal, move_cost, highest + 1e-14), "{diagonal} {move_cost}");
    }
}

/// An estimate this long passes through a double with too few digits to hold it.
#[test]
fn a_rounded_estimate_hides_no_tie() {
    // From the start, one costly move west ties with 60,000 cheap ones east.
    let mut maze = Maze::from(Grid::new(1, 80_002).unwrap());
    for col in 0..=20_000 {
        maze.grid.set_cost(Cell::new(0, col), 60_000).unwrap();
    }
    (maze.start, maze.goals) = (Some(Cell::new(0, 20_001)), vec![Cell::new(0, 20_000), Cell::new(0, 80_001)]);
    for (heuristic, heuristic_weight) in
        [(Heuristic::Euclidean, 1.0), (Heuristic::Manhattan, 1f64.next_down())]
    {
        let (mode, algorithm, heuristic) = (Mode::AllShortest, Algorithm::Astar, Some(heuristic));
        let query = Query { mode, algorithm, heuristic, heuristic_weight, ..Query::default() };
        assert_eq!(maze.count(&query), Ok(2u8.into()), "{heuristic:?}");
    }
}
