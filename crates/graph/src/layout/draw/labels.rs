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
const LINE_HEIGHT: f64 = 15.0;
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
    let places = STOPS.iter().flat_map(|&t| [[place(t, side)], [place(t, -side)]]);
    Label { text, area: claim(places, Owner::Edge(edge), obstacles).map_or(area, |[area]| area) }
}

/// Moves a node's labels, which are centred on the origin, to its side. They stand one above the other, the first
/// nearest, so that they are read as one node's.
pub fn beside_node<const N: usize>(
    areas: [Capsule; N],
    outline: Capsule,
    node: NodeId,
    obstacles: &mut Obstacles,
) -> [Capsule; N] {
    let ways: Vec<_> = compass().collect();
    let widest = areas.iter().map(|area| area.b.x - area.a.x).fold(0.0, f64::max);
    // The first label's centre slides round a pill as long as the node and the labels together.
    let half_length = (outline.b.x - outline.a.x + widest) / 2.0;
    let place = |way: Point, further: f64| {
        let (radius, is_level) = (areas[0].radius, way.y.abs() < 0.1);
        let slide = Point::new(half_length * (way.x * 1.5).clamp(-1.0, 1.0), 0.0);
        let line = Point::new(0.0, LINE_HEIGHT * if way.y < 0.0 && !is_level { -1.0 } else { 1.0 });
        let centring = if is_level { (N - 1) as f64 / 2.0 } else { 0.0 };
        let first = outline.center() + slide + way * (outline.radius + RING + radius + further);
        std::array::from_fn(|at| areas[at].moved(first + line * (at as f64 - centring)))
    };
    let places = [0.5, 9.0].into_iter().flat_map(|further| SIDES.map(|side| place(ways[side], further)));
    claim(places, Owner::Node(node), obstacles).unwrap_or(areas)
}

fn claim<const N: usize>(
    places: impl Iterator<Item = [Capsule; N]>,
    own: Owner,
    obstacles: &mut Obstacles,
) -> Option<[Capsule; N]> {
    let penalty = |owner: Owner, gap: f64| match owner {
        _ if owner == own && gap >= 0.0 => 0.0,
        _ if gap >= 0.0 => ELBOW_ROOM - gap,
        // Text is still legible across a line.
        Owner::Edge(_) => 40.0 - gap,
        Owner::Node(_) | Owner::Label => 200.0 - 10.0 * gap,
    };
    let place =
        best(places, |areas| areas.iter().map(|&area| obstacles.penalty(area, ELBOW_ROOM, penalty)).sum())?;
    place.iter().for_each(|&area| obstacles.add(area, Owner::Label));
    Some(place)
}
