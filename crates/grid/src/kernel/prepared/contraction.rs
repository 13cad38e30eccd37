//! Building a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). The nodes of an undirected graph
//! are removed one by one, and a *shortcut* joins two neighbours of each unless a *witness* path does as well.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::kernel::stamped_array::StampedArray;
use crate::{Result, memory};

/// A search for witnesses gives up after settling this many nodes. That can only add a needless shortcut.
const WITNESS_NODES: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub cost: u64,
    pub to: u32,
    /// The node whose removal made this shortcut, or [`Edge::DIRECT`].
    pub via: u32,
}

impl Edge {
    pub const DIRECT: u32 = u32::MAX;
}

/// What may yet be spent.
pub(super) struct Budget {
    /// In edges looked at.
    pub work: u64,
    /// In edges made, one for each way.
    pub edges: usize,
}

impl Budget {
    /// Whether there was that much.
    pub fn spend(&mut self, work: u64, edges: usize) -> bool {
        self.work = self.work.saturating_sub(work);
        self.edges = self.edges.saturating_sub(edges);
        self.work > 0 && self.edges > 0
    }
}

pub(super) type MinHeap<T> = BinaryHeap<Reverse<(T, u32)>>;

pub(super) fn enqueue<T: Ord>(heap: &mut MinHeap<T>, key: T, node: u32) -> Result<()> {
    memory::check(heap.try_reserve(1)).map(|()| heap.push(Reverse((key, node))))
}

/// Returns the nodes in the order of their removal, and leaves each with only its edges to later ones. `None` if the
/// budget runs out.
pub(super) fn contract(graph: &mut [Vec<Edge>], budget: &mut Budget) -> Result<Option<Vec<u32>>> {
    let (mut order, mut depths) = (memory::with_capacity(graph.len())?, memory::filled(graph.len(), 0)?);
    let (mut waiting, mut finder) = (MinHeap::new(), ShortcutFinder::default());
    for (node, edges) in (0..).zip(&*graph) {
        enqueue(&mut waiting, importance(edges.len(), edges.len() / 2, 0), node)?;
    }
    while let Some(Reverse((_, node))) = waiting.pop() {
        if !finder.find(graph, node, budget)? {
            return Ok(None);
        }
        // Importance changes as neighbours go, and is brought up to date only when a node's turn comes.
        let importance =
            importance(graph[node as usize].len(), finder.shortcuts.len(), depths[node as usize]);
        if waiting.peek().is_some_and(|&Reverse((next, _))| importance > next) {
            enqueue(&mut waiting, importance, node)?;
            continue;
        }
        if !budget.spend(0, 2 * finder.shortcuts.len()) {
            return Ok(None);
        }
        order.push(node);
        for at in 0..graph[node as usize].len() {
            let neighbor = graph[node as usize][at].to as usize;
            graph[neighbor].retain(|edge| edge.to != node);
            depths[neighbor] = depths[neighbor].max(depths[node as usize] + 1);
        }
        for &(from, shortcut) in &finder.shortcuts {
            join(&mut graph[from as usize], shortcut)?;
            join(&mut graph[shortcut.to as usize], Edge { to: from, ..shortcut })?;
        }
    }
    Ok(Some(order))
}

/// A node goes early if that thins the graph, and if few layers of removed nodes lie below it.
fn importance(edges: usize, shortcuts: usize, depth: u64) -> u64 {
    (16 * shortcuts / edges.max(1)) as u64 + 2 * depth + edges as u64
}

/// Adds an edge, in the place of any with the same ends.
fn join(edges: &mut Vec<Edge>, edge: Edge) -> Result<()> {
    match edges.iter_mut().find(|other| other.to == edge.to) {
        Some(dearer) => *dearer = edge,
        None => memory::push(edges, edge)?,
    }
    Ok(())
}

#[derive(Default)]
struct ShortcutFinder {
    costs: StampedArray<u64>,
    frontier: MinHeap<u64>,
    /// The edges of the node in question that lead where no witness has reached.
    unwitnessed: Vec<Edge>,
    /// Each after the node that it leaves.
    shortcuts: Vec<(u32, Edge)>,
}

impl ShortcutFinder {
    /// Finds the shortcuts that removing `node` would need, and returns whether the budget allowed it.
    fn find(&mut self, graph: &[Vec<Edge>], node: u32, budget: &mut Budget) -> Result<bool> {
        let edges = &graph[node as usize];
        self.shortcuts.clear();
        for (at, &first) in edges.iter().enumerate().skip(1) {
            self.unwitnessed.clear();
            memory::reserve(&mut self.unwitnessed, at)?;
            self.unwitnessed.extend(edges[..at].iter().map(|edge| Edge {
                cost: first.cost + edge.cost,
                via: node,
                ..*edge
            }));
            let work = self.drop_witnessed(graph, first.to, node)?;
            if !budget.spend(work, 0) || self.shortcuts.len() > budget.edges {
                return Ok(false);
            }
            self.unwitnessed
                .iter()
                .try_for_each(|&edge| memory::push(&mut self.shortcuts, (first.to, edge)))?;
        }
        Ok(true)
    }

    /// Dijkstra's algorithm from `start`, round `avoided`. Returns the work done.
    fn drop_witnessed(&mut self, graph: &[Vec<Edge>], start: u32, avoided: u32) -> Result<u64> {
        /// What a turn of the heap costs, in edges.
        const HEAP_WORK: usize = 4;
        let Self { costs, frontier, unwitnessed, .. } = self;
        let dearest = |edges: &[Edge]| edges.iter().map(|edge| edge.cost).max().unwrap_or(0);
        let (mut costs, mut limit, mut work) = (costs.new_epoch(graph.len())?, dearest(unwitnessed), 0);
        costs.allow(limit);
        [start, avoided].into_iter().for_each(|node| costs.set(node, 0));
        frontier.clear();
        enqueue(frontier, 0, start)?;
        for _ in 0..WITNESS_NODES {
            let Some(Reverse((cost, node))) = frontier.pop().filter(|&Reverse((cost, _))| cost < limit)
            else {
                break;
            };
            if cost > costs.get(node) {
                continue;
            }
            for edge in &graph[node as usize] {
                let cost = cost + edge.cost;
                if cost <= limit && cost < costs.get(edge.to) {
                    costs.set(edge.to, cost);
                    enqueue(frontier, cost, edge.to)?;
                    work += HEAP_WORK;
                }
            }
            work += graph[node as usize].len() + unwitnessed.len() + 2 * HEAP_WORK;
            unwitnessed.retain(|edge| edge.cost < costs.get(edge.to));
            limit = dearest(unwitnessed);
        }
        Ok(work as u64)
    }
}
