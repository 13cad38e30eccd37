//! One maze to solve, and the rules that it is solved under.

use mazewalk_formats::scene::{Key, Scene};
use mazewalk_grid::{Algorithm, Cell, Diagonal, Grid, Maze, MoveCost, Path, Query, Result, Solver};
use serde::Serialize;

pub(super) const WALL: u16 = 0;
pub(super) const FLOOR: u16 = 1;

/// The rules that the program was written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Task {
    /// Cells have costs. Otherwise they are only open or walls.
    pub costs: bool,
    pub diagonal: Diagonal,
    pub move_cost: MoveCost,
}

impl Task {
    pub(super) fn query(self) -> Query {
        Query { diagonal: self.diagonal, move_cost: self.move_cost, ..Query::default() }
    }

    /// Some costs are irrational, so a program can only come close to them.
    pub(super) fn has_root_two(self) -> bool {
        self.diagonal != Diagonal::Never && self.move_cost == MoveCost::Sqrt2
    }

    /// A route with the fewest steps may not be a cheapest.
    pub(super) fn has_unequal_moves(self) -> bool {
        self.costs || self.diagonal != Diagonal::Never && self.move_cost != MoveCost::Uniform
    }
}

/// A small maze whose start and goal are open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The cost of entering each cell, by rows. A wall is 0.
    pub(super) costs: Vec<Vec<u16>>,
    pub(super) start: Cell,
    pub(super) goal: Cell,
}

/// A puzzle as the program's three arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TestQuestion"))]
pub struct Question {
    pub grid: Vec<Vec<u16>>,
    pub start: (u32, u32),
    pub goal: (u32, u32),
}

impl Puzzle {
    pub(super) fn rows(&self) -> u32 {
        self.costs.len() as u32
    }

    pub(super) fn cols(&self) -> u32 {
        self.costs[0].len() as u32
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols();
        (0..self.rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    pub(super) fn cost(&self, cell: Cell) -> u16 {
        self.costs[cell.row as usize][cell.col as usize]
    }

    pub(super) fn set_cost(&mut self, cell: Cell, cost: u16) {
        self.costs[cell.row as usize][cell.col as usize] = cost;
    }

    /// The same puzzle with each cell's cost replaced.
    pub(super) fn mapped(&self, cost_of: impl Fn(Cell, u16) -> u16) -> Self {
        let mut puzzle = self.clone();
        self.cells().for_each(|cell| puzzle.set_cost(cell, cost_of(cell, self.cost(cell))));
        puzzle
    }

    pub(super) fn has_open_ends(&self) -> bool {
        let is_inside = |cell: Cell| cell.row < self.rows() && cell.col < self.cols();
        [self.start, self.goal].into_iter().all(|end| is_inside(end) && self.cost(end) != WALL)
    }

    pub(super) fn transposed(&self) -> Self {
        let column = |col| self.costs.iter().map(|row| row[col]).collect();
        let [start, goal] = [self.start, self.goal].map(|cell| Cell::new(cell.col, cell.row));
        Self { costs: (0..self.cols() as usize).map(column).collect(), start, goal }
    }

    pub(super) fn upside_down(&self) -> Self {
        let [start, goal] =
            [self.start, self.goal].map(|cell| Cell { row: self.rows() - 1 - cell.row, ..cell });
        Self { costs: self.costs.iter().rev().cloned().collect(), start, goal }
    }

    pub(super) fn maze(&self) -> Result<Maze> {
        let mut grid = Grid::from_fn(self.costs.len(), self.costs[0].len(), |cell| self.cost(cell) == WALL)?;
        grid.take_costs(&self.costs.concat())?;
        Ok(Maze { grid, start: Some(self.start), goals: vec![self.goal] })
    }

    /// The route that `query` finds, if there is one.
    pub(super) fn solve(&self, query: &Query) -> Result<Option<Path>> {
        Ok(Solver::default().solve(&self.maze()?, query)?.paths.pop())
    }

    pub fn question(&self, task: Task) -> Question {
        let shown = if task.costs { self.clone() } else { self.mapped(|_, cost| u16::from(cost == WALL)) };
        let [start, goal] = [self.start, self.goal].map(|cell| (cell.row, cell.col));
        Question { grid: shown.costs, start, goal }
    }

    /// A scene that searches it correctly.
    pub(super) fn scene(&self, task: Task) -> Result<String> {
        let mut scene = Scene::from(self.maze()?);
        let algorithm = if task.has_unequal_moves() { Algorithm::Dijkstra } else { Algorithm::Bfs };
        scene.set(Key::Algorithm, algorithm.name())?;
        if task.diagonal != Diagonal::default() {
            scene.set(Key::Diagonal, task.diagonal.name())?;
        }
        if task.move_cost != MoveCost::default() {
            scene.set(Key::MoveCost, task.move_cost.name())?;
        }
        Ok(scene.to_string())
    }
}
