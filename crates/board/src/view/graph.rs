//! What is said of a graph beside its drawing: its size, its estimates, and the part being edited.

use mazewalk_base::Said;
use mazewalk_graph::search::EstimateFaults;
use mazewalk_graph::{Edge, Network, NodeId};
use serde::Serialize;

use crate::state::board::Board;
use crate::state::graph::change::Part;
use crate::state::graph::diagram::Diagram;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct GraphView<'a> {
    node_count: usize,
    edge_count: usize,
    /// The width and the height that are fitted to the canvas.
    size: (f64, f64),
    /// Why there is no drawing.
    undrawn: Option<Said>,
    /// Unless there are none to check, or an exercise keeps the true costs back.
    estimates: Option<EstimatesView<'a>>,
    selected: Option<Selection<'a>>,
    /// The node that a new edge leaves, while its other end is being chosen.
    tail: Option<&'a str>,
}

/// The first fault of each kind, and how many there are.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
struct EstimatesView<'a> {
    overestimate: Option<Overestimate<'a>>,
    overestimate_count: usize,
    inconsistency: Option<Inconsistency<'a>>,
    inconsistency_count: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Overestimate<'a> {
    node: &'a str,
    estimate: f64,
    true_cost: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Inconsistency<'a> {
    from: &'a str,
    to: &'a str,
    from_estimate: f64,
    to_estimate: f64,
    cost: f64,
}

/// Numbers are as they would be typed.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum Selection<'a> {
    Node { id: u32, name: &'a str, estimate: String, is_start: bool, is_goal: bool },
    Edge { id: u32, from: &'a str, to: &'a str, cost: String, is_both_ways: bool },
}

impl<'a> EstimatesView<'a> {
    fn new(network: &'a Network, EstimateFaults { overestimated, inconsistent }: &EstimateFaults) -> Self {
        let estimate = |node: NodeId| network.estimate(node).to_f64();
        Self {
            overestimate: overestimated.first().map(|&(node, true_cost)| Overestimate {
                node: network.name(node),
                estimate: estimate(node),
                true_cost: true_cost.to_f64(),
            }),
            overestimate_count: overestimated.len(),
            inconsistency: inconsistent.first().map(|&(from, to, edge)| Inconsistency {
                from: network.name(from),
                to: network.name(to),
                from_estimate: estimate(from),
                to_estimate: estimate(to),
                cost: network.cost(edge).to_f64(),
            }),
            inconsistency_count: inconsistent.len(),
        }
    }
}

impl<'a> Selection<'a> {
    fn new(Diagram { network, drawing, .. }: &'a Diagram, part: Part) -> Self {
        match part {
            Part::Node(id) => Self::Node {
                id,
                name: network.name(id),
                estimate: network.given_estimate(id).map(|estimate| estimate.to_string()).unwrap_or_default(),
                is_start: network.start() == Some(id),
                is_goal: network.goals().contains(&id),
            },
            Part::Edge(id) => {
                let Edge { from, to, cost, .. } = network.edges()[id as usize];
                let (from, to) = (network.name(from), network.name(to));
                Self::Edge {
                    id,
                    from,
                    to,
                    cost: cost.to_string(),
                    is_both_ways: drawing.edges[id as usize].arrowhead.is_none(),
                }
            }
        }
    }
}

impl Board {
    pub(super) fn graph_view(&self) -> Option<GraphView<'_>> {
        let diagram = self.diagram.as_ref()?;
        let (network, frame) = (&*diagram.network, diagram.chart().frame);
        let faults = diagram.faults.as_ref().filter(|_| !self.is_secret());
        Some(GraphView {
            node_count: network.node_count(),
            edge_count: network.edges().len(),
            size: (frame.width(), frame.height()),
            undrawn: diagram.undrawn.as_ref().map(Said::from),
            estimates: faults.map(|faults| EstimatesView::new(network, faults)),
            selected: self.editor.selected.map(|part| Selection::new(diagram, part)),
            tail: self.editor.tail.map(|node| network.name(node)),
        })
    }
}
