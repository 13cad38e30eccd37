//! What a program keeps beside its graph: the nodes, their estimates and places, the start and the goal.

use mazewalk_base::Result;
use mazewalk_graph::{NodeId, Point};

use super::parts::{self, NODE};
use super::program::{Binding, Program};
use super::shape::{self, PLACES};
use super::value::{Data, Value};
use crate::graph::Note;
use crate::graph::draft::Draft;
use crate::graph::words::{self, ESTIMATE, is_among};

const NODES: &[&str] = &["nodes", "vertices", "vertexes", "vertex", "vexs", "names", "labels", "cities"];
const STARTS: &[&str] = &["start", "source", "src", "initial", "origin", "root", "begin", "起点"];
const GOALS: &[&str] = &["goal", "goals", "target", "end", "dest", "destination", "stop", "finish", "终点"];
const SEARCHES: &[&str] = &[
    "bfs", "dfs", "ucs", "star", "astar", "dijkstra", "search", "path", "paths", "problem", "greedy", "gbfs",
    "iddfs",
];
/// Tables of numbers that a search fills in.
const WORKINGS: &[&str] =
    &["dist", "distance", "distances", "cost", "costs", "g", "f", "visited", "index", "degree"];

fn named<'p, 'a>(program: &'p Program<'a>, known: &'static [&str]) -> impl Iterator<Item = &'p Value<'a>> {
    program
        .bindings
        .iter()
        .filter(|binding| is_among(binding.own_name(), known))
        .map(|binding| &binding.value)
}

/// Whether the program says that its edges run one way.
pub fn direction(program: &Program) -> Option<bool> {
    let truth = |value: &Value| value.scalar()?.to_ascii_lowercase().parse().ok();
    let by_class = |call: &Binding| match call.name {
        "nx.Graph" | "nx.MultiGraph" | "networkx.Graph" | "UndirectedGraph" => Some(false),
        _ => call.name.ends_with("DiGraph").then_some(true),
    };
    // A parameter's default may come before the call that overrides it.
    named(program, &["directed"]).filter_map(truth).last().or_else(|| program.calls.iter().find_map(by_class))
}

/// Adds the nodes that are listed apart from the edges. A matrix takes only a list of its own `size`.
pub fn nodes(draft: &mut Draft, program: &Program, size: Option<usize>) -> Result<Vec<NodeId>> {
    let id = |item: &Value| {
        let id = shape::record(item).get(NODE).unwrap_or(item);
        id.name().filter(|_| !matches!(id.data, Data::Word(_))).is_some()
    };
    let fits = |list: &&[Value]| {
        !list.is_empty() && list.iter().all(id) && size.is_none_or(|size| size == list.len())
    };
    let Some(list) = named(program, NODES).filter_map(Value::list).find(fits) else { return Ok(Vec::new()) };
    let mut nodes = Vec::new();
    for item in list {
        let record = shape::record(item);
        let node = parts::node(draft, record.get(NODE).unwrap_or(item))?;
        if let Some(estimate) = record.get(ESTIMATE) {
            set_estimate(draft, node, estimate)?;
        }
        if let Some((x, y)) =
            shape::point(item.get(PLACES).unwrap_or(record)).filter(|_| record.map().is_some())
        {
            draft.position(node, Point::new(x, y), item.at)?;
        }
        nodes.push(node);
    }
    Ok(nodes)
}

fn set_estimate(draft: &mut Draft, node: NodeId, value: &Value) -> Result<()> {
    draft.estimate(node, value.scalar().unwrap_or(value.at), value.at)
}

