//! Edges run straight where they can, and bow to keep apart or to pass a node.

use indexmap::IndexMap;

use super::EdgeShape;
use super::obstacles::{Obstacles, Owner};
use crate::layout::shapes::{best, compass, turned};
use crate::layout::{Capsule, Curve};
use crate::{EdgeId, Network, NodeId, Point};

const ARROWHEAD_LENGTH: f64 = 10.0;
const ARROWHEAD_HALF_WIDTH: f64 = 4.0;
/// Between the middles of two edges that join the same nodes: enough for a cost.
const BETWEEN_PARALLELS: f64 = 26.0;
/// How far an edge may bow to pass a node, in the order tried.
const DETOURS: [f64; 7] = [14.0, 28.0, 38.0, 50.0, 66.0, 86.0, 110.0];
/// In one drawing. Only a thicket needs more, and they would not help it.
const MAX_DETOURS: usize = 60;
const LOOP_SIZE: f64 = 46.0;

/// The line that shows an edge.
#[derive(Clone, Copy)]
pub struct Line {
    /// Whose it is: the edge's own, or an earlier one's that it shares.
    pub edge: EdgeId,
    pub has_arrowhead: bool,
}

/// In a graph that is otherwise undirected, two opposite edges of one cost share a plain line. Readers leave such
/// a pair unmerged when merging would change the order of a node's successors.
pub fn lines(network: &Network) -> Vec<Line> {
    let edges = || (0..).zip(network.edges());
    let apart: Vec<_> = edges().map(|(id, edge)| Line { edge: id, has_arrowhead: !edge.both_ways }).collect();
    let one_way: Vec<_> = edges().filter(|(_, edge)| !edge.both_ways).collect();
    if 2 * one_way.len() > apart.len() {
        return apart;
    }
    let mut shared = apart.clone();
    let mut single = IndexMap::new();
    for (id, edge) in one_way {
        let first = single.swap_remove(&(edge.to, edge.from, edge.cost));
        if first.is_none() && single.insert((edge.from, edge.to, edge.cost), id).is_some() {
            return apart;
        }
        shared[id as usize] = Line { edge: first.unwrap_or(id), has_arrowhead: false };
    }
    if single.is_empty() && apart.len() >= 8 { shared } else { apart }
}

pub fn draw(
    network: &Network,
    lines: &[Line],
    outlines: &[Capsule],
    obstacles: &mut Obstacles,
) -> Vec<EdgeShape> {
    let mut bundles: IndexMap<(NodeId, NodeId), Vec<EdgeId>> = IndexMap::new();
    for (id, edge) in (0..).zip(network.edges()).filter(|&(id, _)| lines[id as usize].edge == id) {
        bundles.entry((edge.from.min(edge.to), edge.from.max(edge.to))).or_default().push(id);
    }
    let nothing = Curve::straight(Point::default(), Point::default());
    let mut shapes = vec![EdgeShape { curve: nothing, arrowhead: None, cost: None }; lines.len()];
    let mut finish = |id: EdgeId, curve: Curve, obstacles: &mut Obstacles| {
        let edge = network.edges()[id as usize];
        let ends = (outlines[edge.from as usize], outlines[edge.to as usize]);
        let shape = trimmed(curve, ends, lines[id as usize].has_arrowhead);
        let head = shape.arrowhead.map(|[tip, ..]| Capsule::circle(tip.lerp(shape.curve.at(1.0), 0.6), 5.0));
        shape.curve.segments().chain(head).for_each(|part| obstacles.add(part, Owner::Edge(id)));
        shapes[id as usize] = shape;
    };

    // What is straight comes first, so that detours and then loops can go where there is room.
    let mut join = |bundle: &Bundle, detour: f64, obstacles: &mut Obstacles| {
        for (&id, curve) in bundle.edges.iter().zip(bundle.strands(detour)) {
            let is_forward = network.edges()[id as usize].from == bundle.ends[0];
            finish(id, if is_forward { curve } else { curve.reversed() }, obstacles);
        }
    };
    let mut blocked = Vec::new();
    for (&(a, b), edges) in bundles.iter_mut().filter(|((a, b), _)| a != b) {
        // So each of an opposite pair bows to its own left.
        edges.sort_by_key(|&id| network.edges()[id as usize].from == a);
        let bundle =
            Bundle { ends: [a, b], centers: [a, b].map(|end| outlines[end as usize].center()), edges };
        if bundle.on_nodes(0.0, 0.0, obstacles) == 0.0 || blocked.len() == MAX_DETOURS {
            join(&bundle, 0.0, obstacles);
        } else {
            blocked.push(bundle);
        }
    }
    for bundle in blocked {
        join(&bundle, bundle.detour(obstacles), obstacles);
    }
    for (&(node, _), ids) in bundles.iter().filter(|((a, b), _)| a == b) {
        for (earlier, &id) in ids.iter().enumerate() {
            finish(id, self_loop(node, outlines[node as usize], earlier, obstacles), obstacles);
        }
    }
    for (id, line) in lines.iter().enumerate().filter(|&(id, line)| line.edge as usize != id) {
        shapes[id].curve = shapes[line.edge as usize].curve.reversed();
    }
    shapes
}

/// All the edges between two nodes.
struct Bundle<'a> {
    ends: [NodeId; 2],
    centers: [Point; 2],
    edges: &'a [EdgeId],
}

