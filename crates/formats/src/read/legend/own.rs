//! The legend of maze text in our own form, which is read without one.

use crate::{Cell, LegendEntry, Maze, Tile};

/// The kinds of cell are these, and then each cost.
const START: usize = 0;
const GOAL: usize = 1;
const WALL: usize = 2;

struct Tally<'a> {
    maze: &'a Maze,
    /// In reading order.
    goals_ahead: &'a [Cell],
    /// By kind.
    counts: Vec<u32>,
    /// In order of first appearance.
    kinds: Vec<usize>,
}

pub fn own_legend(maze: &Maze) -> Vec<LegendEntry> {
    let dearest = maze.grid.costs().iter().copied().max().unwrap_or(1);
    let counts = vec![0; WALL + 1 + usize::from(dearest)];
    let mut tally = Tally { maze, goals_ahead: &maze.goals, counts, kinds: Vec::new() };
    (0..maze.grid.rows()).for_each(|row| tally.add_row(row));
    let entry = |&kind: &usize| {
        let (tile, symbol) = match kind {
            START => (Tile::Start, "S".into()),
            GOAL => (Tile::Goal, "G".into()),
            WALL => (Tile::Wall, "#".into()),
            _ => match (kind - WALL) as u16 {
                1 => (Tile::Cost(1), ".".into()),
                cost => (Tile::Cost(cost), cost.to_string()),
            },
        };
        LegendEntry { symbol, count: tally.counts[kind], tile: Some(tile) }
    };
    tally.kinds.iter().map(entry).collect()
}

impl Tally<'_> {
    #[inline(never)]
    fn add_row(&mut self, row: u32) {
        let Maze { grid, start, .. } = self.maze;
        for cell in (0..grid.cols()).map(|col| Cell::new(row, col)) {
            let kind = if Some(cell) == *start {
                START
            } else if self.goals_ahead.first() == Some(&cell) {
                self.goals_ahead = &self.goals_ahead[1..];
                GOAL
            } else {
                WALL + usize::from(grid.is_open(cell)) * usize::from(grid.cost(cell))
            };
            if self.counts[kind] == 0 {
                self.kinds.push(kind);
            }
            self.counts[kind] += 1;
        }
    }
}
