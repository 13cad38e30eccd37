//! Changes to a graph. Each is one entry in the history.

use std::sync::Arc;

use mazewalk_formats::scene::Scene;
use mazewalk_graph::layout::{Drawing, check_drawable};
use mazewalk_graph::{Cost, Edge, EdgeId, Network, NodeId, Point};
use mazewalk_grid::Result;
use serde::{Deserialize, Serialize};

use crate::state::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "id", rename_all = "kebab-case")]
pub enum Part {
    Node(NodeId),
    Edge(EdgeId),
}

impl Part {
    pub fn is_in(self, network: &Network) -> bool {
        match self {
            Self::Node(node) => network.nodes().contains(&node),
            Self::Edge(edge) => (edge as usize) < network.edges().len(),
        }
    }
}

/// What can be done to a node or an edge. Numbers are as the user typed them.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Change {
    Rename(String),
    /// A node's estimate or an edge's cost. No text is no estimate, or a cost of 1.
    Number(String),
    MakeStart,
    ToggleGoal,
    Reverse,
    ToggleBothWays,
    Remove,
}

impl Change {
    fn apply(self, network: &mut Network, part: Part) -> Result<()> {
        let number =
            |typed: &str| Some(typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse).transpose();
        match (part, self) {
            (Part::Node(node), Self::Rename(name)) if !name.trim().is_empty() => {
                network.rename_node(node, name.trim())?;
            }
            (Part::Node(node), Self::Number(typed)) => network.set_estimate(node, number(&typed)?),
            (Part::Node(node), Self::MakeStart) => network.set_start(Some(node)),
            (Part::Node(node), Self::ToggleGoal) => {
                let mut goals = network.goals().to_vec();
                match goals.iter().position(|&goal| goal == node) {
                    Some(at) => _ = goals.remove(at),
                    None => goals.push(node),
                }
                network.set_goals(goals);
            }
            (Part::Node(node), Self::Remove) => network.remove_node(node),
            (Part::Edge(id), Self::Number(typed)) => {
                network.set_cost(id, number(&typed)?.unwrap_or(Cost::ONE))
            }
            (Part::Edge(id), Self::Reverse) => {
                let edge = network.edges()[id as usize];
                network.replace_edge(id, Edge::one_way(edge.to, edge.from, edge.cost));
            }
            (Part::Edge(id), Self::ToggleBothWays) => {
                let edge = network.edges()[id as usize];
                network.replace_edge(id, Edge { both_ways: !edge.both_ways, ..edge });
            }
            (Part::Edge(id), Self::Remove) => network.remove_edge(id),
            _ => {}
        }
        Ok(())
    }
}

/// Adds a node with the first name that is free, out of A to Z, A2 to Z2 and so on, or numbers among numbers.
pub(super) fn add_node(network: &mut Network, at: Point) -> Result<NodeId> {
    let numbers: Option<Vec<u32>> = network.names().map(|name| name.parse().ok()).collect();
    let lettered = |round: u32| {
        ('A'..='Z').map(move |letter| if round == 1 { letter.into() } else { format!("{letter}{round}") })
    };
    let name = match numbers.and_then(|numbers| numbers.into_iter().max()) {
        Some(highest) => (u64::from(highest) + 1).to_string(),
        None => (1..).flat_map(lettered).find(|name| network.find(name).is_none()).unwrap_or_default(),
    };
    let node = network.add_node(&name)?;
    network.set_position(node, Some(whole(at)))?;
    if node == 0 {
        network.set_start(Some(node));
    }
    Ok(node)
}

/// Adds an edge of cost 1, which runs both ways if most others do.
pub(super) fn add_edge(network: &mut Network, from: NodeId, to: NodeId) -> Result<EdgeId> {
    let two_way = network.edges().iter().filter(|edge| edge.both_ways).count();
    network.add_edge(Edge { from, to, cost: Cost::ONE, both_ways: 2 * two_way > network.edges().len() })
}

