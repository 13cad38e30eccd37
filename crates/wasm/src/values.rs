//! Results on their way out. The objects are built by `www/api/values.ts`, a whole path at a call.

use alloc::vec::Vec;

use mazewalk_grid::{Algorithm, Cell, Error, Path, Result, Solution};
use wasm_bindgen::prelude::*;

use crate::arrays::with_capacity;

#[wasm_bindgen(raw_module = "#values")]
extern "C" {
    #[wasm_bindgen(js_name = newError)]
    fn new_error(code: &str, said: JsValue) -> JsValue;

    #[wasm_bindgen(js_name = newSolution)]
    fn new_solution(
        truncated: bool,
        optimal: bool,
        algorithm: &JsValue,
        expanded: f64,
        frontier: u32,
    ) -> JsValue;

    #[wasm_bindgen(js_name = addPath)]
    fn add_path(solution: &JsValue, pairs: &[u32], cost: f64);

    #[wasm_bindgen(js_name = setClosest)]
    fn set_closest(solution: &JsValue, pairs: &[u32], cost: f64);

    #[wasm_bindgen(js_name = setOrder)]
    fn set_order(solution: &JsValue, pairs: &[u32]);

    #[wasm_bindgen(js_name = newCells)]
    fn new_cells(pairs: &[u32]) -> JsValue;
}

/// The error type for an exported function: `?` makes one of an [`Error`], and it is thrown as a `MazeError`.
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        error_to_js(&error)
    }
}

/// The package's `MazeError`.
pub fn error_to_js(error: &Error) -> JsValue {
    let said = serde_wasm_bindgen::to_value(&mazewalk_base::Said::from(error));
    new_error(error.code().name(), said.unwrap_or_else(JsValue::from))
}

/// With its name, because decoding a string takes as long as a short search.
/// It is taken out while in use, since a trap under the lock would leave it locked.
static LAST_ALGORITHM: std::sync::Mutex<Option<(Algorithm, JsValue)>> = std::sync::Mutex::new(None);

/// The package's `Solution`.
pub fn solution_to_js(solution: &Solution) -> Result<JsValue> {
    let Solution { truncated, optimal, algorithm, stats, .. } = *solution;
    let last = LAST_ALGORITHM.lock().unwrap().take();
    let name = match last {
        Some((known, name)) if known == algorithm => name,
        _ => algorithm.name().into(),
    };
    let object = new_solution(truncated, optimal, &name, stats.expanded as f64, stats.max_frontier);
    *LAST_ALGORITHM.lock().unwrap() = Some((algorithm, name));
    for Path { cells, cost, .. } in &solution.paths {
        add_path(&object, pairs(cells)?.as_flattened(), *cost);
    }
    if let Some(Path { cells, cost, .. }) = &solution.closest {
        set_closest(&object, pairs(cells)?.as_flattened(), *cost);
    }
    if let Some(order) = &solution.order {
        set_order(&object, pairs(order)?.as_flattened());
    }
    Ok(object)
}

pub(crate) fn cells_to_js(cells: &[Cell]) -> Result<JsValue> {
    Ok(new_cells(pairs(cells)?.as_flattened()))
}

fn pairs(cells: &[Cell]) -> Result<Vec<[u32; 2]>> {
    let mut pairs = with_capacity(cells.len())?;
    pairs.extend(cells.iter().map(|cell| [cell.row, cell.col]));
    Ok(pairs)
}
