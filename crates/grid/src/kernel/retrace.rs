use super::packing::Packing;
use super::stamped_array::Epoch;
use crate::{Cell, Direction, Grid, Result, memory};

/// Every cell from `end` back to one of `sources`, which ascend, given links whose lowest three bits are the move into each cell.
pub(super) fn retrace(grid: &Grid, links: &Epoch<u32>, sources: &[Cell], end: Cell) -> Result<Vec<Cell>> {
    let start = sources[0];
    let mut cells =
        memory::with_capacity((start.row.abs_diff(end.row) + start.col.abs_diff(end.col)) as usize + 1)?;
    let (mut cell, packing) = (end, Packing::new(grid));
    while sources.binary_search(&cell).is_err() {
        memory::push(&mut cells, cell)?;
        cell = cell.neighbor(Direction::from_index(links.get(packing.index(cell)) as u8).opposite());
    }
    memory::push(&mut cells, cell)?;
    Ok(cells)
}

/// Every cell of a route, given its ends and turns.
pub(super) fn fill_in(waypoints: &[Cell]) -> Result<Vec<Cell>> {
    let mut cells = vec![waypoints[0]];
    for leg in waypoints.windows(2) {
        let Some((heading, moves)) = leg[0].line_to(leg[1]) else { continue };
        memory::reserve(&mut cells, moves as usize)?;
        cells.extend((1..moves + 1).map(|made| leg[0].moved(heading, made)));
    }
    Ok(cells)
}
