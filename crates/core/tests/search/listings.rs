//! Listings and counts, against brute force.

use std::collections::BTreeMap;

use mazewalk_core::{BigUint, Cell, Diagonal, Generator, Goals, Maze, Mode, Query};

use crate::costs::is_guaranteed;
use crate::dice::{Dice, for_cases};
use crate::textbook::listing;
use crate::world::World;

/// The whole listing, its count, and its first paths with `truncated` on either side of the limit.
fn check_listing(world: &World, expected: &[Vec<Cell>]) {
    let (maze, total) = (world.maze(), expected.len());
    assert_eq!(maze.count(&world.query), Ok(total.into()));
    for max_paths in [1, total.saturating_sub(1).max(1), total.max(1)] {
        let solution = maze.solve(&Query { max_paths, ..world.query.clone() }).unwrap();
        let listed: Vec<_> = solution.paths.into_iter().map(|path| path.cells).collect();
        assert_eq!(listed, expected[..max_paths.min(total)]);
        assert_eq!(solution.truncated, total > max_paths);
    }
}

/// Brute force gives up on grids that are too open. Most must be left, or little would be tested.
fn check_listings(
    cases: u32,
    make: impl Fn(&mut Dice) -> World,
    list: impl Fn(&World) -> Option<Vec<Vec<Cell>>>,
) {
    let mut balance = 0;
    for_cases(cases, make, |world| match list(world) {
        Some(expected) => {
            check_listing(world, &expected);
            balance += 1;
        }
        None => balance -= 1,
    });
    assert!(balance > 0);
}

fn tied_world(dice: &mut Dice, shape: (usize, usize)) -> World {
    std::iter::repeat_with(|| dice.world(Mode::AllShortest, shape)).find(is_guaranteed).unwrap()
}

#[test]
fn all_paths_equal_brute_force() {
    let make = |dice: &mut Dice| {
        let shape =
            if dice.percent(5) { dice.pick(&[(1, 64), (65, 1), (2, 63)]) } else { dice.shape_within(7) };
        dice.world(Mode::AllPaths, shape)
    };
    check_listings(1500, make, |world| listing(world, 4000, |_, _| true));
}

#[test]
fn all_shortest_equal_brute_force() {
    let make = |dice: &mut Dice| {
        let shape = if dice.percent(10) { dice.shape() } else { dice.shape_within(8) };
        tied_world(dice, shape)
    };
    check_listings(2500, make, |world| {
        let distances = world.distances();
        let best = world.goals().iter().filter_map(|goal| distances.get(goal).copied()).min();
        listing(world, 2000, |from, to| {
            Some(distances[&to]) <= best
                && distances[&from] + world.price(from, to).unwrap() == distances[&to]
        })
    });
}

#[test]
fn too_many_ties_to_list_are_still_counted() {
    let make = |dice: &mut Dice| {
        let shape = dice.shape();
        tied_world(dice, shape)
    };
    for_cases(1000, make, |world| {
        let distances = world.distances();
        let mut cells: Vec<_> = distances.keys().copied().collect();
        cells.sort_by_key(|cell| distances[cell]);
        let mut ways = BTreeMap::from([(world.start(), BigUint::from(1u8))]);
        for cell in cells {
            let here = ways[&cell].clone();
            for (next, price) in world.moves(cell) {
                if distances[&cell] + price == distances[&next] {
                    *ways.entry(next).or_default() += &here;
                }
            }
        }
        let goals = world.goals();
        let best = goals.iter().filter_map(|goal| distances.get(goal)).min();
        let nearest = goals.iter().filter(|goal| distances.get(goal) == best);
        assert_eq!(world.maze().count(&world.query), Ok(nearest.filter_map(|goal| ways.get(goal)).sum()));
    });
}

#[test]
fn shortest_and_all_exits_count_the_reachable_goals() {
    let make = |dice: &mut Dice| {
        let (mode, shape) = (dice.pick(&[Mode::Shortest, Mode::AllExits]), dice.shape());
        let mut world = dice.world(mode, shape);
        world.query.max_paths = 1;
        world
    };
    for_cases(1000, make, |world| {
        let distances = world.distances();
        let reachable = world.goals().iter().filter(|goal| distances.contains_key(goal)).count();
        let expected = if world.query.mode == Mode::Shortest { reachable.min(1) } else { reachable };
        assert_eq!(world.maze().count(&world.query), Ok(expected.into()));
    });
}

/// Beyond brute force, the count must agree with itself when the same paths are swept in other orders.
#[test]
fn paths_to_many_goals_are_those_from_each_goal_back() {
    let make = |dice: &mut Dice| {
        let diagonal = dice.pick(&[Diagonal::Never, Diagonal::Never, Diagonal::Always]);
        let shapes: &[_] =
            if diagonal == Diagonal::Never { &[(41, 41), (9, 129), (200, 7)] } else { &[(15, 21), (7, 65)] };
        let ((rows, cols), kind) = (dice.pick(shapes), dice.pick(&Generator::ALL[..5]));
        let loops = dice.pick(if rows.min(cols) < 10 { &[0.1, 0.5, 1.0] } else { &[0.02, 0.05, 0.1] });
        let mut maze = Maze::generate(kind, rows, cols, dice.below(1000) as u64, loops).unwrap();
        let open: Vec<_> = maze.grid.cells().filter(|&cell| maze.grid.is_open(cell)).collect();
        maze.start = Some(dice.pick(&open));
        maze.goals = open.into_iter().skip(dice.below(50)).step_by(rows * cols / 5).collect();
        (maze, diagonal)
    };
    for_cases(60, make, |(maze, diagonal)| {
        let query = Query { mode: Mode::AllPaths, diagonal: *diagonal, max_paths: 300, ..Query::default() };
        let back = |&goal| Query {
            start: Some(goal),
            goals: Goals::Cells(vec![maze.start.unwrap()]),
            ..query.clone()
        };
        let total = maze.count(&query).unwrap();
        assert_eq!(total, maze.goals.iter().map(|goal| maze.count(&back(goal)).unwrap()).sum());
        assert_eq!(total.min(300u32.into()), maze.solve(&query).unwrap().paths.len().into());
    });
}
