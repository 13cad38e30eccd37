//! A picture as layers, which the canvas paints and the SVG writer spells out.

use super::palette::Color;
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
    pub is_dotted: bool,
}

impl Pen {
    pub fn new(color: Color, width: f64) -> Self {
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
