//! The shapes of a graph's picture, for nodes that are anywhere.

mod edges;
mod labels;
mod obstacles;

use super::{Capsule, Curve, Rect, text};
use crate::{EdgeId, Network, NodeId, Point};
use obstacles::{Obstacles, Owner};

/// Kept free round each node for the ring of a start, a goal or the focus.
const RING: f64 = 4.0;

/// A line of text, centred in its `area`, at [`LABEL_FONT_SIZE`](super::LABEL_FONT_SIZE).
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub area: Capsule,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NodeShape {
    /// A circle or a level pill.
    pub outline: Capsule,
    /// The name to centre in it, at [`NAME_FONT_SIZE`](super::NAME_FONT_SIZE). A very long one is cut short.
    pub name: String,
    /// Every node has one if any has an estimate.
    pub estimate: Option<Label>,
    /// A free place nearby for a few characters that a search writes, such as g or a turn.
    pub badge: Capsule,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EdgeShape {
    /// From the rim of `from` to the rim of `to`, or to the base of the arrowhead.
    pub curve: Curve,
    /// The tip, which is on the rim, and the two corners behind it.
    pub arrowhead: Option<[Point; 3]>,
    /// No edge has one if all cost 1.
    pub cost: Option<Label>,
}

/// Nodes and edges are in the network's order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub nodes: Vec<NodeShape>,
    pub edges: Vec<EdgeShape>,
    /// Round everything, labels and badges included.
    pub bounds: Rect,
}

impl Drawing {
    /// `positions` has the centre of every node.
    pub fn new(network: &Network, positions: &[Point]) -> Self {
        let names: Vec<_> = network.names().map(text::shown_name).collect();
        let outlines: Vec<_> =
            names.iter().zip(positions).map(|(name, &at)| text::outline(name).moved(at)).collect();
        let mut obstacles = Obstacles::over(Rect::around(positions.iter().copied()));
        for (node, &outline) in (0..).zip(&outlines) {
            obstacles.add(Capsule { radius: outline.radius + RING, ..outline }, Owner::Node(node));
        }

        let lines = edges::lines(network);
        let mut edges = edges::draw(network, &lines, &outlines, &mut obstacles);
        if text::shows_costs(network) {
            for (id, edge) in (0..).zip(network.edges()).filter(|&(id, _)| lines[id as usize].edge == id) {
                let shape = &mut edges[id as usize];
                shape.cost =
                    Some(labels::beside_edge(text::shown_cost(edge.cost), shape.curve, id, &mut obstacles));
            }
        }
        let has_estimates = network.has_estimates();
        let badge_area = text::label_area(&text::sample_badge(network));
        let node = |(node, (name, outline))| {
            if !has_estimates {
                let [badge] = labels::beside_node([badge_area], outline, node, &mut obstacles);
                return NodeShape { outline, name, estimate: None, badge };
            }
            let text = format!("h={}", text::shown_cost(network.estimate(node)));
            let [area, badge] =
                labels::beside_node([text::label_area(&text), badge_area], outline, node, &mut obstacles);
            NodeShape { outline, name, estimate: Some(Label { text, area }), badge }
        };
        let nodes = (0..).zip(names.into_iter().zip(outlines)).map(node).collect();
        Self { nodes, edges, bounds: obstacles.bounds() }
    }

    /// The opposite edge that shares a plain line with this one, so that the two look like one that runs both ways.
    pub fn twin(&self, edge: EdgeId) -> Option<EdgeId> {
        let back = self.edges[edge as usize].curve.reversed();
        (0..)
            .zip(&self.edges)
            .find(|&(other, shape)| other != edge && shape.curve == back)
            .map(|(other, _)| other)
    }

    /// The nearest node whose rim is within `tolerance` of `point`.
    pub fn node_at(&self, point: Point, tolerance: f64) -> Option<NodeId> {
        nearest(self.nodes.iter().map(|node| node.outline.distance_to(point)), tolerance)
    }

    /// The nearest edge whose line, arrowhead or cost is within `tolerance` of `point`.
    pub fn edge_at(&self, point: Point, tolerance: f64) -> Option<EdgeId> {
        let distance = |edge: &EdgeShape| {
            let head = edge.arrowhead.map(|[tip, ..]| Capsule::line(edge.curve.at(1.0), tip));
            let parts = edge.curve.segments().chain(head).chain(edge.cost.as_ref().map(|label| label.area));
            parts.map(|part| part.distance_to(point)).fold(f64::INFINITY, f64::min)
        };
        nearest(self.edges.iter().map(distance), tolerance)
    }
}

fn nearest(distances: impl Iterator<Item = f64>, tolerance: f64) -> Option<u32> {
    let near = (0..).zip(distances).filter(|&(_, distance)| distance <= tolerance);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
