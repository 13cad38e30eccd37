//! Lays a lattice over an area of a picture, and accepts it only if every cell agrees.

use std::ops::Range;

use super::axis::Axis;
use super::shades::{Area, FULL, Shades};
use crate::{Grid, Result, memory};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Lines that are much thinner than the passages between them.
    ThinLines,
    /// Lines of any width.
    Lines,
    Blocks,
    /// Blocks with a rule between them, as on squared paper.
    RuledBlocks,
    Pixels,
}

pub(super) struct Lattice {
    pub kind: Kind,
    /// The pixel at which each column begins, and the end of the last.
    pub xs: Vec<usize>,
    pub ys: Vec<usize>,
    pub grid: Grid,
    /// Whether some cells hold letters or other marks.
    pub has_marks: bool,
}

/// A line a pixel wide that falls between two pixels is half as dark in each, and paler still after scaling.
pub(super) const LINE_SHADE: u8 = 30;
/// Where a marker fades into the floor, it passes through greys paler than this.
const RIM_SHADE: u8 = 45;
/// How many cells may hold a letter.
pub(super) const MAX_MARKS: usize = 4;
const PALE: u8 = 35;
const DEEP: u8 = 65;

pub(super) struct Reader<'a> {
    pub shades: &'a Shades,
    pub area: Area,
    pub kind: Kind,
}

