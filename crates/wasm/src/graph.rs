use js_sys::{Array, Object};
use mazewalk_base::memory;
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::headroom::with_headroom;
use crate::input::adjacency::{NumberedGraph, POSITIVE};
use crate::input::value::place;
use crate::output::set;

/// A cheapest route through an object of adjacency lists, as `{ nodes, cost }`, or `null` when there is none.
#[wasm_bindgen(js_name = solveGraph, unchecked_return_type = "any")]
pub fn solve_graph(graph: &JsValue, start: &JsValue, goal: &JsValue) -> Result<JsValue> {
    place(start, "The start").string("a node's name")?;
    place(goal, "The goal").string("a node's name")?;
    let graph = NumberedGraph::read(graph, &POSITIVE)?;
    let number = |name| usize::try_from(graph.names.index_of(name, 0)).ok();
    let (Some(from), Some(to)) = (number(start), number(goal)) else {
        return Ok(if start == goal { route_to_js(&Array::of1(start), 0.0) } else { JsValue::NULL });
    };
    let mut lists = memory::filled(graph.names.length() as usize, Vec::new())?;
    for (source, target, cost) in graph.edges() {
        memory::push(&mut lists[source], (target, cost))?;
    }
    let route = mazewalk_graph::search::solve_graph(&with_headroom(lists)?, from, to)?;
    Ok(route.map_or(JsValue::NULL, |route| {
        route_to_js(&route.nodes.iter().map(|&node| graph.names.get(node as u32)).collect(), route.cost)
    }))
}

fn route_to_js(nodes: &Array, cost: f64) -> JsValue {
    let route = Object::new();
    set(&route, "nodes", nodes);
    set(&route, "cost", &cost.into());
    route.into()
}
