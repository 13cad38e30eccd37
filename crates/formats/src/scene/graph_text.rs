//! A scene of a graph, to and from text.

use std::sync::Arc;

use mazewalk_graph::search::{NeighborOrder, Query as GraphQuery};
use mazewalk_graph::{Cost, Network, NodeId};

use super::problem::Problem;
use super::{Key, Scene, keys, rows, settings, version};
use crate::graph::{self, Note};
use crate::{Query, ReadOptions, Result};

/// A longer text that is no maze is refused without being read again as a graph.
const MOST_BYTES_REREAD: usize = 1 << 20;

impl Scene {
    /// Whether [`Self::read`] would take the text for a graph.
    pub fn is_graph(text: &str) -> bool {
        is_graph(text, &ReadOptions::default())
    }

    /// Reads a graph in any form, under the keys above or below it, and gives the reader's notes.
    pub fn read_graph(text: &str, options: &graph::Options) -> Result<(Self, Vec<Note>)> {
        check_spelling(text)?;
        let graph::Reading { mut network, mut notes, settings } = graph::read(text, options)?;
        if settings.iter().all(|&(key, _)| key != Key::Version) {
            assume_ends(&mut network, &mut notes);
        }
        let mut scene = Self::from(network);
        for (at, &(key, number)) in settings.iter().enumerate() {
            if settings[..at].iter().any(|&(earlier, _)| earlier == key) {
                return Err(Problem::RepeatedKey { key: key.name() }.at(number, 1));
            }
            // The reader saw plain punctuation, and a label keeps its own.
            let line = graph::lines(text).nth(number - 1).unwrap_or_default();
            let value = line.split_once([':', '：']).map_or("", |(_, value)| value.trim_start());
            let outcome = match key {
                Key::Version => version::check(value.trim_end()),
                Key::Numbers | Key::Walls => Ok(()),
                _ => scene.set(key, value),
            };
            outcome.map_err(|error| error.at(number, line.chars().count() - value.chars().count() + 1))?;
        }
        Ok((scene, notes))
    }

    /// What one of [`Self::queries`] asks of a graph. The settings that are about cells fall away.
    pub fn graph_query(&self, query: &Query) -> GraphQuery {
        GraphQuery {
            mode: query.mode,
            algorithm: query.algorithm,
            neighbor_order: self.settings.node_order.unwrap_or(NeighborOrder::Listed),
            heuristic_weight: query.heuristic_weight,
            bidirectional: query.bidirectional,
            tie_break: query.tie_break,
            conventions: query.conventions,
            backtracking: query.backtracking,
            max_paths: query.max_paths,
            ..GraphQuery::default()
        }
    }
}

/// A line above the graph that is nearly a key, with a value that suits that key, is a slip. Some readers would skip it.
fn check_spelling(text: &str) -> Result<()> {
    for (number, line) in (1..).zip(graph::lines(text)).filter(|(_, line)| !line.trim().is_empty()) {
        let Some((name, value)) = line.trim().split_once(':').filter(|(name, _)| keys::could_be_key(name))
        else {
            break;
        };
        let nearest =
            keys::nearest(&keys::letters(name)).filter(|key| !matches!(key, Key::Label | Key::Lang));
        let is_key = Key::ALL.iter().any(|key| key.name().eq_ignore_ascii_case(name));
        if let Some(key) = nearest.filter(|&key| !is_key && settings::is_valid(key, value)) {
            return Err(Problem::UnknownKey { name: name.into(), nearest: key.name() }.at(number, 1));
        }
    }
    Ok(())
}

/// Whether a scene's text is of a graph.
pub(super) fn is_graph(text: &str, options: &ReadOptions) -> bool {
    !says_what_cells_mean(options) && (graph::is_graph(text) || is_written_graph(text))
}

