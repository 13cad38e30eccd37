//! A part that is a tree hangs from its root, as trees do in books.

use super::part::Part;
use crate::Point;
use crate::layout::{NODE_RADIUS, tidy_tree};

/// With fewer leaves it is hardly more than a chain, and with more it is too wide.
const LEAVES: std::ops::RangeInclusive<usize> = 3..=20;
const BETWEEN_SIBLINGS: f64 = 44.0;

pub fn place(part: &Part) -> Option<Vec<Point>> {
    let leaves = (0..part.len()).filter(|&node| node != part.root && part.joins_at[node].len() == 1).count();
    if part.joins.len() + 1 != part.len() || !LEAVES.contains(&leaves) {
        return None;
    }
    let order = part.breadth_first();
    let mut turn = vec![0; part.len()];
    order.iter().zip(0..).for_each(|(&(node, _), at)| turn[node] = at);
    if !part.joins.iter().all(|join| join.both_ways || turn[join.a] < turn[join.b]) {
        return None;
    }
    let nodes: Vec<_> =
        order.iter().map(|&(node, parent)| (parent.map(|at| turn[at]), part.width(node))).collect();
    let places = tidy_tree(&nodes, BETWEEN_SIBLINGS);
    if places.iter().any(|place| place.depth as usize > leaves + 1) {
        return None;
    }
    // A wide tree needs steeper edges, or they would graze the siblings.
    let width = places.iter().map(|place| place.x).fold(0.0, f64::max);
    let level = (2.0 * NODE_RADIUS + 48.0).max(width / 9.0);
    Some(
        turn.iter()
            .map(|&at| places[at as usize])
            .map(|at| Point::new(at.x, f64::from(at.depth) * level))
            .collect(),
    )
}
