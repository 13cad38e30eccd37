//! Each kernel against the plain loop, also on grids for which it would not be chosen.

mod dice;

use std::cell::RefCell;
use std::collections::BTreeSet;

use dice::for_cases;

use super::*;
use crate::{Goals, Maze, Query, Solver};

fn plainly(grid: &Grid, plan: &Plan) -> Solution {
    Solver::default().run(grid, plan.clone()).unwrap().0
}

/// Holds an answer to the plain loop's, but for which of the tied paths it is.
fn check(grid: &Grid, plan: &Plan, Solution { paths, closest, .. }: &Solution, kernel: Kernel) {
    let (expected, cost) = (plainly(grid, plan), |paths: &[Path]| paths.first().map(|path| path.cost));
    assert_eq!((cost(paths), closest), (cost(&expected.paths), &expected.closest), "{kernel:?}, {plan:?}");
    for Path { cells, .. } in paths {
        assert!(cells[0] == plan.start && plan.goals.contains(cells[cells.len() - 1]));
        let is_legal =
            |pair: &[Cell]| grid.moves(pair[0], plan.diagonal).any(|way| pair[0].neighbor(way) == pair[1]);
        assert!(cells.windows(2).all(is_legal), "{kernel:?}, {plan:?}");
    }
}

#[test]
fn jumps_and_stacks_find_legal_paths_as_cheap_as_the_plain_loop() {
    let scratch = RefCell::new(Scratch::default());
    for_cases(1200, |mut dice| {
        let mut maze = Maze::from(dice.any_grid());
        for goal_count in [1, 1, 1, 1, 2, 9] {
            let query = dice.edit_and_ask(&mut maze.grid, goal_count);
            let (grid, plan) = (&maze.grid, &Plan::new((&maze).into(), &query).unwrap());
            let stacks = (plan.diagonal == Diagonal::Never).then_some(Kernel::TwoStackAstar);
            for kernel in stacks.into_iter().chain([Kernel::BlockJps]) {
                let solution = kernel.solve(grid, plan, None, &mut scratch.borrow_mut()).unwrap().unwrap();
                check(grid, plan, &solution, kernel);
                let (order, stats) = (solution.order.unwrap(), solution.stats);
                let distinct = order.iter().collect::<BTreeSet<_>>().len();
                assert_eq!((order.len(), distinct), (stats.expanded as usize, order.len()));
                assert!((1..=grid.open_count()).contains(&(stats.max_frontier as usize)));
                if let &[goal] = plan.goals.cells() {
                    assert!(
                        order[0] == plan.start && (solution.paths.is_empty() || order[distinct - 1] == goal)
                    );
                }
            }
        }
    });
}

#[test]
fn routes_over_terrain_are_as_cheap_as_the_plain_loop_finds_after_any_edits() {
    let scratch = RefCell::new(Scratch::default());
    for_cases(800, |mut dice| {
        let (grid, palette) = dice.terrain();
        let mut maze = Maze::from(grid);
        maze.grid.set_cost(Cell::new(0, 0), 2).unwrap();
        for goal_count in [1, 1, 1, 4] {
            dice.paint(&mut maze.grid, &palette, 1);
            let query = Query { record_order: false, ..dice.edit_and_ask(&mut maze.grid, goal_count) };
            let (grid, plan) = (&maze.grid, &Plan::new((&maze).into(), &query).unwrap());
            assert!(grid.level_mask().unwrap() == grid.try_clone().unwrap().level_mask().unwrap());
            for kernel in [Kernel::WeightedJps, Kernel::BlockJps] {
                let solution = kernel.solve(grid, plan, None, &mut scratch.borrow_mut()).unwrap().unwrap();
                check(grid, plan, &solution, kernel);
            }
        }
    });
}

#[test]
fn a_route_too_dear_for_the_kernels_is_left_to_the_plain_loop() {
    let mut maze = Maze::from(Grid::new(1, 20_000).unwrap());
    (1..20_000).for_each(|col| maze.grid.set_cost(Cell::new(0, col), u16::MAX).unwrap());
    for moves in [100, 1500, 19_999] {
        let goals = Goals::Cells(vec![Cell::new(0, moves)]);
        let query = Query { goals, diagonal: Diagonal::Always, ..Query::default() };
        let solution = Solver::default().solve(&maze, &query).unwrap();
        assert_eq!(solution.paths[0].cost, f64::from(moves) * 65535.0);
    }
}

#[test]
fn every_aid_keeps_routes_legal_and_cheapest() {
    let (scratch, hierarchies) = (RefCell::new(Scratch::default()), RefCell::new(0));
    for_cases(600, |mut dice| {
        let scratch = &mut *scratch.borrow_mut();
        let mut maze = Maze::from(if dice.below(3) == 0 { dice.terrain().0 } else { dice.any_grid() });
        let first = dice.edit_and_ask(&mut maze.grid, 1);
        let (grid, moves) = (&maze.grid, Plan::new((&maze).into(), &first).unwrap().moves());
        let open: Vec<_> = grid.cells().filter(|&cell| grid.is_open(cell)).collect();
        let aids = [Aid::hierarchy(grid, moves), Aid::landmarks(grid, moves, dice.pick(&open), scratch)];
        for aid in aids.into_iter().filter_map(Result::unwrap) {
            for goal_count in [1, 1, 1, 1, 1, 3] {
                let goals = Goals::Cells((0..goal_count).map(|_| dice.pick(&open)).collect());
                let query =
                    Query { start: Some(dice.pick(&open)), goals, record_order: false, ..first.clone() };
                let plan = &Plan::new((&maze).into(), &query).unwrap();
                let kernel = Kernel::choose(grid, plan, true, Some(&aid)).unwrap();
                check(grid, plan, &kernel.solve(grid, plan, Some(&aid), scratch).unwrap().unwrap(), kernel);
                *hierarchies.borrow_mut() += u32::from(kernel == Kernel::Hierarchy);
            }
        }
    });
    assert!(hierarchies.into_inner() > 500);
}

