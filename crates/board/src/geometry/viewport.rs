//! Fits a geometry's plane to the canvas, once for each search shown, and zooms and pans it. Lengths on the canvas
//! are in device pixels, so that edges can land on them exactly.

use super::layout::Geometry;
use super::plane::{Point, Rect};

// In CSS pixels.
/// A unit is comfortable at the first size, and grows to the second where there are only a few.
const COMFORTABLE_UNITS: [f64; 2] = [46.0, 64.0];
const LARGEST_FITTED_UNIT: f64 = 80.0;
const LARGEST_UNIT: f64 = 160.0;
const TALLEST_PREFERRED: f64 = 560.0;
const TITLE_HEIGHT: f64 = 24.0;
const MARGIN: f64 = 6.0;

/// What has to fit: a geometry, once for each algorithm shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    units: Point,
    /// The room left of and above a pane, for its axes and title, in CSS pixels.
    gutter: Point,
    panes: usize,
}

impl Extent {
    pub fn new(geometry: &impl Geometry, panes: usize) -> Self {
        let [left, above] = geometry.gutter();
        Self {
            units: geometry.size(),
            gutter: [left, above + if panes > 1 { TITLE_HEIGHT } else { 0.0 }],
            panes,
        }
    }

    /// The ways to tile the panes, as how many across and how many down.
    fn tilings(self) -> impl Iterator<Item = Point> {
        (1..=self.panes).rev().map(move |across| [across as f64, self.panes.div_ceil(across) as f64])
    }

    /// The size, in CSS pixels, at which it reads well in a column of this width.
    pub fn preferred_size(self, width: f64) -> Point {
        let (units, gutter) = (self.units, self.gutter);
        let room = [width, TALLEST_PREFERRED];
        let comfortable = (320.0 / units[1]).clamp(COMFORTABLE_UNITS[0], COMFORTABLE_UNITS[1]);
        let fit = |tiles: Point| {
            let along = |axis: usize| (room[axis] / tiles[axis] - gutter[axis] - MARGIN) / units[axis];
            (tiles, along(0).min(along(1)).min(comfortable).max(0.0))
        };
        let (tiles, unit) = roomiest(self.tilings().map(fit));
        [0, 1].map(|axis| {
            (tiles[axis] * ((units[axis] * snapped(unit)).max(1.0) + gutter[axis] + MARGIN)).ceil()
        })
    }
}

/// The first tiling that no later one beats clearly.
fn roomiest(fits: impl Iterator<Item = (Point, f64)>) -> (Point, f64) {
    fits.reduce(|best, next| if next.1 > best.1 * 1.15 { next } else { best }).unwrap_or(([1.0; 2], 1.0))
}

fn snapped(unit: f64) -> f64 {
    if unit >= 2.0 { (unit + 1e-6).floor() } else { unit }
}

/// One copy of the plane on the canvas.
#[derive(Clone, Copy, Debug)]
pub struct Pane {
    /// The part of the canvas that it covers.
    pub visible: Rect,
    /// Where the plane's (0, 0) is, which may be out of view.
    origin: Point,
    /// Device pixels to a unit of the plane.
    pub unit: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
}

impl Pane {
    /// From the plane to the canvas.
    pub fn project(&self, place: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + place[axis] * self.unit)
    }

    pub fn project_rect(&self, Rect { origin, size }: Rect) -> Rect {
        Rect { origin: self.project(origin), size: size.map(|length| length * self.unit) }
    }

    /// From the canvas to the plane.
    pub fn locate(&self, point: Point) -> Point {
        [0, 1].map(|axis| (point[axis] - self.origin[axis]) / self.unit)
    }

    /// The top left and bottom right of what is in view, on the plane.
    pub fn corners(&self) -> [Point; 2] {
        [0.0, 1.0].map(|share| self.locate(self.visible.at([share; 2])))
    }

    /// The side of a node in CSS pixels, which decides how much detail it can hold.
    pub fn css_unit(&self) -> f64 {
        self.unit / self.ratio
    }

    /// Whether nodes are too small for anything but their colour.
    pub fn is_coarse(&self) -> bool {
        self.css_unit() < 5.0
    }
}

