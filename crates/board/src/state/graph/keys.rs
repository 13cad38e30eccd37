//! The keyboard on a graph. Its cursor goes from node to node.

use mazewalk_graph::layout::NODE_RADIUS;
use mazewalk_graph::{EdgeId, NodeId, Point};
use mazewalk_grid::Result;

use super::change::Part;
use crate::geometry::layout::Geometry;
use crate::state::board::Board;
use crate::state::gesture::Tool;

// In the drawing's pixels.
const NUDGE: f64 = 16.0;
const NEW_NODE_DISTANCE: f64 = 120.0;

impl Board {
    /// Shows the cursor, which first appears on the start. An empty drawing has none.
    pub fn graph_cursor(&mut self) -> Option<NodeId> {
        let chart = self.chart()?;
        let node = self.attention.cursor.or(chart.network.start()).unwrap_or(0);
        self.attention.cursor = Some(node).filter(|node| chart.nodes().contains(node));
        self.attention.shows_cursor = true;
        self.attention.cursor
    }

    fn put_cursor(&mut self, node: NodeId) {
        let Some(chart) = self.chart() else { return };
        let (bounds, center) = (chart.bounds(node), chart.center(node));
        self.viewport.reveal(self.extent(), bounds);
        (self.attention.cursor, self.editor.selected) = (Some(node), None);
        self.editor.loose_end = self.editor.tail.and(Some(center));
    }

    pub fn move_graph_cursor(&mut self, down: i32, right: i32) {
        if let (Some(from), Some(chart)) = (self.graph_cursor(), self.chart()) {
            self.put_cursor(chart.node_toward(from, [right, down]));
        }
    }

    /// Goes through the nodes in their order, which reaches any that the arrows pass by.
    pub fn turn_to_node(&mut self, by: i32) {
        if let (Some(from), Some(chart)) = (self.graph_cursor(), self.chart()) {
            self.put_cursor((from as i32 + by).rem_euclid(chart.nodes().end as i32) as NodeId);
        }
    }

    /// Selects each edge at the cursor in turn.
    pub fn turn_to_edge(&mut self, by: i32) {
        let (Some(node), Some(chart)) = (self.graph_cursor(), self.chart()) else { return };
        let touching =
            (0..).zip(chart.network.edges()).filter(|(_, edge)| edge.from == node || edge.to == node);
        let is_first_of_its_line = |&edge: &EdgeId| chart.drawing.twin(edge).is_none_or(|twin| edge < twin);
        let edges: Vec<EdgeId> = touching.map(|(id, _)| id).filter(is_first_of_its_line).collect();
        let now = edges.iter().position(|&edge| self.editor.selected == Some(Part::Edge(edge)));
        let next = now.map_or(by.min(0), |at| at as i32 + by).checked_rem_euclid(edges.len() as i32);
        self.editor.selected = next.map(|at| Part::Edge(edges[at as usize]));
    }

    /// Uses a tool on what is selected or else on the cursor's node. A new node goes beside that, and takes the cursor.
    pub fn use_tool_at_cursor(&mut self, tool: Tool) -> Result<bool> {
        self.release()?;
        let cursor = self.graph_cursor();
        let Some(chart) = self.chart() else { return Ok(false) };
        let from = cursor.map_or(chart.frame.center(), |node| chart.center(node));
        if tool != Tool::Node {
            let selected = self.editor.selected.filter(|_| matches!(tool, Tool::Select | Tool::Erase));
            return self.use_tool(tool, selected.or(cursor.map(Part::Node)), from);
        }
        let ways = [(1, 0), (0, 1), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let ring = |distance: f64| ways.map(|(x, y)| from + Point::new(x.into(), y.into()) * distance);
        let is_free = |&at: &Point| {
            chart.drawing.node_at(at, 3.0 * NODE_RADIUS).is_none()
                && chart.drawing.edge_at(at, 1.5 * NODE_RADIUS).is_none()
        };
        let mut places = (0..).flat_map(|step| ring(f64::from(step) * NEW_NODE_DISTANCE));
        let has_changed = self.use_tool(tool, None, places.find(is_free).unwrap_or(from))?;
        if let Some(Part::Node(node)) = self.editor.selected {
            self.attention.cursor = Some(node);
        }
        Ok(has_changed)
    }

    pub fn nudge_node(&mut self, down: i32, right: i32) -> Result<bool> {
        self.release()?;
        let (Some(node), Some(chart)) = (self.graph_cursor(), self.chart()) else { return Ok(false) };
        let to = chart.center(node) + Point::new(right.into(), down.into()) * NUDGE;
        let before = self.scene.try_clone()?;
        self.move_node(node, to)?;
        Ok(self.keep_moves(before))
    }
}
