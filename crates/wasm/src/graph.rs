use js_sys::{Array, Map, Object};
use mazewalk_base::memory;
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::headroom::with_headroom;
use crate::input::adjacency::{AdjacencyLists, Costs, check_node_count};
use crate::input::value::place;
use crate::output::set;

/// A cheapest route through an object of adjacency lists, as `{ nodes, cost }`, or `null` when there is none.
#[wasm_bindgen(js_name = solveGraph, unchecked_return_type = "any")]
pub fn solve_graph(graph: &JsValue, start: &JsValue, goal: &JsValue) -> Result<JsValue> {
    place(start, "The start").string("a node's name")?;
    place(goal, "The goal").string("a node's name")?;
    let graph = AdjacencyLists::read(graph)?;
    let mut names = Names::default();
    graph.sources.iter().try_for_each(|source| names.add(&source).map(drop))?;

    let mut lists = memory::with_capacity(names.count)?;
    let mut list = Vec::new();
    for source in graph.sources.iter() {
        list.clear();
        graph.for_each_edge(&source, Costs::Positive, |target, cost| {
            let target = names.number(target).map_or_else(|| names.add(target), Ok)?;
            Ok(memory::push(&mut list, (target, cost))?)
        })?;
        lists.push(memory::copied(&list)?);
    }
    memory::reserve(&mut lists, names.count - graph.sources.length() as usize)?;
    lists.resize_with(names.count, Vec::new);

    let (Some(from), Some(to)) = (names.number(start), names.number(goal)) else {
        return Ok(if start == goal { route_to_js(&Array::of1(start), 0.0) } else { JsValue::NULL });
    };
    let route = mazewalk_grid::solve_graph(&with_headroom(lists)?, from, to)?;
    Ok(route.map_or(JsValue::NULL, |route| {
        route_to_js(&route.nodes.iter().map(|&node| names.list.get(node as u32)).collect(), route.cost)
    }))
}

fn route_to_js(nodes: &Array, cost: f64) -> JsValue {
    let route = Object::new();
    set(&route, "nodes", nodes);
    set(&route, "cost", &cost.into());
    route.into()
}

/// Numbers nodes in the order met. The names stay in JavaScript, where a string need not be valid Unicode.
#[derive(Default)]
struct Names {
    numbers: Map,
    list: Array,
    count: usize,
}

impl Names {
    fn number(&self, name: &JsValue) -> Option<usize> {
        self.numbers.get(name).as_f64().map(|number| number as usize)
    }

    fn add(&mut self, name: &JsValue) -> Result<usize> {
        check_node_count(self.count + 1)?;
        self.numbers.set(name, &self.count.into());
        self.list.push(name);
        self.count += 1;
        Ok(self.count - 1)
    }
}
