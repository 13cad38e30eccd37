//! Pictures of mazes: one pixel a cell, blocks or lines on a regular lattice, or a drawing with none.

mod axis;
mod blurred;
mod caption;
mod fit;
mod grain;
mod lattice;
mod markers;
mod mask;
mod period;
mod said;
mod scan;
mod shades;

use mazewalk_base::Said;
pub use said::{PictureNote, PictureProblem};

use super::Note;
use crate::{Grid, MAX_CELLS, Maze, Reading, Result};
use caption::Page;
use grain::Grain;
use lattice::{Kind, LINE_SHADE, Lattice};
use shades::{Area, FULL, OTHER_INK, Shades};

/// A picture no larger than this either way is too small to be a drawing, and needs no other sign of being cells.
const ICON_SIZE: usize = 48;
/// What has fewer rows or columns could be one shape among several, and no maze beside a caption. Marks
/// in its cells make it twice as doubtful.
const MIN_CAPTIONED_SIDE: u32 = 5;

impl Reading {
    /// Reads a picture from its RGBA pixels, row after row. Dark is wall, green the start and red a goal. Margins
    /// and captions are cropped, and a photograph is an error.
    pub fn of_image(width: usize, height: usize, rgba: &[u8]) -> Result<Self> {
        if width.saturating_mul(height) > MAX_CELLS {
            return Err(PictureProblem::TooManyPixels { width, height }.into());
        }
        Grid::check_size(height as u64, width as u64)?;
        if rgba.len() != width * height * 4 {
            return Err(PictureProblem::WrongPixelBytes { width, height, bytes: rgba.len() }.into());
        }
        let pixels = rgba.as_chunks().0;
        let mut picture = Picture::new(width, pixels)?;
        if !picture.is_explained() && !is_icon(&picture.shades) {
            for page in Page::candidates(pixels, width) {
                let Some(pixels) = page.without_captions()? else { continue };
                let mut figure = Picture::new(width, &pixels)?;
                if figure.is_maze_by_itself() {
                    figure.notes.push(PictureNote::SkippedCaption);
                    picture = figure;
                    break;
                }
            }
        }
        picture.into_reading()
    }
}

/// A picture, with the lattice that fits it best.
struct Picture {
    shades: Shades,
    /// Unless the picture is blurred.
    grain: Option<Grain>,
    lattice: Option<Lattice>,
    notes: Vec<PictureNote>,
}

fn is_icon(shades: &Shades) -> bool {
    shades.width.max(shades.height) <= ICON_SIZE
}

impl Picture {
    fn new(width: usize, pixels: &[[u8; 4]]) -> Result<Self> {
        let mut shades = Shades::new(width, pixels.len() / width, pixels)?;
        let mut notes = Vec::new();
        let grain = shades.is_crisp(&shades.whole()).then(|| Grain::of(&shades));
        let lattice = find_lattice(&mut shades, grain.as_ref(), &mut notes)?;
        Ok(Self { shades, grain, lattice, notes })
    }

    /// Whether all that is drawn lies on the lattice. Anything lies on one of pixels.
    fn is_explained(&self) -> bool {
        let Some(Lattice { kind, xs, ys, has_marks, .. }) = &self.lattice else { return false };
        let (whole, covered) =
            (self.shades.whole(), Area { x: xs[0]..xs[xs.len() - 1], y: ys[0]..ys[ys.len() - 1] });
        let walls = |area| self.shades.count(area, FULL / 2, FULL);
        *kind != Kind::Pixels
            && !has_marks
            && walls(&covered) == walls(&whole)
            && self.shades.count(&whole, OTHER_INK, OTHER_INK) == 0
    }

    fn is_maze_by_itself(&self) -> bool {
        self.lattice.as_ref().is_some_and(|Lattice { kind, grid, has_marks, .. }| {
            let gaps = || grid.border().filter(|&cell| grid.is_open(cell)).count();
            grid.rows().min(grid.cols()) >= MIN_CAPTIONED_SIDE * if *has_marks { 2 } else { 1 }
                && (*kind != Kind::Pixels || 10 * gaps() < grid.border().count())
        })
    }

    fn into_reading(self) -> Result<Reading> {
        let Self { shades, grain, lattice, mut notes } = self;
        let has_fine_cells = is_icon(&shades) || grain.is_some_and(|grain| grain.has_narrow_passages());
        let scan_threshold = match &lattice {
            Some(lattice) => (lattice.kind == Kind::Pixels && !has_fine_cells).then_some(FULL / 2),
            None => scan::is_marked_drawing(&shades).then_some(LINE_SHADE),
        };
        if let Some(threshold) = scan_threshold
            && let Some(maze) = scan::read(&shades, threshold, &mut notes)?
        {
            return Ok(Reading { notes: notes.into_iter().map(Said::of).collect(), ..maze.into() });
        }
        let lattice = lattice.ok_or(PictureProblem::NoLattice)?;
        let Lattice { kind, xs, ys, grid, has_marks } = &lattice;
        let (across, down) = (xs[xs.len() - 1] - xs[0], ys[ys.len() - 1] - ys[0]);
        if (across, down) != (shades.width, shades.height) {
            notes.push(PictureNote::CroppedMargin);
        }
        let has_thin_walls = lattice.has_thin_walls();
        if !has_thin_walls && *kind != Kind::Pixels {
            notes.push(PictureNote::BlocksAsCells { pixels: across / grid.cols() as usize });
        }
        if *has_marks {
            notes.push(PictureNote::SkippedMarksInCells);
        }
        let (start, goals) = markers::find(&shades, &lattice, &mut notes)?;
        let two_steps = has_thin_walls.then(|| Said::of(Note::TwoSteps));
        let notes = notes.into_iter().map(Said::of).chain(two_steps).collect();
        Ok(Reading { notes, has_thin_walls, ..Maze { grid: lattice.grid, start, goals }.into() })
    }
}

fn find_lattice(
    shades: &mut Shades,
    grain: Option<&Grain>,
    notes: &mut Vec<PictureNote>,
) -> Result<Option<Lattice>> {
    let whole = shades.whole();
    if shades.count(&whole, FULL + 1, u8::MAX) > 2 + whole.len() / 3 {
        return Ok(None);
    }
    if grain.is_some_and(Grain::is_surely_fine) {
        return fit::pixels(shades).map(Some);
    }
    match (fit::find(shades)?, grain) {
        (Some((lattice, true)), _) => {
            notes.push(PictureNote::LightWalls);
            Ok(Some(lattice))
        }
        // In so small a picture, what looks like a mark in a cell is a wall.
        (Some((lattice, _)), Some(_)) if is_icon(shades) && lattice.has_marks => {
            fit::pixels(shades).map(Some)
        }
        (None, Some(grain)) if is_icon(shades) || grain.may_be_fine() => fit::pixels(shades).map(Some),
        (found, _) => Ok(found.map(|(lattice, _)| lattice)),
    }
}