#[test]
fn counts_of_shortest_paths_are_those_of_the_plain_loop() {
    let scratch = RefCell::new(Scratch::default());
    for_cases(600, |mut dice| {
        let mut maze = Maze::from(dice.terrain().0);
        for goal_count in [1, 30] {
            let query = Query {
                mode: Mode::AllShortest,
                closest: false,
                ..dice.edit_and_ask(&mut maze.grid, goal_count)
            };
            let mut plan = Plan::new((&maze).into(), &query).unwrap();
            (plan.strategy.counts_paths, plan.strategy.max_paths) = (true, 0);
            let count = count_shortest(&maze.grid, &plan, &mut scratch.borrow_mut()).unwrap();
            assert_eq!(Some(count), Solver::default().run(&maze.grid, plan).unwrap().1);
        }
    });
}

#[test]
fn steps_give_the_very_solution_of_the_plain_loop() {
    let (scratch, compared) = (RefCell::new(Scratch::default()), RefCell::new(0));
    for_cases(600, |mut dice| {
        let mut maze = Maze::from(dice.grid());
        let palette = dice.pick(&[[1, 1, 1], [1, 1, 1], [1, 1, 2], [2, 3, 7], [1, 46341, 65535]]);
        maze.grid.cells().for_each(|cell| maze.grid.set_cost(cell, dice.pick(&palette)).unwrap());
        for goal_count in [1, 1, 2, 7] {
            let query = Query {
                algorithm: dice.pick(&[Algorithm::Astar, Algorithm::Astar, Algorithm::Dijkstra]),
                heuristic: (dice.below(3) == 0).then(|| dice.pick(Heuristic::ALL)),
                ..dice.edit_and_ask(&mut maze.grid, goal_count)
            };
            let (grid, plan) = (&maze.grid, &Plan::new((&maze).into(), &query).unwrap());
            if let Some(solution) = solve(grid, plan, false, None, &mut scratch.borrow_mut()).unwrap() {
                assert_eq!(solution, plainly(grid, plan));
                *compared.borrow_mut() += 1;
            }
        }
    });
    assert!(compared.into_inner() > 1900);
}

#[test]
fn queues_that_outgrow_their_room_lose_no_cell() {
    for_cases(24, |mut dice| {
        let percent = dice.pick(&[1, 5, 20]);
        let mut maze = Maze::from(Grid::from_fn(60, 900, |_| dice.below(100) < percent).unwrap());
        let (start, goals) = (Cell::new(0, 0), vec![Cell::new(59, 899), Cell::new(59, 898)]);
        // The goals are cut off, so that every cell is taken.
        (0..60).for_each(|row| maze.grid.set_wall(Cell::new(row, 890), true).unwrap());
        [start, Cell::new(0, 1), goals[0], goals[1]]
            .into_iter()
            .for_each(|cell| maze.grid.set_wall(cell, false).unwrap());
        let query = Query {
            start: Some(start),
            goals: Goals::Cells(goals[..dice.pick(&[1, 2])].to_vec()),
            diagonal: dice.pick(&[Diagonal::Never, Diagonal::NoCornerCutting]),
            record_order: true,
            ..Query::default()
        };
        let (grid, plan) = (&maze.grid, &Plan::new((&maze).into(), &query).unwrap());
        let expected = plainly(grid, plan);
        let solve =
            |kernel: Kernel| kernel.solve(grid, plan, None, &mut Scratch::default()).unwrap().unwrap();
        assert!(solve(Kernel::Astar) == expected);
        if plan.diagonal == Diagonal::Never && plan.goals.cells().len() == 1 {
            assert_eq!(solve(Kernel::TwoStackAstar).stats.expanded, expected.stats.expanded);
        }
    });
}

#[test]
fn edits_keep_the_censuses_of_blocks_and_costs() {
    for_cases(100, |mut dice| {
        let (mut grid, palette) = dice.terrain();
        for _ in 0..3 {
            let open_in_block = |cell: Cell| {
                let others = [Direction::E, Direction::S, Direction::SE].map(|way| cell.neighbor(way));
                others.into_iter().chain([cell]).filter(|&cell| grid.is_open(cell)).count()
            };
            let with_open = |count| grid.cells().filter(|&cell| open_in_block(cell) == count).count() as u32;
            assert_eq!((grid.blocks().corners, grid.blocks().squares), (with_open(3), with_open(4)));
            dice.paint(&mut grid, &palette, 2);
            dice.edit_and_ask(&mut grid, 9);
            let costs: Vec<_> =
                grid.cells().filter(|&cell| grid.is_open(cell)).map(|cell| grid.cost(cell)).collect();
            assert_eq!(Some(&grid.least_cost()), costs.iter().min());
            assert_eq!(grid.dear_count(), costs.iter().filter(|&&cost| cost > grid.least_cost()).count());
            assert_eq!(grid.total_cost(), costs.iter().map(|&cost| u64::from(cost)).sum::<u64>());
        }
    });
}
