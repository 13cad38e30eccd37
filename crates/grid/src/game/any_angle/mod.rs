//! Any-angle routes: Theta* (Nash, Daniel, Koenig and Felner, 2007) over the cells at the corners of walls, as in
//! the any-angle subgoal graphs of Uras and Koenig (2015). The graph's edges are found as they are needed.
//!
//! That graph holds a cheapest route by the grid's moves, and Theta* is never longer than the graph's best.

mod corners;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use corners::Corners;

use super::{Route, line_of_sight};
use crate::kernel::StampedArray;
use crate::metric::squared;
use crate::{Cell, Grid, Result, memory};

#[derive(Default)]
pub(super) struct ThetaStar {
    /// For each cell, its place in `nodes`.
    places: StampedArray<u32>,
    /// The first is the start.
    nodes: Vec<Node>,
    /// A priority's bits, which order as positive doubles do, and a place in `nodes`.
    frontier: BinaryHeap<Reverse<(u64, u32)>>,
    successors: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Node {
    cell: Cell,
    length: f64,
    parent: u32,
    is_closed: bool,
}

fn distance(one: Cell, other: Cell) -> f64 {
    (squared(one.row.abs_diff(other.row), one.col.abs_diff(other.col)) as f64).sqrt()
}

impl ThetaStar {
    /// Improves on a cheapest route that cuts no corner, over a grid of equal costs.
    pub fn shorten(&mut self, grid: &Grid, route: Route) -> Result<Route> {
        let [from, _, .., to] = route.waypoints[..] else { return Ok(route) };
        let cell_cost = f64::from(grid.cost(from));
        let waypoints = if line_of_sight(grid, from, to) {
            vec![from, to]
        } else {
            // The margin is for rounding.
            let Some(found) = self.search(grid, from, to, route.cost / cell_cost + 0.5)? else {
                return Ok(route);
            };
            pulled_taut(grid, found)
        };
        let cost = cell_cost * waypoints.windows(2).map(|leg| distance(leg[0], leg[1])).sum::<f64>();
        Ok(if cost < route.cost { Route { waypoints, cost, ..route } } else { route })
    }

    /// It looks only at cells through which a route could be within `longest`.
    fn search(&mut self, grid: &Grid, from: Cell, to: Cell, longest: f64) -> Result<Option<Vec<Cell>>> {
        let Self { places, nodes, frontier, successors } = self;
        let mut places = places.new_epoch(grid.cell_count())?;
        places.set(grid.index(from), 0);
        nodes.clear();
        nodes.push(Node { cell: from, length: 0.0, parent: 0, is_closed: false });
        frontier.clear();
        frontier.push(Reverse((0, 0)));
        while let Some(Reverse((_, place))) = frontier.pop() {
            let node = nodes[place as usize];
            if node.is_closed {
                continue;
            } else if node.cell == to {
                return retrace(nodes, node).map(Some);
            }
            nodes[place as usize].is_closed = true;
            let parent = nodes[node.parent as usize];
            successors.clear();
            Corners { grid, goal: to }.seen_from(node.cell, longest - node.length, successors)?;
            for &cell in successors.iter() {
                let mut known_place = places.get(grid.index(cell));
                let to_beat = match nodes.get(known_place as usize) {
                    Some(known) if known.is_closed || known.parent == node.parent => continue,
                    Some(known) => known.length,
                    None => longest - distance(cell, to),
                };
                // Theta*'s shortcut. The other way is no shorter, so if this one is too long the line is not tested.
                let mut way = (parent.length + distance(parent.cell, cell), node.parent);
                if way.0 < to_beat && !line_of_sight(grid, parent.cell, cell) {
                    way = (node.length + distance(node.cell, cell), place);
                }
                if way.0 >= to_beat {
                    continue;
                }
                let better = Node { cell, length: way.0, parent: way.1, is_closed: false };
                if let Some(known) = nodes.get_mut(known_place as usize) {
                    *known = better;
                } else {
                    known_place = nodes.len() as u32;
                    places.allow(known_place);
                    places.set(grid.index(cell), known_place);
                    memory::push(nodes, better)?;
                }
                memory::check(frontier.try_reserve(1))?;
                frontier.push(Reverse(((better.length + distance(cell, to)).to_bits(), known_place)));
            }
        }
        Ok(None)
    }
}

fn retrace(nodes: &[Node], mut node: Node) -> Result<Vec<Cell>> {
    let mut cells = vec![node.cell];
    while node.length > 0.0 {
        node = nodes[node.parent as usize];
        memory::push(&mut cells, node.cell)?;
    }
    cells.reverse();
    Ok(cells)
}

/// Without each waypoint whose neighbours see one another.
fn pulled_taut(grid: &Grid, mut waypoints: Vec<Cell>) -> Vec<Cell> {
    let mut kept = 1;
    for at in 1..waypoints.len() {
        while kept >= 2 && line_of_sight(grid, waypoints[kept - 2], waypoints[at]) {
            kept -= 1;
        }
        waypoints[kept] = waypoints[at];
        kept += 1;
    }
    waypoints.truncate(kept);
    waypoints
}
