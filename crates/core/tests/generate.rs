//! What every generator promises, at every size.

use std::collections::BTreeSet;

use mazewalk_core::{Cell, Diagonal, ErrorCode, Generator, Grid, Maze};
use pathfinding::prelude::bfs_reach;

const PERFECT: [Generator; 5] =
    [Generator::Backtracker, Generator::Prim, Generator::Kruskal, Generator::Wilson, Generator::Division];

fn generate(kind: Generator, (rows, cols): (usize, usize), seed: u64, loops: f64) -> Maze {
    Maze::generate(kind, rows, cols, seed, loops).unwrap()
}

fn shapes() -> impl Iterator<Item = (usize, usize)> {
    let small = (1..=10).flat_map(|rows| (1..=10).map(move |cols| (rows, cols)));
    small.chain([(1, 65), (64, 1), (2, 63), (21, 31), (30, 44), (6, 128)])
}

fn neighbors(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
    grid.moves(cell, Diagonal::Never).map(move |direction| cell.neighbor(direction))
}

fn open_cells(grid: &Grid) -> BTreeSet<Cell> {
    grid.cells().filter(|&cell| grid.is_open(cell)).collect()
}

/// The number of independent loops in a connected grid.
fn loop_count(grid: &Grid) -> usize {
    let moves: usize = open_cells(grid).iter().map(|&cell| neighbors(grid, cell).count()).sum();
    moves / 2 + 1 - grid.open_count()
}

#[test]
fn has_the_size_asked_for_and_is_all_reachable() {
    for &kind in Generator::ALL {
        for shape in shapes() {
            for (seed, loops) in [(0, 0.0), (1, 0.0), (2, 0.3), (u64::MAX, 1.0)] {
                let Maze { grid, start, goals, .. } = generate(kind, shape, seed, loops);
                let case = format!("{kind} {shape:?} {seed}");
                assert_eq!((grid.rows() as usize, grid.cols() as usize), shape, "{case}");
                let reached: BTreeSet<_> =
                    bfs_reach(start.unwrap(), |&cell| neighbors(&grid, cell)).collect();
                assert_eq!(reached, open_cells(&grid), "{case}");
                assert!(goals.len() == 1 && reached.contains(&goals[0]), "{case}");
                assert_eq!(start == Some(goals[0]), shape == (1, 1), "{case}");
            }
        }
    }
}

#[test]
fn perfect_mazes_have_no_loop() {
    for kind in PERFECT {
        for shape in shapes() {
            for seed in 0..4 {
                assert_eq!(loop_count(&generate(kind, shape, seed, 0.0).grid), 0, "{kind} {shape:?} {seed}");
            }
        }
    }
}

#[test]
fn loops_is_the_share_of_walls_between_rooms() {
    // Both shapes hold 11×11 rooms, whose 220 walls less the 120 doors of a tree leave 100.
    for kind in PERFECT {
        for shape in [(23, 23), (24, 24)] {
            for (loops, expected) in [(0.01, 1), (0.25, 25), (1.0, 100)] {
                assert_eq!(loop_count(&generate(kind, shape, 5, loops).grid), expected, "{kind} {shape:?}");
            }
        }
    }
}

#[test]
fn loops_is_the_share_of_walls_in_a_landscape() {
    for (kind, frame) in [(Generator::Caves, 156), (Generator::Scatter, 0), (Generator::Terrain, 0)] {
        let walls = |loops| 1600 - frame - generate(kind, (40, 40), 5, loops).grid.open_count();
        assert!(walls(0.0) > 50, "{kind}");
        assert_eq!((walls(0.5), walls(1.0)), (walls(0.0) / 2, 0), "{kind}");
    }
}

#[test]
fn more_loops_only_removes_walls() {
    for &kind in Generator::ALL {
        let open = |loops| open_cells(&generate(kind, (20, 31), 9, loops).grid);
        assert!(open(0.0).is_subset(&open(0.2)) && open(0.2).is_subset(&open(0.7)), "{kind}");
    }
}

#[test]
fn only_terrain_has_costs_and_it_has_all_nine() {
    for &kind in Generator::ALL {
        let grid = generate(kind, (21, 31), 3, 0.1).grid;
        let costs: BTreeSet<_> = grid.cells().map(|cell| grid.cost(cell)).collect();
        assert_eq!(costs, (1..=if kind == Generator::Terrain { 9 } else { 1 }).collect(), "{kind}");
    }
}

#[test]
fn wilson_draws_every_maze_equally_often() {
    // 2×3 rooms have 15 spanning trees. Each is expected 1,000 times, with a standard deviation of 31.
    let mut times = std::collections::BTreeMap::new();
    for seed in 0..15_000 {
        *times.entry(open_cells(&generate(Generator::Wilson, (5, 7), seed, 0.0).grid)).or_insert(0) += 1;
    }
    assert_eq!(times.len(), 15);
    assert!(times.values().all(|times| (880..1120).contains(times)), "{:?}", times.values());
}

#[test]
fn long_strips_are_generated() {
    for &kind in Generator::ALL {
        for shape in [(1, 100_001), (40_000, 5)] {
            let Maze { grid, start, goals, .. } = generate(kind, shape, 1, 0.0);
            assert!(bfs_reach(start.unwrap(), |&cell| neighbors(&grid, cell)).any(|cell| cell == goals[0]));
        }
    }
}

#[test]
fn bad_arguments_are_refused() {
    let code = |rows, cols, loops| Maze::generate(Generator::Prim, rows, cols, 0, loops).unwrap_err().code();
    assert_eq!(code(0, 5, 0.0), ErrorCode::InvalidGrid);
    assert_eq!(code(4097, 4096, 0.0), ErrorCode::TooLarge);
    assert_eq!(code(usize::MAX, usize::MAX, 0.0), ErrorCode::TooLarge);
    for loops in [-0.1, 1.1, f64::NAN, f64::INFINITY] {
        assert_eq!(code(5, 5, loops), ErrorCode::InvalidOption);
    }
}

/// Seeds live in links and lesson notes. A change that fails this test breaks them: make a new kind instead.
/// The wasm is held to the same fingerprints.
#[test]
fn a_seed_never_changes_its_maze() {
    let fingerprint = |kind| {
        let cases =
            [((21, 31), 1, 0.0), ((40, 26), 2, 0.25), ((2, 90), (1 << 53) - 1, 0.5), ((201, 200), 3, 0.1)];
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        for (shape, seed, loops) in cases {
            let Maze { grid, start, goals, .. } = generate(kind, shape, seed, loops);
            for cell in grid.cells() {
                let marks = [grid.is_open(cell), start == Some(cell), goals[0] == cell].map(u64::from);
                for value in marks.into_iter().chain([grid.cost(cell).into()]) {
                    hash = (hash ^ value).wrapping_mul(0x100_0000_01b3);
                }
            }
        }
        format!("{kind} {hash:016x}")
    };
    let pinned: Vec<_> = include_str!("../../../tests/fixtures/generated.txt").lines().collect();
    assert_eq!(Generator::ALL.iter().copied().map(fingerprint).collect::<Vec<_>>(), pinned);
}
