//! The colour of each cell, as an image with one pixel a cell. Its cost is bounded by the canvas, not the maze.

use std::ops::Range;

use mazewalk_grid::{Cell, Direction, Grid, trace};

use super::MazeSheet;
use crate::geometry::plane::Rect;
use crate::geometry::squares::{Block, Squares};
use crate::render::outline::Outline;
use crate::render::palette::{Color, Palette};
use crate::render::picture::{Layer, Pen, Raster};
use crate::render::routes::Trail;
use crate::state::edit;

const SHADES: usize = trace::SHADES as usize;
const COST_LEVELS: usize = 9;

/// A raster, and which cells its pixels stand for.
struct CellImage {
    raster: Raster,
    first: Cell,
    /// How many cells apart its samples are.
    stride: u32,
}

impl CellImage {
    /// For rooms too small for lines: each pixel becomes four, with its east and south sides and their post.
    fn add_partitions(&mut self, grid: &Grid, wall: Color) {
        let (mut pixels, Self { raster, first, stride }) =
            (Vec::with_capacity(4 * self.raster.pixels.len()), self);
        for (row, colors) in (first.row..).step_by(*stride as usize).zip(raster.pixels.chunks(raster.width)) {
            let rooms = || (first.col..).step_by(*stride as usize).map(|col| Cell::new(row, col)).zip(colors);
            let beyond = |room, side, color| if grid.has_partition(room, side) { wall.rgba() } else { color };
            pixels.extend(rooms().flat_map(|(room, &color)| [color, beyond(room, Direction::E, color)]));
            pixels
                .extend(rooms().flat_map(|(room, &color)| [beyond(room, Direction::S, color), wall.rgba()]));
        }
        (raster.pixels, raster.width) = (pixels, 2 * raster.width);
        raster.is_crisp &= (raster.area.size[0] / raster.width as f64).fract() == 0.0;
    }

    /// Colours `cell`, and `reach` pixels to each side of it.
    fn plot(&mut self, cell: Cell, reach: usize, color: Color) {
        let pixel = |at: u32, first: u32| (at.wrapping_sub(first) / self.stride) as usize;
        let (x, y) = (pixel(cell.col, self.first.col), pixel(cell.row, self.first.row));
        let (width, height) = (self.raster.width, self.raster.height());
        if x < width && y < height {
            for row in y.saturating_sub(reach)..(y + reach + 1).min(height) {
                let row = &mut self.raster.pixels[row * width..][..width];
                row[x.saturating_sub(reach)..(x + reach + 1).min(width)].fill(color.rgba());
            }
        }
    }
}

/// Every colour that an open cell can have: by cost, then by its shade in the trace.
type Swatches = [[[u8; 4]; 2 + 2 * SHADES]; COST_LEVELS];

fn swatches(palette: &Palette) -> Swatches {
    std::array::from_fn(|level| {
        let weight = if level == 0 { 0.0 } else { 0.2 + 0.8 * level as f32 / (COST_LEVELS - 1) as f32 };
        std::array::from_fn(|state| {
            let costliness = match state {
                0 => weight,
                1 => 0.0,
                _ => 0.65 * weight,
            };
            palette.shade(state as u8).toward(palette.costly, costliness).rgba()
        })
    })
}

