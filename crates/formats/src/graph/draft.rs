//! A graph while it is being read.

use mazewalk_base::{Error, Result, memory};
use mazewalk_graph::{self as graph, Cost, Edge, MAX_EDGES, MAX_NODES, Network, NodeId, Point};

use super::words::{self, excerpt};
use super::{Note, Options, Problem, pairing};
use crate::scene::Key;

/// A graph, and what its reader assumed or skipped.
#[derive(Clone, Debug)]
pub struct Reading {
    pub network: Network,
    pub notes: Vec<Note>,
    /// The scene's keys that say how to show the graph, each with the number of its line.
    pub settings: Vec<(Key, usize)>,
}

/// How a form gives its edges.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    /// Each says which way it runs, and is kept as it is.
    Arrows,
    /// Each is given once, unless all are given twice.
    Edges,
    /// Each node has its neighbours, so an edge that runs both ways is there twice.
    Neighbours,
}

/// Every `at` is a slice of `text`, which places an error.
pub struct Draft<'a> {
    pub text: &'a str,
    pub options: Options,
    /// All but the edges, which wait until it is known how they run.
    pub network: Network,
    pub listing: Listing,
    /// What the text itself says.
    pub directed: Option<bool>,
    edges: Vec<Edge>,
    without_cost: usize,
    /// A degree of longitude, in degrees of latitude.
    narrowing: Option<f64>,
    notes: Vec<Note>,
    settings: Vec<(Key, usize)>,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, options: &Options) -> Self {
        Self {
            text,
            options: *options,
            network: Network::new(),
            listing: Listing::Arrows,
            directed: None,
            edges: Vec::new(),
            without_cost: 0,
            narrowing: None,
            notes: Vec::new(),
            settings: Vec::new(),
        }
    }

    fn before(&self, at: &str) -> &'a str {
        self.text.get(..words::offset(self.text, at)).unwrap_or("")
    }

    pub fn line(&self, at: &str) -> u32 {
        self.before(at).bytes().filter(|&byte| byte == b'\n').count() as u32 + 1
    }

    #[cold]
    pub fn error(&self, at: &str, problem: impl Into<Error>) -> Error {
        let column = self.before(at).chars().rev().take_while(|&symbol| symbol != '\n').count() + 1;
        problem.into().at(self.line(at) as usize, column)
    }

    /// Only the first few of a kind are kept, or a long file could bury the rest.
    pub fn note(&mut self, note: Note) {
        let alike =
            self.notes.iter().filter(|kept| std::mem::discriminant(*kept) == std::mem::discriminant(&note));
        if alike.count() < 3 && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// With more lines than there are keys, one is a repeat, and no scene will read past that.
    pub fn setting(&mut self, key: Key, at: &str) {
        if self.settings.len() <= Key::ALL.len() {
            self.settings.push((key, self.line(at) as usize));
        }
    }

    pub fn note_skipped(&mut self, at: &str) {
        self.note(Note::SkippedBesideGraph { line: self.line(at), text: excerpt(at) });
    }

    pub fn node(&mut self, name: &str) -> Result<NodeId> {
        self.network.add_node(name)
    }

    /// Adds `count` nodes named by their numbers.
    pub fn numbered_nodes(&mut self, first: usize, count: usize) -> Result<()> {
        if count > MAX_NODES {
            return Err(graph::Problem::TooManyNodes.into());
        }
        (first..first + count).try_for_each(|number| self.node(&number.to_string()).map(drop))
    }

    pub fn cost(&self, text: &str, at: &str) -> Result<Cost> {
        text.parse().map_err(|error: Error| self.error(at, error))
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// An edge that runs one way, unless the whole graph turns out not to.
    pub fn edge(&mut self, from: NodeId, to: NodeId, cost: Option<Cost>) -> Result<()> {
        self.arrow(from, to, cost, false)
    }

    pub fn arrow(&mut self, from: NodeId, to: NodeId, cost: Option<Cost>, both_ways: bool) -> Result<()> {
        if self.edges.len() == MAX_EDGES * if self.listing == Listing::Arrows { 1 } else { 2 } {
            return Err(graph::Problem::TooManyEdges.into());
        }
        self.without_cost += usize::from(cost.is_none());
        memory::push(&mut self.edges, Edge { from, to, cost: cost.unwrap_or(Cost::ONE), both_ways })
    }

    /// The node that a table beside the graph speaks of.
    pub fn known(&mut self, name: &str) -> Option<NodeId> {
        let node = self.network.find(name);
        if node.is_none() {
            self.note(Note::ValueForNoNode { name: excerpt(name) });
        }
        node
    }

    pub fn estimate(&mut self, node: NodeId, text: &str, at: &str) -> Result<()> {
        let estimate = self.cost(text, at)?;
        self.network.set_estimate(node, Some(estimate));
        Ok(())
    }

    pub fn position(&mut self, node: NodeId, position: Point, at: &str) -> Result<()> {
        self.network.set_position(node, Some(position)).map_err(|error| self.error(at, error))
    }

    /// Where a place goes on a map with north up, which is true to shape at the latitude of its first place.
    pub fn on_map(&mut self, latitude: f64, longitude: f64) -> Point {
        // Bhaskara's approximation of the cosine, which is the same on every platform.
        let squared = latitude * latitude;
        let narrowing = *self.narrowing.get_or_insert((32400.0 - 4.0 * squared) / (32400.0 + squared));
        Point::new((longitude * narrowing * 1e6).round() / 1e6, 0.0 - latitude)
    }

    /// Sets a start or goals that the text only suggests.
    pub fn assume_ends(&mut self, is_start: bool, nodes: &[NodeId], at: &str) {
        let Some(&first) = nodes.first() else { return };
        if is_start {
            self.network.set_start(Some(first));
        } else {
            self.network.set_goals(nodes.iter().copied());
        }
        self.note(Note::EndFrom { is_start, name: excerpt(self.network.name(first)), line: self.line(at) });
    }

    pub fn finish(&mut self) -> Result<Reading> {
        if self.network.node_count() == 0
            && !self.text.trim().is_empty()
            && words::statements(self.text).count() == 0
        {
            return Err(Problem::NoGraph.into());
        }
        if (1..self.edges.len()).contains(&self.without_cost) {
            self.note(Note::CostsMissing { count: self.without_cost as u32 });
        }
        if self.listing != Listing::Arrows {
            self.settle_directions()?;
        }
        for &edge in &self.edges {
            self.network.add_edge(edge)?;
        }
        Ok(Reading {
            network: std::mem::take(&mut self.network),
            notes: std::mem::take(&mut self.notes),
            settings: std::mem::take(&mut self.settings),
        })
    }

    fn settle_directions(&mut self) -> Result<()> {
        let mut twins = pairing::twins(&self.edges)?;
        let is_symmetric =
            self.edges.iter().zip(&twins).all(|(edge, twin)| twin.is_some() || edge.from == edge.to);
        if self.listing == Listing::Edges && !is_symmetric {
            twins.fill(None);
        }
        match self.directed.or(self.options.directed) {
            Some(true) => {}
            Some(false) => {
                self.edges.iter_mut().zip(&twins).for_each(|(edge, twin)| edge.both_ways = twin.is_none())
            }
            None if self.edges.is_empty() => {}
            None => {
                self.notes.insert(0, if is_symmetric { Note::ListedBothWays } else { Note::AssumedDirected })
            }
        }
        self.edges = pairing::merged(&self.edges, twins, self.network.node_count())?;
        Ok(())
    }
}
