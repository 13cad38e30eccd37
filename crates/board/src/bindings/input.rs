//! Pointer and keyboard. A cell is `[row, col]`, or empty for none.

use mazewalk_grid::Cell;
use wasm_bindgen::prelude::*;

use super::{BoardHandle, Result};
use crate::geometry::layout::Geometry;
use crate::geometry::plane::Rect;
use crate::state::gesture::Tool;

fn cell(place: &[u32]) -> Option<Cell> {
    place.first_chunk().map(|&[row, col]| Cell::new(row, col))
}

fn tool(name: &str, cost: u16) -> Tool {
    match name {
        "wall" => Tool::Wall,
        "erase" => Tool::Erase,
        "cost" => Tool::Cost(cost),
        "start" => Tool::Start,
        "goal" => Tool::Goal,
        _ => Tool::Inspect,
    }
}

#[wasm_bindgen]
impl BoardHandle {
    /// The cell at a position, followed by its pane.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f64, y: f64) -> Vec<u32> {
        self.0.cell_at([x, y]).map_or(Vec::new(), |(pane, cell)| vec![cell.row, cell.col, pane as u32])
    }

    /// As x, y and side, in the pane that has the focus.
    #[wasm_bindgen(js_name = cellSquare)]
    pub fn cell_square(&self, row: u32, col: u32) -> Result<Vec<f64>> {
        let (pane, cell) = (self.0.panes()[self.0.attention.lane], Cell::new(row, col));
        self.0.scene.maze.grid.check_inside(cell, mazewalk_grid::CellRole::Cell)?;
        let Rect { origin: [x, y], size: [side, _] } = pane.project_rect(self.0.geometry().bounds(cell));
        Ok(vec![x, y, side])
    }

    #[wasm_bindgen(js_name = canDrag)]
    pub fn can_drag(&self, place: &[u32], name: &str) -> bool {
        cell(place).is_some_and(|cell| self.0.can_drag(cell, tool(name, 1)))
    }

    pub fn press(&mut self, place: &[u32], name: &str, cost: u16) -> Result {
        Ok(cell(place).map_or(Ok(()), |cell| self.0.press(cell, tool(name, cost)))?)
    }

    pub fn drag(&mut self, x: f64, y: f64) -> Result {
        Ok(self.0.drag_to_point([x, y])?)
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
    pub fn hover(&mut self, place: &[u32], traces: bool) -> bool {
        let attention = &mut self.0.attention;
        let before = (attention.hovered, attention.traces_hovered);
        (attention.hovered, attention.traces_hovered) = (cell(place), traces);
        before != (attention.hovered, traces)
    }

    pub fn inspect(&mut self, place: &[u32]) {
        self.0.attention.inspected = cell(place);
    }

    #[wasm_bindgen(js_name = focusLane)]
    pub fn focus_lane(&mut self, lane: usize) {
        if lane != self.0.attention.lane && lane < self.0.searches.lanes.len() {
            (self.0.attention.lane, self.0.attention.chosen_path) = (lane, None);
        }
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