#[derive(Clone, Copy)]
pub struct Viewport {
    pub size: Point,
    pub ratio: f64,
    /// Whether even a few nodes grow to fill the canvas, as in a lecture.
    pub fills: bool,
    /// 1 fits the whole maze.
    zoom: f64,
    /// The place in the middle of each pane, on the plane.
    center: Point,
}

/// How the panes share the canvas.
struct Tiling {
    tiles: Point,
    /// The part of each tile that the plane may cover.
    room: Point,
    fitted_unit: f64,
}

impl Viewport {
    pub fn new(size: Point, ratio: f64) -> Self {
        Self { size, ratio, fills: false, zoom: 1.0, center: [0.0; 2] }
    }

    pub fn fit(&mut self) {
        self.zoom = 1.0;
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    fn tiling(&self, extent: Extent) -> Tiling {
        let (units, gutter) = (extent.units, extent.gutter);
        let room = |tiles: Point| {
            [0, 1].map(|axis| {
                (self.size[axis] / tiles[axis] - (gutter[axis] + MARGIN) * self.ratio).floor().max(1.0)
            })
        };
        let largest = if self.fills { LARGEST_UNIT } else { LARGEST_FITTED_UNIT };
        let fit = |tiles: Point| {
            let [width, height] = room(tiles);
            (tiles, (width / units[0]).min(height / units[1]).min(largest * self.ratio))
        };
        let (tiles, fitted_unit) = roomiest(extent.tilings().map(fit));
        Tiling { tiles, room: room(tiles), fitted_unit }
    }

    pub fn panes(&self, extent: Extent) -> Vec<Pane> {
        let Tiling { tiles, room, fitted_unit } = self.tiling(extent);
        let (units, gutter) = (extent.units, extent.gutter);
        let unit = snapped((fitted_unit * self.zoom).min(LARGEST_UNIT * self.ratio));
        let size = [0, 1].map(|axis| (units[axis] * unit).ceil().min(room[axis]));
        let hidden = [0, 1].map(|axis| {
            (self.center[axis] * unit - size[axis] / 2.0)
                .min(units[axis] * unit - size[axis])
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
            Pane { visible: Rect { origin: corner, size }, origin, unit, ratio: self.ratio }
        };
        (0..extent.panes).map(pane).collect()
    }

    /// Zooms while keeping what is under `anchor` there. Outside the panes, the middle stays put.
    pub fn zoom(&mut self, extent: Extent, factor: f64, anchor: Option<Point>) {
        let panes = self.panes(extent);
        let held = anchor
            .and_then(|point| Some((panes.iter().position(|pane| pane.visible.contains(point))?, point)));
        let (number, point) = held.unwrap_or((0, panes[0].visible.center()));
        let place = panes[number].locate(point);
        let most = LARGEST_UNIT * self.ratio / self.tiling(extent).fitted_unit;
        self.zoom = (self.zoom * factor).min(most).max(1.0);
        let pane = self.panes(extent)[number];
        let point = if held.is_some() { point } else { pane.visible.center() };
        self.center =
            [0, 1].map(|axis| place[axis] + (pane.visible.center()[axis] - point[axis]) / pane.unit);
    }

    /// Slides the plane, and returns whether there was any room to.
    pub fn pan(&mut self, extent: Extent, by: Point) -> bool {
        let before = self.panes(extent)[0];
        let center = before.locate(before.visible.center());
        self.center = [0, 1].map(|axis| center[axis] - by[axis] / before.unit);
        self.panes(extent)[0].origin != before.origin
    }

    /// Pans just far enough to bring a part of the plane into view.
    pub fn reveal(&mut self, extent: Extent, bounds: Rect) {
        let pane = self.panes(extent)[0];
        let (Rect { origin, size }, part) = (pane.visible, pane.project_rect(bounds));
        let inside = |axis: usize| {
            part.origin[axis].min(origin[axis] + size[axis] - part.size[axis]).max(origin[axis])
        };
        self.pan(extent, [0, 1].map(|axis| inside(axis) - part.origin[axis]));
    }
}
