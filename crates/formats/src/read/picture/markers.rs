//! The green start and red goals of a picture.

use super::lattice::Lattice;
use super::shades::{Area, GREEN, OTHER_INK, RED, Shades};
use crate::{Cell, Direction, Reading, Result, memory};

/// More red cells than this, side by side, are a route that someone drew.
const MAX_GOAL_CELLS: usize = 4;

pub(super) fn mark(
    shades: &Shades,
    lattice: &Lattice,
    Reading { maze, notes, .. }: &mut Reading,
) -> Result<()> {
    let (green, greenest) = cells_with(GREEN, shades, lattice)?;
    let is_beside =
        |one: Cell, other: Cell| one.row.abs_diff(other.row).max(one.col.abs_diff(other.col)) <= 1;
    if green.iter().all(|&cell| is_beside(cell, greenest)) {
        maze.start = green.first().map(|_| greenest);
    } else {
        notes.push("Green marks several cells, so they are floor and none is the start.".into());
    }
    let (red, _) = cells_with(RED, shades, lattice)?;
    let leads_on = |cell: &&Cell| {
        let onward = [Direction::E, Direction::S].map(|direction| cell.neighbor(direction));
        onward
            .iter()
            .flat_map(|&next| [next, Cell::new(2 * next.row - cell.row, 2 * next.col - cell.col)])
            .any(|next| red.binary_search(&next).is_ok())
    };
    if red.len() > MAX_GOAL_CELLS && 2 * red.iter().filter(leads_on).count() > red.len() {
        notes.push("Read the red line as a drawn route, which is floor and no goal.".into());
    } else {
        maze.goals = red;
    }
    let cell_size = shades.values.len() / lattice.grid.cell_count();
    if shades.count(&shades.whole(), OTHER_INK, OTHER_INK) > cell_size / 4 {
        notes.push("Read colours other than the walls', green and red as floor.".into());
    }
    Ok(())
}

/// The open cells that hold much of an ink, in reading order, and the one that holds most. Cells on the border
/// also take what lies beyond them, as an arrow at an entrance does.
fn cells_with(ink: u8, shades: &Shades, Lattice { xs, ys, grid, .. }: &Lattice) -> Result<(Vec<Cell>, Cell)> {
    let (mut cells, mut fullest) = (Vec::new(), (0, Cell::default()));
    let Some(inked) = shades.bounds(ink, ink) else { return Ok((cells, fullest.1)) };
    let span = |cuts: &[usize], index: u32, within: &std::ops::Range<usize>| {
        let index = index as usize;
        let from = if index == 0 { 0 } else { cuts[index] };
        let to = if index + 2 == cuts.len() { usize::MAX } else { cuts[index + 1] };
        from.clamp(within.start, within.end)..to.clamp(within.start, within.end)
    };
    let amount = |cell: Cell| {
        let area = Area { x: span(xs, cell.col, &inked.x), y: span(ys, cell.row, &inked.y) };
        if area.len() > 0 && grid.is_open(cell) { shades.count(&area, ink, ink) } else { 0 }
    };
    for cell in grid.cells() {
        fullest = Some((amount(cell), cell)).filter(|found| found.0 > fullest.0).unwrap_or(fullest);
    }
    // A few pixels in a large cell are a speck.
    let least =
        (fullest.0 / 2).max((xs[xs.len() - 1] - xs[0]) * (ys[ys.len() - 1] - ys[0]) / grid.cell_count() / 50);
    for cell in grid.cells().filter(|&cell| amount(cell) > least) {
        memory::push(&mut cells, cell)?;
    }
    Ok((cells, fullest.1))
}
