//! A picture as layers, which the canvas paints and the SVG writer spells out.

use super::palette::{Color, Palette};
use crate::geometry::plane::{Point, Rect};

pub const VEIL_OPACITY: f64 = 0.2;

pub struct Picture {
    pub size: Point,
    pub layers: Vec<Layer>,
}

pub enum Layer {
    /// Layers that show only inside a rectangle.
    Clipped(Rect, Vec<Layer>),
    Raster(Raster),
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
    /// The length of a dash and of a gap, in widths of the line.
    pub pattern: Option<[f64; 2]>,
}

impl Pen {
    pub fn new(color: Color, width: f64) -> Self {
        Self { color, width, pattern: None }
    }

    pub fn dotted(self) -> Self {
        Self { pattern: Some([0.0, 1.8]), ..self }
    }

    pub fn dashes(self) -> Option<[f64; 2]> {
        self.pattern.map(|pattern| pattern.map(|length| rounded(length * self.width)))
    }
}

impl Palette {
    /// For the rim of what is waiting, whose fill is as light in grey as that of what is explored.
    pub fn frontier_pen(&self, width: f64) -> Pen {
        match self.has_patterns {
            true => {
                Pen { pattern: Some([1.6, 2.0]), ..Pen::new(self.frontier.toward(self.ink, 0.55), width) }
            }
            false => Pen::new(self.frontier, width),
        }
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

pub struct Raster {
    /// Where on the canvas it is stretched to.
    pub area: Rect,
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
    /// Whether each pixel covers a whole number of the canvas's.
    pub is_crisp: bool,
}

impl Raster {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// Rounds to one decimal, which is as fine as a length or a label needs to be written.
pub fn rounded(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (10.0 * number + 0.0).round() / 10.0
}