impl MazeSheet<'_> {
    pub(super) fn cells(&mut self) {
        let mut image = self.image();
        self.answer_shades().into_iter().for_each(|(cell, color)| image.plot(cell, 0, color));
        if self.sheet.pane.is_coarse() {
            self.plot_lines(&mut image);
            if self.maze.grid.has_partitions() {
                image.add_partitions(&self.maze.grid, self.sheet.palette.wall);
            }
        }
        self.sheet.layers.push(Layer::Raster(image.raster));
        let Rect { origin, size } = self.sheet.pane.visible;
        let hairline = self.sheet.pane.ratio.floor().max(1.0);
        let mut rules = Outline::default();
        if self.sheet.pane.css_unit() >= 9.0 {
            let Block { cols, rows } = self.sheet.window.clone();
            for col in cols.skip(1) {
                let x = self.sheet.rect(Cell::new(0, col)).origin[0];
                rules.rect(Rect { origin: [x, origin[1]], size: [hairline, size[1]] }, 0.0);
            }
            for row in rows.skip(1) {
                let y = self.sheet.rect(Cell::new(row, 0)).origin[1];
                rules.rect(Rect { origin: [origin[0], y], size: [size[0], hairline] }, 0.0);
            }
        }
        self.sheet.layers.extend(rules.finish().map(|data| Layer::Veil(data, self.sheet.palette.muted)));
        if self.maze.grid.has_partitions() && !self.sheet.pane.is_coarse() {
            return;
        }
        let mut frame = Outline::default();
        frame.rect(self.sheet.pane.visible.grown(hairline / 2.0), 0.0);
        self.sheet
            .line(frame, Pen::new(self.sheet.palette.paper.toward(self.sheet.palette.wall, 0.6), hairline));
    }

    fn image(&self) -> CellImage {
        let (grid, pane) = (&self.maze.grid, &self.sheet.pane);
        let Block { cols, rows } = self.sheet.window.clone();
        // Cells smaller than a pixel are only a texture, which a coarser sample shows as well.
        let stride = if pane.css_unit() < 1.0 { (1.5 / pane.css_unit()).ceil() as u32 } else { 1 };
        let first = Cell::new(rows.start, cols.start);
        let [cols, rows] = [cols, rows].map(|range| samples(range, stride));
        let (width, height) = (cols.len(), rows.len());
        let (swatches, wall) = (swatches(self.sheet.palette), self.sheet.palette.wall.rgba());
        let (mut pixels, mut shades) = (vec![wall; width * height], vec![0; width]);
        for (&row, pixels) in rows.iter().zip(pixels.chunks_mut(width.max(1))) {
            shades.fill(0);
            self.moment.inspect(|now| now.shade(row, &cols, &mut shades));
            color_open_cells(grid, row, &cols, &shades, &swatches, pixels);
        }
        let size = [width, height].map(|length| (length as f64 * f64::from(stride) * pane.unit).max(1.0));
        let area = Rect { origin: self.sheet.rect(first).origin, size };
        let raster = Raster { area, width: width.max(1), pixels, is_crisp: pane.unit.fract() == 0.0 };
        CellImage { raster, first, stride }
    }

    /// The lines as pixels, where cells are too small for strokes.
    fn plot_lines(&self, image: &mut CellImage) {
        let pixel_width = image.raster.area.size[0] / image.raster.width as f64;
        let reach = usize::from(pixel_width < 1.5 * self.sheet.pane.ratio);
        let mut before: &[Cell] = &[];
        for route in self.routes() {
            let cells = route.so_far();
            let shared = cells.iter().zip(before).take_while(|(own, other)| own == other).count();
            cells[shared..].iter().for_each(|&cell| image.plot(cell, reach, route.color));
            before = cells;
        }
        for Trail { nodes, color, .. } in self.trails() {
            nodes.iter().for_each(|&cell| image.plot(cell, 0, color));
            for leap in nodes.windows(2).filter(|pair| Squares::is_leap(pair[0], pair[1])) {
                edit::line(leap[0], leap[1], true).into_iter().for_each(|cell| image.plot(cell, 0, color));
            }
        }
    }
}

/// One cell from each `stride`. Odd and even ones alternate, or a maze on a lattice would be all wall, or all room.
fn samples(range: Range<u32>, stride: u32) -> Vec<u32> {
    let last = range.end.saturating_sub(1);
    let shift = |number: u32| number % 2 * (1 - stride % 2);
    (0..).zip(range.step_by(stride as usize)).map(|(number, at)| (at + shift(number)).min(last)).collect()
}

/// Without a branch on walls, which would be mispredicted half of the time.
#[inline(never)]
fn color_open_cells(
    grid: &Grid,
    row: u32,
    cols: &[u32],
    shades: &[u8],
    swatches: &Swatches,
    pixels: &mut [[u8; 4]],
) {
    let has_costs = grid.has_costs();
    for ((pixel, &col), &shade) in pixels.iter_mut().zip(cols).zip(shades) {
        let cell = Cell::new(row, col);
        let level = if has_costs { usize::from(grid.cost(cell)).min(COST_LEVELS) - 1 } else { 0 };
        let open = swatches[level][usize::from(shade)];
        let mask = u32::from(grid.is_open(cell)).wrapping_neg();
        *pixel = (u32::from_ne_bytes(open) & mask | u32::from_ne_bytes(*pixel) & !mask).to_ne_bytes();
    }
}
