//! An adjacency list names a road once from each end. This finds those pairs and makes each one edge.

use mazewalk_base::{Result, memory};
use mazewalk_graph::{Edge, NodeId};

/// For each edge, the one that leads straight back at the same cost.
pub fn twins(edges: &[Edge]) -> Result<Vec<Option<u32>>> {
    let road = |&index: &u32| {
        let Edge { from, to, cost, .. } = edges[index as usize];
        (from.min(to), from.max(to), cost)
    };
    let is_back = |&index: &u32| edges[index as usize].from > edges[index as usize].to;
    let mut order = memory::with_capacity(edges.len())?;
    order.extend(0..edges.len() as u32);
    order.sort_unstable_by_key(|index| (road(index), is_back(index), *index));
    let mut twins = memory::filled(edges.len(), None)?;
    for alike in order.chunk_by(|a, b| road(a) == road(b)) {
        let (out, back) = alike.split_at(alike.partition_point(|index| !is_back(index)));
        for (&out, &back) in out.iter().zip(back) {
            (twins[out as usize], twins[back as usize]) = (Some(back), Some(out));
        }
    }
    Ok(twins)
}

/// The edges with twins merged, in an order that leaves every node's successors in theirs. Twins that no order
/// allows to merge stay two one-way edges.
pub fn merged(edges: &[Edge], mut twins: Vec<Option<u32>>, node_count: usize) -> Result<Vec<Edge>> {
    // Each node's edges that are still to come, as a linked list.
    let mut first = memory::filled(node_count, None)?;
    let mut next = memory::filled(edges.len(), None)?;
    for (index, edge) in edges.iter().enumerate().rev() {
        next[index] = first[edge.from as usize].replace(index as u32);
    }
    let mut merged = memory::with_capacity(edges.len())?;
    // Each node here waits for the one above it to get as far as their shared edge.
    let mut waiting: Vec<NodeId> = memory::with_capacity(node_count)?;
    let mut is_waiting = memory::filled(node_count, false)?;
    for (due, due_edge) in (0..).zip(edges) {
        while first[due_edge.from as usize] == Some(due) || !waiting.is_empty() {
            let node = *waiting.last().unwrap_or(&due_edge.from) as usize;
            let Some(index) = first[node] else { break };
            let (edge, twin) = (edges[index as usize], twins[index as usize]);
            let other = edge.to as usize;
            match twin {
                Some(twin) if first[other] == Some(twin) => {
                    merged.push(Edge { both_ways: true, ..edges[index.min(twin) as usize] });
                    first[other] = next[twin as usize];
                }
                Some(_) if !is_waiting[other] && edge.to != due_edge.from => {
                    is_waiting[other] = true;
                    waiting.push(edge.to);
                    continue;
                }
                Some(twin) => {
                    twins[twin as usize] = None;
                    merged.push(edge);
                }
                None => merged.push(edge),
            }
            first[node] = next[index as usize];
            is_waiting[node] = false;
            waiting.pop();
        }
    }
    Ok(merged)
}
