//! A student's answer on a graph, or the right one beside it.

use mazewalk_graph::layout::Curve;
use mazewalk_graph::{EdgeId, NodeId};
use mazewalk_teach::marking::ListKind;

use super::GraphSheet;
use crate::render::outline::Outline;

impl GraphSheet<'_> {
    fn cheapest_edge(&self, from: NodeId, to: NodeId) -> Option<EdgeId> {
        let network = self.chart().network;
        let edges = network.successors(from).iter().filter(|link| link.node == to).map(|link| link.edge);
        edges.min_by_key(|&edge| network.cost(edge))
    }

    /// A move along no edge is a straight line.
    pub(super) fn answer_path(&mut self) {
        let Some(exhibit) = self.exhibit.filter(|it| it.kind == ListKind::Path) else { return };
        let (palette, chart) = (self.sheet.palette, self.chart());
        let width = if self.board.is_secret() { 4.5 } else { 2.2 };
        let (mut edges, mut dots) = (Vec::new(), Outline::default());
        let moves = exhibit.nodes.windows(2).map(|pair| (pair, true));
        for (pair, is_sound) in moves.chain(exhibit.astray.windows(2).map(|pair| (pair, false))) {
            match self.cheapest_edge(pair[0], pair[1]) {
                Some(edge) if is_sound => edges.push(edge),
                Some(edge) => self.add_curve(&mut dots, chart.drawing.edges[edge as usize].curve),
                None => {
                    self.add_curve(&mut dots, Curve::straight(chart.center(pair[0]), chart.center(pair[1])))
                }
            }
        }
        self.stroke_edges(edges.into_iter(), palette.of_answer(exhibit), width);
        // A route that is still being drawn is not yet known to be wrong.
        let color = if exhibit.astray.is_empty() { palette.accent } else { palette.wrong };
        self.sheet.line(dots, self.pen(color, width).dotted());
    }

    pub(super) fn answer_rings(&mut self) {
        let Some(exhibit) = self.exhibit else { return };
        let palette = self.sheet.palette;
        self.ring(exhibit.frontier.iter().copied(), 0.0, self.pen(palette.frontier, 3.0));
        if exhibit.kind == ListKind::Path && self.board.is_secret() {
            self.ring(exhibit.nodes.iter().copied(), 0.0, self.pen(palette.of_answer(exhibit), 3.0));
        }
        let pen = self.pen(palette.of_parting(exhibit), 3.5);
        self.ring(exhibit.parting, 5.0, if exhibit.is_theirs { pen.dotted() } else { pen });
    }
}
