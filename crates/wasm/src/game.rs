//! The methods of the package's `Maze` that are for games.

use mazewalk_base::memory;
use mazewalk_grid::game::{Field, Route, line_of_sight};
use mazewalk_grid::{CellRole, Direction};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::input::cell::{CellList, read_cell};
use crate::input::movement::{MOVES, ROUTE_OPTIONS, UNIT, read_movement, read_moves, read_route_options};
use crate::input::options::{Keys, Options};
use crate::input::value::{place, setting};
use crate::js;
use crate::maze::MazeHandle;
use crate::output::pairs;
use crate::solver::with_solver;

thread_local! {
    static MOVEMENT_KEYS: Keys = Keys::new(&[MOVES, UNIT]);
    static MOVES_KEYS: Keys = Keys::new(&[MOVES]);
    static ROUTE_KEYS: Keys = Keys::new(&[MOVES, UNIT, ROUTE_OPTIONS]);
}

#[wasm_bindgen]
impl MazeHandle {
    pub fn route(&self, from: &JsValue, to: &JsValue, options: &JsValue) -> Result<JsValue> {
        let (from, to) = (read_cell(from, "The start")?, read_cell(to, "The goal")?);
        let options = read_route_options(&Options::read(options, &ROUTE_KEYS)?)?;
        let route = with_solver(|solver| self.level.borrow_mut().route(solver, from, to, &options))?;
        let Some(Route { waypoints, cost, arrived }) = route else { return Ok(JsValue::NULL) };
        Ok(js::new_route(pairs(&waypoints)?.as_flattened(), cost, arrived))
    }

    pub fn prepare(&self, options: &JsValue) -> Result<bool> {
        let moves = read_moves(&Options::read(options, &MOVES_KEYS)?)?;
        Ok(with_solver(|solver| self.level.borrow_mut().prepare(solver, moves))?)
    }

    pub fn reachable(&self, from: &JsValue, max_cost: &JsValue, options: &JsValue) -> Result<JsValue> {
        let from = read_cell(from, "The start")?;
        let max_cost = setting(max_cost, "maxCost").number("a number from 0", |cost| cost >= 0.0)?;
        let movement = read_movement(&Options::read(options, &MOVEMENT_KEYS)?)?;
        let range =
            with_solver(|solver| self.level.borrow_mut().reachable(solver, from, max_cost, &movement))?;
        let mut columns = (memory::with_capacity(range.len())?, memory::with_capacity(range.len())?);
        columns.extend(range.into_iter().map(|(cell, cost)| ([cell.row, cell.col], cost)));
        Ok(js::new_range(columns.0.as_flattened(), &columns.1)?)
    }

    pub fn field(&self, goals: &JsValue, options: &JsValue) -> Result<JsValue> {
        const GOALS: CellList =
            CellList { expected: "an array of cells, such as [goal]", one: "goal", role: "The goal" };
        let goals = GOALS.read(&place(goals, "goals"))?;
        let movement = read_movement(&Options::read(options, &MOVEMENT_KEYS)?)?;
        let Field { costs, headings } = self.level.borrow_mut().field(&goals, &movement)?;
        let offsets: Vec<[i32; 2]> = Direction::ALL.iter().map(|way| way.offset().into()).collect();
        Ok(js::new_field(&costs, &headings, offsets.as_flattened())?)
    }

    #[wasm_bindgen(js_name = lineOfSight)]
    pub fn line_of_sight(&self, from: &JsValue, to: &JsValue) -> Result<bool> {
        let (from, to) = (self.cell_inside(from)?, self.cell_inside(to)?);
        Ok(line_of_sight(self.level.borrow().grid(), from, to))
    }
}

/// A `CellInput`'s place in reading order, for a field that may have outlived its maze.
#[wasm_bindgen(js_name = indexOfCell)]
pub fn index_of_cell(cell: &JsValue, rows: u32, cols: u32) -> Result<u32> {
    let cell = read_cell(cell, "The cell")?;
    cell.check_within(rows, cols, CellRole::Cell)?;
    Ok(cell.row * cols + cell.col)
}
