//! Graphs that a program gives as data. `nodes` has every node, and no edges yet.

use mazewalk_base::Result;
use mazewalk_graph::{Cost, Network, NodeId};

use super::Options;
use super::draft::{Draft, Listing};

/// From a list in which each edge is given once. Edges run one way unless `directed` is false.
pub fn of_edges(nodes: Network, edges: &[(NodeId, NodeId, Cost)], directed: Option<bool>) -> Result<Network> {
    assemble(nodes, edges, Listing::Edges, directed)
}

/// As [`of_edges`], from each node's neighbours in turn, where an edge that runs both ways may be there twice.
pub fn of_neighbors(
    nodes: Network,
    edges: &[(NodeId, NodeId, Cost)],
    directed: Option<bool>,
) -> Result<Network> {
    assemble(nodes, edges, Listing::Neighbours, directed)
}

fn assemble(
    nodes: Network,
    edges: &[(NodeId, NodeId, Cost)],
    listing: Listing,
    directed: Option<bool>,
) -> Result<Network> {
    let mut draft = Draft::new("", &Options { directed, ..Options::default() });
    (draft.network, draft.listing) = (nodes, listing);
    edges.iter().try_for_each(|&(from, to, cost)| draft.edge(from, to, Some(cost)))?;
    Ok(draft.finish()?.network)
}
