//! Random grids and questions.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, proptest};
use proptest::test_runner::{Config, RngSeed};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::{Cell, Diagonal, Direction, Generator, Goals, Grid, Maze, MoveCost, Query};

/// Proptest lowers the first throws of a failing case, which pick its size and its kind.
pub struct Dice {
    first: std::vec::IntoIter<u32>,
    rest: Pcg32,
}

impl Dice {
    pub fn below(&mut self, limit: u32) -> u32 {
        let throw = self.first.next().unwrap_or_else(|| self.rest.next_u32());
        ((u64::from(throw) * u64::from(limit)) >> u32::BITS) as u32
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    pub fn cell(&mut self, grid: &Grid) -> Cell {
        Cell::new(self.below(grid.rows()), self.below(grid.cols()))
    }

    /// One side is near a whole number of scans or of words.
    pub fn grid(&mut self) -> Grid {
        let long = self.pick(&[7, 20, 54, 55, 56, 57, 58, 63, 64, 65, 110, 111, 112, 128, 170, 256]);
        let short = self.pick(&[1, 2, 3, 5, 8, 13, 21, 57]);
        let (rows, cols) = self.pick(&[(long, short), (short, long)]);
        let per_mille = self.pick(&[0, 3, 10, 30, 100, 200, 300, 450]);
        let scattered = Grid::from_fn(rows, cols, |_| self.below(1000) < per_mille).unwrap();
        let (kind, loops) = (self.pick(Generator::ALL), self.pick(&[0.0, 0.1, 0.8]));
        match Maze::generate(kind, rows, cols, self.rest.next_u64(), loops) {
            Ok(maze) if self.below(4) == 0 && !maze.grid.has_costs() => maze.grid,
            _ => scattered,
        }
    }

    /// Rectangles of wall over open ground, and gaps in them.
    pub fn rooms(&mut self) -> Grid {
        let mut grid = Grid::new(self.pick(&[9, 40, 70]), self.pick(&[20, 56, 57, 130])).unwrap();
        for _ in 0..self.pick(&[2, 8, 30]) {
            let wall = self.below(4) > 0;
            self.patch(&grid).into_iter().for_each(|cell| grid.set_wall(cell, wall).unwrap());
        }
        grid
    }

    pub fn any_grid(&mut self) -> Grid {
        if self.below(3) == 0 { self.rooms() } else { self.grid() }
    }

    /// A rectangle or a diamond.
    pub fn patch(&mut self, grid: &Grid) -> Vec<Cell> {
        let (middle, is_diamond) = (self.cell(grid), self.below(4) == 0);
        let (height, width) = (self.pick(&[0, 0, 1, 3, 8, 30]), self.pick(&[0, 0, 1, 3, 8, 70]));
        let is_inside = |cell: &Cell| {
            let (rows, cols) = (cell.row.abs_diff(middle.row), cell.col.abs_diff(middle.col));
            if is_diamond { rows + cols <= height } else { rows <= height && cols <= width }
        };
        grid.cells().filter(is_inside).collect()
    }

    pub fn paint(&mut self, grid: &mut Grid, palette: &[u16], patches: u32) {
        for _ in 0..patches {
            let cost = self.pick(palette);
            self.patch(grid).into_iter().for_each(|cell| grid.set_cost(cell, cost).unwrap());
        }
    }

    /// Any grid, with one cost throughout or patches of several.
    pub fn terrain(&mut self) -> (Grid, [u16; 3]) {
        let (mut grid, palette) =
            (self.any_grid(), self.pick(&[[1, 1, 1], [1, 2, 2], [3, 1, 8], [10, 20, 11], [1, 300, 2]]));
        grid.cells().for_each(|cell| grid.set_cost(cell, palette[0]).unwrap());
        let patches = self.pick(&[0, 1, 5, 40]);
        self.paint(&mut grid, &palette, patches);
        (grid, palette)
    }

    /// Draws or erases a line of walls, and then opens the ends of a query.
    pub fn edit_and_ask(&mut self, grid: &mut Grid, goal_count: u32) -> Query {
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

/// Runs `check` on this many cases, and shrinks one that fails. `SOAK=50` runs fifty times as many.
pub fn for_cases(cases: u32, check: impl Fn(Dice)) {
    let cases = cases * std::env::var("SOAK").map_or(1, |times| times.parse().unwrap());
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    proptest!(config, |(first in vec(any::<u32>(), 64), seed in any::<u64>().no_shrink())| {
        check(Dice { first: first.into_iter(), rest: Pcg32::new(seed, 0) })
    });
}
