//! The cost of every cell at once.

mod breadth_first;
mod dijkstra;

use super::Moves;
use crate::{Cell, Diagonal, Direction, Grid, Result, memory};

/// The way to the nearest goal from everywhere. Both arrays are row-major.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Infinite for walls and for cells with no route.
    pub costs: Vec<f64>,
    /// Each cell's first move, as a place in [`Direction::ALL`]. Where there is none, it is past the end.
    pub headings: Vec<u8>,
}

const NO_HEADING: u8 = 8;

/// Which way the moves are made. A move is charged for the cell that it enters, so the two differ.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Travel {
    FromSources,
    ToSources,
}

impl Field {
    /// The goals must be open.
    pub fn new(grid: &Grid, goals: &[Cell], moves: Moves) -> Result<Self> {
        flood(grid, goals, moves, Travel::ToSources)
    }

    /// The first move of a cheapest route from the cell at `index`.
    pub fn heading(&self, index: u32) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.headings[index as usize])).copied()
    }
}

/// The cost from `start`, which is open, to every cell.
pub(crate) fn distances(grid: &Grid, start: Cell, moves: Moves) -> Result<Vec<f64>> {
    Ok(flood(grid, &[start], moves, Travel::FromSources)?.costs)
}

/// Only travel to the sources has headings.
fn flood(grid: &Grid, sources: &[Cell], moves: Moves, travel: Travel) -> Result<Field> {
    let mut field = Field {
        costs: memory::filled(grid.cell_count(), f64::INFINITY)?,
        headings: memory::filled(
            if travel == Travel::ToSources { grid.cell_count() } else { 0 },
            NO_HEADING,
        )?,
    };
    match sources.first() {
        Some(&source)
            if moves.diagonal == Diagonal::Never && grid.has_equal_costs() && !grid.has_partitions() =>
        {
            breadth_first::flood(
                grid,
                sources,
                moves.move_cost.total(grid.cost(source).into(), 0),
                &mut field,
            )?
        }
        _ => dijkstra::flood(grid, sources, moves, travel, &mut field)?,
    }
    Ok(field)
}
