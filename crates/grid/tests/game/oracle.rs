//! What the answers are, worked out as plainly as can be from rows of costs.

use std::f64::consts::SQRT_2;

use mazewalk_grid::game::{Level, Movement, Moves, Unit};
use mazewalk_grid::{Cell, Diagonal, Grid, Maze, MoveCost};
use proptest::prelude::*;

/// Each cell's cost, or 0 for a wall.
#[derive(Clone, Debug)]
pub struct Map(pub Vec<Vec<u16>>);

impl Map {
    pub fn cost(&self, cell: Cell) -> u16 {
        self.0.get(cell.row as usize).and_then(|row| row.get(cell.col as usize)).copied().unwrap_or(0)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.cost(cell) > 0
    }

    pub fn set(&mut self, cell: Cell, cost: u16) {
        self.0[cell.row as usize][cell.col as usize] = cost;
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols) = (self.0.len() as u32, self.0[0].len() as u32);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.0[0].len() + cell.col as usize
    }

    pub fn level(&self) -> Level {
        let mut grid = Grid::from_fn(self.0.len(), self.0[0].len(), |cell| !self.is_open(cell)).unwrap();
        self.cells().for_each(|cell| grid.set_cost(cell, self.cost(cell).max(1)).unwrap());
        Maze::from(grid).into()
    }

    /// With a wall wherever `unit` cannot stand.
    pub fn seen_by(&self, unit: &Unit, start: Option<Cell>) -> Self {
        let under = |place: Cell| {
            let size = unit.size;
            (0..size * size).map(move |at| Cell::new(place.row + at / size, place.col + at % size))
        };
        let is_exempt = |cell| start.is_some_and(|start| under(start).any(|own| own == cell));
        let is_free = |cell| self.is_open(cell) && (!unit.avoid.contains(&cell) || is_exempt(cell));
        let mut seen = self.clone();
        self.cells().filter(|&place| !under(place).all(is_free)).for_each(|place| seen.set(place, 0));
        seen
    }

    /// What one move costs, if it is legal.
    pub fn step(&self, from: Cell, to: Cell, moves: Moves) -> Option<f64> {
        let walls_beside = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)]
            .iter()
            .filter(|&&cell| !self.is_open(cell))
            .count();
        let may_cut = match moves.diagonal {
            Diagonal::Never => false,
            Diagonal::NoCornerCutting => walls_beside == 0,
            Diagonal::OneCorner => walls_beside <= 1,
            Diagonal::Always => true,
        };
        let (straight, diagonal) = match moves.move_cost {
            MoveCost::Sqrt2 => (1.0, SQRT_2),
            MoveCost::Uniform => (1.0, 1.0),
            MoveCost::TenFourteen => (10.0, 14.0),
        };
        let price = match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
            (0, 1) | (1, 0) => straight,
            (1, 1) if may_cut => diagonal,
            _ => return None,
        };
        (self.is_open(from) && self.is_open(to)).then(|| price * f64::from(self.cost(to)))
    }

    pub fn costs_from(&self, start: Cell, moves: Moves) -> Vec<f64> {
        self.relax(&[start], |known, next| self.step(known, next, moves))
    }

    pub fn costs_to(&self, goals: &[Cell], moves: Moves) -> Vec<f64> {
        self.relax(goals, |known, next| self.step(next, known, moves))
    }

    /// Bellman and Ford: a cell is looked at again whenever it improves.
    fn relax(&self, sources: &[Cell], step: impl Fn(Cell, Cell) -> Option<f64>) -> Vec<f64> {
        let mut costs = vec![f64::INFINITY; self.cells().count()];
        sources.iter().for_each(|&source| costs[self.index(source)] = 0.0);
        let mut improved = std::collections::VecDeque::from(sources.to_vec());
        while let Some(cell) = improved.pop_front() {
            for at in 0..9 {
                let next =
                    Cell::new((cell.row + at / 3).wrapping_sub(1), (cell.col + at % 3).wrapping_sub(1));
                let Some(cost) = step(cell, next).map(|step| costs[self.index(cell)] + step) else {
                    continue;
                };
                if cost < costs[self.index(next)] {
                    costs[self.index(next)] = cost;
                    improved.push_back(next);
                }
            }
        }
        costs
    }

    /// A segment misses a square within its bounds only if all four corners lie strictly to one side of it.
    pub fn sees(&self, from: Cell, to: Cell) -> bool {
        let is_between = |at: u32, one: u32, other: u32| (one.min(other)..=one.max(other)).contains(&at);
        let gap = |one: u32, other: u32| i64::from(one) - i64::from(other);
        let touches = |wall: Cell| {
            let sides = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(down, right)| {
                (2 * gap(wall.row, from.row) + down) * gap(to.col, from.col)
                    - (2 * gap(wall.col, from.col) + right) * gap(to.row, from.row)
            });
            is_between(wall.row, from.row, to.row)
                && is_between(wall.col, from.col, to.col)
                && !(sides.iter().all(|&side| side > 0) || sides.iter().all(|&side| side < 0))
        };
        !self.cells().any(|cell| !self.is_open(cell) && touches(cell))
    }
}

/// Equal but for the order of summing.
pub fn is_near(one: f64, other: f64) -> bool {
    one == other || (one - other).abs() < 1e-12 * one.min(other)
}

#[derive(Clone, Debug)]
pub struct Case {
    pub map: Map,
    pub movement: Movement,
    pub from: Cell,
    pub to: Cell,
}

pub const EQUAL_COSTS: &[&[u16]] = &[&[1], &[7]];
pub const ANY_COSTS: &[&[u16]] = &[&[1], &[1], &[7], &[1, 1, 2, 3], &[1, 300, 65535]];

/// Some maps are longer than a word of bits. The unit fits at `from`.
pub fn cases(palettes: &'static [&'static [u16]]) -> impl Strategy<Value = Case> {
    use prop::collection::vec;
    use prop::sample::select;
    let shape =
        prop_oneof![8 => (1..16u32, 1..16u32), 1 => (1..6u32, 50..130u32), 1 => (50..130u32, 1..6u32)];
    let parts = (shape, select(palettes), select(&[0, 1, 8, 20, 40][..]));
    parts.prop_flat_map(|((rows, cols), palette, percent)| {
        let cost =
            (0..100, select(palette)).prop_map(move |(roll, cost)| if roll < percent { 0 } else { cost });
        let cell = move || (0..rows, 0..cols).prop_map(Cell::from);
        let moves = (select(Diagonal::ALL), select(MoveCost::ALL));
        let unit = (select(&[1, 1, 1, 2, 2, 3][..]), prop_oneof![vec(cell(), 0), vec(cell(), 0..12)]);
        (vec(vec(cost, cols as usize), rows as usize), moves, unit, cell(), cell()).prop_map(
            move |(costs, (diagonal, move_cost), (size, avoid), from, to)| {
                let (mut map, size) = (Map(costs), size.min(rows).min(cols));
                let from = Cell::new(from.row.min(rows - size), from.col.min(cols - size));
                (0..size * size).for_each(|at| {
                    map.set(Cell::new(from.row + at / size, from.col + at % size), palette[0])
                });
                let movement = Movement { moves: Moves { diagonal, move_cost }, unit: Unit { size, avoid } };
                Case { map, movement, from, to }
            },
        )
    })
}
