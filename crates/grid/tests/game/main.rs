//! Each of a game's questions against a plain oracle.

mod oracle;

use mazewalk_grid::game::{Level, Moves, Route, RouteOptions, line_of_sight};
use mazewalk_grid::{Cell, Diagonal, ErrorCode, Goals, Mode, MoveCost, Query, Solver};
use oracle::{ANY_COSTS, Case, EQUAL_COSTS, Map, cases, is_near};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn offset(from: Cell, to: Cell) -> (i32, i32) {
    (to.row as i32 - from.row as i32, to.col as i32 - from.col as i32)
}

fn squared_gap(from: Cell, to: Cell) -> i32 {
    let (down, right) = offset(from, to);
    down * down + right * right
}

/// The reachable cells nearest `to`, with their costs.
fn nearest(map: &Map, costs: &[f64], to: Cell) -> Vec<(Cell, f64)> {
    let reachable = || map.cells().zip(costs.iter().copied()).filter(|(_, cost)| cost.is_finite());
    let least = reachable().map(|(cell, _)| squared_gap(cell, to)).min();
    reachable().filter(|&(cell, _)| Some(squared_gap(cell, to)) == least).collect()
}

/// What walking a route costs, a legal move at a time.
fn walk(map: &Map, route: &Route, moves: Moves) -> f64 {
    let mut cost = 0.0;
    for leg in route.waypoints.windows(2) {
        let (mut cell, (down, right)) = (leg[0], offset(leg[0], leg[1]));
        assert!(down == 0 || right == 0 || down.abs() == right.abs());
        while cell != leg[1] {
            let row = cell.row.wrapping_add_signed(down.signum());
            let next = Cell::new(row, cell.col.wrapping_add_signed(right.signum()));
            cost += map.step(cell, next, moves).expect("a legal move");
            cell = next;
        }
    }
    cost
}

fn check_route(level: &mut Level, solver: &mut Solver, case: &Case, closest: bool, any_angle: bool) {
    let Case { map, movement, from, to } = case.clone();
    let map = map.seen_by(&movement.unit, Some(from));
    let in_sight = Moves { diagonal: Diagonal::NoCornerCutting, move_cost: MoveCost::Sqrt2 };
    let moves = if any_angle { in_sight } else { movement.moves };
    let ends = nearest(&map, &map.costs_from(from, moves), to);
    let route = level.route(solver, from, to, &RouteOptions { movement, closest, any_angle }).unwrap();
    assert_eq!(route.is_some(), closest || ends[0].0 == to);
    let Some(route) = route else { return };

    let waypoints = &route.waypoints;
    assert_eq!((waypoints[0], route.arrived), (from, ends[0].0 == to));
    assert!(ends.iter().any(|(end, _)| waypoints.last() == Some(end)));
    assert!(waypoints.windows(2).all(|leg| leg[0] != leg[1]));
    for turn in waypoints.windows(3) {
        let (before, after) = (offset(turn[0], turn[1]), offset(turn[1], turn[2]));
        assert_ne!(before.0 * after.1, before.1 * after.0, "no turn at {}", turn[1]);
    }
    let cheapest = ends.iter().map(|&(_, cost)| cost).fold(f64::INFINITY, f64::min);
    if any_angle {
        assert!(waypoints.windows(2).all(|leg| map.sees(leg[0], leg[1])));
        let length: f64 = waypoints.windows(2).map(|leg| f64::from(squared_gap(leg[0], leg[1])).sqrt()).sum();
        assert!(is_near(route.cost, length * f64::from(map.cost(from))));
        assert!(route.cost < cheapest || is_near(route.cost, cheapest));
        assert!(waypoints.len() <= 2 || !map.sees(from, waypoints[waypoints.len() - 1]));
    } else {
        assert!(is_near(route.cost, cheapest) && is_near(walk(&map, &route, moves), cheapest));
    }
}

