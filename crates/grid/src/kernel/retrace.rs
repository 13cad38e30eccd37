use super::packing::Packing;
use super::stamped_array::Epoch;
use crate::{Cell, Direction, Grid, Result, memory};

/// Every cell from `start` to `end`, given links whose lowest three bits are the move into each cell.
pub(super) fn retrace(grid: &Grid, links: &Epoch<u32>, start: Cell, end: Cell) -> Result<Vec<Cell>> {
    let mut cells =
        memory::with_capacity((start.row.abs_diff(end.row) + start.col.abs_diff(end.col)) as usize + 1)?;
    let (mut cell, packing) = (end, Packing::new(grid));
    while cell != start {
        memory::push(&mut cells, cell)?;
        cell = cell.neighbor(Direction::from_index(links.get(packing.index(cell)) as u8).opposite());
    }
    memory::push(&mut cells, start)?;
    cells.reverse();
    Ok(cells)
}
