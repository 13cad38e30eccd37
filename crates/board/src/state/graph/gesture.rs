//! A pointer on a graph, from its press to its release. Only a node that is dragged changes before the release,
//! since a finger may yet turn out to be pinching or scrolling.

use mazewalk_formats::scene::{Exercise, Scene};
use mazewalk_graph::layout::NODE_RADIUS;
use mazewalk_graph::{self as graph, EdgeId, NodeId};
use mazewalk_grid::Result;

use super::change::{Change, Part, add_edge, add_node};
use crate::geometry::chart::PIXELS_PER_UNIT;
use crate::geometry::plane::Point;
use crate::state::board::Board;
use crate::state::gesture::Tool;

// In CSS pixels.
/// A press that moves less than this is a click.
const SLOP: f64 = 5.0;
/// How far off a node, and off an edge, still means it.
const NODE_REACH: f64 = 6.0;
const EDGE_REACH: f64 = 12.0;

#[derive(Default)]
pub struct Editor {
    pub selected: Option<Part>,
    pub hovered_edge: Option<EdgeId>,
    /// The node that a new edge leaves, while its other end is being chosen.
    pub tail: Option<NodeId>,
    /// Where in the drawing that other end is for now.
    pub loose_end: Option<graph::Point>,
    grip: Option<Grip>,
}

/// A press that has not been released yet.
struct Grip {
    tool: Tool,
    part: Option<Part>,
    /// Where on the canvas it began, and where it is.
    from: Point,
    at: Point,
    /// From the pointer to the middle of the node that it holds.
    offset: graph::Point,
    has_moved: bool,
    before: Scene,
}

impl Editor {
    pub fn hovered_or_selected_edges(&self) -> impl Iterator<Item = EdgeId> {
        let selected = if let Some(Part::Edge(edge)) = self.selected { Some(edge) } else { None };
        selected.into_iter().chain(self.hovered_edge)
    }
}

impl Board {
    fn lane_at(&self, point: Point) -> Option<usize> {
        (0..self.searches.lanes.len()).find(|&lane| self.room_for(lane).contains(point))
    }

    /// Where in the drawing a canvas position is, and how many of the drawing's pixels a CSS pixel is there.
    fn locate(&self, lane: usize, point: Point) -> Option<(graph::Point, f64)> {
        let pane = self.panes()[lane];
        Some((self.chart()?.to_drawing(pane.locate(point)), PIXELS_PER_UNIT / pane.css_unit()))
    }

    pub fn part_at(&self, point: Point) -> Option<Part> {
        let ((at, pixel), drawing) = (self.locate(self.lane_at(point)?, point)?, self.chart()?.drawing);
        // An edge's cost is nearer the pointer than a node that it is only close to.
        let node = |reach| drawing.node_at(at, reach).map(Part::Node);
        let edge = |reach| drawing.edge_at(at, reach).map(Part::Edge);
        node(0.0)
            .or_else(|| edge(0.0))
            .or_else(|| node(NODE_REACH * pixel))
            .or_else(|| edge(EDGE_REACH * pixel))
    }

    fn only_inspects(&self, tool: Tool) -> bool {
        tool == Tool::Inspect || self.quiz.is_some()
    }

    /// The node from which a press on `part` draws a student's route.
    fn route_grip(&self, part: Option<Part>) -> Option<NodeId> {
        let Some(Part::Node(node)) = part else { return None };
        (self.question() == Some(Exercise::DrawPath)).then_some(node)
    }

    /// Whether a press here takes hold of a node, to move it or to draw an edge from it.
    pub fn can_grip(&self, point: Point, tool: Tool) -> bool {
        let is_on_node = matches!(self.part_at(point), Some(Part::Node(_)));
        is_on_node && matches!(tool, Tool::Select | Tool::Node | Tool::Edge) && !self.only_inspects(tool)
    }

    /// Returns whether there is anything new to show.
    pub fn hover_graph(&mut self, point: Point, traces: bool) -> bool {
        let (node, edge) = match self.part_at(point) {
            Some(Part::Node(node)) => (Some(node), None),
            Some(Part::Edge(edge)) => (None, Some(edge)),
            None => (None, None),
        };
        let loose_end = self.editor.tail.and(self.locate(self.attention.lane, point)).map(|(at, _)| at);
        let is_new = (edge, loose_end) != (self.editor.hovered_edge, self.editor.loose_end);
        (self.editor.hovered_edge, self.editor.loose_end) = (edge, loose_end);
        self.hover(node, traces) || is_new
    }

    pub fn press_graph(&mut self, point: Point, tool: Tool) -> Result<()> {
        self.release()?;
        let Some(lane) = self.lane_at(point) else { return Ok(()) };
        self.focus_lane(lane);
        let (part, mut offset) = (self.part_at(point), graph::Point::default());
        if let (Some(Part::Node(node)), Some(chart), Some((at, _))) =
            (part, self.chart(), self.locate(lane, point))
        {
            offset = chart.center(node) - at;
            self.attention.cursor = Some(node);
        }
        let before = self.scene.try_clone()?;
        self.editor.grip =
            Some(Grip { tool, part, from: point, at: point, offset, has_moved: false, before });
        Ok(())
    }

