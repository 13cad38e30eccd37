//! Positions that a network states, which may be in any unit.

use crate::layout::{NODE_RADIUS, Rect, text};
use crate::{Network, Point};

/// Between two rims, the room for a short edge and its cost.
const ROOMY: f64 = 44.0;
/// Nearest neighbours further apart than this leave the names too small to read.
const SPARSE: f64 = 600.0;

/// Each node's stated position in pixels.
pub fn positions(network: &Network) -> Vec<Option<Point>> {
    let stated: Vec<_> = network.nodes().map(|node| network.position(node)).collect();
    let half_width = |name| text::outline(&text::shown_name(name)).bounds().width() / 2.0;
    let nodes: Vec<_> = stated
        .iter()
        .zip(network.names())
        .filter_map(|(at, name)| Some(((*at)?, half_width(name))))
        .collect();
    // For each node, the scale at which it would be `gap` from the nearest other.
    let scales_for = |gap: f64| {
        let scale = |(at, half_width): (Point, f64), (other, other_half_width): (Point, f64)| {
            let across = (half_width + other_half_width + gap) / (at.x - other.x).abs();
            across.min((2.0 * NODE_RADIUS + gap) / (at.y - other.y).abs())
        };
        let apart = |node: (Point, f64)| nodes.iter().filter(move |other| other.0.distance(node.0) > 1e-9);
        let nearest = |&node: &(Point, f64)| apart(node).map(|&other| scale(node, other)).reduce(f64::max);
        let mut scales: Vec<_> = nodes.iter().filter_map(nearest).collect();
        scales.sort_by(f64::total_cmp);
        scales
    };
    let quantile = |scales: &[f64], share: f64| scales.get((scales.len() as f64 * share) as usize).copied();
    let is_crowded = quantile(&scales_for(4.0), 0.6).is_some_and(|scale| scale > 1.0);
    let is_sparse = quantile(&scales_for(SPARSE), 0.5).is_some_and(|scale| scale < 1.0);
    if !is_crowded && !is_sparse {
        return stated;
    }
    // Most neighbours get room. The closest pair gets less, and does not get to shrink all the rest.
    let (roomy, tight) = (scales_for(ROOMY), scales_for(ROOMY / 2.0));
    let usual = roomy[roomy.len() / 2];
    let scale = tight[tight.len() - 1].clamp(usual, 1.6 * usual);
    let bounds = Rect::around(nodes.iter().map(|node| node.0));
    let scale = scale.min(1e6 / bounds.width().max(bounds.height()));
    stated.into_iter().map(|at| Some((at? - bounds.min) * scale)).collect()
}
