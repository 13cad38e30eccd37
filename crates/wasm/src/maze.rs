use std::cell::RefCell;

use js_sys::{BigInt, Object};
use mazewalk_base::memory;
use mazewalk_formats::{MazeText, Reading};
use mazewalk_grid::game::{Level, Unit};
use mazewalk_grid::{Cell, CellRole, Maze, Mode, Query};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::headroom::with_headroom;
use crate::input::cell::read_cell;
use crate::input::grid::{check_size, not_a_grid, read_grid};
use crate::input::image::read_image;
use crate::input::movement::{UNIT, read_unit};
use crate::input::options::{Keys, Options};
use crate::input::query::{CONVENTIONS, SOLVE_OPTIONS, read_mode, read_query};
use crate::input::read_options::{READ_OPTIONS, read_options};
use crate::input::value::{place, setting};
use crate::input::world::{Point, WorldFrame};
use crate::js;
use crate::output::{cell_to_js, cells_to_js, set, solution_to_js};
use crate::solver::{release_memory_for, with_solver};

thread_local! {
    static READ_KEYS: Keys = Keys::new(&[READ_OPTIONS]);
    static SOLVE_KEYS: Keys = Keys::new(&[SOLVE_OPTIONS, UNIT, CONVENTIONS]);
    pub(crate) static READ_AND_SOLVE_KEYS: Keys = Keys::new(&[SOLVE_OPTIONS, UNIT, CONVENTIONS, READ_OPTIONS]);
}

/// What the package's `Maze` holds. Its methods are documented there.
#[wasm_bindgen]
pub struct MazeHandle {
    /// Borrowed only once the arguments are read, since a getter among them may use this maze.
    pub(crate) level: RefCell<Level>,
    notes: Vec<String>,
}

/// Making one.
#[wasm_bindgen]
impl MazeHandle {
    pub fn read(grid: &JsValue, options: &JsValue) -> Result<Self> {
        // In `new Maze(10, 10)` the grid is the mistake, not the options.
        if grid.as_f64().is_some() {
            return Err(not_a_grid(grid));
        }
        Self::keep(read_grid(grid, &read_options(&Options::read(options, &READ_KEYS)?)?)?)
    }

    #[wasm_bindgen(js_name = fromImage)]
    pub fn from_image(image: &JsValue) -> Result<Self> {
        Self::keep(read_image(image)?)
    }

    pub fn generate(kind: &JsValue, options: &JsValue) -> Result<Self> {
        const SEEDS: f64 = (1u64 << 53) as f64;
        thread_local!(static KEYS: Keys = Keys::new(&[&["rows", "cols", "seed", "loops"]]));
        let options = Options::read(options, &KEYS)?;
        let side = |name| options.required(name).integer("a positive integer", 1.0..=f64::MAX);
        let (rows, cols) = (side("rows")?, side("cols")?);
        let seed = match options.get("seed") {
            Some(seed) => seed.integer("an integer from 0 to 2⁵³ − 1", 0.0..=SEEDS - 1.0)?,
            None => js_sys::Math::random() * SEEDS,
        };
        let loops =
            options.get("loops").map_or(Ok(0.0), |loops| loops.number("a number from 0 to 1", |_| true))?;
        let (rows, cols) = check_size(rows, cols)?;
        let kind = setting(kind, "The kind of maze").keyword()?;
        Self::keep(Maze::generate(kind, rows, cols, seed as u64, loops)?.into())
    }

    pub fn copy(&self, options: &JsValue) -> Result<Self> {
        read_options(&Options::read(options, &READ_KEYS)?)?;
        let maze = self.level.borrow().maze().try_clone()?;
        Ok(Self { level: Level::from(with_headroom(maze)?).into(), notes: self.notes.clone() })
    }
}

/// Looking at it and editing it.
#[wasm_bindgen]
impl MazeHandle {
    pub fn rows(&self) -> u32 {
        self.level.borrow().grid().rows()
    }

    pub fn cols(&self) -> u32 {
        self.level.borrow().grid().cols()
    }

    pub fn start(&self) -> JsValue {
        cell_to_js(self.level.borrow().maze().start)
    }

    pub fn goals(&self) -> Result<JsValue> {
        Ok(cells_to_js(&self.level.borrow().maze().goals)?.into())
    }