/// From the table that is named for them, or else from one that has a number for every node.
pub fn estimates(draft: &mut Draft, program: &Program, graph: Option<&Value>) -> Result<()> {
    let network = &draft.network;
    let is_node = |key: &Value| key.name().is_some_and(|name| network.find(&name).is_some());
    let is_table = |binding: &&Binding| {
        let name = binding.own_name();
        let is_named = is_among(name, ESTIMATE) || name.to_ascii_lowercase().starts_with("heur");
        match &binding.value.so_far().data {
            _ if graph.is_some_and(|graph| std::ptr::eq(&binding.value, graph)) => false,
            Data::Map(entries) if is_named => {
                entries.iter().any(|(key, value)| is_node(key) && !value.is_collection())
            }
            Data::Map(entries) => {
                let is_estimate = |(key, value): &(Value, Value)| is_node(key) && value.is_number();
                let is_zero =
                    |(_, value): &(Value, Value)| value.scalar().and_then(words::number) == Some(0.0);
                let is_full = entries.len() + 1 >= network.node_count() && entries.iter().all(is_estimate);
                is_full && !entries.iter().all(is_zero) && !is_among(name, WORKINGS) && !name.contains("_to_")
            }
            Data::List(values) => {
                is_named && values.len() == network.node_count() && values.iter().all(Value::is_number)
            }
            _ => false,
        }
    };
    let mut tables: Vec<_> = program.bindings.iter().filter(is_table).collect();
    tables.sort_by_key(|binding| !is_among(binding.own_name(), ESTIMATE));
    let Some(table) = tables.first().map(|binding| binding.value.so_far()) else { return Ok(()) };
    draft.note(Note::EstimatesFrom { line: draft.line(table.at) });
    if let Some(other) = tables.get(1) {
        draft.note(Note::SkippedOtherGraph { line: draft.line(other.value.at) });
    }
    for (key, value) in table.map().unwrap_or_default() {
        if let Some(node) = draft.known(&key.name().unwrap_or(key.at.into())) {
            set_estimate(draft, node, value)?;
        }
    }
    let first = usize::from(draft.network.find("0").is_none());
    for (index, value) in table.list().unwrap_or_default().iter().enumerate() {
        let node = draft.network.find(&(first + index).to_string()).unwrap_or(index as NodeId);
        set_estimate(draft, node, value)?;
    }
    Ok(())
}

/// These are plotted with y upward, as matplotlib has it.
pub fn places(draft: &mut Draft, program: &Program) -> Result<()> {
    let Some(table) = named(program, PLACES).find(|table| shape::is_table_of_places("pos", table)) else {
        return Ok(());
    };
    for (key, value) in table.map().unwrap_or_default() {
        if let Some((node, (x, y))) = draft.known(&key.name().unwrap_or_default()).zip(shape::point(value)) {
            draft.position(node, Point::new(x, 0.0 - y), value.at)?;
        }
    }
    Ok(())
}

/// From variables named for them, or else from a call such as `astar(graph, 'S', 'G')`.
pub fn ends(draft: &mut Draft, program: &Program) {
    let network = &draft.network;
    let node = |value: &Value| network.find(&value.name().filter(|_| !matches!(value.data, Data::Word(_)))?);
    let nodes = |value: &Value| match node(value) {
        Some(node) => Some(vec![node]),
        None => value.list().filter(|list| !list.is_empty())?.iter().map(node).collect(),
    };
    let called = program.calls.iter().filter(|call| is_among(call.name, SEARCHES)).find_map(|call| {
        let nodes: Vec<_> = call.value.list()?.iter().filter_map(node).collect();
        (1..=2).contains(&nodes.len()).then_some((nodes, call.value.at))
    });
    let ends =
        [STARTS, GOALS].map(|known| named(program, known).find_map(|value| Some((nodes(value)?, value.at))));
    // With one end named, a lone argument could be either.
    let called = called.filter(|(nodes, _)| nodes.len() == 2 || ends[1].is_none());
    for (turn, end) in ends.into_iter().enumerate() {
        let by_call = || called.as_ref().and_then(|(nodes, at)| Some((vec![*nodes.get(turn)?], *at)));
        if let Some((nodes, at)) = end.or_else(by_call) {
            draft.assume_ends(turn == 0, &nodes, at);
        }
    }
}
