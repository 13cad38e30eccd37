//! A drawing with no lattice, read one pixel a cell. Its passages and markers are many cells wide, and its outer wall
//! need not be a rectangle.

use super::PictureNote;
use super::mask::{Joined, Mask, Point, Region, squared_distance};
use super::shades::{Area, FULL, GREEN, OTHER_INK, RED, Shades, bounds};
use crate::{Cell, Grid, Maze, Result};

/// Narrower passages are those of a maze that was made a pixel a cell.
const MIN_PASSAGE: usize = 3;
/// The share of a maze's outline that its gaps may take.
const MAX_GAP_PERCENT: usize = 40;
/// The most goals, by colour or by gap.
const MAX_GOALS: usize = 8;

/// Whether a picture is lines on paper with a green and a red marker, which no photograph is.
pub(super) fn is_marked_drawing(shades: &Shades) -> bool {
    let whole = shades.whole();
    let count = |low, high| shades.count(&whole, low, high);
    let (paper, middling, ink) = (count(0, 24), count(25, 74), count(75, FULL));
    count(GREEN, GREEN).min(count(RED, RED)) > 0
        && 100 * count(OTHER_INK, OTHER_INK) < whole.len()
        && 2 * paper > whole.len()
        && middling < 2 * ink
}

/// Finds nothing unless an outer wall encloses wide passages, and the route's ends are marked or are gaps in it.
/// Shades from `threshold` are wall.
pub(super) fn read(shades: &Shades, threshold: u8, notes: &mut Vec<PictureNote>) -> Result<Option<Maze>> {
    let Some(enclosure) = Enclosure::find(shades, threshold)? else { return Ok(None) };
    let mut said = vec![PictureNote::PixelsAsCells];
    let Some((start, goals)) = enclosure.ends(&mut said)? else { return Ok(None) };
    let Enclosure { floor, outline, .. } = &enclosure;
    let Some(Area { x, y }) = bounds(&outline.pixels, outline.width, |&is_in| is_in) else { return Ok(None) };
    let is_wall = |cell: Cell| !floor.has([x.start + cell.col as usize, y.start + cell.row as usize]);
    let cell = |[right, down]: Point| Cell::new((down - y.start) as u32, (right - x.start) as u32);
    let mut goals: Vec<Cell> = goals.into_iter().map(cell).collect();
    goals.sort();
    goals.dedup();
    notes.append(&mut said);
    Ok(Some(Maze { grid: Grid::from_fn(y.len(), x.len(), is_wall)?, start: start.map(cell), goals }))
}

/// What the outer wall encloses. The masks are padded, so that the outside reaches round a maze that fills its picture.
struct Enclosure {
    outside: Mask,
    /// The inside's rim, and the parts of it where the passages come out.
    outline: Mask,
    gaps: Mask,
    floor: Mask,
    /// The largest region of the floor.
    passages: Region,
    passage_width: usize,
    green: Vec<Region>,
    red: Vec<Region>,
}

impl Enclosure {
    fn find(shades: &Shades, threshold: u8) -> Result<Option<Self>> {
        let &Shades { width, height, .. } = shades;
        let is_wall = |shade| (threshold..=FULL).contains(&shade);
        let strokes = long_strokes(&Mask::from_fn(width, height, |[x, y]| is_wall(shades.at(x, y)))?)?;
        let passage_width = median_clearance(&strokes).min(width.min(height) / 6);
        if passage_width < MIN_PASSAGE {
            return Ok(None);
        }
        let radius = 3 * passage_width / 2;
        let pad = radius + 1;
        let unpadded = |point: Point| point.map(|at| at.wrapping_sub(pad));
        let strokes = Mask::from_fn(width + 2 * pad, height + 2 * pad, |point| strokes.has(unpadded(point)))?;
        let shade = |point| match unpadded(point) {
            [x, y] if x < width && y < height => shades.at(x, y),
            _ => 0,
        };
        let outside = outside(&strokes, radius)?;
        let floor = outside.like(|point| !outside.has(point) && !is_wall(shade(point)))?;
        let Some(passages) = floor.regions(Joined::BySides)?.into_iter().next() else { return Ok(None) };
        let outline = outside.like(|point| !outside.has(point) && outside.touches(point))?;
        let in_passages = floor.of([&passages])?;
        let gaps = outline.like(|point| outline.has(point) && in_passages.has(point))?;
        if 100 * gaps.count() > MAX_GAP_PERCENT * outline.count() {
            return Ok(None);
        }
        let inked = |ink| patches(&floor.like(|point| shade(point) == ink)?, passage_width);
        let (green, red) = (inked(GREEN)?, inked(RED)?);
        Ok(Some(Self { outside, outline, gaps, floor, passages, passage_width, green, red }))
    }

