//! Random grids and queries.

use std::cell::RefCell;
use std::fmt::Debug;

use mazewalk_core::{
    Algorithm, Cell, Diagonal, Direction, Goals, Heuristic, Mode, MoveCost, Query, TieBreak,
};
use proptest::prelude::{ProptestConfig, Strategy, any, prop, proptest};
use proptest::test_runner::RngSeed;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::world::World;

/// Enough for a query and a small grid.
const SHRINKING_THROWS: usize = 128;

/// Checks `count` cases, and shrinks one that fails.
pub fn for_cases<T: Debug>(count: u32, make: impl Fn(&mut Dice) -> T, check: impl FnMut(&T)) {
    let soak = std::env::var("SOAK").map_or(1, |times| times.parse().expect("SOAK is a whole number"));
    let config = ProptestConfig {
        cases: count * soak,
        rng_seed: RngSeed::Fixed(count.into()),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let cases = (prop::collection::vec(any::<u32>(), SHRINKING_THROWS), any::<u64>().no_shrink())
        .prop_map(|(first, seed)| make(&mut Dice { first: first.into_iter(), rest: Pcg32::new(seed, 0) }));
    let check = RefCell::new(check);
    proptest!(config, |(case in cases)| check.borrow_mut()(&case));
}

/// Proptest lowers the first throws of a failing case, so a low throw must give the simpler choice.
pub struct Dice {
    first: std::vec::IntoIter<u32>,
    rest: Pcg32,
}

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        let throw = self.first.next().unwrap_or_else(|| self.rest.next_u32());
        (throw as usize * limit) >> u32::BITS
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) + chance >= 100
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn shape_within(&mut self, side: usize) -> (usize, usize) {
        (1 + self.below(side), 1 + self.below(side))
    }

    /// Mostly small; otherwise about as long as one or two machine words, either way round.
    pub fn shape(&mut self) -> (usize, usize) {
        let long = self.pick(&[55, 56, 57, 62, 63, 64, 65, 66, 112, 127, 128, 129]);
        let short = self.pick(&[1, 1, 2, 3, 4, 5, 9]);
        match self.below(100) {
            0..60 => self.shape_within(9),
            60..77 => self.shape_within(24),
            77..88 => (short, long),
            88..99 => (long, short),
            _ => (self.pick(&[31, 63, 64, 65]), long),
        }
    }

    pub fn cell(&mut self, (rows, cols): (usize, usize)) -> Cell {
        Cell::new(self.below(rows) as u32, self.below(cols) as u32)
    }

    /// A grid and a query that it supports, in any mode.
    pub fn any_world(&mut self) -> World {
        let (mode, shape) = (self.pick(&[Mode::ALL, &[Mode::Shortest; 3]].concat()), self.shape());
        let mut world = self.world(mode, shape);
        world.query.max_paths = self.pick(&[1, 2, 7]);
        world
    }

    /// A grid and a query that it supports, except that all-shortest may get settings that can lose.
    pub fn world(&mut self, mode: Mode, shape: (usize, usize)) -> World {
        let mut query = self.query(mode);
        let palettes: [&[u16]; 7] =
            [&[1], &[1, 2], &[1, 1, 1, 9], &[2, 3, 5, 7], &[3], &[1, 65535], &[65535, 65534, 46341, 46340]];
        let is_plain = query.algorithm == Algorithm::Jps || self.percent(50);
        let palette = if is_plain { &[1] } else { self.pick(&palettes) };
        let walls = self.pick(&[0, 2, 10, 20, 30, 40, 55]);
        let mut cost = |_| if self.percent(walls) { 0 } else { self.pick(palette) };
        let mut costs: Vec<Vec<_>> = (0..shape.0).map(|_| (0..shape.1).map(&mut cost).collect()).collect();

        let goal_count = self.pick(&[0, 1, 1, 1, 1, 2, 3, 9]);
        let ends: Vec<_> = (0..=goal_count).map(|_| self.cell(shape)).collect();
        for end in &ends {
            costs[end.row as usize][end.col as usize] = self.pick(palette);
        }
        query.start = Some(ends[0]);
        query.goals = if goal_count == 0 { Goals::Border } else { Goals::Cells(ends[1..].to_vec()) };
        World { costs, query }
    }

    fn query(&mut self, mode: Mode) -> Query {
        use Algorithm::{Astar, Auto, Bfs, Dfs, Dijkstra, Jps};
        let algorithm = match mode {
            Mode::Shortest => self.pick(&[&Algorithm::ALL[..8], &[Auto, Astar, Jps]].concat()),
            Mode::AllExits => self.pick(&[Auto, Bfs, Dfs, Dijkstra]),
            Mode::AllShortest => self.pick(&[Auto, Bfs, Dijkstra, Astar]),
            Mode::AllPaths => self.pick(&[Auto, Dfs]),
        };
        let has_two_ends = mode == Mode::Shortest && matches!(algorithm, Auto | Bfs | Dijkstra | Astar);
        let mut unnamed = Direction::ALL.to_vec();
        let named = self.pick(&[0, 0, 1, 4, 8]);
        Query {
            mode,
            algorithm,
            diagonal: self.pick(Diagonal::ALL),
            move_cost: self.pick(MoveCost::ALL),
            heuristic: self.percent(50).then(|| self.pick(Heuristic::ALL)),
            heuristic_weight: if self.percent(70) { 1.0 } else { self.pick(&[0.0, 0.5, 1.5, 2.0, 5.0]) },
            bidirectional: has_two_ends && self.percent(30),
            neighbor_order: (0..named).map(|_| unnamed.remove(self.below(unnamed.len()))).collect(),
            tie_break: self.pick(TieBreak::ALL),
            closest: self.percent(30),
            record_order: self.percent(30),
            ..Query::default()
        }
    }
}
