//! Telling a graph in a program from a maze in one.

use indexmap::IndexSet;

use super::shape::{self, Shape};
use super::value::{Data, Value};
use crate::graph::words;

const MAZE_WORDS: &[&str] = &[
    "maze", "grid", "map", "board", "row", "rows", "cells", "tiles", "layers", "level", "layout", "data",
    "wall", "walls", "north", "top", "up", "true", "false",
];

pub fn is_unlike_maze(shape: Shape, value: &Value) -> bool {
    let is_word =
        |value: &Value| matches!(&value.data, Data::Text(text) if text.starts_with(char::is_alphanumeric));
    match shape {
        Shape::Dict => names_its_keys(value.map().unwrap_or_default()),
        Shape::Pairs => value
            .map()
            .unwrap_or_default()
            .iter()
            .all(|(pair, _)| pair.list().is_some_and(|it| it.iter().all(is_word))),
        Shape::Edges => {
            let rows = value.list().unwrap_or_default();
            let is_named = |row: &Value| match row.so_far().list() {
                Some([from, to, cost]) => is_word(from) && is_word(to) && cost.is_number(),
                Some([from, to]) => {
                    is_word(from)
                        && is_word(to)
                        && from.at != to.at
                        && !["X", "O", "0", "1"].contains(&from.scalar().unwrap_or(""))
                }
                _ => matches!(row.data, Data::Unclosed(_)),
            };
            rows.iter().any(|row| {
                shape::is_edge_record(row)
                    && shape::record(row).get(words::FROM).is_some_and(|from| from.scalar().is_some())
            }) || rows.len() > 1 && rows.iter().all(is_named)
        }
        Shape::Lists | Shape::Square => false,
    }
}

/// Whether the keys come back as neighbours. Rows of a maze kept by number repeat their cells instead.
fn names_its_keys(entries: &[(Value, Value)]) -> bool {
    fn mentions<'v>(value: &'v Value<'v>, found: &mut Vec<std::borrow::Cow<'v, str>>) {
        found.extend(value.name());
        value.list().unwrap_or_default().iter().for_each(|item| mentions(item, found));
        value
            .map()
            .unwrap_or_default()
            .iter()
            .for_each(|(key, item)| [key, item].into_iter().for_each(|it| mentions(it, found)));
    }
    let repeats = |row: &[Value]| {
        let cells = || row.iter().filter_map(Value::scalar);
        let is_symbol = |cell: &str| !cell.contains(char::is_alphanumeric);
        cells().collect::<IndexSet<_>>().len() < cells().count() && cells().count() == row.len()
            || cells().any(is_symbol)
    };
    if entries.iter().any(|(_, value)| value.list().is_some_and(repeats)) {
        return false;
    }
    let mut found = Vec::new();
    entries.iter().for_each(|(_, value)| mentions(value, &mut found));
    let found: IndexSet<_> = found.into_iter().collect();
    let keys = || entries.iter().filter_map(|(key, _)| key.name());
    let named = keys().filter(|key| found.contains(key)).count();
    // A graph one edge deep names no key, and is known by having only names in it.
    let is_name = |name: &str| {
        name.trim_start_matches('_').starts_with(char::is_alphabetic) && !words::is_among(name, MAZE_WORDS)
    };
    let are_names =
        keys().all(|key| is_name(&key)) && found.iter().all(|it| is_name(it) || words::is_number(it));
    let is_row = |name: &str| name.len() > 1 && name.chars().all(|symbol| "SGXOsgxo".contains(symbol));
    named >= 5
        || named > 0 && 2 * named + 1 >= entries.len()
        || are_names && found.iter().any(|name| is_name(name)) && !found.iter().any(|name| is_row(name))
}

/// Whether there are rows of one length in it: of numbers or single symbols, or strings that are not words.
pub fn holds_grid(value: &Value) -> bool {
    let is_cell =
        |cell: &Value| cell.is_number() || cell.scalar().is_some_and(|text| text.chars().count() == 1);
    let width = |row: &Value| match &row.data {
        Data::List(cells) => cells.iter().all(is_cell).then_some(cells.len()),
        Data::Text(text) => (!text.contains(char::is_lowercase)).then(|| text.chars().count()),
        _ => None,
    };
    match &value.so_far().data {
        Data::List(rows) => match rows.first().and_then(width) {
            Some(first) => first > 2 && rows.get(1).and_then(width) == Some(first),
            None => {
                rows.len() > 8 && rows.iter().all(|cell| matches!(cell.scalar(), Some("0" | "1")))
                    || rows.iter().any(holds_grid)
            }
        },
        Data::Map(entries) => entries.iter().any(|(_, value)| holds_grid(value)),
        _ => false,
    }
}

/// Two lines running that could be a maze's, as in a docstring.
pub fn has_drawn_rows(text: &str) -> bool {
    let is_row = |line: &str| {
        let is_varied = line.contains(['#', '1', '%', 'X']) && line.contains(['.', ' ', '0']);
        line.len() > 2 && is_varied && line.chars().all(|symbol| "#%X01. SGABEP".contains(symbol))
    };
    let lines = || text.lines().map(str::trim);
    let is_wall = |line: &str| line.len() > 2 && line.chars().all(|symbol| symbol == '#');
    lines().zip(lines().skip(1)).any(|(a, b)| {
        a.len() == b.len()
            && is_row(b)
            && (is_row(a) || is_wall(a))
            && !b[1..].trim_end_matches('#').trim().is_empty()
    })
}
