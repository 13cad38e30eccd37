//! A graph on its way in: what the reader made of a text, under the corrections that the user has chosen so far.

use std::collections::BTreeSet;

use mazewalk_base::Said;
use mazewalk_formats::graph::{self, Note, Options, Reading};
use mazewalk_formats::legend_of;
use mazewalk_formats::scene::{Key, Scene};
use mazewalk_graph::{Network, NodeId};
use mazewalk_grid::{Algorithm, Result};
use serde::{Deserialize, Serialize};

/// More names than this are not offered to choose from.
const MOST_NAMES_OFFERED: usize = 300;
/// A longer text that is not plainly a graph is not read a second time to see whether it could be one.
const MOST_BYTES_TRIED: usize = 1 << 19;
/// A square of numbers with fewer rows may be a matrix or that many edges.
const LEAST_SURE_MATRIX: usize = 4;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum TextKind {
    Maze,
    LikelyMaze,
    LikelyGraph,
    Graph,
}

impl TextKind {
    /// Bare numbers can be either. They are likelier a graph if they have the marks of a matrix or of a list of edges.
    pub fn of(text: &str) -> Self {
        if Scene::is_graph(text) {
            return Self::Graph;
        }
        let has_numbers = text.contains(|symbol: char| symbol.is_ascii_digit());
        if text.len() > MOST_BYTES_TRIED {
            return if has_numbers { Self::LikelyMaze } else { Self::Maze };
        }
        match graph::read(text, &Options::default()) {
            Ok(reading) if reading.network.edges().is_empty() => Self::Maze,
            Ok(reading) if is_likelier(&reading, text) => Self::LikelyGraph,
            Ok(_) => Self::LikelyMaze,
            Err(_) => Self::Maze,
        }
    }
}

fn is_likelier(Reading { network, notes, .. }: &Reading, text: &str) -> bool {
    let has_note = |is_wanted: fn(&Note) -> bool| notes.iter().any(is_wanted);
    // The rows of a maze, taken for edges, are full of loops and repeats.
    let pairs: BTreeSet<_> = network.edges().iter().map(|edge| (edge.from, edge.to)).collect();
    let is_simple = pairs.len() == network.edges().len() && pairs.iter().all(|(from, to)| from != to);
    let is_matrix = has_note(|note| matches!(note, Note::ReadAsMatrix { .. }))
        && network.node_count() >= LEAST_SURE_MATRIX;
    let is_symmetric = notes.contains(&Note::ListedBothWays)
        && network.nodes().all(|node| !network.successors(node).is_empty());
    let is_counted_list = has_note(|note| matches!(note, Note::ReadCounts { .. }))
        && !has_note(|note| matches!(note, Note::EdgeCountDiffers { .. }))
        && pairs.len() > 2;
    let is_no_maze = || match Scene::read(text) {
        // The lists of a dict can pass for one row.
        Ok(scene) => scene.maze().is_none_or(|maze| maze.grid.rows() == 1 && text.contains('{')),
        // A reader that has a legend to offer has found rows, and only asks what they mean.
        Err(error) => legend_of(&error).is_empty(),
    };
    is_simple && (is_matrix && (is_symmetric || has_costs(network)) || is_counted_list) || is_no_maze()
}

fn has_costs(network: &Network) -> bool {
    network.edges().windows(2).any(|pair| pair[0].cost != pair[1].cost)
}

/// The points that a text may leave open. In a preview, those that it does, as they are now taken.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Assumptions {
    pub directed: Option<bool>,
    pub cost_first: Option<bool>,
    pub matrix: Option<bool>,
}

/// Names are as the user typed them.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GraphCorrections {
    pub assumptions: Option<Assumptions>,
    pub start: Option<String>,
    pub goals: Option<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct GraphPreview {
    /// The scene's text, unless there is a `problem`.
    pub scene: Option<String>,
    pub problem: Option<Said>,
    /// Why a chosen start or goal was left out.
    pub refusal: Option<Said>,
    pub notes: Vec<Said>,
    pub assumptions: Assumptions,
    pub names: Vec<String>,
    pub start: Option<String>,
    pub goals: Vec<String>,
}

impl GraphPreview {
    pub fn of(text: &str, corrections: &GraphCorrections) -> Self {
        Self::read(text, corrections).unwrap_or_else(|error| Self {
            problem: Some((&error).into()),
            assumptions: corrections.assumptions.unwrap_or_default(),
            ..Self::default()
        })
    }

    fn read(text: &str, corrections: &GraphCorrections) -> Result<Self> {
        let chosen @ Assumptions { directed, cost_first, matrix } =
            corrections.assumptions.unwrap_or_default();
        let (mut scene, mut notes) = Scene::read_graph(text, &Options { directed, cost_first, matrix })?;
        let mut preview = Self::default();
        for (key, typed) in [(Key::Start, &corrections.start), (Key::Goals, &corrections.goals)] {
            match typed.as_deref().map(|typed| scene.set(key, typed)) {
                Some(Ok(())) => notes.retain(|note| end_of(note) != Some(key)),
                Some(Err(error)) => preview.refusal = Some((&error).into()),
                None => {}
            }
        }
        let Some(network) = scene.graph().cloned() else { return Ok(preview) };
        let is_scene = text.trim_start().starts_with(Key::Version.name()) || scene.values().next().is_some();
        if !is_scene {
            scene.set(Key::Algorithm, suited_to(&network).name())?;
        }
        let name = |node: NodeId| network.name(node).to_owned();
        Ok(Self {
            scene: Some(scene.to_string()),
            assumptions: chosen.or_noted(&notes, &network),
            // The page asks about direction in its own words, where the note names an option of the package.
            notes: notes.into_iter().filter(|note| *note != Note::AssumedDirected).map(Said::of).collect(),
            names: network.nodes().take(MOST_NAMES_OFFERED).map(name).collect(),
            start: network.start().map(name),
            goals: network.goals().iter().copied().map(name).collect(),
            ..preview
        })
    }
}

impl Assumptions {
    fn or_noted(mut self, notes: &[Note], network: &Network) -> Self {
        for note in notes {
            let (point, assumed) = match *note {
                Note::AssumedDirected => (&mut self.directed, true),
                Note::AssumedPairOrder { cost_first } => (&mut self.cost_first, cost_first),
                Note::SquareAsEdges => (&mut self.matrix, false),
                Note::ReadAsMatrix { .. } if network.node_count() < LEAST_SURE_MATRIX => {
                    (&mut self.matrix, true)
                }
                _ => continue,
            };
            point.get_or_insert(assumed);
        }
        self
    }
}

/// The end that a note says was guessed at or found in the text.
fn end_of(note: &Note) -> Option<Key> {
    let (Note::EndAssumed { is_start, .. } | Note::EndFrom { is_start, .. }) = note else { return None };
    Some(if *is_start { Key::Start } else { Key::Goals })
}

/// The search that uses all the numbers that a graph comes with.
pub fn suited_to(network: &Network) -> Algorithm {
    match (network.has_estimates(), has_costs(network)) {
        (true, _) => Algorithm::Astar,
        (false, true) => Algorithm::Dijkstra,
        (false, false) => Algorithm::Bfs,
    }
}
