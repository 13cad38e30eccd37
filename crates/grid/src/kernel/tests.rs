//! Each kernel against the plain loop, also on grids for which it would not be chosen.

use std::collections::BTreeSet;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::*;
use crate::{Generator, Goals, Maze, MoveCost, Query, Solver};

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    fn cell(&mut self, grid: &Grid) -> Cell {
        Cell::new(self.below(grid.rows()), self.below(grid.cols()))
    }

    /// One side is near a whole number of scans or of words.
    fn grid(&mut self) -> Grid {
        let long = self.pick(&[7, 20, 54, 55, 56, 57, 58, 63, 64, 65, 110, 111, 112, 128, 170, 256]);
        let short = self.pick(&[1, 2, 3, 5, 8, 13, 21, 57]);
        let (rows, cols) = self.pick(&[(long, short), (short, long)]);
        let per_mille = self.pick(&[0, 3, 10, 30, 100, 200, 300, 450]);
        let scattered = Grid::from_fn(rows, cols, |_| self.below(1000) < per_mille).unwrap();
        let (kind, loops) = (self.pick(Generator::ALL), self.pick(&[0.0, 0.1, 0.8]));
        match Maze::generate(kind, rows, cols, self.0.next_u64(), loops) {
            Ok(maze) if self.below(4) == 0 && !maze.grid.has_costs() => maze.grid,
            _ => scattered,
        }
    }

    /// Draws or erases a line of walls, and then opens the ends of a query.
    fn edit_and_ask(&mut self, grid: &mut Grid, goal_count: u32) -> Query {
        let (from, heading, wall) = (self.cell(grid), self.pick(Direction::ALL), self.below(3) > 0);
        for cell in (0..self.pick(&[1, 4, 12, 60])).map(|moves| from.moved(heading, moves)) {
            assert_eq!(grid.set_wall(cell, wall).is_ok(), grid.contains(cell));
        }
        let mut ends: Vec<_> = (0..=goal_count).map(|_| self.cell(grid)).collect();
        ends.iter().for_each(|&end| grid.set_wall(end, false).unwrap());
        Query {
            start: ends.pop(),
            goals: Goals::Cells(ends),
            diagonal: self.pick(Diagonal::ALL),
            move_cost: self.pick(MoveCost::ALL),
            closest: true,
            record_order: true,
            ..Query::default()
        }
    }
}

/// `SOAK=50` runs fifty times as many.
fn seeds(count: u64) -> impl Iterator<Item = (u64, Dice)> {
    let soak = std::env::var("SOAK").map_or(1, |times| times.parse().unwrap());
    (0..count * soak).map(move |seed| (seed, Dice(Pcg32::new(seed, count))))
}

fn plainly(grid: &Grid, plan: &Plan) -> Solution {
    Solver::default().run(grid, plan.clone()).unwrap().0
}

#[test]
fn jumps_and_levels_find_legal_paths_as_cheap_as_the_plain_loop() {
    let scratch = &mut Scratch::default();
    for (seed, mut dice) in seeds(1200) {
        let mut maze = Maze::from(dice.grid());
        for _ in 0..6 {
            let query = dice.edit_and_ask(&mut maze.grid, 1);
            let (grid, plan) = (&maze.grid, &Plan::new((&maze).into(), &query).unwrap());
            let (goal, expected) = (plan.goals.cells()[0], plainly(grid, plan));
            let levels = (plan.diagonal == Diagonal::Never).then_some(Kernel::TwoStackAstar(goal));
            for kernel in levels.into_iter().chain([Kernel::BlockJps(goal)]) {
                let context = format!("seed {seed}, {kernel:?}, {query:?}");
                let Solution { paths, closest, order, stats, .. } =
                    kernel.solve(grid, plan, scratch).unwrap();
                let cost = |paths: &[Path]| paths.first().map(|path| path.cost);
                assert_eq!((cost(&paths), &closest), (cost(&expected.paths), &expected.closest), "{context}");

                let order = order.unwrap();
                let distinct = order.iter().collect::<BTreeSet<_>>().len();
                assert_eq!(
                    (order[0], order.len(), distinct),
                    (plan.start, stats.expanded as usize, order.len())
                );
                assert!((1..=grid.open_count()).contains(&(stats.max_frontier as usize)), "{context}");
                for Path { cells, .. } in paths {
                    assert_eq!(
                        [cells[0], cells[cells.len() - 1], order[distinct - 1]],
                        [plan.start, goal, goal]
                    );
                    let is_legal = |pair: &[Cell]| {
                        grid.moves(pair[0], plan.diagonal).any(|way| pair[0].neighbor(way) == pair[1])
                    };
                    assert!(cells.windows(2).all(is_legal), "{context}");
                }
            }
        }
    }
}

#[test]
fn steps_give_the_very_solution_of_the_plain_loop() {
    let (scratch, mut compared) = (&mut Scratch::default(), 0);
    for (seed, mut dice) in seeds(600) {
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
            if let Some(kernel) = Kernel::choose(grid, plan, false) {
                assert_eq!(kernel.solve(grid, plan, scratch).unwrap(), plainly(grid, plan), "seed {seed}");
                compared += 1;
            }
        }
    }
    assert!(compared > 2000);
}

#[test]
fn queues_that_outgrow_their_room_lose_no_cell() {
    for (seed, mut dice) in seeds(24) {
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
        let solve = |kernel: Kernel| kernel.solve(grid, plan, &mut Scratch::default()).unwrap();
        assert!(solve(Kernel::Astar) == expected, "seed {seed}");
        if plan.diagonal == Diagonal::Never {
            assert_eq!(
                solve(Kernel::TwoStackAstar(goals[0])).stats.expanded,
                expected.stats.expanded,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn edits_keep_the_census_of_blocks() {
    for (seed, mut dice) in seeds(100) {
        let mut grid = dice.grid();
        for _ in 0..3 {
            let open_in_block = |cell: Cell| {
                let others = [Direction::E, Direction::S, Direction::SE].map(|way| cell.neighbor(way));
                others.into_iter().chain([cell]).filter(|&cell| grid.is_open(cell)).count()
            };
            let with_open = |count| grid.cells().filter(|&cell| open_in_block(cell) == count).count() as u32;
            assert_eq!(
                (grid.blocks().corners, grid.blocks().squares),
                (with_open(3), with_open(4)),
                "seed {seed}"
            );
            dice.edit_and_ask(&mut grid, 9);
        }
    }
}
