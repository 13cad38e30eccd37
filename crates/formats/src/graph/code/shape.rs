//! Which of the ways to hold a graph a value is, if any.

use super::value::{Data, Value};
use crate::graph::matrix;
use crate::graph::words::{FROM, TO, is_among};

pub const PLACES: &[&str] =
    &["pos", "position", "positions", "location", "locations", "coord", "coords", "coordinates"];
const EDGES: &[&str] =
    &["edges", "edge", "links", "arcs", "times", "flights", "roads", "connections", "routes"];
const NEIGHBOURS: &[&str] = &["adj", "adjacency", "graph", "neighbors", "neighbours"];
const STEPS: &[&str] = &["dir", "dirs", "directions", "moves", "deltas", "offsets"];

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// From each node to its neighbours.
    Dict,
    /// The neighbours of node 0, of node 1, and so on.
    Lists,
    /// Rows of numbers, as many as each is long.
    Square,
    /// Tuples or records, each an edge.
    Edges,
    /// From each pair of nodes to its cost.
    Pairs,
}

/// Cytoscape keeps each element's fields under "data".
pub fn record<'v, 'a>(value: &'v Value<'a>) -> &'v Value<'a> {
    value.get(&["data"]).filter(|data| data.map().is_some()).unwrap_or(value)
}

pub fn is_edge_record(value: &Value) -> bool {
    record(value).get(FROM).is_some() && record(value).get(TO).is_some()
}

/// Two numbers, as a tuple or as x and y.
pub fn point(value: &Value) -> Option<(f64, f64)> {
    let number = |value: &Value| crate::graph::words::number(value.scalar().filter(|_| value.is_number())?);
    match value.list() {
        Some([x, y]) => number(x).zip(number(y)),
        _ => number(value.get(&["x"])?).zip(number(value.get(&["y"])?)),
    }
}

pub fn is_table_of_places(name: &str, value: &Value) -> bool {
    value.map().is_some_and(|entries| {
        let is_named = |key: &Value| key.scalar().is_some_and(|key| !crate::graph::words::is_number(key));
        entries.iter().all(|(key, value)| point(value).is_some() && (is_named(key) || is_among(name, PLACES)))
    })
}

pub fn shape(name: &str, value: &Value) -> Option<Shape> {
    if is_among(name, STEPS) || is_table_of_places(name, value) {
        return None;
    }
    match &value.so_far().data {
        Data::Map(entries) => {
            let is_list = |value: &Value| {
                value.is_collection() || value.is_nothing() || value.at.starts_with(['[', '{'])
            };
            let is_pair = |key: &Value| key.list().is_some_and(|pair| pair.len() == 2);
            if 2 * entries.iter().filter(|(_, value)| is_list(value)).count() > entries.len() {
                entries.iter().any(|(_, value)| !value.is_nothing()).then_some(Shape::Dict)
            } else {
                let are_pairs = entries.iter().all(|(key, cost)| is_pair(key) && cost.is_number());
                (are_pairs && !entries.is_empty()).then_some(Shape::Pairs)
            }
        }
        Data::List(rows) if rows.iter().any(is_edge_record) => Some(Shape::Edges),
        Data::List(rows) if rows.first()?.is_collection() || rows[0].at.starts_with(['[', '{', '(']) => {
            of_rows(name, rows)
        }
        _ => None,
    }
}

fn of_rows(name: &str, rows: &[Value]) -> Option<Shape> {
    let lists = || rows.iter().filter_map(Value::list);
    let cells = || lists().flatten();
    cells().next()?;
    if cells().all(|cell| cell.is_collection()) && !is_among(name, EDGES) {
        return Some(Shape::Lists);
    }
    let is_entry = |cell: &Value| match &cell.data {
        Data::Word(word) => matrix::is_no_edge(word) || word.eq_ignore_ascii_case("true"),
        Data::Text(text) => text.len() > 1 && matrix::is_no_edge(text),
        Data::Other => matrix::is_no_edge(cell.at),
        _ => cell.is_number(),
    };
    let is_node = |cell: &Value| {
        cell.scalar().and_then(|id| id.parse::<usize>().ok()).is_some_and(|id| id < rows.len())
    };
    let is_listing = |row: &[Value]| {
        row.iter().all(is_node)
            && (1..row.len().min(50)).all(|at| row[..at].iter().all(|other| other.at != row[at].at))
    };
    let width = lists().next()?.len();
    let is_even = lists().all(|row| row.len() == width);
    if is_among(name, EDGES) && !(is_even && width == rows.len() && width > 3) {
        Some(Shape::Edges)
    } else if (!is_even || is_among(name, NEIGHBOURS) && width != rows.len() && width < 3)
        && lists().all(is_listing)
    {
        Some(Shape::Lists)
    } else if cells().all(is_entry) && (width == rows.len() || width > 3) {
        Some(Shape::Square)
    } else {
        (2..=4).contains(&width).then_some(Shape::Edges)
    }
}
