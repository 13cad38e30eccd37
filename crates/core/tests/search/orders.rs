//! The order of expansion, and the path it leads to, are what a student gets by hand.

use std::collections::BTreeSet;

use mazewalk_core::{Algorithm, Mode, Query};

use crate::costs::affordable_world;
use crate::dice::{Dice, for_cases};
use crate::textbook::{deepening, end, expansions};

#[test]
fn the_order_and_the_paths_are_the_textbooks() {
    use Algorithm::{Astar, Bfs, Dfs, Dijkstra, Greedy};
    let make = |dice: &mut Dice| {
        let algorithm = dice.pick(&[Bfs, Dfs, Dijkstra, Greedy, Astar, Astar, Astar]);
        let mode = if algorithm.is_informed() || dice.percent(50) { Mode::Shortest } else { Mode::AllExits };
        let shape =
            if dice.percent(5) { dice.pick(&[(2, 64), (65, 2), (3, 63)]) } else { dice.shape_within(9) };
        let mut world = dice.world(mode, shape);
        world.query = Query { algorithm, bidirectional: false, record_order: true, ..world.query };
        world
    };
    for_cases(5000, make, |world| {
        let goals = world.goals();
        let wanted = if world.query.mode == Mode::Shortest { 1 } else { goals.len().max(1) };
        let (mut order, mut paths) = (Vec::new(), Vec::new());
        for path in expansions(world) {
            if paths.len() < wanted {
                order.push(end(&path));
                paths.extend(goals.contains(&end(&path)).then_some(path));
            }
        }
        // Recording the order must not change the answer.
        for record_order in [true, false] {
            let solution = world.maze().solve(&Query { record_order, ..world.query.clone() }).unwrap();
            assert_eq!(solution.order.as_ref(), record_order.then_some(&order));
            assert_eq!(solution.stats.expanded, order.len() as u64);
            assert_eq!(solution.paths.into_iter().map(|path| path.cells).collect::<Vec<_>>(), paths);
        }
    });
}

#[test]
fn the_order_begins_at_the_start_and_reopens_no_cell() {
    for_cases(3000, affordable_world, |world| {
        let query = Query { record_order: true, ..world.query.clone() };
        let Ok(solution) = world.maze().solve(&query) else { return };
        let order = solution.order.unwrap();
        assert_eq!(order.len() as u64, solution.stats.expanded);
        if query.mode == Mode::AllPaths && solution.paths.is_empty() {
            return;
        }
        assert_eq!(order[0], world.start());
        if query.mode != Mode::AllPaths && query.algorithm != Algorithm::IdaStar {
            assert_eq!(order.iter().collect::<BTreeSet<_>>().len(), order.len());
        }
    });
}

#[test]
fn ida_star_finds_the_textbooks_path() {
    let make = |dice: &mut Dice| {
        let shape = dice.pick(&[(3, 3), (2, 5), (4, 3), (1, 9)]);
        let mut world = dice.world(Mode::Shortest, shape);
        world.query = Query { algorithm: Algorithm::IdaStar, bidirectional: false, ..world.query };
        world
    };
    for_cases(1500, make, |world| {
        let found = world.maze().solve(&world.query).unwrap().paths.pop();
        assert_eq!(found.map(|path| path.cells), deepening(world));
    });
}