/// Whole pixels are shorter in a scene's text.
fn whole(point: Point) -> Point {
    Point::new(point.x.round() + 0.0, point.y.round() + 0.0)
}

fn pin(network: &mut Network, positions: &[Point]) -> Result<()> {
    (0..).zip(positions).try_for_each(|(node, &at)| network.set_position(node, Some(whole(at))))
}

impl Board {
    /// Returns whether it changed anything. An error changes nothing.
    pub fn change_part(&mut self, part: Part, change: Change) -> Result<bool> {
        let stays_selected = !matches!(change, Change::Remove) && self.editor.selected == Some(part);
        let twin = match (part, self.chart()) {
            (Part::Edge(edge), Some(chart)) if (edge as usize) < chart.drawing.edges.len() => {
                chart.drawing.twin(edge).map(|twin| [edge.min(twin), edge.max(twin)])
            }
            _ => None,
        };
        self.edit_graph(|network| {
            // Two edges that are drawn as one are changed as one.
            let part = twin.map_or(part, |[first, _]| Part::Edge(first));
            match (twin, &change) {
                (Some([_, second]), Change::Number(_)) => {
                    change.clone().apply(network, Part::Edge(second))?
                }
                (Some([first, second]), _) => {
                    network.remove_edge(second);
                    network.replace_edge(first, Edge { both_ways: true, ..network.edges()[first as usize] });
                }
                (None, _) => {}
            }
            if part.is_in(network) {
                change.apply(network, part)?;
            }
            Ok(stays_selected.then_some(part))
        })
    }

    /// Every node is first pinned where it is drawn, or the layout would shuffle them after each edit. `change`
    /// returns the part to select.
    pub(super) fn edit_graph(
        &mut self,
        change: impl FnOnce(&mut Network) -> Result<Option<Part>>,
    ) -> Result<bool> {
        let Some(diagram) = self.diagram.as_ref().filter(|diagram| diagram.undrawn.is_none()) else {
            return Ok(false);
        };
        let mut network = Network::clone(&diagram.network);
        pin(&mut network, &diagram.positions())?;
        let before = network.clone();
        let selected = change(&mut network)?;
        check_drawable(&network)?;
        let has_changed = network != before && self.edit(|scene| scene.set_subject(network))?;
        self.editor.selected = selected;
        Ok(has_changed)
    }

    /// Moves a node, outside the history. Where a node is does not bear on the search, which stays at its step.
    pub(super) fn move_node(&mut self, node: NodeId, to: Point) -> Result<()> {
        let Some(diagram) = &mut self.diagram else { return Ok(()) };
        let (mut network, mut positions) = (Network::clone(&diagram.network), diagram.positions());
        positions[node as usize] = whole(to);
        pin(&mut network, &positions)?;
        (diagram.drawing, diagram.network) = (Drawing::new(&network, &positions), Arc::new(network));
        self.scene.subject = mazewalk_formats::scene::Subject::Graph(diagram.network.clone());
        Ok(())
    }

    /// Puts the moves since `before` in the history, and returns whether there were any.
    pub(super) fn keep_moves(&mut self, before: Scene) -> bool {
        let has_moved = before != self.scene;
        if has_moved {
            self.history.record(before, self.wishes.clone());
            self.is_edited = true;
            self.keep_graph_in_view();
        }
        has_moved
    }

    /// Leaves every node to the layout.
    pub fn arrange_graph(&mut self) -> Result<bool> {
        let Some(mut network) = self.scene.graph().map(|network| Network::clone(network)) else {
            return Ok(false);
        };
        network.nodes().try_for_each(|node| network.set_position(node, None))?;
        self.edit(|scene| scene.set_subject(network))
    }

    /// Takes the scene's text as the user has rewritten it. The graph may now be in any form.
    pub fn rewrite_graph(&mut self, text: &str) -> Result<bool> {
        let (rewritten, _) = Scene::read_graph(text, &Default::default())?;
        self.replace(|scene| {
            *scene = rewritten;
            Ok(())
        })
    }
}
