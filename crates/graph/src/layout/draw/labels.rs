//! Each label takes the first of its places that is clear, or else the least crowded.

use super::obstacles::{Obstacles, Owner};
use super::{Label, RING};
use crate::layout::shapes::{best, compass};
use crate::layout::{Capsule, Curve, text};
use crate::{EdgeId, NodeId, Point};

/// From a label to what it belongs to.
const GAP: f64 = 2.5;
/// Anything else nearer than this could be taken for its owner.
const ELBOW_ROOM: f64 = 8.0;
/// Along an edge, from its middle outward.
const STOPS: [f64; 9] = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88];
/// Points of the compass round a node: above and below, the corners, the sides, and those between.
const SIDES: [usize; 16] = [0, 8, 2, 14, 6, 10, 4, 12, 1, 15, 7, 9, 3, 13, 5, 11];

pub fn beside_edge(text: String, curve: Curve, edge: EdgeId, obstacles: &mut Obstacles) -> Label {
    let area = text::label_area(&text);
    // The outside of a bow comes first, and above a straight line.
    let bulge = curve.at(0.5) - curve.at(0.0).lerp(curve.at(1.0), 0.5);
    let preferred = if curve.is_straight() { Point::new(0.01, -1.0) } else { bulge };
    let side = curve.direction(0.5).left().dot(preferred).signum();
    let place = |t: f64, side: f64| {
        let normal = curve.direction(t).left() * side;
        area.moved(curve.at(t) + normal * (area.reach(normal) + GAP))
    };
    let places = STOPS.iter().flat_map(|&t| [place(t, side), place(t, -side)]);
    Label { text, area: claim(places, Owner::Edge(edge), obstacles).unwrap_or(area) }
}

/// Moves `area`, which is centred on the origin, to the node's side.
pub fn beside_node(area: Capsule, outline: Capsule, node: NodeId, obstacles: &mut Obstacles) -> Capsule {
    let ways: Vec<_> = compass().collect();
    // The label's centre slides round a pill as long as the two together.
    let half_length = (outline.b.x - outline.a.x + area.b.x - area.a.x) / 2.0;
    let place = |way: Point, further: f64| {
        let slide = Point::new(half_length * (way.x * 1.5).clamp(-1.0, 1.0), 0.0);
        area.moved(outline.center() + slide + way * (outline.radius + RING + area.radius + further))
    };
    let places = [0.5, 9.0].into_iter().flat_map(|further| SIDES.map(|side| place(ways[side], further)));
    claim(places, Owner::Node(node), obstacles).unwrap_or(area)
}

fn claim(places: impl Iterator<Item = Capsule>, own: Owner, obstacles: &mut Obstacles) -> Option<Capsule> {
    let penalty = |owner: Owner, gap: f64| match owner {
        _ if owner == own && gap >= 0.0 => 0.0,
        _ if gap >= 0.0 => ELBOW_ROOM - gap,
        // Text is still legible across a line.
        Owner::Edge(_) => 40.0 - gap,
        Owner::Node(_) | Owner::Label => 200.0 - 10.0 * gap,
    };
    let place = best(places, |&place| obstacles.penalty(place, ELBOW_ROOM, penalty))?;
    obstacles.add(place, Owner::Label);
    Some(place)
}
