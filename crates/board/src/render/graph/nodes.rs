//! The nodes, in a maze's colours. The start is solid and a goal has a second rim, as in the books.

use std::collections::BTreeMap;

use mazewalk_graph::NodeId;
use mazewalk_search::trace::NodeState;

use super::GraphSheet;
use super::paths::Walk;
use crate::render::outline::Outline;
use crate::render::palette::Color;
use crate::render::picture::{Layer, Pen};
use crate::state::graph::change::Part;

const GOAL_INSET: f64 = 3.5;

impl GraphSheet<'_> {
    fn outlines(&self, nodes: impl IntoIterator<Item = NodeId>, grown_by: f64) -> Outline {
        let mut outline = Outline::default();
        for shape in nodes.into_iter().filter_map(|node| self.chart().drawing.nodes.get(node as usize)) {
            self.add_capsule(&mut outline, shape.outline, grown_by);
        }
        outline
    }

    pub(super) fn ring(&mut self, nodes: impl IntoIterator<Item = NodeId>, grown_by: f64, pen: Pen) {
        self.sheet.line(self.outlines(nodes, grown_by), pen);
    }

    pub(super) fn nodes(&mut self, walks: &[Walk]) {
        let (chart, palette) = (self.chart(), self.sheet.palette);
        let (start, goals) = (chart.network.start(), chart.network.goals());
        let current = self.moment.filter(|now| !now.is_last()).and_then(|now| Some(now.current()?.node()));
        self.sheet
            .layers
            .extend(self.outlines(current, 6.0).finish().map(|data| Layer::Veil(data, palette.ink)));

        let nodes: Vec<_> = chart.nodes().collect();
        let mut shades = vec![0; nodes.len()];
        self.moment.inspect(|now| now.shade(0, &nodes, &mut shades));
        let of_answer: BTreeMap<_, _> =
            self.exhibit.into_iter().flat_map(|it| palette.answer_shades(it)).collect();
        let mut fills: Vec<(Color, Vec<NodeId>)> = Vec::new();
        for (node, shade) in chart.nodes().zip(shades) {
            let color = of_answer.get(&node).copied().unwrap_or(palette.shade(shade));
            if start == Some(node) { palette.ink } else { color }.among(&mut fills).push(node);
        }
        for (color, nodes) in fills {
            self.sheet.fill(self.outlines(nodes, 0.0), color);
        }

        let rim = palette.floor.toward(palette.ink, 0.8);
        let is_waiting =
            |&node: &NodeId| self.moment.is_some_and(|now| now.state(node) == NodeState::Waiting);
        let (waiting, others): (Vec<_>, Vec<_>) = chart.nodes().partition(is_waiting);
        self.ring(others, 0.0, self.pen(rim, 1.4));
        self.ring(waiting, 0.0, palette.frontier_pen(self.pen(palette.frontier, 3.0).width));
        // Where several paths pass a node, it is none's.
        if let [Walk { path, color, moves }] = walks {
            self.ring(path.nodes[..=*moves as usize].iter().copied(), 0.0, self.pen(*color, 3.0));
        }
        self.ring(current, 0.0, self.pen(palette.ink, 3.2));
        self.ring(goals.iter().copied(), -GOAL_INSET, self.pen(rim, 1.4));
        self.ring(start.filter(|start| goals.contains(start)), -GOAL_INSET, self.pen(palette.floor, 1.4));
    }

    pub(super) fn node_highlights(&mut self) {
        let (accent, attention) = (self.sheet.palette.accent, self.attention);
        let selected = self.editor.and_then(|editor| match editor.selected {
            Some(Part::Node(node)) => Some(node),
            _ => editor.tail,
        });
        let cursor = attention.cursor.filter(|_| attention.shows_cursor);
        self.ring(attention.hovered, 4.0, self.pen(accent, 1.6));
        self.ring([attention.inspected, selected, cursor].into_iter().flatten(), 4.0, self.pen(accent, 2.6));
    }
}
