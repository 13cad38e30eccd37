//! What each shortcut of a hierarchy stands for. On a long route, finding that out takes longer than the search.

use super::contraction::Edge;
use super::subgoals::Waypoints;
use crate::{Cell, Result, memory};

pub(super) struct Shortcuts(Vec<Shortcut>);

#[derive(Clone, Copy)]
struct Shortcut {
    middle: Cell,
    /// The shortcuts from there to each end, with the ends in reading order, or [`Edge::DIRECT`].
    halves: [u32; 2],
}

impl Shortcuts {
    /// Turns the `via` of each edge of a contracted graph from a node into the number of a shortcut. `cells` are the
    /// nodes', in reading order.
    pub fn number(graph: &mut [Vec<Edge>], order: &[u32], cells: &[Cell]) -> Result<Self> {
        let count = graph.iter().flatten().filter(|edge| edge.via != Edge::DIRECT).count();
        let mut shortcuts = memory::with_capacity(count)?;
        for &node in order {
            for at in 0..graph[node as usize].len() {
                let Edge { to, via, .. } = graph[node as usize][at];
                // The middle was removed before either end, so its edges have their numbers.
                let Some(edges) = graph.get(via as usize) else { continue };
                let half =
                    |end| edges.iter().find(|edge| edge.to == end).map_or(Edge::DIRECT, |edge| edge.via);
                shortcuts.push(Shortcut {
                    middle: cells[via as usize],
                    halves: [node.min(to), node.max(to)].map(half),
                });
                graph[node as usize][at].via = shortcuts.len() as u32 - 1;
            }
        }
        Ok(Self(shortcuts))
    }

    /// Takes `route` on through every subgoal of an edge. It recurses no deeper than the hierarchy is high.
    pub fn unpack(&self, mut number: u32, mut from: Cell, to: Cell, route: &mut Waypoints) -> Result<()> {
        while let Some(&Shortcut { middle, halves }) = self.0.get(number as usize) {
            let is_backwards = usize::from(from > to);
            self.unpack(halves[is_backwards], from, middle, route)?;
            (number, from) = (halves[1 - is_backwards], middle);
        }
        route.go_to(to)
    }
}
