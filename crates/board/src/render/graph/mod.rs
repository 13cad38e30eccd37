//! A graph and its search, on a sheet.

mod answer;
mod edges;
mod labels;
mod nodes;
mod paths;

use mazewalk_graph::layout::{Capsule, Curve};
use mazewalk_graph::search::EstimateFaults;
use mazewalk_graph::{self as graph};
use mazewalk_search::trace::{Moment, Visit};

use crate::geometry::chart::{Chart, PIXELS_PER_UNIT};
use crate::geometry::plane::Point;
use crate::render::outline::Outline;
use crate::render::palette::Color;
use crate::render::picture::Pen;
use crate::render::sheet::Sheet;
use crate::state::board::{Attention, Board};
use crate::state::exercise::replaying::Exhibit;
use crate::state::graph::gesture::Editor;
use crate::state::searches::Lane;

/// A sheet, and what is to be drawn on it. Lengths are in the drawing's pixels.
pub struct GraphSheet<'a> {
    pub sheet: Sheet<'a, Chart<'a>>,
    pub board: &'a Board,
    pub lane: &'a Lane,
    pub attention: &'a Attention,
    /// An exported figure has none.
    pub editor: Option<&'a Editor>,
    pub moment: Option<Moment<'a>>,
    pub exhibit: Option<Exhibit<'a>>,
    /// Whether the sentence and the panels are about this pane.
    pub is_focused: bool,
    /// The share of the paths that has been drawn so far.
    pub drawn: f64,
}

impl<'a> GraphSheet<'a> {
    /// From the bottom layer up.
    pub fn draw(&mut self) {
        if self.chart().nodes().is_empty() {
            return;
        }
        let walks = self.walks();
        self.edge_highlights();
        self.edges();
        self.paths(&walks);
        self.answer_path();
        self.traced_way();
        self.new_edge();
        self.nodes(&walks);
        self.answer_rings();
        self.labels();
        self.node_highlights();
    }

    fn chart(&self) -> Chart<'a> {
        self.sheet.geometry
    }

    /// The way to each node that the search has one to. A backtracking search knows only its path.
    fn visits(&self) -> Vec<Visit<'a>> {
        match self.moment {
            Some(now) if now.trace().is_backtracking() => {
                now.current().into_iter().flat_map(Visit::way_back).collect()
            }
            now => self.chart().nodes().filter_map(|node| now?.visit(node)).collect(),
        }
    }

    /// They give away the true costs, so an exercise keeps them back.
    fn faults(&self) -> Option<&'a EstimateFaults> {
        self.board.diagram.as_ref()?.faults.as_ref().filter(|_| !self.board.is_secret())
    }

    /// The canvas's pixels to one of the drawing's.
    fn scale(&self) -> f64 {
        self.sheet.pane.unit / PIXELS_PER_UNIT
    }

    fn project(&self, point: graph::Point) -> Point {
        self.sheet.pane.project(self.chart().to_plane(point))
    }

    /// Lines shrink more slowly than the drawing does, so that they still tell apart when it is small.
    fn pen(&self, color: Color, width: f64) -> Pen {
        let ratio = self.sheet.pane.ratio;
        Pen::new(color, width * self.scale().max((self.scale() * ratio).sqrt()))
    }

    fn add_curve(&self, outline: &mut Outline, curve: Curve) {
        let points = curve.0.map(|point| self.project(point));
        // A line is much quicker to write and to paint.
        if curve.is_straight() { outline.line(&[points[0], points[3]], 0.0) } else { outline.curve(points) }
    }

    fn add_capsule(&self, outline: &mut Outline, capsule: Capsule, grown_by: f64) {
        let (length, radius) = (capsule.b.x - capsule.a.x, capsule.radius + grown_by);
        outline.pill(self.project(capsule.a), length * self.scale(), radius * self.scale());
    }

    fn add_arrowhead(&self, outline: &mut Outline, [tip, left, right]: [graph::Point; 3]) {
        outline.line(&[tip, left, right, tip].map(|point| self.project(point)), 0.0);
    }
}
