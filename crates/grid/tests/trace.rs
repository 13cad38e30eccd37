use mazewalk_formats::scene::Scene;
use mazewalk_grid::trace::{Action, CellState, Reason, Recorder, Side, Trace, Visit};
use mazewalk_grid::{Algorithm, Cell, Diagonal, Grid, Maze, Mode, MoveCost, Query, Solver, TieBreak};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn record(text: &str) -> Trace {
    let scene = Scene::read(text).unwrap();
    Trace::record(scene.maze().unwrap(), &scene.queries()[0]).unwrap()
}

fn names(visits: &[Visit]) -> String {
    visits.iter().map(|visit| visit.cell().to_string()).collect()
}

#[test]
fn a_step_of_bfs_shows_the_queue() {
    let trace = record("#S######\n#......#\n#.####.#\n#....#..\n####..##\n#####.##\n##....##\n##.#####");
    assert_eq!((trace.step_count(), trace.found_at()), (23, &[17, 23][..]));
    let moment = trace.at(6);
    assert_eq!(moment.current().map(Visit::cell), Some(Cell::new(3, 1)));
    assert_eq!(names(&moment.frontier(Side::Forward)), "(1,4)(3,2)");
    assert_eq!((names(&moment.offered()), moment.offered()[0].g()), ("(3,2)".into(), 4.0));
    assert_eq!(moment.state(Cell::new(1, 4)), CellState::Waiting);
    assert_eq!(moment.state(Cell::new(1, 5)), CellState::Unseen);
    assert_eq!(moment.reason().0, Reason::FrontOfQueue);
}

#[test]
fn an_improvement_shows_only_from_its_own_step() {
    // (1,1) is first offered diagonally, at 14 × 5, and then straight from (0,1), at 10 + 10 × 5.
    let trace = record("algorithm: dijkstra\ndiagonal: always\nmove-cost: 10-14\nS.#\n#5G");
    let cost_at = |step| trace.at(step).visit(Cell::new(1, 1)).map(|visit| visit.g());
    assert_eq!([0, 1, 2].map(cost_at), [None, Some(70.0), Some(60.0)]);
}

#[test]
fn backtracking_advances_and_retreats() {
    let trace = record("mode: all-paths\nS.\n.G");
    let story = (1..=trace.step_count()).map(|step| match trace.at(step).action() {
        Action::Advance(visit) => format!("+{}", visit.cell()),
        Action::Retreat(visit) => format!("-{}", visit.cell()),
        _ => unreachable!(),
    });
    assert_eq!(story.collect::<String>(), "+(0,0)+(0,1)+(1,1)-(1,1)-(0,1)+(1,0)+(1,1)-(1,1)-(1,0)-(0,0)");
}

#[test]
fn totals_and_the_cheapest_cost_come_with_the_trace() {
    assert_eq!(record("mode: all-paths\nmax-paths: 2\nS...\n....\n....\n...G").total, Some(184u32.into()));
    assert_eq!(record("mode: all-shortest\nmax-paths: 2\nS...\n....\n....\n...G").total, Some(20u32.into()));
    let misled = record("S9G\n...");
    assert_eq!((misled.solution.paths[0].cost, misled.cheapest), (10.0, Some(4.0)));
}

#[test]
fn each_exit_is_measured_against_the_cheapest_way_to_it() {
    let trace = record("mode: all-exits\nGS9.G\n.....");
    let costs = [0, 1].map(|path| (trace.solution.paths[path].cost, trace.least_cost_for(path)));
    assert_eq!(costs, [(1.0, Some(1.0)), (11.0, Some(5.0))]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_trace_is_the_search(
        cells in prop::collection::vec(prop_oneof![Just(0u16), Just(1), Just(1), 1..4u16], 30),
        is_plain: bool,
        (mode, algorithm, diagonal) in (select(Mode::ALL), select(Algorithm::ALL), select(Diagonal::ALL)),
        (move_cost, tie_break, bidirectional) in (select(MoveCost::ALL), select(TieBreak::ALL), prop::bool::weighted(0.2)),
    ) {
        let mut maze = Maze::from(Grid::new(5, 6)?);
        for (cell, value) in maze.grid.cells().zip(cells) {
            maze.grid.set_wall(cell, value == 0)?;
            maze.grid.set_cost(cell, if is_plain { 1 } else { value.max(1) })?;
        }
        maze.goals = maze.grid.cells().skip(26).filter(|&cell| maze.grid.is_open(cell)).collect();
        let query = Query { mode, algorithm, diagonal, move_cost, tie_break: Some(tie_break), bidirectional, max_paths: 5, record_order: true, ..Query::default() };
        let Ok(mut recorder) = Recorder::new(&maze, &query) else { return Ok(()) };
        while !recorder.advance(3)? {}
        let trace = recorder.finish()?;
        // Unwatched, auto is free to choose another method.
        prop_assert_eq!(&trace.solution, &Solver::default().solve(&maze, &Query { algorithm: trace.solution.algorithm, ..query })?);

        let mut order = Vec::new();
        let mut widest = 0;
        for step in 0..=trace.step_count() {
            let moment = trace.at(step);
            widest = widest.max(moment.frontier(Side::Forward).len() + moment.frontier(Side::Backward).len());
            match moment.action() {
                Action::Take(taken) => {
                    let next = trace.at(step - 1).frontier(taken.side()).first().map(|entry| entry.cell());
                    // A round of deepening ends with nothing waiting, and the next begins at the start.
                    let restart = order.first().copied().filter(|_| algorithm == Algorithm::Iddfs);
                    prop_assert_eq!(next.or(restart), Some(taken.cell()));
                    order.push(taken.cell());
                }
                Action::Advance(entered) => order.push(entered.cell()),
                Action::Begin | Action::Retreat(_) => {}
            }
        }
        prop_assert_eq!(Some(order), trace.solution.order.clone());
        prop_assert_eq!(widest, trace.solution.stats.max_frontier as usize);
    }
}
