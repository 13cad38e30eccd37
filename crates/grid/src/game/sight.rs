use crate::{Cell, Grid};

/// Whether the line between the centres of two cells touches no wall, not even at a corner.
pub fn line_of_sight(grid: &Grid, from: Cell, to: Cell) -> bool {
    let (down, right) = (to.row as i32 - from.row as i32, to.col as i32 - from.col as i32);
    let (rows, cols) = (down.abs(), right.abs());
    // Positive if the line leaves this cell by its side, negative if by its top or bottom, and 0 if by a corner.
    let (mut cell, mut lead) = (from, cols - rows);
    while grid.is_open(cell) {
        if cell == to {
            return true;
        }
        let row = cell.row.wrapping_add_signed(down.signum());
        let col = cell.col.wrapping_add_signed(right.signum());
        (cell, lead) = match lead {
            1.. => (Cell { col, ..cell }, lead - 2 * rows),
            ..0 => (Cell { row, ..cell }, lead + 2 * cols),
            0 if grid.is_open(Cell { row, ..cell }) && grid.is_open(Cell { col, ..cell }) => {
                (Cell { row, col }, 2 * (cols - rows))
            }
            0 => return false,
        };
    }
    false
}
