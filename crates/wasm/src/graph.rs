use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use crate::Thrown;
use crate::arrays::{TypedArray, out_of_memory, with_capacity, with_headroom};

/// The nodes of a cheapest route followed by its cost, or nothing when there is none.
///
/// `degrees` says how many of the edges in `targets` and `costs` belong to each node in turn.
#[wasm_bindgen(js_name = findRoute)]
pub fn find_route(
    degrees: &TypedArray,
    targets: &TypedArray,
    costs: &TypedArray,
    start: usize,
    goal: usize,
) -> Result<Vec<f64>, Thrown> {
    let mut edges = targets.copy_in::<u32>()?.into_iter().map(|target| target as usize).zip(costs.copy_in()?);
    let mut lists = with_capacity(degrees.length())?;
    for degree in degrees.copy_in::<u32>()? {
        let mut list = Vec::new();
        if list.try_reserve_exact(degree as usize).is_err() {
            // These small lists may have taken the last byte, and the error needs some.
            drop(lists);
            return Err(out_of_memory().into());
        }
        list.extend(edges.by_ref().take(degree as usize));
        lists.push(list);
    }
    let lists = with_headroom(lists)?;
    let Some(route) = mazewalk_grid::solve_graph(&lists, start, goal)? else { return Ok(Vec::new()) };
    let mut numbers = with_capacity(route.nodes.len() + 1)?;
    numbers.extend(route.nodes.iter().map(|&node| node as f64).chain([route.cost]));
    Ok(numbers)
}
