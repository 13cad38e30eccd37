//! Lattices in pictures that were smoothly resized. Corners are rounded there, so a cell is judged by its middle.

use super::lattice::{Kind, LINE_SHADE, Lattice, MAX_MARKS};
use super::period::{Period, wall_runs};
use super::shades::{Area, FULL, GREEN, RED, Shades};
use crate::{Cell, Direction, Grid, Result};

/// A smaller lattice could be found in a picture of anything.
const MIN_CELLS: usize = 5;
/// Rounded corners move the edges of blocks, but not the middles of lines.
const EDGE_COHERENCE: f32 = 0.35;
const LINE_COHERENCE: f32 = 0.85;
const HALF: f32 = FULL as f32 / 2.0;
/// How far from half the shade in the middle of a block must be.
const CLEAR: f32 = 6.0;
/// Narrower blocks have no pixels but their middle one that are mostly their own.
const MIN_PROBED_PITCH: f32 = 3.0;

/// Blocks of one size.
pub(super) fn blocks(shades: &Shades, area: &Area) -> Result<Option<Lattice>> {
    let axis = |is_vertical| {
        let range = if is_vertical { &area.y } else { &area.x };
        let length = range.len() as f32;
        let runs = wall_runs(shades, area, is_vertical, FULL / 2);
        let edges = runs.iter().flat_map(|run| [run.start, run.end]).filter(|&at| 0.0 < at && at < length);
        let period = Period::of(&edges.collect::<Vec<_>>(), range.len(), EDGE_COHERENCE)?;
        // Some resizers keep only half of the outermost cells.
        let slack = 0.65 * period.pitch;
        let cuts: Vec<f32> =
            period.places(-slack, length + slack).map(|at| range.start as f32 + at).collect();
        (cuts.len() > MIN_CELLS).then_some((cuts, period.pitch))
    };
    let Some((xs, across)) = axis(false) else { return Ok(None) };
    let Some((ys, down)) = axis(true) else { return Ok(None) };
    let mut doubts = Doubts::default();
    let grid = Grid::from_fn(ys.len() - 1, xs.len() - 1, |cell| {
        let (x, y) = (xs[cell.col as usize] + across / 2.0, ys[cell.row as usize] + down / 2.0);
        if matches!(shades.nearest(area, x, y), GREEN | RED) {
            return false;
        }
        let shade = |right: f32, below: f32| shades.between(area, x + right * across, y + below * down);
        let middle = shade(0.0, 0.0);
        let agrees = |right, below| (shade(right, below) >= HALF) == (middle >= HALF);
        let is_solid = across.min(down) < MIN_PROBED_PITCH
            || [-0.25, 0.25].into_iter().all(|off| agrees(off, 0.0) && agrees(0.0, off));
        // A line between two cells of floor would be a wall that this reading loses.
        let is_joined = |right: f32, below: f32| !agrees(right, below) || agrees(right / 2.0, below / 2.0);
        if (middle - HALF).abs() >= CLEAR && is_solid && is_joined(1.0, 0.0) && is_joined(0.0, 1.0) {
            return middle >= HALF;
        }
        let around = [-0.3, 0.3].map(|off| shade(off, 0.0).max(shade(0.0, off)));
        doubts.add(around.into_iter().all(|shade| shade < HALF));
        false
    })?;
    // A blob or two on a plain ground fit some lattice too, but have little outline.
    let walls_beside = |cell: Cell| {
        let beside = [Direction::N, Direction::E, Direction::S, Direction::W].map(|side| cell.neighbor(side));
        beside.into_iter().filter(|&next| grid.contains(next) && !grid.is_open(next)).count()
    };
    let outline: usize = grid.cells().filter(|&cell| grid.is_open(cell)).map(walls_beside).sum();
    let is_maze = 2 * outline >= 3 * (grid.rows() + grid.cols()) as usize;
    Ok(doubts.allow(Kind::Blocks, area, [xs, ys], grid).filter(|_| is_maze))
}

