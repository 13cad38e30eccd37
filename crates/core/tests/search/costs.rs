//! Paths, costs and guarantees, against the `pathfinding` crate.

use std::collections::BTreeSet;

use mazewalk_core::{
    Algorithm, Cell, Diagonal, ErrorCode, Goals, Heuristic, Mode, MoveCost, Query, Solution, Solver,
};

use crate::dice::{Dice, for_cases};
use crate::world::World;

/// Whether the textbooks prove that these settings find a cheapest path.
pub fn is_guaranteed(world: &World) -> bool {
    let query = &world.query;
    let [straight, diagonal] = world.units().map(|unit| unit.value());
    let has_diagonals = query.diagonal != Diagonal::Never;
    let estimate_of_diagonal = match query.heuristic {
        Some(Heuristic::Manhattan) => 2.0 * straight,
        Some(Heuristic::Euclidean) => 2f64.sqrt() * straight,
        Some(Heuristic::Chebyshev) => straight,
        _ => diagonal,
    };
    let weight = if query.heuristic == Some(Heuristic::Zero) { 0.0 } else { query.heuristic_weight };
    match query.algorithm {
        _ if query.mode == Mode::AllPaths => false,
        Algorithm::Auto | Algorithm::Dijkstra => true,
        Algorithm::Dfs | Algorithm::Greedy => false,
        Algorithm::Bfs => {
            let costs: BTreeSet<_> = world.open_cells().map(|cell| world.cost(cell)).collect();
            costs.len() == 1 && (!has_diagonals || query.move_cost == MoveCost::Uniform)
        }
        _ => weight <= 1.0 && (!has_diagonals || weight * estimate_of_diagonal <= diagonal),
    }
}

/// Holds a solution to everything that can be told from the distances.
pub fn check_solution(world: &World, solution: &Solution) {
    let World { query, .. } = world;
    let (distances, goals) = (world.distances(), world.goals());
    let mut reachable: Vec<_> = goals.iter().filter_map(|goal| distances.get(goal).copied()).collect();
    reachable.sort();
    let (ends, costs): (Vec<_>, Vec<_>) = solution.paths.iter().map(|path| world.check(path)).unzip();

    assert!(ends.iter().all(|end| goals.contains(end)));
    assert_eq!(ends.is_empty(), reachable.is_empty());
    assert_eq!(solution.optimal, is_guaranteed(world));
    assert_ne!(solution.algorithm, Algorithm::Auto);
    assert!([Algorithm::Auto, solution.algorithm].contains(&query.algorithm));
    assert_eq!(solution.order.is_some(), query.record_order);
    match query.mode {
        Mode::Shortest => assert!(ends.len() <= 1 && !solution.truncated),
        Mode::AllExits => {
            assert_eq!(ends.iter().collect::<BTreeSet<_>>().len(), ends.len());
            assert_eq!(ends.len(), reachable.len().min(query.max_paths));
            assert_eq!(solution.truncated, reachable.len() > query.max_paths);
        }
        Mode::AllShortest => reachable = costs.iter().map(|_| reachable[0]).collect(),
        Mode::AllPaths => {}
    }
    if solution.optimal {
        assert_eq!(costs, reachable[..costs.len()]);
    }

    let gap = |cell: Cell| {
        goals.iter().map(|goal| goal.row.abs_diff(cell.row).pow(2) + goal.col.abs_diff(cell.col).pow(2)).min()
    };
    let nearest = (query.closest && ends.is_empty())
        .then(|| distances.iter().filter_map(|(&cell, &cost)| Some((gap(cell)?, cost))).min());
    let closest = solution.closest.as_ref().map(|path| world.check(path));
    assert_eq!(closest.map(|(end, cost)| (gap(end).unwrap(), cost)), nearest.flatten());
}

