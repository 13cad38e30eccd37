//! Graphs in programs and in JSON.

mod beside;
mod edges;
mod neighbours;
mod not_maze;
mod parts;
mod program;
mod shape;
mod value;

use mazewalk_base::Result;

use super::Note;
use super::draft::Draft;
use super::words::{self, is_among};
use program::{Binding, Program};
use shape::{Shape, shape};
use value::{Data, Value};

/// The fields under which a file keeps its graph.
const WRAPPERS: &[&str] =
    &["graph", "edges", "links", "elements", "adjacency", "adj", "matrix", "roads", "connections", "arcs"];

fn parse(text: &str) -> Result<Program<'_>> {
    let mut program = Program::parse(text)?;
    // The fields of `{nodes: …, links: …}` are as good as variables of those names.
    let mut waiting = std::mem::take(&mut program.bindings);
    waiting.reverse();
    while let Some(binding) = waiting.pop() {
        if !is_wrapper(&binding.value) {
            program.bindings.push(binding);
        } else if let Data::Map(fields) = binding.value.data {
            let fields = fields.into_iter().rev();
            waiting
                .extend(fields.map(|(key, value)| Binding { name: key.at.trim_matches(['"', '\'']), value }));
        }
    }
    Ok(program)
}

fn is_wrapper(value: &Value) -> bool {
    let holds_graph = |(key, field): &(Value, Value)| {
        let name = key.scalar().unwrap_or("");
        let is_bare = field.list().is_some_and(<[_]>::is_empty) && value.get(&["nodes"]).is_some();
        is_among(name, WRAPPERS) && (is_bare || shape(name, field).is_some() || is_wrapper(field))
    };
    value.map().is_some_and(|fields| fields.len() < 40 && fields.iter().any(holds_graph))
}

/// Calls such as `g.add_edge('A', 'B', 3)`. Those with only variables are the function's own definition or a loop.
fn added_edges<'p, 'a>(program: &'p Program<'a>) -> impl Iterator<Item = &'p Value<'a>> {
    let is_adding = |call: &&Binding| {
        let name = call.own_name().to_ascii_lowercase().replace('_', "");
        ["addedge", "addarc", "insertedge", "connect"].contains(&&*name)
    };
    let is_literal = |argument: &Value| matches!(argument.data, Data::Text(_) | Data::Number(_));
    let calls = program.calls.iter().filter(is_adding).map(|call| &call.value);
    calls.filter(move |call| {
        call.list().is_some_and(|list| list.iter().filter(|it| is_literal(it)).count() >= 2)
    })
}

/// The values that could be the graph, the largest first.
fn graphs<'p, 'a>(program: &'p Program<'a>) -> Vec<(Shape, &'p Value<'a>)> {
    let others = program
        .bindings
        .iter()
        .filter(|binding| !is_among(binding.own_name(), words::ESTIMATE) || binding.name.len() == 1);
    let mut graphs: Vec<_> =
        others.filter_map(|it| Some((shape(it.own_name(), &it.value)?, &it.value))).collect();
    graphs.sort_by_cached_key(|(_, value)| std::cmp::Reverse(value.size()));
    graphs
}

pub fn read(draft: &mut Draft, text: &str) -> Result<bool> {
    if !text.contains(['{', '[', '(']) {
        return Ok(false);
    }
    let program = parse(text)?;
    let graphs = graphs(&program);
    let added_size: usize = added_edges(&program).map(Value::size).sum();
    let graph = graphs.first().filter(|(_, value)| value.size() > added_size);
    let has_only_nodes = || {
        program
            .bindings
            .iter()
            .any(|it| it.name == "nodes" && it.value.size() > 0 && it.value.is_collection())
    };
    if graph.is_none() && added_size == 0 && !(text.trim_start().starts_with('{') && has_only_nodes()) {
        return Ok(false);
    }
    draft.directed = beside::direction(&program);
    match graph {
        Some(&(shape, value)) => {
            let names = match shape {
                Shape::Edges => beside::nodes(draft, &program, None)?,
                Shape::Square => beside::nodes(draft, &program, value.list().map(<[_]>::len))?,
                Shape::Lists if value.at.contains("\"id\"") => {
                    beside::nodes(draft, &program, value.list().map(<[_]>::len))?
                }
                _ => Vec::new(),
            };
            edges::read(draft, shape, value, &names)?;
            beside::estimates(draft, &program, Some(value))?;
        }
        None => {
            let names = beside::nodes(draft, &program, None)?;
            edges::added(draft, added_edges(&program), &names)?;
            beside::estimates(draft, &program, None)?;
        }
    }
    // A search's own small lists, such as a frontier that starts as `[(0, start)]`, are no rivals.
    let rival =
        graphs.get(usize::from(graph.is_some())).map(|(_, value)| *value).filter(|value| value.size() > 3);
    if let Some(at) = rival.or(added_edges(&program).next().filter(|_| graph.is_some())).map(|value| value.at)
    {
        draft.note(Note::SkippedOtherGraph { line: draft.line(at) });
    }
    beside::places(draft, &program)?;
    beside::ends(draft, &program);
    Ok(true)
}

/// Whether the program has a graph that no maze is written as, and no maze beside it.
pub fn is_plain(text: &str) -> bool {
    if !text.contains([':', '(', '"', '\'']) || !text.contains(['{', '[', '(']) {
        return false;
    }
    let Ok(program) = parse(text) else { return false };
    let graphs = graphs(&program);
    let graph = graphs
        .iter()
        .find(|(shape, value)| not_maze::is_unlike_maze(*shape, value.so_far()))
        .map(|(_, value)| *value);
    let is_other = |value: &&Value| graph.is_none_or(|graph| !std::ptr::eq(*value, graph));
    (graph.is_some() || added_edges(&program).nth(1).is_some())
        && !program.bindings.iter().map(|binding| &binding.value).filter(is_other).any(not_maze::holds_grid)
        && !not_maze::has_drawn_rows(text)
}
