//! Nudges nodes off one another and off edges that are not their own, and spreads the picture out where nudging
//! is not enough.

use super::part::{Join, Part};
use crate::Point;
use crate::layout::Capsule;
use crate::layout::shapes::{best, compass};

const BETWEEN_NODES: f64 = 20.0;
const BETWEEN_NODE_AND_EDGE: f64 = 12.0;
const NUDGES: [f64; 4] = [7.0, 16.0, 30.0, 52.0];
const LONGEST_NUDGE: f64 = NUDGES[NUDGES.len() - 1];
const ROUNDS: usize = 24;
const SPREAD: f64 = 1.12;
/// Pairs of shapes compared. A graph too dense to untangle gets no more than this.
const WORK: usize = 1_500_000;

pub fn untangle(part: &Part, at: &mut [Point]) {
    let spread = |at: &mut [Point], factor: f64| {
        if !part.is_pinned() {
            at.iter_mut().for_each(|at| *at = *at * factor);
        }
    };
    // The edges over a node thin out as the picture grows, and a nudge gets off one or two.
    spread(at, (edges_over_a_node(part, at) / 1.4).max(1.0));
    let mut work = 0;
    let mut last_fault = f64::INFINITY;
    for round in 0..ROUNDS {
        // Pinned nodes cannot spread out, so the others reach further instead.
        let stride = if part.is_pinned() { 1.0 + round as f64 / 3.0 } else { 1.0 };
        let mut fault = 0.0;
        for node in part.free_nodes() {
            if work > WORK {
                return separate(part, at);
            }
            fault += nudge(part, node, at, stride, &mut work);
        }
        if fault == 0.0 {
            return;
        }
        if fault > 0.6 * last_fault || work > WORK / 4 {
            spread(at, SPREAD);
        }
        last_fault = fault;
    }
    separate(part, at);
}

/// On average.
fn edges_over_a_node(part: &Part, at: &[Point]) -> f64 {
    let over = |node: usize| {
        let outline = part.outline(node, at);
        let is_over = |join: &&Join| outline.shortfall(join.line(at), BETWEEN_NODE_AND_EDGE) > 0.0;
        part.joins.iter().filter(|join| !join.touches(node)).filter(is_over).count()
    };
    let sample = (0..part.len()).step_by(1 + part.len() / 64);
    sample.clone().map(over).sum::<usize>() as f64 / sample.len() as f64
}

/// Moves a node to the nearest place that is clear, or else to the best, and says how bad that is.
fn nudge(part: &Part, node: usize, at: &mut [Point], stride: f64, work: &mut usize) -> f64 {
    // Nearly all of what is looked over here is far away, and so quickly dismissed.
    *work += (part.joins.len() + part.len() * part.joins_at[node].len()) / 4;
    if Surroundings::of(part, node, at, 0.0).size() == 0 {
        return 0.0;
    }
    let around = Surroundings::of(part, node, at, LONGEST_NUDGE * stride);
    let nudges = NUDGES.iter().flat_map(|&length| compass().map(move |way| way * length * stride));
    let places = [Point::default()].into_iter().chain(nudges).map(|by| at[node] + by);
    let fault_at = |&place: &Point| {
        *work += around.size();
        around.fault(place)
    };
    at[node] = best(places, fault_at).unwrap_or(at[node]);
    around.fault(at[node])
}

/// The last resort, which forgets the edges: however dense the graph, no node is left on another.
fn separate(part: &Part, at: &mut [Point]) {
    for node in part.free_nodes() {
        let is_clear = |&place: &Point| {
            let outline = part.outlines[node].moved(place);
            (0..part.len())
                .all(|other| other == node || outline.shortfall(part.outline(other, at), 8.0) == 0.0)
        };
        let rings = (0..).flat_map(|ring| compass().map(move |way| way * (f64::from(ring) * BETWEEN_NODES)));
        at[node] = rings.map(|by| at[node] + by).find(is_clear).unwrap_or(at[node]);
    }
}

/// What a node could run into when it is nudged.
struct Surroundings {
    /// Its own, centred on the origin.
    outline: Capsule,
    /// Nodes and edges, each with the gap to keep from it.
    obstacles: Vec<(Capsule, f64)>,
    /// For each of its edges, the far end, and a node that the edge could be swung on to.
    beside_edges: Vec<(Point, Capsule)>,
}

impl Surroundings {
    fn of(part: &Part, node: usize, at: &[Point], reach: f64) -> Self {
        let here = part.outline(node, at);
        let others = || (0..part.len()).filter(move |&other| other != node);
        let joins = &part.joins_at[node];
        let nodes = others().map(|other| (part.outline(other, at), BETWEEN_NODES));
        let neighbours = joins.iter().map(|join| (part.outline(join.other(node), at), join.room));
        let foreign = part.joins.iter().filter(|join| !join.touches(node));
        let edges = foreign.map(|join| (join.line(at), BETWEEN_NODE_AND_EDGE));
        let is_near = |&(shape, gap): &(Capsule, f64)| here.shortfall(shape, gap + reach) > 0.0;
        let beside = |join: &Join| {
            let (join, line) = (*join, join.line(at));
            let outlines =
                others().filter(move |&other| !join.touches(other)).map(|other| part.outline(other, at));
            outlines
                .filter(move |outline| outline.shortfall(line, BETWEEN_NODE_AND_EDGE + reach) > 0.0)
                .map(move |outline| (at[join.other(node)], outline))
        };
        Self {
            outline: part.outlines[node],
            obstacles: nodes.chain(neighbours).chain(edges).filter(is_near).collect(),
            beside_edges: joins.iter().flat_map(beside).collect(),
        }
    }

    fn size(&self) -> usize {
        self.obstacles.len() + self.beside_edges.len()
    }

    /// 0 if the node would be clear at `place`. Overlapping a node counts for most.
    fn fault(&self, place: Point) -> f64 {
        let outline = self.outline.moved(place);
        let weight = |shape: Capsule| if shape.radius > 0.0 { 20.0 } else { 1.0 };
        let own = self.obstacles.iter().map(|&(shape, gap)| outline.shortfall(shape, gap) * weight(shape));
        let swung = |&(end, node): &(Point, Capsule)| {
            node.shortfall(Capsule::line(place, end), BETWEEN_NODE_AND_EDGE)
        };
        own.chain(self.beside_edges.iter().map(swung)).sum()
    }
}