impl Reader<'_> {
    pub fn read(&self, is_lenient: bool) -> Result<Option<Lattice>> {
        let &Self { shades, ref area, kind } = self;
        let is_lines = matches!(kind, Kind::ThinLines | Kind::Lines);
        let mut cuts = [Vec::new(), Vec::new()];
        for (is_vertical, cuts) in [false, true].into_iter().zip(&mut cuts) {
            let threshold = if kind == Kind::ThinLines { LINE_SHADE } else { FULL / 2 };
            let Some(axis) = Axis::scan(shades, area, is_vertical, threshold, is_lenient)? else {
                return Ok(None);
            };
            let found = match kind {
                Kind::Blocks => axis.blocks(1.2)?,
                Kind::RuledBlocks => axis.blocks(4.2)?,
                _ => axis.lines(kind == Kind::ThinLines)?,
            };
            let Some(found) = found else { return Ok(None) };
            *cuts = found;
        }
        if !is_lines {
            square_up(&mut cuts);
        }
        let pixels = |cuts: &[f32], range: &Range<usize>| -> Vec<usize> {
            cuts.iter().map(|cut| (range.start + f32::round(*cut) as usize).min(range.end)).collect()
        };
        let (xs, ys) = (pixels(&cuts[0], &area.x), pixels(&cuts[1], &area.y));
        let is_sound = |cuts: &[usize]| {
            let is_thin = || 5 * (cuts[3] - cuts[2]) <= 2 * (cuts[3] - cuts[1]) && cuts[3] - cuts[1] > 3;
            cuts.len() > if is_lines { 5 } else { 2 }
                && cuts.is_sorted_by(|one, next| one < next)
                && (kind != Kind::ThinLines || is_thin())
        };
        if !is_sound(&xs) || !is_sound(&ys) {
            return Ok(None);
        }
        self.sample(xs, ys)
    }

    fn sample(&self, xs: Vec<usize>, ys: Vec<usize>) -> Result<Option<Lattice>> {
        let (rows, cols) = (ys.len() - 1, xs.len() - 1);
        let (kind, is_crisp) = (self.kind, self.shades.is_crisp(&self.area));
        let (mut marks, mut is_clear) = (0, true);
        let grid = Grid::from_fn(rows, cols, |cell| {
            let (row, col) = (cell.row as usize, cell.col as usize);
            let area = Area { x: xs[col]..xs[col + 1], y: ys[row]..ys[row + 1] };
            let verdict = match kind {
                _ if !is_clear => None,
                Kind::ThinLines | Kind::Lines => {
                    self.between_lines(area, [col % 2 == 0, row % 2 == 0], is_crisp)
                }
                Kind::RuledBlocks => self.block(&core(&area, 2, 8)),
                _ => self.block(&if is_crisp { area } else { core(&area, 1, 8) }),
            };
            is_clear &= verdict.is_some();
            marks += usize::from(verdict == Some(Verdict::Marked));
            verdict == Some(Verdict::Wall)
        })?;
        let lattice = Lattice { kind, xs, ys, grid, has_marks: marks > 0 };
        let open = lattice.grid.open_count();
        let is_maze = match kind {
            // Squared paper has no opening.
            Kind::ThinLines | Kind::Lines => open > (rows / 2) * (cols / 2),
            Kind::RuledBlocks => open > 0 && open < rows * cols && self.is_evenly_ruled(&lattice),
            _ => open > 0,
        };

        Ok((is_clear && is_maze && marks <= MAX_MARKS).then_some(lattice))
    }

    fn block(&self, area: &Area) -> Option<Verdict> {
        let count = |low, high| self.shades.count(area, low, high);
        let (all, pale, deep) = (count(0, FULL), count(0, PALE), count(DEEP, FULL));
        // The rim of a coloured marker can take any shade.
        if 2 * all < area.len() || pale >= all - all / 30 {
            Some(Verdict::Floor)
        } else if deep >= all - all / 30 {
            Some(Verdict::Wall)
        } else {
            (3 * pale >= 2 * all).then_some(Verdict::Marked)
        }
    }

    /// Judges a cell, a stretch of line, or a post, which is on a line both ways.
    fn between_lines(&self, area: Area, is_on_line: [bool; 2], is_crisp: bool) -> Option<Verdict> {
        let kind = self.kind;
        let rim = usize::from(!is_crisp || kind == Kind::ThinLines);
        match is_on_line {
            [true, true] if kind == Kind::ThinLines => Some(Verdict::Wall),
            [true, true] => self.block(&core(&area, 1, 4)).filter(|&verdict| verdict == Verdict::Wall),
            _ if kind == Kind::Lines => self
                .block(&core(&area, rim, 8))
                .filter(|&verdict| verdict != Verdict::Wall || is_on_line.contains(&true)),
            [false, false] => {
                let core = core(&area, rim, 8);
                match self.shades.count(&core, LINE_SHADE, FULL) {
                    dark if dark <= core.x.len().min(core.y.len()) / 4 => Some(Verdict::Floor),
                    dark if dark < self.shades.count(&area, FULL + 1, u8::MAX) => Some(Verdict::Floor),
                    dark => (2 * dark < core.len()).then_some(Verdict::Marked),
                }
            }
            [is_upright, _] => {
                // A stretch is a wall if each slice across it has a dark pixel, give or take a pixel to the side.
                let (along, across, bounds) = if is_upright {
                    (&area.y, &area.x, &self.area.x)
                } else {
                    (&area.x, &area.y, &self.area.y)
                };
                let (along, spill) = (shrink(along, rim + across.len() / 3, 0), usize::from(!is_crisp));
                let across = across.start.saturating_sub(spill).max(bounds.start)
                    ..(across.end + spill).min(bounds.end);
                let (mut dark, mut clear) = (0, 0);
                for place in along {
                    let (x, y) = if is_upright {
                        (across.clone(), place..place + 1)
                    } else {
                        (place..place + 1, across.clone())
                    };
                    let slice = Area { x, y };
                    let is_inked = self.shades.count(&slice, FULL + 1, u8::MAX) > 0;
                    if self.shades.count(&slice, if is_inked { RIM_SHADE } else { LINE_SHADE }, FULL) > 0 {
                        dark += 1;
                    } else if !is_inked {
                        clear += 1;
                    }
                }
                if 8 * dark <= clear {
                    Some(Verdict::Floor)
                } else {
                    (8 * clear <= dark).then_some(Verdict::Wall)
                }
            }
        }
    }

    /// Rules run between all floor cells or between none. Lines between only some would be walls.
    fn is_evenly_ruled(&self, Lattice { xs, ys, grid, .. }: &Lattice) -> bool {
        let mut seen = [false; 2];
        for cell in grid.cells().filter(|&cell| grid.is_open(cell)) {
            let (row, col) = (cell.row as usize, cell.col as usize);
            let (x, y) = (xs[col].midpoint(xs[col + 1]), ys[row].midpoint(ys[row + 1]));
            let around = |cut: usize| cut.saturating_sub(2)..cut + 1;
            let east = (crate::Direction::E, Area { x: around(xs[col + 1]), y: y..y + 1 });
            let south = (crate::Direction::S, Area { x: x..x + 1, y: around(ys[row + 1]) });
            for (direction, area) in [east, south] {
                if grid.is_open(cell.neighbor(direction)) && self.shades.count(&area, FULL + 1, u8::MAX) == 0
                {
                    let is_dark = self.shades.count(&area, DEEP, FULL) > 0;
                    let is_clear = self.shades.count(&area, FULL / 10, FULL) == 0;
                    seen = [seen[0] | is_dark, seen[1] | is_clear];
                }
            }
        }
        seen != [true; 2]
    }
}

