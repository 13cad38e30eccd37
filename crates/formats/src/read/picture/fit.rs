//! Tries each kind of lattice on each area of a picture where a maze may be.

use super::blurred;
use super::lattice::{Kind, LINE_SHADE, Lattice, Reader};
use super::shades::{Area, FULL, RED, Shades};
use crate::{Cell, Grid, Result};

/// The readings to try, coarsest first, each with whether it overlooks faint edges. Lines would also pass for
/// rows of small blocks.
const READINGS: [(Kind, bool); 8] = [
    (Kind::ThinLines, true),
    (Kind::ThinLines, false),
    (Kind::Lines, true),
    (Kind::Lines, false),
    (Kind::Blocks, false),
    (Kind::RuledBlocks, false),
    (Kind::Blocks, true),
    (Kind::RuledBlocks, true),
];

/// The lattice of a picture, and whether its walls are the light colour.
pub(super) fn find(shades: &mut Shades) -> Result<Option<(Lattice, bool)>> {
    shades.invert();
    if let Some(lattice) = light_walls(shades)? {
        return Ok(Some((lattice, true)));
    }
    shades.invert();
    let sharp = first_fit(shades, &READINGS)?;
    let is_settled =
        sharp.as_ref().is_some_and(|lattice| !lattice.has_marks) || shades.is_crisp(&shades.whole());
    let lattice = if is_settled { sharp } else { blurred_fit(shades)?.or(sharp) };
    Ok(lattice.map(|lattice| (lattice, false)))
}

pub(super) fn pixels(shades: &Shades) -> Result<Lattice> {
    let area = areas(shades, FULL / 2).into_iter().next().filter(|area| is_cropped(shades, area));
    Lattice::of_pixels(shades, &area.unwrap_or(shades.whole()))
}

/// The first reading that explains the whole picture or, failing that, all but a few marks.
fn first_fit(shades: &Shades, readings: &[(Kind, bool)]) -> Result<Option<Lattice>> {
    let mut with_marks = None;
    for &(kind, is_lenient) in readings {
        let areas = match kind {
            Kind::ThinLines => areas(shades, LINE_SHADE),
            Kind::Lines => areas(shades, FULL / 2),
            _ => block_areas(shades),
        };
        for area in areas {
            match (Reader { shades, area, kind }).read(is_lenient)? {
                Some(lattice) if !lattice.has_marks => return Ok(Some(lattice)),
                found => with_marks = with_marks.or(found),
            }
        }
    }
    Ok(with_marks)
}

fn blurred_fit(shades: &Shades) -> Result<Option<Lattice>> {
    if let Some(lattice) = blurred_lines(shades)? {
        return Ok(Some(lattice));
    }
    block_areas(shades).iter().find_map(|area| blurred::blocks(shades, area).transpose()).transpose()
}

fn blurred_lines(shades: &Shades) -> Result<Option<Lattice>> {
    for threshold in [LINE_SHADE, FULL / 2] {
        for area in areas(shades, threshold) {
            if let Some(lattice) = blurred::lines(shades, &area, threshold)? {
                return Ok(Some(lattice));
            }
        }
    }
    Ok(None)
}

/// Light is wall where it frames a maze of thin lines, or frames blocks inside a wide dark margin.
fn light_walls(inverted: &Shades) -> Result<Option<Lattice>> {
    let Some(area) = inverted.bounds(LINE_SHADE, FULL).filter(|area| frame_percent(inverted, area) >= 85)
    else {
        return Ok(None);
    };
    let lines = match first_fit(inverted, &READINGS[..2])? {
        None if area != inverted.whole() => blurred_lines(inverted)?,
        sharp => sharp,
    };
    if let Some(lattice) = lines {
        let is_margin = area == inverted.whole() && is_moated(&lattice.grid);
        return Ok((!is_margin).then_some(lattice));
    }
    let margin = area.x.start.min(area.y.start);
    let blocks = Reader { shades: inverted, area, kind: Kind::Blocks }.read(false)?;
    Ok(blocks.filter(|Lattice { xs, grid, .. }| {
        2 * margin > 3 * (xs[1] - xs[0]) && grid.border().filter(|&cell| grid.is_open(cell)).count() <= 2
    }))
}

/// Whether a closed frame has a passage almost all the way round inside it. That is a margin and the outer wall
/// of a maze with narrow passages, seen in negative.
fn is_moated(grid: &Grid) -> bool {
    let depth =
        |cell: &Cell| cell.row.min(cell.col).min(grid.rows() - 1 - cell.row).min(grid.cols() - 1 - cell.col);
    let bridges = grid.cells().filter(|cell| depth(cell) == 1 && !grid.is_open(*cell)).count() as u32;
    !grid.border().any(|cell| grid.is_open(cell)) && bridges <= 2 && 8 * bridges < grid.rows() + grid.cols()
}

/// Where the maze may be: all that is drawn, then a frame with captions or arrows outside it.
fn areas(shades: &Shades, threshold: u8) -> Vec<Area> {
    let Some(walls) = shades.bounds(threshold, FULL) else { return Vec::new() };
    let is_framed = |area: &Area| frame_percent(shades, area) >= 70;
    if is_framed(&walls) {
        return vec![walls];
    }
    let mut areas = vec![shades.bounds(threshold, RED).unwrap_or(walls.clone())];
    let long_lines = |range: &std::ops::Range<usize>, line: &dyn Fn(usize) -> Area| {
        let dark = |place| shades.count(&line(place), threshold, FULL);
        let longest = range.clone().map(dark).max().unwrap_or(0);
        let is_long = |&place: &usize| 5 * dark(place) >= 3 * longest;
        range.clone().find(is_long).unwrap_or(0)..range.clone().rfind(is_long).unwrap_or(0) + 1
    };
    let y = long_lines(&walls.y, &|y| Area { x: walls.x.clone(), y: y..y + 1 });
    let frame = Area { x: long_lines(&walls.x, &|x| Area { x: x..x + 1, y: y.clone() }), y };
    if is_framed(&frame)
        && 3 * shades.count(&frame, threshold, FULL) > 2 * shades.count(&walls, threshold, FULL)
    {
        areas.push(frame);
    }
    areas
}

/// Floor at the edge of blocks is part of the maze, if the lattice runs through it.
fn block_areas(shades: &Shades) -> Vec<Area> {
    let mut areas = areas(shades, FULL / 2);
    if areas.first().is_some_and(|area| *area != shades.whole() && !is_cropped(shades, area)) {
        areas.insert(0, shades.whole());
    }
    areas
}

/// Whether what lies around an area is a margin: it does so on all sides, or the area has a frame.
fn is_cropped(shades: &Shades, area: &Area) -> bool {
    let Area { x, y } = area;
    let has_margin = x.start.min(y.start) > 0 && x.end < shades.width && y.end < shades.height;
    x.len().min(y.len()) > 2
        && (has_margin || frame_percent(shades, area) >= 70 && shades.count(area, 0, FULL / 2) > 0)
}

/// How much of the rim of an area is wall.
fn frame_percent(shades: &Shades, area: &Area) -> usize {
    let dark: usize = area.rim().iter().map(|side| shades.count(side, LINE_SHADE, FULL)).sum();
    dark * 50 / (area.x.len() + area.y.len())
}
