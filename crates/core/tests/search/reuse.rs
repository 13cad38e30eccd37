//! An answer depends on the grid and the query alone: not on earlier queries, edits, or being watched.

use mazewalk_core::{Algorithm, Mode, Solver};
use mazewalk_grid::trace::Recorder;

use crate::costs::{affordable_world, check_solution};
use crate::dice::{Dice, for_cases};

#[test]
fn a_query_after_any_edits_equals_one_on_a_fresh_maze() {
    // Each world is the last one with some cells changed, or all of them, under a new query.
    let make = |dice: &mut Dice| {
        let mut worlds = vec![affordable_world(dice)];
        let (rows, cols) = worlds[0].size();
        while worlds.len() < 6 {
            let mode = dice.pick(&[Mode::ALL, &[Mode::Shortest; 4]].concat());
            let mut next = dice.world(mode, (rows as usize, cols as usize));
            next.query.max_paths = 3;
            let (last, kept) = (&worlds[worlds.len() - 1], dice.pick(&[0, 90, 99, 100]));
            let (start, goals) = (next.start(), next.goals());
            for cell in
                next.cells().filter(|cell| dice.percent(kept) && *cell != start && !goals.contains(cell))
            {
                next.costs[cell.row as usize][cell.col as usize] = last.cost(cell);
            }
            if next.query.algorithm != Algorithm::IdaStar || rows * cols <= 100 {
                worlds.push(next);
            }
        }
        worlds
    };
    let mut solver = Solver::default();
    for_cases(600, make, |worlds| {
        let mut edited = worlds[0].maze();
        for world in worlds {
            for cell in world.cells() {
                edited.grid.set_wall(cell, world.cost(cell) == 0).unwrap();
                if world.cost(cell) > 0 {
                    edited.grid.set_cost(cell, world.cost(cell)).unwrap();
                }
            }
            let (fresh, query) = (world.maze(), &world.query);
            assert_eq!(solver.solve(&edited, query), fresh.solve(query));
            if query.mode == Mode::AllPaths {
                assert_eq!(solver.distances(&edited, query), fresh.distances(query));
            } else {
                assert_eq!(solver.count(&edited, query), fresh.count(query));
            }
        }
    });
}

#[test]
fn a_recorded_search_gives_the_solution_of_an_unwatched_one() {
    for_cases(2000, affordable_world, |world| {
        let maze = world.maze();
        let recorded = Recorder::new(maze.inner(), &world.query.inner().unwrap()).and_then(|mut recorder| {
            while !recorder.advance(7)? {}
            Ok(recorder.finish()?.solution)
        });
        match recorded {
            // It promises the cost, not which tied path.
            Ok(solution)
                if world.query.algorithm == Algorithm::Auto && world.query.mode == Mode::Shortest =>
            {
                check_solution(world, &solution);
            }
            _ => assert_eq!(recorded, maze.solve(&world.query)),
        }
    });
}
