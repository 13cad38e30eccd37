//! Where the cells are on the canvas. Lengths are in device pixels, so that edges can land on them exactly.

use std::ops::Range;

use mazewalk_grid::Cell;

// In CSS pixels.
/// A cell is comfortable at the first size, and grows to the second in a maze of only a few.
const COMFORTABLE_CELLS: [f64; 2] = [46.0, 64.0];
const LARGEST_FITTED_CELL: f64 = 80.0;
const LARGEST_CELL: f64 = 160.0;
const TALLEST_PREFERRED: f64 = 560.0;
pub const AXIS_HEIGHT: f64 = 18.0;
const TITLE_HEIGHT: f64 = 24.0;
const MARGIN: f64 = 6.0;

pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub origin: Point,
    pub size: Point,
}

impl Rect {
    pub fn contains(&self, point: Point) -> bool {
        (0..2).all(|axis| (0.0..self.size[axis]).contains(&(point[axis] - self.origin[axis])))
    }

    pub fn grown(self, by: f64) -> Self {
        Self { origin: self.origin.map(|at| at - by), size: self.size.map(|length| length + 2.0 * by) }
    }
}

/// What has to fit: a maze, once for each algorithm shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub rows: u32,
    pub cols: u32,
    pub panes: usize,
}

impl Extent {
    fn cells(self) -> Point {
        [self.cols.into(), self.rows.into()]
    }

    /// The room left of and above a pane, for its axes and title, in CSS pixels.
    fn gutter(self) -> Point {
        let digits = f64::from((self.rows - 1).max(1).ilog10() + 1);
        [10.0 + 7.0 * digits, AXIS_HEIGHT + if self.panes > 1 { TITLE_HEIGHT } else { 0.0 }]
    }

    /// The ways to tile the panes, as how many across and how many down.
    fn tilings(self) -> impl Iterator<Item = Point> {
        (1..=self.panes).rev().map(move |across| [across as f64, self.panes.div_ceil(across) as f64])
    }

    /// The size, in CSS pixels, at which the maze reads well in a column of this width.
    pub fn preferred_size(self, width: f64) -> Point {
        let (cells, gutter) = (self.cells(), self.gutter());
        let room = [width, TALLEST_PREFERRED];
        let comfortable = (320.0 / cells[1]).clamp(COMFORTABLE_CELLS[0], COMFORTABLE_CELLS[1]);
        let fit = |tiles: Point| {
            let along = |axis: usize| (room[axis] / tiles[axis] - gutter[axis] - MARGIN) / cells[axis];
            (tiles, along(0).min(along(1)).min(comfortable).max(0.0))
        };
        let (tiles, cell) = roomiest(self.tilings().map(fit));
        [0, 1].map(|axis| {
            (tiles[axis] * ((cells[axis] * snapped(cell)).max(1.0) + gutter[axis] + MARGIN)).ceil()
        })
    }
}

/// The first tiling that no later one beats clearly.
fn roomiest(fits: impl Iterator<Item = (Point, f64)>) -> (Point, f64) {
    fits.reduce(|best, next| if next.1 > best.1 * 1.15 { next } else { best }).unwrap_or(([1.0; 2], 1.0))
}

fn snapped(cell: f64) -> f64 {
    if cell >= 2.0 { (cell + 1e-6).floor() } else { cell }
}

/// One copy of the maze on the canvas.
#[derive(Clone, Copy, Debug)]
pub struct Pane {
    /// The part of the canvas that its cells cover.
    pub visible: Rect,
    /// The outer corner of cell (0,0), which may be out of view.
    pub origin: Point,
    pub cell: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    cells: Point,
}

impl Pane {
    pub fn rect(&self, cell: Cell) -> Rect {
        let origin = [
            self.origin[0] + f64::from(cell.col) * self.cell,
            self.origin[1] + f64::from(cell.row) * self.cell,
        ];
        Rect { origin, size: [self.cell; 2] }
    }

    pub fn center(&self, cell: Cell) -> Point {
        self.rect(cell).origin.map(|at| at + self.cell / 2.0)
    }

    /// A canvas position, in columns and rows.
    pub fn locate(&self, point: Point) -> Point {
        [0, 1].map(|axis| (point[axis] - self.origin[axis]) / self.cell)
    }

    /// The columns and the rows in view.
    pub fn ranges(&self) -> [Range<u32>; 2] {
        let Rect { origin, size } = self.visible;
        let (first, last) = (self.locate(origin), self.locate([origin[0] + size[0], origin[1] + size[1]]));
        [0, 1].map(|axis| first[axis] as u32..last[axis].ceil().min(self.cells[axis]) as u32)
    }

    /// The side of a cell in CSS pixels, which decides how much detail it can hold.
    pub fn css_cell(&self) -> f64 {
        self.cell / self.ratio
    }
}