impl Bundle<'_> {
    /// Curves side by side from centre to centre, from right to left.
    fn strands(&self, detour: f64) -> impl Iterator<Item = Curve> + use<> {
        let ([from, to], count) = (self.centers, self.edges.len());
        let bow = move |index: usize| (index as f64 - (count - 1) as f64 / 2.0) * BETWEEN_PARALLELS + detour;
        (0..count).map(move |index| bowed(from, to, bow(index)))
    }

    /// How far it strays within `margin` of other nodes.
    fn on_nodes(&self, detour: f64, margin: f64, obstacles: &mut Obstacles) -> f64 {
        let on_node = |owner, gap: f64| match owner {
            Owner::Node(node) if !self.ends.contains(&node) => {
                margin - gap + if gap < 0.0 { 100.0 } else { 0.0 }
            }
            _ => 0.0,
        };
        let segments = self.strands(detour).take(8).flat_map(Curve::segments);
        segments.map(|segment| obstacles.penalty(segment, margin, on_node)).sum()
    }

    /// The least bow that passes the nodes in its way and does not run along another edge.
    fn detour(&self, obstacles: &mut Obstacles) -> f64 {
        let score = |&detour: &f64| {
            let on_nodes = self.on_nodes(detour, 6.0, obstacles);
            let curve = bowed(self.centers[0], self.centers[1], detour);
            let near_edge = |owner, _| if matches!(owner, Owner::Edge(_)) { 2.0 } else { 0.0 };
            let crowding = |t| obstacles.penalty(Capsule::circle(curve.at(t), 0.0), 12.0, near_edge).min(2.0);
            on_nodes + [0.3, 0.5, 0.7].map(crowding).iter().sum::<f64>() + detour.abs() / 20.0
        };
        best(DETOURS.iter().flat_map(|&detour| [detour, -detour]).chain([0.0]), score).unwrap_or(0.0)
    }
}

/// A curve whose middle is `bow` to the left of the straight line.
fn bowed(from: Point, to: Point, bow: f64) -> Curve {
    let Curve([_, first, second, _]) = Curve::straight(from, to);
    if bow == 0.0 {
        return Curve([from, first, second, to]);
    }
    // A long edge parts from its neighbours early, or their arrowheads would touch.
    let along = (to - from).unit();
    let lead = along * from.distance(first).min(40.0 + 2.0 * bow.abs());
    let aside = along.left() * (bow * 4.0 / 3.0);
    Curve([from, from + lead + aside, to - lead + aside, to])
}

/// A loop on the node's freest side. Once three are there, further ones are drawn larger.
fn self_loop(node: NodeId, outline: Capsule, earlier: usize, obstacles: &mut Obstacles) -> Curve {
    const OPENING: Point = Point::new(0.8, 0.6);
    let size = outline.radius + LOOP_SIZE * (1.0 + (earlier / 3) as f64 / 2.0);
    let toward = |way: Point| {
        let foot = outline.a.lerp(outline.b, (0.5 + way.x).clamp(0.0, 1.0));
        let arm = |turn: Point| foot + turned(way, turn) * size * 1.25;
        Curve([foot, arm(Point::new(OPENING.x, -OPENING.y)), arm(OPENING), foot])
    };
    let crowding = |curve: &Curve| {
        let middle = Capsule::circle(curve.at(0.0).lerp(curve.at(0.5), 0.8), 14.0);
        obstacles.penalty(
            middle,
            24.0,
            |owner, gap| if owner == Owner::Node(node) { 0.0 } else { 24.0 - gap },
        )
    };
    let ways = compass().step_by(4).chain(compass().skip(2).step_by(4)).chain(compass().skip(1).step_by(2));
    best(ways.map(toward), crowding).unwrap_or(toward(Point::new(0.0, -1.0)))
}

/// The part of a curve between the rims of its ends.
fn trimmed(curve: Curve, (from, to): (Capsule, Capsule), has_arrowhead: bool) -> EdgeShape {
    // Where the curve, followed from `inside` to `outside`, leaves `shape`.
    let exit = |shape: Capsule, mut inside: f64, mut outside: f64| {
        for _ in 0..16 {
            let middle = (inside + outside) / 2.0;
            *if shape.distance_to(curve.at(middle)) < 0.0 { &mut inside } else { &mut outside } = middle;
        }
        outside
    };
    let is_loop = from == to;
    let start = exit(from, 0.0, if is_loop { 0.5 } else { 1.0 });
    let end = exit(to, 1.0, if is_loop { 0.5 } else { start });
    if !has_arrowhead {
        return EdgeShape { curve: curve.part(start, end), arrowhead: None, cost: None };
    }
    let tip = curve.at(end);
    let base = exit(Capsule::circle(tip, ARROWHEAD_LENGTH), end, if is_loop { 0.5 } else { start });
    let back = if base < end { (curve.at(base) - tip).unit() } else { curve.direction(end) * -1.0 };
    let (middle, wing) = (tip + back * ARROWHEAD_LENGTH, back.left() * ARROWHEAD_HALF_WIDTH);
    EdgeShape {
        curve: curve.part(start, base),
        arrowhead: Some([tip, middle + wing, middle - wing]),
        cost: None,
    }
}
