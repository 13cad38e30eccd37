use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use mazewalk_formats::{Numbers, Reading};
use mazewalk_grid::{Cell, ErrorCode, Grid, Maze, Query, Solver};
use wasm_bindgen::prelude::*;

use crate::arrays::{TypedArray, to_text, with_capacity, with_headroom};
use crate::question::{Question, keyword};
use crate::values::{Thrown, cells_to_js, solution_to_js};

type Result<T> = core::result::Result<T, Thrown>;

/// One working memory serves every maze. It is taken out while in use, so a trap cannot leave it half updated.
/// Nothing may allocate under the lock, which a trap would leave locked.
static SOLVER: std::sync::Mutex<Option<Box<Solver>>> = std::sync::Mutex::new(None);

/// Working memory for a maze with more cells than this is freed with the maze.
const LARGE: usize = 1 << 22;

/// What the package's `Maze` holds.
#[wasm_bindgen]
pub struct MazeHandle(Maze, Vec<String>);

#[wasm_bindgen]
impl MazeHandle {
    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(utf8: &TypedArray, numbers: Option<String>) -> Result<Self> {
        Self::keep(Reading::of_text(&String::from_utf8_lossy(&utf8.copy_in()?), &keyword(numbers)?.into())?)
    }

    #[wasm_bindgen(js_name = fromNumbers)]
    pub fn from_numbers(
        rows: usize,
        cols: usize,
        values: &TypedArray,
        numbers: Option<String>,
    ) -> Result<Self> {
        Self::keep(Reading::of_numbers(rows, cols, &values.copy_in()?, &keyword(numbers)?.into())?)
    }

    #[wasm_bindgen(js_name = fromSymbols)]
    pub fn from_symbols(
        rows: usize,
        cols: usize,
        code_points: &TypedArray,
        numbers: Option<String>,
    ) -> Result<Self> {
        let mut symbols = with_capacity(code_points.length())?;
        let symbol = |code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
        symbols.extend(code_points.copy_in()?.into_iter().map(symbol));
        Self::keep(Reading::of_symbols(rows, cols, &symbols, &keyword(numbers)?.into())?)
    }

    /// `walls` holds 0 or 1 for each cell. A wall may cost 0, which leaves it at 1.
    #[wasm_bindgen(js_name = fromWalls)]
    pub fn from_walls(
        rows: usize,
        cols: usize,
        walls: &TypedArray,
        costs: Option<TypedArray>,
    ) -> Result<Self> {
        let mut maze =
            Reading::of_numbers(rows, cols, &walls.copy_in()?, &Some(Numbers::OneIsWall).into())?.maze;
        if let Some(costs) = costs {
            for (cell, cost) in maze.grid.cells().zip(costs.copy_in()?).filter(|&(_, cost)| cost > 1) {
                maze.grid.set_cost(cell, cost)?;
            }
        }
        Self::keep(maze.into())
    }

    #[wasm_bindgen(js_name = fromImage)]
    pub fn from_image(width: usize, height: usize, rgba: &TypedArray) -> Result<Self> {
        Self::keep(Reading::of_image(width, height, &rgba.copy_in()?)?)
    }

    pub fn generate(kind: &str, rows: usize, cols: usize, seed: f64, loops: f64) -> Result<Self> {
        Self::keep(Maze::generate(kind.parse()?, rows, cols, seed as u64, loops)?.into())
    }

    pub fn copy(&self) -> Result<Self> {
        let Maze { grid, start, goals } = &self.0;
        let mut copy = Maze::from(grid.try_clone()?);
        copy.goals = with_capacity(goals.len())?;
        copy.goals.extend(goals);
        copy.start = *start;
        Ok(Self(with_headroom(copy)?, self.1.clone()))
    }

    pub fn rows(&self) -> u32 {
        self.0.grid.rows()
    }

    pub fn cols(&self) -> u32 {
        self.0.grid.cols()
    }

