//! The colour of each cell, as an image with one pixel a cell. Its cost is bounded by the canvas, not the maze.

use mazewalk_core::Cell;
use mazewalk_core::trace::{CellState, Side};

use super::{Color, Layer, Outline, Palette, Pen, Sheet};
use crate::viewport::Rect;

const SHADES: usize = 32;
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

/// Every colour that an open cell can have: by cost, then unseen, waiting, and the two ramps.
fn swatches(palette: &Palette) -> [[[u8; 4]; 2 + 2 * SHADES]; COST_LEVELS] {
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
        // Odd, or the samples of a maze drawn on a lattice would all be walls, or all rooms.
        let stride = (1.0 / pane.cell) as u32 | 1;
        let (width, height) = (cols.len().div_ceil(stride as usize), rows.len().div_ceil(stride as usize));
        let (swatches, wall) = (swatches(self.palette), self.palette.wall.rgba());
        let color = |cell: Cell| {
            if !grid.is_open(cell) {
                return wall;
            }
            let state = match self.moment.map_or(CellState::Unseen, |now| now.state(cell)) {
                CellState::Unseen => 0,
                CellState::Waiting => 1,
                CellState::Explored(side, depth) => {
                    let shade = ((depth * SHADES as f32) as usize).min(SHADES - 1);
                    2 + shade + if side == Side::Backward { SHADES } else { 0 }
                }
            };
            swatches[usize::from(grid.cost(cell)).min(COST_LEVELS) - 1][state]
        };
        let first = Cell::new(rows.start, cols.start);
        let mut pixels = Vec::with_capacity(width * height);
        for row in rows.step_by(stride as usize) {
            pixels.extend((0..width as u32).map(|x| color(Cell::new(row, first.col + x * stride))));
        }
        let size = [width, height].map(|length| (length as f64 * f64::from(stride) * pane.cell).max(1.0));
        let area = Rect { origin: pane.rect(first).origin, size };
        Raster { area, width: width.max(1), pixels, is_crisp: pane.cell.fract() == 0.0, first, stride }
    }
}