    /// The start and the goals, by their colours or else by the gaps that are left.
    fn ends(&self, notes: &mut Vec<PictureNote>) -> Result<Option<(Option<Point>, Vec<Point>)>> {
        let Self { green, red, .. } = self;
        let widest_spot = (4 * self.passage_width).max(self.outline.count() / 20);
        let are_spots = |patches: &[Region], most| {
            patches.len() <= most && patches.iter().all(|patch| patch.extent() <= widest_spot)
        };
        let (mut start, mut goals) = (None, Vec::new());
        if are_spots(green, 1) {
            start = green.first().map(|patch| self.place(patch));
        } else {
            notes.push(PictureNote::ScatteredGreen);
        }
        if are_spots(red, MAX_GOALS) {
            goals.extend(red.iter().map(|patch| self.place(patch)));
        } else {
            notes.push(PictureNote::RedRoute);
        }
        let missing = usize::from(start.is_none()) + usize::from(goals.is_empty());
        let near = (2 * self.passage_width as u64).pow(2);
        let is_free = |gap: &Point| start.iter().chain(&goals).all(|&end| squared_distance(*gap, end) > near);
        let gaps = patches(&self.gaps, self.passage_width)?;
        let mut free: Vec<Point> = gaps.iter().map(|gap| self.place(gap)).filter(is_free).collect();
        if missing == 0 || !(missing..=MAX_GOALS).contains(&free.len()) {
            return Ok((green.len() + red.len() > 0).then_some((start, goals)));
        }
        notes.push(PictureNote::GapsAsEnds);
        free.sort_by_key(|&[x, y]| (y, x));
        let start = start.unwrap_or_else(|| free.remove(0));
        Ok(Some((Some(start), if goals.is_empty() { free } else { goals })))
    }

    /// The middle of a patch. One that stands outside the wall, or in a nook of it, moves to the nearest passage.
    fn place(&self, patch: &Region) -> Point {
        let middle = patch.middle();
        if self.floor.has(middle) && !patch.pixels.iter().any(|&at| self.outside.pixels[at as usize]) {
            return middle;
        }
        let cells = self.passages.pixels.iter().map(|&at| self.floor.point(at));
        cells.min_by_key(|&cell| squared_distance(cell, middle)).unwrap_or(middle)
    }
}

/// The walls less dust and letters.
fn long_strokes(walls: &Mask) -> Result<Mask> {
    let regions = walls.regions(Joined::ByCornersToo)?;
    let longest = regions.iter().map(Region::extent).max().unwrap_or(0);
    walls.of(regions.iter().filter(|region| 8 * region.extent() > longest))
}

/// The median distance between two walls along the rows.
fn median_clearance(walls: &Mask) -> usize {
    let mut counts = std::collections::BTreeMap::new();
    for row in walls.pixels.chunks(walls.width) {
        let mut runs = row.chunk_by(|one, next| one == next);
        runs.next_back();
        runs.skip(1).filter(|run| !run[0]).for_each(|run| *counts.entry(run.len()).or_insert(0) += 1);
    }
    let half = counts.values().sum::<usize>() / 2;
    counts.iter().flat_map(|(&width, &count)| std::iter::repeat_n(width, count)).nth(half).unwrap_or(0)
}

/// All that a square covers as it moves in from the corner, if it is too wide for the gaps in the walls.
fn outside(walls: &Mask, radius: usize) -> Result<Mask> {
    let blocked = walls.dilated(radius)?;
    let reached = walls.like(|point| !blocked.has(point))?.take_region(0, Joined::BySides)?;
    walls.of([&reached])?.dilated(radius)
}

/// The regions of a mask, less specks and the parts that a wall cut off a larger one. Past twice the most goals the
/// rest are not looked at.
fn patches(mask: &Mask, passage: usize) -> Result<Vec<Region>> {
    let mut patches: Vec<Region> = Vec::new();
    for region in mask.regions(Joined::ByCornersToo)?.into_iter().take(2 * MAX_GOALS) {
        let is_part_of = |larger: &Region| {
            8 * region.pixels.len() < larger.pixels.len()
                || squared_distance(region.middle(), larger.middle()) <= (passage as u64).pow(2)
        };
        if !patches.iter().any(is_part_of) {
            patches.push(region);
        }
    }
    Ok(patches)
}