/// Evenly spaced lines between rooms.
pub(super) fn lines(shades: &Shades, area: &Area, threshold: u8) -> Result<Option<Lattice>> {
    let Some(xs) = line_cuts(shades, area, false, threshold) else { return Ok(None) };
    let Some(ys) = line_cuts(shades, area, true, threshold) else { return Ok(None) };
    let mut doubts = Doubts::default();
    let grid = Grid::from_fn(ys.len() - 1, xs.len() - 1, |cell| {
        let (row, col) = (cell.row as usize, cell.col as usize);
        // Shares are of the cell's width and height.
        let is_dark = |[right, below]: [f32; 2]| {
            let x = xs[col] + right * (xs[col + 1] - xs[col]);
            let y = ys[row] + below * (ys[row + 1] - ys[row]);
            (threshold..=FULL).contains(&shades.nearest(area, x, y))
        };
        let (along, across) = ([0.35, 0.5, 0.65], [0.0, 0.25, 0.5, 0.75, 1.0]);
        let dark = match [col % 2 == 0, row % 2 == 0] {
            [true, true] => return true,
            [true, false] => along.map(|y| across.iter().any(|&x| is_dark([x, y]))),
            [false, true] => along.map(|x| across.iter().any(|&y| is_dark([x, y]))),
            [false, false] => {
                let dark = along.iter().flat_map(|&x| along.map(|y| is_dark([x, y]))).filter(|&dark| dark);
                match dark.count() {
                    0 => {}
                    count => doubts.add(count < along.len().pow(2)),
                }
                return false;
            }
        };
        if dark.contains(&!dark[0]) {
            doubts.add(false);
        }
        dark[0]
    })?;
    // Squared paper has no opening.
    let is_maze = grid.open_count() > (xs.len() / 2 - 1) * (ys.len() / 2 - 1);
    let kind = if threshold == LINE_SHADE { Kind::ThinLines } else { Kind::Lines };
    Ok(doubts.allow(kind, area, [xs, ys], grid).filter(|_| is_maze))
}

/// Both sides of each line along an axis.
fn line_cuts(shades: &Shades, area: &Area, is_vertical: bool, threshold: u8) -> Option<Vec<f32>> {
    let range = if is_vertical { &area.y } else { &area.x };
    let mut runs = wall_runs(shades, area, is_vertical, threshold);
    let width = |run: &std::ops::Range<f32>| run.end - run.start;
    runs.sort_by(|one, other| width(one).total_cmp(&width(other)));
    let thickness = width(runs.get(runs.len() / 3)?);
    // Longer runs go along a line and not across it.
    runs.retain(|run| width(run) <= 1.5 * thickness + 1.0);
    let middles: Vec<f32> = runs.iter().map(|run| run.start.midpoint(run.end)).collect();
    let period = Period::of(&middles, range.len(), LINE_COHERENCE)
        .filter(|period| period.pitch >= 2.2 * thickness.max(1.5))?;
    let (length, slack) = (range.len() as f32, period.pitch / 3.0);
    let lines: Vec<f32> = period.places(-slack, length + slack).collect();
    let is_framed = *lines.first()? < slack + thickness && *lines.last()? > length - slack - thickness;
    let sides =
        lines.iter().flat_map(|at| [-0.5, 0.5].map(|side| range.start as f32 + at + side * thickness));
    (is_framed && 2 * lines.len() > MIN_CELLS + 1).then(|| sides.collect())
}

/// The cells that were not plainly wall or floor.
#[derive(Default)]
struct Doubts {
    marks: usize,
    misfits: usize,
}

impl Doubts {
    /// A mark lies on floor, as a letter does. Anything else shows that the lattice does not fit.
    fn add(&mut self, is_mark: bool) {
        *if is_mark { &mut self.marks } else { &mut self.misfits } += 1;
    }

    fn allow(&self, kind: Kind, area: &Area, [xs, ys]: [Vec<f32>; 2], grid: Grid) -> Option<Lattice> {
        let pixels = |cuts: Vec<f32>, range: &std::ops::Range<usize>| {
            cuts.iter().map(|cut| (cut.round() as usize).clamp(range.start, range.end)).collect()
        };
        let (xs, ys) = (pixels(xs, &area.x), pixels(ys, &area.y));
        let fits = self.misfits == 0 && self.marks <= MAX_MARKS.min(grid.cell_count() / 25);
        fits.then_some(Lattice { kind, xs, ys, grid, has_marks: self.marks > 0 })
    }
}
