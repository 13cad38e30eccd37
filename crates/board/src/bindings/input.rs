//! Pointer and keyboard. A cell is `[row, col]`, and a place is that or a node's name.

use mazewalk_grid::Cell;
use mazewalk_search::NodeId;
use wasm_bindgen::prelude::*;

use super::{BoardHandle, Result};
use crate::geometry::layout::Geometry;
use crate::geometry::plane::Rect;
use crate::geometry::squares::Squares;
use crate::state::gesture::Tool;
use crate::state::known::Place;

fn cell(place: &[u32]) -> Option<Cell> {
    place.first_chunk().map(|&[row, col]| Cell::new(row, col))
}

pub(super) fn tool(name: &str, cost: u16) -> Tool {
    match name {
        "wall" => Tool::Wall,
        "erase" => Tool::Erase,
        "cost" => Tool::Cost(cost),
        "start" => Tool::Start,
        "goal" => Tool::Goal,
        "select" => Tool::Select,
        "node" => Tool::Node,
        "edge" => Tool::Edge,
        _ => Tool::Inspect,
    }
}

impl BoardHandle {
    pub(super) fn node(&self, place: JsValue) -> Option<NodeId> {
        serde_wasm_bindgen::from_value::<Place>(place).ok()?.node_in(&self.0.scene.subject)
    }
}

#[wasm_bindgen]
impl BoardHandle {
    /// Whether there is a cell, a node or an edge at a position.
    #[wasm_bindgen(js_name = isOnSomething)]
    pub fn is_on_something(&self, x: f64, y: f64) -> bool {
        self.0.cell_at([x, y]).is_some()
            || self.0.edge_at([x, y], Tool::Wall).is_some()
            || self.0.part_at([x, y]).is_some()
    }

    /// As x, y and side, in the pane that has the focus.
    #[wasm_bindgen(js_name = cellSquare)]
    pub fn cell_square(&self, row: u32, col: u32) -> Result<Vec<f64>> {
        let (pane, cell) = (self.0.panes()[self.0.attention.lane], Cell::new(row, col));
        self.0.scene.cells()?.grid.check_inside(cell, mazewalk_grid::CellRole::Cell)?;
        let bounds = if self.0.scene.has_rooms() {
            Squares::among_rooms(cell)
        } else {
            self.0.geometry()?.bounds(cell)
        };
        let Rect { origin: [x, y], size: [side, _] } = pane.project_rect(bounds);
        Ok(vec![x, y, side])
    }

    /// Whether a press at a position picks something up.
    #[wasm_bindgen(js_name = canDrag)]
    pub fn can_drag(&self, x: f64, y: f64, name: &str) -> bool {
        let is_on_marker =
            self.0.cell_at([x, y]).is_some_and(|(_, cell)| self.0.can_drag(cell, tool(name, 1)));
        is_on_marker && self.0.edge_at([x, y], tool(name, 1)).is_none()
            || self.0.can_grip([x, y], tool(name, 1))
    }

    /// Presses at a position, and turns to the pane there.
    #[wasm_bindgen(js_name = pressAt)]
    pub fn press_at(&mut self, x: f64, y: f64, name: &str, cost: u16) -> Result {
        self.0.attention.shows_cursor = false;
        if self.0.diagram.is_some() {
            self.0.press_graph([x, y], tool(name, cost))?;
        } else if !self.0.press_edge([x, y], tool(name, cost))?
            && let Some((lane, cell)) = self.0.cell_at([x, y])
        {
            self.0.focus_lane(lane);
            self.0.press(cell, tool(name, cost))?;
        }
        Ok(())
    }

    pub fn press(&mut self, place: &[u32], name: &str, cost: u16) -> Result {
        Ok(cell(place).map_or(Ok(()), |cell| self.0.press(cell, tool(name, cost)))?)
    }

    pub fn drag(&mut self, x: f64, y: f64) -> Result {
        Ok(if self.0.diagram.is_some() { self.0.drag_graph([x, y]) } else { self.0.drag_to_point([x, y]) }?)
    }

    pub fn release(&mut self) -> Result<bool> {
        Ok(self.0.release()?)
    }

    pub fn abandon(&mut self) {
        self.0.abandon();
    }

    #[wasm_bindgen(js_name = moveCursor)]
    pub fn move_cursor(&mut self, down: i32, right: i32) -> Result<Vec<u32>> {
        Ok(self.0.move_cursor(down, right).map(|cell| vec![cell.row, cell.col])?)
    }

    #[wasm_bindgen(js_name = showCursor)]
    pub fn show_cursor(&mut self, is_shown: bool) {
        self.0.attention.shows_cursor = is_shown;
    }

    /// Returns whether that is news.
    pub fn hover(&mut self, place: JsValue, traces: bool) -> bool {
        self.0.editor.hovered_edge.take().is_some()
            | self.0.attention.hovered_side.take().is_some()
            | self.0.hover(self.node(place), traces)
    }

    /// Returns whether that is news.
    #[wasm_bindgen(js_name = hoverAt)]
    pub fn hover_at(&mut self, x: f64, y: f64, name: &str, traces: bool) -> bool {
        let Some(maze) = self.0.scene.maze() else { return self.0.hover_graph([x, y], traces) };
        let side = self.0.edge_at([x, y], tool(name, 1)).map(|(_, edge)| edge);
        let node = self.0.cell_at([x, y]).filter(|_| side.is_none()).map(|(_, cell)| maze.grid.index(cell));
        (std::mem::replace(&mut self.0.attention.hovered_side, side) != side) | self.0.hover(node, traces)
    }

    pub fn inspect(&mut self, place: JsValue) {
        self.0.attention.inspected = self.node(place);
    }

    #[wasm_bindgen(js_name = focusLane)]
    pub fn focus_lane(&mut self, lane: usize) {
        self.0.focus_lane(lane);
    }

    #[wasm_bindgen(js_name = choosePath)]
    pub fn choose_path(&mut self, number: Option<usize>) {
        self.0.attention.chosen_path = number;
    }

    #[wasm_bindgen(js_name = hoverPath)]
    pub fn hover_path(&mut self, number: Option<usize>) {
        self.0.attention.hovered_path = number;
    }
}
