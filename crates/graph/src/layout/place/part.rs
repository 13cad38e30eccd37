//! A connected part of a network, cut down to what placing it needs.

use indexmap::IndexMap;

use crate::layout::{Capsule, Rect, text};
use crate::{Network, NodeId, Point};

/// All the edges between two different nodes, as one line.
#[derive(Clone, Copy)]
pub struct Join {
    pub a: usize,
    pub b: usize,
    /// Whether it can be walked from `b` to `a` too.
    pub both_ways: bool,
    /// Of the cheapest.
    pub cost: f64,
    /// The least length between the rims that shows its arrowheads and costs.
    pub room: f64,
}

impl Join {
    pub fn other(self, end: usize) -> usize {
        self.a + self.b - end
    }

    pub fn touches(self, node: usize) -> bool {
        self.a == node || self.b == node
    }

    pub fn line(self, at: &[Point]) -> Capsule {
        Capsule::line(at[self.a], at[self.b])
    }
}

/// Its nodes are numbered from 0, in the network's order.
pub struct Part {
    pub nodes: Vec<NodeId>,
    /// Centred on the origin.
    pub outlines: Vec<Capsule>,
    pub pins: Vec<Option<Point>>,
    pub joins: Vec<Join>,
    /// The joins at each node.
    pub joins_at: Vec<Vec<Join>>,
    /// The start or, without one, the first node that nothing leads to, or just the first.
    pub root: usize,
    pub goals: Vec<usize>,
}

impl Part {
    /// Everything that is connected to a pinned node is one part, because none of it can be moved aside.
    pub fn split(network: &Network, pins: &[Option<Point>]) -> Vec<Self> {
        let pinned: Vec<_> = network.nodes().filter(|&node| pins[node as usize].is_some()).collect();
        let mut is_taken = vec![false; network.node_count()];
        let mut parts = Vec::new();
        for mut waiting in [pinned].into_iter().chain(network.nodes().map(|node| vec![node])) {
            let mut nodes = Vec::new();
            while let Some(node) = waiting.pop() {
                if !std::mem::replace(&mut is_taken[node as usize], true) {
                    nodes.push(node);
                    let links = network.successors(node).iter().chain(network.predecessors(node));
                    waiting.extend(links.map(|link| link.node));
                }
            }
            if !nodes.is_empty() {
                nodes.sort_unstable();
                parts.push(Self::of(network, nodes, pins));
            }
        }
        parts
    }

    fn of(network: &Network, nodes: Vec<NodeId>, pins: &[Option<Point>]) -> Self {
        let local = |node: NodeId| nodes.binary_search(&node).ok();
        let shows_costs = text::shows_costs(network);
        let mut joins = IndexMap::new();
        for edge in network.edges().iter().filter(|edge| edge.from != edge.to) {
            let Some((a, b)) = local(edge.from).zip(local(edge.to)) else { continue };
            let label = || text::label_area(&text::shown_cost(edge.cost)).bounds().width();
            let room =
                if shows_costs { label() } else { 0.0 }.max(14.0) + if edge.both_ways { 14.0 } else { 26.0 };
            let new = Join { a, b, both_ways: edge.both_ways, cost: edge.cost.to_f64(), room };
            let join = joins.entry((a.min(b), a.max(b))).or_insert(new);
            join.both_ways |= new.both_ways || join.a != a;
            (join.cost, join.room) = (join.cost.min(new.cost), join.room.max(new.room));
        }
        let joins: Vec<_> = joins.into_values().collect();
        let mut joins_at = vec![Vec::new(); nodes.len()];
        for &join in &joins {
            joins_at[join.a].push(join);
            joins_at[join.b].push(join);
        }
        let source = || nodes.iter().position(|&node| network.predecessors(node).is_empty());
        Self {
            outlines: nodes
                .iter()
                .map(|&node| text::outline(&text::shown_name(network.name(node))))
                .collect(),
            pins: nodes.iter().map(|&node| pins[node as usize]).collect(),
            root: network.start().and_then(local).or_else(source).unwrap_or(0),
            goals: network.goals().iter().copied().filter_map(local).collect(),
            joins,
            joins_at,
            nodes,
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_pinned(&self) -> bool {
        self.pins.iter().any(Option::is_some)
    }

    pub fn free_nodes(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&node| self.pins[node].is_none())
    }

    pub fn outline(&self, node: usize, at: &[Point]) -> Capsule {
        self.outlines[node].moved(at[node])
    }

    pub fn width(&self, node: usize) -> f64 {
        self.outlines[node].bounds().width()
    }

    /// The most room that any join needs.
    pub fn room(&self) -> f64 {
        self.joins.iter().map(|join| join.room).fold(0.0, f64::max)
    }

    pub fn bounds(&self, at: &[Point]) -> Rect {
        (0..self.len()).map(|node| self.outline(node, at).bounds()).reduce(Rect::union).unwrap_or_default()
    }

    /// Each node with the one it is reached from, breadth first from the root, whichever way the edges run.
    pub fn breadth_first(&self) -> Vec<(usize, Option<usize>)> {
        let mut order = vec![(self.root, None)];
        let mut is_seen: Vec<_> = (0..self.len()).map(|node| node == self.root).collect();
        let mut next = 0;
        while let Some(&(node, _)) = order.get(next) {
            for other in self.joins_at[node].iter().map(|join| join.other(node)) {
                if !std::mem::replace(&mut is_seen[other], true) {
                    order.push((other, Some(node)));
                }
            }
            next += 1;
        }
        order
    }
}
