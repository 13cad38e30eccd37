//! What a graph's reader assumed or skipped.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraphNote"))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Note {
    /// [`Options::directed`](super::Options::directed) corrects it.
    #[error("Each edge is read as directed, one way only. If they run both ways, set directed to false.")]
    AssumedDirected,
    #[error("Each edge is listed in both directions, so the graph is the same directed or not.")]
    ListedBothWays,
    /// [`Options::cost_first`](super::Options::cost_first) corrects it.
    #[error("A pair of numbers is read as {}.", if *cost_first { "(cost, node)" } else { "(node, cost)" })]
    AssumedPairOrder { cost_first: bool },
    /// [`Options::matrix`](super::Options::matrix) corrects it.
    #[error(
        "The square of numbers has costs on its diagonal, so each row is read as an edge and not as a matrix's."
    )]
    SquareAsEdges,
    #[error("Read as an adjacency matrix, from row to column, in which {} means no edge.", no_edge.join(" or "))]
    ReadAsMatrix { no_edge: Vec<String> },
    #[error("A 0 off the diagonal is read as an edge that costs nothing.")]
    ZeroIsFreeEdge,
    #[error("Each inner list is read as the neighbours of one node, counting from 0.")]
    ReadAsNeighbourLists,
    #[error("Line {line} is read as counts, not as an edge. The {nodes} nodes are numbered from {first}.")]
    ReadCounts { line: u32, nodes: u32, first: u32 },
    #[error("The graph is said to have {stated} edges, and {found} are listed. All those listed are read.")]
    EdgeCountDiffers { stated: u32, found: u32 },
    #[error("Costs are taken from \"{field}\".")]
    CostsFrom { field: String },
    #[error("Edges with no cost of their own cost 1. There are {count}.")]
    CostsMissing { count: u32 },
    #[error("Estimates are taken from line {line}.")]
    EstimatesFrom { line: u32 },
    #[error(
        "\"{name}\" has an estimate or a position but is not in the graph. Is it spelt differently there?"
    )]
    ValueForNoNode { name: String },
    #[error("\"{name}\" has no edges. Is it spelt differently elsewhere?")]
    NamedButUnjoined { name: String },
    #[error("The {} is \"{name}\", from line {line}.", if *is_start { "start" } else { "goal" })]
    EndFrom { is_start: bool, name: String, line: u32 },
    #[error("No {end} is given, so the {end} is \"{name}\".", end = if *is_start { "start" } else { "goal" })]
    EndAssumed { is_start: bool, name: String },
    #[error("Nodes are named by their ids, not by their labels.")]
    LabelsUnused,
    #[error("Skipped another graph or table of estimates, at line {line}.")]
    SkippedOtherGraph { line: u32 },
    #[error("Skipped what is not part of the graph, from line {line}: \"{text}\".")]
    SkippedBesideGraph { line: u32, text: String },
}