    pub fn drag_graph(&mut self, point: Point) -> Result<()> {
        let (lane, slop) = (self.attention.lane, SLOP * self.viewport.ratio);
        let room = self.room_for(lane).grown(-slop);
        let point = [0, 1].map(|axis| point[axis].min(room.at([1.0; 2])[axis]).max(room.origin[axis]));
        let Some(grip) = &mut self.editor.grip else { return Ok(()) };
        grip.has_moved |= (point[0] - grip.from[0]).hypot(point[1] - grip.from[1]) > slop;
        if !grip.has_moved {
            return Ok(());
        }
        let (last, Grip { tool, part, offset, .. }) = (std::mem::replace(&mut grip.at, point), &*grip);
        let (tool, part, offset) = (*tool, *part, *offset);
        let Some((at, _)) = self.locate(lane, point) else { return Ok(()) };
        if let Some(first) = self.route_grip(part) {
            let is_fresh = self.part_at(last) == part;
            let crossed = if let Some(Part::Node(node)) = self.part_at(point) { Some(node) } else { None };
            is_fresh.then_some(first).into_iter().chain(crossed).for_each(|node| self.draw_through(node));
            return Ok(());
        }
        match (part.filter(|_| !self.only_inspects(tool)), tool) {
            (Some(Part::Node(node)), Tool::Select | Tool::Node) => self.move_node(node, at + offset)?,
            (Some(Part::Node(node)), Tool::Edge) => {
                (self.editor.tail, self.editor.loose_end) = (Some(node), Some(at))
            }
            _ => _ = self.viewport.pan(self.extent(), [point[0] - last[0], point[1] - last[1]]),
        }
        Ok(())
    }

    /// Returns whether the press edited the scene.
    pub(in crate::state) fn release_graph(&mut self) -> Result<bool> {
        let Some(Grip { tool, part, at: point, has_moved, before, .. }) = self.editor.grip.take() else {
            return Ok(false);
        };
        let Some((at, _)) = self.locate(self.attention.lane, point) else { return Ok(false) };
        match (has_moved, part, tool) {
            (false, ..) => self.use_tool(tool, part, at),
            _ if self.route_grip(part).is_some() => self.judge_route_at_goal().map(|()| false),
            (true, Some(Part::Node(tail)), Tool::Edge) if !self.only_inspects(tool) => {
                match self.part_at(point) {
                    // A hand that slips on a node has tapped it. A loop is a second tap.
                    Some(Part::Node(head)) if head == tail => Ok(false),
                    end => self.use_tool(tool, end.filter(|end| matches!(end, Part::Node(_))), at),
                }
            }
            _ => Ok(self.keep_moves(before)),
        }
    }

    /// What a click or a key does with `tool` to a part or, with none, to the bare paper `at`.
    pub(super) fn use_tool(&mut self, tool: Tool, part: Option<Part>, at: graph::Point) -> Result<bool> {
        let node = if let Some(Part::Node(node)) = part { Some(node) } else { None };
        let tail = self.editor.tail.take();
        self.editor.loose_end = None;
        if self.question().is_some() {
            return node.map_or(Ok(()), |node| self.answer_with(node)).map(|()| false);
        }
        if self.only_inspects(tool) {
            self.attention.inspected = node.filter(|_| self.attention.inspected != node);
            return Ok(false);
        }
        let is_clear = self.chart().is_some_and(|chart| chart.drawing.node_at(at, NODE_RADIUS).is_none());
        match (tool, part, tail) {
            (Tool::Erase, Some(part), _) => self.change_part(part, Change::Remove),
            (Tool::Start, Some(part), _) => self.change_part(part, Change::MakeStart),
            (Tool::Goal, Some(part), _) => self.change_part(part, Change::ToggleGoal),
            (Tool::Node, None, _) if is_clear => {
                self.edit_graph(|network| Ok(Some(Part::Node(add_node(network, at)?))))
            }
            (_, Some(Part::Node(head)), Some(tail)) => {
                self.edit_graph(|network| Ok(Some(Part::Edge(add_edge(network, tail, head)?))))
            }
            (Tool::Edge, None, Some(tail)) if is_clear => self.edit_graph(|network| {
                let head = add_node(network, at)?;
                Ok(Some(Part::Edge(add_edge(network, tail, head)?)))
            }),
            (Tool::Edge, Some(Part::Node(tail)), None) => {
                self.begin_edge(tail);
                Ok(false)
            }
            _ => {
                self.editor.selected = part;
                Ok(false)
            }
        }
    }

    /// The next node that is chosen ends it.
    pub fn begin_edge(&mut self, tail: NodeId) {
        if self.chart().is_some_and(|chart| chart.nodes().contains(&tail)) {
            (self.editor.tail, self.editor.selected, self.attention.cursor) = (Some(tail), None, Some(tail));
        }
    }

    /// Takes the press back, as when its finger turns out to be half of a pinch.
    pub(in crate::state) fn abandon_graph(&mut self) {
        if let Some(grip) = self.editor.grip.take() {
            (self.scene, self.editor.tail, self.editor.loose_end) = (grip.before, None, None);
            self.follow_graph();
        }
    }
}
