//! The green start and red goals of a picture.

use super::PictureNote;
use super::lattice::Lattice;
use super::mask::{Joined, Mask, Region, squared_distance};
use super::shades::{Area, GREEN, OTHER_INK, RED, Shades};
use crate::{Cell, Direction, Grid, Result, memory};

/// More red cells than this, side by side, are a route that someone drew.
const MAX_GOAL_CELLS: usize = 4;

/// The start and the goals.
pub(super) fn find(
    shades: &Shades,
    lattice: &Lattice,
    notes: &mut Vec<PictureNote>,
) -> Result<(Option<Cell>, Vec<Cell>)> {
    let mut start = None;
    let (green, greenest) = cells_with(GREEN, shades, lattice)?;
    let is_beside =
        |one: Cell, other: Cell| one.row.abs_diff(other.row).max(one.col.abs_diff(other.col)) <= 1;
    if let [middle] = merge_patches(memory::copied(&green)?, &lattice.grid)?[..] {
        start = Some(middle);
    } else if green.iter().all(|&cell| is_beside(cell, greenest)) {
        start = green.first().map(|_| greenest);
    } else {
        notes.push(PictureNote::ScatteredGreen);
    }
    let mut red = merge_patches(cells_with(RED, shades, lattice)?.0, &lattice.grid)?;
    let leads_on = |cell: &&Cell| {
        let onward = [Direction::E, Direction::S].map(|direction| cell.neighbor(direction));
        onward
            .iter()
            .flat_map(|&next| [next, Cell::new(2 * next.row - cell.row, 2 * next.col - cell.col)])
            .any(|next| red.binary_search(&next).is_ok())
    };
    if red.len() > MAX_GOAL_CELLS && 2 * red.iter().filter(leads_on).count() > red.len() {
        notes.push(PictureNote::RedRoute);
        red.clear();
    }
    let cell_size = shades.values.len() / lattice.grid.cell_count();
    if shades.count(&shades.whole(), OTHER_INK, OTHER_INK) > cell_size / 4 {
        notes.push(PictureNote::OtherColors);
    }
    Ok((start, red))
}

/// Leaves only the middle cell of each solid patch. Cells are in reading order.
fn merge_patches(mut cells: Vec<Cell>, grid: &Grid) -> Result<Vec<Cell>> {
    if cells.len() <= MAX_GOAL_CELLS {
        return Ok(cells);
    }
    let mut mask = Mask::from_fn(grid.cols() as usize, grid.rows() as usize, |_| false)?;
    cells.iter().for_each(|cell| mask.pixels[cell.row as usize * mask.width + cell.col as usize] = true);
    // A route that winds as tightly as it can still leaves half its bounds to the walls.
    let is_patch = |region: &Region| {
        region.pixels.len() > MAX_GOAL_CELLS
            && 3 * region.pixels.len() >= 2 * region.bounds.len()
            && region.extent().pow(2) <= 3 * region.bounds.len()
    };
    cells.clear();
    for region in mask.regions(Joined::ByCornersToo)? {
        let points = region.pixels.iter().map(|&at| mask.point(at));
        let cell = |[x, y]: [usize; 2]| Cell::new(y as u32, x as u32);
        if is_patch(&region) {
            cells.extend(points.min_by_key(|&point| squared_distance(point, region.middle())).map(cell));
        } else {
            cells.extend(points.map(cell));
        }
    }
    cells.sort_unstable();
    Ok(cells)
}

/// The open cells that hold much of an ink, in reading order, and the one that holds most. Cells on the border
/// also take what lies beyond them, as an arrow at an entrance does, unless that is as long as a caption.
fn cells_with(ink: u8, shades: &Shades, Lattice { xs, ys, grid, .. }: &Lattice) -> Result<(Vec<Cell>, Cell)> {
    let (mut cells, mut fullest) = (Vec::new(), (0, Cell::default()));
    let Some(inked) = shades.bounds(ink, ink) else { return Ok((cells, fullest.1)) };
    let (x, y) = (xs[0]..xs[xs.len() - 1], ys[0]..ys[ys.len() - 1]);
    let inked_columns = |y: std::ops::Range<usize>| {
        inked.x.clone().filter(|&x| shades.count(&Area { x: x..x + 1, y: y.clone() }, ink, ink) > 0).count()
    };
    let beyond = inked_columns(0..y.start).max(inked_columns(y.end..shades.height));
    let is_caption = beyond > (x.len() / 6).max(3 * x.len() / grid.cols() as usize);
    let inked = if is_caption { Area { x, y } } else { inked };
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
