//! Results on their way out, as plain objects that own their data.

use std::cell::RefCell;

use js_sys::{Array, Object, Reflect};
use mazewalk_base::{Result, memory};
use mazewalk_grid::{Algorithm, Cell, Path, Solution, Stats};
use wasm_bindgen::prelude::*;

use crate::js;

/// The package's `Solution`.
pub fn solution_to_js(solution: &Solution) -> Result<JsValue> {
    let Solution { truncated, optimal, algorithm, stats, .. } = *solution;
    let object = new_solution(truncated, optimal, algorithm, stats);
    for Path { cells, cost, .. } in &solution.paths {
        js::add_path(&object, pairs(cells)?.as_flattened(), *cost);
    }
    if let Some(Path { cells, cost, .. }) = &solution.closest {
        set(&object, "closest", &js::new_path(pairs(cells)?.as_flattened(), *cost));
    }
    if let Some(order) = &solution.order {
        set(&object, "order", &cells_to_js(order)?.into());
    }
    Ok(object.into())
}

/// One with no paths yet.
pub(crate) fn new_solution(truncated: bool, optimal: bool, algorithm: Algorithm, stats: Stats) -> Object {
    js::new_solution(
        truncated,
        optimal,
        &interned(algorithm.name()),
        stats.expanded as f64,
        stats.max_frontier,
    )
}

pub(crate) fn cells_to_js(cells: &[Cell]) -> Result<Array> {
    Ok(js::new_cells(pairs(cells)?.as_flattened()))
}

/// A cell, or `null`.
pub(crate) fn cell_to_js(cell: Option<Cell>) -> JsValue {
    cell.map_or(JsValue::NULL, |Cell { row, col }| js::new_cells(&[row, col]).get(0))
}

pub(crate) fn pairs(cells: &[Cell]) -> Result<Vec<[u32; 2]>> {
    let mut pairs = memory::with_capacity(cells.len())?;
    pairs.extend(cells.iter().map(|cell| [cell.row, cell.col]));
    Ok(pairs)
}

/// Sets a property of an object that was made here, which cannot fail.
pub(crate) fn set(object: &Object, key: &'static str, value: &JsValue) {
    Reflect::set(object, &interned(key), value).unwrap_throw();
}

/// One of our own few words. Decoding it afresh would take as long as a short search.
fn interned(word: &'static str) -> JsValue {
    thread_local!(static KNOWN: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) });
    // The list is out of its cell while it may grow, so that a trap cannot leave it borrowed.
    let mut known = KNOWN.take();
    let found = known.iter().find(|(other, _)| *other == word).map(|(_, value)| value.clone());
    let value = found.unwrap_or_else(|| {
        let value = JsValue::from(word);
        known.push((word, value.clone()));
        value
    });
    KNOWN.set(known);
    value
}
