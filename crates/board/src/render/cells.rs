//! The colour of each cell, as an image with one pixel a cell. Its cost is bounded by the canvas, not the maze.

use std::ops::Range;

use mazewalk_grid::{Cell, Grid, trace};

use super::{Color, Layer, Outline, Palette, Pen, Sheet};
use crate::geometry::viewport::Rect;

const SHADES: usize = trace::SHADES as usize;
const COST_LEVELS: usize = 9;

pub struct Raster {
    /// Where on the canvas it is stretched to.
    pub area: Rect,
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
    /// Whether each pixel covers a whole number of the canvas's.
    pub is_crisp: bool,
    first: Cell,
    /// How many cells apart its samples are.
    stride: u32,
}

impl Raster {
    /// Colours `cell`, and `reach` pixels to each side of it.
    pub(super) fn plot(&mut self, cell: Cell, reach: usize, color: Color) {
        let pixel = |at: u32, first: u32| (at.wrapping_sub(first) / self.stride) as usize;
        let (x, y) = (pixel(cell.col, self.first.col), pixel(cell.row, self.first.row));
        if x < self.width && y < self.height() {
            for row in y.saturating_sub(reach)..(y + reach + 1).min(self.height()) {
                let row = &mut self.pixels[row * self.width..][..self.width];
                row[x.saturating_sub(reach)..(x + reach + 1).min(self.width)].fill(color.rgba());
            }
        }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// Every colour that an open cell can have: by cost, then by its shade in the trace.
type Swatches = [[[u8; 4]; 2 + 2 * SHADES]; COST_LEVELS];

fn swatches(palette: &Palette) -> Swatches {
    std::array::from_fn(|level| {
        let weight = if level == 0 { 0.0 } else { 0.2 + 0.8 * level as f32 / (COST_LEVELS - 1) as f32 };
        std::array::from_fn(|state| {
            let color = match state {
                0 => palette.floor.toward(palette.costly, weight),
                1 => palette.floor.toward(palette.frontier, 0.45),
                _ => {
                    let far = if state < 2 + SHADES { palette.explored } else { palette.backward };
                    let shade = ((state - 2) % SHADES) as f32 / (SHADES - 1) as f32;
                    palette.floor.toward(far, 0.25 + 0.75 * shade).toward(palette.costly, 0.65 * weight)
                }
            };
            color.rgba()
        })
    })
}

impl Sheet<'_> {
    pub(super) fn cells(&mut self) {
        let mut raster = self.raster();
        if self.is_coarse() {
            self.plot_routes(&mut raster);
        }
        self.layers.push(Layer::Cells(raster));
        let Rect { origin, size } = self.pane.visible;
        let hairline = self.pane.ratio.floor().max(1.0);
        let mut rules = Outline::default();
        if self.pane.css_cell() >= 9.0 {
            let [cols, rows] = self.pane.ranges();
            for col in cols.skip(1) {
                let x = self.pane.rect(Cell::new(0, col)).origin[0];
                rules.rect(Rect { origin: [x, origin[1]], size: [hairline, size[1]] }, 0.0);
            }
            for row in rows.skip(1) {
                let y = self.pane.rect(Cell::new(row, 0)).origin[1];
                rules.rect(Rect { origin: [origin[0], y], size: [size[0], hairline] }, 0.0);
            }
        }
        self.layers.extend(rules.finish().map(|data| Layer::Veil(data, self.palette.muted)));
        let mut frame = Outline::default();
        frame.rect(self.pane.visible.grown(hairline / 2.0), 0.0);
        self.line(frame, Pen::new(self.palette.paper.toward(self.palette.wall, 0.6), hairline));
    }

    fn raster(&self) -> Raster {
        let (grid, pane) = (&self.board.scene.maze.grid, &self.pane);
        let [cols, rows] = pane.ranges();
        // Cells smaller than a pixel are only a texture, which a coarser sample shows as well.
        let stride = if pane.css_cell() < 1.0 { (1.5 / pane.css_cell()).ceil() as u32 } else { 1 };
        let first = Cell::new(rows.start, cols.start);
        let [cols, rows] = [cols, rows].map(|range| samples(range, stride));
        let (width, height) = (cols.len(), rows.len());
        let (swatches, wall) = (swatches(self.palette), self.palette.wall.rgba());
        let (mut pixels, mut shades) = (vec![wall; width * height], vec![0; width]);
        for (&row, pixels) in rows.iter().zip(pixels.chunks_mut(width.max(1))) {
            shades.fill(0);
            self.moment.inspect(|now| now.shade(row, &cols, &mut shades));
            color_open_cells(grid, row, &cols, &shades, &swatches, pixels);
        }
        let size = [width, height].map(|length| (length as f64 * f64::from(stride) * pane.cell).max(1.0));
        let area = Rect { origin: pane.rect(first).origin, size };
        Raster { area, width: width.max(1), pixels, is_crisp: pane.cell.fract() == 0.0, first, stride }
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
