//! One picture of a step, as layers that the canvas paints and the SVG writer spells out.

mod axes;
pub mod canvas;
mod cells;
mod labels;
mod markers;
mod outline;
mod palette;
mod patch;
mod paths;
mod svg;
mod tenths;

use std::ops::Range;

use mazewalk_grid::trace::Moment;
use mazewalk_grid::{Cell, Path};

pub use cells::Raster;
use outline::Outline;
pub use palette::{Color, Palette};
use patch::Patch;
pub use tenths::Tenths;

use crate::geometry::viewport::{Pane, Point, Rect, Viewport};
use crate::state::board::{Attention, Board};

pub const VEIL_OPACITY: f64 = 0.2;

/// What the shell knows about how a picture should look.
pub struct Look {
    pub palette: Palette,
    pub font: String,
    /// One for each pane.
    pub titles: Vec<String>,
}

pub struct Picture {
    pub size: Point,
    pub layers: Vec<Layer>,
}

pub enum Layer {
    /// Layers that show only inside a rectangle.
    Clipped(Rect, Vec<Layer>),
    Cells(Raster),
    /// SVG path data, filled.
    Fill(String, Color),
    /// SVG path data, filled at [`VEIL_OPACITY`].
    Veil(String, Color),
    /// SVG path data, drawn with round ends and joins.
    Line(String, Pen),
    Text(Vec<(Point, String)>, Type),
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub color: Color,
    pub width: f64,
    pub is_dotted: bool,
}

impl Pen {
    fn new(color: Color, width: f64) -> Self {
        Self { color, width, is_dotted: false }
    }

    pub fn dot_pitch(self) -> f64 {
        1.8 * self.width
    }
}

#[derive(Clone, Copy)]
pub struct Type {
    pub color: Color,
    pub size: f64,
    pub weight: u16,
    pub align: Align,
}

impl Type {
    /// How far below the middle of a digit its baseline is.
    pub fn drop(self) -> f64 {
        0.35 * self.size
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
}

/// The colour of the last line drawn through each cell.
type Crossed = Patch<Option<Color>>;

/// One pane being drawn.
struct Sheet<'a> {
    board: &'a Board,
    attention: &'a Attention,
    pane: Pane,
    /// Columns and rows.
    in_view: [Range<u32>; 2],
    palette: &'a Palette,
    moment: Option<Moment<'a>>,
    /// Whether the sentence and the panels are about this pane.
    is_focused: bool,
    /// The paths to draw, each with its number in the solution, and the share of them drawn so far.
    paths: Vec<(usize, &'a Path)>,
    drawn: f64,
    layers: Vec<Layer>,
}

impl Sheet<'_> {
    fn fill(&mut self, outline: Outline, color: Color) {
        self.layers.extend(outline.finish().map(|data| Layer::Fill(data, color)));
    }

    fn line(&mut self, outline: Outline, pen: Pen) {
        self.layers.extend(outline.finish().map(|data| Layer::Line(data, pen)));
    }

    fn text(&mut self, items: Vec<(Point, String)>, style: Type) {
        if !items.is_empty() {
            self.layers.push(Layer::Text(items, style));
        }
    }

    fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [cols, rows] = self.in_view.clone();
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// Whether `cell` is in view or next to it.
    fn is_near_view(&self, cell: Cell) -> bool {
        let [cols, rows] = &self.in_view;
        (cols.start..cols.end + 2).contains(&cell.col.wrapping_add(1))
            && (rows.start..rows.end + 2).contains(&cell.row.wrapping_add(1))
    }

    /// A share of a cell's side that stops growing at `css_most`, so that large cells stay calm.
    fn measure(&self, share: f64, css_most: f64) -> f64 {
        (self.pane.cell * share).min(css_most * self.pane.ratio)
    }

    /// Whether cells are too small for anything but their colour.
    fn is_coarse(&self) -> bool {
        self.pane.css_cell() < 5.0
    }
}

impl Board {
    /// What the canvas shows, with the pointer's and the keyboard's highlights.
    pub fn picture(&self, look: &Look) -> Picture {
        self.draw(&self.viewport, &self.attention, self.playback.drawn(), look)
    }

    /// The whole maze at the current step, for use away from the page. It takes at most `width` CSS pixels, or
    /// half as much again to keep a comparison side by side.
    pub fn figure(&self, width: f64, ratio: f64, look: &Look) -> Picture {
        let width = if self.searches.lanes.len() > 1 { 1.5 * width } else { width };
        let size = self.extent().preferred_size(width).map(|length| (length * ratio).ceil());
        let Attention { lane, chosen_path, .. } = self.attention;
        let attention = Attention { lane, chosen_path, is_absent: true, ..Attention::default() };
        let mut picture = self.draw(&Viewport::new(size, ratio), &attention, 1.0, look);
        let mut paper = Outline::default();
        paper.rect(Rect { origin: [0.0; 2], size }, 0.0);
        picture.layers.splice(0..0, paper.finish().map(|data| Layer::Fill(data, look.palette.paper)));
        picture
    }

    fn draw(&self, viewport: &Viewport, attention: &Attention, drawn: f64, look: &Look) -> Picture {
        let mut layers = Vec::new();
        for (number, (lane, pane)) in
            self.searches.lanes.iter().zip(viewport.panes(self.extent())).enumerate()
        {
            let (moment, is_focused) = (self.moment(lane), number == attention.lane);
            let paths =
                moment.filter(|_| !self.is_secret()).map(|now| paths::shown(now, attention, is_focused));
            let mut sheet = Sheet {
                board: self,
                attention,
                pane,
                in_view: pane.ranges(),
                palette: &look.palette,
                moment,
                is_focused: is_focused || attention.is_absent,
                paths: paths.unwrap_or_default(),
                drawn,
                layers: Vec::new(),
            };
            sheet.axes(look.titles.get(number).filter(|_| self.searches.lanes.len() > 1));
            layers.append(&mut sheet.layers);
            sheet.cells();
            if sheet.is_coarse() {
                sheet.endpoints();
            } else {
                let mut crossed = Crossed::new(&pane);
                sheet.frontier_rings();
                sheet.routes(&mut crossed);
                sheet.parent_arrows(&mut crossed);
                sheet.endpoints();
                sheet.labels(&mut crossed);
            }
            sheet.highlights();
            let overhang = if sheet.is_coarse() { 6.0 } else { 1.0 };
            layers.push(Layer::Clipped(pane.visible.grown(overhang * pane.ratio), sheet.layers));
        }
        Picture { size: viewport.size, layers }
    }
}