#[derive(Clone, Copy)]
pub struct Viewport {
    pub size: Point,
    pub ratio: f64,
    /// 1 fits the whole maze.
    zoom: f64,
    /// The place in the middle of each pane, in columns and rows.
    center: Point,
}

/// How the panes share the canvas.
struct Layout {
    tiles: Point,
    /// The part of each tile that cells may cover.
    room: Point,
    fitted_cell: f64,
}

impl Viewport {
    pub fn new(size: Point, ratio: f64) -> Self {
        Self { size, ratio, zoom: 1.0, center: [0.0; 2] }
    }

    pub fn fit(&mut self) {
        self.zoom = 1.0;
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    fn layout(&self, extent: Extent) -> Layout {
        let (cells, gutter) = (extent.cells(), extent.gutter());
        let room = |tiles: Point| {
            [0, 1].map(|axis| {
                (self.size[axis] / tiles[axis] - (gutter[axis] + MARGIN) * self.ratio).floor().max(1.0)
            })
        };
        let fit = |tiles: Point| {
            let [width, height] = room(tiles);
            (tiles, (width / cells[0]).min(height / cells[1]).min(LARGEST_FITTED_CELL * self.ratio))
        };
        let (tiles, fitted_cell) = roomiest(extent.tilings().map(fit));
        Layout { tiles, room: room(tiles), fitted_cell }
    }

    pub fn panes(&self, extent: Extent) -> Vec<Pane> {
        let Layout { tiles, room, fitted_cell } = self.layout(extent);
        let (cells, gutter) = (extent.cells(), extent.gutter());
        let cell = snapped((fitted_cell * self.zoom).min(LARGEST_CELL * self.ratio));
        let size = [0, 1].map(|axis| (cells[axis] * cell).ceil().min(room[axis]));
        let hidden = [0, 1].map(|axis| {
            (self.center[axis] * cell - size[axis] / 2.0)
                .min(cells[axis] * cell - size[axis])
                .max(0.0)
                .round()
        });
        let pane = |number: usize| {
            let place = [number as f64 % tiles[0], (number as f64 / tiles[0]).floor()];
            let corner = [0, 1].map(|axis| {
                // The panes huddle in the middle, with no more between them than looks right.
                let slack = room[axis] - size[axis];
                let gap = slack.min(24.0 * self.ratio);
                let pitch = size[axis] + (gutter[axis] + MARGIN) * self.ratio + gap;
                let outside = (self.size[axis] - tiles[axis] * pitch + gap) / 2.0;
                (outside + place[axis] * pitch + gutter[axis] * self.ratio).round()
            });
            let origin = [0, 1].map(|axis| corner[axis] - hidden[axis]);
            Pane { visible: Rect { origin: corner, size }, origin, cell, ratio: self.ratio, cells }
        };
        (0..extent.panes).map(pane).collect()
    }

    /// Zooms while keeping what is under `anchor` there. Outside the maze, the middle stays put.
    pub fn zoom(&mut self, extent: Extent, factor: f64, anchor: Option<Point>) {
        let panes = self.panes(extent);
        let held = anchor
            .and_then(|point| Some((panes.iter().position(|pane| pane.visible.contains(point))?, point)));
        let (number, point) = held.unwrap_or((0, middle(&panes[0])));
        let place = panes[number].locate(point);
        let most = LARGEST_CELL * self.ratio / self.layout(extent).fitted_cell;
        self.zoom = (self.zoom * factor).min(most).max(1.0);
        let pane = self.panes(extent)[number];
        let point = if held.is_some() { point } else { middle(&pane) };
        self.center = [0, 1].map(|axis| place[axis] + (middle(&pane)[axis] - point[axis]) / pane.cell);
    }

    /// Slides the maze, and returns whether there was any room to.
    pub fn pan(&mut self, extent: Extent, by: Point) -> bool {
        let before = self.panes(extent)[0];
        let center = before.locate(middle(&before));
        self.center = [0, 1].map(|axis| center[axis] - by[axis] / before.cell);
        self.panes(extent)[0].origin != before.origin
    }

    /// Pans just far enough to bring `cell` into view.
    pub fn reveal(&mut self, extent: Extent, cell: Cell) {
        let pane = self.panes(extent)[0];
        let (Rect { origin, size }, at) = (pane.visible, pane.rect(cell).origin);
        let inside = |axis: usize| at[axis].min(origin[axis] + size[axis] - pane.cell).max(origin[axis]);
        self.pan(extent, [0, 1].map(|axis| inside(axis) - at[axis]));
    }
}

fn middle(pane: &Pane) -> Point {
    [0, 1].map(|axis| pane.visible.origin[axis] + pane.visible.size[axis] / 2.0)
}