    /// A list of one cell or none.
    pub fn start(&self) -> Result<JsValue> {
        Ok(cells_to_js(self.0.start.as_slice())?)
    }

    pub fn goals(&self) -> Result<JsValue> {
        Ok(cells_to_js(&self.0.goals)?)
    }

    pub fn notes(&self) -> Vec<String> {
        self.1.clone()
    }

    pub fn text(&self) -> Result<String> {
        Ok(to_text(&mazewalk_formats::MazeText((&self.0).into()))?)
    }

    #[wasm_bindgen(js_name = checkInside)]
    pub fn check_inside(&self, row: u32, col: u32) -> Result<()> {
        Ok(self.0.grid.check_inside(Cell::new(row, col), mazewalk_grid::CellRole::Cell)?)
    }

    #[wasm_bindgen(js_name = isWall)]
    pub fn is_wall(&self, row: u32, col: u32) -> Result<bool> {
        self.check_inside(row, col).map(|()| !self.0.grid.is_open(Cell::new(row, col)))
    }

    #[wasm_bindgen(js_name = costAt)]
    pub fn cost_at(&self, row: u32, col: u32) -> Result<u16> {
        self.check_inside(row, col).map(|()| self.0.grid.cost(Cell::new(row, col)))
    }

    #[wasm_bindgen(js_name = setWall)]
    pub fn set_wall(&mut self, row: u32, col: u32, wall: bool) -> Result<()> {
        Ok(self.0.grid.set_wall(Cell::new(row, col), wall)?)
    }

    #[wasm_bindgen(js_name = setCost)]
    pub fn set_cost(&mut self, row: u32, col: u32, cost: u16) -> Result<()> {
        Ok(self.0.grid.set_cost(Cell::new(row, col), cost)?)
    }

    pub fn solve(&self, question: &Question) -> Result<JsValue> {
        Ok(solution_to_js(&self.ask(question, Solver::solve)?)?)
    }

    /// The count's digits in base 2³², least significant first.
    pub fn count(&self, question: &Question) -> Result<Vec<u32>> {
        Ok(self.ask(question, Solver::count)?.to_u32_digits())
    }

    /// The caller allocates the result: an exception thrown through wasm would skip its destructors.
    pub fn distances(&self, question: &Question, into: &TypedArray) -> Result<()> {
        self.ask(question, Solver::distances).map(|distances| into.set(&distances))
    }
}

impl MazeHandle {
    fn keep(Reading { maze, notes, .. }: Reading) -> Result<Self> {
        Ok(Self(with_headroom(maze)?, notes.iter().map(alloc::string::ToString::to_string).collect()))
    }

    fn ask<'a, T>(
        &'a self,
        question: &Question,
        method: fn(&mut Solver, &'a Maze, &Query) -> mazewalk_grid::Result<T>,
    ) -> Result<T> {
        let kept = SOLVER.lock().unwrap().take();
        let mut solver = kept.unwrap_or_default();
        let answer = method(&mut solver, &self.0, &question.0);
        if !answer.as_ref().is_err_and(|error| error.code() == ErrorCode::TooLarge) {
            *SOLVER.lock().unwrap() = Some(solver);
        }
        Ok(answer?)
    }
}

impl Drop for MazeHandle {
    fn drop(&mut self) {
        if self.0.grid.cell_count() > LARGE {
            SOLVER.lock().unwrap().take();
        }
    }
}

/// Refuses an empty or oversized shape, so that nothing is allocated for it on either side.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(rows: f64, cols: f64) -> Result<()> {
    Ok(Grid::check_size(rows as u64, cols as u64)?)
}

/// Refuses an unknown meaning of numbers, also for a grid that has no use for one.
#[wasm_bindgen(js_name = checkNumbers)]
pub fn check_numbers(word: &str) -> Result<()> {
    Ok(word.parse::<Numbers>().map(drop)?)
}
