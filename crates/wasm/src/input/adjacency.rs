//! A `Graph`: an object of adjacency lists.

use std::fmt;

use js_sys::{Array, JsString, Reflect};
use mazewalk_grid::MAX_NODES;
use wasm_bindgen::prelude::*;

use super::Misuse;
use super::value::{content, fields, show};
use crate::error::Result;
use crate::js;

/// The least that an edge may cost.
#[derive(Clone, Copy)]
pub(crate) enum Costs {
    Positive,
}

pub(crate) struct AdjacencyLists<'a> {
    graph: &'a JsValue,
    /// The nodes that have an entry.
    pub sources: Array,
}

impl<'a> AdjacencyLists<'a> {
    pub fn read(graph: &'a JsValue) -> Result<Self> {
        content(graph, "The graph").expect_record("an object of adjacency lists")?;
        let sources = js::keys(graph)?;
        check_node_count(sources.length() as usize)?;
        Ok(Self { graph, sources })
    }

    /// Calls `edge` with the target and the cost of each edge out of `source`, in the order given.
    pub fn for_each_edge(
        &self,
        source: &JsValue,
        costs: Costs,
        mut edge: impl FnMut(&JsString, f64) -> Result<()>,
    ) -> Result<()> {
        let (edges, from) = (Reflect::get(self.graph, source)?, Quoted(source));
        let name = format_args!("The entry for {from}");
        let (entry, expected) = (content(&edges, name), "an array of names or an object of costs");
        if edges.is_array() {
            return (0..entry.array_length(expected)?).try_for_each(|at| {
                let target = fields(&edges).at(at)?;
                edge(content(&target, format_args!("A neighbour of {from}")).string("a string")?, 1.0)
            });
        }
        entry.expect_record(expected)?;
        js::keys(&edges)?.iter().try_for_each(|target| {
            let (cost, to) = (Reflect::get(&edges, &target)?, Quoted(&target));
            let name = format_args!("The cost from {from} to {to}");
            let cost = match costs {
                Costs::Positive => {
                    content(&cost, name).number("positive and finite", |cost| cost.is_finite() && cost > 0.0)
                }
            };
            edge(target.unchecked_ref(), cost?)
        })
    }
}

pub(crate) fn check_node_count(count: usize) -> Result<()> {
    if count > MAX_NODES { Err(Misuse::TooManyNames.into()) } else { Ok(()) }
}

/// A name as a message shows it, worked out only if there is a message.
struct Quoted<'a>(&'a JsValue);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&show(self.0).unwrap_or_default())
    }
}
