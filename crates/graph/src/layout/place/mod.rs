//! Where the nodes go. Each connected part is laid out in the way that suits it, and the parts are then packed.

mod given;
mod layered;
mod part;
mod stress;
mod tree;
mod untangle;

use mazewalk_base::Result;

use super::Rect;
use crate::{Network, Point, Problem};
use part::Part;

pub const MAX_DRAWN_NODES: usize = 300;
pub const MAX_DRAWN_EDGES: usize = 3000;
/// The shape of a slide, or of a board beside its panels.
const ASPECT_RATIO: f64 = 1.6;
const BETWEEN_PARTS: f64 = 56.0;

/// An error that says why, if the network is too large to draw.
pub fn check_drawable(network: &Network) -> Result<()> {
    let (nodes, edges) = (network.node_count(), network.edges().len());
    if nodes > MAX_DRAWN_NODES || edges > MAX_DRAWN_EDGES {
        return Err(Problem::TooLargeToDraw { nodes: nodes as u32, edges: edges as u32 }.into());
    }
    Ok(())
}

/// The centre of each node, the same every time.
///
/// Given positions are kept as they are, unless they are in other units than pixels, such as degrees: then they
/// are all scaled alike. An editor therefore stores every position from here before it moves one.
pub fn positions(network: &Network) -> Result<Vec<Point>> {
    check_drawable(network)?;
    let given = given::positions(network);
    if let Some(all) = given.iter().copied().collect() {
        return Ok(all);
    }
    let mut positions = vec![Point::default(); network.node_count()];
    let mut parts = Part::split(network, &given);
    parts.sort_by_key(|part| (!part.is_pinned(), std::cmp::Reverse(part.len())));
    let placed: Vec<_> = parts.iter().map(place).collect();
    let bounds: Vec<_> = parts.iter().zip(&placed).map(|(part, at)| part.bounds(at)).collect();
    for ((part, placed), shift) in parts.iter().zip(placed).zip(pack(&bounds)) {
        for ((&node, pin), at) in part.nodes.iter().zip(&part.pins).zip(placed) {
            let at = at + shift;
            // Whole pixels are shorter in a scene's text.
            positions[node as usize] = pin.unwrap_or(Point::new(at.x.round() + 0.0, at.y.round() + 0.0));
        }
    }
    Ok(positions)
}

fn place(part: &Part) -> Vec<Point> {
    let by_layers = || tree::place(part).or_else(|| layered::place(part));
    let mut at = if part.is_pinned() { None } else { by_layers() }.unwrap_or_else(|| stress::place(part));
    untangle::untangle(part, &mut at);
    at
}

/// How far to move each rectangle so that they stand in rows. The first stays where it is.
fn pack(rects: &[Rect]) -> Vec<Point> {
    let Some(first) = rects.first() else { return Vec::new() };
    let area = |rect: &Rect| (rect.width() + BETWEEN_PARTS) * (rect.height() + BETWEEN_PARTS);
    let fitting_width = (rects.iter().map(area).sum::<f64>() * ASPECT_RATIO).sqrt();
    let width = rects.iter().map(|rect| rect.width()).fold(fitting_width, f64::max);
    let (mut corner, mut row_height) = (Point::default(), 0.0);
    let mut shifts = Vec::new();
    for rect in rects {
        if corner.x + rect.width() > width {
            (corner, row_height) = (Point::new(0.0, corner.y + row_height + BETWEEN_PARTS), 0.0);
        }
        shifts.push(first.min + corner - rect.min);
        corner.x += rect.width() + BETWEEN_PARTS;
        row_height = rect.height().max(row_height);
    }
    shifts
}
