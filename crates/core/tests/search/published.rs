//! Figures that others have published.

use std::path::Path;

use mazewalk_core::{Algorithm, BigUint, Cell, Diagonal, Goals, Grid, Maze, Mode, Query, Solver};

use crate::world::World;

fn corner_to_corner(side: u32, mode: Mode, diagonal: Diagonal) -> BigUint {
    let maze = Maze::from(Grid::new(side as usize, side as usize).unwrap());
    let goals = Goals::Cells(vec![Cell::new(side - 1, side - 1)]);
    maze.count(&Query { goals, mode, diagonal, ..Query::default() }).unwrap()
}

#[test]
fn simple_paths_are_oeis_a007764() {
    let counts = [1u64, 2, 12, 184, 8512, 1262816, 575780564, 789360053252, 3266598486981642];
    for (side, count) in (1..).zip(counts) {
        assert_eq!(corner_to_corner(side, Mode::AllPaths, Diagonal::Never), count.into());
    }
}

#[test]
fn simple_paths_with_diagonals_are_oeis_a140518() {
    for (side, count) in (2..).zip([5u32, 235, 96371, 447544629]) {
        for &rule in &Diagonal::ALL[1..] {
            assert_eq!(corner_to_corner(side, Mode::AllPaths, rule), count.into());
        }
    }
}

#[test]
fn shortest_paths_are_central_binomials_past_any_machine_integer() {
    let factorial = |number: u32| (1..=number).map(BigUint::from).product::<BigUint>();
    for side in [1, 2, 3, 29, 30, 34, 35, 66, 67, 128] {
        let binomial = factorial(2 * side - 2) / factorial(side - 1).pow(2);
        assert_eq!(corner_to_corner(side, Mode::AllShortest, Diagonal::Never), binomial);
    }
}

/// N. Sturtevant, "Benchmarks for Grid-Based Pathfinding", IEEE TCIAIG 4(2), 2012.
fn check_moving_ai(scenarios_per_map: usize) {
    let Ok(files) = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/movingai").read_dir()
    else {
        return println!("skipped: the Moving AI maps are not in ../shared/data/movingai");
    };
    let mut solver = Solver::default();
    let mut checked = 0;
    for file in
        files.map(|entry| entry.unwrap().path()).filter(|file| file.extension() == Some("scen".as_ref()))
    {
        let [map, list] =
            [&file.with_extension(""), &file].map(|file| std::fs::read_to_string(file).unwrap());
        let row = |line: &str| line.chars().map(|symbol| ".GS".contains(symbol).into()).collect();
        let query = Query { diagonal: Diagonal::NoCornerCutting, ..Query::default() };
        let mut world = World { costs: map.lines().skip(4).map(row).collect(), query };
        let maze = world.maze();
        let scenarios: Vec<_> = list.lines().skip(1).filter(|line| !line.is_empty()).collect();
        // They come shortest first, so the sample starts from the longest.
        for line in scenarios.iter().rev().step_by(scenarios.len().div_ceil(scenarios_per_map)) {
            let numbers: Vec<f64> =
                line.split_whitespace().skip(4).map(|word| word.parse().unwrap()).collect();
            let [start, goal] = [0, 2].map(|x| Cell::new(numbers[x + 1] as u32, numbers[x] as u32));
            (world.query.start, world.query.goals) = (Some(start), Goals::Cells(vec![goal]));
            for algorithm in [Algorithm::Astar, Algorithm::Jps, Algorithm::Auto] {
                let solution = solver.solve(&maze, &Query { algorithm, ..world.query.clone() }).unwrap();
                let (end, cost) = world.check(&solution.paths[0]);
                assert!(end == goal && solution.optimal, "{algorithm}: {line}");
                assert!((cost.value() - numbers[4]).abs() <= 0.01, "{algorithm} gives {cost:?}: {line}");
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
    println!("{checked} scenarios match");
}

#[test]
fn a_sample_of_moving_ai_scenarios_cost_what_is_published() {
    check_moving_ai(8);
}

#[test]
#[ignore = "takes minutes"]
fn every_moving_ai_scenario_costs_what_is_published() {
    check_moving_ai(usize::MAX);
}
