//! Level ground: the open cells whose open neighbours all cost what they do. There a search may prune and jump as
//! if the whole grid had one cost.

use crate::mask::Mask;
use crate::{Cell, Direction, Grid, Result};

pub(crate) fn level_ground(grid: &Grid) -> Result<Mask> {
    let (mut level, costs) = (grid.open_mask().try_clone()?, grid.costs());
    for direction in [Direction::E, Direction::SE, Direction::S, Direction::SW] {
        let (down, right) = direction.offset();
        let others = costs.iter().skip((down * grid.cols() as i32 + right) as usize);
        for (index, _) in (0..).zip(costs.iter().zip(others)).filter(|(_, (one, other))| one != other) {
            let cell = grid.cell(index);
            // A pair that wraps round the edge has a cell outside the grid, which is not open.
            if grid.is_open(cell) && grid.is_open(cell.neighbor(direction)) {
                level.set(cell, false);
                level.set(cell.neighbor(direction), false);
            }
        }
    }
    Ok(level)
}

/// Brings `level` up to date after an edit of one cell.
pub(crate) fn revise_level_ground(level: &mut Mask, grid: &Grid, edited: Cell) {
    level.set(edited, grid.is_open(edited) && is_level(grid, edited));
    for cell in grid.open_neighbors(edited).map(|direction| edited.neighbor(direction)) {
        level.set(cell, is_level(grid, cell));
    }
}

fn is_level(grid: &Grid, cell: Cell) -> bool {
    grid.open_neighbors(cell).all(|direction| grid.cost(cell.neighbor(direction)) == grid.cost(cell))
}
