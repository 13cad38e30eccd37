//! The rules of movement and cost, stated afresh. Nothing here asks the crate what is legal or what it costs.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Add;

use mazewalk_core::{Cell, Diagonal, Direction, Goals, Grid, Maze, MoveCost, Path, Query};
use pathfinding::num_traits::Zero;
use pathfinding::prelude::dijkstra_all;

/// A whole number plus a whole multiple of √2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exact(pub i64, pub i64);

impl Exact {
    pub fn value(self) -> f64 {
        self.0 as f64 + self.1 as f64 * 2f64.sqrt()
    }
}

impl Ord for Exact {
    fn cmp(&self, other: &Self) -> Ordering {
        let signed_square = |number: i64| i128::from(number) * i128::from(number.abs());
        signed_square(self.0 - other.0).cmp(&(2 * signed_square(other.1 - self.1)))
    }
}

impl PartialOrd for Exact {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for Exact {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Zero for Exact {
    fn zero() -> Self {
        Self(0, 0)
    }

    fn is_zero(&self) -> bool {
        *self == Self(0, 0)
    }
}

/// A grid and a question about it.
#[derive(Clone)]
pub struct World {
    /// The cost of each cell, or 0 for a wall.
    pub costs: Vec<Vec<u16>>,
    /// Its start is set, and its goals are listed or the border.
    pub query: Query,
}

impl World {
    pub fn maze(&self) -> Maze {
        let mut grid =
            Grid::from_fn(self.costs.len(), self.costs[0].len(), |cell| self.cost(cell) == 0).unwrap();
        self.open_cells().for_each(|cell| grid.set_cost(cell, self.cost(cell)).unwrap());
        grid.into()
    }

    /// 0 outside the grid too.
    pub fn cost(&self, cell: Cell) -> u16 {
        *self.costs.get(cell.row as usize).and_then(|row| row.get(cell.col as usize)).unwrap_or(&0)
    }

    pub fn size(&self) -> (u32, u32) {
        (self.costs.len() as u32, self.costs[0].len() as u32)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols) = self.size();
        (0..rows * cols).map(move |index| Cell::new(index / cols, index % cols))
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.cost(cell) > 0)
    }

    pub fn start(&self) -> Cell {
        self.query.start.unwrap()
    }

    pub fn goals(&self) -> BTreeSet<Cell> {
        if let Goals::Cells(cells) = &self.query.goals {
            return cells.iter().copied().collect();
        }
        let (rows, cols) = self.size();
        let is_edge = |cell: Cell| [0, rows - 1].contains(&cell.row) || [0, cols - 1].contains(&cell.col);
        self.open_cells().filter(|&cell| is_edge(cell) && cell != self.start()).collect()
    }

    /// What a straight and a diagonal move cost.
    pub fn units(&self) -> [Exact; 2] {
        match self.query.move_cost {
            MoveCost::Sqrt2 => [Exact(1, 0), Exact(0, 1)],
            MoveCost::Uniform => [Exact(1, 0), Exact(1, 0)],
            MoveCost::TenFourteen => [Exact(10, 0), Exact(14, 0)],
        }
    }

    /// The cost of one move, if it is legal.
    pub fn price(&self, from: Cell, to: Cell) -> Option<Exact> {
        let beside = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
        let walls = beside.iter().filter(|&&cell| self.cost(cell) == 0).count();
        let unit = match (from.row.abs_diff(to.row), from.col.abs_diff(to.col), self.query.diagonal) {
            (0, 1, _) | (1, 0, _) => self.units()[0],
            (1, 1, Diagonal::NoCornerCutting) if walls == 0 => self.units()[1],
            (1, 1, Diagonal::OneCorner) if walls <= 1 => self.units()[1],
            (1, 1, Diagonal::Always) => self.units()[1],
            _ => return None,
        };
        let times = i64::from(self.cost(to));
        (times > 0).then_some(Exact(unit.0 * times, unit.1 * times))
    }

    /// The legal moves in neighbour order.
    pub fn moves(&self, from: Cell) -> Vec<(Cell, Exact)> {
        use Direction::{E, N, NE, NW, S, SE, SW, W};
        let mut compass = [
            (E, 0, 1),
            (S, 1, 0),
            (W, 0, -1),
            (N, -1, 0),
            (SE, 1, 1),
            (SW, 1, -1),
            (NW, -1, -1),
            (NE, -1, 1),
        ];
        let named = &self.query.neighbor_order;
        compass.sort_by_key(|(name, ..)| named.iter().position(|first| first == name).unwrap_or(8));
        let neighbors = compass.iter().filter_map(|&(_, down, right)| {
            Some(Cell::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?))
        });
        neighbors.filter_map(|to| Some((to, self.price(from, to)?))).collect()
    }

    /// The cheapest cost of each reachable cell, by the `pathfinding` crate.
    pub fn distances(&self) -> BTreeMap<Cell, Exact> {
        let reached = dijkstra_all(&self.start(), |&cell| self.moves(cell));
        let others = reached.into_iter().map(|(cell, (_, cost))| (cell, cost));
        others.chain([(self.start(), Exact::zero())]).collect()
    }

    pub fn total(&self, cells: &[Cell]) -> Exact {
        let price =
            |pair: &[Cell]| self.price(pair[0], pair[1]).unwrap_or_else(|| panic!("illegal: {pair:?}"));
        cells.windows(2).map(price).fold(Exact::zero(), Add::add)
    }

    /// Proves that a path leaves the start, is legal, repeats no cell and costs what it says. Returns its last
    /// cell and its cost.
    pub fn check(&self, path: &Path) -> (Cell, Exact) {
        assert_eq!(path.cells[0], self.start());
        assert_eq!(path.cells.iter().collect::<BTreeSet<_>>().len(), path.cells.len(), "a cell repeats");
        let total = self.total(&path.cells);
        assert_eq!(path.cost, total.value());
        (path.cells[path.steps()], total)
    }
}

impl fmt::Debug for World {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.costs.iter().try_for_each(|row| writeln!(out, "{row:?}"))?;
        write!(out, "{:?}", self.query)
    }
}
