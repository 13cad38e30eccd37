//! A set of pixels, and the operations of mathematical morphology on it.

use super::shades::Area;
use crate::{Result, memory};

pub(super) type Point = [usize; 2];

pub(super) struct Mask {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<bool>,
}

/// Pixels that are joined to each other, each as its index in the mask.
pub(super) struct Region {
    pub pixels: Vec<u32>,
    pub bounds: Area,
}

#[derive(Clone, Copy)]
pub(super) enum Joined {
    BySides,
    ByCornersToo,
}

impl Mask {
    pub fn from_fn(width: usize, height: usize, contains: impl Fn(Point) -> bool) -> Result<Self> {
        let mut pixels = memory::with_capacity(width * height)?;
        for y in 0..height {
            pixels.extend((0..width).map(|x| contains([x, y])));
        }
        Ok(Self { width, height, pixels })
    }

    /// A mask of the same size.
    pub fn like(&self, contains: impl Fn(Point) -> bool) -> Result<Self> {
        Self::from_fn(self.width, self.height, contains)
    }

    /// A mask of the same size that holds only `regions`.
    pub fn of<'a>(&self, regions: impl IntoIterator<Item = &'a Region>) -> Result<Self> {
        let mut mask = self.like(|_| false)?;
        regions.into_iter().flat_map(|region| &region.pixels).for_each(|&at| mask.pixels[at as usize] = true);
        Ok(mask)
    }

    pub fn has(&self, [x, y]: Point) -> bool {
        x < self.width && y < self.height && self.pixels[y * self.width + x]
    }

    pub fn point(&self, index: u32) -> Point {
        [index as usize % self.width, index as usize / self.width]
    }

    pub fn count(&self) -> usize {
        self.pixels.iter().filter(|&&is_in| is_in).count()
    }

    /// Whether it holds a pixel that shares a side with `point`.
    pub fn touches(&self, point: Point) -> bool {
        neighbors(point, Joined::BySides).any(|next| self.has(next))
    }

    /// The connected components, largest first.
    pub fn regions(&self, joined: Joined) -> Result<Vec<Region>> {
        let mut left = self.like(|point| self.has(point))?;
        let mut regions = Vec::new();
        for seed in 0..self.pixels.len() {
            if left.pixels[seed] {
                memory::push(&mut regions, left.take_region(seed as u32, joined)?)?;
            }
        }
        regions.sort_unstable_by_key(|region| (usize::MAX - region.pixels.len(), region.pixels[0]));
        Ok(regions)
    }

    /// Removes the connected component of a pixel, by breadth-first search.
    pub fn take_region(&mut self, seed: u32, joined: Joined) -> Result<Region> {
        let mut region = Region { pixels: memory::filled(1, seed)?, bounds: Area::at(self.point(seed)) };
        self.pixels[seed as usize] = false;
        let mut expanded = 0;
        while let Some(&index) = region.pixels.get(expanded) {
            expanded += 1;
            region.bounds = region.bounds.union(&Area::at(self.point(index)));
            for [x, y] in neighbors(self.point(index), joined) {
                if self.has([x, y]) {
                    self.pixels[y * self.width + x] = false;
                    memory::push(&mut region.pixels, (y * self.width + x) as u32)?;
                }
            }
        }
        Ok(region)
    }

    /// Grows each pixel to a square that reaches `radius` to each side.
    pub fn dilated(&self, radius: usize) -> Result<Self> {
        let mut grown = self.like(|point| self.has(point))?;
        let mut spread = |line: &mut dyn Iterator<Item = usize>| {
            let mut reach = 0;
            for at in line {
                reach = if grown.pixels[at] { radius + 1 } else { reach.max(1) - 1 };
                grown.pixels[at] = reach > 0;
            }
        };
        let rows = (0..self.height).map(|y| (y * self.width..(y + 1) * self.width).step_by(1));
        let columns = (0..self.width).map(|x| (x..self.pixels.len()).step_by(self.width));
        for line in rows.chain(columns) {
            spread(&mut line.clone());
            spread(&mut line.rev());
        }
        Ok(grown)
    }
}

/// Those past the top or the left wrap round to places that no mask has.
fn neighbors([x, y]: Point, joined: Joined) -> impl Iterator<Item = Point> {
    const STEPS: [[isize; 2]; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];
    let steps = if matches!(joined, Joined::BySides) { &STEPS[..4] } else { &STEPS };
    steps.iter().map(move |&[right, down]| [x.wrapping_add_signed(right), y.wrapping_add_signed(down)])
}

impl Region {
    /// The longer side of its bounds.
    pub fn extent(&self) -> usize {
        self.bounds.x.len().max(self.bounds.y.len())
    }

    pub fn middle(&self) -> Point {
        [&self.bounds.x, &self.bounds.y].map(|range| range.start.midpoint(range.end - 1))
    }
}

pub(super) fn squared_distance(one: Point, other: Point) -> u64 {
    (0..2).map(|axis| (one[axis].abs_diff(other[axis]) as u64).pow(2)).sum()
}
