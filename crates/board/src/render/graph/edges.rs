//! The edges, each as boldly as its part in the search deserves.

use mazewalk_graph::EdgeId;
use mazewalk_graph::layout::Curve;
use mazewalk_search::trace::Visit;

use super::GraphSheet;
use crate::render::outline::Outline;
use crate::render::palette::Color;

const PLAIN_WIDTH: f64 = 1.4;

/// A later one is drawn over an earlier.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Plain,
    /// The search reached a node by it.
    Parent,
    /// This step added a node by it.
    Offered,
    /// It lies on the way to the current node.
    Current,
}

impl GraphSheet<'_> {
    fn roles(&self) -> Vec<Role> {
        let mut roles = vec![Role::Plain; self.chart().drawing.edges.len()];
        let Some(now) = self.moment else { return roles };
        let mut cast = |visits: &mut dyn Iterator<Item = Visit>, role| {
            visits.filter_map(Visit::edge).for_each(|edge| roles[edge as usize] = role);
        };
        cast(&mut self.visits().into_iter(), Role::Parent);
        if !now.is_last() {
            cast(&mut now.offered().into_iter(), Role::Offered);
            cast(&mut now.current().into_iter().flat_map(Visit::way_back), Role::Current);
        }
        roles
    }

    pub(super) fn edges(&mut self) {
        let (palette, roles) = (self.sheet.palette, self.roles());
        for (role, color, width) in [
            (Role::Plain, palette.paper.toward(palette.ink, 0.5), PLAIN_WIDTH),
            (Role::Parent, palette.explored.toward(palette.accent, 0.45), 2.6),
            (Role::Offered, palette.frontier, 3.0),
            (Role::Current, palette.floor.toward(palette.ink, 0.9), 3.2),
        ] {
            let edges = (0..).zip(&roles).filter(|&(_, &own)| own == role).map(|(edge, _)| edge);
            self.stroke_edges(edges, color, width);
        }
    }

    /// Whole edges, with arrowheads that grow with the line.
    pub(super) fn stroke_edges(&mut self, edges: impl Iterator<Item = EdgeId>, color: Color, width: f64) {
        let (mut lines, mut heads) = (Outline::default(), Outline::default());
        for shape in edges.map(|edge| &self.chart().drawing.edges[edge as usize]) {
            self.add_curve(&mut lines, shape.curve);
            shape.arrowhead.into_iter().for_each(|head| self.add_arrowhead(&mut heads, head));
        }
        self.sheet.line(lines, self.pen(color, width));
        self.arrowheads(heads, color, width);
    }

    pub(super) fn arrowheads(&mut self, heads: Outline, color: Color, line_width: f64) {
        if line_width > PLAIN_WIDTH {
            self.sheet.line(heads.clone(), self.pen(color, 0.7 * (line_width - PLAIN_WIDTH)));
        }
        self.sheet.fill(heads, color);
    }

    /// A pale band under an edge that is at fault, pointed at or selected.
    pub(super) fn edge_highlights(&mut self) {
        let palette = self.sheet.palette;
        let faulty =
            self.faults().into_iter().flat_map(|faults| &faults.inconsistent).map(|&(.., edge)| edge);
        let chosen = self.editor.into_iter().flat_map(|editor| editor.hovered_or_selected_edges());
        let bands: [(Vec<_>, _); 2] = [(faulty.collect(), palette.wrong), (chosen.collect(), palette.accent)];
        for (edges, color) in bands {
            let mut band = Outline::default();
            for shape in edges.into_iter().map(|edge| &self.chart().drawing.edges[edge as usize]) {
                let Curve([from, first, second, to]) = shape.curve;
                self.add_curve(
                    &mut band,
                    Curve([from, first, second, shape.arrowhead.map_or(to, |head| head[0])]),
                );
            }
            self.sheet.line(band, self.pen(palette.paper.toward(color, 0.28), 11.0));
        }
    }

    /// The way back from a node that is being looked at.
    pub(super) fn traced_way(&mut self) {
        let traced =
            self.attention.hovered.filter(|_| self.attention.traces_hovered).or(self.attention.inspected);
        let way = traced.and_then(|node| self.moment?.visit(node)).into_iter().flat_map(Visit::way_back);
        let mut dots = Outline::default();
        for edge in way.filter_map(Visit::edge) {
            self.add_curve(&mut dots, self.chart().drawing.edges[edge as usize].curve);
        }
        self.sheet.line(dots, self.pen(self.sheet.palette.accent, 5.0).dotted());
    }

    /// The edge that is being drawn.
    pub(super) fn new_edge(&mut self) {
        let Some((tail, end)) = self.editor.and_then(|editor| editor.tail.zip(editor.loose_end)) else {
            return;
        };
        let mut line = Outline::default();
        self.add_curve(&mut line, Curve::straight(self.chart().center(tail), end));
        self.sheet.line(line, self.pen(self.sheet.palette.accent, 3.0).dotted());
    }
}
