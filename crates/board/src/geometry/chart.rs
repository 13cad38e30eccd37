//! A graph's drawing on the plane. The drawing is in pixels at a zoom of 1, and the plane in units.

use mazewalk_graph::layout::{self, Drawing};
use mazewalk_graph::{self as graph, Network, NodeId};

use super::layout::{Geometry, Window};
use super::plane::{Point, Rect};

/// The pixels of a drawing to a unit. A drawing is at its own size where a maze's cell is comfortable.
pub const PIXELS_PER_UNIT: f64 = 46.0;

#[derive(Clone, Copy)]
pub struct Chart<'a> {
    pub network: &'a Network,
    /// Empty where the graph is too large to draw.
    pub drawing: &'a Drawing,
    /// The part of the drawing that is the plane.
    pub frame: layout::Rect,
}

impl Chart<'_> {
    pub fn to_plane(self, point: graph::Point) -> Point {
        let offset = (point - self.frame.min) / PIXELS_PER_UNIT;
        [offset.x, offset.y]
    }

    pub fn to_drawing(self, [x, y]: Point) -> graph::Point {
        self.frame.min + graph::Point::new(x, y) * PIXELS_PER_UNIT
    }

    pub fn area(self, rect: layout::Rect) -> Rect {
        Rect {
            origin: self.to_plane(rect.min),
            size: [rect.width(), rect.height()].map(|it| it / PIXELS_PER_UNIT),
        }
    }

    pub fn center(self, node: NodeId) -> graph::Point {
        self.drawing.nodes[node as usize].outline.center()
    }

    /// The nodes that are drawn, which are all or none.
    pub fn nodes(self) -> std::ops::Range<NodeId> {
        0..self.drawing.nodes.len() as NodeId
    }
}

impl Geometry for Chart<'_> {
    type Node = NodeId;
    type Window = Everything;

    fn size(&self) -> Point {
        self.area(self.frame).size
    }

    fn gutter(&self) -> Point {
        [0.0; 2]
    }

    fn bounds(&self, node: NodeId) -> Rect {
        self.area(self.drawing.nodes[node as usize].outline.bounds())
    }

    fn node_at(&self, place: Point) -> Option<NodeId> {
        self.drawing.node_at(self.to_drawing(place), 0.0)
    }

    /// The nearest node that way, where a step aside counts double.
    fn node_toward(&self, from: NodeId, [right, down]: [i32; 2]) -> NodeId {
        let way = graph::Point::new(right.into(), down.into());
        let effort = |node| {
            let offset = self.center(node) - self.center(from);
            let (ahead, aside) = (offset.dot(way), offset.dot(way.left()).abs());
            (ahead > 0.0).then_some((ahead + 2.0 * aside, node))
        };
        self.nodes().filter_map(effort).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(from, |(_, node)| node)
    }

    /// Of several edges, this is the cheapest.
    fn bends(&self, from: NodeId, to: NodeId) -> impl Iterator<Item = Point> {
        let links = self.network.successors(from).iter().filter(|link| link.node == to);
        let curve = links.min_by_key(|link| self.network.cost(link.edge)).map(|link| {
            let curve = self.drawing.edges[link.edge as usize].curve;
            if self.network.edges()[link.edge as usize].from == from { curve } else { curve.reversed() }
        });
        let segments =
            curve.filter(|curve| !curve.is_straight()).into_iter().flat_map(layout::Curve::segments);
        segments.map(|segment| self.to_plane(segment.b))
    }

    fn window(&self, _: [Point; 2]) -> Everything {
        Everything { nodes: self.drawing.nodes.len() }
    }
}

/// A graph that is drawn is small, so all of it counts as in view.
pub struct Everything {
    nodes: usize,
}

impl Window<NodeId> for Everything {
    fn node_slots(&self) -> usize {
        self.nodes
    }

    fn node_slot(&self, node: NodeId) -> Option<usize> {
        Some(node as usize).filter(|&slot| slot < self.nodes)
    }

    fn edge_slots(&self) -> usize {
        self.nodes * self.nodes
    }

    fn edge_slot(&self, from: NodeId, to: NodeId) -> Option<usize> {
        Some(self.node_slot(from.min(to))? * self.nodes + self.node_slot(from.max(to))?)
    }

    fn may_show(&self, from: NodeId, to: NodeId) -> bool {
        self.edge_slot(from, to).is_some()
    }
}
