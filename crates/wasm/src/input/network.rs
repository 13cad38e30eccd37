//! Each form of `NetworkInput` but a `Network`, and the options for reading and solving one.

use js_sys::{JSON, JsString, Reflect};
use mazewalk_base::memory;
use mazewalk_formats::graph::{self as formats, Reading};
use mazewalk_graph::search::Query;
use mazewalk_graph::{Cost, MAX_EDGES, Network, NodeId, Problem};
use wasm_bindgen::prelude::*;

use super::adjacency::{NOT_NEGATIVE, NumberedGraph};
use super::grid::copy_text;
use super::options::Options;
use super::query::{read_conventions, read_max_paths, read_mode, read_weight};
use super::value::{Argument, content, fields, place, setting, show};
use crate::error::Result;
use crate::js;

pub(crate) const NETWORK_OPTIONS: &[&str] = &[
    "goals",
    "algorithm",
    "neighborOrder",
    "heuristicWeight",
    "bidirectional",
    "tieBreak",
    "maxPaths",
    "recordOrder",
];

pub(crate) fn read_network(graph: &JsValue, directed: Option<bool>) -> Result<Reading> {
    let read_text = |text: &JsString| -> Result<Reading> {
        Ok(formats::read(&copy_text(text)?, &formats::Options { directed, ..Default::default() })?)
    };
    let network = if let Some(text) = graph.dyn_ref() {
        return read_text(text);
    } else if js::is_square_of_numbers(graph)? {
        // The reader of text knows what stands for no edge in a matrix, and when a square is three edges.
        return read_text(&JSON::stringify(graph)?);
    } else if let Some(count) = js::array_length(graph)? {
        read_edges(graph, count, directed)?
    } else if js::is_record(graph)? {
        read_adjacency(graph, directed)?
    } else {
        let forms = "text, an object of adjacency lists, an array of edges or a Network";
        return Err(content(graph, "The graph").refusal(forms));
    };
    Ok(Reading { network, notes: Vec::new(), settings: Vec::new() })
}

fn read_edges(list: &JsValue, count: usize, directed: Option<bool>) -> Result<Network> {
    const EDGE: &str = "[from, to] or [from, to, cost]";
    if count > MAX_EDGES {
        return Err(mazewalk_base::Error::from(Problem::TooManyEdges).into());
    }
    let mut network = Network::new();
    let mut edges = memory::with_capacity(count)?;
    for at in 0..count {
        let edge = fields(list).at(at)?;
        if !matches!(js::array_length(&edge)?, Some(2 | 3)) {
            return Err(content(&edge, format_args!("Edge {at}")).refusal(EDGE));
        }
        let mut end = |side| -> Result<NodeId> {
            let name = read_name(&content(&fields(&edge).at(side)?, format_args!("Each end of edge {at}")))?;
            Ok(network.add_node(&name)?)
        };
        let (from, to, cost) = (end(0)?, end(1)?, fields(&edge).at(2)?);
        let name = format_args!("The cost of edge {at}");
        edges.push((
            from,
            to,
            if cost.is_undefined() { Cost::ONE } else { read_cost(&content(&cost, name))? },
        ));
    }
    Ok(formats::of_edges(network, &edges, directed)?)
}

fn read_adjacency(graph: &JsValue, directed: Option<bool>) -> Result<Network> {
    let graph = NumberedGraph::read(graph, &NOT_NEGATIVE)?;
    let mut network = Network::new();
    let mut ids = memory::filled(graph.names.length() as usize, None)?;
    let mut id = |number: usize| -> Result<NodeId> {
        if let Some(id) = ids[number] {
            return Ok(id);
        }
        let name = read_name(&content(&graph.names.get(number as u32), "A node"))?;
        Ok(*ids[number].insert(network.add_node(&name)?))
    };
    // Each source is followed by its neighbours, so that nodes are in order of first mention.
    let (mut listed, mut edges) = (graph.edges().peekable(), Vec::new());
    for source in 0..graph.names.length() as usize {
        let from = id(source)?;
        while let Some((_, target, cost)) = listed.next_if(|edge| edge.0 == source) {
            memory::push(&mut edges, (from, id(target)?, Cost::new(cost)?))?;
        }
    }
    Ok(formats::of_neighbors(network, &edges, directed)?)
}

/// Replaces all of a network's estimates.
pub(crate) fn read_estimates(estimates: &Argument<&'static str>, network: &mut Network) -> Result<()> {
    estimates.expect_record("an object such as { A: 3 }")?;
    network.nodes().for_each(|node| network.set_estimate(node, None));
    for name in js::keys(estimates.value)? {
        let estimate = Reflect::get(estimates.value, &name)?;
        let estimate = read_cost(&setting(&estimate, format!("estimates[{}]", show(&name)?)))?;
        network.set_estimate(read_node(&name, "A node", network)?, Some(estimate));
    }
    Ok(())
}

pub(crate) fn read_cost(cost: &Argument<impl std::fmt::Display>) -> Result<Cost> {
    Ok(Cost::new(cost.number(NOT_NEGATIVE.expected, |cost| cost.is_finite() && cost >= 0.0)?)?)
}

/// A string, or a number as its decimal string.
pub(crate) fn read_name(name: &Argument<impl std::fmt::Display>) -> Result<String> {
    if name.value.as_f64().is_some_and(f64::is_finite) {
        return show(name.value);
    }
    let text = name.string("a node's name")?;
    let copy = String::from(text);
    // Half of a surrogate pair has become U+FFFD, which would make two names one.
    if copy.contains(char::REPLACEMENT_CHARACTER) && !text.is_valid_utf16() {
        return Err(name.refusal("a name in valid Unicode"));
    }
    Ok(copy)
}

fn read_node(name: &JsValue, role: &str, network: &Network) -> Result<NodeId> {
    Ok(network.node(&read_name(&place(name, role))?)?)
}

/// `null` is the network's own start.
pub(crate) fn read_start(start: &JsValue) -> Result<Option<String>> {
    if start.is_null() { Ok(None) } else { read_name(&place(start, "The start")).map(Some) }
}

pub(crate) fn read_goals(goals: &Argument<&'static str>) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for at in 0..goals.array_length(r#"an array of names, such as ["G"]"#)? {
        memory::push(&mut names, read_name(&place(&fields(goals.value).at(at)?, "The goal"))?)?;
    }
    Ok(names)
}

/// All of a query but its start and goals.
pub(crate) fn read_query(mode: &JsValue, options: &Options) -> Result<Query> {
    let defaults = Query::default();
    Ok(Query {
        mode: read_mode(mode)?,
        algorithm: options.keyword("algorithm")?.unwrap_or_default(),
        neighbor_order: options.keyword("neighborOrder")?.unwrap_or_default(),
        heuristic_weight: read_weight(options)?.unwrap_or(defaults.heuristic_weight),
        bidirectional: options.flag("bidirectional")?.unwrap_or_default(),
        tie_break: options.keyword("tieBreak")?,
        conventions: read_conventions(options)?,
        max_paths: read_max_paths(options)?.unwrap_or(defaults.max_paths),
        record_order: options.flag("recordOrder")?.unwrap_or_default(),
        ..defaults
    })
}
