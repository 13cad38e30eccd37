use std::ops::Range;

use crate::{Cell, CellRole, Diagonal, Grid, MoveCost, Result, memory};

/// Which moves there are, and their prices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub diagonal: Diagonal,
    pub move_cost: MoveCost,
}

/// What decides where a unit can stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit {
    /// It covers `size` × `size` cells, and is named and charged by the top left one. At least 1.
    pub size: u32,
    /// These are walls, unless the unit covers them at its start.
    pub avoid: Vec<Cell>,
}

/// How one query moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Movement {
    pub moves: Moves,
    pub unit: Unit,
}

impl Default for Unit {
    fn default() -> Self {
        Self { size: 1, avoid: Vec::new() }
    }
}

impl Unit {
    /// Whether it can stand on every open cell.
    pub fn is_plain(&self) -> bool {
        self.size == 1 && self.avoid.is_empty()
    }

    pub(super) fn check_avoid(&self, grid: &Grid) -> Result<()> {
        self.avoid.iter().try_for_each(|&cell| grid.check_inside(cell, CellRole::Cell))
    }

    /// Walls off the places where it would touch a cell to avoid, runs `ask`, and opens them again. That takes no
    /// time for the rest of the grid, and lets every kernel run as it is.
    pub(super) fn avoiding<T>(
        &self,
        grid: &mut Grid,
        start: Option<Cell>,
        ask: impl FnOnce(&Grid) -> Result<T>,
    ) -> Result<T> {
        let mut closed = Vec::new();
        let answer = self.close_places(grid, start, &mut closed).and_then(|()| ask(grid));
        closed.into_iter().try_for_each(|place| grid.set_wall(place, false))?;
        answer
    }

    fn close_places(&self, grid: &mut Grid, start: Option<Cell>, closed: &mut Vec<Cell>) -> Result<()> {
        for &cell in &self.avoid {
            if start.is_some_and(|start| covers(self.size, start, cell)) {
                continue;
            }
            for place in places_covering(self.size, cell) {
                if grid.is_open(place) {
                    memory::push(closed, place)?;
                    grid.set_wall(place, true)?;
                }
            }
        }
        Ok(())
    }
}

fn covers(size: u32, place: Cell, cell: Cell) -> bool {
    up_to(size, cell.row).contains(&place.row) && up_to(size, cell.col).contains(&place.col)
}

/// Every place at which a unit of this size covers `cell`.
pub(super) fn places_covering(size: u32, cell: Cell) -> impl Iterator<Item = Cell> {
    up_to(size, cell.row).flat_map(move |row| up_to(size, cell.col).map(move |col| Cell::new(row, col)))
}

/// The `count` rows or columns that end with `last`, or as many as there are.
fn up_to(count: u32, last: u32) -> Range<u32> {
    (last + 1).saturating_sub(count)..last + 1
}