    pub fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }

    pub fn text(&self) -> Result<String> {
        Ok(memory::displayed(&MazeText(self.level.borrow().maze().into()))?)
    }

    #[wasm_bindgen(js_name = isWall)]
    pub fn is_wall(&self, cell: &JsValue) -> Result<bool> {
        let cell = self.cell_inside(cell)?;
        Ok(!self.level.borrow().grid().is_open(cell))
    }

    #[wasm_bindgen(js_name = costAt)]
    pub fn cost_at(&self, cell: &JsValue) -> Result<u16> {
        let cell = self.cell_inside(cell)?;
        Ok(self.level.borrow().grid().cost(cell))
    }

    #[wasm_bindgen(js_name = setWall)]
    pub fn set_wall(&self, cell: &JsValue, wall: &JsValue) -> Result<()> {
        let (cell, wall) = (read_cell(cell, "The cell")?, setting(wall, "wall").flag()?);
        Ok(self.level.borrow_mut().set_wall(cell, wall)?)
    }

    #[wasm_bindgen(js_name = setCost)]
    pub fn set_cost(&self, cell: &JsValue, cost: &JsValue) -> Result<()> {
        let cell = read_cell(cell, "The cell")?;
        let cost = setting(cost, "A cost").integer("an integer from 1 to 65535", 1.0..=u16::MAX.into())?;
        Ok(self.level.borrow_mut().set_cost(cell, cost as u16)?)
    }

    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, point: &JsValue, frame: &JsValue) -> Result<JsValue> {
        let (point, frame) = (Point::read(&place(point, "point"))?, WorldFrame::read(frame)?);
        Ok(cell_to_js(frame.cell_at(self.level.borrow().grid(), point)))
    }

    #[wasm_bindgen(js_name = centerOf)]
    pub fn center_of(&self, cell: &JsValue, frame: &JsValue) -> Result<JsValue> {
        let cell = self.cell_inside(cell)?;
        let Point { x, y } = WorldFrame::read(frame)?.center_of(cell);
        let point = Object::new();
        set(&point, "x", &x.into());
        set(&point, "y", &y.into());
        Ok(point.into())
    }
}

/// Asking it questions.
#[wasm_bindgen]
impl MazeHandle {
    pub fn solve(&self, start: &JsValue, mode: &JsValue, options: &JsValue) -> Result<JsValue> {
        let options = Options::read(options, &SOLVE_KEYS)?;
        self.answer(&read_query(start, read_mode(mode)?, &options)?, &read_unit(&options)?)
    }

    /// The package's `solve(maze, …)`, which also takes the options for reading a grid.
    #[wasm_bindgen(js_name = solveAsGrid)]
    pub fn solve_as_grid(&self, start: &JsValue, mode: &JsValue, options: &JsValue) -> Result<JsValue> {
        let options = Options::read(options, &READ_AND_SOLVE_KEYS)?;
        let query = read_query(start, read_mode(mode)?, &options)?;
        read_options(&options)?;
        self.answer(&query, &read_unit(&options)?)
    }

    pub fn count(&self, start: &JsValue, mode: &JsValue, options: &JsValue) -> Result<BigInt> {
        let options = Options::read(options, &SOLVE_KEYS)?;
        let query = read_query(start, read_mode(mode)?, &options)?;
        let unit = read_unit(&options)?;
        let count = with_solver(|solver| self.level.borrow_mut().count(solver, &query, &unit))?;
        Ok(BigInt::new(&format!("{count:#x}").into()).map_err(JsValue::from)?)
    }

    pub fn distances(&self, start: &JsValue, options: &JsValue) -> Result<JsValue> {
        let options = Options::read(options, &SOLVE_KEYS)?;
        let (query, unit) = (read_query(start, Mode::Shortest, &options)?, read_unit(&options)?);
        let costs = with_solver(|solver| self.level.borrow_mut().distances(solver, &query, &unit))?;
        Ok(js::new_floats(&costs)?)
    }
}

impl MazeHandle {
    pub(crate) fn keep(Reading { maze, notes, .. }: Reading) -> Result<Self> {
        let notes = notes.iter().map(ToString::to_string).collect();
        Ok(Self { level: Level::from(with_headroom(maze)?).into(), notes })
    }

    pub(crate) fn answer(&self, query: &Query, unit: &Unit) -> Result<JsValue> {
        Ok(solution_to_js(&with_solver(|solver| self.level.borrow_mut().solve(solver, query, unit))?)?)
    }

    pub(crate) fn cell_inside(&self, cell: &JsValue) -> Result<Cell> {
        let cell = read_cell(cell, "The cell")?;
        self.level.borrow().grid().check_inside(cell, CellRole::Cell)?;
        Ok(cell)
    }
}

impl Drop for MazeHandle {
    fn drop(&mut self) {
        release_memory_for(self.level.get_mut().grid());
    }
}
