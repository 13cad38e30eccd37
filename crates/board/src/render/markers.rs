//! Shapes on single nodes: the start, the goals and highlights.

use super::outline::Outline;
use super::palette::Color;
use super::picture::{Align, Pen, Type};
use super::sheet::Sheet;
use crate::geometry::layout::Geometry;

/// With tiny nodes, markers are drawn larger than life, which many of them cannot afford.
const MOST_ENLARGED_GOALS: usize = 64;

impl<G: Geometry> Sheet<'_, G> {
    /// Markers fill more of a small node than of a large one.
    fn marker_radius(&self, is_enlarged: bool) -> f64 {
        let radius = self.measure(0.42, 10.0).max(self.measure(0.33, 22.0));
        if is_enlarged { radius.max(6.0 * self.pane.ratio) } else { radius }
    }

    /// A ring for each, with a dot in it unless a label goes there.
    pub fn goals(&mut self, goals: &[G::Node], has_label: impl Fn(G::Node) -> bool) {
        let (ratio, palette) = (self.pane.ratio, self.palette);
        let radius = self.marker_radius(goals.len() <= MOST_ENLARGED_GOALS);
        if radius < 2.0 * ratio {
            return;
        }
        let (mut rings, mut dots) = (Outline::default(), Outline::default());
        for &goal in goals.iter().filter(|&&goal| self.is_near_view(goal)) {
            rings.circle(self.center(goal), radius);
            if !has_label(goal) {
                dots.circle(self.center(goal), radius * 0.4);
            }
        }
        self.fill(rings.clone(), palette.floor);
        self.line(rings, Pen::new(palette.ink, (radius * 0.22).min(3.5 * ratio).max(ratio * 1.2)));
        self.fill(dots, palette.ink);
    }

    pub fn start(&mut self, start: Option<G::Node>) {
        let Some(start) = start.filter(|&start| self.is_near_view(start)) else { return };
        let (ratio, palette) = (self.pane.ratio, self.palette);
        let (radius, mut disc) = (self.marker_radius(true), Outline::default());
        disc.circle(self.center(start), radius);
        self.line(disc.clone(), Pen::new(palette.floor, ratio * 2.0));
        self.fill(disc, palette.ink);
        let size = (radius * 1.1).max(9.0 * ratio);
        let letter = Type { color: palette.floor, size, weight: 700, align: Align::Middle };
        self.text(vec![(self.center(start), "S".into())], letter);
    }

    pub fn frame(&mut self, node: Option<G::Node>, color: Color, css_width: f64) {
        let Some(node) = node.filter(|&node| self.is_near_view(node)) else { return };
        let (pane, mut outline) = (self.pane, Outline::default());
        let size = (pane.unit - 3.0 * pane.ratio).max(8.0 * pane.ratio);
        outline.rect(self.rect(node).grown((size - pane.unit) / 2.0), size * 0.1);
        self.line(outline, Pen::new(color, css_width * pane.ratio));
    }

    /// A small × in the corner, for a wrong answer.
    pub fn cross(&mut self, node: Option<G::Node>) {
        let Some(node) = node.filter(|&node| self.is_near_view(node)) else { return };
        let (rect, mut strokes) = (self.rect(node), Outline::default());
        strokes.line(&[rect.at([0.14, 0.14]), rect.at([0.3, 0.3])], 0.0);
        strokes.line(&[rect.at([0.3, 0.14]), rect.at([0.14, 0.3])], 0.0);
        self.line(strokes, Pen::new(self.palette.wrong, 2.0 * self.pane.ratio));
    }
}
