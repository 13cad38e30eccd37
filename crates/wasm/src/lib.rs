//! mazewalk for JavaScript. Built with plain wasm-bindgen, this crate exports [`solve`]:
//!
//! ```js
//! solve([[0, 1, 0], [0, 0, 0]], [0, 0], "shortest", { goals: [[0, 2]] }).paths[0].steps; // 4
//! ```
//!
//! The npm package is a typed facade over it. Nothing here decides anything about a maze: [`input`] checks and
//! converts arguments, and [`output`] builds results.

mod checks;
mod game;
mod graph;
mod headroom;
mod input;
mod js;
mod maze;
mod network;
mod output;
mod solver;

use mazewalk_thrown as error;
pub use mazewalk_thrown::{Thrown, error_to_js};
pub use network::network_solution_to_js;
pub use output::solution_to_js;
use wasm_bindgen::prelude::*;

use crate::input::grid::read_grid;
use crate::input::movement::read_unit;
use crate::input::options::Options;
use crate::input::query::{read_mode, read_query};
use crate::input::read_options::read_options;
use crate::maze::{MazeHandle, READ_AND_SOLVE_KEYS};

/// Finds paths through a grid, which is text, its lines, rows of numbers or `{ rows, cols, walls }`.
///
/// `start` is `[row, col]`, `{ row, col }`, or `null` for the marked one. `mode` is "shortest", "all-exits",
/// "all-shortest" or "all-paths". Having no path is an answer, with `paths` empty. Bad input throws an `Error`
/// named "MazeError", with a `code`. docs/api.md has the options and the result.
#[wasm_bindgen]
pub fn solve(
    grid: &JsValue,
    start: &JsValue,
    mode: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "any")] options: &JsValue,
) -> Result<JsValue, Thrown> {
    let options = Options::read(options, &READ_AND_SOLVE_KEYS)?;
    let query = read_query(start, read_mode(mode)?, &options)?;
    MazeHandle::keep(read_grid(grid, &read_options(&options)?)?)?.answer(&query, &read_unit(&options)?)
}
