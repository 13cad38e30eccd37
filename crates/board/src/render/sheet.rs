//! One pane being drawn. It turns nodes into canvas positions, through the geometry, and gathers layers.

use super::outline::Outline;
use super::palette::{Color, Palette};
use super::picture::{Align, Layer, Pen, Type};
use crate::geometry::layout::{Geometry, Window};
use crate::geometry::plane::{Point, Rect};
use crate::geometry::viewport::Pane;

pub struct Sheet<'a, G: Geometry> {
    pub geometry: G,
    pub window: G::Window,
    pub pane: Pane,
    pub palette: &'a Palette,
    pub layers: Vec<Layer>,
    /// By slot, the colour of the last line drawn through each node. Empty where lines are not drawn.
    crossings: Vec<Option<Color>>,
}

impl<'a, G: Geometry> Sheet<'a, G> {
    pub fn new(geometry: G, pane: Pane, palette: &'a Palette) -> Self {
        let window = geometry.window(pane.corners());
        let crossings = vec![None; if pane.is_coarse() { 0 } else { window.node_slots() }];
        Self { geometry, window, pane, palette, layers: Vec::new(), crossings }
    }

    pub fn rect(&self, node: G::Node) -> Rect {
        self.pane.project_rect(self.geometry.bounds(node))
    }

    pub fn center(&self, node: G::Node) -> Point {
        self.rect(node).center()
    }

    /// The corners of a line through `nodes`.
    pub fn course(&self, nodes: &[G::Node]) -> Vec<Point> {
        let mut points: Vec<_> = nodes.first().map(|&first| self.center(first)).into_iter().collect();
        for pair in nodes.windows(2) {
            points.extend(self.geometry.bends(pair[0], pair[1]).map(|bend| self.pane.project(bend)));
            points.push(self.center(pair[1]));
        }
        points
    }

    pub fn is_near_view(&self, node: G::Node) -> bool {
        self.window.node_slot(node).is_some()
    }

    /// A share of a node's side that stops growing at `css_most`, so that large nodes stay calm.
    pub fn measure(&self, share: f64, css_most: f64) -> f64 {
        (self.pane.unit * share).min(css_most * self.pane.ratio)
    }

    /// The colour of the last line drawn through `node`.
    pub fn crossing(&self, node: G::Node) -> Option<Color> {
        *self.crossings.get(self.window.node_slot(node)?)?
    }

    pub fn note_crossings(&mut self, nodes: &[G::Node], color: Color) {
        for slot in nodes.iter().filter_map(|&node| self.window.node_slot(node)) {
            if let Some(crossing) = self.crossings.get_mut(slot) {
                *crossing = Some(color);
            }
        }
    }

    pub fn fill(&mut self, outline: Outline, color: Color) {
        self.layers.extend(outline.finish().map(|data| Layer::Fill(data, color)));
    }

    pub fn line(&mut self, outline: Outline, pen: Pen) {
        self.layers.extend(outline.finish().map(|data| Layer::Line(data, pen)));
    }

    /// One of several paths side by side. In a figure each but the first has a pale pattern of its own down its middle.
    pub fn path(&mut self, outline: Outline, pen: Pen, turn: usize) {
        const PATTERNS: [[f64; 2]; 5] = [[0.0, 2.2], [4.0, 4.0], [1.0, 0.0], [0.0, 6.0], [12.0, 4.0]];
        let pattern =
            turn.checked_sub(1).and_then(|at| PATTERNS.get(at)).filter(|_| self.palette.has_patterns);
        let core = pattern
            .map(|&pattern| Pen { pattern: Some(pattern), ..Pen::new(self.palette.floor, 0.45 * pen.width) });
        for pen in std::iter::once(pen).chain(core) {
            self.line(outline.clone(), pen);
        }
    }

    pub fn text(&mut self, items: Vec<(Point, String)>, style: Type) {
        if !items.is_empty() {
            self.layers.push(Layer::Text(items, style));
        }
    }

    /// Above the pane and its axes.
    pub fn title(&mut self, title: &str, stands_out: bool) {
        let (Pane { visible, ratio, .. }, palette) = (self.pane, self.palette);
        let (color, weight) = if stands_out { (palette.ink, 700) } else { (palette.muted, 500) };
        let point = [visible.origin[0], visible.origin[1] - (self.geometry.gutter()[1] + 11.0) * ratio];
        self.text(
            vec![(point, title.into())],
            Type { color, size: 14.0 * ratio, weight, align: Align::Start },
        );
    }

    /// What has been drawn, kept to the pane. Enlarged markers may hang over its edge.
    pub fn clipped(self) -> Layer {
        let overhang = if self.pane.is_coarse() { 6.0 } else { 1.0 };
        Layer::Clipped(self.pane.visible.grown(overhang * self.pane.ratio), self.layers)
    }
}
