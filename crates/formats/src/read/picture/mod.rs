//! Pictures of mazes: one pixel a cell, blocks, or lines on a regular lattice.

mod axis;
mod grain;
mod lattice;
mod markers;
mod shades;

use super::drawing::TWO_STEPS;
use crate::error::{Result, error};
use crate::{Cell, Grid, MAX_CELLS, Maze, Reading};
use grain::Grain;
use lattice::{Kind, LINE_SHADE, Lattice, Reader};
use shades::{Area, FULL, RED, Shades};

/// A picture no larger than this either way is too small to be a drawing, and needs no other sign of being cells.
const ICON_SIZE: usize = 48;

impl Reading {
    /// Reads a picture from its RGBA pixels, row after row. Dark is wall, green the start and red a goal. Margins
    /// are cropped, and a picture with no regular lattice is an error.
    pub fn of_image(width: usize, height: usize, rgba: &[u8]) -> Result<Self> {
        if width.saturating_mul(height) > MAX_CELLS {
            return Err(error!(
                TooLarge,
                "A {width}×{height} picture is past the limit of 16,777,216 pixels."
            ));
        }
        Grid::check_size(height as u64, width as u64)?;
        if rgba.len() != width * height * 4 {
            return Err(error!(
                InvalidGrid,
                "A {width}×{height} picture needs four bytes a pixel, not {} in all.",
                rgba.len()
            ));
        }
        let mut shades = Shades::new(width, height, rgba.as_chunks().0)?;
        let mut notes = Vec::new();
        let lattice = find_lattice(&mut shades, &mut notes)?.ok_or_else(|| {
            error!(
                InvalidGrid,
                "The picture shows no regular lattice of cells. Use a straight, square-celled maze in two colours, \
                 not a photograph."
            )
        })?;
        let Lattice { kind, xs, ys, grid, has_marks } = &lattice;
        let (across, down) = (xs[xs.len() - 1] - xs[0], ys[ys.len() - 1] - ys[0]);
        if (across, down) != (width, height) {
            notes.push("Cropped the margin.".into());
        }
        // Lines as wide as their passages are blocks by another name.
        let is_lines = matches!(kind, Kind::ThinLines | Kind::Lines)
            && 4 * (xs[3] - xs[2]).abs_diff(xs[2] - xs[1]) > xs[3] - xs[1];
        if is_lines {
            notes.push(TWO_STEPS.into());
        } else if *kind != Kind::Pixels {
            notes.push(
                format!("Read each block of about {} pixels as a cell.", across / grid.cols() as usize)
                    .into(),
            );
        }
        if *has_marks {
            notes.push("Skipped letters or marks inside the cells.".into());
        }
        let mut maze = Self { notes, has_thin_walls: is_lines, ..Maze::from(grid.try_clone()?).into() };
        markers::mark(&shades, &lattice, &mut maze)?;
        Ok(maze)
    }
}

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

fn find_lattice(shades: &mut Shades, notes: &mut Vec<mazewalk_base::Said>) -> Result<Option<Lattice>> {
    let whole = shades.whole();
    if shades.count(&whole, FULL + 1, u8::MAX) > 2 + whole.len() / 3 {
        return Ok(None);
    }
    let grain = Some(&*shades).filter(|shades| shades.is_crisp(&whole)).map(Grain::of);
    if grain.as_ref().is_some_and(Grain::is_surely_fine) {
        return read_pixels(shades).map(Some);
    }
    shades.invert();
    if let Some(lattice) = light_walls(shades)? {
        notes.push("Read the light colour as the walls.".into());
        return Ok(Some(lattice));
    }
    shades.invert();
    let found = first_fit(shades, &READINGS)?;
    let is_icon = shades.width.max(shades.height) <= ICON_SIZE;
    match (found, grain) {
        // In so small a picture, what looks like a mark in a cell is a wall.
        (Some(lattice), Some(_)) if is_icon && lattice.has_marks => read_pixels(shades).map(Some),
        (None, Some(grain)) if is_icon || grain.may_be_fine() => read_pixels(shades).map(Some),
        (found, _) => Ok(found),
    }
}

fn read_pixels(shades: &Shades) -> Result<Lattice> {
    let area = areas(shades, FULL / 2).into_iter().next().filter(|area| is_cropped(shades, area));
    Lattice::of_pixels(shades, &area.unwrap_or(shades.whole()))
}

/// The first reading that explains the whole picture or, failing that, all but a few marks.
fn first_fit(shades: &Shades, readings: &[(Kind, bool)]) -> Result<Option<Lattice>> {
    let mut with_marks = None;
    for &(kind, is_lenient) in readings {
        let mut areas = areas(shades, if kind == Kind::ThinLines { LINE_SHADE } else { FULL / 2 });
        // Floor at the edge of blocks is part of the maze, if the lattice runs through it.
        let is_inset = |area: &Area| *area != shades.whole() && !is_cropped(shades, area);
        if matches!(kind, Kind::Blocks | Kind::RuledBlocks) && areas.first().is_some_and(is_inset) {
            areas.insert(0, shades.whole());
        }
        for area in areas {
            match (Reader { shades, area, kind }).read(is_lenient)? {
                Some(lattice) if !lattice.has_marks => return Ok(Some(lattice)),
                found => with_marks = with_marks.or(found),
            }
        }
    }
    Ok(with_marks)
}

/// Light is wall where it frames a maze of thin lines, or frames blocks inside a wide dark margin.
fn light_walls(inverted: &Shades) -> Result<Option<Lattice>> {
    let Some(area) = inverted.bounds(LINE_SHADE, FULL).filter(|area| frame_percent(inverted, area) >= 85)
    else {
        return Ok(None);
    };
    if let Some(lattice) = first_fit(inverted, &READINGS[..2])? {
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

/// Whether what lies around an area is a margin: it does so on all sides, or the area has a frame.
fn is_cropped(shades: &Shades, area: &Area) -> bool {
    let Area { x, y } = area;
    let has_margin = x.start.min(y.start) > 0 && x.end < shades.width && y.end < shades.height;
    x.len().min(y.len()) > 2
        && (has_margin || frame_percent(shades, area) >= 70 && shades.count(area, 0, FULL / 2) > 0)
}

/// How much of the rim of an area is wall.
fn frame_percent(shades: &Shades, Area { x, y }: &Area) -> usize {
    let sides = [x.start, x.end - 1].map(|x| Area { x: x..x + 1, y: y.clone() });
    let ends = [y.start, y.end - 1].map(|y| Area { x: x.clone(), y: y..y + 1 });
    let dark: usize = sides.iter().chain(&ends).map(|side| shades.count(side, LINE_SHADE, FULL)).sum();
    dark * 50 / (x.len() + y.len())
}
