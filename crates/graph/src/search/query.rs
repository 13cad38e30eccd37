use mazewalk_base::keywords;
use mazewalk_search::{Algorithm, Conventions, Mode, Rules, Stats, TieBreak};

use crate::cost::Cost;
use crate::network::{EdgeId, NodeId};

keywords! {
    /// The order in which a node's successors are considered.
    #[derive(Default)]
    pub enum NeighborOrder as "neighbour order" {
        /// As their edges were given.
        #[default]
        Listed = "listed",
        /// Whole numbers first, by value, and then the rest by code point.
        Name = "name",
    }
}

/// A question about a network and how to answer it. The fields that a grid's query has too mean the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    /// `None` is the network's own.
    pub start: Option<NodeId>,
    /// `None` is the network's own.
    pub goals: Option<Vec<NodeId>>,
    pub mode: Mode,
    /// `Auto` ignores the estimates, so it is optimal whatever they are.
    pub algorithm: Algorithm,
    pub neighbor_order: NeighborOrder,
    /// It counts to six decimal places.
    pub heuristic_weight: f64,
    pub bidirectional: bool,
    pub tie_break: Option<TieBreak>,
    pub conventions: Conventions,
    pub backtracking: bool,
    pub max_paths: usize,
    pub record_order: bool,
}

impl Default for Query {
    fn default() -> Self {
        Self {
            start: None,
            goals: None,
            mode: Mode::default(),
            algorithm: Algorithm::default(),
            neighbor_order: NeighborOrder::default(),
            heuristic_weight: 1.0,
            bidirectional: false,
            tie_break: None,
            conventions: Conventions::default(),
            backtracking: false,
            max_paths: 1000,
            record_order: false,
        }
    }
}

impl Query {
    /// The conventions that it comes to.
    pub fn rules(&self) -> Rules {
        self.conventions.resolve(self.algorithm, self.tie_break)
    }
}

/// A way from the start to a goal. Two that differ only in a parallel edge are different paths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub nodes: Vec<NodeId>,
    /// One for each step.
    pub edges: Vec<EdgeId>,
    pub cost: Cost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Empty when no goal is reachable.
    pub paths: Vec<Path>,
    /// The mode has more paths than were returned.
    pub truncated: bool,
    /// These settings and estimates guarantee cheapest paths.
    pub optimal: bool,
    /// The method that ran, which is never `Auto`.
    pub algorithm: Algorithm,
    pub stats: Stats,
    /// If asked for: the nodes in the order they left the frontier.
    pub order: Option<Vec<NodeId>>,
}
