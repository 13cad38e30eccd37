//! A `Graph`: an object of adjacency lists.

use js_sys::{Array, Float64Array};
use mazewalk_base::memory;
use mazewalk_graph::MAX_NODES;
use wasm_bindgen::prelude::*;

use super::Misuse;
use super::value::{content, has, property, show};
use crate::error::{Result, Thrown};
use crate::js;

/// What an edge may cost.
pub(crate) struct Costs {
    least: f64,
    pub expected: &'static str,
}

pub(crate) const POSITIVE: Costs = Costs { least: f64::from_bits(1), expected: "positive and finite" };
pub(crate) const NOT_NEGATIVE: Costs = Costs { least: 0.0, expected: "a finite number, 0 or more" };

pub(crate) struct NumberedGraph {
    /// Those with an entry come first. They stay in JavaScript, where a string need not be valid Unicode.
    pub names: Array,
    edges: Vec<f64>,
}

impl NumberedGraph {
    pub fn read(graph: &JsValue, costs: &Costs) -> Result<Self> {
        content(graph, "The graph").expect_record("an object of adjacency lists")?;
        let sources = js::keys(graph)?;
        check_node_count(&sources)?;
        let numbered = js::number_graph(graph, &sources, costs.least, MAX_NODES)?;
        if has(&numbered, "source")? {
            return Err(explain(&numbered, costs)?);
        }
        let names = property(&numbered, "names")?.unchecked_into();
        check_node_count(&names)?;
        let listed: Float64Array = property(&numbered, "edges")?.unchecked_into();
        let mut edges = memory::filled(listed.length() as usize, 0.0)?;
        listed.copy_to(&mut edges);
        Ok(Self { names, edges })
    }

    /// The source, target and cost of each, in the order given.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        self.edges.as_chunks().0.iter().map(|&[from, to, cost]| (from as usize, to as usize, cost))
    }
}

fn check_node_count(names: &Array) -> Result<()> {
    if names.length() as usize > MAX_NODES { Err(Misuse::TooManyNames.into()) } else { Ok(()) }
}

fn explain(fault: &JsValue, costs: &Costs) -> Result<Thrown> {
    let (from, target) = (show(&property(fault, "source")?)?, property(fault, "target")?);
    Ok(if has(fault, "entry")? {
        content(&property(fault, "entry")?, format!("The entry for {from}"))
            .refusal("an array of names or an object of costs")
    } else if target.is_string() {
        content(&property(fault, "cost")?, format!("The cost from {from} to {}", show(&target)?))
            .refusal(costs.expected)
    } else {
        content(&target, format!("A neighbour of {from}")).refusal("a string")
    })
}