/// Whether a text that is no maze is an adjacency matrix beyond doubt, as one with `INF` in it is.
pub(super) fn is_matrix(text: &str, options: &ReadOptions) -> bool {
    let is_infinity = |mark: &String| mark.to_lowercase().contains("inf") || mark == "∞";
    let has_infinity =
        |note: &Note| matches!(note, Note::ReadAsMatrix { no_edge } if no_edge.iter().any(is_infinity));
    let has_marks = |reading: graph::Reading| reading.notes.iter().any(has_infinity);
    !says_what_cells_mean(options)
        && text.len() <= MOST_BYTES_REREAD
        && graph::read(text, &graph::Options::default()).is_ok_and(has_marks)
}

/// Whoever does is sure of a maze.
fn says_what_cells_mean(options: &ReadOptions) -> bool {
    options.tiles.is_some() || options.numbers.is_some()
}

/// A graph that we wrote need not look like one: it may have no edges, or no nodes.
fn is_written_graph(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_versioned =
        lines.next().and_then(|line| line.strip_prefix("version: ")).is_some_and(|it| it != "1");
    let mut body = lines.filter(|line| !line.contains(':')).peekable();
    let is_maze = is_versioned && body.peek().is_some() && body.all(rows::could_be_row);
    is_versioned && !is_maze && graph::read(text, &graph::Options::default()).is_ok()
}

pub(super) fn write(network: &Network) -> String {
    let text = graph::write(network);
    // Lone nodes called S and G would be the rows of a maze.
    let mut body = text.lines().filter(|line| !line.contains(':')).peekable();
    let could_be_maze = body.peek().is_some() && body.all(rows::could_be_row);
    if could_be_maze { format!("# A graph\n{text}") } else { text }
}

/// A pasted graph seldom says where to search, and there is nothing to show until it does.
fn assume_ends(network: &mut Network, notes: &mut Vec<Note>) {
    let called = |network: &Network, names: [&str; 2]| {
        network.nodes().find(|&node| names.iter().any(|name| network.name(node).eq_ignore_ascii_case(name)))
    };
    let mut note = |network: &Network, is_start, node| {
        notes.push(Note::EndAssumed { is_start, name: mazewalk_graph::Problem::excerpt(network.name(node)) });
    };
    if network.start().is_none()
        && let Some(start) = called(network, ["S", "start"]).or(network.nodes().next())
    {
        network.set_start(Some(start));
        note(network, true, start);
    }
    let others = |node: &NodeId| Some(*node) != network.start();
    // Estimates are made for one goal, and that is where they come to zero.
    let arrivals: Vec<_> =
        network.nodes().filter(|&node| network.given_estimate(node) == Some(Cost::ZERO)).take(2).collect();
    let likeliest = if let [only] = arrivals[..] { Some(only) } else { called(network, ["G", "goal"]) };
    if network.goals().is_empty()
        && let Some(goal) = likeliest.filter(others).or(network.nodes().rfind(others))
    {
        network.set_goals([goal]);
        note(network, false, goal);
    }
}

pub(super) fn names(network: &Network, nodes: &[NodeId]) -> String {
    nodes.iter().map(|&node| format!("{} ", serde_json::Value::from(network.name(node)))).collect()
}

/// Applies `start` or `goals`. A single name needs no quotes, whatever is in it.
pub(super) fn mark(network: &mut Arc<Network>, key: Key, value: &str) -> Result<()> {
    let value = value.trim();
    let listed = graph::read_names(value).filter(|names| key == Key::Goals || names.len() <= 1);
    let nodes: Result<Vec<_>> = match listed {
        Some(names) => names.iter().map(|name| network.node(name)).collect(),
        None => network.node(value).map(|node| vec![node]),
    };
    let nodes = nodes.or_else(|error| network.find(value).map(|node| vec![node]).ok_or(error))?;
    match key {
        Key::Start => Arc::make_mut(network).set_start(nodes.first().copied()),
        _ => Arc::make_mut(network).set_goals(nodes),
    }
    Ok(())
}