fn solve_and_check(world: &World) {
    match world.maze().solve(&world.query) {
        Ok(solution) => {
            assert!(solution.optimal || world.query.mode != Mode::AllShortest);
            check_solution(world, &solution);
        }
        Err(error) => {
            assert!(world.query.mode == Mode::AllShortest && !is_guaranteed(world), "{error}");
            assert_eq!(error.code(), ErrorCode::Unsupported);
        }
    }
}

/// IDA* takes a round for each distinct total, so it gets the small grids only.
pub fn affordable_world(dice: &mut Dice) -> World {
    loop {
        let world = dice.any_world();
        if world.query.algorithm != Algorithm::IdaStar || world.open_cells().count() <= 130 {
            return world;
        }
    }
}

#[test]
fn every_path_is_legal_and_every_guarantee_holds() {
    for_cases(8000, affordable_world, solve_and_check);
}

/// Plain queries are the ones that take the tuned routes.
#[test]
fn plain_queries_find_the_cheapest_path() {
    let make = |dice: &mut Dice| {
        let shape = dice.shape();
        let mut world = dice.world(Mode::Shortest, shape);
        let Query { start, goals, diagonal, move_cost, .. } = world.query;
        let algorithm = dice.pick(&[Algorithm::Auto, Algorithm::Auto, Algorithm::Astar, Algorithm::Jps]);
        if algorithm == Algorithm::Jps {
            world.costs.iter_mut().flatten().for_each(|cost| *cost = (*cost).min(1));
        }
        world.query = Query { start, goals, diagonal, move_cost, algorithm, ..Query::default() };
        world
    };
    for_cases(6000, make, solve_and_check);
}

#[test]
fn overeager_jumps_do_not_cross_their_own_path() {
    let mut costs = vec![vec![1; 129]; 5];
    for (row, cols) in
        [&[83, 93, 96][..], &[4, 116], &[34], &[24, 95], &[35, 37, 47, 113, 127]].into_iter().enumerate()
    {
        cols.iter().for_each(|&col| costs[row][col] = 0);
    }
    let query = Query {
        start: Some(Cell::new(2, 75)),
        goals: Goals::Cells(vec![Cell::new(3, 4)]),
        algorithm: Algorithm::Jps,
        move_cost: MoveCost::TenFourteen,
        heuristic_weight: 2.0,
        ..Query::default()
    };
    solve_and_check(&World { costs, query });
}

#[test]
fn a_bidirectional_search_does_not_stop_at_the_first_meeting() {
    let make = |dice: &mut Dice| {
        let shape = dice.shape_within(12);
        let mut world = dice.world(Mode::Shortest, shape);
        world.query.algorithm = dice.pick(&[Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::Astar]);
        world.query.bidirectional = true;
        world
    };
    for_cases(4000, make, solve_and_check);
}

#[test]
fn distances_are_the_cheapest_costs_whatever_the_other_settings() {
    let mut solver = Solver::default();
    for_cases(1500, Dice::any_world, |world| {
        let known = world.distances();
        let expected = world.cells().map(|cell| known.get(&cell).map_or(f64::INFINITY, |cost| cost.value()));
        assert_eq!(solver.distances(&world.maze(), &world.query).unwrap(), expected.collect::<Vec<_>>());
    });
}

/// Past a total of 2³⁰ the searches change to wider integers.
#[test]
fn the_costliest_grids_are_exact_too() {
    let make = |dice: &mut Dice| loop {
        let mode = dice.pick(&[Mode::Shortest, Mode::Shortest, Mode::AllExits, Mode::AllShortest]);
        let mut world = dice.world(mode, (136, 129));
        world.query.max_paths = 3;
        for cost in world.costs.iter_mut().flatten().filter(|cost| **cost > 0) {
            *cost = dice.pick(&[65534, 65535]);
        }
        let total: usize = world.costs.iter().flatten().map(|&cost| usize::from(cost)).sum();
        if total > 1 << 30 && !matches!(world.query.algorithm, Algorithm::Jps | Algorithm::IdaStar) {
            return world;
        }
    };
    for_cases(16, make, solve_and_check);
}