impl Lattice {
    /// Lines as wide as their passages are blocks by another name.
    pub fn has_thin_walls(&self) -> bool {
        let width = |parity: usize| -> usize {
            self.xs
                .windows(2)
                .skip(1 + parity)
                .step_by(2)
                .take(self.xs.len() / 2 - 2)
                .map(|cut| cut[1] - cut[0])
                .sum()
        };
        matches!(self.kind, Kind::ThinLines | Kind::Lines)
            && 4 * width(0).abs_diff(width(1)) > width(0) + width(1)
    }

    /// Reads each pixel as a cell.
    pub fn of_pixels(shades: &Shades, area: &Area) -> Result<Self> {
        let grid = Grid::from_spans(area.y.len(), area.x.len(), |first, open| {
            let at = (area.y.start + first.row as usize) * shades.width + area.x.start + first.col as usize;
            for (open, shade) in open.iter_mut().zip(&shades.values[at..]) {
                *open = u8::from(!(FULL / 2..=FULL).contains(shade));
            }
        })?;
        let cuts = |range: &Range<usize>| -> Result<Vec<usize>> {
            let mut cuts = memory::with_capacity(range.len() + 1)?;
            cuts.extend(range.start..range.end + 1);
            Ok(cuts)
        };
        Ok(Self { kind: Kind::Pixels, xs: cuts(&area.x)?, ys: cuts(&area.y)?, grid, has_marks: false })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Floor,
    Marked,
    Wall,
}

/// A range less `pixels` and its `fraction`th at each end, but never empty.
fn shrink(range: &Range<usize>, pixels: usize, fraction: usize) -> Range<usize> {
    let rim = pixels.max(range.len().checked_div(fraction).unwrap_or(0)).min((range.len() - 1) / 2);
    range.start + rim..range.end - rim
}

fn core(area: &Area, pixels: usize, fraction: usize) -> Area {
    Area { x: shrink(&area.x, pixels, fraction), y: shrink(&area.y, pixels, fraction) }
}

/// A small maze may have too few edges along one axis to show its pitch. Its blocks are then taken to be square.
fn square_up(cuts: &mut [Vec<f32>; 2]) {
    let pitch = |cuts: &[f32]| cuts[cuts.len() - 1] / (cuts.len() - 1) as f32;
    let finest = pitch(&cuts[0]).min(pitch(&cuts[1]));
    for cuts in cuts {
        let (parts, length) = (pitch(cuts) / finest, cuts[cuts.len() - 1]);
        if cuts.len() <= 5 && parts > 1.9 && (parts - f32::round(parts)).abs() < 0.1 {
            let count = f32::round(parts) as usize * (cuts.len() - 1);
            *cuts = (0..=count).map(|cut| length * cut as f32 / count as f32).collect();
        }
    }
}
