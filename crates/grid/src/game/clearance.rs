use super::movement::places_covering;
use crate::{Cell, Grid, Result, memory};

/// A grid as a larger unit sees it: a cell is open if the unit fits with its top left corner there.
pub(super) struct Clearance {
    pub size: u32,
    pub grid: Grid,
}

impl Clearance {
    /// Following an edit takes up to size⁴ steps, so a larger unit's grid is built again instead.
    pub const LARGEST_EDITABLE: u32 = 8;

    pub fn new(base: &Grid, size: u32) -> Result<Self> {
        let (rows, cols) = (base.rows(), base.cols());
        // For each column: how many rows in succession, up to the last one scanned, have room for the unit's width.
        let (mut heights, mut scanned) = (memory::filled(cols as usize, 0u32)?, 0);
        let mut grid = Grid::from_fn(rows as usize, cols as usize, |place| {
            if size > rows - place.row {
                return true;
            }
            while scanned < place.row + size {
                let mut width = 0;
                for (col, height) in heights.iter_mut().enumerate().rev() {
                    width = if base.is_open(Cell::new(scanned, col as u32)) { width + 1 } else { 0 };
                    *height = if width >= size { *height + 1 } else { 0 };
                }
                scanned += 1;
            }
            heights[place.col as usize] < size
        })?;
        base.cells().zip(base.costs()).try_for_each(|(cell, &cost)| grid.set_cost(cell, cost))?;
        Ok(Self { size, grid })
    }

    /// Catches up with a wall that was built or removed at `cell` of `base`.
    pub fn follow_edit(&mut self, base: &Grid, cell: Cell) -> Result<()> {
        let size = self.size;
        places_covering(size, cell).try_for_each(|place| {
            let is_row_open =
                |row| (place.col..place.col + size).all(|col| base.is_open(Cell::new(row, col)));
            self.grid.set_wall(place, !(place.row..place.row + size).all(is_row_open))
        })
    }
}