fn query(Case { movement, from, to, .. }: &Case) -> Query {
    let Moves { diagonal, move_cost } = movement.moves;
    Query { start: Some(*from), goals: Goals::Cells(vec![*to]), diagonal, move_cost, ..Query::default() }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_route_is_cheapest_and_leaves_the_maze_as_it_was(case in cases(ANY_COSTS)) {
        let (level, solver) = (&mut case.map.level(), &mut Solver::default());
        // The last is asked once the regions are known.
        for closest in [false, true, false] {
            check_route(level, solver, &case, closest, false);
        }
        prop_assert!(level.grid() == case.map.level().grid());
    }

    #[test]
    fn an_any_angle_route_is_in_sight_and_no_dearer(case in cases(EQUAL_COSTS), closest: bool) {
        check_route(&mut case.map.level(), &mut Solver::default(), &case, closest, true);
    }

    #[test]
    fn routes_follow_edits(
        mut case in cases(ANY_COSTS),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3u16), 1..6),
    ) {
        let (level, solver) = (&mut case.map.level(), &mut Solver::default());
        for (place, cost) in edits {
            let cell = *place.get(&case.map.cells().collect::<Vec<_>>());
            case.map.set(cell, cost);
            level.set_wall(cell, cost == 0)?;
            level.set_cost(cell, cost.max(1))?;
            if case.map.seen_by(&case.movement.unit, Some(case.from)).is_open(case.from) {
                check_route(level, solver, &case, true, false);
            } else {
                let options = RouteOptions { movement: case.movement.clone(), ..RouteOptions::default() };
                let refusal = level.route(solver, case.from, case.to, &options).unwrap_err();
                prop_assert_eq!(refusal.code(), ErrorCode::InvalidCell);
            }
        }
    }

    #[test]
    fn the_range_is_every_cell_within_the_cost(
        Case { map, movement, from, .. } in cases(ANY_COSTS),
        max_cost in prop_oneof![(0..60).prop_map(f64::from), 0.0..9.0, Just(f64::INFINITY)],
    ) {
        let costs = map.seen_by(&movement.unit, Some(from)).costs_from(from, movement.moves);
        let range = map.level().reachable(&mut Solver::default(), from, max_cost, &movement)?;
        prop_assert!(range.is_sorted_by(|one, next| one.1 <= next.1));
        prop_assert!(range.iter().all(|&(cell, cost)| is_near(cost, costs[map.index(cell)])));
        let mut cells: Vec<_> = range.iter().map(|&(cell, _)| cell).collect();
        cells.sort();
        let within = map.cells().filter(|&cell| costs[map.index(cell)] <= max_cost.min(f64::MAX));
        prop_assert_eq!(cells, within.collect::<Vec<_>>());
    }

    #[test]
    fn a_field_leads_to_the_nearest_goal(Case { map, movement, from, to } in cases(ANY_COSTS), count in 1..4usize) {
        let (seen, goals) = (map.seen_by(&movement.unit, None), &[from, to, from][..count]);
        let field = map.level().field(goals, &movement);
        if !goals.iter().all(|&goal| seen.is_open(goal)) {
            prop_assert_eq!(field.unwrap_err().code(), ErrorCode::InvalidCell);
            return Ok(());
        }
        let (field, costs) = (field?, seen.costs_to(goals, movement.moves));
        for (index, cell) in map.cells().enumerate() {
            prop_assert!(is_near(field.costs[index], costs[index]));
            let next = field.heading(index as u32).map(|heading| cell.neighbor(heading));
            prop_assert_eq!(next.is_some(), costs[index].is_finite() && !goals.contains(&cell));
            if let Some(next) = next {
                let step = seen.step(cell, next, movement.moves).expect("a legal move");
                prop_assert!(is_near(step + costs[map.index(next)], costs[index]));
            }
        }
    }

    #[test]
    fn distances_are_the_very_costs_of_routes(case in cases(ANY_COSTS)) {
        let Case { map, movement, from, to } = case.clone();
        let (level, solver) = (&mut map.level(), &mut Solver::default());
        let costs = map.seen_by(&movement.unit, Some(from)).costs_from(from, movement.moves);
        let distances = level.distances(solver, &query(&case), &movement.unit)?;
        prop_assert!(distances.iter().zip(costs).all(|(&found, cost)| is_near(found, cost)));
        let route = level.route(solver, from, to, &RouteOptions { movement, ..RouteOptions::default() })?;
        prop_assert_eq!(distances[map.index(to)], route.map_or(f64::INFINITY, |route| route.cost));
    }

    #[test]
    fn solve_and_count_answer_as_if_the_walls_were_built(case in cases(ANY_COSTS), to_border: bool) {
        let (unit, solver) = (&case.movement.unit, &mut Solver::default());
        let (level, built) = (&mut case.map.level(), case.map.seen_by(unit, Some(case.from)).level());
        let mut query = Query { mode: Mode::AllShortest, max_paths: 3, ..query(&case) };
        if to_border {
            query.goals = Goals::Border;
        }
        let code = |error: mazewalk_grid::Error| error.code();
        let (solution, count) = (solver.solve(built.maze(), &query), solver.count(built.maze(), &query));
        prop_assert_eq!(level.solve(solver, &query, unit).map_err(code), solution.map_err(code));
        prop_assert_eq!(level.count(solver, &query, unit).map_err(code), count.map_err(code));
        prop_assert!(level.grid() == case.map.level().grid());
    }

    #[test]
    fn sight_is_stopped_by_any_wall_that_the_line_touches(Case { map, from, .. } in cases(EQUAL_COSTS)) {
        let level = map.level();
        for to in map.cells().step_by(3) {
            let sees = map.sees(from, to);
            prop_assert_eq!([line_of_sight(level.grid(), from, to), line_of_sight(level.grid(), to, from)], [sees; 2]);
        }
    }
}
